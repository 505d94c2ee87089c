package codegen

import (
	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/targets"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
	"iter"
)

// liveness says which instructions of a body the code generator keeps.
type liveness struct {
	serial uint32
	// reached is by the index of a block, and live by that of an instruction.
	reached, live []bool
}

var livenessCache = ir.NewCache[liveness]()

// IsLive reports whether an instruction can be reached, and has an effect or feeds one.
func IsLive(inst ir.Value) bool {
	return inst.IsInstruction() && !inst.IsBroken() && livenessOf(inst.Module()).live[inst.Index()]
}

// Live yields the instructions of the function being checked of which IsLive holds.
func Live(m *ir.Module) iter.Seq[ir.Value] {
	return func(yield func(ir.Value) bool) {
		for i, live := range livenessOf(m).live {
			inst := m.Value(m.Body.Insts[i])
			if live && !inst.IsBroken() && !yield(inst) {
				return
			}
		}
	}
}

func livenessOf(m *ir.Module) *liveness {
	l := livenessCache.Of(m)
	if l.serial == m.Body.Serial {
		return l
	}
	l.serial, l.reached, l.live = m.Body.Serial, cleared(l.reached, len(m.Body.Blocks)), cleared(l.live, len(m.Body.Insts))
	l.reach(m)
	var pending []ir.Value
	keep := func(v ir.Value) {
		if v.IsInstruction() && v.Index() < len(l.live) && !l.live[v.Index()] && l.reached[v.Block().Index()] {
			l.live[v.Index()] = true
			pending = append(pending, v)
		}
	}
	for inst := range m.Instructions() {
		if hasEffect(inst) {
			keep(inst)
		}
	}
	for len(pending) > 0 {
		inst := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, operand := range inst.Operands().All() {
			keep(operand)
		}
	}
	return l
}

func cleared(flags []bool, length int) []bool {
	flags = ir.Sized(flags, length)
	clear(flags)
	return flags
}

// reach follows the edges from the entry, but not those that a constant condition rules out.
func (l *liveness) reach(m *ir.Module) {
	var pending []uint32
	visit := func(block uint32) {
		if int(block) < len(l.reached) && !l.reached[block] {
			l.reached[block] = true
			pending = append(pending, block)
		}
	}
	visit(0)
	for ; len(pending) > 0; pending = pending[1:] {
		branch := view.AsBr(m.Block(pending[0]).Terminator())
		switch condition := branch.Condition(); {
		case condition.IsNull():
			visit(uint32(branch.Else().Index()))
		case condition.IsInt():
			visit(uint32(branch.Then().Index()))
		default:
			for _, edge := range m.Body.Successors(pending[0]) {
				visit(edge.Block)
			}
		}
	}
}

func hasEffect(inst ir.Value) bool {
	switch code := inst.Op(); {
	case inst.Type().IsVoid(), inst.Has(op.FlagVolatile), inst.Has(op.FlagAtomic), code == op.AtomicRMW, code == op.CmpXchg:
		return true
	case code.IsCall():
		return view.AsCall(inst).Intrinsic() == "" || seemsToAct(view.AsCall(inst))
	}
	return false
}

// seemsToAct guesses that a target's intrinsic has an effect if it takes a pointer or waits for other threads.
func seemsToAct(call view.Call) bool {
	attributes := call.Function().Attributes().Function()
	takesPointer := call.Args().Find(func(v ir.Value) bool { return v.Type().IsPointer() }).Exists()
	return targets.IsOwner(ownerOf(call.Function())) && !attributes.Has(attr.Speculatable) && (takesPointer || attributes.Has(attr.Convergent))
}
