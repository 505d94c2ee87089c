// Package shape describes a type as far as casts and attributes care, in a
// small value that needs no module.
package shape

import (
	"fmt"

	"github.com/llvet/llvet/generated/typekind"
)

// Shape is a type without the insides of its aggregates and functions.
type Shape struct {
	Kind typekind.Kind
	// Scalar is the kind of a vector's elements, and otherwise equals Kind.
	Scalar typekind.Kind
	// Bits is the width of the scalar: 0 for a pointer or an aggregate.
	Bits uint32
	// Lanes is the length of a vector, or its least length if it is scalable.
	Lanes uint32
	// Space is the address space of a pointer or of a vector's pointers.
	Space uint32
}

// Of returns the shape of a kind that has no parameters, such as typekind.Double,
// or whose parameters do not matter, such as typekind.Struct.
func Of(kind typekind.Kind) Shape { return Shape{Kind: kind, Scalar: kind, Bits: kind.Bits()} }

// Int returns the shape of an integer type.
func Int(bits uint32) Shape {
	return Shape{Kind: typekind.Integer, Scalar: typekind.Integer, Bits: bits}
}

// Byte returns the shape of a byte type.
func Byte(bits uint32) Shape { return Shape{Kind: typekind.Byte, Scalar: typekind.Byte, Bits: bits} }

// Pointer returns the shape of a pointer into an address space.
func Pointer(space uint32) Shape {
	return Shape{Kind: typekind.Pointer, Scalar: typekind.Pointer, Space: space}
}

// Vector returns the shape of <lanes x s>.
func (s Shape) Vector(lanes uint32) Shape {
	s.Kind, s.Lanes = typekind.Vector, lanes
	return s
}

// ScalableVector returns the shape of <vscale x lanes x s>.
func (s Shape) ScalableVector(lanes uint32) Shape {
	s.Kind, s.Lanes = typekind.ScalableVector, lanes
	return s
}

// IsVector reports whether the shape is a vector, fixed or scalable.
func (s Shape) IsVector() bool { return s.Lanes != 0 }

// IsScalable reports whether the shape is a scalable vector.
func (s Shape) IsScalable() bool { return s.Kind == typekind.ScalableVector }

// Size returns the least width of the whole, or 0 if its scalar has none.
func (s Shape) Size() uint64 { return uint64(s.Bits) * uint64(max(s.Lanes, 1)) }

// String spells the shape as a type, with "struct" and the like for what it leaves out.
func (s Shape) String() string {
	scalar := s.Scalar.String()
	switch {
	case s.Scalar == typekind.Integer:
		scalar = fmt.Sprint("i", s.Bits)
	case s.Scalar == typekind.Byte:
		scalar = fmt.Sprint("b", s.Bits)
	case s.Scalar == typekind.Pointer && s.Space == 0:
		scalar = "ptr"
	case s.Scalar == typekind.Pointer:
		scalar = fmt.Sprintf("ptr addrspace(%d)", s.Space)
	}
	switch s.Kind {
	case typekind.Vector:
		return fmt.Sprintf("<%d x %s>", s.Lanes, scalar)
	case typekind.ScalableVector:
		return fmt.Sprintf("<vscale x %d x %s>", s.Lanes, scalar)
	}
	return scalar
}
