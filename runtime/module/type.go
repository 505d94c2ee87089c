package module

import (
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
)

// Type is a type. Two types of one module are the same if == says so.
type Type handle.Type

func (t Type) ir() ir.Type { return handle.Type(t).IR() }

func (t Type) other(other ir.Type) Type { return Type(handle.Type(t).Module().Type(other.ID)) }

// Exists reports whether the type is not the zero Type.
func (t Type) Exists() bool { return t != Type{} }

// Kind returns what the type is, such as typekind.Integer or typekind.Double.
func (t Type) Kind() typekind.Kind { return t.ir().Kind() }

// String spells the type.
func (t Type) String() string { return printer.Type(t.ir(), longestString) }

// Name returns that of a struct, without its %, or that of a target type. It is "" for a struct that has only a number.
func (t Type) Name() string {
	if handle.Type(t).Module().Loaded().Numbered[t.ir().ID] {
		return ""
	}
	return t.ir().Name()
}

// Bits returns the width of an integer or a floating-point type.
func (t Type) Bits() int {
	if t.ir().IsVector() {
		return 0
	}
	return int(t.ir().Bits())
}

// AddressSpace returns that of a pointer.
func (t Type) AddressSpace() uint32 { return t.ir().Space() }

// Pointee returns what a pointer points to, in the releases whose pointers have types.
func (t Type) Pointee() Type { return t.other(t.ir().Pointee()) }

// Len returns the length of an array or a vector. That of a scalable vector is its least.
func (t Type) Len() uint64 { return t.ir().Len() }

// Element returns the type of the elements of an array or a vector.
func (t Type) Element() Type { return t.other(t.ir().Element()) }

// Members returns the fields of a struct, the parameters of a function, or the type parameters of a target type.
func (t Type) Members() (members []Type) {
	for _, member := range t.ir().Members() {
		members = append(members, t.other(member))
	}
	return members
}

// Result returns that of a function type.
func (t Type) Result() Type { return t.other(t.ir().Result()) }

// IsVariadic reports whether a function type ends in "...".
func (t Type) IsVariadic() bool { return t.ir().IsVariadic() }

// IsPacked reports whether a struct is packed.
func (t Type) IsPacked() bool { return t.ir().IsPacked() }

// IsOpaque reports whether a struct has no body.
func (t Type) IsOpaque() bool { return t.ir().IsOpaque() }

// Size returns the bytes between two of the type in an array, by the module's data layout, and whether it has a fixed size.
func (t Type) Size() (bytes uint64, isFixed bool) {
	if !t.ir().IsSized() || t.ir().IsScalable() {
		return 0, false
	}
	return t.ir().AllocSize(), true
}

// Span returns the definition of a struct that has a name or a number.
func (t Type) Span() Span {
	return spanOf(handle.Type(t).Module().Loaded().Spans.TypeDefinition(t.ir().ID))
}
