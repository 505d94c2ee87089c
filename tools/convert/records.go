package convert

import (
	"slices"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// readDebugInfo makes a debug record of each call that stands for one, or strips debug info that LLVM would not keep.
func (c *converter) readDebugInfo() {
	keeps := view.KeepsDebugInfo(c.m) && !c.brokenDebugInfo
	c.rebuildAll(func(v ir.Value) {
		call := view.AsCall(v)
		code, releases := op.ForCall(call.Callee().AsFunction().Name())
		switch isDebugCall := v.Op() == op.Call && c.from.In(releases); {
		case !keeps && (isDebugCall || v.Kind() == ir.RecordValue):
		case isDebugCall:
			c.readDebugCall(call, code)
		default:
			c.emit(v)
		}
	})
	if !keeps {
		c.stripDebugInfo()
	}
}

func (c *converter) readDebugCall(call view.Call, code op.Code) {
	operands := slices.Clone(call.UseList()[firstArgument:][:call.ArgCount()])
	if code == op.DbgValue && len(operands) == 4 {
		if !call.Arg(1).IsNull() {
			c.drop("call", "llvm.dbg.value")
			return
		}
		operands = slices.Delete(operands, 1, 2)
	}
	for i, use := range operands {
		// LLVM reads a tuple of one constant as the constant.
		if md := c.m.Used(use).Metadata(); md.Is(mdkind.MDTuple) && md.Len() == 1 && md.At(0).Is(mdkind.MDValue) {
			operands[i].Value = c.m.AddMetadataValue(md.At(0).ID, 0)
		}
	}
	location := ir.Use{Value: c.m.AddMetadataValue(call.Attached("dbg").ID, 0)}
	operands = slices.Insert(operands, min(view.LocationSlot(code), len(operands)), location)
	record := c.m.Value(c.m.AddUser(ir.ValueData{Kind: ir.RecordValue, Op: code, Type: call.Type().ID, Pos: call.Pos()}, operands...))
	if call.Callee().AsFunction().Name() == "llvm.dbg.addr" {
		body, fragment := splitExpression(view.AsVariableRecord(record).Expression())
		c.setExpression(record, slices.Concat(body, []uint64{uint64(enum.DW_OP_deref)}, fragment))
	}
	c.emit(record)
}

// stripDebugInfo also removes the version flag, so that every release discards what other metadata still leads to.
func (c *converter) stripDebugInfo() {
	found := false
	for v := range c.values() {
		c.filterAttachments(v, func(a ir.Attachment) bool {
			_, releases := enum.DebugAttachmentOf(a.Name)
			found = found || releases != 0
			return releases == 0
		})
	}
	c.m.Named = slices.DeleteFunc(c.m.Named, func(list ir.NamedMetadata) bool { return view.IsDebugList(list.Name) })
	if c.brokenDebugInfo {
		c.filterModuleFlags(func(flag ir.Metadata) bool { return flag.At(1).Text() != "Debug Info Version" })
	}
	if found || c.brokenDebugInfo {
		c.drop("debug info", "that LLVM "+c.from.String()+" discards too")
	}
}

// splitExpression returns the elements before the fragment, and those of the fragment.
func splitExpression(expression ir.Metadata) (body, fragment []uint64) {
	elements := make([]uint64, expression.Len())
	for i := range elements {
		elements[i] = expression.Element(i)
	}
	for i := 0; i < len(elements); {
		if elements[i] == uint64(enum.DW_OP_LLVM_fragment) {
			return elements[:i], elements[i:]
		}
		operands, _, _ := view.OperationForm(elements[i])
		i += 1 + operands
	}
	return elements, nil
}

func (c *converter) newExpression(at ir.Pos, elements []uint64) ir.MetadataID {
	first := c.m.Words.Len()
	for _, element := range elements {
		ir.SetWide(c.m.Words.Extend(2), element)
	}
	return c.m.AddNode(mdkind.DIExpression, at, first, uint32(len(elements)))
}

func (c *converter) setExpression(record ir.Value, elements []uint64) {
	c.setMetadata(record, view.VariableRecordExpressionSlot, c.newExpression(record.Pos(), elements))
}

func (c *converter) setMetadata(record ir.Value, slot int, md ir.MetadataID) {
	setOperand(record, slot, c.m.Value(c.m.AddMetadataValue(md, 0)))
}

// takesExpression reports whether the wanted release has all its operations.
func (c *converter) takesExpression(expression ir.Metadata) bool {
	for i := 0; expression.Is(mdkind.DIExpression) && i < expression.Len(); {
		operands, releases, _ := view.OperationForm(expression.Element(i))
		if c.loses(releases) {
			return false
		}
		i += 1 + operands
	}
	return true
}

// forgetLocation lets a record say that its variable has no known value from here on.
func (c *converter) forgetLocation(record ir.Value) {
	c.drop("debug info", "location of a variable")
	t := c.m.IntType(8)
	if record.Op() == op.DbgDeclare {
		t = t.PointerIn(0)
	}
	undefined := c.m.AddValue(ir.ValueData{Kind: ir.UndefValue, Type: t.ID})
	c.setMetadata(record, view.VariableRecordDescribedSlot, c.m.AddNode(mdkind.MDValue, record.Pos(), uint32(undefined), 0))
	_, fragment := splitExpression(view.AsVariableRecord(record).Expression())
	c.setExpression(record, fragment)
}

// convertRecord reports whether the wanted release can say a debug record, if need be with less in it.
func (c *converter) convertRecord(v ir.Value) bool {
	record := view.AsVariableRecord(v)
	if v.Op() == op.DbgAssign && (fallbacks.RecordCall(v.Op(), c.to) == "" || !c.takesExpression(record.AddressExpression())) {
		v.Data().Op, v.Data().Count = op.DbgValue, view.VariableRecordLocationSlot+1
	}
	if !c.to.In(v.Op().Releases()) && fallbacks.RecordCall(v.Op(), c.to) == "" {
		c.drop("debug record", "#"+v.Op().String())
		return false
	}
	if record.Described().Is(mdkind.DIArgList) && !c.to.In(release.ArgumentLists) || !c.takesExpression(record.Expression()) {
		c.forgetLocation(v)
	}
	return true
}

// writeDebugCalls makes calls of the debug records, for a release that has none.
func (c *converter) writeDebugCalls() {
	if c.to.In(op.DbgValue.Releases()) {
		return
	}
	c.rebuildAll(func(v ir.Value) {
		if v.Kind() != ir.RecordValue {
			c.emit(v)
			return
		}
		args := slices.DeleteFunc(slices.Clone(v.UseList()), func(use ir.Use) bool { return use.Value == 0 })
		args = slices.Delete(args, view.LocationSlot(v.Op()), view.LocationSlot(v.Op())+1)
		if v.Op() == op.DbgValue && c.to.In(release.DebugValueOffsets) {
			args = slices.Insert(args, 1, ir.Use{Value: c.integer(64, 0).ID})
		}
		call := c.newCall(v, fallbacks.RecordCall(v.Op(), c.to), args)
		call.Data().FirstAttachment = c.m.Attachments.Add(ir.Attachment{Name: "dbg", Node: view.LocationOperand(v).Metadata().ID})
		call.Data().Attachments = 1
		c.emit(call)
	})
}
