# Instructions, constant expressions and debug records, grouped into forms: the
# opcodes of a form have the same fields. docs/spec.md explains the syntax strings.

flags:
  nuw: {before: drop}
  nsw: {then-in-constants: nuw, before: drop}
  exact: {}
  disjoint: {releases: 18-, before: drop}
  nneg: {releases: 18-, before: drop}
  samesign: {releases: 20-, before: drop}
  inbounds: {implies: nusw}
  nusw: {releases: 19-, before: drop}
  nnan: {before: drop}
  ninf: {before: drop}
  nsz: {before: drop}
  arcp: {before: drop}
  contract: {before: drop}
  reassoc: {releases: 6-, before: drop}
  afn: {releases: 6-, before: drop}
  fast: {means: [nnan, ninf, nsz, arcp, contract, reassoc, afn]}
  atomic: {}
  volatile: {}
  weak: {}
  elementwise: {releases: 23-}
  inalloca: {}
  swifterror: {}
  cleanup: {}

# The flags of a group may repeat, and stand before an opcode's other flags.
flag-groups:
  fast-math: [fast, reassoc, nnan, ninf, nsz, arcp, contract, afn]
  in-bounds: [inbounds, nusw, nuw]

# The irregular syntax, which is read by hand. Each says whether it is printed by hand too, or has nothing of its own to print.
hooks:
  {call: true, return: true, clauses: true, range: true, mask: true, range-index: false, range-width: false, at-label: false,
   counted-space: false, more-spaces: false, node: false, phi-end: false}
# Those that can also be read without tokens. An opcode that needs another is always read with them.
plain-hooks: [call, return, at-label, counted-space, more-spaces, node, phi-end]

forms:
  - form: Ret
    fields: {returned: value}
    syntax: <return>
    builds: {Ret: returned, RetVoid: ""}
    ops:
      ret: {is: terminator}

  - form: Br
    fields: {condition: value, then: label, else: label}
    syntax: ( <at-label> $then | $condition , $then , $else )
    builds: {Br: then, CondBr: condition then else}
    ops:
      br: {is: terminator}

  - form: Switch
    fields: {condition: value, default: label, cases: values, targets: labels}
    syntax: $condition , $default [ ( /4 $cases , $targets )* /2 ]
    builds: {Switch: condition default}
    ops:
      switch: {is: terminator}

  - form: IndirectBr
    fields: {address: value, targets: labels}
    syntax: $address , [ ~ ( $targets ),* ~ ]
    ops:
      indirectbr: {is: terminator, name: IndirectBr}

  - form: Resume
    fields: {exception: value}
    syntax: $exception
    ops:
      resume: {is: [terminator, exceptional]}

  - form: Unreachable
    ops:
      unreachable: {is: terminator}

  - form: Call
    # Its list holds the arguments, then the operand bundles, then the indirect targets of a callbr.
    hidden: [rest, argCount, attributes, Fit]
    fields:
      callee: value
      normal: label
      unwind: label
      rest: labels
      signature: type
      attributes: attributes
      convention: CallConv
      tail: TailKind
      argCount: number
    result: inst.Signature().Result()
    methods:
      Args() ir.Operands: inst.Rest().Slice(0, inst.ArgCount())
      Arg(i int) ir.Value: inst.Args().At(i)
      Bundles() ir.Operands: inst.Rest().Slice(inst.ArgCount(), inst.Rest().Len()).Leading(ir.BundleValue)
      Bundle(tag string) ir.Value: inst.Bundles().Find(func(bundle ir.Value) bool { return bundle.Text() == tag })
      Indirect() ir.Operands: inst.Rest().Slice(inst.ArgCount()+inst.Bundles().Len(), inst.Rest().Len())
      FunctionAttributes() ir.AttrSet: inst.Attributes().Function()
      ReturnAttributes() ir.AttrSet: inst.Attributes().Return()
      ArgAttributes(index int) ir.AttrSet: inst.Attributes().Param(index)
      Function() ir.Global: inst.Callee().AsFunction().IfTyped(inst.Signature())
      Intrinsic() string: inst.Callee().AsFunction().Intrinsic()
      Fit() ir.Fit: inst.Callee().AsFunction().Header().Fit
    builds: {by-hand: ""}
    ops:
      call: {before: tail, flags: {fast-math: all}, syntax: FLAGS <call>}
      invoke: {is: [terminator, exceptional], syntax: <call> /10 to $normal unwind $unwind}
      callbr: {is: terminator, name: CallBr, releases: 9-, syntax: "<call> /10 to $normal [ ~ ( $rest ),* ~ ]"}

  - form: Unary
    fields: {source: value}
    result: inst.Source().Type()
    syntax: FLAGS $source
    constant: "'(' $source ')'"
    ops:
      fneg: {name: FNeg, is: on-floats, releases: 8-, flags: {fast-math: all}, constant: 8-15}
      freeze: {releases: 10-}

  - form: Binary
    fields: {left: value, right: value}
    result: inst.Left().Type()
    syntax: FLAGS $left , $right:left
    constant: FLAGS '(' $left , $right ')'
    ops:
      add: {flags: {nuw: all, nsw: all}, constant: all}
      sub: {flags: {nuw: all, nsw: all}, constant: all}
      mul: {flags: {nuw: all, nsw: all}, constant: -20}
      shl: {flags: {nuw: all, nsw: all}, constant: -18}
      udiv: {name: UDiv, flags: {exact: all}, constant: -14}
      sdiv: {name: SDiv, flags: {exact: all}, constant: -14}
      urem: {name: URem, constant: -14}
      srem: {name: SRem, constant: -14}
      lshr: {name: LShr, flags: {exact: all}, constant: -17}
      ashr: {name: AShr, flags: {exact: all}, constant: -17}
      and: {constant: -17}
      or: {flags: {disjoint: all}, constant: -17}
      xor: {constant: all}
      fadd: {name: FAdd, is: on-floats, flags: {fast-math: all}, constant: -14}
      fsub: {name: FSub, is: on-floats, flags: {fast-math: all}, constant: -14}
      fmul: {name: FMul, is: on-floats, flags: {fast-math: all}, constant: -14}
      fdiv: {name: FDiv, is: on-floats, flags: {fast-math: all}, constant: -14}
      frem: {name: FRem, is: on-floats, flags: {fast-math: all}, constant: -14}

  - form: Cast
    fields: {source: value, to: type}
    result: inst.To()
    syntax: FLAGS $source to $to
    constant: "'(' $source to $to ')'"
    ops:
      trunc: {flags: {nuw: 19-, nsw: 19-}, constant: all}
      zext: {name: ZExt, flags: {nneg: all}, constant: -17}
      sext: {name: SExt, constant: -17}
      fptoui: {name: FPToUI, constant: -17}
      fptosi: {name: FPToSI, constant: -17}
      uitofp: {name: UIToFP, flags: {fast-math: 23-, nneg: 19-}, constant: -17}
      sitofp: {name: SIToFP, flags: {fast-math: 23-}, constant: -17}
      fptrunc: {name: FPTrunc, flags: {fast-math: 20-}, constant: -17}
      fpext: {name: FPExt, flags: {fast-math: 20-}, constant: -17}
      ptrtoint: {name: PtrToInt, constant: all}
      inttoptr: {name: IntToPtr, is: bare-aliasee, constant: all}
      bitcast: {name: BitCast, is: bare-aliasee, constant: all}
      addrspacecast: {name: AddrSpaceCast, is: bare-aliasee, releases: 3.4-, constant: all}
      ptrtoaddr: {name: PtrToAddr, releases: 22-, constant: 22-}

  - form: ICmp
    fields: {left: value, right: value, predicate: IntPredicate}
    result: inst.Left().Type().WithScalar(inst.Module().IntType(1)).FixedUnless(release.ScalableResults)
    syntax: FLAGS $predicate $left , $right:left
    constant: $predicate '(' $left , $right ')'
    ops:
      icmp: {name: ICmp, flags: {samesign: all}, constant: -18}

  - form: FCmp
    fields: {left: value, right: value, predicate: FloatPredicate}
    result: inst.Left().Type().WithScalar(inst.Module().IntType(1)).FixedUnless(release.ScalableResults)
    syntax: FLAGS $predicate $left , $right:left
    constant: $predicate '(' $left , $right ')'
    ops:
      fcmp: {name: FCmp, is: on-floats, flags: {fast-math: all}, constant: -18}

  - form: Select
    fields: {condition: value, then: value, else: value}
    result: inst.Then().Type()
    syntax: FLAGS $condition , $then , $else
    constant: "'(' $condition , $then , $else ')'"
    ops:
      select: {flags: {fast-math: 9-}, constant: -16}

  - form: Phi
    fields: {of: type, values: values, blocks: labels}
    result: inst.Of()
    syntax: FLAGS $of ( [ $values:of , $blocks:label ] ),* <phi-end>
    builds: {Phi: of}
    ops:
      phi: {flags: {fast-math: 10-}}

  - form: VAArg
    fields: {list: value, of: type}
    result: inst.Of()
    syntax: $list , $of
    ops:
      va_arg: {name: VAArg}

  - form: ExtractElement
    fields: {vector: value, index: value}
    result: inst.Vector().Type().Lane()
    syntax: $vector , $index
    constant: "'(' $vector , $index ')'"
    ops:
      extractelement: {name: ExtractElement, constant: all}

  - form: InsertElement
    fields: {vector: value, element: value, index: value}
    result: inst.Vector().Type()
    syntax: $vector , $element , $index
    constant: "'(' $vector , $element , $index ')'"
    ops:
      insertelement: {name: InsertElement, constant: all}

  - form: ShuffleVector
    fields: {left: value, right: value, mask: value}
    result: inst.Mask().Type().WithScalar(inst.Left().Type().Lane()).FixedUnless(release.ScalableResults)
    syntax: $left , $right , $mask
    constant: "'(' $left , $right , $mask ')'"
    printed-by: {mask: mask}
    ops:
      shufflevector: {name: ShuffleVector, constant: all}

  - form: ExtractValue
    fields: {aggregate: value, indices: indices}
    result: inst.Aggregate().Type().Descend(inst.Indices())
    syntax: $aggregate $indices
    constant: "'(' $aggregate $indices ')'"
    ops:
      extractvalue: {name: ExtractValue, constant: -14}

  - form: InsertValue
    fields: {aggregate: value, element: value, indices: indices}
    result: inst.Aggregate().Type()
    syntax: $aggregate , $element $indices
    constant: "'(' $aggregate , $element $indices ')'"
    ops:
      insertvalue: {name: InsertValue, constant: -14}

  - form: Alloca
    fields: {count: value, allocated: type, align: align, space: addrspace}
    result: inst.Allocated().PointerIn(inst.Space())
    syntax: +inalloca +swifterror $allocated ( , $count )? ( , $align )? <counted-space> ( , $space )? <more-spaces>
    methods:
      HasCount() bool: inst.Count().Exists() && !(inst.Count().Type().IsIntOf(32) && inst.Count().Uint() == 1)
    printed-if:
      count: inst.HasCount()
    builds: {Alloca: allocated, ArrayAlloca: allocated count}
    ops:
      alloca: {}

  - form: Load
    fields: {pointer: value, accessed: type, align: align, ordering: Ordering, scope: syncscope}
    result: inst.Accessed()
    syntax: +atomic +volatile $accessed , $pointer ( ?atomic $scope $ordering )? ( , $align )*
    builds: {Load: accessed pointer}
    ops:
      load: {}

  - form: Store
    fields: {stored: value, pointer: value, align: align, ordering: Ordering, scope: syncscope}
    methods:
      Accessed() ir.Type: inst.Stored().Type()
    syntax: +atomic +volatile $stored , $pointer ( ?atomic $scope $ordering )? ( , $align )*
    builds: {Store: stored pointer}
    ops:
      store: {}

  - form: Fence
    fields: {ordering: Ordering, scope: syncscope}
    syntax: $scope $ordering
    ops:
      fence: {}

  - form: CmpXchg
    fields: {pointer: value, expected: value, stored: value, align: align, ordering: Ordering, failure: Ordering, scope: syncscope}
    result: inst.Module().StructType(false, []ir.TypeID{inst.Expected().Type().ID, inst.Module().IntType(1).ID})
    methods:
      Accessed() ir.Type: inst.Expected().Type()
    syntax: +weak +volatile $pointer , $expected , $stored $scope $ordering $failure ( , @13- $align )*
    ops:
      cmpxchg: {name: CmpXchg}

  - form: AtomicRMW
    fields: {pointer: value, stored: value, operation: Atomic, align: align, ordering: Ordering, scope: syncscope}
    result: inst.Stored().Type()
    methods:
      Accessed() ir.Type: inst.Stored().Type()
    syntax: +volatile +elementwise $operation $pointer , $stored $scope $ordering ( , @13- $align )*
    ops:
      atomicrmw: {name: AtomicRMW}

  - form: GetElementPtr
    doc: A constant expression may have an inrange. Where that marks an index, its start is 0 and its end counts the index from 1. One that needs more than 64 bits shows as the widest that does not.
    fields: {pointer: value, indices: values, source: type, rangeStart: offset, rangeEnd: offset}
    methods:
      HasRange() bool: inst.RangeStart() != inst.RangeEnd()
      MarksIndex(i int) bool: inst.RangeEnd() == int64(i+1) && inst.Module().Has(release.InrangeIndex)
    result: inst.Source().Address(inst.Pointer().Type(), inst.Indices()).FixedUnless(release.ScalableAddresses)
    syntax: FLAGS $source , $pointer ( , $indices )*
    constant: FLAGS <range> '(' $source , $pointer ( , <range-index> $indices )* ')' <range-width>
    ops:
      getelementptr: {name: GetElementPtr, is: bare-aliasee, flags: {in-bounds: 19-, inbounds: -18}, constant: all}

  - form: LandingPad
    doc: A clause of array type is a filter, and any other a catch.
    fields: {of: type, clauses: values}
    result: inst.Of()
    syntax: $of ( /10 +cleanup )? <clauses>
    builds: {LandingPad: of clauses}
    ops:
      landingpad: {name: LandingPad, is: pad}

  - form: FuncletPad
    fields: {parent: value, args: values}
    result: inst.Module().Primitive(typekind.Token)
    syntax: within $parent:token [ ~ ( $args ),* ~ ]
    ops:
      catchpad: {name: CatchPad, is: pad}
      cleanuppad: {name: CleanupPad, is: pad}

  - form: CatchSwitch
    fields: {parent: value, unwind: label, handlers: labels}
    result: inst.Module().Primitive(typekind.Token)
    syntax: within $parent:token [ ~ ( $handlers ),+ ~ ] unwind ( to caller | $unwind )
    builds: {CatchSwitch: parent unwind handlers}
    ops:
      catchswitch: {name: CatchSwitch, is: [terminator, pad, exceptional]}

  - form: CatchRet
    fields: {pad: value, target: label}
    syntax: from $pad:token to $target
    ops:
      catchret: {name: CatchRet, is: [terminator, exceptional]}

  - form: CleanupRet
    fields: {pad: value, unwind: label}
    syntax: from $pad:token unwind ( to caller | $unwind )
    ops:
      cleanupret: {name: CleanupRet, is: [terminator, exceptional]}

  - form: VariableRecord
    record: true
    hidden: SetsCallFormat
    fields:
      {described: metadata, variable: metadata, expression: metadata, location: metadata,
       assignment: metadata, address: metadata, addressExpression: metadata}
    syntax: "'(' $described , <node> $variable , <node> $expression , <node> $location ')'"
    methods:
      # A call of llvm.dbg.addr or llvm.dbg.label goes with either format.
      SetsCallFormat() bool: inst.RecordCallee().Exists() && inst.RecordCallee().Name() != "llvm.dbg.addr"
    ops:
      dbg_value:
        releases: 19-
        calls:
          llvm.dbg.value: {offset: 1, upgraded-without: debug-value-offsets}
          llvm.dbg.addr: {releases: 6-, appends: DW_OP_deref, upgraded-without: debug-addresses}
      dbg_declare: {releases: 19-, calls: {llvm.dbg.declare: {}}}
      dbg_declare_value: {releases: 22-}
      dbg_assign:
        releases: 19-
        calls: {llvm.dbg.assign: {releases: 16-}}
        syntax: >
          '(' $described , <node> $variable , <node> $expression , <node> $assignment ,
          $address , <node> $addressExpression , <node> $location ')'

  - form: LabelRecord
    record: true
    fields: {label: metadata, location: metadata}
    syntax: "'(' <node> $label , <node> $location ')'"
    ops:
      dbg_label: {releases: 19-, calls: {llvm.dbg.label: {releases: 7-}}}
