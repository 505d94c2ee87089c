# Constants. Each has the type that the last settype gave, which is d.Current.
# A reader takes a record that it does not know as undef. A writer takes the first that suits the constant v.
helpers:
  # numberIn returns a scalar itself, and the lane of a splat where a release reads that from one record.
  numberIn(v ir.Value) ir.Value: Pick(v.Kind() == ir.SplatValue && v.Module().Has(release.SplatRecords), v.Operand(0), v)
  isInteger(v ir.Value) bool: v.Kind() == ir.IntValue && v.Type().IsInt()
  isByte(v ir.Value) bool: v.Kind() == ir.IntValue && v.Type().IsByte()
  isCString(text string) bool: text != "" && strings.IndexByte(text, 0) == len(text)-1

blocks:
  - block: constants
    id: 11
    records:
      - record: settype
        code: 1
        operands: t type; require t.Kind() != typekind.Void else a constant cannot have type void
        abbreviations: [type]
      - record: "null"
        code: 2
        from: constant
        written-if: v.IsNull()
        abbreviations: [""]
      - record: undef
        code: 3
        from: constant
        written-if: v.Kind() == ir.UndefValue
      - record: poison
        code: 26
        releases: 12-
        from: constant
        written-if: v.Kind() == ir.PoisonValue
      - record: integer
        code: 4
        from: constant
        written-if: isInteger(numberIn(v)) && v.Type().Bits() <= 64
        operands: value signed <- numberIn(v).Int()
        abbreviations: [v8]
      - record: byte
        code: 35
        releases: 23-
        from: constant
        written-if: isByte(numberIn(v)) && v.Type().Bits() <= 64
        operands: value signed <- numberIn(v).Int()
      - record: wide_integer
        code: 5
        from: constant
        written-if: isInteger(numberIn(v))
        writes: _ words <- encode.WordsOf(numberIn(v).SignedBig(), v.Type().Bits())
      - record: wide_byte
        code: 36
        releases: 23-
        from: constant
        written-if: isByte(numberIn(v))
        writes: _ words <- encode.WordsOf(numberIn(v).SignedBig(), v.Type().Bits())
      - record: float
        code: 6
        from: constant
        written-if: numberIn(v).IsFloat()
        operands: bits number
        writes: _ float <- numberIn(v)
      - record: cstring
        code: 9
        from: constant
        written-if: isCString(encode.Characters(v))
        writes: _ characters <- strings.TrimSuffix(encode.Characters(v), "\x00")
        abbreviations: [char6*, f7*, f8*]
      - record: string
        code: 8
        from: constant
        written-if: encode.Characters(v) != ""
        writes: _ characters <- encode.Characters(v)
        abbreviations: [f8*]
      - record: data
        code: 22
        from: constant
        written-if: encode.IsData(v)
        writes: _ data <- v
      - record: aggregate
        code: 7
        from: constant
        written-if: v.Kind() == ir.AggregateValue || v.Kind() == ir.SplatValue
        writes: _ parts <- v
        abbreviations: [v7*]
      - record: blockaddress
        code: 21
        from: constant
        written-if: v.Kind() == ir.BlockAddressValue
        operands: function typed_constant <- v.Operand(0); block u32 <- v.AddressedBlock().Index()
      - record: dso_local_equivalent
        code: 27
        releases: 13-
        from: constant
        written-if: v.Kind() == ir.EquivalentValue
        operands: global typed_constant <- v.Operand(0)
      - record: no_cfi
        code: 29
        releases: 14-
        from: constant
        written-if: v.Kind() == ir.NoCFIValue
        operands: global typed_constant <- v.Operand(0)
      - record: ptrauth
        code: 33
        releases: 19-
        written: 19-21
        from: constant
        written-if: v.Kind() == ir.PtrAuthValue
        writes: |
          _pointer absolute <- v.Operand(0); _key absolute <- v.Operand(1)
          _discriminator absolute <- e.OrZero(v.Operand(2), e.M.IntType(64)); _address absolute <- e.OrZero(v.Operand(3), e.M.PointerType(0))
      - record: ptrauth_deactivation
        code: 34
        releases: 22-
        from: constant
        written-if: v.Kind() == ir.PtrAuthValue
        writes: |
          _pointer absolute <- v.Operand(0); _key absolute <- v.Operand(1)
          _discriminator absolute <- e.OrZero(v.Operand(2), e.M.IntType(64)); _address absolute <- e.OrZero(v.Operand(3), e.M.PointerType(0))
          _symbol absolute <- e.OrZero(v.Operand(4), e.M.PointerType(0))

      - record: inline_asm_3_0
        code: 18
        into: asm
        written: none
        operands: |
          signature = d.Unwrap(); _flags number; sideEffect = _flags[0]; alignStack = _flags[1]
          text constraints counted_text
      - record: inline_asm_3_2
        code: 23
        into: asm
        written: -12
        operands: |
          signature = d.Unwrap(); _flags number; sideEffect = _flags[0]; alignStack = _flags[1]; intelDialect = _flags[2]
          text constraints counted_text
      - record: inline_asm_13
        code: 28
        releases: 13-
        into: asm
        written: 13
        operands: |
          signature = d.Unwrap(); _flags number; sideEffect = _flags[0]; alignStack = _flags[1]; intelDialect = _flags[2]
          unwinds = _flags[3]; text constraints counted_text
      - record: inline_asm
        code: 30
        releases: 14-
        into: asm
        operands: |
          signature operand_type; _flags number; sideEffect = _flags[0]; alignStack = _flags[1]; intelDialect = _flags[2]
          unwinds = _flags[3]; text constraints counted_text

      - record: unop
        code: 25
        releases: 8-
        op: Unary
        omits: op
        operands: _code number <- 0; op = Pick(_code == 0, op.FNeg, op.None); source constant(d.Current)
      - record: binop
        code: 10
        op: Binary
        operands: |
          _code number <- binaryCode(inst.Op()); op = binaryOp(_code, d.Current); left right constant(d.Current)
          _flags number? <- binaryBits(flags) if _flags != 0; flags = binaryFlags(binaryOp(_code, d.Current), _flags)
      - record: cast
        code: 11
        when: d.M.Has(plainCastOp(d.Operand(0)).Releases())
        op: Cast
        operands: _code number <- castCode(inst.Op()); source typed_constant; to = d.Current; op = castOp(_code, source.Type(), to)
        abbreviations: [f4 type v8]
      - record: select
        code: 13
        op: select
        operands: condition constant(anyType(d)); then else constant(d.Current)
      - record: extractelement
        code: 14
        op: extractelement
        operands: |
          _type operand_type <- vector.Type(); require _type.IsVector() else {_type} is not a vector
          vector stated_constant(_type)
          index stated_constant(intType(d, 32)) when d.Len() != 4 <- none; index typed_constant when d.Len() == 4 <- always
      - record: insertelement
        code: 15
        op: insertelement
        operands: |
          vector constant(d.Current); element constant(d.Current.Lane())
          index stated_constant(intType(d, 32)) when d.Len() != 4 <- none; index typed_constant when d.Len() == 4 <- always
      - record: shufflevector
        code: 16
        op: shufflevector
        written-if: left.Type().ID == inst.Type().ID
        operands: |
          left right constant(d.Current); mask constant(anyType(d))
          require !mask.Type().IsScalableVector() else the mask of a constant shufflevector cannot be scalable @-10
      - record: shufflevector_resizing
        code: 19
        op: shufflevector
        operands: |
          _type operand_type <- left.Type(); require _type.IsVector() else {_type} is not a vector
          left stated_constant(_type); right constant(left.Type()); mask constant(anyType(d))
          require !mask.Type().IsScalableVector() else the mask of a constant shufflevector cannot be scalable @-10
      - record: fcmp
        code: 17
        when: d.Operand(3) < uint64(IntEq)
        op: fcmp
        operands: left typed_constant; right constant(left.Type()); predicate FloatPredicate
      - record: icmp
        code: 17
        op: icmp
        operands: left typed_constant; right constant(left.Type()); predicate IntPredicate

      - record: gep_old
        code: 12
        op: getelementptr
        written: -18
        written-if: "!inbounds && !inst.HasRange()"
        operands: |
          source type when d.Len()%2 == 1 <- always
          _base operand_type <- pointer.Type(); require _base.IsPointers() else {_base} is not a pointer
          pointer stated_constant(_base); source = d.Pointee(pointer) when d.Len()%2 == 0
          indices typed_constant*
      - record: gep_inbounds
        code: 20
        op: getelementptr
        written: -18
        written-if: "!inst.HasRange()"
        operands: |
          inbounds = true; source type when d.Len()%2 == 1 <- always
          _base operand_type <- pointer.Type(); require _base.IsPointers() else {_base} is not a pointer
          pointer stated_constant(_base); source = d.Pointee(pointer) when d.Len()%2 == 0
          indices typed_constant*
      - record: gep_inrange_index
        code: 24
        op: getelementptr
        written: -18
        operands: |
          source type; _flags number; inbounds = _flags[0]; _index = _flags[1:] <- rangeEnd - 1; rangeEnd = int64(_index) + 1 @-18
          _base operand_type <- pointer.Type(); require _base.IsPointers() else {_base} is not a pointer
          pointer stated_constant(_base); indices typed_constant*
      - record: gep_inrange
        code: 31
        releases: 19-
        op: getelementptr
        written-if: inst.HasRange()
        operands: |
          source type; _flags number <- addressBits(e.M, flags); flags = addressFlags(_flags)
          _width u32 <- e.M.Layout.IndexBits(pointer.Type().Space())
          rangeStart rangeEnd signed when _width <= 64; do d.WideRange(into, _width) when _width > 64 <- e.InRange(inst, _width)
          _base operand_type <- pointer.Type(); require _base.IsPointers() else {_base} is not a pointer
          pointer stated_constant(_base); indices typed_constant*
      - record: gep
        code: 32
        releases: 19-
        op: getelementptr
        operands: |
          source type; _flags number <- addressBits(e.M, flags); flags = addressFlags(_flags)
          _base operand_type <- pointer.Type(); require _base.IsPointers() else {_base} is not a pointer
          pointer stated_constant(_base); indices typed_constant*
