# The kinds of operand, and the tables of numbers, that the records of all blocks use.
# docs/spec.md explains the language. In an expression, d is the decode.Decoder.

kinds:
  number() uint64: d.Number()
  u32() uint32: uint32(d.Number())
  flag() bool: d.Number() != 0
  signed() int64: d.Signed()
  rest() []uint64: d.Rest()
  # All operands but the last, and at least two.
  use_indices() []uint64: d.Take(uint64(max(d.Left()-1, 2)))
  text() ir.Str: d.Text(uint64(max(d.Left(), 0)))
  counted_text() ir.Str: d.Text(d.Number())
  terminated_text() ir.Str: d.Terminated()
  blob() ir.Str: d.Blob
  symbol() ir.Str: d.Symbol()
  type() ir.Type: d.Type()
  align() ir.Align: d.Align(d.Number())
  attribute_list() ir.AttrListID: d.Attributes()

  # Values. In a function most are numbered backwards from the instruction.
  typed() ir.Value: d.Typed()
  value(t ir.Type) ir.Value: d.Relative(t)
  incoming(t ir.Type) ir.Value: d.Incoming(t)
  absolute(t ir.Type) ir.Value: d.Absolute(t)
  typed_absolute() ir.Value: d.Absolute(d.OperandType())
  constant(t ir.Type) ir.Value: d.Constant(t)
  stated_constant(t ir.Type) ir.Value: d.Constant(statedType(d, t))
  typed_constant() ir.Value: d.Constant(statedType(d, d.OperandType()))
  label() ir.Value: d.Label()
  metadata() ir.Value: d.Metadata(d.Number())
  indices() uint32: d.Indices()
  sync_scope() uint32: d.Scope("singlethread")
  ordering() enum.Ordering: enum.Ordering(min(d.Number(), uint64(SeqCst)))

  # Operands of metadata nodes. All but node count from 1, and 0 is null.
  md() decode.Ref: decode.RefTo(d.Number())
  node() decode.Ref: decode.RefTo(d.Number() + 1)
  type_ref() decode.Ref: decode.RefTo(d.Number()).OrIdentifier()
  list() decode.Ref: d.List()
  count() decode.Ref: d.NumberRef(d.Number(), true)
  bound() decode.Ref: d.NumberRef(unrotated(d.Number()), true)
  size(isNode bool) decode.Ref: d.Size(isNode)
  bits() uint32: d.Fit32(d.Number())

  visibility() enum.Visibility: visibilityOf(d.Number())
  thread_model() enum.ThreadModel: threadModelOf(d.Number())
  address_use() enum.AddressUse: addressUseOf(d.Number())
  dll_storage() enum.DLLStorage: dllStorageOf(d.Number())
  preemption() enum.Preemption: Pick(d.Number() == 1, DsoLocal, DsoPreemptable)
  section() ir.Str: d.Listed(d.Sections, "section")
  comdat() uint32: d.Comdat()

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

tables:
  integerOp op.Code:
    values:
      {0: op.Add, 1: op.Sub, 2: op.Mul, 3: op.UDiv, 4: op.SDiv, 5: op.URem, 6: op.SRem,
       7: op.Shl, 8: op.LShr, 9: op.AShr, 10: op.And, 11: op.Or, 12: op.Xor}
  floatOp op.Code:
    values: {0: op.FAdd, 1: op.FSub, 2: op.FMul, 4: op.FDiv, 6: op.FRem}
  plainCastOp op.Code:
    values:
      {0: op.Trunc, 1: op.ZExt, 2: op.SExt, 3: op.FPToUI, 4: op.FPToSI, 5: op.UIToFP, 6: op.SIToFP, 7: op.FPTrunc,
       8: op.FPExt, 9: op.PtrToInt, 10: op.IntToPtr, 11: op.BitCast, 12: op.AddrSpaceCast, 13: op.PtrToAddr}
  wrapFlags op.Flags:
    bits: true
    values: {0: op.FlagNuw, 1: op.FlagNsw}
  plainAddressFlags op.Flags:
    bits: true
    values: {0: op.FlagInbounds, 1: op.FlagNusw, 2: op.FlagNuw}
  fastMathFlags op.Flags:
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
