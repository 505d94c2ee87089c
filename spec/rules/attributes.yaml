# Attributes. attributes.yaml has the tables behind the first rules.
helpers:
  # The function that an attribute stands on, or that its call names.
  calleeOf(a ir.Attribute) ir.Global: "Pick(a.Owner.IsInstruction(), (view.Call{Value: a.Owner}).Callee().StripCasts(), a.Owner).AsFunction()"
  isIntrinsicName(fn ir.Global) bool: strings.HasPrefix(fn.Name(), "llvm.")
  quoted(text string) string: diag.Clip(ir.Quote(text))
  isDenormalMode(mode string) bool: mode == "" || mode == "ieee" || mode == "preserve-sign" || mode == "positive-zero" || mode == "dynamic"
  isRegisterPair(register, vector ir.Type) bool: vector.IsFixedVector() && (register.Kind() == typekind.X86Mmx || register.Kind() == typekind.X86Amx)
  isNumberIn(text string, least, most uint64) bool: >
    func(n uint64, err error) bool { return err == nil && least <= n && n <= most }(strconv.ParseUint(text, 10, 32))
  isRetyped(a ir.Attribute, m *ir.Module) bool: >
    (a.Kind == attr.Byval || a.Kind == attr.Inalloca) && m.Has(Pick(a.Owner.IsInstruction(), release.ArgumentsRetyped, release.ParametersRetyped))
  # The old keywords, where there is one, replace `memory`.
  writesArguments(set ir.AttrSet) bool: >
    !set.Has(attr.Readnone) && !set.Has(attr.Readonly) && !set.Has(attr.Inaccessiblememonly) &&
    (set.Has(attr.Writeonly) || set.Has(attr.Argmemonly) || set.Has(attr.InaccessiblememOrArgmemonly) ||
    !set.Has(attr.Memory) || enum.Access(set.Int(attr.Memory))&AccessWrite != 0)
  holdsFloatsIfArray(t ir.Type) bool: "!t.IsArray() || t.Innermost().IsFloats()"
  holdsFloatsIfStruct(t ir.Type) bool: >
    !t.IsStruct() || !t.IsIdentified() && t.Member(0).IsFloats() &&
    !slices.ContainsFunc(t.MemberIDs(), func(id ir.TypeID) bool { return id != t.Member(0).ID })
  # LosesAttribute says whether the bitcode reader drops one that the table of attributes allows on a type. It keeps 32 bits of an alignment.
  LosesAttribute(a ir.AttrData, on ir.Type) bool: >
    a.Kind == attr.Nofpclass && !(holdsFloatsIfArray(on) && holdsFloatsIfStruct(on)) || a.Kind == attr.Align && a.Int == 1<<32

rules:
  - id: attribute-position
    summary: An attribute stands only where it has a meaning.
    on: reader
    fix: {says: remove the attribute, remove: <token>}
    example: ["declare void @f(i32 {{nounwind => inreg}})", "call void @take({{inreg i32 => i32 inreg}} 1)"]

  - id: attribute-argument
    summary: An attribute has the argument that it takes.
    on: reader
    example: "declare void @f(ptr<i8> dereferenceable({{0 => 4}}))"

  - id: attribute-type
    summary: An attribute stands on a type that it fits.
    doc: In bitcode, LLVM 13 and later drop one that does not.
    variants:
      - on: reader
        fix: {says: remove the attribute, remove: <token>}
        example: "declare void @f({{i32 => ptr<i32>}} nonnull)"
      - on: attribute range
        releases: 19-
        require: a.Argument() == a.On.Scalar() || m.Bitcode && m.Has(release.UnfitRangesDropped)
        message: "`range` is for {a.Argument()}, but stands on {a.On}"
        help: write {a.On.Scalar()} in its brackets
        example: "declare void @f(i8 range({{i32 => i8}} 1, 5))"
      - on: attribute swifterror
        releases: -15
        require: "!a.On.Pointee().Exists() || a.On.Pointee().IsPointer()"
        message: "`swifterror` needs a pointer to a pointer, not {a.On}"
        example: "declare void @f({{i8* => i8**}} swifterror)"

  - id: attribute-value
    summary: A string attribute that LLVM knows has a value that it takes.
    releases: 10-
    variants:
      - on: reader
        example: 'declare void @f() "frame-pointer"="{{most => all}}"'
      - on: string-attribute denormal-fp-math denormal-fp-math-f32
        releases: 20-22
        with: ["if a.Position() == attr.OnFunction", 'output, input, _ = strings.Cut(a.Text(), ",")']
        require: isDenormalMode(output) && isDenormalMode(input)
        message: "{ir.Quote(a.Name())} cannot be {quoted(a.Text())}"
        help: write "ieee", "preserve-sign", "positive-zero" or "dynamic", or two of them with a comma between
        example: 'declare void @f() "denormal-fp-math"="ieee,{{flush => dynamic}}"'
      - on: string-attribute target-features
        releases: 22-
        with: ['if a.Position() == attr.OnFunction && a.Text() != ""', 'feature in strings.SplitSeq(a.Text(), ",")']
        require: feature != "" && (feature[0] == '+' || feature[0] == '-')
        message: the target feature {quoted(feature)} does not start with + or -
        help: '{Pick(feature == "", "remove the extra comma", "write + before it to turn it on, or - to turn it off")}'
        example: 'declare void @f() "target-features"="+sse,{{avx => +avx}}"'

  - id: attribute-conflict
    summary: Attributes that contradict each other do not stand together.
    variants:
      - on: reader
        fix: {says: remove the attribute, remove: <token>}
        example: "declare void @f(i32 zeroext {{signext => inreg}})"
      - on: attribute immarg
        releases: 9-
        with: other in a.Set().All()
        require: other.Kind == attr.Immarg || other.Kind == attr.Range && m.Has(release.ImmediateRanges)
        at: other
        message: "`immarg` cannot stand beside {Pick(other.Kind == attr.String, \"a string attribute\", \"`\" + other.Kind.String() + \"`\")}"
        help: keep one of the two
        fix: {says: remove the attribute, remove: <token>}
        example: "declare void @llvm.own(i32 immarg{{ zeroext =>}})"
      - on: attribute writable
        releases: 18-
        require: writesArguments(a.List.Function())
        message: a parameter is `writable`, but the function's attributes say that it writes to no argument
        help: "leave `writable` out, or write `memory(argmem: readwrite)`"
        example: "declare void @f(ptr writable) memory({{read => readwrite}})"

  - id: attribute-needs
    summary: An attribute has beside it what it depends on.
    variants:
      - on: reader
        fix:
          - {replace: "optnone", with: "noinline optnone", says: "add `noinline`"}
          - {says: remove the attribute, remove: <token>}
        example: "declare void @f() {{optnone => noinline optnone}}"
      - on: attribute jumptable
        require: a.Owner.AsGlobal().Header().AddressUse == UnnamedAddr
        message: "`jumptable` needs a function that is `unnamed_addr`"
        help: '{Pick(a.Owner.IsGlobal(), "write `unnamed_addr` after the list of parameters", "leave it out of the call")}'
        example: "declare void @f() {{jumptable => unnamed_addr jumptable}}"

  - id: attribute-once
    summary: Only one parameter of a function is its nest, returned, sret, swiftself, swiftasync or swifterror.
    on: attribute once
    require: a.Index <= 0 || !attributes.Once(a.Kind, a.Index >= a.Signature.Count()) || a.List.ParamWith(a.Kind) == a.Index
    message: only one parameter can be `{a.Kind}`
    notes: {text: "parameter {a.List.ParamWith(a.Kind) + 1} has it too", at: a.List.Param(a.List.ParamWith(a.Kind)).Get(a.Kind)}
    fix: {says: remove the attribute, remove: <token>}
    example: "declare void @f(ptr<i8> nest, ptr<i8> {{nest => nonnull}})"

  - id: attribute-owner
    summary: Some attributes stand only on calls, and some only on functions.
    variants:
      - on: attribute builtin elementtype
        require: a.Owner.IsInstruction()
        message: "`{a.Kind}` can only stand on a call"
        help: move it to the calls of {a.Owner}
        fix: {says: remove the attribute, remove: <token>}
        example: "declare void @f() {{builtin => nobuiltin}}"
      - on: function
        with: written = m.AttrList(fn.Header().Written).Function()
        require: "!written.Has(attr.Builtin)"
        at: written.Get(attr.Builtin)
        message: "`builtin` can only stand on a call"
        help: move it to the calls of {fn}
        example: "declare void @llvm.trap() {{builtin => nobuiltin}}"
      - on: string-attribute aarch64_zt0_undef
        releases: 20-22
        require: a.Owner.IsInstruction() || a.Position() != attr.OnFunction
        message: "{ir.Quote(a.Name())} can only stand on a call"
        example: 'declare void @f() "aarch64_{{zt0_undef => in_zt0}}"'
      - on: attribute align denormal_fpenv
        with: if a.Position() == attr.OnFunction
        require: a.Kind != attr.Align && !a.Owner.IsInstruction()
        message: "`{a.Kind}` cannot stand on a call"
        help: '{Pick(a.Kind == attr.Align, "for the result, write it before the type", "move it to the function")}'
        example: "call void @nothing() #0\nattributes #0 = { {{align => alignstack}}=8 }"
      - on: attribute speculatable
        with:
          - if a.Owner.IsInstruction()
          - "callee = (view.Call{Value: a.Owner}).Callee().StripCasts()"
          - target = Pick(callee.Kind() == ir.AliasValue && m.Has(release.SpeculatableAliases), callee.AsGlobal().Initializer().StripCasts(), callee)
        require: target.AsFunction().Attributes().Function().Has(attr.Speculatable)
        message: a call can be `speculatable` only if its callee is
        example: "declare void @h() {{nounwind => speculatable}}\ncall void @h() speculatable"
      - on: attribute preallocated
        releases: 11-
        require: a.Position() != attr.OnFunction || !a.Owner.IsInstruction() || calleeOf(a).Name() == "llvm.call.preallocated.arg"
        message: "`preallocated` can stand on a call itself only if that calls llvm.call.preallocated.arg"
        help: move it to the argument
        example: "call void @nothing() {{preallocated(i32) => nounwind}}"

  - id: intrinsic-only-attribute
    summary: Only the parameters of intrinsics are immarg or have an elementtype.
    with: if a.Position() == attr.OnParam && a.Index < a.Signature.Count()
    variants:
      - on: attribute immarg
        releases: 9-
        require: isIntrinsicName(calleeOf(a))
        message: only a parameter of an intrinsic can be `immarg`
        fix: {says: remove the attribute, remove: <token>}
        example: "declare void @{{own => llvm.own}}(i32 immarg)"
      - on: attribute immarg
        releases: 9-
        require: "!isIntrinsicName(calleeOf(a)) || calleeOf(a).Attributes().Param(a.Index).Has(attr.Immarg)"
        message: an argument can be `immarg` only if the parameter of {calleeOf(a)} is
        example: "declare void @llvm.own({{i32 => i32 immarg}})\ncall void @llvm.own(i32 immarg 1)"
      - on: attribute elementtype
        releases: 13-
        require: >
          isIntrinsicName(calleeOf(a)) || a.Owner.IsGlobal() || m.Has(release.AsmElementTypes) && (view.Call{Value: a.Owner}).Callee().IsAsm()
        message: only an argument of an intrinsic{Pick(m.Has(release.AsmElementTypes), " or of inline assembly", "")} can have `elementtype`
        example: "declare void @{{own => llvm.own}}(ptr<i32>)\ncall void @{{own => llvm.own}}(ptr<i32> elementtype(i32) %p)"

  - id: attribute-pointee
    summary: The type in an attribute's brackets is what its typed pointer points to.
    releases: 9-15
    on: attribute byval byref inalloca preallocated elementtype
    require: a.Position() != attr.OnParam || !a.Argument().Exists() || a.On.PointsTo(a.Argument()) || m.Bitcode && isRetyped(a, m)
    message: "`{a.Kind}` names {a.Argument()}, but the pointer is {a.On}"
    help: write `{a.Kind}({a.On.Pointee()})`
    example: "declare void @f(i32* byval({{i8 => i32}}))"

  - id: passed-in-memory
    summary: What is passed in memory has a size, and one that a stack can hold.
    on: attribute byval byref inalloca preallocated
    with: ["if a.Position() == attr.OnParam", "t = Pick(a.Argument().Exists(), a.Argument(), a.On.Pointee())"]
    variants:
      - require: t.IsSized() || t.IsBroken()
        message: "`{a.Kind}` cannot pass {t}, which has no size"
        help: '{Pick(t.IsOpaque(), "give the type a body", "")}'
        example:
          - {releases: -11, text: "%t = type {{opaque => { i32 } }}\ndeclare void @f(%t* byval)"}
          - {releases: 12-, text: "%t = type {{opaque => { i32 } }}\ndeclare void @f(ptr<%t> byval(%t))"}
      - releases: 19-
        require: t.AllocSize() < 1<<32
        message: "`{a.Kind}` cannot pass {t}, which takes 4 GiB or more"
        example: "declare void @f(ptr byval([{{4294967296 => 4294967295}} x i8]))"
      - releases: 20-
        require: a.Kind != attr.Byval || !t.HoldsNonLocal()
        message: "`byval` cannot pass {t}, as its target type may not live on the stack"
        example: 'declare void @f(ptr byval({{target("amdgcn.named.barrier", 0) => i32}}))'
      - releases: 15-18
        require: a.Kind != attr.Byval || a.Set().Int(attr.Align) <= 1<<14
        at: a.Set().Get(attr.Align)
        message: what is passed `byval` can be aligned to at most 16384 bytes
        example: "declare void @f(ptr byval(i32) align {{32768 => 16384}})"

  - id: sret
    summary: An sret parameter is the first or the second, of a function that returns void.
    on: attribute sret
    variants:
      - require: a.Index < a.Signature.Count() || calleeOf(a).Intrinsic() == "llvm.experimental.gc.statepoint" && m.Has(release.StatepointSret)
        message: an argument that is passed to `...` cannot be `sret`
        example:
          - {releases: -11, text: "declare void @h({{... => i32*}})\ncall void ({{... => i32*}}) @h(i32* sret %p)"}
          - {releases: 12-, text: "declare void @h({{... => ptr<i32>}})\ncall void ({{... => ptr<i32>}}) @h(ptr<i32> sret(i32) %p)"}
      - require: a.Index < 2 || a.Index >= a.Signature.Count()
        message: only the first or the second parameter can be `sret`
        fix: {says: remove the attribute, remove: <token>}
        example:
          - {releases: -11, text: "declare void @f({{i8, i8 => i8}}, i32* sret)"}
          - {releases: 12-, text: "declare void @f({{i8, i8 => i8}}, ptr<i32> sret(i32))"}
      - require: a.Owner.IsInstruction() || a.Signature.Result().IsVoid()
        message: a function with an `sret` parameter must return void, not {a.Signature.Result()}
        help: return void and store the result through that parameter, or leave `sret` out
        example:
          - {releases: -11, text: "declare {{i32 => void}} @f(i32* sret)"}
          - {releases: 12-, text: "declare {{i32 => void}} @f(ptr<i32> sret(i32))"}
      - on: function
        with: written = m.AttrList(fn.Header().Written).Param(0)
        require: "!written.Has(attr.Sret) || fn.ValueType().Result().IsVoid()"
        at: written.Get(attr.Sret)
        message: a function with an `sret` parameter must return void, not {fn.ValueType().Result()}
        example:
          - {releases: -11, text: "declare i32 @llvm.bswap.i32(i32 {{sret => inreg}})"}
          - {releases: 12-, text: "declare i32 @llvm.bswap.i32(i32 {{sret(i32) => inreg}})"}

  - id: returned
    summary: A parameter that is returned has the type of the result, or one with the same bits.
    on: attribute returned
    with: [from = a.On, to = a.Signature.Result()]
    require: >
      from == to || from.IsPointer() && to.IsPointer() && from.Space() == to.Space() ||
      (from.IsVector() && to.IsVector() || isRegisterPair(from, to) || isRegisterPair(to, from)) && from.Shape().Size() == to.Shape().Size() &&
      (from.IsScalableVector() == to.IsScalableVector() || m.Has(release.ReturnedIgnoresVscale))
    message: a parameter of type {from} cannot be `returned` by a function that returns {to}
    fix: {says: remove the attribute, remove: <token>}
    example: "declare {{i64 => i32}} @f(i32 returned)"

  - id: nofpclass-type
    summary: nofpclass stands on floating-point numbers, in arrays or in a literal struct of one type.
    releases: 17-
    on: attribute nofpclass
    doc: In bitcode, LLVM drops one that does not.
    with: ["if !m.Bitcode", t = a.On]
    message: "`nofpclass` needs floating-point numbers, not {t}"
    variants:
      - require: holdsFloatsIfArray(t)
        example: "declare void @f([2 x {{i32 => float}}] nofpclass(nan))"
      - releases: 20-
        require: holdsFloatsIfStruct(t)
        help: a struct must be literal, with fields of one type
        example: "declare void @f({ float, {{double => float}} } nofpclass(nan))"

  - id: allocsize
    summary: allocsize names integer parameters.
    on: attribute allocsize
    with: ["which, index in [...]uint32{uint32(a.Int >> 32), uint32(a.Int)}", "if which == 0 || index != math.MaxUint32", "t = a.Signature.Member(int(index))"]
    require: t.IsInt()
    message: '`allocsize` names parameter {index}, {Pick(t.Exists(), "which is "+t.String()+" and not an integer", "but there is no such parameter")}'
    help: give the number of an integer parameter, counting from 0
    example: "declare ptr<i8> @f(i64) allocsize({{1 => 0}})"

  - id: allockind
    summary: allockind names one kind of function, with options that suit it.
    releases: 15-
    on: attribute allockind
    with: kind = enum.AllocKind(a.Int)
    variants:
      - require: bits.OnesCount32(uint32(kind&(AllocAlloc|AllocRealloc|AllocFree))) == 1
        message: "`allockind` needs exactly one of alloc, realloc and free"
        example: 'declare void @f() allockind("{{zeroed => alloc,zeroed}}")'
      - require: kind&AllocFree == 0 || kind&(AllocUninitialized|AllocZeroed|AllocAligned) == 0
        message: a function that frees cannot be uninitialized, zeroed or aligned
        example: 'declare void @f() allockind("{{free => alloc}},aligned")'
      - require: kind&AllocZeroed == 0 || kind&AllocUninitialized == 0
        message: an allocation cannot be both zeroed and uninitialized
        example: 'declare void @f() allockind("alloc,zeroed,{{uninitialized => aligned}}")'

  - id: alloc-variant
    summary: The zeroed variant of an allocator is of its family, zeroes, and is called in the same way.
    releases: 21-
    on: string-attribute alloc-variant-zeroed
    with: ["if a.Position() == attr.OnFunction", "variant = m.Lookup(a.Text()).AsFunction()", "if variant.Exists() && !variant.IsBroken()", "theirs = variant.Attributes().Function()"]
    notes: {text: "{variant} is here", at: variant.Definition()}
    variants:
      - require: '!a.Set().HasKey("alloc-family") || theirs.HasKey("alloc-family") && theirs.Text("alloc-family") == a.Set().Text("alloc-family")'
        message: the zeroed variant {variant} is not of the same "alloc-family"
        example: |
          declare ptr @f(i64) "alloc-family"="a" "alloc-variant-zeroed"="h"
          declare ptr @h(i64) "alloc-family"="{{b => a}}" allockind("alloc,zeroed")
      - require: enum.AllocKind(theirs.Int(attr.Allockind))&AllocZeroed != 0
        message: the zeroed variant {variant} lacks "zeroed" in its `allockind`
        example: |
          declare ptr @f(i64) "alloc-variant-zeroed"="h"
          declare ptr @h(i64) allockind("{{alloc => alloc,zeroed}}")
      - require: variant.ValueType() == a.Signature
        message: the zeroed variant {variant} has type {variant.ValueType()}, not {a.Signature}
        example: |
          declare ptr @f(i64) "alloc-variant-zeroed"="h"
          declare ptr @h({{i32 => i64}}) allockind("alloc,zeroed")
      - releases: 23-
        require: a.Owner.IsInstruction() || variant.Convention() == a.Owner.AsGlobal().Convention()
        message: the zeroed variant {variant} has another calling convention
        example: |
          declare ptr @f(i64) "alloc-variant-zeroed"="h"
          declare {{fastcc => ccc}} ptr @h(i64) allockind("alloc,zeroed")

  - id: vscale-range
    summary: The bounds of vscale_range are in order and, in newer releases, powers of two.
    on: attribute vscale_range
    with: [least = uint32(a.Int >> 32), most = uint32(a.Int)]
    variants:
      - releases: 14-
        require: least != 0 || most == 0
        message: the least vscale cannot be 0
        example: "declare void @f() vscale_range({{0 => 1}}, 4)"
      - releases: 13-
        require: least <= most || most == 0
        message: the least vscale, {least}, is above the greatest, {most}
        example: "declare void @f() vscale_range({{8 => 2}}, 4)"
      - releases: 17-
        require: least&(least-1) == 0 && most&(most-1) == 0
        message: the bounds of `vscale_range` must be powers of two
        example: "declare void @f() vscale_range(1, {{3 => 4}})"

  - id: vector-variant
    summary: A vector variant has a name as the vector function ABI mangles it.
    releases: 18-
    on: string-attribute vector-function-abi-variant
    with: ["if a.Position() == attr.OnFunction", "why = analysis.VectorVariantFault(a.Text(), a.Signature)"]
    require: why == ""
    message: "{quoted(a.Text())} does not name a vector variant: {why}"
    example: 'declare float @f(float) "vector-function-abi-variant"="_ZGV_LLVM_N2{{vv => v}}_f(f2)"'

  - id: modular-format
    summary: '"modular-format" has a kind, the numbers of two parameters, and two names.'
    on: string-attribute modular-format
    with:
      - if a.Position() == attr.OnFunction
      - fields = strings.Split(a.Text(), ",")
      - last = uint64(a.Signature.Count() + Pick(a.Signature.IsVariadic(), 1, 0))
    help: write it as in "printf,1,2,__modular_printf,__printf"
    variants:
      - releases: 22-
        require: len(fields) >= 5
        message: '"modular-format" needs at least 5 fields, not {len(fields)}'
        example: 'declare void @f(ptr, ...) "modular-format"="printf,1,2,a{{ =>,b}}"'
      - releases: 22
        require: len(fields) < 5 || isNumberIn(fields[2], 1, last)
        message: the third field of "modular-format" must be a number from 1 to {last}
        example: 'declare void @f(ptr, ...) "modular-format"="printf,1,{{0 => 2}},a,b"'
      - releases: 23-
        require: len(fields) < 5 || isNumberIn(fields[1], 1, last) && isNumberIn(fields[2], 0, last)
        message: the second and third fields of "modular-format" must be numbers of parameters, up to {last}
        example: 'declare void @f(ptr, ...) "modular-format"="printf,{{0 => 1}},2,a,b"'
      - releases: 23-
        require: len(fields) < 5 || fields[3] != "" && fields[4] != ""
        message: the two names in "modular-format" cannot be empty
        example: 'declare void @f(ptr, ...) "modular-format"="printf,1,2,{{ =>a}},b"'
