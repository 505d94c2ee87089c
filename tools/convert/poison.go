package convert

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/fallback"
	"github.com/llvet/llvet/runtime/ir"
)

// freezePoison keeps a newer release from making poison of a result that the module's own leaves undef.
func (c *converter) freezePoison() {
	entries := slices.DeleteFunc(slices.Clone(fallbacks.Poisoned), func(e fallback.Poisoned) bool { return !c.from.In(e.From) || !c.to.In(e.Releases) })
	if len(entries) == 0 {
		return
	}
	c.rebuildAll(func(inst ir.Value) {
		i := slices.IndexFunc(entries, func(e fallback.Poisoned) bool { return isPoisoned(e, inst) })
		switch {
		case i < 0:
			c.emit(inst)
		case inst.Op().IsTerminator():
			setOperand(inst, entries[i].Operand, c.defined(inst.Operand(entries[i].Operand), 0))
			c.emit(inst)
		default:
			c.emitFrozen(inst)
		}
	})
}

func isPoisoned(entry fallback.Poisoned, inst ir.Value) bool {
	if call := view.AsCall(inst); inst.Op() == op.Call {
		return slices.Contains(entry.Names, strings.TrimPrefix(call.Intrinsic(), intrinsicPrefix)) && !call.Arg(entry.Operand).IsNull()
	}
	operand := inst.Operand(entry.Operand)
	return slices.Contains(entry.Ops, inst.Op()) && (operand.IsUndef() || operand.IsConstant() && operand.Operands().Find(ir.Value.IsUndef).Exists())
}

// emitFrozen emits an instruction, and a freeze that takes over its name and its uses.
func (c *converter) emitFrozen(inst ir.Value) {
	unnamed := c.m.Value(c.m.AddValue(*inst.Data()))
	unnamed.Data().Name = ir.Str{}
	frozen := c.newInstruction(inst, ir.ValueData{Op: op.Freeze, Type: inst.Type().ID}, uses(unnamed)...)
	frozen.Data().Name = inst.Data().Name
	c.emit(unnamed)
	c.emit(frozen)
	c.edits.Replace(inst, frozen)
}
