package analysis

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// FuncletFaultKind says how the funclets of a body fail to nest.
type FuncletFaultKind uint8

// The kinds of FuncletFault, each with what it says of the Pad.
const (
	WithinItself    FuncletFaultKind = iota // it is its own ancestor
	StrayUse                                // an instruction that may not use it does
	OwnException                            // an edge from within it unwinds to it
	EntersSeveral                           // an edge from outside its parent unwinds to it
	StaysInside                             // its parent's cleanupret unwinds to it
	TwoDestinations                         // two edges leave it for different places
	UnwindCycle                             // the edges that leave it and its siblings come back to it
)

// FuncletFault is a fault at an operand or an instruction. Other is the instruction that it conflicts with.
type FuncletFault struct {
	Kind           FuncletFaultKind
	At, Pad, Other ir.Value
}

// funclet is a catchswitch, a catchpad or a cleanuppad or, as the root of the tree, the function.
type funclet struct {
	pad      ir.Value
	parent   *funclet
	children []*funclet
	// The funclet holds those whose start is from its own up to its end. A start of 0 is outside the tree.
	start, end int
	// exit is the first instruction that unwinds out of the funclet, and to is where it leads: the root for the caller.
	exit ir.Value
	to   *funclet
	// walk is the funclet from which a search for cycles came here.
	walk *funclet
}

func (f *funclet) holds(other *funclet) bool { return f.start <= other.start && other.start < f.end }

type funclets struct {
	root  *funclet
	all   []*funclet
	byPad map[ir.ValueID]*funclet
	found []FuncletFault
}

type funcletResult struct {
	serial uint32
	found  []FuncletFault
}

var funcletCache = ir.NewCache[funcletResult]()

// FuncletFaults checks how the funclets of the loaded body nest, and the unwind edges between them.
func FuncletFaults(m *ir.Module) []FuncletFault {
	if !m.Function().Personality().Exists() || m.Body.Tangled {
		return nil
	}
	result := funcletCache.Of(m)
	if result.serial != m.Body.Serial {
		*result = funcletResult{m.Body.Serial, checkFunclets(m)}
	}
	return result.found
}

func checkFunclets(m *ir.Module) []FuncletFault {
	var t funclets
	for block := range m.Blocks() {
		if pad := block.FirstNonPhi(); pad.Op().IsPad() && pad.Op() != op.LandingPad && !pad.IsBroken() {
			t.all = append(t.all, &funclet{pad: pad})
		}
	}
	if t.all == nil {
		return nil
	}
	order := t.build()
	for inst := range m.Instructions() {
		if !inst.IsBroken() {
			t.uses(inst)
			t.edge(inst)
		}
	}
	for _, f := range slices.Backward(order[1:]) {
		switch {
		case f.to == nil || f.to.parent == f.parent && f.pad.Op() != op.CatchPad:
		case f.pad.Op() == op.CleanupPad:
			t.leave(f.parent, f.exit, f.to)
		case f.pad.Op() == op.CatchPad && f.parent.to != nil && f.parent.to != f.to:
			t.found = append(t.found, FuncletFault{TwoDestinations, f.exit, f.pad, f.parent.pad})
		}
	}
	t.cycles(UnwindCycle, func(f *funclet) *funclet {
		if f.to == nil || f.to == f || f.to.parent != f.parent || f.pad.Op() == op.CatchPad {
			return nil
		}
		return f.to
	})
	return t.found
}

// build links the funclets into a tree, and returns it with parents before their children.
func (t *funclets) build() (order []*funclet) {
	t.root, t.byPad = &funclet{}, make(map[ir.ValueID]*funclet, len(t.all))
	for _, f := range t.all {
		t.byPad[f.pad.ID] = f
	}
	for _, f := range t.all {
		f.parent = t.named(f.pad.Operand(0))
		if f.parent != nil {
			f.parent.children = append(f.parent.children, f)
		}
	}
	t.cycles(WithinItself, func(f *funclet) *funclet {
		if f.pad.Op() != op.CleanupPad || f.parent == t.root {
			return nil
		}
		return f.parent
	})
	for pending := []*funclet{t.root}; len(pending) > 0; {
		f := pending[len(pending)-1]
		order, pending = append(order, f), append(pending[:len(pending)-1], f.children...)
		f.start, f.end = len(order), len(order)+1
	}
	for _, f := range slices.Backward(order[1:]) {
		f.parent.end = max(f.parent.end, f.end)
	}
	return order
}

// named returns the funclet that a token stands for, or nil.
func (t *funclets) named(token ir.Value) *funclet {
	if !token.Exists() || token.Kind() == ir.NoneValue {
		return t.root
	}
	return t.byPad[token.ID]
}

// cycles reports one funclet of each cycle that a link forms.
func (t *funclets) cycles(kind FuncletFaultKind, next func(*funclet) *funclet) {
	for _, f := range t.all {
		f.walk = nil
	}
	for _, first := range t.all {
		f := first
		for ; f != nil && f.walk == nil; f = next(f) {
			f.walk = first
		}
		if f != nil && f.walk == first {
			t.found = append(t.found, FuncletFault{Kind: kind, At: f.pad, Pad: f.pad})
		}
	}
}

func (t *funclets) uses(inst ir.Value) {
	code := inst.Op()
	switch {
	case code == op.CleanupPad:
		t.stray(inst.Operands().Slice(1, inst.Operands().Len()), func(pad ir.Value) bool { return !pad.Is(inst.Operand(0)) })
	case code == op.CallBr:
		t.stray(inst.Operands(), never)
		for _, bundle := range view.AsCall(inst).Bundles().All() {
			t.stray(bundle.Operands(), never)
		}
	case code == op.Resume || code != op.Call && !code.IsExceptional():
		t.stray(inst.Operands(), never)
	}
}

func never(ir.Value) bool { return false }

// stray reports the pads among some operands, but for those that are allowed there.
func (t *funclets) stray(operands ir.Operands, allowed func(pad ir.Value) bool) {
	for _, operand := range operands.All() {
		if operand.Op().IsFuncletPad() && !allowed(operand) {
			t.found = append(t.found, FuncletFault{Kind: StrayUse, At: operand, Pad: operand})
		}
	}
}

// edge checks the unwind edge of an instruction that has one.
func (t *funclets) edge(inst ir.Value) {
	var from *funclet
	var target ir.Value
	exempt := false
	switch inst.Op() {
	case op.Invoke:
		call := view.Call{Value: inst}
		from, target = t.named(call.Bundle("funclet").Operand(0)), call.Unwind()
		exempt = inst.Module().Has(release.FreeNounwindInvokes) && call.Intrinsic() != "" && !LowersToCall(call) && call.Function().Attributes().Function().Has(attr.Nounwind)
	case op.CleanupRet:
		from, target = t.named(view.CleanupRet{Value: inst}.Pad()), view.CleanupRet{Value: inst}.Unwind()
	case op.CatchSwitch:
		from, target = t.named(inst), view.CatchSwitch{Value: inst}.Unwind()
	default:
		return
	}
	to := t.named(target.FirstNonPhi())
	if from == nil || to == nil || to != t.root && (to.parent == nil || to.pad.Op() == op.CatchPad) {
		return
	}
	fault := FuncletFault{At: target, Pad: to.pad}
	switch {
	case to != t.root && !exempt && inst.Op() == op.CleanupRet && to.parent == from:
		fault.Kind = StaysInside
	case to != t.root && !exempt && (to.holds(from) || to == from || to == from.parent):
		fault.Kind = OwnException
	case to.start == 0 && from.start == 0:
		// Both are under a cycle of parents, which only unreachable code can have.
		return
	case to != t.root && !exempt && !to.parent.holds(from):
		fault.Kind = EntersSeveral
	default:
		// A catchswitch that unwinds to the caller may as well mean that it does not unwind.
		t.leave(from, inst, to)
		if inst.Op() == op.CatchSwitch && to != t.root {
			t.leave(from.parent, inst, to)
		}
		return
	}
	t.found = append(t.found, fault)
}

// leave notes an edge from within a funclet, if it leads out of it.
func (t *funclets) leave(f *funclet, exit ir.Value, to *funclet) {
	switch {
	case f == t.root || to.parent == f:
	case f.to == nil:
		f.exit, f.to = exit, to
	case f.to != to:
		first, second := f.exit, exit
		if first.Pos() > second.Pos() {
			first, second = second, first
		}
		t.found = append(t.found, FuncletFault{TwoDestinations, second, f.pad, first})
	}
}
