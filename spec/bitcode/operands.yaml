# The kinds of operand, and the tables of numbers, that the records of all blocks use.
# docs/spec.md explains the language. In an expression, d is the decode.Decoder and e the encode.Encoder.

# Each kind says how an operand is read, and how a value x is written.
kinds:
  number() uint64: {read: d.Number(), write: e.Number(uint64(x))}
  u32() uint32: {read: uint32(d.Number()), write: e.Number(uint64(uint32(x)))}
  flag() bool: {read: d.Number() != 0, write: e.Number(encode.Bit(x))}
  signed() int64: {read: d.Signed(), write: e.Signed(x)}
  rest() []uint64: {read: d.Rest(), write: e.Numbers(x)}
  # All operands but the last, and at least two.
  use_indices() []uint64: {read: "d.Take(uint64(max(d.Left()-1, 2)))", write: e.Numbers(x)}
  text() ir.Str: {read: "d.Text(uint64(max(d.Left(), 0)))", write: e.Text(e.M.Text(x))}
  counted_text() ir.Str: {read: d.Text(d.Number()), write: e.Counted(x)}
  terminated_text() ir.Str: {read: d.Terminated(), write: e.Terminated(x)}
  blob() ir.Str: {read: d.Blob}
  symbol() ir.Str: {read: d.Symbol(), write: e.Symbol(x)}
  type() ir.Type: {read: d.Type(), write: e.Type(x)}
  type_id() ir.TypeID: {read: d.Type().ID, write: e.Type(e.M.Type(x))}
  operand_type() ir.Type: {read: d.OperandType(), write: e.Type(x)}
  align() ir.Align: {read: d.Align(d.Number()), write: e.Number(uint64(x))}
  attribute_list() ir.AttrListID: {read: d.Attributes(), write: e.Attributes(x)}
  keyword() attr.Kind: {read: d.Keyword(), write: e.Keyword(x)}

  # Values. In a function most are numbered backwards from the instruction.
  typed() ir.Value: {read: d.Typed(), write: e.Typed(x)}
  value(t ir.Type) ir.Value: {read: d.Relative(t), write: e.Relative(x)}
  incoming(t ir.Type) ir.Value: {read: d.Incoming(t), write: e.Incoming(x)}
  absolute(t ir.Type) ir.Value: {read: d.Absolute(t), write: e.Absolute(x)}
  typed_absolute() ir.Value: {read: d.Absolute(d.OperandType()), write: e.TypedAbsolute(x)}
  constant(t ir.Type) ir.Value: {read: d.Constant(t), write: e.Absolute(x)}
  stated_constant(t ir.Type) ir.Value: {read: "d.Constant(statedType(d, t))", write: e.Absolute(x)}
  typed_constant() ir.Value: {read: "d.Constant(statedType(d, d.OperandType()))", write: e.TypedAbsolute(x)}
  label() ir.Value: {read: d.Label(), write: e.Label(x)}
  metadata() ir.Value: {read: d.Metadata(d.Number()), write: e.Operand(x)}
  wrapped() ir.Value: {read: d.AsMetadata(d.Typed()), write: e.Typed(x.Value())}
  indices() uint32: {read: d.Indices(), write: e.Indices(x)}
  sync_scope() uint32: {read: d.Scope(SingleThread()), write: e.Scope(x)}
  ordering() enum.Ordering: {read: "enum.Ordering(min(d.Number(), uint64(SeqCst)))", write: e.Number(uint64(x))}

  # Operands of metadata nodes. All but node count from 1, and 0 is null.
  md() decode.Ref: {read: decode.RefTo(d.Number()), write: e.Ref(x)}
  node() decode.Ref: {read: decode.RefTo(d.Number() + 1), write: e.Node(x)}
  type_ref() decode.Ref: {read: decode.RefTo(d.Number()).OrIdentifier(), write: e.Ref(x)}
  expression() decode.Ref: {read: decode.RefTo(d.Number()), write: e.Ref(e.AsExpression(x))}
  list() decode.Ref: {read: d.List(), write: e.Refs(x)}
  count() decode.Ref: {read: "d.NumberRef(d.Number(), true)", write: e.Number(uint64(x.Int()))}
  bound() decode.Ref: {read: "d.NumberRef(unrotated(d.Number()), true)", write: e.Number(rotated(x.Int()))}
  enumerator(signed bool) decode.Ref: {read: "d.NumberRef(unrotated(d.Number()), signed)", write: e.Number(rotated(x.Int()))}
  sized(width uint32, signed bool) decode.Ref: {read: "d.SizedRef(uint64(d.Left()), width, signed)", write: "e.Sized(x, width)"}
  wide() decode.Ref: {read: d.WideRef(), write: e.WideNumber(x)}
  size(isNode bool) decode.Ref: {read: d.Size(isNode), write: "e.Size(x, isNode)"}
  bits() uint32: {read: d.Fit32(d.Number()), write: e.Number(uint64(x))}

  # The values of these enums are the numbers that bitcode has.
  visibility() enum.Visibility: {read: visibilityOf(d.Number()), write: e.Number(uint64(x))}
  thread_model() enum.ThreadModel: {read: threadModelOf(d.Number()), write: e.Number(uint64(x))}
  address_use() enum.AddressUse: {read: addressUseOf(d.Number()), write: e.Number(uint64(x))}
  dll_storage() enum.DLLStorage: {read: dllStorageOf(d.Number()), write: e.Number(uint64(x))}
  preemption() enum.Preemption: {read: "Pick(d.Number() == 1, DsoLocal, DsoPreemptable)", write: e.Number(uint64(x))}
  selection() enum.Selection: {read: selectionOf(d.Number()), write: e.Number(uint64(x))}
  section() ir.Str: {read: 'd.Listed(d.Sections, "section")', write: "e.Listed(&e.Sections, x)"}
  collector() ir.Str: {read: 'd.Listed(d.Collectors, "garbage collector")', write: "e.Listed(&e.Collectors, x)"}
  comdat() uint32: {read: d.Comdat(), write: "e.Number(uint64(e.Comdats[x]))"}
  # A Global has one more than the number of a value.
  aliasee() uint64: {read: d.Number() + 1, write: e.Number(x - 1)}

  # These are in records that are read by hand, or not at all.
  characters() string: {write: e.Text(x)}
  words() []uint64: {write: e.Wide(x)}
  float() ir.Value: {write: e.Float(x)}
  data() ir.Value: {write: e.Data(x)}
  parts() ir.Value: {write: e.Parts(x)}
  arguments() ir.Metadata: {write: e.ArgumentList(x)}

helpers:
  bit(number uint64, index uint) bool: number>>index&1 != 0
  isLocal(linkage enum.Linkage) bool: linkage == Private || linkage == Internal
  intType(d *decode.Decoder, bits uint32) ir.Type: d.M.IntType(bits)
  anyType(d *decode.Decoder) ir.Type: d.M.Type(0)
  statedType(d *decode.Decoder, t ir.Type) ir.Type: Pick(d.M.Has(release.StatedTypesIgnored), anyType(d), t)
  # peek returns an operand that is not read yet, and 0 is the next.
  peek(d *decode.Decoder, ahead int) uint64: d.Operand(d.Len() - d.Left() + ahead)
  isInStrtab(d *decode.Decoder, offset, length uint64) bool: max(offset, length, offset+length) <= uint64(d.Strtab.Len)
  # Old debug info has the sign of a number in its lowest bit, and a negative one with the others inverted.
  unrotated(number uint64) uint64: Pick(bit(number, 0), ^(number >> 1), number>>1)
  rotated(number int64) uint64: Pick(number < 0, ^(uint64(number) << 1), uint64(number)<<1)
  SingleThread() string: '"singlethread"'
  isNotAMX(t ir.Type) bool: t.Kind() != typekind.X86Amx
  tokenType(d *decode.Decoder) ir.Type: d.M.Primitive(typekind.Token)
  binaryOp(code uint64, t ir.Type) op.Code: Pick(t.IsFloats(), floatOp(code), integerOp(code))
  # Old releases cast between address spaces with bitcast, which the reader rewrites.
  castOp(code uint64, from, to ir.Type) op.Code: >
    Pick(plainCastOp(code) == op.BitCast && from.IsPointers() && to.IsPointers() && from.Space() != to.Space(), op.AddrSpaceCast, plainCastOp(code))
  binaryFlags(code op.Code, bits uint64) op.Flags: >
    Pick(code == op.Or, Pick(bit(bits, 0), op.FlagDisjoint, 0),
    Pick(code == op.Add || code == op.Sub || code == op.Mul || code == op.Shl, wrapFlags(bits),
    Pick(code == op.UDiv || code == op.SDiv || code == op.LShr || code == op.AShr, Pick(bit(bits, 0), op.FlagExact, 0), 0)))
  addressFlags(bits uint64) op.Flags: plainAddressFlags(bits) &^ Pick(bit(bits, 0), op.FlagNusw, 0)
  floatFlags(t ir.Type, bits uint64) op.Flags: >
    Pick(t.IsFloats() || t.IsArray() && t.Module().Has(release.FastMathArrays) && t.Innermost().IsFloats() ||
    t.IsStruct() && t.Module().Has(release.FastMathStructs) && t.Member(0).IsFloats(), fastMathFlags(bits), 0)

  # What a writer needs.
  binaryCode(code op.Code) uint64: integerCode(code) + floatCode(code)
  binaryBits(flags op.Flags) uint64: wrapBits(flags) | fastMathBits(flags) | encode.Bit(flags&(op.FlagExact|op.FlagDisjoint) != 0)
  castBits(code op.Code, flags op.Flags) uint64: >
    wrapBits(flags) | fastMathBits(flags)<<encode.Bit(code == op.UIToFP) | encode.Bit(flags&op.FlagNneg != 0)
  addressBits(m *ir.Module, flags op.Flags) uint64: plainAddressBits(Pick(m.Has(release.InrangeOffsets), flags.WithImplied(), flags))
  tailBits(tail enum.TailKind) uint64: encode.Bit(tail == Tail || tail == Musttail) | encode.Bit(tail == Musttail)<<14 | encode.Bit(tail == Notail)<<16
  # The parser fills in an alignment that is left out, by the data layout as it is written. The reader may upgrade that.
  isFilledIn(align ir.Align, t ir.Type) bool: align == 0 && t.Module().Has(release.DefaultAlignments) && t.IsMeasured()
  accessAlign(align ir.Align, t ir.Type) ir.Align: Pick(isFilledIn(align, t), ir.AlignOf(t.ABIAlign()), align)
  stackAlign(align ir.Align, t ir.Type) uint64: func() uint64 { if isFilledIn(align, t) { return uint64(ir.AlignOf(t.PreferredAlign())) }; return uint64(align) }()

tables:
  integerOp op.Code:
    inverse: integerCode
    values:
      {0: op.Add, 1: op.Sub, 2: op.Mul, 3: op.UDiv, 4: op.SDiv, 5: op.URem, 6: op.SRem,
       7: op.Shl, 8: op.LShr, 9: op.AShr, 10: op.And, 11: op.Or, 12: op.Xor}
  floatOp op.Code:
    inverse: floatCode
    values: {0: op.FAdd, 1: op.FSub, 2: op.FMul, 4: op.FDiv, 6: op.FRem}
  plainCastOp op.Code:
    inverse: castCode
    values:
      {0: op.Trunc, 1: op.ZExt, 2: op.SExt, 3: op.FPToUI, 4: op.FPToSI, 5: op.UIToFP, 6: op.SIToFP, 7: op.FPTrunc,
       8: op.FPExt, 9: op.PtrToInt, 10: op.IntToPtr, 11: op.BitCast, 12: op.AddrSpaceCast, 13: op.PtrToAddr}
  wrapFlags op.Flags:
    inverse: wrapBits
    bits: true
    values: {0: op.FlagNuw, 1: op.FlagNsw}
  plainAddressFlags op.Flags:
    inverse: plainAddressBits
    bits: true
    values: {0: op.FlagInbounds, 1: op.FlagNusw, 2: op.FlagNuw}
  fastMathFlags op.Flags:
    inverse: fastMathBits
    bits: true
    values: {0: op.FastMathFlags, 1: op.FlagNnan, 2: op.FlagNinf, 3: op.FlagNsz, 4: op.FlagArcp, 5: op.FlagContract, 6: op.FlagAfn, 7: op.FlagReassoc}

  # The reader takes a number that it does not know as the default.
  linkageOf enum.Linkage:
    values:
      {1: Weak, 2: Appending, 3: Internal, 4: Linkonce, 7: ExternWeak, 8: Common, 9: Private, 10: WeakOdr, 11: LinkonceOdr,
       12: AvailableExternally, 13: Private, 14: Private, 16: Weak, 17: WeakOdr, 18: Linkonce, 19: LinkonceOdr}
  dllStorageOfLinkage enum.DLLStorage:
    values: {5: Dllimport, 6: Dllexport}
  dllStorageOf enum.DLLStorage:
    values: {1: Dllimport, 2: Dllexport}
  visibilityOf enum.Visibility:
    values: {1: Hidden, 2: Protected}
  addressUseOf enum.AddressUse:
    values: {1: UnnamedAddr, 2: LocalUnnamedAddr}
  threadModelOf enum.ThreadModel:
    default: Generaldynamic
    values: {0: NotThreadLocal, 2: Localdynamic, 3: Initialexec, 4: Localexec}
  selectionOf enum.Selection:
    default: SelectAny
    values: {2: SelectExactmatch, 3: SelectLargest, 4: SelectNodeduplicate, 5: SelectSamesize}

  # Up to LLVM 3.2 the attributes of a position were the bits of one number.
  OldAttribute attr.Kind:
    default: attr.String
    values:
      {0: attr.Zeroext, 1: attr.Signext, 2: attr.Noreturn, 3: attr.Inreg, 4: attr.Sret, 5: attr.Nounwind, 6: attr.Noalias,
       7: attr.Byval, 8: attr.Nest, 9: attr.Readnone, 10: attr.Readonly, 11: attr.Noinline, 12: attr.Alwaysinline,
       13: attr.Optsize, 14: attr.Ssp, 15: attr.Sspreq, 32: attr.Nocapture, 33: attr.Noredzone, 34: attr.Noimplicitfloat,
       35: attr.Naked, 36: attr.Inlinehint, 40: attr.ReturnsTwice, 41: attr.Uwtable, 42: attr.Nonlazybind,
       43: attr.SanitizeAddress, 44: attr.Minsize, 45: attr.Noduplicate, 46: attr.Sspstrong, 47: attr.SanitizeThread,
       48: attr.SanitizeMemory, 49: attr.Nobuiltin, 50: attr.Returned, 51: attr.Cold}

  # The arguments that the operations of a DIExpression had before LLVM 5.
  OldOperationArguments int:
    values: {0x10: 1, 0x1c: 1, 0x22: 1, 0x1000: 2}

  # The argument, counted from 1, to which the reader adds an elementtype if an old file lacks it.
  ElementTypePlace int:
    key: string
    values:
      {llvm.preserve.array.access.index: 1, llvm.preserve.struct.access.index: 1,
       llvm.aarch64.ldaxr: 1, llvm.aarch64.ldxr: 1, llvm.aarch64.stlxr: 2, llvm.aarch64.stxr: 2,
       llvm.arm.ldaex: 1, llvm.arm.ldrex: 1, llvm.arm.stlex: 2, llvm.arm.strex: 2}

  # The attachments of instructions that never change a verdict, as the reader drops them all if one is faulty.
  IsForgivenAttachment bool:
    key: string
    values: {tbaa: "true"}

  # The sections of object files in which compilers leave bitcode.
  IsBitcodeSection bool:
    key: string
    values: {.llvmbc: "true", .llvm.lto: "true", "__LLVM,__bitcode": "true"}
