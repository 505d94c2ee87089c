package link

import (
	"iter"
	"slices"

	"github.com/llvet/llvet/generated/attr"
	rules "github.com/llvet/llvet/generated/packs/link"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/symbols"
)

// The kinds of fact that bodies leave. In both, the Subject is the function that is called.
const (
	callFact = "link-call"
	// A passingFact follows for each attribute that only the call has. Its Number holds the argument's number and the attribute's kind.
	passingFact = "link-passing"
)

// noted holds the functions of which a worker has noted a call. It meets bodies in file order, so one suffices.
var noted = ir.NewCache[map[ir.ValueID]bool]()

// noteCall leaves the facts about a call that relies on what its module says of a function.
// Front ends give any type to a function whose address alone they need.
func noteCall(_ *diag.List, m *ir.Module, inst ir.Value) {
	call := view.AsCall(inst)
	fn := call.Function()
	if !fn.Exists() || fn.ValueType() != call.Signature() || fn.Convention() != call.Convention() || !rules.IsShared(fn) {
		return
	}
	known := noted.Of(m)
	if (*known)[fn.ID] {
		return
	}
	if *known == nil {
		*known = map[ir.ValueID]bool{}
	}
	(*known)[fn.ID] = true
	m.Facts = append(m.Facts, ir.Fact{Kind: callFact, Subject: fn.ID})
	for passing := range passings(call.Attributes(), fn.ValueType()) {
		if !attributesAt(fn.Attributes(), passing.Number).Has(passing.Kind) {
			m.Facts = append(m.Facts, ir.Fact{Kind: passingFact, Subject: fn.ID, Number: uint64(passing.Number)<<32 | uint64(passing.Kind)})
		}
	}
}

// firstCall is a module's first call of a function.
type firstCall struct {
	// added holds the attributes that the function itself lacks.
	added []symbols.Passing
}

func firstCalls(facts []ir.Fact) map[ir.ValueID]*firstCall {
	calls := map[ir.ValueID]*firstCall{}
	// latest is nil during the facts of a call that is not the first.
	var latest *firstCall
	for _, fact := range facts {
		switch {
		case fact.Kind == callFact && calls[fact.Subject] != nil:
			latest = nil
		case fact.Kind == callFact:
			latest = &firstCall{}
			calls[fact.Subject] = latest
		case fact.Kind == passingFact && latest != nil:
			latest.added = append(latest.added, symbols.Passing{Number: int(fact.Number >> 32), Kind: attr.Kind(uint32(fact.Number))})
		}
	}
	return calls
}

// passingOf returns how a function takes its arguments. Some front ends say that only in the calls of a declaration.
func passingOf(fn ir.Global, call *firstCall) []symbols.Passing {
	if fn.Kind() != ir.FunctionValue {
		return nil
	}
	all := slices.Collect(passings(fn.Attributes(), fn.ValueType()))
	if call != nil && fn.IsDeclaration() {
		all = append(all, call.added...)
	}
	slices.SortFunc(all, symbols.InOrder)
	return all
}

func attributesAt(list ir.AttrList, number int) ir.AttrSet {
	if number == 0 {
		return list.Return()
	}
	return list.Param(number - 1)
}

func passings(list ir.AttrList, signature ir.Type) iter.Seq[symbols.Passing] {
	return func(yield func(symbols.Passing) bool) {
		for number := range min(signature.Count()+1, len(list.Sets())) {
			set := attributesAt(list, number)
			for kind := range set.Differences(set.Module().AttrSet(0)) {
				if rules.ChangesPassing(kind) && !yield(symbols.Passing{Number: number, Kind: kind, Bytes: fixedSize(set.Type(kind))}) {
					return
				}
			}
		}
	}
}
