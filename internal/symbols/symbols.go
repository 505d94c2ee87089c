// Package symbols holds what is kept of a module in order to check it against others.
// The rules of spec/packs/link.yaml are written over these types. None refers to the input.
package symbols

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Module is what a linker sees of a module.
type Module struct {
	// Name is that of the file, with the member in parentheses.
	Name    string
	Release release.Release
	Triple  Triple
	Layout  Layout
	Flags   []*Flag
	// Symbols holds the globals that other modules can name.
	Symbols []*Symbol
}

// Has reports whether the module's release has a feature.
func (m *Module) Has(feature release.Set) bool { return m.Release.In(feature) }

// Place is where a module says something.
type Place struct {
	Module *Module
	At     diag.Pos
	// Line counts from 1, and is 0 in bitcode.
	Line int
}

// Pos returns the position in the module's own file.
func (p *Place) Pos() diag.Pos { return p.At }

// Where names the place for a message about another file.
func (p *Place) Where() string {
	if p.Line == 0 {
		return p.Module.Name
	}
	return fmt.Sprintf("%s:%d", p.Module.Name, p.Line)
}

// Triple is a module's target. Its Text is "" if the module names none.
type Triple struct {
	Place
	ir.Target
	Text string
}

// Layout is a module's data layout. Its Traits are nil if the module has none.
type Layout struct {
	Place
	// Traits describes what code relies on, in the same order for every module.
	Traits []string
}

// Flag is a module flag, as auto-upgrade leaves it.
type Flag struct {
	Place
	Key      string
	Behavior enum.FlagBehavior
	// Value is spelled so that equal values of two modules are equal strings.
	Value string
}

// Symbol is a declaration or a definition of a global.
type Symbol struct {
	Place
	Name    string
	Linkage enum.Linkage
	// Comdat is the name of the symbol's comdat, and Selection is 0 if it has none.
	Comdat    string
	Selection enum.Selection

	IsDefined, IsThreadLocal, HasSection bool
	// IsCalled says that the module calls the function, with the type and the convention given here.
	IsCalled bool

	// Type is that of a function, or of what a variable holds. It is nil where only the name is known, as for an ifunc.
	Type       *Type
	Convention enum.CallConv
	Passing    []Passing
}

// String spells the name with its @.
func (s *Symbol) String() string { return diag.Clip("@" + ir.QuoteName(s.Name)) }

// IsFunction reports whether the symbol is known to be a function.
func (s *Symbol) IsFunction() bool { return s.Type != nil && s.Type.Kind == typekind.Function }

// IsVariable reports whether the symbol is known to be a variable.
func (s *Symbol) IsVariable() bool { return s.Type != nil && s.Type.Kind != typekind.Function }

// Passing is an attribute that says how an argument or the result is passed.
type Passing struct {
	// Number counts the parameters from 1, and is 0 for the result.
	Number int
	Kind   attr.Kind
	// Bytes is the size of the attribute's type, or 0.
	Bytes uint64
}

// Passes returns the function's attribute of a kind at a parameter's number, and whether it has one.
func (s *Symbol) Passes(number int, kind attr.Kind) (Passing, bool) {
	i, found := slices.BinarySearchFunc(s.Passing, Passing{Number: number, Kind: kind}, InOrder)
	if !found {
		return Passing{}, false
	}
	return s.Passing[i], true
}

// InOrder is the order of Symbol.Passing.
func InOrder(a, b Passing) int {
	return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(a.Kind, b.Kind))
}

// Type is a type, in a form that can be compared with those of other modules.
type Type struct {
	Kind typekind.Kind
	Text string
	// Parts lists the scalars, vectors and arrays that the type, or all parameters of a function, are made of.
	// The names and the nesting of structs leave no trace in it, and nor does what a pointer points to.
	Parts string
	// Bytes is 0 for a type without a fixed size.
	Bytes uint64

	// These are for a function.
	Result     *Type
	Params     int
	IsVariadic bool
}

// String spells the type as its own module does.
func (t *Type) String() string { return t.Text }
