package convert

import (
	"slices"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

const funcletTag = "funclet"

// enterFunclets tells the new calls which pad they are in. Code generation takes one that names none for unreachable.
func (c *converter) enterFunclets() {
	pads := map[ir.ValueID][]ir.Value{}
	for _, call := range c.calls {
		fn := call.EnclosingFunction()
		if !fn.Personality().Exists() {
			continue
		}
		if pads[fn.ID] == nil {
			pads[fn.ID] = c.padsOf(fn.Body())
		}
		if pad := pads[fn.ID][call.Block().Index()]; pad.Op().IsFuncletPad() && !view.AsCall(call).Bundle(funcletTag).Exists() {
			bundle := c.m.AddUser(ir.ValueData{Kind: ir.BundleValue, Name: c.m.AddText(funcletTag)}, uses(pad)...)
			c.setOperands(call, append(slices.Clone(call.UseList()), ir.Use{Value: bundle}))
		}
	}
	c.calls = nil
}

// padsOf returns, for each block, the innermost pad that it runs in.
func (c *converter) padsOf(b *ir.Body) []ir.Value {
	pads, reached := slices.Repeat([]ir.Value{c.m.Value(0)}, len(b.Blocks)), make([]bool, len(b.Blocks))
	reached[0] = true
	for pending := []uint32{0}; len(pending) > 0; pending = pending[1:] {
		index := pending[0]
		block := c.m.Value(b.Blocks[index])
		if first := block.FirstNonPhi(); first.Op().IsFuncletPad() {
			pads[index] = first
		}
		after := pads[index]
		if end := block.Terminator(); end.Op() == op.CatchRet {
			after = view.AsCatchSwitch(view.AsFuncletPad(view.AsCatchRet(end).Pad()).Parent()).Parent()
		}
		for _, edge := range b.Successors(index) {
			if next := edge.Block; !reached[next] {
				reached[next], pads[next], pending = true, after, append(pending, next)
			}
		}
	}
	return pads
}
