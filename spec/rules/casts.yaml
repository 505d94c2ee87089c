# Casts, as instructions and as constant expressions. casts.yaml has the table.
helpers:
  isWrappedBitcast(inst view.Cast) bool:
    with: [from = inst.Source().Type(), to = inst.To()]
    cases:
      inst.Op() != op.BitCast, !inst.Module().Has(release.SizesOf32Bits), from.IsPointers(), to.IsPointers(): false
    result: max(from.Shape().Size(), to.Shape().Size()) > math.MaxUint32 && uint32(from.Shape().Size()) == uint32(to.Shape().Size())
  # LLVM's verifier never sees a constant cast of these, as its reader has folded it.
  isFoldedCast(inst view.Cast) bool: "!inst.IsInstruction() && (inst.Source().IsNull() || inst.Source().IsUndef())"
  likeliestCasts(inst view.Cast) []op.Code:
    with:
      - from = inst.Source().Type()
      - isUnsigned = inst.Op() == op.ZExt || inst.Op() == op.UIToFP || inst.Op() == op.FPToUI || from.IsIntOf(1)
    result: diag.LikeliestCasts(casts.Between(from.Shape(), inst.To().Shape(), inst.Module().Release, inst.Module().Layout), !isUnsigned)

rules:
  - id: cast
    summary: A cast has the opcode that suits its two types.
    doc: "`llvet casts FROM TO` lists the legal ones."
    on: Cast
    with: [from = inst.Source().Type(), to = inst.To()]
    require: >
      casts.Legal(inst.Op(), from.Shape(), to.Shape(), m.Release, m.Layout) || isWrappedBitcast(inst) ||
      isFoldedCast(inst) && casts.Legal(inst.Op(), from.Shape(), to.Shape(), m.Release, nil)
    near: "{inst.Op()}"
    message: "{inst.Op()} cannot turn {from} into {to}"
    help: '{Pick(from == to, "the value has that type already, so leave the cast out", casts.Help(from.Shape(), to.Shape(), m.Release, m.Layout))}'
    notes: "{inst.Op()} {casts.Purpose(inst.Op())}"
    fix: {says: "use {code}", replace: "{inst.Op()}", with: "{code}", each: "code in likeliestCasts(inst)"}
    example:
      - "%r = {{trunc => zext}} i32 %i to i64"
      - "@a = global i64 {{bitcast => ptrtoint}} (ptr<i32> @g to i64)"
      - {releases: -10, text: "%r = bitcast <{{536870914 => 536870913}} x i8> undef to i8"}
      - {releases: 22-, text: "@a = global i32 ptrtoaddr (ptr {{@g => null}} to i32)"}

  - id: non-integral-cast
    summary: A pointer that the data layout calls non-integral is not turned into an integer or made from one.
    releases: -12
    on: [ptrtoint, inttoptr]
    with: pointer = Pick(inst.Op() == op.PtrToInt, inst.Source().Type(), inst.To())
    require: "!pointer.IsPointers() || !m.Layout.IsNonIntegral(pointer.Space()) || isFoldedCast(inst)"
    near: "{inst.Op()}"
    message: "{inst.Op()} cannot be used with {pointer}, as the data layout makes its address space non-integral"
    help: use getelementptr, or take {pointer.Space()} out of the layout's `ni` item
    example: "target datalayout = \"ni:{{1 => 2}}\"\n%r = inttoptr i64 %l to ptr<i8, 1>"
