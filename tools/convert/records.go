package convert

import (
	"slices"

	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// readDebugInfo makes a debug record of each call that stands for one, or strips debug info that LLVM would not keep.
func (c *converter) readDebugInfo() {
	if c.stripDiscarded() {
		return
	}
	c.rebuildAll(func(v ir.Value) {
		call := view.AsCall(v)
		if code, releases := op.ForCall(call.Callee().AsFunction().Name()); v.Op() == op.Call && c.from.In(releases) {
			c.readDebugCall(call, code)
		} else {
			c.emit(v)
		}
	})
}

// readDebugCall reads one as the newest release does, since a record has no offset and describes no address.
func (c *converter) readDebugCall(call view.Call, code op.Code) {
	if record := build.DebugRecord(code, call, release.Newest); record.Exists() {
		c.emit(record)
	} else {
		c.drop("call", call.Callee().AsFunction().Name())
	}
}

// stripDiscarded strips the debug info if the module's own release does, and reports whether that is so.
func (c *converter) stripDiscarded() bool {
	if view.KeepsDebugInfo(c.m) && !c.brokenDebugInfo {
		return false
	}
	if c.brokenDebugInfo {
		c.filterModuleFlags(func(flag ir.Metadata) bool { return flag.At(1).Text() != "Debug Info Version" })
	}
	if build.StripDebugInfo(c.m) || c.brokenDebugInfo {
		c.drop("debug info", "that LLVM "+c.from.String()+" discards too")
	}
	return true
}

// onlyFragment returns an expression that has nothing of another but its fragment.
func onlyFragment(expression ir.Metadata, at ir.Pos) ir.MetadataID {
	elements := expression.Elements()
	start := min(build.FindOperation(elements, view.IsFragment), len(elements))
	return expression.Module().AddExpression(at, elements[start:])
}

func (c *converter) setMetadata(record ir.Value, slot int, md ir.MetadataID) {
	setOperand(record, slot, c.m.Value(c.m.AddMetadataValue(md, 0)))
}

// takesExpression reports whether the wanted release has all its operations.
func (c *converter) takesExpression(expression ir.Metadata) bool {
	elements := expression.Elements()
	return len(elements) <= build.FindOperation(elements, func(operation uint64) bool {
		_, releases, _ := view.OperationForm(operation)
		return c.loses(releases)
	})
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
	c.setMetadata(record, view.VariableRecordExpressionSlot, onlyFragment(view.AsVariableRecord(record).Expression(), record.Pos()))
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
		name := fallbacks.RecordCall(v.Op(), c.to)
		if upgrade := op.UpgradeOf(name); upgrade.Offset != 0 && !c.to.In(upgrade.Releases) {
			args = slices.Insert(args, upgrade.Offset, ir.Use{Value: c.integer(64, 0).ID})
		}
		call := c.newCall(v, name, args)
		c.m.Attach(call.Data(), ir.Attachment{Name: "dbg", Node: view.LocationOperand(v).Metadata().ID})
		c.emit(call)
	})
}
