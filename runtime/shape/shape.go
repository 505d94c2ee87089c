// Package shape describes a type as far as casts and attributes care, in a
// small value that needs no module.
package shape

import (
	"strconv"

	"github.com/llvet/llvet/generated/token"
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
	if !s.IsVector() {
		return string(s.AppendScalar(nil))
	}
	return string(s.AppendScalar(s.AppendLanes(nil))) + ">"
}

// AppendScalar spells the shape of a lane, or of what is no vector.
func (s Shape) AppendScalar(out []byte) []byte {
	switch s.Scalar {
	case typekind.Integer:
		return strconv.AppendUint(append(out, 'i'), uint64(s.Bits), 10)
	case typekind.Byte:
		return strconv.AppendUint(append(out, 'b'), uint64(s.Bits), 10)
	case typekind.Pointer:
		out = append(out, token.KwPtr.String()...)
		if s.Space != 0 {
			out = AppendSpace(append(out, ' '), s.Space)
		}
		return out
	}
	return append(out, s.Scalar.String()...)
}

// AppendLanes spells a vector up to the type of its lanes.
func (s Shape) AppendLanes(out []byte) []byte {
	out = append(out, '<')
	if s.IsScalable() {
		out = appendTimes(append(out, token.KwVscale.String()...))
	}
	return AppendCount(out, uint64(s.Lanes))
}

// AppendCount spells the length of an array or a vector, with what parts it from the type of the elements.
func AppendCount(out []byte, count uint64) []byte {
	return appendTimes(strconv.AppendUint(out, count, 10))
}

func appendTimes(out []byte) []byte {
	out = append(append(out, ' '), token.KwX.String()...)
	return append(out, ' ')
}

// AppendSpace spells an address space.
func AppendSpace(out []byte, space uint32) []byte {
	out = append(append(out, token.KwAddrspace.String()...), '(')
	return append(strconv.AppendUint(out, uint64(space), 10), ')')
}
