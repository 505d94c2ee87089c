# Intrinsics that move, mark and address memory.
helpers:
  # alignmentArgument is that of a masked access, in the releases that have one.
  alignmentArgument(inst view.Call) ir.Value: inst.Arg(Pick(isOneOf(inst.Intrinsic(), "llvm.masked.store llvm.masked.scatter"), 2, 1))
  isStaticAlloca(slot view.Alloca) bool: slot.Exists() && slot.Block().Index() == 0 && !slot.Has(op.FlagInalloca) && (!slot.Count().Exists() || slot.Count().IsInt())

rules:
  - id: memory-intrinsic-alignment
    summary: An alignment that an intrinsic takes as an argument is a power of two.
    at: arg
    message: the alignment of {inst.Intrinsic()} must be a power of two, not {arg}
    require: isZeroOrPowerOfTwo(arg.Uint())
    variants:
      - releases: -9
        on: intrinsic llvm.memcpy llvm.memmove llvm.memset
        with: [if inst.ArgCount() == 5, arg = inst.Arg(3)]
        example: call void @llvm.memset.p0i8.i64(i8* %s, i8 0, i64 %l, i32 {{3 => 4}}, i1 false)
      - releases: 9-21
        on: intrinsic llvm.masked.load llvm.masked.store
        with: [arg = alignmentArgument(inst), if arg.IsInt()]
        require: bits.OnesCount64(arg.Uint()) == 1
        example: "%r = call <2 x i32> @llvm.masked.load(ptr<<2 x i32>> null, i32 {{0 => 4}}, <2 x i1> undef, <2 x i32> %v)"
      - releases: 11-21
        on: intrinsic llvm.masked.gather llvm.masked.scatter
        with: arg = alignmentArgument(inst)
        example: "%r = call <2 x i32> @llvm.masked.gather(<2 x ptr<i32>> undef, i32 {{3 => 4}}, <2 x i1> undef, <2 x i32> %v)"
      - releases: 22-
        on: intrinsic llvm.masked.load llvm.masked.store llvm.masked.gather llvm.masked.scatter
        with: [if inst.Fit() == ir.Upgraded, arg = alignmentArgument(inst)]
        require: arg.IsInt() && isZeroOrPowerOfTwo(arg.Uint()) && (arg.Uint() != 0 || inst.Intrinsic() == "llvm.masked.gather" || inst.Intrinsic() == "llvm.masked.scatter")
        example: "%r = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %p, i32 {{3 => 4}}, <2 x i1> undef, <2 x i32> %v)"

  - id: masked-pointer
    summary: A masked load or store goes through a pointer to its vector.
    releases: -14
    on: intrinsic llvm.masked.load llvm.masked.store
    with: ["pointer = inst.Arg(Pick(inst.Type().IsVoid(), 1, 0))", "t = Pick(inst.Type().IsVoid(), inst.Arg(0).Type(), inst.Type())"]
    require: pointer.Type().PointsTo(t)
    at: pointer
    message: "{inst.Intrinsic()} needs a pointer to {t}, not {pointer.Type()}"
    example: "%r = call <2 x i32> @llvm.masked.load.v2i32({{i32* => <2 x i32>*}} null, i32 4, <2 x i1> undef, <2 x i32> %v)"

  - id: atomic-memory-intrinsic
    summary: An element-wise atomic copy or fill has elements whose size is a power of two, and pointers aligned to that.
    on: intrinsic llvm.memcpy.element.unordered.atomic llvm.memmove.element.unordered.atomic llvm.memset.element.unordered.atomic
    with: [size = inst.Arg(3), if size.IsInt()]
    variants:
      - require: bits.OnesCount64(size.Uint()) == 1
        at: size
        message: the size of an element must be a power of two, not {size}
        example: call void @llvm.memset.element.unordered.atomic.p0i8.i32(ptr<i8> align 4 %s, i8 0, i32 12, i32 {{3 => 4}})
      - releases: -10
        require: size.Uint() == 0 || inst.Arg(2).Uint() % size.Uint() == 0
        at: inst.Arg(2)
        message: the length {inst.Arg(2)} is not a multiple of the element size, {size}
        example: call void @llvm.memset.element.unordered.atomic.p0i8.i32(i8* align 4 %s, i8 0, i32 {{6 => 8}}, i32 4)
      - with: [size = inst.Arg(3), if bits.OnesCount64(size.Uint()) == 1, "i, pointer in inst.Args().Slice(0, 2).All()", if pointer.Type().IsPointer()]
        require: inst.ArgAttributes(i).Int(attr.Align) >= size.Uint()
        at: pointer
        message: "{pointer} needs at least `align {size}`, the size of an element"
        example: call void @llvm.memset.element.unordered.atomic.p0i8.i32(ptr<i8> align {{2 => 4}} %s, i8 0, i32 12, i32 4)

  - id: memset-pattern
    summary: The pattern of a fill has a size.
    releases: 21-
    on: intrinsic llvm.experimental.memset.pattern
    require: inst.Arg(1).Type().IsSized()
    at: inst.Arg(1)
    message: a pattern cannot be of type {inst.Arg(1).Type()}, which has no size
    example: 'call void @llvm.experimental.memset.pattern(ptr %p, {{target("own") poison => i32 1}}, i64 %l, i1 false)'

  - id: prefetch-argument
    summary: A prefetch reads or writes, with a locality from 0 to 3, into the instruction or the data cache.
    require: arg.Uint() <= most
    at: arg
    message: argument {i+1} of {inst.Intrinsic()} must be from 0 to {most}, not {arg}
    variants:
      - releases: -15
        on: intrinsic llvm.prefetch
        with: ["i, most in []uint64{0, 1, 3}", arg = inst.Arg(i)]
        example: call void @llvm.prefetch(ptr<i8> %s, i32 {{2 => 1}}, i32 0, i32 0)
      - releases: 16-22
        on: intrinsic llvm.prefetch
        with: ["i, most in []uint64{0, 1, 3, 1}", arg = inst.Arg(i)]
        example: call void @llvm.prefetch.p0(ptr %s, i32 0, i32 0, i32 {{2 => 1}})
      - releases: 16-
        on: intrinsic llvm.aarch64.prefetch
        with: ["i, most in []uint64{0, 1, 3, 1, 1}", arg = inst.Arg(i)]
        example: call void @llvm.aarch64.prefetch(ptr %s, i32 0, i32 {{4 => 3}}, i32 0, i32 0)
      - releases: 22-
        on: intrinsic llvm.aarch64.range.prefetch
        with: ["i, most in []uint64{0, 1, 1}", arg = inst.Arg(i)]
        example: call void @llvm.aarch64.range.prefetch(ptr %s, i32 0, i32 {{2 => 1}}, i64 0)

  - id: lifetime-pointer
    summary: A lifetime marker is on an alloca.
    releases: 22-
    on: intrinsic llvm.lifetime.start llvm.lifetime.end
    with: [if inst.Fit() == ir.Fits, pointer = inst.Arg(0)]
    require: pointer.Op() == op.Alloca || pointer.Kind() == ir.PoisonValue || isCallOf(pointer, "llvm.structured.alloca")
    at: pointer
    message: "{inst.Intrinsic()} takes an alloca itself, which {pointer} is not"
    help: mark the alloca that it points into, or remove the marker
    example: "%a = alloca i32\ncall void @llvm.lifetime.start.p0(ptr {{%p => %a}})"

  - id: invariant-size
    summary: The size of an invariant region is -1, or not negative.
    releases: 12-
    on: intrinsic llvm.invariant.start
    require: inst.Arg(0).Int() >= -1
    at: inst.Arg(0)
    message: the size of an invariant region cannot be {inst.Arg(0)}
    help: write -1 for a size that is not known
    example: "%r = call ptr<{}> @llvm.invariant.start(i64 {{-2 => -1}}, ptr<i8> %s)"

  - id: pointer-mask
    summary: llvm.ptrmask takes pointers, and for each a mask as wide as its index.
    in-fragments: never # it needs the data layout
    releases: 18-
    on: intrinsic llvm.ptrmask
    with: [t = inst.Type(), mask = inst.Arg(1)]
    variants:
      - require: t.IsPointers()
        at: inst.Arg(0)
        message: llvm.ptrmask takes pointers, not {t}
        example: "%r = call {{i64 @llvm.ptrmask(i64 %l => ptr @llvm.ptrmask(ptr %p}}, i64 -4)"
      - require: "!t.IsPointers() || mask.Type().SameLanes(t) && mask.Type().Bits() == m.Layout.IndexBits(t.Space())"
        at: mask
        message: the mask for {t} must be {t.WithScalar(m.IntType(m.Layout.IndexBits(t.Space())))}, not {mask.Type()}
        example: "%r = call ptr @llvm.ptrmask(ptr %p, {{i32 => i64}} -4)"

  - id: intrinsic-address-space
    summary: An intrinsic that describes the stack or the thread has the type that the data layout gives it.
    require: inst.Type() == t
    message: with this data layout {inst.Intrinsic()} returns {t}, not {inst.Type()}
    variants:
      - releases: 21-
        on: intrinsic llvm.thread.pointer
        with: t = m.PointerType(m.Layout.GlobalSpace)
        example: "%r = call ptr{{ addrspace(1) =>}} @llvm.thread.pointer()"
      - releases: 23-
        on: intrinsic llvm.sponentry
        with: t = m.PointerType(m.Layout.AllocaSpace)
        example: "%r = call ptr{{ addrspace(1) =>}} @llvm.sponentry()"
      - releases: 21-
        on: intrinsic llvm.get.dynamic.area.offset
        with: t = m.IntType(m.Layout.PointerBits(m.Layout.AllocaSpace))
        example: "%r = call {{i32 => i64}} @llvm.get.dynamic.area.offset()"

  - id: thread-local-address
    summary: llvm.threadlocal.address takes a thread-local global.
    releases: 19-
    on: intrinsic llvm.threadlocal.address
    require: inst.Arg(0).AsGlobal().Header().Thread != 0
    at: inst.Arg(0)
    message: "{inst.Arg(0)} is not a thread-local global"
    example: "@t = {{ => thread_local}} global i32 0\n%r = call ptr @llvm.threadlocal.address.p0(ptr @t)"

  - id: structured-index
    summary: Each index of llvm.structured.gep is an integer that selects a part of the type before it.
    releases: 23-
    on: intrinsic llvm.structured.gep
    with: [t = inst.ArgAttributes(0).Type(attr.Elementtype), if t.Exists()]
    hook: analysis.BadSteps(t, inst.Args().Slice(1, inst.ArgCount()))
    at: found.Index
    message: "{found.Index.Typed()} selects no part of {found.Into}"
    example: "%r = call ptr (ptr, ...) @llvm.structured.gep.p0(ptr elementtype({ i32, i8 }) %p, i32 {{2 => 1}})"

  - id: intrinsic-operand-kind
    summary: A stack protector's slot is an alloca, and a trampoline leads to a function.
    with: arg = inst.Arg(1)
    at: arg
    variants:
      - on: intrinsic llvm.stackprotector
        require: analysis.Origin(arg).Op() == op.Alloca
        message: the slot of a stack protector must be an alloca, which {arg} is not
        example:
          - "%a = alloca ptr<i8>\ncall void @llvm.stackprotector(ptr<i8> %s, ptr<ptr<i8>> {{null => %a}})"
          - "%a = alloca ptr<i8>\n%r = call ptr<ptr<i8>> null(ptr<ptr<i8>> {{ => returned}} %a)\ncall void @llvm.stackprotector(ptr<i8> %s, ptr<ptr<i8>> %r)"
      - on: intrinsic llvm.init.trampoline
        require: analysis.Origin(arg).Kind() == ir.FunctionValue
        message: a trampoline must lead to a function, which {arg} is not
        example: call void @llvm.init.trampoline(ptr<i8> %s, ptr<i8> {{%s => bitcast (ptr<void ()> @nothing to ptr<i8>)}}, ptr<i8> %s)

  - id: variadic-start
    summary: Only a variadic function calls llvm.va_start.
    releases: 19-
    on: intrinsic llvm.va_start
    require: m.Function().ValueType().IsVariadic()
    message: "{m.Function()} is not variadic, so it cannot call llvm.va_start"
    help: end its parameters with `...`
    example: "define void @f(ptr<i8> %s{{ => , ...}}) {\n  call void @llvm.va_start(ptr<i8> %s)\n  ret void\n}"

  - id: local-escape
    summary: A function lets static allocas escape, once, in its entry block.
    on: intrinsic llvm.localescape
    variants:
      - require: inst.Block().Index() == 0
        message: llvm.localescape must be in the entry block
        example: "{{br label %next\nnext:\n =>}}call void (...) @llvm.localescape()"
      - hook: analysis.EarlierEscape(inst)
        message: a function can call llvm.localescape only once
        notes: {text: it is first called here, at: found}
        example: "call void (...) @llvm.localescape(){{\ncall void (...) @llvm.localescape() =>}}"
      - with: arg in inst.Args().All()
        require: arg.IsNull() && arg.Type().IsPointer() || isStaticAlloca(view.AsAlloca(analysis.Origin(arg)))
        at: arg
        message: only an alloca of the entry block, with a constant count, can escape
        example: "%a = alloca i32, i32 {{%i => 1}}\ncall void (...) @llvm.localescape(ptr<i32> %a)"

  - id: local-recover
    summary: llvm.localrecover names a local that a function of this module lets escape.
    variants:
      - on: intrinsic llvm.localrecover
        hook: analysis.UndefinedParent(inst, inst.Arg(0), inst.Arg(2))
        at: found
        message: llvm.localrecover needs a function that this module defines, which {found.StripCasts()} is not
        example: |
          call void (...) @llvm.localescape(ptr<i8> null)
          %r = call ptr<i8> @llvm.localrecover(ptr<i8> bitcast (ptr<void ()> {{@nothing => @f}} to ptr<i8>), ptr<i8> null, i32 0)
      - on: module
        hook: analysis.LostLocals(m)
        doc: LLVM adds one to the index in 32 bits, and so passes -1.
        require: found.Number == math.MaxUint32
        at: found
        message: "{m.Value(found.Subject)} lets {diag.Count(found.Escaped, \"local\")} escape, so none has the index {found.Number}"
        example: |
          call void (...) @llvm.localescape(ptr<i8> null)
          %r = call ptr<i8> @llvm.localrecover(ptr<i8> bitcast (ptr<void ()> @f to ptr<i8>), ptr<i8> null, i32 {{1 => -1}})

  - id: preallocation
    summary: The token of llvm.call.preallocated.setup goes to one call with that many preallocated arguments, and to the intrinsics that serve it.
    releases: 11-
    variants:
      - on: intrinsic llvm.call.preallocated.setup llvm.call.preallocated.arg
        with: arg = inst.Arg(inst.ArgCount() - 1)
        require: arg.IsInt()
        at: arg
        message: "{inst.Intrinsic()} needs a constant here, not {arg}"
        example: "%t = call token @llvm.call.preallocated.setup(i32 {{%i => 1}})"
      - on: intrinsic llvm.call.preallocated.arg llvm.call.preallocated.teardown
        require: isCallOf(inst.Arg(0), "llvm.call.preallocated.setup")
        at: inst.Arg(0)
        message: "{inst.Intrinsic()} needs a token from llvm.call.preallocated.setup"
        example: "%t = call token @llvm.call.preallocated.setup(i32 1)\ncall void @llvm.call.preallocated.teardown(token {{none => %t}})"
      - on: intrinsic llvm.call.preallocated.arg
        require: inst.FunctionAttributes().Has(attr.Preallocated)
        message: a call of llvm.call.preallocated.arg needs the attribute `preallocated(TYPE)`
        example: "%t = call token @llvm.call.preallocated.setup(i32 1)\n%a = call ptr<i8> @llvm.call.preallocated.arg(token %t, i32 0){{ =>  preallocated(i32)}}"
      - on: intrinsic llvm.call.preallocated.arg
        with: [count = view.AsCall(inst.Arg(0)).Arg(0), if count.IsInt()]
        require: inst.Arg(1).Int() >= 0 && inst.Arg(1).Int() < count.Int()
        at: inst.Arg(1)
        message: the setup is for {diag.Count(count.Uint(), "argument")}, so none has the index {inst.Arg(1)}
        example: "%t = call token @llvm.call.preallocated.setup(i32 1)\n%a = call ptr<i8> @llvm.call.preallocated.arg(token %t, i32 {{1 => 0}}) preallocated(i32)"
      - on: bundle preallocated
        with: [setup = view.AsCall(bundle.Operand(0)), 'if isCallOf(setup.Value, "llvm.call.preallocated.setup") && setup.Arg(0).IsInt()', "count = analysis.ArgumentsWith(inst, attr.Preallocated)"]
        require: count > 0 && uint64(count) == setup.Arg(0).Uint()
        message: the call has {diag.Count(count, "preallocated argument")}, but {Pick(count == 0, "its bundle needs one", diag.Format("the setup is for %v", setup.Arg(0)))}
        example: |
          declare void @h(ptr<i32> preallocated(i32))
          %t = call token @llvm.call.preallocated.setup(i32 {{2 => 1}})
          call void @h(ptr<i32> preallocated(i32) %p) [ "preallocated"(token %t) ]
      - on: bundle preallocated
        with: if bundle.Operand(0).IsInstruction()
        hook: analysis.EarlierUser(inst, bundle.Operand(0))
        message: the setup {bundle.Operand(0)} can serve only one call
        notes: {text: it serves this one, at: found}
        example: |
          declare void @h(ptr<i32> preallocated(i32))
          %t = call token @llvm.call.preallocated.setup(i32 1)
          %u = call token @llvm.call.preallocated.setup(i32 1)
          call void @h(ptr<i32> preallocated(i32) %p) [ "preallocated"(token %t) ]
          call void @h(ptr<i32> preallocated(i32) %p) [ "preallocated"(token {{%t => %u}}) ]
      - on: Call
        with: [if m.Body.HasTokens, "operand in inst.Args().All()", 'if operand.Type().IsToken() && isCallOf(operand, "llvm.call.preallocated.setup")']
        require: isCallOf(inst.Value, "llvm.call.preallocated.arg") || isCallOf(inst.Value, "llvm.call.preallocated.teardown")
        at: operand
        message: the token {operand} can only go into a "preallocated" bundle, or to llvm.call.preallocated.arg or .teardown
        example: "%t = call token @llvm.call.preallocated.setup(i32 1)\ncall void @llvm.{{own => call.preallocated.teardown}}(token %t)"
      - on: Call
        with: [if m.Body.HasBundles(), "bundle in inst.Bundles().All()", "operand in bundle.Operands().All()", 'if isCallOf(operand, "llvm.call.preallocated.setup")']
        require: bundle.Text() == "preallocated"
        at: operand
        message: the token {operand} can only go into a "preallocated" bundle
        example: |
          %t = call token @llvm.call.preallocated.setup(i32 1)
          call void @nothing() [ "note"(token {{%t => none}}) ]

  - id: scope-declaration
    summary: llvm.experimental.noalias.scope.decl declares a list of one scope.
    releases: 12-
    on: intrinsic llvm.experimental.noalias.scope.decl
    with: list = inst.Arg(0).Metadata()
    require: list.Is(AnyNode) && list.Len() == 1 || list.IsBroken()
    at: inst.Arg(0)
    message: a declaration of a scope takes a list of one, not {list}
    example: |
      call void @llvm.experimental.noalias.scope.decl(metadata !{ !.scope{{, !.scope =>}} })
      !.scope = distinct !{!.scope, !.domain}
      !.domain = distinct !{!.domain}
