package module

import (
	"slices"

	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
)

// CallGraph says which functions of a module call which, as it was when the graph was made.
// It sees through casts and aliases, and leaves out inline assembly and the functions named llvm.*.
type CallGraph struct {
	m     *Module
	graph *pack.CallGraph
}

// CallGraph walks all the module's bodies, so keep the result while nothing is edited.
func (m *Module) CallGraph() CallGraph {
	const kind = "calls"
	var calls []ir.Fact
	overlay := m.loaded().Fork()
	for body := range m.loaded().Bodies() {
		overlay.Enter(body)
		pack.StateCalls(overlay, kind)
		calls = append(calls, overlay.Facts...)
	}
	overlay.Facts = calls
	return CallGraph{m, pack.ReadCallGraph(overlay, kind)}
}

func (g CallGraph) has(fn Function) bool { return fn.Exists() && fn.Module() == g.m }

func (g CallGraph) from(fn Function) []pack.Call {
	if !g.has(fn) {
		return nil
	}
	return g.graph.From(fn.global())
}

// Callees returns the functions that one calls directly, each once, in the order of their first calls.
func (g CallGraph) Callees(fn Function) (callees []Function) {
	for _, call := range g.from(fn) {
		if call.Callee.Exists() {
			callees = append(callees, g.m.value(call.Callee.ID).AsFunction())
		}
	}
	return callees
}

// Callers returns the functions that call one directly, each once, in the order of the module.
func (g CallGraph) Callers(fn Function) (callers []Function) {
	if !g.has(fn) {
		return nil
	}
	for _, call := range g.graph.To(fn.global()) {
		callers = append(callers, g.m.value(call.Caller.ID).AsFunction())
	}
	return callers
}

// CallsIndirectly reports whether a function has a call through a pointer or an ifunc, whose callee the graph does not know.
func (g CallGraph) CallsIndirectly(fn Function) bool {
	return slices.ContainsFunc(g.from(fn), func(call pack.Call) bool { return !call.Callee.Exists() })
}

// IsRecursive reports whether direct calls lead from a function back to itself.
func (g CallGraph) IsRecursive(fn Function) bool {
	return slices.ContainsFunc(g.from(fn), func(call pack.Call) bool { return call.IsRecursive })
}
