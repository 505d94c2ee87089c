# Calls, invokes and callbrs against their signatures, and musttail.
helpers:
  # The attribute in which two such sets differ, or 0.
  abiDifference(passed, own ir.AttrSet) attr.Kind:
    with: ["surplus = unmatchedABI(passed, own)", "missing = unmatchedABI(own, passed)"]
    cases:
      surplus >= 0: passed.All()[surplus].Kind
      missing >= 0: own.All()[missing].Kind
    result: 0
  # LLVM's rules for calls never see a callbr, or a call that auto-upgrade has rewritten.
  isVerifiedCall(inst view.Call) bool: inst.Op() != op.CallBr && !inst.IsRewritten()
  isMusttail(inst view.Call) bool: inst.Tail() == Musttail && analysis.Keeps(inst, intrinsic.CallTail)
  # Two types that a musttail call may exchange.
  isCongruent(a, b ir.Type) bool: a == b || a.IsPointer() && b.IsPointer() && a.Space() == b.Space()
  isTailConvention(inst view.Call) bool: (inst.Convention() == CCTailcc || inst.Convention() == CCSwifttailcc) && inst.Module().Has(release.TailConventions)
  isBarredFromTail(a ir.AttrData) bool: a.Kind == attr.Inalloca || a.Kind == attr.Inreg || a.Kind == attr.Swifterror || a.Kind == attr.Preallocated || a.Kind == attr.Byref
  # Whether an attribute of a set decides how its parameter is passed.
  affectsABI(a ir.AttrData, set ir.AttrSet) bool: >
    isBarredFromTail(a) || a.Kind == attr.Sret || a.Kind == attr.Byval || a.Kind == attr.Alignstack || a.Kind == attr.Swiftself || a.Kind == attr.Swiftasync ||
    (a.Kind == attr.Returned || a.Kind == attr.Align) && set.Module().Has(release.TailCallStrictPointers) || a.Kind == attr.Align && (set.Has(attr.Byval) || set.Has(attr.Byref))
  # The index of such an attribute that another set lacks, or -1.
  unmatchedABI(set, other ir.AttrSet) int: >
    slices.IndexFunc(set.All(), func(a ir.AttrData) bool { return affectsABI(a, set) &&
    !(other.Has(a.Kind) && other.Int(a.Kind) == set.Int(a.Kind) && (other.Type(a.Kind) == set.Type(a.Kind) || !set.Module().Has(release.TailCallAttributeTypes))) })
  keepsParameters(inst view.Call) bool: >
    !isTailConvention(inst) && !(inst.Module().Has(release.TailCallOfIntrinsics) && inst.Function().Intrinsic() != "") &&
    !(inst.Module().Has(release.TailCallOfUnknownIntrinsics) && isReserved(inst.Function()))
  isOveraligned(t ir.Type, most uint64) bool: t.ABIAlign() > most && t.IsSized()
  # The result or the first parameter that is aligned to more than a limit.
  overaligned(inst view.Call, most uint64) ir.Type: >
    Pick(isOveraligned(inst.Type(), most), inst.Value, inst.Args().Slice(0, inst.Signature().Count()).Find(func(arg ir.Value) bool { return isOveraligned(arg.Type(), most) })).Type()

rules:
  - id: call-arguments
    summary: A call passes an argument of the right type for each parameter of its signature.
    on: Call
    variants:
      - with: ["t = inst.Signature()", "count = t.Count()"]
        require: inst.ArgCount() == count || inst.ArgCount() > count && t.IsVariadic()
        at: Pick(inst.ArgCount() > count, inst.Arg(count), inst.Callee())
        message: this call passes {diag.Count(inst.ArgCount(), "argument")}, but its type {t} takes {Pick(t.IsVariadic(), "at least ", "")}{count}
        example: "call void (i32) @take({{ => i32 1}})"
      - with: ["i, id in inst.Signature().MemberIDs()", "arg = inst.Arg(i)"]
        require: arg.Data().Type == id || !arg.Exists()
        at: arg
        message: argument {i+1} of this call must have type {m.Type(id)}, not {arg.Type()}
        fix: {says: "write {m.Type(id)} {arg}", replace: "{arg.Typed()}", with: "{m.Type(id)} {arg}", if: "arg.IsInt()"}
        example: "call void (i32) @take({{i64 => i32}} 1)"

  - id: call-signature
    summary: Only a direct call of an intrinsic passes or returns metadata and tokens, or returns x86_amx.
    on: Call
    with: if !inst.Function().Exists() && isVerifiedCall(inst) && !isNamedAsIntrinsic(inst.Callee())
    variants:
      - with: ["if !inst.Function().Exists() && isVerifiedCall(inst) && !isNamedAsIntrinsic(inst.Callee())", "i, t in inst.Signature().Members()"]
        require: "!isIntrinsicOnly(t)"
        at: inst.Arg(i)
        message: only a direct call of an intrinsic can pass {t}
        example:
          - "call void null({{token none => i32 1}})"
          - {releases: 9-, text: "{{call => callbr}} void asm \"\", \"r\"(token none){{ =>  to label %next []\nnext:}}"}
      - require: "!inst.Type().IsTokenLike()"
        message: only a direct call of an intrinsic can return {inst.Type()}
        example: "%r = call {{token => i32}} null()"
      - releases: 13-
        require: inst.Type().Kind() != typekind.X86Amx
        message: only a direct call of an intrinsic can return x86_amx
        example: "%r = call {{x86_amx => <256 x i32>}} null()"

  - id: call-alignment
    summary: A call passes and returns no type whose alignment is past LLVM's limit.
    on: Call
    message: a call cannot pass or return {t}, which is aligned to {t.ABIAlign()} bytes
    help: pass a pointer to it
    variants:
      - releases: 15
        with: [if m.WidestAlign() > 1<<14, "t = overaligned(inst, 1<<14)"]
        require: "!t.Exists() || inst.Op() == op.CallBr"
        example: "call void null(<{{4096 => 2048}} x i64> undef)"
      - releases: 16-18
        with: [if m.WidestAlign() > 1<<14, "t = overaligned(inst, 1<<14)"]
        require: "!t.Exists() || isReserved(inst.Function()) || inst.Op() == op.CallBr"
        example: "call void null(<{{4096 => 2048}} x i64> undef)"
      - releases: 19-
        with: [if m.WidestAlign() > 1<<32, "t = overaligned(inst, 1<<32)"]
        require: "!t.Exists() || isReserved(inst.Function()) || inst.Op() == op.CallBr"
        example: "call void null(<{{1073741824 => 4096}} x i64> undef)"

  - id: callbr-callee
    summary: A callbr calls inline assembly that does not unwind or, from LLVM 22, llvm.amdgcn.kill.
    releases: 9-
    on: callbr
    at: inst.Callee()
    variants:
      - releases: -21
        require: inst.Callee().IsAsm()
        message: a callbr can only call inline assembly
        example: "callbr void {{@nothing => asm \"\", \"\"}}() to label %next []\nnext:"
      - releases: 22-
        require: inst.Callee().IsAsm() || inst.Function().Intrinsic() == "llvm.amdgcn.kill"
        message: a callbr can only call inline assembly or llvm.amdgcn.kill
        example: "callbr void {{@llvm.donothing => asm \"\", \"\"}}() to label %next []\nnext:"
      - releases: 13-
        require: "!inst.Callee().IsAsm() || !inst.Callee().Asm().Unwinds"
        near: unwind
        message: the assembly of a callbr cannot unwind
        example: "callbr void asm {{unwind =>}} \"\", \"\"() to label %next []\nnext:"
      - releases: -10
        require: inst.Type().IsVoid()
        message: a callbr cannot have a result before LLVM 11
        example: "callbr {{i32 asm \"\", \"=r\" => void asm \"\", \"\"}}() to label %next []\nnext:"
      - releases: 22-
        with: ["if !inst.Callee().IsAsm()", "first = inst.Indirect().At(0).First()"]
        require: inst.Bundles().Len() == 0 && inst.Indirect().Len() == 1 && (first.Op() == op.Unreachable || view.AsCall(first).Intrinsic() == "llvm.amdgcn.unreachable")
        message: a callbr of llvm.amdgcn.kill must have no bundles, and one indirect target that starts with unreachable
        example: "callbr void @llvm.amdgcn.kill(i1 %c) to label %next [label %dead]\ndead:\n{{ret void => unreachable}}\nnext:"

  - id: callbr-targets
    summary: The targets of a callbr differ, and each indirect one is passed as a blockaddress.
    releases: 9-14
    on: callbr
    variants:
      - hook: analysis.RepeatedTargets(inst)
        at: found
        message: this callbr already has the target {found}
        example: "callbr void asm \"\", \"X\"(i8* blockaddress(@f, %other)) to label {{%other => %next}} [label %other]\nother:\nret void\nnext:"
      - with: arg in inst.Args().All()
        require: "!arg.IsBlock()"
        at: arg
        message: a callbr cannot pass the label {arg}
        help: pass its blockaddress
        example: "callbr void asm \"\", \"X\"({{label %next => i8* blockaddress(@f, %next)}}) to label %next []\nnext:"
      - releases: 10-
        hook: analysis.UnpassedTargets(inst)
        at: found
        message: this callbr must pass the blockaddress of its target {found}
        example: "callbr void asm \"\", \"X\"(i8* {{null => blockaddress(@f, %other)}}) to label %next [label %other]\nother:\nret void\nnext:"

  - id: musttail-signature
    summary: A musttail call has the convention, the result and the parameters of its caller.
    doc: With tailcc or swifttailcc the parameters may differ, from LLVM 13.
    on: call
    with: [if inst.Tail() == Musttail, "if isMusttail(inst)", "caller = m.Function()", "own = caller.ValueType()", "if own.Exists()", "t = inst.Signature()"]
    near: musttail
    variants:
      - require: "!inst.Callee().IsAsm()"
        message: a call of inline assembly cannot be musttail
        example: '{{musttail =>}} call void asm "", ""()'
      - require: keptBits(inst.Convention()) == conventionOf(caller)
        message: this musttail call has {inst.Convention()}, but {caller} has {conventionOf(caller)}
        fix: {says: "write tail", replace: "musttail", with: "tail"}
        example: "musttail call {{fastcc =>}} void @nothing()"
      - require: isCongruent(t.Result(), own.Result())
        message: this musttail call returns {t.Result()}, but {caller} returns {own.Result()}
        fix: {says: "write tail", replace: "musttail", with: "tail"}
        example:
          - "musttail call {{i32 @make => void @nothing}}()"
          - {releases: 22-, text: "{{musttail => tail}} call <2 x i32> @llvm.masked.load.v2i32.p0(ptr null, i32 4, <2 x i1> undef, <2 x i32> undef)"}
      - require: t.IsVariadic() == own.IsVariadic()
        message: a musttail call must be variadic if and only if its caller is
        example: "musttail call void {{(...) =>}} null()"
      - require: "!keepsParameters(inst) || slices.EqualFunc(t.MemberIDs(), own.MemberIDs(), func(a, b ir.TypeID) bool { return isCongruent(m.Type(a), m.Type(b)) })"
        message: this musttail call has type {t}, but {caller} has other parameters, as its type is {own}
        fix: {says: "write tail", replace: "musttail", with: "tail"}
        example: "define void @f(i32 %i) {\n  musttail call void {{@nothing() => @take(i32 1)}}\n  ret void\n}"
      - releases: 13-
        require: "!isTailConvention(inst) || !t.IsVariadic()"
        message: a musttail call with {inst.Convention()} cannot be variadic
        example: "define {{tailcc =>}} void @f(...) {\n  musttail call {{tailcc =>}} void (...) @f(...)\n  ret void\n}"

  - id: musttail-attributes
    summary: A musttail call passes each argument in the way that its caller got it.
    on: call
    variants:
      - with:
          - if inst.Tail() == Musttail
          - if isMusttail(inst) && !isTailConvention(inst)
          - i in m.Function().ValueType().Count()
          - kind = abiDifference(inst.ArgAttributes(i), m.Function().Attributes().Param(i))
        require: kind == 0
        at: inst.Arg(i)
        message: argument {i+1} of this musttail call and parameter {i+1} of {m.Function()} differ in `{kind}`
        help: give both the same `{kind}`, or neither
        example: "define void @f(i32 inreg %i) {\n  musttail call void @f(i32 {{ => inreg}} 1)\n  ret void\n}"
      - releases: 13-
        with:
          - if inst.Tail() == Musttail
          - if isMusttail(inst) && isTailConvention(inst)
          - i in max(m.Function().ValueType().Count(), inst.Signature().Count())
          - set in [2]ir.AttrSet{inst.ArgAttributes(i), m.Function().Attributes().Param(i)}
          - barred = slices.IndexFunc(set.All(), isBarredFromTail)
        require: barred < 0
        near: musttail
        message: a musttail call with {inst.Convention()} allows no {set.All()[barred].Kind}, on its arguments or on the parameters of {m.Function()}
        example: "define tailcc void @f(i32 {{inreg =>}} %i) {\n  musttail call tailcc void @nothing()\n  ret void\n}"

  - id: musttail-return
    summary: A musttail call is followed by a ret of its result.
    doc: Before LLVM 23 one bitcast of the result may stand between them.
    on: call
    with:
      - if inst.Tail() == Musttail
      - if isMusttail(inst)
      - next = inst.Next()
      - result = Pick(next.Op() == op.BitCast && next.Operand(0).Is(inst.Value) && m.Has(release.TailCallBitcast), next, inst.Value)
      - after = result.Next()
      - if after.Exists() && !after.IsBroken()
    variants:
      - require: after.Op() == op.Ret
        near: musttail
        message: a musttail call must be followed by a ret, not by `{after.Op()}`
        help: write `tail` to leave the choice to LLVM
        fix: {says: "write tail", replace: "musttail", with: "tail"}
        example:
          - "{{musttail => tail}} call void @nothing()\ncall void @nothing()"
          - {releases: 23-, text: "define i32 @f() {\n  %r = {{musttail => tail}} call i32 @make()\n  %t = bitcast i32 %r to i32\n  ret i32 %t\n}"}
      - require: after.Op() != op.Ret || !after.Operand(0).Exists() || after.Operand(0).Is(result) || after.Operand(0).IsUndef() && m.Has(release.TailCallUndef)
        at: after.Operand(0)
        message: the ret after a musttail call must return its result
        example: "define i32 @f() {\n  %r = musttail call i32 @make()\n  ret i32 {{0 => %r}}\n}"
