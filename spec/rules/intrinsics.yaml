# What holds for all intrinsics. The files intrinsics-*.yaml have the rules of single ones.
helpers:
  # Auto-upgrade takes the new type of these from each call,
  isRebuiltFromCall(fn ir.Global) bool: >
    strings.HasPrefix(fn.Intrinsic(), "llvm.lifetime.") || strings.HasPrefix(fn.Intrinsic(), "llvm.masked.") && fn.Module().Release >= release.V22
  # and of these from the result, though the first parameter is like it.
  isRetypedByResult(fn ir.Global) bool:
    with: target, _, _ = strings.Cut(strings.TrimPrefix(fn.Name(), "llvm."), ".")
    result: strings.HasSuffix(fn.Intrinsic(), "vector.splice") || isOneOf(target, "amdgcn nvvm riscv wasm x86") || strings.Contains(fn.Name(), ".neon.bf")
  # The parameters to which LLVM gives attributes that only suit a pointer, whatever the declaration says. Bit 0 is the first.
  attributedPointers(name string, m *ir.Module) uint:
    lookup: strings.TrimSuffix(strings.TrimPrefix(name, "llvm."), ".element.unordered.atomic")
    cases:
      '"memcpy", "memcpy.inline", "memmove"': "0b11"
      '"memset", "memset.inline", "prefetch", "vp.load"': "0b01"
      '"lifetime.start", "lifetime.end", "invariant.start", "vp.store"': "0b10"
      '"gcwrite"': "0b110"
      '"masked.load", "masked.expandload"': Pick[uint](m.Has(release.MaskedPointerAttributes), 0b01, 0)
      '"masked.store", "masked.compressstore"': Pick[uint](m.Has(release.MaskedPointerAttributes), 0b10, 0)
    result: 0
  isNamedAsIntrinsic(v ir.Value) bool: v.Kind() == ir.FunctionValue && strings.HasPrefix(v.AsGlobal().Name(), "llvm.")
  # Before 13, constants and globals may hold the address of an llvm.* function that LLVM does not know.
  hasNoAddress(v ir.Value) bool: isNamedAsIntrinsic(v) && (v.AsGlobal().Intrinsic() != "" || v.Module().Has(release.UnknownIntrinsicsHaveNoAddress))
  mayBeInvoked(name string, m *ir.Module) bool: >
    slices.Contains([]string{"llvm.donothing", "llvm.coro.resume", "llvm.coro.destroy", "llvm.experimental.gc.statepoint",
    "llvm.wasm.rethrow.in.catch"}, name) || name == "llvm.wasm.rethrow" && m.Has(release.InvokedRethrow) || name == "llvm.wasm.throw" && m.Has(release.InvokedThrow) ||
    strings.HasPrefix(name, "llvm.experimental.patchpoint") || strings.HasPrefix(name, "llvm.coro.await.suspend.") ||
    strings.HasPrefix(name, "llvm.seh.try.") || strings.HasPrefix(name, "llvm.seh.scope.")
  isBetween(v ir.Value, low, high int64) bool: v.Int() >= low && v.Int() <= high || low >= 0 && v.Uint() >= uint64(low) && v.Uint() <= uint64(high)
  isCallOf(v ir.Value, intrinsic string) bool: view.AsCall(v).Intrinsic() == intrinsic
  bundleTagged(inst view.Call, tag string) ir.Value: inst.Bundles().Find(func(bundle ir.Value) bool { return bundle.Text() == tag })
  isZeroOrPowerOfTwo(n uint64) bool: n & (n - 1) == 0

rules:
  - id: intrinsic-signature
    summary: An intrinsic has one of the types that LLVM gives it.
    doc: Before LLVM 23, a wrong declaration is a fault only if it is called.
    message: "{fn.Intrinsic()} {analysis.Misfit(fn, t)}"
    help: LLVM {m.Release} expects `{analysis.Declaration(fn, t)}`
    variants:
      - releases: -22
        on: intrinsic
        with: [if inst.Fit() == ir.Misfit, fn = inst.Callee().AsFunction(), t = fn.ValueType()]
        require: fn.IsBroken()
        at: fn.Definition()
        example:
          - "%r = call i32 @llvm.ctpop.i32({{i64 %l => i32 %i}})"
          - {releases: 7-22, text: "%r = call i32 @llvm.ctlz{{ =>.i32}}(i32 %i)"}
      - releases: 9-20
        on: function
        with: [if fn.Header().Fit == ir.Misfit, t = fn.ValueType()]
        require: '!analysis.LacksImmediate(fn) && (t.Count() >= 2 || !strings.HasPrefix(fn.Intrinsic(), "llvm.lifetime."))'
        example: "declare i32 @llvm.smul.fix.i32(i32, i32{{ => , i32}})"
      - releases: -20
        on: function
        with: [if fn.Header().Fit != ir.Fits, t = fn.ValueType(), "pointers = attributedPointers(fn.Intrinsic(), m)", i in bits.Len(pointers)]
        require: pointers>>i&1 == 0 || t.Member(i).IsPointer()
        example: "declare void @llvm.lifetime.start.p0i8(i64, {{float => ptr<i8>}})"
      - releases: 23-
        on: function
        with: t = fn.ValueType()
        require: fn.Header().Fit == ir.Fits || fn.Header().Fit == ir.Upgraded && (!analysis.HasStrayOverload(fn) || isRetypedByResult(fn))
        example: "declare i32 @llvm.ctpop.i32({{i64 => i32}})"
      - on: intrinsic
        with: [if inst.Fit() == ir.Upgraded, fn = inst.Callee().AsFunction(), t = inst.Signature()]
        require: >
          analysis.FitsFormer(fn.Header().Signature, t) || analysis.TakesCall(fn, t, ir.Upgraded) ||
          analysis.TakesCall(fn, t, ir.Fits) && fn.Intrinsic() != "llvm.coro.end"
        at: inst.Callee()
        example: "%r = call {{<2 x i32> => i32}} @llvm.nvvm.brev32(i32 %i)\n%s = xor {{<2 x i32> => i32}} %r, %r"
      - releases: 16-
        on: intrinsic
        with: [if inst.Fit() == ir.Upgraded, fn = inst.Callee().AsFunction(), t = inst.Signature()]
        require: analysis.SharesOverloads(fn, t) || isRebuiltFromCall(fn) || isRetypedByResult(fn)
        at: inst.Callee()
        message: "{fn} has type {fn.ValueType()}, but is called as {t}"
        help: declare it with the types of its calls
        example: "declare i32 @llvm.ctlz.i32({{i64 => i32}})\n%r = call i32 @llvm.ctlz.i32(i32 %i)"
      - releases: 16-
        on: intrinsic
        with: [if inst.Fit() == ir.Upgraded, fn = inst.Callee().AsFunction(), t = fn.ValueType()]
        require: t == inst.Signature() || t.Member(0).IsFloats() || !strings.HasPrefix(fn.Name(), "llvm.x86.sse41.ptest")
        at: inst.Callee()
        message: "{fn} has type {t}, but is called as {inst.Signature()}"
        help: declare it with the types of its calls
        example: |
          declare i32 @llvm.x86.sse41.ptestz(<2 x i64>, <{{3 => 2}} x i64>)
          %r = call i32 @llvm.x86.sse41.ptestz(<2 x i64> zeroinitializer, <2 x i64> zeroinitializer)
      - releases: 23-
        on: function
        with:
          - if fn.Header().Fit == ir.Upgraded && isOneOf(fn.Intrinsic(), "llvm.masked.gather llvm.masked.scatter")
          - t = fn.ValueType()
          - 'isGather = fn.Intrinsic() == "llvm.masked.gather"'
          - pointers = t.Member(Pick(isGather, 0, 1))
        require: pointers.IsVector() && pointers.IsPointers() && pointers.SameLanes(Pick(isGather, t.Result(), t.Member(0)))
        message: "{fn.Intrinsic()} needs a pointer for each lane, not {pointers}"
        help: give the data and the pointers the same number of lanes
        example: "declare void @llvm.masked.scatter.v2i8.v2p0(<2 x i8>, <{{4 => 2}} x ptr>, i32, <2 x i1>)"

  - id: intrinsic-call-type
    summary: A call of an intrinsic has the type that the intrinsic is declared with.
    releases: 15-
    on: Call
    with: [fn = inst.Callee().AsFunction(), if fn.ValueType() != inst.Signature() && inst.Callee().Type().PointsTo(inst.Signature())]
    require: >
      !hasNoAddress(fn.Value) || inst.Fit() != ir.Fits || fn.Intrinsic() == "" && analysis.TakesCall(fn, inst.Signature(), ir.Upgraded) ||
      analysis.IsReplaced(fn) && (analysis.TakesCall(fn, inst.Signature(), ir.Upgraded) ||
      m.Has(release.RemanglingRetypesCalls) && slices.Equal(fn.ValueType().MemberIDs(), inst.Signature().MemberIDs()))
    at: inst.Callee()
    message: "{fn} has type {fn.ValueType()}, but is called as {inst.Signature()}"
    help: '{Pick(fn.ValueType().IsVariadic(), diag.Format("a call of a variadic intrinsic spells its type: call %v %v(...)", fn.ValueType(), fn), "")}'
    notes: {text: "{fn} is declared here", at: fn.Definition()}
    example:
      - "declare void @llvm.assume(i1)\ncall void @llvm.assume({{i32 %i => i1 %c}})"
      - releases: 22-
        text: |
          declare <2 x i32> @llvm.experimental.vector.splice.v2i32(<2 x i32>, <2 x i32>)
          %r = call <2 x i32> @llvm.experimental.vector.splice.v2i32(<2 x i32> %v{{ => , <2 x i32> %v, i32 1}})

  - id: intrinsic-body
    summary: No function named llvm.* has a body.
    on: function
    require: fn.IsDeclaration() || !isNamedAsIntrinsic(fn.Value) || analysis.IsReplaced(fn)
    message: "{fn} cannot have a body, as names that start with `llvm.` are kept for intrinsics"
    help: "{Pick(fn.Intrinsic() != \"\", \"write `declare` in place of `define`, and remove the body\", \"rename it\")}"
    example: "define void @{{llvm. =>}}own() {\n  ret void\n}"

  - id: intrinsic-address
    summary: An intrinsic has no address, so it can only be called.
    at: operand
    message: "{operand} is an intrinsic, so it can only be called"
    help: wrap the call in a function, and take the address of that
    variants:
      - on: operand function
        require: index == view.CallCalleeSlot && inst.Op().IsCall() || !isNamedAsIntrinsic(operand)
        example: "declare void @llvm.trap()\n%r = ptrtoint ptr<void ()> {{@llvm.trap => @nothing}} to i64"
      - on: Call
        with: [if m.Body.HasBundles(), "bundle in inst.Bundles().All()", if bundle.Text() != "clang.arc.attachedcall" || !m.Has(release.AttachedIntrinsics), "operand in bundle.Operands().All()"]
        require: "!isNamedAsIntrinsic(operand)"
        example: "declare void @llvm.trap()\ncall void @nothing() [ \"note\"(ptr<void ()> {{@llvm.trap => @nothing}}) ]"
      - on: global
        with: operand in global.Operands().All()
        require: "!hasNoAddress(operand)"
        example: "declare void @llvm.trap()\n@a = global ptr<void ()> {{@llvm.trap => @nothing}}"
      - on: constant
        with: operand in constant.Operands().All()
        require: "!hasNoAddress(operand) || constant.Kind() == ir.BlockAddressValue || constant.Type() == operand.Type() && constant.StripCasts().Is(operand)"
        example:
          - "declare void @llvm.trap()\n@a = global [1 x ptr<void ()>] [ptr<void ()> {{@llvm.trap => @nothing}}]"
          - {releases: 15-, text: "declare void @llvm.trap()\n@a = global ptr getelementptr (i8, ptr {{@llvm.trap => @nothing}}, i32 1)"}

  - id: intrinsic-invoke
    summary: Only a few intrinsics can be invoked, such as statepoints, patchpoints and the resumption of a coroutine.
    on: invoke
    with: if isNamedAsIntrinsic(inst.Callee())
    require: mayBeInvoked(inst.Intrinsic(), m)
    at: inst.Callee()
    message: "{inst.Callee()} cannot be invoked"
    help: use call, and then br to the normal target
    example: |
      define void @f() personality ptr<i32 (...)> @personality {
        invoke void @llvm.{{trap => donothing}}() to label %next unwind label %pad
      next:
        ret void
      pad:
        %e = landingpad i32 cleanup
        ret void
      }

  - id: intrinsic-range
    summary: An intrinsic's constant argument is within the bounds of its signature.
    releases: 21-
    on: intrinsic
    with:
      - if inst.Fit() == ir.Fits && inst.Function().Exists()
      - i, arg in inst.Args().All()
      - if arg.IsInt()
      - param = inst.Function().Header().Signature.Types().At(1 + i)
    require: "!param.Bounded || isBetween(arg, param.Low, param.High)"
    at: arg
    message: argument {i+1} of {inst.Intrinsic()} must be from {param.Low} to {param.High}, not {arg}
    example: call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 {{16 => 24}})

  - id: intrinsic-constant
    summary: Before LLVM 9 brings immarg, some arguments of intrinsics must be constants all the same.
    releases: -8
    require: arg.IsInt()
    at: arg
    message: "{inst.Intrinsic()} needs a constant here, not {arg}"
    variants:
      - on: intrinsic llvm.ctlz llvm.cttz llvm.invariant.end
        with: [if inst.ArgCount() > 1, arg = inst.Arg(1)]
        example: "%r = call i32 @llvm.ctlz.i32(i32 %i, i1 {{%c => false}})"
      - on: intrinsic llvm.lifetime.start llvm.lifetime.end llvm.invariant.start
        with: arg = inst.Arg(0)
        example: call void @llvm.lifetime.start.p0i8(i64 {{%l => 1}}, i8* %s)
      - on: intrinsic llvm.memcpy llvm.memmove llvm.memset llvm.memcpy.element.unordered.atomic llvm.memmove.element.unordered.atomic llvm.memset.element.unordered.atomic
        with: arg in inst.Args().Slice(Pick(inst.Fit() == ir.Upgraded, 4, 3), 5).All()
        example: call void @llvm.memset.p0i8.i64(i8* %s, i8 0, i64 %l, i32 1, i1 {{%c => false}})
      - on: intrinsic llvm.prefetch
        with: arg in inst.Args().Slice(1, 3).All()
        example: call void @llvm.prefetch(i8* %s, i32 {{%i => 0}}, i32 0, i32 0)
      - on: intrinsic llvm.localrecover llvm.smul.fix
        with: arg = inst.Arg(2)
        example: "call void (...) @llvm.localescape(i8* null)\n%r = call i8* @llvm.localrecover(i8* bitcast (void (i32)* @f to i8*), i8* null, i32 {{%i => 0}})\ncall void @take(i32 %i)"
      - on: intrinsic llvm.experimental.gc.statepoint llvm.experimental.gc.relocate
        with: ["i, arg in inst.Args().Slice(0, 5).All()", if arg.Type().IsInt()]
        example: |
          define void @f(i64 %l) gc "statepoint-example" {
            %t = call token (i64, i32, void ()*, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 {{%l => 0}}, i32 0, void ()* @nothing, i32 0, i32 0, i32 0, i32 0)
            ret void
          }

  - id: intrinsic-tile
    summary: No intrinsic is passed a constant of type x86_amx.
    releases: 13-
    on: intrinsic
    with: arg in inst.Args().All()
    require: "!arg.IsConstant() || arg.Type().Kind() != typekind.X86Amx"
    at: arg
    message: an intrinsic cannot be passed a constant x86_amx
    example: |
      %t = call x86_amx @llvm.x86.tilezero.internal(i16 1, i16 1)
      call void @llvm.x86.tilestored64.internal(i16 1, i16 1, ptr<i8> %s, i64 1, x86_amx {{undef => %t}})

  - id: intrinsic-element-type
    summary: An intrinsic that needs to know what its pointer points to is told with elementtype.
    require: inst.ArgAttributes(i).Has(attr.Elementtype)
    at: inst.Arg(i)
    message: "{inst.Intrinsic()} needs an `elementtype` on argument {i+1}"
    help: write `{inst.Arg(i).Type()} elementtype(TYPE) {inst.Arg(i)}`
    variants:
      - releases: 13-
        on: intrinsic llvm.preserve.array.access.index llvm.preserve.struct.access.index llvm.structured.gep
        with: i = 0
        example: "%r = call ptr<i32> @llvm.preserve.array.access.index(ptr<i32> {{ => elementtype(i32)}} %p, i32 0, i32 1)"
      - releases: 15-
        on: intrinsic llvm.aarch64.ldxr llvm.aarch64.ldaxr llvm.arm.ldrex llvm.arm.ldaex
        with: i = 0
        example: "%r = call i32 @llvm.arm.ldrex.p0(ptr {{ => elementtype(i32)}} %p)"
      - releases: 15-
        on: intrinsic llvm.aarch64.stxr llvm.aarch64.stlxr llvm.arm.strex llvm.arm.stlex
        with: i = 1
        example: "%r = call i32 @llvm.arm.strex.p0(i32 1, ptr {{ => elementtype(i32)}} %p)"
      - releases: 23-
        on: intrinsic llvm.structured.alloca
        with: i = -1
        require: inst.ReturnAttributes().Has(attr.Elementtype)
        message: "{inst.Intrinsic()} needs an `elementtype` on its result"
        help: write `call elementtype(TYPE) {inst.Type()}`
        example: "%r = call {{ => elementtype(i32) }}ptr @llvm.structured.alloca.p0()"

  - id: intrinsic-string
    summary: An intrinsic that takes a name takes it as a metadata string.
    at: arg
    variants:
      - releases: 22-
        on: intrinsic llvm.reloc.none
        with: arg = inst.Arg(0)
        require: arg.Metadata().Is(MDString)
        message: "{inst.Intrinsic()} takes a string, not {arg.Metadata()}"
        example: 'call void @llvm.reloc.none(metadata {{!{} => !"name"}})'
      - releases: 22-
        on: intrinsic llvm.write_volatile_register llvm.amdgcn.cooperative.atomic.* llvm.amdgcn.av.load.b128 llvm.amdgcn.av.store.b128
        with: arg = inst.Args().Find(func(arg ir.Value) bool { return arg.Type().IsMetadata() })
        require: arg.Metadata().Len() == 1 && arg.Metadata().At(0).Is(MDString)
        message: "{inst.Intrinsic()} takes a tuple of one string, not {arg.Metadata()}"
        example: '%r = call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p0(ptr %p, i32 0, metadata !{ {{i32 1 => !"agent"}} })'
