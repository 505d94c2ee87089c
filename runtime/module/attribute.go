package module

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
)

// Attribute is a keyword such as noundef or align 8, or a string attribute such as "target-cpu"="znver4".
type Attribute struct {
	// Kind is the keyword, or attr.String. Key and Value are those of a string attribute.
	Kind       attr.Kind
	Key, Value string
	// Number is the argument of a keyword that takes a number. One that takes words, such as memory, has them as bits.
	Number uint64
	// Type is the argument of a keyword such as byval.
	Type Type
	Span Span

	text string
}

// String spells the attribute with its argument.
func (a Attribute) String() string { return a.text }

// Attributes holds those of a function, a call, a parameter or a result, in the order in which LLVM prints them.
type Attributes []Attribute

func (v Value) attributes(set ir.AttrSet) Attributes { return v.Module().AttributesOf(set) }

// AttributesOf is how package form spells out a set of the module.
func (m *Module) AttributesOf(set ir.AttrSet) (all Attributes) {
	own := m.loaded()
	for _, a := range printer.Sorted(set) {
		public := Attribute{
			Kind: a.Kind, Number: a.Int, Type: Type((*handle.Module)(m).Type(a.Type)), Span: spanOf(own.AttributeSpan(&a)),
			text: printer.Attributes(own.Module, []ir.AttrData{a}, longestString),
		}
		if a.Kind == attr.String {
			public.Key, public.Value = own.Module.Text(a.Key), own.Module.Text(a.Value)
		}
		all = append(all, public)
	}
	return all
}

// Get returns the attribute with a keyword, and whether there is one.
func (all Attributes) Get(kind attr.Kind) (Attribute, bool) {
	return all.find(func(a Attribute) bool { return a.Kind == kind })
}

// Has reports whether there is an attribute with a keyword.
func (all Attributes) Has(kind attr.Kind) bool {
	_, found := all.Get(kind)
	return found
}

// Lookup returns the value of a string attribute, and whether there is one with that key.
func (all Attributes) Lookup(key string) (string, bool) {
	a, found := all.find(func(a Attribute) bool { return a.Kind == attr.String && a.Key == key })
	return a.Value, found
}

func (all Attributes) find(matches func(Attribute) bool) (Attribute, bool) {
	if i := slices.IndexFunc(all, matches); i >= 0 {
		return all[i], true
	}
	return Attribute{}, false
}
