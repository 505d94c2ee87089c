package analysis

import (
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// The names that convergence control is built from.
const (
	controlBundle = "convergencectrl"
	controlPrefix = "llvm.experimental.convergence."
	controlLoop   = controlPrefix + "loop"
)

// IsConvergenceControl reports whether a value is a call that gives a convergence token.
func IsConvergenceControl(v ir.Value) bool {
	return strings.HasPrefix(view.AsCall(v).Intrinsic(), controlPrefix)
}

// IsConvergent reports whether a value is a call that is convergent, or whose callee is.
func IsConvergent(v ir.Value) bool {
	call := view.AsCall(v)
	return call.Attributes().Function().Has(attr.Convergent) || call.Callee().AsFunction().Attributes().Function().Has(attr.Convergent)
}

// EarlierConvergent returns the nearest convergent call before an instruction in its block.
func EarlierConvergent(inst ir.Value) ir.Value {
	for inst = inst.Previous(); inst.Exists() && !IsConvergent(inst); {
		inst = inst.Previous()
	}
	return inst
}

// ConvergenceFaultKind says how a call breaks the rules on convergence tokens.
type ConvergenceFaultKind uint8

// The kinds of ConvergenceFault.
const (
	Uncontrolled ConvergenceFaultKind = iota // it has no token, while Other, in its function, is controlled
	Crossed                                  // its token was closed by the use of an outer one
	CycleUse                                 // it is no loop intrinsic, in a cycle that its token is defined outside
	NotHeart                                 // it is a loop intrinsic, but not at the one entry of the cycles that it enters
	SecondHeart                              // Other is the heart of its cycle already
)

// ConvergenceFault is a call that breaks those rules.
type ConvergenceFault struct {
	Kind               ConvergenceFaultKind
	Call, Token, Other ir.Value
}

// region is a token, in the tree of those that were open where it was defined.
type region struct {
	// jump is an ancestor, chosen so that any other is a logarithmic number of steps away.
	parent, jump *region
	depth        int
}

func (r *region) open() *region {
	inner := &region{parent: r, jump: r, depth: r.depth + 1}
	if r.depth-r.jump.depth == r.jump.depth-r.jump.jump.depth {
		inner.jump = r.jump.jump
	}
	return inner
}

func (r *region) ancestor(depth int) *region {
	for r.depth > depth {
		if r.jump.depth >= depth {
			r = r.jump
		} else {
			r = r.parent
		}
	}
	return r
}

// common returns the innermost region that holds both.
func (r *region) common(other *region) *region {
	for r, other = r.ancestor(other.depth), other.ancestor(r.depth); r != other; {
		if r.jump != other.jump {
			r, other = r.jump, other.jump
		} else {
			r, other = r.parent, other.parent
		}
	}
	return r
}

type convergence struct {
	serial uint32
	// first is the body's first call that gives a token.
	first ir.ValueID
	found []ConvergenceFault
}

var convergenceCache = ir.NewCache[convergence]()

// ConvergenceFaults checks the tokens of the whole body, if inst is the first of
// its calls that give one. For the others it returns nothing.
func ConvergenceFaults(inst view.Call) []ConvergenceFault {
	m := inst.Module()
	c := convergenceCache.Of(m)
	if c.serial != m.Body.Serial && !m.Body.Tangled {
		*c = convergence{serial: m.Body.Serial, first: inst.ID}
		c.check(m)
	}
	if c.serial != m.Body.Serial || c.first != inst.ID {
		return nil
	}
	return c.found
}

func (c *convergence) check(m *ir.Module) {
	for inst := range m.Instructions() {
		if !inst.IsBroken() && IsConvergent(inst) && !IsConvergenceControl(inst) && !view.AsCall(inst).Bundle(controlBundle).Exists() {
			c.found = append(c.found, ConvergenceFault{Kind: Uncontrolled, Call: inst, Other: m.Value(c.first)})
		}
	}
	tree := Dominators(m)
	cycles := findCycles(&m.Body, tree)
	regions, hearts := map[ir.ValueID]*region{}, map[uint32]ir.ValueID{}
	entering := make([]*region, len(tree.nodes))
	entering[1] = &region{}
	entering[1].jump = entering[1]
	for _, n := range cycles.order {
		block, current := tree.nodes[n].block, entering[n]
		for inst := range m.Block(block).Instructions() {
			token := view.AsCall(inst).Bundle(controlBundle).Operand(0)
			if used := regions[token.ID]; used != nil && tree.Dominates(uint32(token.Block().Index()), block) {
				// The token's block dominates this one, so it is in a cycle here unless the search reached it before the header.
				defined, cycle := tree.number[token.Block().Index()], cycles.innermost[n]
				fault := ConvergenceFault{Call: inst, Token: token, Other: m.Value(hearts[cycle])}
				switch {
				case current.ancestor(used.depth) != used:
					fault.Kind = Crossed
				case defined >= cycle:
				case view.AsCall(inst).Intrinsic() != controlLoop:
					fault.Kind = CycleUse
				case cycle != n || cycles.irreducible[cycle] || defined < cycles.parent[cycle]:
					fault.Kind = NotHeart
				case fault.Other.Exists():
					fault.Kind = SecondHeart
				default:
					hearts[cycle] = inst.ID
				}
				current = used
				if fault.Kind != Uncontrolled {
					c.found = append(c.found, fault)
				}
			}
			if IsConvergenceControl(inst) {
				current = current.open()
				regions[inst.ID] = current
			}
		}
		for _, edge := range m.Body.Successors(block) {
			if next := &entering[tree.number[edge.Block]]; *next == nil {
				*next = current
			} else {
				*next = current.common(*next)
			}
		}
	}
}
