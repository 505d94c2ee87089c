package engine

import (
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/ir"
)

// operations checks instructions with their summaries, or debug records.
func (w *worker) operations(ids []ir.ValueID, summaries []ir.OperandSummary) {
	m, faults := w.m, &w.faults
	for i, id := range ids {
		v := m.Value(id)
		d, before := v.Data(), len(faults.Findings)
		if d.Broken {
			continue
		}
		if call := (view.Call{Value: v}); d.Op.IsCall() && call.Attributes().ID != 0 && analysis.HasVerifiedAttributes(call) {
			if kept := w.attributes(v, call.Signature(), call.Attributes()); kept != call.Attributes().ID {
				call.Data().Imm[view.CallAttributesSlot] = uint32(kept)
			}
		}
		// A check may add values, and leave d a copy, which serves as well.
		for _, check := range w.checks.operations[d.Op] {
			check(faults, m, v)
		}
		if i < len(summaries) && summaries[i]&w.operandKinds != 0 {
			w.operands(v)
		}
		if d.Attachments != 0 {
			for _, check := range w.attachments {
				check(faults, m, v)
			}
		}
		if len(faults.Findings) > before && levelOf(v) == debugOnly {
			w.applyReachSince(before, debugOnly)
		}
	}
}

func (w *worker) operands(inst ir.Value) {
	for index, use := range inst.UseList() {
		operand := w.m.Used(use)
		bit := ir.OperandSummary(1) << (operand.Kind() & 31)
		if w.operandKinds&bit == 0 {
			continue
		}
		for _, p := range w.packs {
			if p.OperandKinds&bit != 0 && p.Operand != nil {
				p.Operand(&w.faults, w.m, inst, index, operand)
			}
		}
	}
}
