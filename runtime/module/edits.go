package module

import (
	"context"
	"errors"
	"runtime"

	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/ir"
)

// Edits is a list of changes to a module, which shows none of them until Commit. So a walk may make edits as it goes.
// A finding on what an edit has changed names the Go call that made it, as its Caller.
//
// Handles stay good. An instruction that has been removed keeps its parts, but has no Block and no Parent.
type Edits struct {
	m     *Module
	edits *ir.Edits
	err   error
}

// ErrForeign is the error of [Edits.Commit] for an edit with the zero Value, a value of another module, or a number inside an array.
var ErrForeign = errors.New("an edit names a value that the module does not have as an operand")

// Edit returns an empty list of edits.
func (m *Module) Edit() *Edits { return &Edits{m: m, edits: m.loaded().Edit()} }

// begin notes who has called the method that calls it, and reports whether the values are the module's.
func (e *Edits) begin(values ...Value) bool {
	const framesAbove = 3
	var caller [1]uintptr
	runtime.Callers(framesAbove, caller[:])
	e.edits.Caller = caller[0]
	for _, v := range values {
		if v.Module() != e.m || handle.Value(v).ElementIndex() >= 0 {
			e.err = ErrForeign
		}
	}
	return e.err == nil
}

// Remove takes an instruction out of its block.
func (e *Edits) Remove(inst Instruction) {
	if e.begin(inst.Value) {
		e.edits.Remove(inst.ir())
	}
}

// MoveBefore puts an instruction, which may have been removed earlier, before another.
func (e *Edits) MoveBefore(inst, next Instruction) {
	if !e.begin(inst.Value, next.Value) {
		return
	}
	if inst.Block().Exists() {
		e.edits.Remove(inst.ir())
	}
	e.edits.InsertBefore(next.ir(), inst.ir().ID)
}

// SetOperand gives an instruction another operand in the place of one. The index counts what [Value.Operands] yields.
func (e *Edits) SetOperand(user Instruction, index int, to Value) {
	if !e.begin(user.Value, to) {
		return
	}
	if slot := user.ir().PresentSlot(index); slot >= 0 {
		e.edits.SetOperand(user.ir(), slot, to.ir())
		return
	}
	e.err = ir.ErrNoOperand
}

// ReplaceUses lets one value stand for another wherever that is used.
func (e *Edits) ReplaceUses(old, by Value) {
	if e.begin(old, by) && old != by {
		e.edits.Replace(old.ir(), by.ir())
	}
}

// Commit makes all the edits or, with an error, none, and empties the list. No other goroutine may use the module meanwhile.
// It then checks the module again: a rule that the edits have broken is no error, but a finding of [Module.Report].
func (e *Edits) Commit(ctx context.Context) error {
	edits, err := e.edits, e.err
	*e = *e.m.Edit()
	if err != nil {
		return err
	}
	if !e.m.IsComplete() {
		return errors.New("a module of which a part cannot be read cannot be edited")
	}
	e.m.handle().Settle()
	if err := edits.Commit(); err != nil {
		return err
	}
	e.m.handle().Recheck(ctx)
	return nil
}
