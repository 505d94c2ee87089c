package convert

import (
	"slices"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/loaded"
)

const funcletTag = "funclet"

// enterFunclets tells the calls that have just been put into a body which pad they are in. Code generation takes one that names none for unreachable.
func (c *converter) enterFunclets(b *loaded.Body) {
	calls := c.calls
	c.calls = nil
	if calls == nil || !c.m.Value(b.Function).AsGlobal().Personality().Exists() {
		return
	}
	pads := c.padsOf(b)
	for _, call := range calls {
		if pad := pads[call.Block().ID]; pad.Op().IsFuncletPad() && !view.AsCall(call).Bundle(funcletTag).Exists() {
			bundle := c.m.AddUser(ir.ValueData{Kind: ir.BundleValue, Name: c.m.AddText(funcletTag)}, uses(pad)...)
			c.setOperands(call, append(slices.Clone(call.UseList()), ir.Use{Value: bundle}))
		}
	}
}

// padsOf returns, for each block, the innermost pad that it runs in.
func (c *converter) padsOf(b *loaded.Body) map[ir.ValueID]ir.Value {
	pads := map[ir.ValueID]ir.Value{}
	for _, block := range b.Blocks {
		pads[block] = c.m.Value(0)
	}
	reached := map[ir.ValueID]bool{b.Blocks[0]: true}
	for pending := b.Blocks[:1:1]; len(pending) > 0; pending = pending[1:] {
		block := pending[0]
		for _, id := range b.InstructionsOf(block) {
			if inst := c.m.Value(id); inst.Op().IsFuncletPad() {
				pads[block] = inst
			}
		}
		insts, after := b.InstructionsOf(block), pads[block]
		if end := c.m.Value(insts[len(insts)-1]); end.Op() == op.CatchRet {
			after = view.AsCatchSwitch(view.AsFuncletPad(view.AsCatchRet(end).Pad()).Parent()).Parent()
		}
		for next := range b.Successors(block) {
			if !reached[next.ID] {
				reached[next.ID], pads[next.ID], pending = true, after, append(pending, next.ID)
			}
		}
	}
	return pads
}
