# Operand bundles. convergence.yaml has convergencectrl.
helpers:
  # The first bundle after one, with the same tag.
  repeatOf(bundle ir.Value, inst view.Call) ir.Value: >
    inst.Bundles().Find(func(other ir.Value) bool { return other.Text() == bundle.Text() && bundle.Exists() && !other.Is(bundle) })
  hasSeveralBundles(inst view.Call) bool: inst.Rest().At(inst.ArgCount()+1).Kind() == ir.BundleValue && isVerifiedCall(inst)
  isReturnValueHandler(name string, m *ir.Module) bool: >
    name == "retainAutoreleasedReturnValue" || name == "unsafeClaimAutoreleasedReturnValue" || name == "claimAutoreleasedReturnValue" && m.Has(release.ClaimAutoreleased)

rules:
  - id: bundle-repeated
    summary: A call has at most one of each bundle that LLVM gives a meaning.
    on: Call
    require: "!repeatOf(inst.Bundle(tag), inst).Exists()"
    at: repeatOf(inst.Bundle(tag), inst)
    message: this call already has a "{tag}" bundle
    variants:
      - with: [if m.Body.HasBundles(), if hasSeveralBundles(inst), 'tag in []string{"deopt", "gc-transition", "funclet"}']
        example: 'call void @nothing() [ "deopt"(){{, "deopt"() =>}} ]'
      - with: [if m.Body.HasBundles(), if hasSeveralBundles(inst), 'tag in []string{"cfguardtarget"}']
        releases: 10-
        example: 'call void @nothing() [ "cfguardtarget"(i32 1){{, "cfguardtarget"(i32 1) =>}} ]'
      - with: [if m.Body.HasBundles(), if hasSeveralBundles(inst), 'tag in []string{"gc-live", "preallocated"}']
        releases: 11-
        example: 'call void @nothing() [ "gc-live"(){{, "gc-live"() =>}} ]'
      - with: [if m.Body.HasBundles(), if hasSeveralBundles(inst), 'tag in []string{"clang.arc.attachedcall"}']
        releases: 13-
        example: |
          declare ptr<i8> @objc_retainAutoreleasedReturnValue(ptr<i8>)
          %r = call ptr<i8> null() [ "clang.arc.attachedcall"(ptr<ptr<i8> (ptr<i8>)> @objc_retainAutoreleasedReturnValue){{, "clang.arc.attachedcall"(ptr<ptr<i8> (ptr<i8>)> @objc_retainAutoreleasedReturnValue) =>}} ]
      - with: [if m.Body.HasBundles(), if hasSeveralBundles(inst), 'tag in []string{"ptrauth"}']
        releases: 15-
        example: 'call void null() [ "ptrauth"(i32 0, i64 0){{, "ptrauth"(i32 0, i64 0) =>}} ]'
      - with: [if m.Body.HasBundles(), if hasSeveralBundles(inst), 'tag in []string{"kcfi"}']
        releases: 16-
        example: 'call void null() [ "kcfi"(i32 1){{, "kcfi"(i32 2) =>}} ]'
      - with: [if m.Body.HasBundles(), if hasSeveralBundles(inst), 'tag in []string{"convergencectrl"}']
        releases: 18-
        example: |
          %t = call token @llvm.experimental.convergence.anchor()
          call void @nothing() convergent [ "convergencectrl"(token %t){{, "convergencectrl"(token %t) =>}} ]

  - id: bundle-operands
    summary: A bundle that LLVM gives a meaning has the operands that it expects.
    with: ["count = bundle.Operands().Len()", "first = bundle.Operand(0)", "if !first.IsBroken() && isVerifiedCall(inst)"]
    variants:
      - on: bundle funclet
        require: count == 1 && first.Op().IsFuncletPad()
        message: a "funclet" bundle takes one catchpad or cleanuppad
        example: 'call void @nothing(){{ [ "funclet"(token none) ] =>}}'
      - on: bundle cfguardtarget
        releases: 10-
        require: count == 1
        message: a "cfguardtarget" bundle takes one operand, not {count}
        example: 'call void @nothing() [ "cfguardtarget"({{ => ptr<i32> %p}}) ]'
      - on: bundle preallocated
        releases: 11-
        require: count == 1 && view.AsCall(first).Intrinsic() == "llvm.call.preallocated.setup"
        message: a "preallocated" bundle takes one token, from llvm.call.preallocated.setup
        example: 'call void @nothing(){{ [ "preallocated"(token none) ] =>}}'
      - on: bundle ptrauth
        releases: 15-
        require: count == 2 && first.IsInt() && first.Type().IsIntOf(32) && bundle.Operand(1).Type().IsIntOf(64)
        message: a "ptrauth" bundle takes a constant i32 key and an i64 discriminator
        example: 'call void null() [ "ptrauth"(i32 {{%i => 0}}, i64 0) ]'
      - on: bundle kcfi
        releases: 16-
        require: count == 1 && first.IsInt() && first.Type().IsIntOf(32)
        message: a "kcfi" bundle takes one constant i32
        example: 'call void null() [ "kcfi"({{i64 => i32}} 1) ]'
      - on: bundle clang.arc.attachedcall
        releases: 14-
        require: >
          count == 1 && (isReturnValueHandler(strings.TrimPrefix(first.AsFunction().Name(), "objc_"), m) && strings.HasPrefix(first.AsFunction().Name(), "objc_") ||
          isReturnValueHandler(strings.TrimPrefix(first.AsFunction().Name(), "llvm.objc."), m) && isReserved(first.AsFunction())) || count == 0 && m.Bitcode && m.Has(release.EmptyAttachedCalls)
        message: a "clang.arc.attachedcall" bundle takes one function that retains or claims an autoreleased return value
        help: name objc_retainAutoreleasedReturnValue or objc_unsafeClaimAutoreleasedReturnValue
        example: |
          declare ptr<i8> @{{objc_retain => objc_retainAutoreleasedReturnValue}}(ptr<i8>)
          %r = call ptr<i8> null() [ "clang.arc.attachedcall"(ptr<ptr<i8> (ptr<i8>)> @{{objc_retain => objc_retainAutoreleasedReturnValue}}) ]

  - id: bundle-call
    summary: A bundle stands on a call that it suits.
    with: if isVerifiedCall(inst)
    variants:
      - on: bundle ptrauth
        releases: 15-
        require: "!inst.Function().Exists()"
        message: a direct call cannot have a "ptrauth" bundle
        example: 'call void {{@nothing => null}}() [ "ptrauth"(i32 0, i64 0) ]'
      - on: bundle clang.arc.attachedcall
        releases: 13-
        require: inst.Type().IsPointer() || inst.Type().IsVoid() && (inst.FunctionAttributes().Has(attr.Noreturn) || inst.Function().Attributes().Function().Has(attr.Noreturn))
        message: a call with a "clang.arc.attachedcall" bundle must return a pointer, or be void and noreturn
        example: |
          declare ptr<i8> @objc_retainAutoreleasedReturnValue(ptr<i8>)
          %r = call {{i32 => ptr<i8>}} null() [ "clang.arc.attachedcall"(ptr<ptr<i8> (ptr<i8>)> @objc_retainAutoreleasedReturnValue) ]
