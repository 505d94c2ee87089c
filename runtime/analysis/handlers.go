package analysis

import (
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// handlers is what the rules on exceptions ask about a body as a whole.
type handlers struct {
	serial           uint32
	first, exception ir.ValueID
	// holdsPad is by block. So is inFunclet, which is empty until it is asked for.
	holdsPad, inFunclet []bool
}

var handlerCache = ir.NewCache[handlers]()

func handlersOf(m *ir.Module) *handlers {
	h := handlerCache.Of(m)
	if h.serial == m.Body.Serial && h.holdsPad != nil {
		return h
	}
	*h = handlers{serial: m.Body.Serial, holdsPad: append(h.holdsPad[:0], make([]bool, len(m.Body.Blocks))...)}
	for _, id := range m.Body.Insts {
		inst := m.Value(id)
		code := inst.Op()
		if code.IsPad() {
			h.holdsPad[inst.Block().Index()] = true
		} else if code != op.Resume {
			continue
		}
		if h.first == 0 && !inst.IsBroken() {
			h.first = id
		}
		if h.exception == 0 && !inst.IsBroken() && (code == op.Resume || code == op.LandingPad) {
			h.exception = id
		}
	}
	return h
}

// FirstHandler returns the first pad or resume of the loaded body.
func FirstHandler(m *ir.Module) ir.Value { return m.Value(handlersOf(m).first) }

// FirstException returns the first landingpad or resume of the loaded body.
func FirstException(m *ir.Module) ir.Value { return m.Value(handlersOf(m).exception) }

// HoldsPad reports whether a block has a pad, even one in the wrong place.
func HoldsPad(block ir.Value) bool { return handlersOf(block.Module()).holdsPad[block.Index()] }

// LowersToCall reports whether a call is of an intrinsic that becomes a real call.
func LowersToCall(inst view.Call) bool {
	_, releases := enum.RuntimeIntrinsicOf(inst.Intrinsic())
	return inst.Module().Has(releases)
}

// InFunclet reports whether a path from the entry leads to a block inside a catchpad or a cleanuppad.
func InFunclet(block ir.Value) bool {
	m := block.Module()
	h := handlersOf(m)
	if h.inFunclet != nil {
		return h.inFunclet[block.Index()]
	}
	h.inFunclet = make([]bool, len(m.Body.Blocks))
	tree := Dominators(m)
	var pending []uint32
	mark := func(index uint32) {
		if !h.inFunclet[index] {
			h.inFunclet[index], pending = true, append(pending, index)
		}
	}
	for index := range uint32(len(m.Body.Blocks)) {
		if !tree.Reachable(index) {
			continue
		}
		if m.Block(index).FirstNonPhi().Op().IsFuncletPad() {
			mark(index)
		}
		if leave := view.AsCatchRet(m.Block(index).Terminator()); leave.Target().IsBlock() && leave.Pad().Operand(0).Operand(0).Op().IsFuncletPad() {
			mark(uint32(leave.Target().Index()))
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, edge := range m.Body.Successors(pending[0]) {
			if m.Block(pending[0]).Terminator().Op() != op.CatchRet && !h.holdsPad[edge.Block] {
				mark(edge.Block)
			}
		}
	}
	return h.inFunclet[block.Index()]
}
