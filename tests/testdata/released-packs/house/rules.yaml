format: 1
pack: house
doc: A house style, which uses much of the language of packs.

types:
  handle: {is: isHandle(t), called: a pointer into address space 1}
  word: {is: t.IsIntOf(m.Layout.PointerBits(0)), called: "i{m.Layout.PointerBits(0)}"}

helpers:
  isHandle(t ir.Type) bool: t.IsPointer() && t.Space() == 1
  isOurs(name string) bool: strings.HasPrefix(name, "house_")

fixtures:
  "%handle": ptr<i8, 1>

rules:
  - id: house-call
    summary: A call into the runtime passes what the function takes.
    signatures:
      house_open: (size intptr, mode i32, scale double) handle
      house_keep house_drop: (value handle, count word)
      house_log: (format ptr, ...)
    variants:
      - example: |
          declare void @house_keep(ptr<i8, 1>, {{i32 => i64}})
          call void @house_keep(ptr<i8, 1> %handle, {{i32 => i64}} 1)
      - require: inst.Convention() == CCDefault
        message: "{called} takes {signature.Spell(m)} as C does, not as {inst.Convention()}"
        example: |
          declare {{fastcc => ccc}} void @house_log(ptr<i8>)
          call {{fastcc => ccc}} void @house_log(ptr<i8> %s)

  - id: house-ordering
    summary: No access is sequentially consistent.
    on: [load, store]
    require: inst.Ordering() < SeqCst
    near: "{inst.Ordering()}"
    message: this {inst.Op()} is {inst.Ordering()}
    example: "%r = load atomic i32, ptr<i32> %p {{seq_cst => acquire}}, align 4"

  - id: house-wrap
    summary: Arithmetic makes no promise about wrapping.
    on: Binary
    releases: 9-14,18-
    require: "!inst.Has(op.FlagNsw | op.FlagNuw)"
    message: this {inst.Op()} promises not to wrap in LLVM {m.Release}
    example: "%r = add {{nsw => }} i32 %i, 1"

  - id: house-half
    summary: No instruction gives a half.
    on: instruction
    require: inst.Type().Kind() != typekind.Half
    message: this {inst.Op()} gives {inst.Type()}
    example: "%r = {{fptrunc float %x to half => fpext float %x to double}}"

  - id: house-operand
    summary: No instruction names a private variable.
    on: operand variable
    require: operand.AsGlobal().Linkage() != Private
    at: operand
    message: operand {index} is the private {operand}
    notes: {text: it is defined here, at: operand.Definition()}
    example: |
      @secret = {{private => internal}} global i32 0
      store i32 1, ptr<i32> @secret

  - id: house-trap
    summary: Nothing traps.
    on: intrinsic llvm.trap llvm.debug*
    require: "false"
    message: "{inst.Intrinsic()} stops the program"
    example: call void @llvm.{{trap => donothing}}()

  - id: house-exit
    summary: A program exits with 0.
    on: callee exit
    require: inst.Arg(0).IsNull()
    at: inst.Arg(0)
    message: the status is {inst.Arg(0)}
    example: |
      declare void @exit(i32)
      call void @exit(i32 {{3 => 0}})

  - id: house-bundle
    summary: A tag has one value.
    on: bundle tag
    require: bundle.Operands().Len() == 1
    message: this tag has {diag.Count(bundle.Operands().Len(), "value")}
    example: call void @nothing() ["tag"({{ => i32 1}})]

  - id: house-note
    summary: A note holds only strings.
    on: attachment note
    with:
      - once node
      - i, item in node.All()
    require: item.Is(MDString)
    at: attachment
    message: item {i} of this note is {item}
    example: 'call void @nothing(), !note !{ {{i32 1 => !"one"}} }'

  - id: house-argument
    summary: A call passes nothing in a register of its choice.
    on: argument inreg
    require: "false"
    at: argument
    message: argument {index + 1} is inreg
    example: call void @take(i32 {{inreg => }} 1)

  - id: house-attribute
    summary: A function is not naked, and keeps its frame pointer.
    variants:
      - on: attribute naked noredzone
        require: a.Kind != attr.Naked
        message: "{a.Owner} is {a.Kind}"
        example: declare void @bare() {{naked => noredzone}}
      - on: string-attribute frame-pointer
        require: a.Text() != "none"
        message: "{a.Owner} has no frame pointer"
        example: declare void @bare() "frame-pointer"="{{none => all}}"

  - id: house-block
    summary: No block is only an unreachable.
    on: block
    require: block.First().Op() != op.Unreachable
    at: block.First()
    message: block {block.Index()} is only an unreachable
    example: |
      define void @stop() {
        {{unreachable => ret void}}
      }

  - id: house-body
    summary: The runtime's functions are not defined.
    on: body
    require: "!isOurs(fn.Name())"
    message: "{fn} belongs to the runtime"
    example: |
      define void @{{house_ => }}own() {
        ret void
      }

  - id: house-global
    summary: No global is weak or hidden.
    on: global
    require: global.Linkage() != Weak && global.Header().Visibility != Hidden
    message: "{global} is {global.Linkage()} and {global.Header().Visibility}"
    example: "@count = {{weak => }} global i32 0"

  - id: house-constant
    summary: No aggregate holds undef.
    on: constant
    with: if constant.Kind() == ir.AggregateValue
    require: "!constant.Operands().Find(ir.Value.IsUndef).Exists()"
    message: this {constant.Type()} holds undef
    example: "@pair = global { i32, i8 } { i32 1, i8 {{undef => 0}} }"

  - id: house-comdat
    summary: A comdat selects any.
    on: comdat
    require: comdat.Selection == SelectAny
    message: "{comdat.Name} selects {comdat.Selection}"
    example: |
      $one = comdat {{largest => any}}
      @one = global i32 0, comdat

  - id: house-node
    summary: A basic type has a sign, and what is kept is a type or a tuple.
    variants:
      - on: DIBasicType
        require: node.Encoding() != DW_ATE_unsigned
        message: "{node.Name()} is {node.Encoding()}"
        example: |
          !kept = !{!0}
          !0 = !DIBasicType(name: "int", encoding: DW_ATE_{{unsigned => signed}})
      - on: named kept
        require: node.Is(AnyType | MDTuple)
        message: "{node} is kept"
        example: |
          !kept = !{!0}
          !0 = {{!DIFile(filename: "a", directory: "b") => !{} }}

  - id: house-triple
    summary: A module is not for Windows.
    on: module
    releases: -20
    require: '!strings.Contains(m.Triple, "windows")'
    message: the target is {m.Triple}
    example: target triple = "x86_64-pc-{{windows => linux}}"
