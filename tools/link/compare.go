package link

import (
	"slices"

	rules "github.com/llvet/llvet/generated/packs/link"
	"github.com/llvet/llvet/runtime/symbols"
)

// Compare checks the modules of the inputs against each other. Of two things that clash,
// the finding is at the one that a linker would drop, or else at the later.
func Compare(inputs []*Input) {
	modules := sameTarget(linked(inputs))
	for i, m := range modules {
		m.Order = i
	}
	compareLayouts(modules)
	compareFlags(modules)
	compareComdats(modules)
	compareSymbols(modules)
}

// sameTarget leaves out the modules whose triples clash with the first, since all else would too.
func sameTarget(modules []*module) []*module {
	var first *symbols.Triple
	return slices.DeleteFunc(modules, func(m *module) bool {
		switch {
		case m.Triple.Text == "":
		case first == nil:
			first = &m.Triple
		default:
			rules.CheckTriple(&m.faults, m.Module, &m.Triple, first)
		}
		return len(m.faults.Findings) > 0
	})
}

func compareLayouts(modules []*module) {
	var first *symbols.Layout
	for _, m := range modules {
		switch {
		case m.Layout.Traits == nil:
		case first == nil:
			first = &m.Layout
		default:
			rules.CheckLayout(&m.faults, m.Module, &m.Layout, first)
		}
	}
}

func compareSymbols(modules []*module) {
	prevailing, declared := map[string]*symbols.Symbol{}, map[string]*symbols.Symbol{}
	for _, m := range modules {
		for _, symbol := range m.Symbols {
			if other := prevailing[symbol.Name]; rules.Defines(symbol) && (other == nil || rules.SymbolPrevails(symbol, other)) {
				prevailing[symbol.Name] = symbol
			}
		}
	}
	for _, m := range modules {
		for _, symbol := range m.Symbols {
			switch definition, first := prevailing[symbol.Name], declared[symbol.Name]; {
			case definition == symbol:
			case definition != nil:
				rules.CheckSymbol(&m.faults, m.Module, symbol, definition)
			case first != nil:
				rules.CheckDeclaration(&m.faults, m.Module, symbol, first)
			default:
				declared[symbol.Name] = symbol
			}
		}
	}
}
