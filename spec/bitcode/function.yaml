# The body of a function.
blocks:
  - block: function
    id: 12
    strict: true
    records:
      - {record: declareblocks, code: 1, operands: blocks number; require blocks > 0 else it declares no block}
      - record: debug_loc_again
        code: 33
        abbreviations: [""]
      - record: debug_loc
        code: 35
        node: DILocation
        operands: line u32; column u32; scope inlinedAt md; isImplicitCode flag? @8-; atomGroup atomRank number? @21-
        abbreviations: [v7 v6 v6 v6 0 0 0, v7 v6 v6 v6 0]
      - {record: operand_bundle, code: 55, doc: Values follow., operands: tag number}
      - {record: blockaddr_users, code: 60, releases: 15-, operands: _ number, writes: functions rest}

      - record: ret
        code: 10
        op: ret
        closed: all
        operands: returned typed?
        abbreviations: ["", v6]
      - record: br
        code: 11
        op: br
        closed: all
        operands: then label; else label?; condition value(intType(d, 1)) when d.Len() > 1 <- if condition.Exists()
        abbreviations: [v6, v6 v6 v4]
      - record: switch_ranges
        code: 12
        when: d.Operand(0)>>16 == 0x4b5
        doc: Only LLVM 3.2 and 3.3 wrote it.
        op: switch
        written: none
        operands: _ number; _type type; condition value(_type); default label; do d.CaseRanges(_type)
      - record: switch
        code: 12
        op: switch
        closed: all
        operands: _type type <- condition.Type(); condition value(_type); default label; cases absolute(_type)*; targets label*
      - {record: indirectbr, code: 31, op: indirectbr, operands: "_type type <- address.Type(); address value(_type); targets label*"}
      - {record: resume, code: 39, op: resume, operands: exception typed}
      - {record: unreachable, code: 15, op: unreachable}

      - record: call
        code: 34
        op: call
        closed: all
        operands: |
          attributes attribute_list; _marks number <- tailBits(tail)
          convention = _marks[1:11]; _isExplicit = _marks[15] <- true; _hasFlags = _marks[17] <- flags != 0
          tail = Pick(bit(_marks, 16), Notail, Pick(bit(_marks, 14), Musttail, Pick(bit(_marks, 0), Tail, PlainCall)))
          _flags number when _hasFlags <- fastMathBits(flags); flags = fastMathFlags(_flags) when _hasFlags
          signature type when _isExplicit
          callee typed; signature = d.Pointee(callee) when !_isExplicit
          argCount = d.Arguments(callee, signature) <- e.Arguments(inst)
        abbreviations: [v7 32768 type v8 v6*, v7 32769 type v8 v6*]
      - record: invoke
        code: 13
        op: invoke
        closed: all
        operands: |
          attributes attribute_list; _marks number; convention = _marks[0:10]; _isExplicit = _marks[13] <- true; normal unwind label
          signature type when _isExplicit
          callee typed; signature = d.Pointee(callee) when !_isExplicit
          argCount = d.Arguments(callee, signature) <- e.Arguments(inst)
        abbreviations: [v7 8192 v6 v6 type v8 v6*]
      - record: callbr
        code: 57
        releases: 9-
        op: callbr
        closed: all
        operands: |
          attributes attribute_list; _marks number; convention = _marks[1:11]; _isExplicit = _marks[15] <- true; normal label
          do d.IndirectTargets(d.Number()) <- e.Labels(inst.Indirect())
          signature type when _isExplicit
          callee typed; signature = d.Pointee(callee) when !_isExplicit
          argCount = d.Arguments(callee, signature) <- e.Arguments(inst)

      - record: unop
        code: 56
        releases: 8-
        op: fneg
        operands: |
          source typed; _code number <- 0; require _code == 0 else unary operation {_code} is unknown
          _flags number? <- fastMathBits(flags) if _flags != 0; flags = fastMathFlags(_flags)
      - {record: freeze, code: 58, releases: 10-, op: freeze, closed: all, operands: source typed}
      - record: binop
        code: 2
        op: Binary
        operands: |
          left typed; _type = left.Type(); right value(_type); _code number <- binaryCode(inst.Op()); _op = binaryOp(_code, _type); op = _op
          require _op != op.None else binary operation {_code} is unknown for {_type}
          _flags number? <- binaryBits(flags) if _flags != 0; flags = binaryFlags(_op, _flags) | floatFlags(_type, _flags) when _flags != 0
        abbreviations: [v6 v6 f4, v6 v6 f4 f2]
      - record: cast
        code: 3
        op: Cast
        closed: -17
        operands: |
          source typed; to type; _code number <- castCode(inst.Op()); _op = castOp(_code, source.Type(), to); op = _op
          require _op != op.None else cast {_code} is unknown
          do d.Needs(_op.Releases(), _op.String()) when !d.M.Has(_op.Releases())
          _flags number? @18- <- castBits(inst.Op(), flags) if _flags != 0
          nneg = _op == op.ZExt && bit(_flags, 0)
          nneg = _op == op.UIToFP && bit(_flags, 0) @19-
          flags = fastMathFlags(_flags >> 1) when _op == op.UIToFP @23-
          flags = fastMathFlags(_flags) when _op == op.SIToFP @23-
          flags = wrapFlags(_flags) when _op == op.Trunc @19-
          flags = fastMathFlags(_flags) when _op == op.FPTrunc || _op == op.FPExt @20-
        abbreviations: [v6 type f4]
      - record: fcmp
        code: [9, 28]
        when: d.PeekType().IsFloats()
        op: fcmp
        closed: all
        operands: |
          left typed; right value(left.Type()); predicate FloatPredicate
          _flags number? <- fastMathBits(flags) if _flags != 0; flags = fastMathFlags(_flags)
      - record: icmp
        code: [9, 28]
        op: icmp
        closed: all
        operands: left typed; right value(left.Type()); predicate IntPredicate; _flags number? @20- <- if samesign; samesign = _flags[0]
        abbreviations: [v6 v6 f6]
      - record: select_old
        code: 5
        op: select
        written: none
        operands: then typed; else value(then.Type()); condition value(intType(d, 1))
      - record: select
        code: 29
        op: select
        operands: |
          then typed; else value(then.Type()); condition typed
          _flags number? @9- <- fastMathBits(flags) if _flags != 0; flags = floatFlags(then.Type(), _flags)
      - record: phi
        code: 16
        op: phi
        closed: all
        operands: |
          of type; values incoming(of)*; blocks label*
          _flags number when d.Left() > 0 && !of.IsInts() && !of.IsPointers() @10- <- fastMathBits(flags) if _flags != 0
          flags = floatFlags(of, _flags)
        abbreviations: [type v6*]
      - {record: va_arg, code: 23, op: va_arg, operands: "_type operand_type <- list.Type(); list value(_type); of type"}
      - {record: extractelement, code: 6, op: extractelement, operands: vector index typed}
      - {record: insertelement, code: 7, op: insertelement, operands: "vector typed; element value(vector.Type().Lane()); index typed"}
      - {record: shufflevector, code: 8, op: shufflevector, operands: "left typed; right value(left.Type()); mask typed"}
      - {record: extractvalue, code: 26, op: extractvalue, operands: aggregate typed; indices indices}
      - {record: insertvalue, code: 27, op: insertvalue, operands: aggregate element typed; indices indices}

      - record: alloca
        code: 19
        op: alloca
        closed: all
        operands: |
          allocated type; count typed_absolute <- e.OrOne(count); _bits number
          _isExplicit = _bits[6] <- true; allocated = d.Unwrap() when !_isExplicit
          inalloca = _bits[5]; swifterror = _bits[7]
          _low = _bits[0:5] <- stackAlign(align, allocated) & 31; _high = _bits[8:] <- stackAlign(align, allocated) >> 5
          align = d.Align(_low | _high << 5)
          space = d.M.Layout.AllocaSpace; space u32? @15- <- if space != e.M.Layout.AllocaSpace
          need space == e.M.Layout.AllocaSpace else an alloca is in the address space that the data layout gives the stack @-14
        abbreviations: [type type v8 f7]
      - record: load
        code: 20
        op: load
        closed: all
        written-if: "!atomic"
        operands: |
          pointer typed; _explicit = d.Left() > 2 <- true; accessed type when _explicit; accessed = d.Pointee(pointer) when !_explicit
          align align <- accessAlign(align, accessed); volatile flag
          require isNotAMX(accessed) else bitcode cannot load an x86_amx @13-
        abbreviations: [v6 type f3 0]
      - record: load_atomic
        code: 41
        op: load
        closed: all
        operands: |
          pointer typed; _explicit = d.Left() > 4 <- true; accessed type when _explicit; accessed = d.Pointee(pointer) when !_explicit
          align align; volatile flag; ordering ordering; scope sync_scope
          atomic = true; require ordering != NonAtomic else an atomic load needs an ordering
      - record: store_old
        code: 24
        op: store
        closed: all
        written: none
        operands: pointer typed; stored value(d.Pointee(pointer)); align align; volatile flag
      - record: store
        code: 44
        op: store
        closed: all
        written-if: "!atomic"
        operands: |
          pointer stored typed; align align <- accessAlign(align, stored.Type()); volatile flag
          require isNotAMX(stored.Type()) else bitcode cannot store an x86_amx @13-
        abbreviations: [v6 v6 f3 0]
      - record: store_atomic_old
        code: 42
        op: store
        closed: all
        written: none
        operands: |
          pointer typed; stored value(d.Pointee(pointer)); align align; volatile flag; ordering ordering; scope sync_scope
          atomic = true; require ordering != NonAtomic else an atomic store needs an ordering
      - record: store_atomic
        code: 45
        op: store
        closed: all
        operands: |
          pointer stored typed; align align; volatile flag; ordering ordering; scope sync_scope
          atomic = true; require ordering != NonAtomic else an atomic store needs an ordering
      - {record: fence, code: 36, op: fence, closed: all, operands: ordering ordering; scope sync_scope}
      - record: cmpxchg_old
        code: 37
        doc: Without the last operand it gives the old value alone.
        op: cmpxchg
        closed: all
        written: none
        operands: |
          pointer typed; expected value(d.Pointee(pointer)); stored value(expected.Type()); volatile flag; ordering ordering; scope sync_scope
          failure = Pick(ordering == Release, Monotonic, Pick(ordering == AcqRel, Acquire, ordering)); failure ordering?
          result = expected.Type() when d.Left() == 0
          weak flag?
      - record: cmpxchg
        code: 46
        op: cmpxchg
        closed: all
        operands: |
          pointer expected typed; stored value(expected.Type()); volatile flag; ordering ordering; scope sync_scope
          failure ordering; weak flag; align align? @13-
      - record: atomicrmw_old
        code: 38
        op: atomicrmw
        closed: all
        written: -12
        operands: pointer typed; stored value(d.Pointee(pointer)); operation Atomic; volatile flag; ordering ordering; scope sync_scope; align align? @13-
      - record: atomicrmw
        code: 59
        releases: 13-
        op: atomicrmw
        closed: all
        operands: |
          pointer stored typed; _operation number <- operation
          elementwise = _operation[5] @23-; _operation = _operation &^ 32 @23-
          operation = decode.Known[enum.Atomic](d, _operation, "atomicrmw operation")
          volatile flag; ordering ordering; scope sync_scope; align align?
      - {record: gep_old, code: 4, written: none, op: getelementptr, operands: "pointer typed; source = d.Pointee(pointer); indices typed*"}
      - {record: gep_inbounds_old, code: 30, written: none, op: getelementptr, operands: "inbounds = true; pointer typed; source = d.Pointee(pointer); indices typed*"}
      - record: gep
        code: 43
        op: getelementptr
        operands: _flags number <- addressBits(e.M, flags); flags = addressFlags(_flags); source type; pointer typed; indices typed*
        abbreviations: [f3 type v6*]

      - record: landingpad_old
        code: 40
        op: landingpad
        written: none
        operands: of type; _personality typed; do d.NamesPersonality(_personality); cleanup flag; _count number; _ number*_count; clauses typed*_count
      - record: landingpad
        code: 47
        op: landingpad
        operands: |
          of type; cleanup flag; _count number <- clauses.Len()
          _ number*_count <- encode.Bit(clauses.Type().IsArray()); clauses typed*_count
      - {record: cleanupret, code: 48, op: cleanupret, closed: all, operands: "pad value(tokenType(d)); unwind label?"}
      - {record: catchret, code: 49, op: catchret, closed: all, operands: "pad value(tokenType(d)); target label"}
      - {record: catchpad, code: 50, op: catchpad, closed: all, operands: "parent value(tokenType(d)); _count number <- args.Len(); args typed*_count"}
      - {record: cleanuppad, code: 51, op: cleanuppad, closed: all, operands: "parent value(tokenType(d)); _count number <- args.Len(); args typed*_count"}
      - record: catchswitch
        code: 52
        op: catchswitch
        closed: all
        operands: parent value(tokenType(d)); _count number <- handlers.Len(); handlers label*_count; unwind label?

      # A debug record follows the instruction that it stands before.
      - record: dbg_declare
        code: 62
        releases: 19-
        op: dbg_declare
        operands: location variable expression described metadata
        abbreviations: [v7 v7 v7 v7]
      - record: dbg_assign
        code: 63
        releases: 19-
        op: dbg_assign
        operands: location variable expression described assignment addressExpression address metadata
      - record: dbg_value_simple
        code: 64
        releases: 19-
        op: dbg_value
        written-if: e.IsDefined(described.Value())
        operands: location variable expression metadata; described wrapped
        abbreviations: [v7 v7 v7 v6]
      - record: dbg_value
        code: 61
        releases: 19-
        op: dbg_value
        operands: location variable expression described metadata
        abbreviations: [v7 v7 v7 v7]
      - {record: dbg_label, code: 65, releases: 19-, op: dbg_label, operands: location label metadata}
      - {record: dbg_declare_value, code: 66, releases: 22-, op: dbg_declare_value, operands: location variable expression described metadata}
