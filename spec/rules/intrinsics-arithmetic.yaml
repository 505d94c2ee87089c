# Intrinsics on integers and floating-point numbers, the constrained ones among them.
helpers:
  stringArgument(inst view.Call, i int) string: inst.Arg(i).Metadata().Text()
  isFixedRounding(mode string, m *ir.Module) bool: >
    mode == "round.tonearest" || mode == "round.downward" || mode == "round.upward" || mode == "round.towardzero" ||
    mode == "round.tonearestaway" && m.Has(release.RoundToNearestAway)
  isOneOf(word, words string) bool: word != "" && slices.Contains(strings.Fields(words), word)
  smallFloatBits(format string) uint32:
    cases:
      isOneOf(format, "Float8E5M2 Float8E5M2FNUZ Float8E4M3 Float8E4M3FN Float8E4M3FNUZ Float8E4M3B11FNUZ Float8E3M4 Float8E8M0FNU"): 8
      isOneOf(format, "Float6E3M2FN Float6E2M3FN"): 6
      format == "Float4E2M1FN": 4
    result: 0

rules:
  - id: byte-swap
    summary: llvm.bswap works on an even number of bytes.
    releases: 11-
    on: intrinsic llvm.bswap
    require: inst.Type().Bits() % 16 == 0
    message: llvm.bswap needs an even number of bytes, which {inst.Type().Scalar()} does not have
    example: "%r = call {{i8 @llvm.bswap.i8(i8 %b => i32 @llvm.bswap.i32(i32 %i}})"

  - id: fixed-point-scale
    summary: The scale of a fixed-point operation fits the width of its operands, beside any sign.
    releases: 8-
    on: intrinsic llvm.smul.fix llvm.smul.fix.sat llvm.sdiv.fix llvm.sdiv.fix.sat llvm.umul.fix llvm.umul.fix.sat llvm.udiv.fix llvm.udiv.fix.sat
    with: 'most = inst.Type().Bits() - Pick[uint32](strings.HasPrefix(inst.Intrinsic(), "llvm.s"), 1, 0)'
    require: inst.Arg(2).Uint() <= uint64(most)
    at: inst.Arg(2)
    message: the scale of {inst.Intrinsic()} on {inst.Type()} is at most {most}, not {inst.Arg(2)}
    example: "%r = call i32 @llvm.smul.fix.i32(i32 %i, i32 %j, i32 {{32 => 31}})"

  - id: three-way-comparison
    summary: The result of llvm.scmp and llvm.ucmp has room for -1, 0 and 1.
    releases: 19-
    on: intrinsic llvm.scmp llvm.ucmp
    require: inst.Type().Bits() >= 2
    message: the result of {inst.Intrinsic()} needs at least 2 bits
    example: "%r = call {{i1 => i2}} @llvm.scmp(i32 %i, i32 %j)"

  - id: intrinsic-lanes
    summary: An intrinsic that converts gives one element for each that it takes.
    with: from = inst.Arg(0).Type()
    require: from.SameLanes(inst.Type())
    message: "{inst.Intrinsic()} cannot turn {from} into {inst.Type()}, as the numbers of elements differ"
    variants:
      - releases: 19-
        on: intrinsic llvm.scmp llvm.ucmp
        example: "%r = call <{{4 => 2}} x i8> @llvm.scmp(<2 x i32> %v, <2 x i32> %v)"
      - releases: 18-
        on: intrinsic llvm.lrint llvm.llrint
        example: "%r = call <{{4 => 2}} x i32> @llvm.lrint(<2 x float> %w)"
      - releases: 20-
        on: intrinsic llvm.lround llvm.llround
        example: "%r = call <{{4 => 2}} x i32> @llvm.lround(<2 x float> %w)"
      - releases: 9-
        on: >-
          intrinsic llvm.experimental.constrained.fptrunc llvm.experimental.constrained.fpext llvm.experimental.constrained.fptosi
          llvm.experimental.constrained.fptoui llvm.experimental.constrained.sitofp llvm.experimental.constrained.uitofp
        example: '%r = call <{{4 => 2}} x double> @llvm.experimental.constrained.fpext(<2 x float> %w, metadata !"fpexcept.strict")'
      - releases: 15-
        on: >-
          intrinsic llvm.vp.trunc llvm.vp.zext llvm.vp.sext llvm.vp.fptrunc llvm.vp.fpext llvm.vp.fptoui llvm.vp.fptosi llvm.vp.uitofp llvm.vp.sitofp
          llvm.vp.ptrtoint llvm.vp.inttoptr
        example: "%r = call <2 x i64> @llvm.vp.zext(<{{4 => 2}} x i32> undef, <2 x i1> undef, i32 2)"
      - releases: 23-
        on: intrinsic llvm.convert.to.arbitrary.fp llvm.convert.from.arbitrary.fp
        require: from.SameLanes(inst.Type()) || !Pick(from.IsFloats(), from, inst.Type()).IsVector()
        example: '%r = call <2 x float> @llvm.convert.from.arbitrary.fp(<{{4 => 2}} x i8> poison, metadata !"Float8E5M2")'

  - id: intrinsic-scalar
    summary: Some conversions to integers take no vectors.
    require: "!inst.Type().IsVector() && !inst.Arg(0).Type().IsVector()"
    message: "{inst.Intrinsic()} does not work on vectors in LLVM {m.Release}"
    variants:
      - releases: 9-17
        on: intrinsic llvm.lrint llvm.llrint
        example: "%r = call {{<2 x i32> @llvm.lrint(<2 x float> %w => i32 @llvm.lrint(float %x}})"
      - releases: 9-19
        on: intrinsic llvm.lround llvm.llround
        example: "%r = call {{<2 x i32> @llvm.lround(<2 x float> %w => i32 @llvm.lround(float %x}})"
      - releases: 10-22
        on: intrinsic llvm.experimental.constrained.lrint llvm.experimental.constrained.llrint llvm.experimental.constrained.lround llvm.experimental.constrained.llround
        example: '%r = call {{<2 x i32> => i32}} @llvm.experimental.constrained.lround(float %x, metadata !"fpexcept.strict")'

  - id: intrinsic-width
    summary: An intrinsic that truncates gives narrower elements, and one that extends gives wider ones.
    with: [from = inst.Arg(0).Type(), 'narrows = strings.HasSuffix(inst.Intrinsic(), "trunc")', if from.Bits() != 0 && inst.Type().Bits() != 0]
    require: Pick(narrows, inst.Type().Bits() < from.Bits(), inst.Type().Bits() > from.Bits())
    message: "{inst.Intrinsic()} must give a {Pick(narrows, \"narrower\", \"wider\")} type than {from}, not {inst.Type()}"
    variants:
      - releases: 9-
        on: intrinsic llvm.experimental.constrained.fptrunc llvm.experimental.constrained.fpext
        example: '%r = call {{half => double}} @llvm.experimental.constrained.fpext(float %x, metadata !"fpexcept.strict")'
      - releases: 15-
        on: intrinsic llvm.vp.trunc llvm.vp.zext llvm.vp.sext llvm.vp.fptrunc llvm.vp.fpext
        example: "%r = call <2 x {{i8 => i64}}> @llvm.vp.zext(<2 x i32> %v, <2 x i1> undef, i32 2)"

  - id: rounding-mode
    summary: An intrinsic's rounding mode is one that LLVM knows.
    at: arg
    message: "{inst.Intrinsic()} cannot have the rounding mode {arg.Metadata()}"
    help: write !"round.tonearest", !"round.downward", !"round.upward" or !"round.towardzero"
    variants:
      - on: intrinsic llvm.experimental.constrained.*
        with: [arg = inst.Arg(inst.ArgCount() - 2), 'if arg.Type().IsMetadata() && !strings.Contains(inst.Intrinsic(), ".fcmp")']
        require: arg.Metadata().Text() == "round.dynamic" || isFixedRounding(arg.Metadata().Text(), m)
        example: '%r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.{{up => upward}}", metadata !"fpexcept.strict")'
      - releases: 15-
        on: intrinsic llvm.fptrunc.round llvm.convert.to.arbitrary.fp
        with: arg = inst.Arg(Pick(inst.ArgCount() == 2, 1, 2))
        require: isFixedRounding(arg.Metadata().Text(), m)
        example: '%r = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.{{dynamic => upward}}")'

  - id: exception-behavior
    summary: A constrained floating-point intrinsic ends with how it treats exceptions.
    on: intrinsic llvm.experimental.constrained.*
    with: [arg = inst.Arg(inst.ArgCount() - 1), word = arg.Metadata().Text()]
    require: word == "fpexcept.ignore" || word == "fpexcept.maytrap" || word == "fpexcept.strict"
    at: arg
    message: "{arg.Metadata()} is not a way to treat floating-point exceptions"
    help: write !"fpexcept.ignore", !"fpexcept.maytrap" or !"fpexcept.strict"
    example: '%r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.dynamic", metadata !"{{ => fpexcept.}}strict")'

  - id: intrinsic-predicate
    summary: An intrinsic that compares names its predicate in a string.
    require: isOneOf(stringArgument(inst, 2), words)
    at: inst.Arg(2)
    message: "{inst.Intrinsic()} cannot have the predicate {inst.Arg(2).Metadata()}"
    help: write {diag.Join(strings.Fields(words), "or")}
    variants:
      - releases: 10-
        on: intrinsic llvm.experimental.constrained.fcmp llvm.experimental.constrained.fcmps llvm.vp.fcmp
        with: words = "oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une"
        example: '%r = call i1 @llvm.experimental.constrained.fcmp.f32(float %x, float %x, metadata !"{{eq => oeq}}", metadata !"fpexcept.strict")'
      - releases: 15-
        on: intrinsic llvm.vp.icmp
        with: words = "eq ne ugt uge ult ule sgt sge slt sle"
        example: '%r = call <2 x i1> @llvm.vp.icmp.v2i32(<2 x i32> %v, <2 x i32> %v, metadata !"{{lt => slt}}", <2 x i1> undef, i32 2)'

  - id: class-mask
    summary: The mask of a test for floating-point classes has ten bits.
    releases: 16-
    on: intrinsic llvm.is.fpclass llvm.vp.is.fpclass
    require: inst.Arg(1).Uint() < 1024
    at: inst.Arg(1)
    message: the mask {inst.Arg(1)} has bits that stand for no class; it is at most 1023
    example: "%r = call i1 @llvm.is.fpclass.f32(float %x, i32 {{1024 => 3}})"

  - id: small-float-format
    summary: A conversion of a small floating-point format names one, and holds it in an integer of its width.
    releases: 23-
    on: intrinsic llvm.convert.to.arbitrary.fp llvm.convert.from.arbitrary.fp
    with: ["width = smallFloatBits(stringArgument(inst, 1))", "t = Pick(inst.Type().IsInts(), inst.Type(), inst.Arg(0).Type())"]
    require: t.Bits() == width
    at: inst.Arg(1)
    message: '{inst.Arg(1).Metadata()} {Pick(width == 0, "is not a format that can be converted", diag.Format("has %d bits, which %v does not", width, t.Scalar()))}'
    example: '%r = call float @llvm.convert.from.arbitrary.fp({{i16 => i8}} 1, metadata !"Float8E5M2")'
