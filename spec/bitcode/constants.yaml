# Constants. Each has the type that the last settype gave, which is d.Current.
# A reader takes a record that it does not know as undef.
blocks:
  - block: constants
    id: 11
    records:
      - {record: settype, code: 1, operands: "t type; require t.Kind() != typekind.Void else a constant cannot have type void"}
      - {record: "null", code: 2}
      - {record: undef, code: 3}
      - {record: poison, code: 26, releases: 12-}
      - {record: integer, code: 4, operands: value signed}
      - {record: wide_integer, code: 5}
      - {record: byte, code: 35, releases: 23-, operands: value signed}
      - {record: wide_byte, code: 36, releases: 23-}
      - {record: float, code: 6, operands: bits number}
      - {record: aggregate, code: 7}
      - {record: string, code: 8}
      - {record: cstring, code: 9}
      - {record: data, code: 22}
      - {record: blockaddress, code: 21, operands: function typed_constant; block u32}
      - {record: dso_local_equivalent, code: 27, releases: 13-, operands: global typed_constant}
      - {record: no_cfi, code: 29, releases: 14-, operands: global typed_constant}
      - {record: ptrauth, code: 33, releases: 19-, doc: "A pointer, a key, a discriminator and an address."}
      - {record: ptrauth_deactivation, code: 34, releases: 22-, doc: "The same, and a deactivation symbol."}

      - record: inline_asm_3_0
        code: 18
        into: asm
        operands: |
          signature = d.Unwrap(); _flags number; sideEffect = bit(_flags, 0); alignStack = bit(_flags, 1)
          text constraints counted_text
      - record: inline_asm_3_2
        code: 23
        into: asm
        operands: |
          signature = d.Unwrap(); _flags number; sideEffect = bit(_flags, 0); alignStack = bit(_flags, 1); intelDialect = bit(_flags, 2)
          text constraints counted_text
      - record: inline_asm_13
        code: 28
        releases: 13-
        into: asm
        operands: |
          signature = d.Unwrap(); _flags number; sideEffect = bit(_flags, 0); alignStack = bit(_flags, 1); intelDialect = bit(_flags, 2)
          unwinds = bit(_flags, 3); text constraints counted_text
      - record: inline_asm
        code: 30
        releases: 14-
        into: asm
        operands: |
          signature = d.OperandType(); _flags number; sideEffect = bit(_flags, 0); alignStack = bit(_flags, 1); intelDialect = bit(_flags, 2)
          unwinds = bit(_flags, 3); text constraints counted_text

      - record: unop
        code: 25
        releases: 8-
        op: Unary
        operands: _code number; op = Pick(_code == 0, op.FNeg, op.None); source constant(d.Current)
      - record: binop
        code: 10
        op: Binary
        operands: _code number; op = binaryOp(_code, d.Current); left right constant(d.Current); _flags number?; flags = binaryFlags(binaryOp(_code, d.Current), _flags)
      - record: cast
        code: 11
        when: d.M.Has(plainCastOp(d.Operand(0)).Releases())
        op: Cast
        operands: _code number; source typed_constant; to = d.Current; op = castOp(_code, source.Type(), to)
      - record: select
        code: 13
        op: select
        operands: condition constant(anyType(d)); then else constant(d.Current)
      - record: extractelement
        code: 14
        op: extractelement
        operands: |
          _type = d.OperandType(); require _type.IsVector() else {_type} is not a vector
          vector stated_constant(_type)
          index stated_constant(intType(d, 32)) when d.Len() != 4; index typed_constant when d.Len() == 4
      - record: insertelement
        code: 15
        op: insertelement
        operands: |
          vector constant(d.Current); element constant(d.Current.Lane())
          index stated_constant(intType(d, 32)) when d.Len() != 4; index typed_constant when d.Len() == 4
      - record: shufflevector
        code: 16
        op: shufflevector
        operands: left right constant(d.Current); mask constant(anyType(d))
      - record: shufflevector_resizing
        code: 19
        op: shufflevector
        operands: |
          _type = d.OperandType(); require _type.IsVector() else {_type} is not a vector
          left stated_constant(_type); right constant(left.Type()); mask constant(anyType(d))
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
        operands: |
          source type when d.Len()%2 == 1
          _base = d.OperandType(); require _base.IsPointers() else {_base} is not a pointer
          pointer stated_constant(_base); source = d.Pointee(pointer) when d.Len()%2 == 0
          indices typed_constant*
      - record: gep_inbounds
        code: 20
        op: getelementptr
        operands: |
          inbounds = true; source type when d.Len()%2 == 1
          _base = d.OperandType(); require _base.IsPointers() else {_base} is not a pointer
          pointer stated_constant(_base); source = d.Pointee(pointer) when d.Len()%2 == 0
          indices typed_constant*
      - record: gep_inrange_index
        code: 24
        op: getelementptr
        operands: |
          source type; _flags number; inbounds = bit(_flags, 0); rangeEnd = int64(_flags>>1) + 1 @-18
          _base = d.OperandType(); require _base.IsPointers() else {_base} is not a pointer
          pointer stated_constant(_base); indices typed_constant*
      - record: gep_inrange
        code: 31
        releases: 19-
        op: getelementptr
        operands: |
          source type; flags = addressFlags(d.Number()); _width u32
          rangeStart rangeEnd signed when _width <= 64; do d.WideRange(into, _width) when _width > 64
          _base = d.OperandType(); require _base.IsPointers() else {_base} is not a pointer
          pointer stated_constant(_base); indices typed_constant*
      - record: gep
        code: 32
        releases: 19-
        op: getelementptr
        operands: |
          source type; flags = addressFlags(d.Number())
          _base = d.OperandType(); require _base.IsPointers() else {_base} is not a pointer
          pointer stated_constant(_base); indices typed_constant*
