package pack

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// Call is an edge of a [CallGraph]: the first call of one function in another.
type Call struct {
	// Callee is absent for a call through a pointer.
	Caller, Callee ir.Global
	// IsRecursive says that direct calls lead from Callee back to Caller, or that they are the same.
	IsRecursive bool

	at ir.Pos
}

// Pos returns where the call names its callee.
func (c Call) Pos() ir.Pos { return c.at }

// CallGraph says which functions of a module call which. It sees through casts and
// aliases, and leaves out inline assembly and the functions named llvm.*.
type CallGraph struct {
	calls    []Call
	from, to map[ir.ValueID][]Call
}

// longestAliasChain bounds the way from a callee to its function, as aliases may form a cycle.
const longestAliasChain = 16

// StateCalls is how generated code notes the calls of the loaded body.
func StateCalls(m *ir.Module, kind string) {
	seen := map[ir.ValueID]bool{}
	for inst := range m.Instructions() {
		if !inst.Op().IsCall() || inst.IsBroken() {
			continue
		}
		written := view.AsCall(inst).Callee()
		callee := written.StripCasts()
		for i := 0; i < longestAliasChain && callee.Kind() == ir.AliasValue; i++ {
			callee = callee.AsGlobal().Initializer().StripCasts()
		}
		fn := callee.AsFunction()
		if callee.IsAsm() || strings.HasPrefix(fn.Name(), "llvm.") || seen[fn.ID] {
			continue
		}
		seen[fn.ID] = true
		m.Facts = append(m.Facts, ir.Fact{Kind: kind, At: Pick(written.Pos() != 0, written.Pos(), inst.Pos()), Function: m.Body.Function, Subject: lasting(m, fn.ID)})
	}
}

// ReadCallGraph is how generated code gets the graph of what [StateCalls] has noted.
func ReadCallGraph(m *ir.Module, kind string) *CallGraph {
	g := &CallGraph{}
	for _, fact := range m.Facts {
		if fact.Kind == kind {
			g.calls = append(g.calls, Call{Caller: m.Value(fact.Function).AsGlobal(), Callee: m.Value(fact.Subject).AsGlobal(), at: fact.At})
		}
	}
	g.index()
	component := g.components()
	for i := range g.calls {
		call := &g.calls[i]
		call.IsRecursive = component[call.Caller.ID] == component[call.Callee.ID]
	}
	g.index()
	return g
}

func (g *CallGraph) index() {
	g.from, g.to = map[ir.ValueID][]Call{}, map[ir.ValueID][]Call{}
	for _, call := range g.calls {
		g.from[call.Caller.ID] = append(g.from[call.Caller.ID], call)
		g.to[call.Callee.ID] = append(g.to[call.Callee.ID], call)
	}
}

// components gives the same number to the functions that lead to each other, by Kosaraju's two searches.
func (g *CallGraph) components() map[ir.ValueID]int {
	component := map[ir.ValueID]int{}
	for i, root := range slices.Backward(g.postorder()) {
		if component[root] != 0 {
			continue
		}
		component[root] = i + 1
		for pending := []ir.ValueID{root}; len(pending) > 0; pending = pending[1:] {
			for _, call := range g.to[pending[0]] {
				if component[call.Caller.ID] == 0 {
					component[call.Caller.ID] = i + 1
					pending = append(pending, call.Caller.ID)
				}
			}
		}
	}
	return component
}

// postorder lists the functions as a depth-first search leaves them.
func (g *CallGraph) postorder() (order []ir.ValueID) {
	// followed counts the calls that the search has taken from each function that it has reached.
	followed := map[ir.ValueID]int{}
	var stack []ir.ValueID
	enter := func(fn ir.ValueID) {
		if _, isReached := followed[fn]; !isReached {
			followed[fn] = 0
			stack = append(stack, fn)
		}
	}
	for _, first := range g.calls {
		enter(first.Caller.ID)
		for len(stack) > 0 {
			top := stack[len(stack)-1]
			next := followed[top]
			if next == len(g.from[top]) {
				order = append(order, top)
				stack = stack[:len(stack)-1]
				continue
			}
			followed[top]++
			enter(g.from[top][next].Callee.ID)
		}
	}
	return order
}

// Calls returns all the edges, in file order.
func (g *CallGraph) Calls() []Call { return g.calls }

// From returns the calls that a function makes.
func (g *CallGraph) From(caller ir.Global) []Call { return g.from[caller.ID] }

// To returns the calls of a function.
func (g *CallGraph) To(callee ir.Global) []Call { return g.to[callee.ID] }

// Path returns a shortest way from one function to another, or nil. Each use searches the graph.
func (g *CallGraph) Path(from, to ir.Global) Path {
	return g.Reaching(func(fn ir.Global) bool { return fn.ID == to.ID }).Path(from)
}

// Reaching finds, in one search, the functions from which direct calls lead to one of some goals.
func (g *CallGraph) Reaching(isGoal func(ir.Global) bool) Reach {
	reach := Reach{next: map[ir.ValueID]ir.Global{}}
	var pending []ir.Global
	for _, call := range g.calls {
		for _, fn := range [...]ir.Global{call.Caller, call.Callee} {
			if fn.Exists() && !reach.Has(fn) && isGoal(fn) {
				reach.next[fn.ID] = fn
				pending = append(pending, fn)
			}
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, call := range g.To(pending[0]) {
			if !reach.Has(call.Caller) {
				reach.next[call.Caller.ID] = pending[0]
				pending = append(pending, call.Caller)
			}
		}
	}
	return reach
}

// Reach is what [CallGraph.Reaching] finds.
type Reach struct {
	// next holds each function's callee on the way to a goal, and for a goal that itself.
	next map[ir.ValueID]ir.Global
}

// Has reports whether a function of the graph is a goal or leads to one.
func (r Reach) Has(fn ir.Global) bool {
	_, found := r.next[fn.ID]
	return found
}

// Path returns a shortest way from a function to a goal, or nil.
func (r Reach) Path(fn ir.Global) Path {
	if !r.Has(fn) {
		return nil
	}
	path := Path{fn}
	for r.next[fn.ID].ID != fn.ID {
		fn = r.next[fn.ID]
		path = append(path, fn)
	}
	return path
}

// Path lists functions of which each calls the next.
type Path []ir.Global

// shownSteps is how many functions a message shows at each end of a long path.
const shownSteps = 4

// String spells the path as in "@a -> @b".
func (p Path) String() string {
	if len(p) > 2*shownSteps+1 {
		return p[:shownSteps].String() + " -> ... -> " + p[len(p)-shownSteps:].String()
	}
	names := make([]string, len(p))
	for i, fn := range p {
		names[i] = fn.String()
	}
	return strings.Join(names, " -> ")
}
