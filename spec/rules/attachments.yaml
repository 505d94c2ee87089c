# Metadata attached to instructions and globals, but for debug info, profiles and TBAA tags.
helpers:
  opIn(inst ir.Value, choices ...op.Code) bool: slices.Contains(choices, inst.Op())
  attachmentName(attachment ir.Attachment) string: '"!" + attachment.Name'
  # Whether this is the one attachment of its name that LLVM looks at.
  isVerified(global ir.Global, attachment ir.Attachment) bool:
    cases:
      global.Module().Has(release.LastAttachmentCounts): analysis.LastAttachment(global, attachment.Name) == attachment
    result: global.Attachment(attachment.Name) == attachment
  losesAttachments(inst ir.Value) bool: inst.Op() == op.Call && inst.IsRewritten() && !analysis.Keeps(view.AsCall(inst), intrinsic.CallAttachments)
  holdsOneInt(node ir.Metadata, bits uint32) bool: node.Len() == 1 && node.At(0).IsInt() && node.At(0).Value().Type().IsIntOf(bits)
  touchesMemory(inst ir.Value) bool: >
    opIn(inst, op.Load, op.Store, op.AtomicRMW, op.CmpXchg, op.Fence) ||
    inst.Op().IsCall() && declaredAccess(view.AsCall(inst).Attributes().Function()) & calleeAccess(view.AsCall(inst)) != 0
  calleeAccess(call view.Call) uint64:
    with: own = call.Callee().AsFunction().Attributes().Function()
    cases:
      call.Bundles().Len() > 0: math.MaxUint64
      call.Intrinsic() == "llvm.donothing", call.Intrinsic() != "" && own.Has(attr.Speculatable): 0
    result: declaredAccess(own)
  # In bitcode, the top byte of `memory` is the version of its encoding.
  declaredAccess(set ir.AttrSet) uint64:
    cases:
      set.Has(attr.Readnone): 0
      set.Has(attr.Memory): set.Int(attr.Memory) & (1<<56 - 1)
    result: math.MaxUint64
  isBelow(a, b ir.Metadata) bool:
    cases:
      a.Value().Type().Bits() <= 64: a.Uint() < b.Uint()
    result: isBelowUnsigned(a.Value().SignedBig(), b.Value().SignedBig())
  # Without its sign, a negative number would take all the bits of its type.
  isBelowUnsigned(a, b *big.Int) bool: Pick((a.Sign() < 0) == (b.Sign() < 0), a.Cmp(b) < 0, b.Sign() < 0)
  isBelowSigned(a, b ir.Metadata) bool: >
    a.Value().Type().Bits() <= 64 && a.Int() < b.Int() || a.Value().Type().Bits() > 64 && a.Value().SignedBig().Cmp(b.Value().SignedBig()) < 0
  isSameInt(a, b ir.Metadata) bool: "!isBelow(a, b) && !isBelow(b, a)"
  isAllOnes(md ir.Metadata) bool: md.Int() == -1 && (md.Value().Type().Bits() <= 64 || md.Value().SignedBig().IsInt64())
  rangeReaches(ranges ir.Metadata, at int, md ir.Metadata) bool: >
    Pick(isBelow(ranges.At(at), ranges.At(at+1)), !isBelow(md, ranges.At(at)) && !isBelow(ranges.At(at+1), md), !isBelow(md, ranges.At(at)) || !isBelow(ranges.At(at+1), md))
  rangesMeet(ranges ir.Metadata, a, b int) bool: >
    (rangeReaches(ranges, a, ranges.At(b)) || rangeReaches(ranges, b, ranges.At(a))) && !isVoidRange(ranges, a) && !isVoidRange(ranges, b)
  isVoidRange(ranges ir.Metadata, at int) bool: isSameInt(ranges.At(at), ranges.At(at+1)) && !isAllOnes(ranges.At(at))
  rangeIsPlaced(ranges ir.Metadata, at int) bool: >
    isBelowSigned(ranges.At(at-2), ranges.At(at)) && !rangesMeet(ranges, at-2, at) && (at+2 < ranges.Len() || !rangesMeet(ranges, 0, at))
  holdsPairs(node ir.Metadata) bool: node.Is(MDTuple) && node.Len() >= 2 && node.Len()%2 == 0
  isIntOfType(md ir.Metadata, t ir.Type) bool: md.IsInt() && md.Value().Type() == t
  addressBits(global ir.Global) uint32: uint32(global.Type().SizeInBits())
  isLabelled(node ir.Metadata, last int) bool: >
    (node.At(0) == node || node.At(0).Is(MDString)) && (node.Arity() == last || node.Arity() == last+1 && node.At(last).Is(MDString))
  isAliasScope(scope ir.Metadata) bool: isLabelled(scope, 2) && isLabelled(scope.At(1), 1)
  isAccessGroup(md ir.Metadata) bool: md.IsDistinct() && isEmptyNode(md)
  underAlias(v ir.Value) ir.Value: Pick(v.StripCasts().Kind() == ir.AliasValue, v.StripCasts().AsGlobal().Initializer(), v).StripCasts()
  isMemoryTag(md ir.Metadata) bool: md.Is(MDTuple) && md.Len() == 2 && md.AllAre(MDString)

rules:
  - id: attachment-place
    summary: An attachment stands on the kind of instruction that it is for.
    with: if !losesAttachments(inst)
    variants:
      - on: attachment range
        require: opIn(inst, op.Load, op.Call, op.Invoke)
        message: "!range is for a load, a call or an invoke, not for this {inst.Op()}"
        example: "%r = {{add i32 %i, 1 => load i32, ptr<i32> %p}}, !range !{i32 0, i32 10}"
      - on: attachment nonnull align
        require: inst.Op() == op.Load
        message: "{attachmentName(attachment)} is for a load, not for this {inst.Op()}"
        help: '{Pick(inst.Op().IsCall(), "give the result of the call the attribute of that name", "")}'
        example: |
          %slot = alloca ptr<i32>
          %r = {{inttoptr i64 8 to ptr<i32> => load ptr<i32>, ptr<ptr<i32>> %slot}}, !nonnull !{}
      - on: attachment dereferenceable dereferenceable_or_null
        releases: -9
        require: inst.Op() == op.Load
        message: "{attachmentName(attachment)} is for a load, not for this {inst.Op()}"
        example: |
          %slot = alloca ptr<i32>
          %r = {{inttoptr i64 8 to ptr<i32> => load ptr<i32>, ptr<ptr<i32>> %slot}}, !dereferenceable !{i64 4}
      - on: attachment dereferenceable dereferenceable_or_null
        releases: 10-
        require: opIn(inst, op.Load, op.IntToPtr)
        message: "{attachmentName(attachment)} is for a load or an inttoptr, not for this {inst.Op()}"
        help: '{Pick(inst.Op().IsCall(), "give the result of the call the attribute of that name", "")}'
        example: "%r = {{alloca i32 => inttoptr i64 8 to ptr<i32>}}, !dereferenceable !{i64 4}"
      - on: attachment tbaa
        require: opIn(inst, op.Load, op.Store, op.Call, op.VAArg, op.AtomicRMW, op.CmpXchg)
        message: "!tbaa is for an access to memory or a call, not for this {inst.Op()}"
        example: "%r = {{add i32 %i, 1 => load i32, ptr<i32> %p}}, !tbaa !{!.scalar, !.scalar, i64 0}"
      - on: attachment invariant.group
        releases: 14-
        require: opIn(inst, op.Load, op.Store)
        message: "!invariant.group is for a load or a store, not for this {inst.Op()}"
        example: "%r = {{add i32 %i, 1 => load i32, ptr<i32> %p}}, !invariant.group !{}"
      - on: attachment memprof callsite
        releases: 15-
        require: inst.Op().IsCall()
        message: "{attachmentName(attachment)} is for a call, not for this {inst.Op()}"
        example: "%r = {{add i32 %i, 1 => call i32 @make()}}, !callsite !{i64 1}"
      - on: attachment mmra
        releases: 19-
        require: touchesMemory(inst)
        message: "!mmra is for a fence or an access to memory, not for this {inst.Op()}"
        example:
          - '%r = {{add i32 %i, 1 => load i32, ptr %p}}, !mmra !{!"as", !"local"}'
          - 'call void {{@llvm.donothing => @nothing}}(), !mmra !{!"as", !"local"}'
      - on: attachment noalias.addrspace
        releases: 20-
        require: opIn(inst, op.Load, op.Store, op.AtomicRMW, op.CmpXchg, op.Call)
        message: "!noalias.addrspace is for an access to memory or a call, not for this {inst.Op()}"
        example: "%r = {{add i32 %i, 1 => load i32, ptr %p}}, !noalias.addrspace !{i32 5, i32 6}"
      - on: attachment callee_type alloc_token
        releases: 22-
        require: inst.Op().IsCall()
        message: "{attachmentName(attachment)} is for a call, not for this {inst.Op()}"
        example: '%r = {{add i32 %i, 1 => call i32 @make()}}, !alloc_token !{!"int", i1 false}'
      - on: attachment nofree
        releases: 22-
        require: inst.Op() == op.IntToPtr
        message: "!nofree is for an inttoptr, not for this {inst.Op()}"
        example: "%r = {{alloca i32 => inttoptr i64 8 to ptr}}, !nofree !{}"
      - on: attachment captures
        releases: 22-
        require: inst.Op() == op.Store && inst.Operand(0).Type().IsPointer()
        message: "!captures is for a store of a pointer"
        example: 'store {{i32 %i => ptr %q}}, ptr %p, !captures !{!"address"}'
      - on: attachment noundef nofpclass
        releases: 23-
        require: inst.Op() == op.Load
        message: "{attachmentName(attachment)} is for a load, not for this {inst.Op()}"
        example: "%r = {{add i32 %i, 1 => load i32, ptr %p}}, !noundef !{}"
      - on: attachment inline_history
        releases: 23-
        require: inst.Op().IsCall()
        message: "!inline_history is for a call, not for this {inst.Op()}"
        example: "%r = {{add i32 %i, 1 => call i32 @make()}}, !inline_history !{ptr @nothing}"
      - on: attachment invariant.load
        releases: 23-
        require: inst.Op() == op.Load || inst.Op() == op.Call && view.AsCall(inst).Intrinsic() != ""
        message: "!invariant.load is for a load or a call of an intrinsic that only reads memory"
        example: "{{store i32 0 => %r = load i32}}, ptr %p, !invariant.load !{}"
      - on: attachment mem.cache_hint
        releases: 23-
        require: (touchesMemory(inst) || inst.Op() == op.VAArg) && (!inst.Op().IsCall() || view.AsCall(inst).Intrinsic() != "")
        message: "!mem.cache_hint is for an instruction or an intrinsic that accesses memory"
        example: "%r = {{add i32 %i, 1 => load i32, ptr %p}}, !mem.cache_hint !{}"

  - id: attachment-type
    summary: An attachment that describes a result suits its type.
    with: if !losesAttachments(inst)
    variants:
      - on: attachment nonnull align dereferenceable dereferenceable_or_null
        require: inst.Type().IsPointer()
        message: "{attachmentName(attachment)} describes a pointer, not {inst.Type()}"
        example: |
          %slot = alloca {{i64 => ptr<i8>}}
          %r = load {{i64, ptr<i64> => ptr<i8>, ptr<ptr<i8>>}} %slot, !nonnull !{}
      - on: attachment nofree
        releases: 22-
        require: inst.Type().IsPointer()
        message: "!nofree describes a pointer, not {inst.Type()}"
        example: "%r = inttoptr {{<2 x i32> %v to <2 x ptr> => i32 %i to ptr}}, !nofree !{}"
      - on: attachment fpmath
        releases: 23-
        require: isFloating(inst.Type())
        message: "!fpmath describes a floating-point result, not {inst.Type()}"
        example: "%r = {{add i32 %i, 1 => fdiv float %x, 3.0}}, !fpmath !{float 2.5}"
      - on: attachment fpmath
        releases: -22
        require: inst.Type().IsFloats()
        message: "!fpmath describes a floating-point result, not {inst.Type()}"
        example: "%r = {{add i32 %i, 1 => fdiv float %x, 3.0}}, !fpmath !{float 2.5}"
      - on: attachment nofpclass
        releases: 23-
        require: isFloating(inst.Type())
        message: "!nofpclass describes floating-point data, not {inst.Type()}"
        example: "%r = load {{i32 => float}}, ptr %p, !nofpclass !{i32 3}"

  - id: attachment-operands
    summary: The node of an attachment has the operands that its name asks for.
    variants:
      - on: attachment dereferenceable dereferenceable_or_null align
        require: holdsOneInt(node, 64)
        message: the node of {attachmentName(attachment)} holds one i64
        notes: {at: node, text: the node is defined here}
        example: |
          %slot = alloca ptr<i32>
          %r = load ptr<i32>, ptr<ptr<i32>> %slot, !dereferenceable !{ {{i32 => i64}} 4}
      - on: attachment align
        with: most = Pick[uint64](m.Has(release.HugeAlignments), 1<<32, 1<<29)
        require: bits.OnesCount64(node.At(0).Uint()) == 1 && node.At(0).Uint() <= most
        message: the alignment in !align is a power of two up to {most}, not {node.At(0).Uint()}
        example: |
          %slot = alloca ptr<i32>
          %r = load ptr<i32>, ptr<ptr<i32>> %slot, !align !{i64 {{12 => 16}}}
      - on: attachment fpmath
        with: accuracy = node.At(0).Value()
        require: node.Len() == 1 && accuracy.IsFloat() && accuracy.Type().Kind() == typekind.Float && accuracy.Float() > 0 && accuracy.Float() <= math.MaxFloat32
        message: the node of !fpmath holds one `float` that is positive and finite
        example: "%r = fdiv float %x, 3.0, !fpmath !{ {{double => float}} 2.5}"
      - on: attachment nonnull
        releases: 16-
        require: isEmptyNode(node)
        message: the node of {attachmentName(attachment)} must be empty
        example: "%r = load ptr, ptr %p, !nonnull !{ {{i32 1 =>}} }"
      - on: attachment nofree
        releases: 22-
        require: isEmptyNode(node)
        message: the node of {attachmentName(attachment)} must be empty
        example: "%r = inttoptr i64 8 to ptr, !nofree !{ {{i32 1 =>}} }"
      - on: attachment noundef
        releases: 23-
        require: isEmptyNode(node)
        message: the node of {attachmentName(attachment)} must be empty
        example: "%r = load i32, ptr %p, !noundef !{ {{i32 1 =>}} }"
      - on: attachment annotation
        releases: 12-16
        with: once node
        require: node.Is(MDTuple) && node.Len() > 0 && node.AllAre(MDString)
        message: the node of !annotation holds one or more strings
        example: 'call void @nothing(), !annotation !{ {{i32 1 => !"note"}} }'
      - on: attachment annotation
        releases: 17-
        with: [once node, "index in max(node.Arity(), 1)", item = node.At(index)]
        require: node.Is(MDTuple) && (item.Is(MDString) || item.Is(MDTuple) && item.AllAre(MDString))
        message: the node of !annotation holds one or more strings or tuples of strings
        example: 'call void @nothing(), !annotation !{ {{i32 1 => !"note"}} }'
      - on: attachment mmra
        releases: 19-
        with: [if !isMemoryTag(node), once node, "index in max(node.Arity(), Pick(node.Is(MDTuple), 0, 1))"]
        require: node.Is(MDTuple) && isMemoryTag(node.At(index))
        message: the node of !mmra is a tag, which is a tuple of two strings, or a tuple of tags
        example: 'fence acquire, !mmra !{!"as"{{ => , !"local"}} }'
      - on: attachment captures
        releases: 22-
        with: [once node, "index in max(node.Arity(), 1)"]
        require: slices.Contains([]string{"address", "address_is_null", "provenance", "read_provenance"}, node.At(index).Text())
        message: the node of !captures holds one or more of the strings address, address_is_null, provenance and read_provenance
        example: 'store ptr %q, ptr %p, !captures !{!"{{none => address}}"}'
      - on: attachment alloc_token
        releases: 22-
        require: node.Arity() == 2 && node.At(0).Is(MDString) && node.At(1).IsInt()
        message: the node of !alloc_token holds the name of a type and an integer
        example: 'call void @nothing(), !alloc_token !{!"int"{{ => , i1 false}} }'
      - on: attachment callee_type
        releases: 22
        with: [once node, "item in node.All()"]
        require: item.Arity() == 2 && item.At(0).IsInt() && item.At(0).Value().IsNull() && strings.HasSuffix(item.At(1).Text(), ".generalized")
        message: each type in !callee_type is a tuple of the offset 0 and a name that ends in .generalized
        example: 'call void @nothing(), !callee_type !{!{i64 0, !"_ZTSFvvE{{ => .generalized}}"} }'
      - on: attachment callee_type
        releases: 23-
        with: [once node, "item in node.All()"]
        require: item.Arity() == 1 && strings.HasSuffix(item.At(0).Text(), ".generalized")
        message: each type in !callee_type is a tuple of one name that ends in .generalized
        example: 'call void @nothing(), !callee_type !{!{!"_ZTSFvvE{{ => .generalized}}"} }'
      - on: attachment nofpclass
        releases: 23-
        require: holdsOneInt(node, 32) && node.At(0).Uint()-1 < 1023
        message: the node of !nofpclass holds one i32, a mask of classes from 1 to 1023
        example: "%r = load float, ptr %p, !nofpclass !{i32 {{0 => 3}} }"
      - on: attachment inline_history
        releases: 23-
        with: [once node, "item in node.All()", target = underAlias(item.Value())]
        require: "!item.Exists() || target.Kind() == ir.FunctionValue || target.Kind() == ir.AliasValue"
        message: the node of !inline_history holds functions, not {item}
        example: "call void @nothing(), !inline_history !{ptr {{@g => @nothing}} }"
      - on: attachment amdgpu.expected.active.lanes
        releases: 23-
        require: holdsOneInt(node, 32)
        message: the node of {attachmentName(attachment)} holds one i32
        example: "%r = load i32, ptr %p, !amdgpu.expected.active.lanes !{ {{i64 => i32}} 4}"
      - on: global-attachment kcfi_type
        releases: 16-
        with: if global.Kind() == ir.FunctionValue
        require: holdsOneInt(node, 32)
        message: the node of !kcfi_type holds one i32
        example: "declare !kcfi_type !{ {{i64 => i32}} 7} void @f()"
      - on: global-attachment reqd_work_group_size
        releases: 23-
        with: [if global.Kind() == ir.FunctionValue, x = node.At(0), y = node.At(1), z = node.At(2)]
        require: >
          node.Len() == 3 && x.IsInt() && y.IsInt() && z.IsInt() && x.Value().IsUint64() && y.Value().IsUint64() && z.Value().IsUint64() &&
          (y.Uint() == 0 || x.Uint() <= math.MaxUint64/y.Uint()) && (z.Uint() == 0 || x.Uint()*y.Uint() <= math.MaxUint64/z.Uint())
        message: the node of !reqd_work_group_size holds three integers whose product fits 64 bits
        example: "declare !reqd_work_group_size !{i32 8, i32 8{{ => , i32 1}} } void @f()"
      - on: global-attachment elf_section_properties
        releases: 23-
        with: if isVerified(global, attachment)
        require: node.Len() == 2 && node.At(0).IsInt() && node.At(1).IsInt()
        message: "the node of !elf_section_properties holds two integers: the type of the section and the size of its entries"
        example: "@table = global i32 0, !elf_section_properties !{i32 1{{ => , i32 4}} }"
      - on: tuple
        releases: 22-
        with: if node.Len() > 0 && node.At(0).Text() == "llvm.loop.estimated_trip_count"
        require: node.Len() == 2 && node.At(1).Value().Type().IsInt() && node.At(1).Value().Type().Bits() <= 32
        message: an estimated trip count is one integer of at most 32 bits
        example: |
          call void @nothing(), !llvm.loop !0
          !0 = distinct !{!0, !{!"llvm.loop.estimated_trip_count", {{i64 8 => i32 undef}} } }

  - id: attachment-single
    summary: A function has at most one !prof and one !kcfi_type.
    with: if isDefinedFunction(global)
    require: analysis.SecondAttachment(global, attachment.Name) != attachment
    message: "{global} has more than one {attachmentName(attachment)}"
    variants:
      - on: global-attachment prof
        example: |
          define void @f() !prof !0 {{!prof !0 =>}} {
            ret void
          }
          !0 = !{!"function_entry_count", i64 1}
      - on: global-attachment kcfi_type
        releases: 16-
        example: |
          define void @f() !kcfi_type !0 {{!kcfi_type !0 =>}} {
            ret void
          }
          !0 = !{i32 7}

  - id: range-bounds
    summary: A list of ranges holds pairs of integers of the type that it describes, and none is empty or full.
    variants:
      - on: attachment range
        releases: -16
        require: holdsPairs(node) && isIntOfType(node.At(0), inst.Type()) || losesAttachments(inst)
        message: the node of !range holds one or more pairs of {inst.Type()}, which must be an integer type
        example: "%r = load i32, ptr<i32> %p, !range !{ {{i64 0, i64 => i32 0, i32}} 10}"
      - on: attachment range
        releases: 17-
        require: holdsPairs(node) && isIntOfType(node.At(0), inst.Type().Scalar()) || losesAttachments(inst)
        message: the node of !range holds one or more pairs of {inst.Type().Scalar()}, which must be an integer type
        example: "%r = load <2 x i32>, ptr %p, !range !{ {{i64 0, i64 => i32 0, i32}} 10}"
      - on: attachment noalias.addrspace
        releases: 20-
        require: holdsPairs(node) && node.At(0).IsInt() && node.At(0).Value().Type().IsIntOf(32)
        message: the node of !noalias.addrspace holds one or more pairs of i32
        example: "%r = load i32, ptr %p, !noalias.addrspace !{i32 5{{ => , i32 6}} }"
      - on: global-attachment absolute_symbol
        releases: 17-
        require: holdsPairs(node) && node.At(0).IsInt() && node.At(0).Value().Type().IsIntOf(addressBits(global)) || !isVerified(global, attachment)
        message: the node of !absolute_symbol holds one or more pairs of i{addressBits(global)}
        example: "@port = external global i8, !absolute_symbol !{ {{i32 0, i32 => i64 0, i64}} 256}"
      - on: attachment range
        with: [once node, "bound in node.All()"]
        require: isIntOfType(bound, node.At(0).Value().Type())
        message: the bounds of ranges are integers of one type, not {node.At(0)} and {bound}
        example: "%r = load i32, ptr<i32> %p, !range !{i32 0, {{i64 => i32}} 10}"
      - on: attachment noalias.addrspace
        releases: 20-
        with: [once node, "bound in node.All()"]
        require: isIntOfType(bound, node.At(0).Value().Type())
        message: the bounds of ranges are integers of one type, not {node.At(0)} and {bound}
        example: "%r = load i32, ptr %p, !noalias.addrspace !{i32 5, {{i64 => i32}} 6}"
      - on: global-attachment absolute_symbol
        releases: 17-
        with: ["if isVerified(global, attachment)", once node, "bound in node.All()"]
        require: isIntOfType(bound, node.At(0).Value().Type())
        message: the bounds of ranges are integers of one type, not {node.At(0)} and {bound}
        example: "@port = external global i8, !absolute_symbol !{i64 0, {{i32 => i64}} 256}"
      - on: attachment range
        releases: -16
        with: [once node, pair in node.Arity()/2, low = node.At(2*pair)]
        require: "!isSameInt(low, node.At(2*pair+1)) || !low.Value().IsNull() && !isAllOnes(low)"
        message: a range cannot start and end at {low}
        example: "%r = load i32, ptr<i32> %p, !range !{i32 0, i32 {{0 => 1}} }"
      - on: attachment range
        releases: 17-
        with: [once node, pair in node.Arity()/2, low = node.At(2*pair)]
        require: "!isSameInt(low, node.At(2*pair+1))"
        message: a range cannot start and end at {low}
        help: the upper bound is not part of the range, so for a single value write one more than that
        example: "%r = load i32, ptr %p, !range !{i32 5, i32 {{5 => 6}} }"
      - on: attachment noalias.addrspace
        releases: 20-
        with: [once node, pair in node.Arity()/2, low = node.At(2*pair)]
        require: "!isSameInt(low, node.At(2*pair+1))"
        message: a range cannot start and end at {low}
        help: the upper bound is not part of the range, so for a single value write one more than that
        example: "%r = load i32, ptr %p, !noalias.addrspace !{i32 5, i32 {{5 => 6}} }"
      - on: global-attachment absolute_symbol
        releases: 17-
        with: ["if isVerified(global, attachment)", once node, pair in node.Arity()/2, low = node.At(2*pair)]
        require: "!isSameInt(low, node.At(2*pair+1)) || isAllOnes(low)"
        message: a range cannot start and end at {low}
        help: write -1 for both bounds to allow any address
        example: "@port = external global i8, !absolute_symbol !{ {{i64 0, i64 0 => i64 -1, i64 -1}} }"

  - id: range-order
    summary: The ranges of a list rise as signed numbers, and neither overlap nor touch.
    with: [once node, pair in node.Arity()/2, if pair > 0]
    require: rangeIsPlaced(node, 2*pair)
    message: the range that starts at {node.At(2*pair)} must lie after the one before it, and touch no other
    help: sort the ranges, and join those that meet
    variants:
      - on: attachment range
        example: "%r = load i32, ptr<i32> %p, !range !{i32 0, i32 10, i32 {{10 => 11}}, i32 20}"
      - on: attachment noalias.addrspace
        releases: 20-
        example: "%r = load i32, ptr %p, !noalias.addrspace !{i32 3, i32 5, i32 {{4 => 6}}, i32 7}"
      - on: global-attachment absolute_symbol
        releases: 17-
        require: rangeIsPlaced(node, 2*pair) || !isVerified(global, attachment)
        example: "@port = external global i8, !absolute_symbol !{i64 8, i64 16, {{i64 0, i64 4 => i64 32, i64 36}} }"

  - id: alias-scopes
    summary: A list of alias scopes holds scopes, each with a domain.
    releases: 14-
    require: isAliasScope(scope)
    at: Pick(!scope.Is(AnyNode), list, Pick(isLabelled(scope, 2) && scope.At(1).Is(AnyNode), scope.At(1), scope))
    message: >
      {Pick(!scope.Is(AnyNode), "a list of alias scopes holds nodes, not "+scope.String(),
      Pick(isLabelled(scope, 2) && scope.At(1).Is(AnyNode), "a domain of alias scopes holds itself or a name, and optionally a description",
      "an alias scope holds itself or a name, then its domain, and optionally a description"))}
    notes: {at: inst, text: the list is used here}
    variants:
      - on: attachment alias.scope noalias
        with: [list = node, once list, "scope in list.All()"]
        example: |
          %r = load i32, ptr<i32> %p, !alias.scope {{!0 => !{!0} }}
          !0 = distinct !{!0, !1, !"argument"}
          !1 = distinct !{!1}
      - on: intrinsic llvm.experimental.noalias.scope.decl
        with: [list = inst.Arg(0).Metadata(), once list, "scope in list.All()"]
        example: |
          declare void @llvm.experimental.noalias.scope.decl(metadata)
          call void @llvm.experimental.noalias.scope.decl(metadata !{!0})
          !0 = distinct !{!0{{ => , !1}} }
          !1 = distinct !{!1}

  - id: access-groups
    summary: "!llvm.access.group is an empty distinct node, or a list of those."
    releases: 15-
    on: attachment llvm.access.group
    with: [once node, "group in node.All()"]
    require: isAccessGroup(group)
    message: an access group is `distinct !{{}}`, not {group}{Pick(isEmptyNode(group), " without `distinct`", "")}
    example: |
      %r = load i32, ptr %p, !llvm.access.group !{!0}
      !0 = {{ => distinct}} !{}

  - id: cache-hints
    summary: "!mem.cache_hint pairs rising numbers of pointer operands with tuples of keys and values."
    releases: 23-
    on: attachment mem.cache_hint
    variants:
      - with:
          - pair in (node.Arity()+1)/2
          - number = node.At(2*pair)
          - index = int(min(number.Uint(), math.MaxInt32))
          - operand = Pick(inst.Op().IsCall(), view.AsCall(inst).Arg(index), inst.Operand(index))
        require: number.IsInt() && number.Int() >= 0 && operand.Type().IsPointers() && (pair == 0 || node.At(2*pair-2).Uint() < number.Uint()) && node.At(2*pair+1).Is(AnyNode)
        message: the node of !mem.cache_hint holds the numbers of pointer operands, rising, each followed by a tuple of hints
        example: 'store i32 0, ptr %p, !mem.cache_hint !{i32 {{0 => 1}}, !{!"level", i32 2} }'
      - with: [once node, "hints in node.All()", pair in (hints.Arity()+1)/2, value = hints.At(2*pair+1)]
        require: hints.At(2*pair).Is(MDString) && (value.Is(MDString) || value.IsInt())
        at: hints
        message: each cache hint is a string, followed by a string or an integer
        example: '%r = load i32, ptr %p, !mem.cache_hint !{i32 0, !{!"level"{{ => , i32 2}} } }'
      - with: [once node, "hints in node.All()"]
        hook: analysis.Repeats(hints, 0)
        at: hints
        message: the cache hint {found} is given twice
        example: '%r = load i32, ptr %p, !mem.cache_hint !{i32 0, !{!"level", i32 2, !"{{level => policy}}", i32 1} }'

  - id: linked-global
    summary: "!associated and !implicit.ref name one other global."
    variants:
      - on: global-attachment associated
        releases: 17-
        with: ["if isVerified(global, attachment)", target = node.At(0).Value()]
        require: node.Len() == 1 && target.Type().IsPointer() && !underAlias(target).Is(global.Value)
        message: the node of !associated holds one pointer, to a global other than {global}
        example:
          - "@entry = global i32 0, !associated !{ptr {{@entry => @g}} }"
          - {releases: 23-, text: "@entry = global i32 0, {{!associated !{ptr @g}, !associated !{} => !associated !{}, !associated !{ptr @g} }}"}
      - on: global-attachment implicit.ref
        releases: 22-
        with: target = node.At(0).Value()
        require: node.Len() == 1 && target.Type().IsPointer() && !underAlias(target).Is(global.Value)
        message: the node of !implicit.ref holds one pointer, to a global other than {global}
        example: "@entry = global i32 0, !implicit.ref !{ptr {{@entry => @g}} }"
      - on: global-attachment implicit.ref
        releases: 22-
        require: "!global.IsDeclaration()"
        message: "{global} is only declared, so it cannot have !implicit.ref"
        example: "@entry = {{external global i32 => global i32 0}}, !implicit.ref !{ptr @g}"
