# Intrinsics on vectors and matrices.
helpers:
  # leastLanes counts the elements that a vector is sure to have in this function.
  leastLanes(t ir.Type) int64: >
    int64(t.Lanes()) * Pick(t.Module().Function().Attributes().Function().Has(attr.VscaleRange), int64(t.Module().Function().Attributes().Function().Int(attr.VscaleRange) >> 32), 1)
  leastOwnLanes(t ir.Type) int64: Pick(t.IsScalableVector(), leastLanes(t), int64(t.Lanes()))
  # elementClass and the two after it say what a vp cast takes and gives.
  elementClass(t ir.Type) string: Pick(t.IsInts(), "integers", Pick(t.IsFloats(), "floating-point numbers", Pick(t.IsPointers(), "pointers", "")))
  castsFrom(name string) string: >
    Pick(name == "llvm.vp.ptrtoint", "pointers", Pick(strings.HasPrefix(name, "llvm.vp.fp"), "floating-point numbers", "integers"))
  castsTo(name string) string: >
    Pick(name == "llvm.vp.inttoptr", "pointers", Pick(strings.HasSuffix(name, "tofp") || name == "llvm.vp.fpext" || name == "llvm.vp.fptrunc", "floating-point numbers", "integers"))
  matrixOf(inst view.Call) ir.Type: Pick(inst.Type().IsVoid(), inst.Arg(0).Type(), inst.Type())

rules:
  - id: subvector
    summary: A subvector has the elements of its vector, starts at a multiple of its own length, and ends within the vector.
    on: intrinsic llvm.vector.insert llvm.vector.extract llvm.experimental.vector.insert llvm.experimental.vector.extract
    with:
      - if inst.Fit() == ir.Fits
      - whole = inst.Arg(0).Type()
      - part = Pick(inst.ArgCount() == 3, inst.Arg(1).Type(), inst.Type())
      - index = inst.Arg(inst.ArgCount() - 1)
      - start = uint64(uint32(index.Uint()))
    variants:
      - releases: 12-
        require: part.Lane() == whole.Lane()
        message: "{part} cannot be a part of {whole}, as their elements differ"
        example: "%r = call <1 x {{i64 => i32}}> @llvm.experimental.vector.extract.v(<2 x i32> %v, i64 0)"
      - releases: 13-
        require: part.Lanes() == 0 || start % uint64(part.Lanes()) == 0
        at: index
        message: the index of {part} must be a multiple of {part.Lanes()}, not {index}
        example: "%r = call <2 x i32> @llvm.experimental.vector.extract.v2i32.v4i32(<4 x i32> undef, i64 {{1 => 2}})"
      - releases: 13-
        require: part.IsScalableVector() != whole.IsScalableVector() || start + uint64(part.Lanes()) <= uint64(whole.Lanes())
        at: index
        message: at index {index}, {part} ends beyond {whole}
        example: "%r = call <2 x i32> @llvm.experimental.vector.extract.v2i32.v4i32(<4 x i32> undef, i64 {{4 => 2}})"

  - id: splice-offset
    summary: A splice's constant offset is within the elements that its vectors are sure to have.
    require: offset.Int() >= low && offset.Int() <= high
    at: offset
    message: the offset of a splice of {inst.Type()} must be from {low} to {high}, not {offset}
    variants:
      - releases: 14-21
        on: intrinsic llvm.vector.splice llvm.experimental.vector.splice
        with: [offset = inst.Arg(2), low = -leastLanes(inst.Type()), high = -low - 1]
        example: "%r = call <2 x i32> @llvm.experimental.vector.splice.v2i32(<2 x i32> %v, <2 x i32> %v, i32 {{2 => 1}})"
      - releases: 22
        on: intrinsic llvm.vector.splice llvm.experimental.vector.splice
        with: [offset = inst.Arg(2), low = -leastOwnLanes(inst.Type()), high = -low - 1]
        example: "%r = call <2 x i32> @llvm.vector.splice.v2i32(<2 x i32> %v, <2 x i32> %v, i32 {{-3 => -2}})"
      - releases: 22-
        on: intrinsic llvm.vector.splice llvm.experimental.vector.splice
        with: offset = inst.Arg(2)
        require: offset.IsInt()
        message: the offset of {inst.Intrinsic()} must be a constant
        example: "%r = call <2 x i32> @llvm.vector.splice.v2i32(<2 x i32> %v, <2 x i32> %v, i32 {{%i => 1}})"
      - releases: 22
        on: intrinsic llvm.vector.splice.left llvm.vector.splice.right
        with: [offset = inst.Arg(2), low = int64(0), 'high = leastOwnLanes(inst.Type()) - Pick[int64](inst.Intrinsic() == "llvm.vector.splice.left", 1, 0)']
        example: "%r = call <2 x i32> @llvm.vector.splice.left.v2i32(<2 x i32> %v, <2 x i32> %v, i32 {{2 => 1}})"
      - releases: 21-
        on: intrinsic llvm.experimental.vp.splice
        with: [offset = inst.Arg(2), low = -leastLanes(inst.Type()), high = -low - 1]
        example: "%r = call <2 x i32> @llvm.experimental.vp.splice.v2i32(<2 x i32> %v, <2 x i32> %v, i32 {{2 => 1}}, <2 x i1> undef, i32 2, i32 2)"

  - id: vector-intrinsic-elements
    summary: A vector intrinsic has elements of the kind that it works on.
    variants:
      - releases: 11-
        on: intrinsic llvm.get.active.lane.mask
        require: inst.Type().Lane().IsIntOf(1)
        message: a mask is a vector of i1, not {inst.Type()}
        example: "%r = call <2 x {{i8 => i1}}> @llvm.get.active.lane.mask(i32 %i, i32 %j)"
      - releases: 13-
        on: intrinsic llvm.stepvector llvm.experimental.stepvector
        require: inst.Type().IsInts() && inst.Type().Bits() >= 8
        message: a step vector holds integers of at least 8 bits, which {inst.Type()} does not
        example: "%r = call <2 x {{i1 => i8}}> @llvm.experimental.stepvector.v()"
      - releases: 13-22
        on: >-
          intrinsic llvm.vector.reduce.add llvm.vector.reduce.mul llvm.vector.reduce.and llvm.vector.reduce.or llvm.vector.reduce.xor
          llvm.vector.reduce.smax llvm.vector.reduce.smin llvm.vector.reduce.umax llvm.vector.reduce.umin
        require: inst.Type().IsInt()
        message: "{inst.Intrinsic()} reduces integers, not {inst.Type()}"
        example: "%r = call {{float @llvm.vector.reduce.add.v2f32(<2 x float> %w => i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %v}})"
      - releases: 13-22
        on: intrinsic llvm.vector.reduce.fadd llvm.vector.reduce.fmul llvm.vector.reduce.fmax llvm.vector.reduce.fmin
        require: inst.Type().IsFloat()
        message: "{inst.Intrinsic()} reduces floating-point numbers, not {inst.Type()}"
        example: "%r = call {{i32 @llvm.vector.reduce.fmax.v2i32(<2 x i32> %v => float @llvm.vector.reduce.fmax.v2f32(<2 x float> %w}})"
      - releases: 20-
        on: intrinsic llvm.experimental.vector.match
        with: [haystack = inst.Arg(0).Type(), needles = inst.Arg(1).Type()]
        require: haystack.IsInts() && needles.IsFixedVector() && needles.Lane() == haystack.Lane()
        message: a match looks in a vector of integers for a fixed vector of the same, not in {haystack} for {needles}
        example: "%r = call <2 x i1> @llvm.experimental.vector.match(<2 x i32> %v, <2 x {{i8 => i32}}> undef, <2 x i1> undef)"
      - releases: 15-22
        on: >-
          intrinsic llvm.vp.trunc llvm.vp.zext llvm.vp.sext llvm.vp.fptrunc llvm.vp.fpext llvm.vp.fptoui llvm.vp.fptosi llvm.vp.uitofp llvm.vp.sitofp
          llvm.vp.ptrtoint llvm.vp.inttoptr
        with: name = inst.Intrinsic()
        require: elementClass(inst.Arg(0).Type()) == castsFrom(name) && elementClass(inst.Type()) == castsTo(name)
        message: "{name} turns {castsFrom(name)} into {castsTo(name)}, not {inst.Arg(0).Type()} into {inst.Type()}"
        example: "%r = call <2 x {{i64 => double}}> @llvm.vp.sitofp(<2 x i32> %v, <2 x i1> undef, i32 2)"

  - id: vector-factor
    summary: The factor of llvm.experimental.get.vector.length is positive.
    releases: 17-
    on: intrinsic llvm.experimental.get.vector.length
    require: "!inst.Arg(1).IsInt() || inst.Arg(1).Int() > 0"
    at: inst.Arg(1)
    message: the vectorization factor must be positive, not {inst.Arg(1)}
    example: "%r = call i32 @llvm.experimental.get.vector.length.i32(i32 %i, i32 {{0 => 4}}, i1 true)"

  - id: partial-reduction
    summary: A partial reduction takes a whole number of elements for each of its accumulator.
    releases: 19-
    on: intrinsic llvm.vector.partial.reduce.add llvm.vector.partial.reduce.fadd llvm.experimental.vector.partial.reduce.add
    with: t = inst.Arg(1).Type()
    require: inst.Type().Lanes() == 0 || t.Lanes() % inst.Type().Lanes() == 0
    at: inst.Arg(1)
    message: "{t} does not reduce to {inst.Type()}, as its length is not a multiple of {inst.Type().Lanes()}"
    example: "%r = call <2 x i32> @llvm.experimental.vector.partial.reduce.add.v(<2 x i32> %v, <{{3 => 4}} x i32> undef)"

  - id: matrix-shape
    summary: A matrix is a vector of as many numbers as its rows times its columns.
    releases: 11-
    on: intrinsic llvm.matrix.multiply llvm.matrix.transpose llvm.matrix.column.major.load llvm.matrix.column.major.store
    variants:
      - with: ["rows = inst.Arg(Pick(inst.Intrinsic() == \"llvm.matrix.multiply\", 2, inst.ArgCount() - 2))", columns = inst.Arg(inst.ArgCount() - 1), if rows.IsInt() && columns.IsInt()]
        require: uint64(matrixOf(inst).Lanes()) == rows.Uint() * columns.Uint()
        message: "{matrixOf(inst)} is not a matrix of {rows} by {columns}"
        example: "%r = call <2 x i32> @llvm.matrix.transpose.v2i32(<2 x i32> %v, i32 {{2 => 1}}, i32 2)"
      - require: matrixOf(inst).IsInts() || matrixOf(inst).IsFloats()
        message: a matrix holds numbers, not {matrixOf(inst).Lane()}
        example: "%r = call <2 x {{ptr<i8> => i32}}> @llvm.matrix.transpose(<2 x {{ptr<i8> => i32}}> undef, i32 1, i32 2)"
      - on: intrinsic llvm.matrix.multiply
        with: factor in inst.Args().Slice(0, 2).All()
        require: factor.Type().Lane() == inst.Type().Lane()
        at: factor
        message: a product of {inst.Type().Lane()} cannot have a factor of {factor.Type().Lane()}
        example: "%r = call <1 x i32> @llvm.matrix.multiply(<2 x i32> %v, {{<2 x float> %w => <2 x i32> %v}}, i32 1, i32 2, i32 1)"
      - releases: 17-
        on: intrinsic llvm.matrix.multiply
        with: ["i, factor in inst.Args().Slice(0, 2).All()", rows = inst.Arg(2 + i), columns = inst.Arg(3 + i), if rows.IsInt() && columns.IsInt()]
        require: uint64(factor.Type().Lanes()) == rows.Uint() * columns.Uint()
        at: factor
        message: "{factor.Type()} is not a matrix of {rows} by {columns}"
        example: "%r = call <1 x i32> @llvm.matrix.multiply(<2 x i32> %v, <2 x i32> %v, i32 1, i32 {{3 => 2}}, i32 1)"

  - id: matrix-stride
    summary: The constant stride of a matrix in memory is at least its rows.
    on: intrinsic llvm.matrix.column.major.load llvm.matrix.column.major.store
    with: [stride = inst.Arg(inst.ArgCount() - 4), rows = inst.Arg(inst.ArgCount() - 2), if stride.IsInt()]
    at: stride
    variants:
      - releases: 22-
        require: stride.Type().Bits() <= 64
        message: a stride has at most 64 bits
        example: "%r = call <2 x i32> @llvm.matrix.column.major.load(ptr %p, {{i128 => i64}} 2, i1 false, i32 2, i32 1)"
      - releases: 11-
        require: stride.Uint() >= rows.Uint()
        message: the stride {stride} is less than the {rows} rows
        example: "%r = call <2 x i32> @llvm.matrix.column.major.load(ptr<i32> %p, i64 {{1 => 2}}, i1 false, i32 2, i32 1)"
