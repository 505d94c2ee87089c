package engine

import (
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/ir"
)

// operations checks the instructions and the debug records of the loaded body.
func (w *worker) operations() {
	b := &w.m.Body
	w.attachments = w.attachments[:0]
	for _, p := range w.packs {
		if p.AttachedNames&(b.AttachedNames|ir.FilterOf("dbg")) != 0 {
			w.attachments = append(w.attachments, p.Attachments)
		}
	}
	w.checkAll(b.Insts, b.Summaries)
	w.checkAll(b.Records, nil)
}

// checkAll checks instructions with their summaries, or debug records.
// Inlined, its loop would save and restore the variables of its caller.
//
//go:noinline
func (w *worker) checkAll(ids []ir.ValueID, summaries []ir.OperandSummary) {
	w.settled = len(w.faults.Findings)
	for i, id := range ids {
		d := w.m.Value(id).Data()
		if d.Broken {
			continue
		}
		if d.Op.IsCall() && d.Imm[view.CallAttributesSlot] != 0 {
			w.callAttributes(view.Call{Value: w.m.Value(id)})
		}
		// A check may add values, and leave d a copy, which serves as well.
		if check := w.checks.operations[d.Op]; check != nil {
			check(&w.faults, w.m, w.m.Value(id))
		}
		if i < len(summaries) && summaries[i]&w.operandKinds != 0 {
			w.checkOperands(w.m.Value(id))
		}
		if d.HasAttachments() {
			for _, check := range w.attachments {
				check(&w.faults, w.m, w.m.Value(id))
			}
		}
		if len(w.faults.Findings) != w.settled {
			w.settle(w.m.Value(id))
		}
	}
}

// settle gives the new findings on an operation the class that its reach allows.
func (w *worker) settle(v ir.Value) {
	if levelOf(v) == debugOnly {
		w.applyReachSince(w.settled, debugOnly)
	}
	w.settled = len(w.faults.Findings)
}

func (w *worker) callAttributes(call view.Call) {
	if analysis.HasVerifiedAttributes(call) {
		if kept := w.attributes(call.Value, call.Signature(), call.Attributes()); kept != call.Attributes().ID {
			call.Data().Imm[view.CallAttributesSlot] = uint32(kept)
		}
	}
}

func (w *worker) checkOperands(inst ir.Value) {
	uses := inst.UseList()
	for index := 0; ; index++ {
		index = nextOfKinds(w.m, uses, index, w.operandKinds)
		if index == len(uses) {
			return
		}
		operand := w.m.Used(uses[index])
		for _, p := range w.operands {
			if p.OperandKinds>>(operand.Kind()&31)&1 != 0 {
				p.Operand(&w.faults, w.m, inst, index, operand)
			}
		}
	}
}

// nextOfKinds returns the first index from one on whose operand has one of the kinds, or the length of the list.
func nextOfKinds(m *ir.Module, uses []ir.Use, index int, kinds ir.OperandSummary) int {
	for index < len(uses) && kinds>>(m.Value(uses[index].Value).Kind()&31)&1 == 0 {
		index++
	}
	return index
}
