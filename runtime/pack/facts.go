package pack

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llvet/llvet/runtime/ir"
)

// Site is where a fact was noted. The struct of each fact embeds it.
type Site struct {
	// Function is absent for a fact about a variable or a shared node.
	Function ir.Global
	At       ir.Pos
}

// Pos lets a rule point at the fact.
func (s Site) Pos() ir.Pos { return s.At }

// Facts holds a pack's facts of one name.
type Facts[T any] struct {
	all        []T
	byFunction map[ir.ValueID][]T
}

// All returns the facts in file order.
func (f Facts[T]) All() []T { return f.all }

// In returns those of a function.
func (f Facts[T]) In(fn ir.Global) []T { return f.byFunction[fn.ID] }

// Has reports whether a function has any.
func (f Facts[T]) Has(fn ir.Global) bool { return len(f.In(fn)) > 0 }

// State is how generated code notes a fact. It leaves one ir.Fact for the site, and then one for each field.
func State(m *ir.Module, kind string, site Site, fields ...ir.Fact) {
	m.Facts = append(m.Facts, ir.Fact{Kind: kind, At: site.At, Function: lasting(m, site.Function.ID)})
	for _, field := range fields {
		m.Facts = append(m.Facts, ir.Fact{Kind: kind, Subject: lasting(m, field.Subject), Number: field.Number, Text: strings.Clone(field.Text)})
	}
}

// lasting returns a value unless it goes with the body, as an intrinsic without a declaration does.
func lasting(m *ir.Module, id ir.ValueID) ir.ValueID {
	return Pick(uint32(id) < m.Values.Shared(), id, 0)
}

// ReadFacts is how generated code gets back what [State] was given with so many fields.
func ReadFacts[T any](m *ir.Module, kind string, fields int, read func(Site, []ir.Fact) T) Facts[T] {
	var stated [][]ir.Fact
	for i := 0; i < len(m.Facts); i++ {
		if m.Facts[i].Kind == kind {
			stated = append(stated, m.Facts[i:i+1+fields])
			i += fields
		}
	}
	slices.SortStableFunc(stated, func(a, b []ir.Fact) int { return cmp.Compare(a[0].At, b[0].At) })
	facts := Facts[T]{byFunction: map[ir.ValueID][]T{}}
	for _, run := range stated {
		owner := run[0].Function
		fact := read(Site{m.Value(owner).AsGlobal(), run[0].At}, run[1:])
		facts.all = append(facts.all, fact)
		if owner != 0 {
			facts.byFunction[owner] = append(facts.byFunction[owner], fact)
		}
	}
	return facts
}
