package editor

import (
	"iter"

	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// Calls is a function at one end of some calls. Sites holds the callee's name in each of them.
type Calls struct {
	Function Symbol
	Sites    []Span
}

// FunctionAt returns the function that is named at an offset, or else the one around it.
func (f *File) FunctionAt(offset int) (Symbol, bool) {
	if mention, found := f.names.At(ir.Pos(offset)); found {
		if v := f.value(mention.Name); kindOfValue(v) == Function {
			return f.symbol(v), true
		}
	}
	if body := f.bodyAt(offset); body != nil {
		return f.symbol(f.m.Value(body.Function)), true
	}
	return Symbol{}, false
}

// Callers lists the functions that call the one with a Symbol's Name.
func (f *File) Callers(name string) (callers []Calls) {
	wanted := f.global(name)
	for _, caller := range f.functions {
		var sites []Span
		for callee, site := range f.callsIn(caller) {
			if callee.ID == wanted {
				sites = append(sites, spanOf(f.m.OperandSpan(site)))
			}
		}
		if sites != nil {
			callers = append(callers, Calls{f.symbol(f.m.Value(caller)), sites})
		}
	}
	return callers
}

// Callees lists the functions that the one with a Symbol's Name calls.
func (f *File) Callees(name string) (callees []Calls) {
	places := map[ir.ValueID]int{}
	for callee, site := range f.callsIn(f.global(name)) {
		place, known := places[callee.ID]
		if !known {
			place = len(callees)
			places[callee.ID] = place
			callees = append(callees, Calls{Function: f.symbol(callee)})
		}
		callees[place].Sites = append(callees[place].Sites, spanOf(f.m.OperandSpan(site)))
	}
	return callees
}

// global returns the one that is spelled so, or 0.
func (f *File) global(spelled string) ir.ValueID {
	for global := range f.m.AllGlobals() {
		if f.spellValue(global.Value) == spelled {
			return global.ID
		}
	}
	return 0
}

// callsIn yields the global that each direct call of a function names, through any casts, and where it does so.
func (f *File) callsIn(function ir.ValueID) iter.Seq2[ir.Value, ir.Pos] {
	return func(yield func(ir.Value, ir.Pos) bool) {
		body := f.m.Value(function).AsGlobal().Body()
		if body == nil {
			return
		}
		for _, inst := range body.Insts {
			written := view.AsCall(f.m.Value(inst)).Callee()
			if callee := written.StripCasts(); callee.IsGlobal() && !yield(callee.Definition(), written.Pos()) {
				return
			}
		}
	}
}
