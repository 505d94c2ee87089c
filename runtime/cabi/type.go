package cabi

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/ccall"
)

// Kind says how a type is made. The zero Type has the zero Kind.
type Kind uint8

// The kinds of types.
const (
	VoidKind Kind = iota + 1
	ScalarKind
	StructKind
	UnionKind
	ArrayKind
	ComplexKind
)

// Type is a type of C, on any target. Scalars can be compared with ==.
type Type struct {
	kind   Kind
	scalar ccall.Scalar
	// length counts the elements of an array or a complex number.
	length  uint64
	members *[]Type
	// depth and weight count the levels and the types inside, and so bound the work of a walk.
	depth, weight int
	// fault says why a type could not be made.
	fault error
}

// The limits of a type. maxSize is in bytes.
const (
	maxDepth  = 100
	maxWeight = 1 << 16
	maxSize   = 1<<31 - 1
)

// Void and the scalars. Pointer stands for a pointer to anything, and an enum is its underlying integer.
var (
	Void       = Type{kind: VoidKind}
	Bool       = scalar(ccall.Bool)
	Char       = scalar(ccall.Char)
	SChar      = scalar(ccall.SChar)
	UChar      = scalar(ccall.UChar)
	Short      = scalar(ccall.Short)
	UShort     = scalar(ccall.UShort)
	Int        = scalar(ccall.Int)
	UInt       = scalar(ccall.UInt)
	Long       = scalar(ccall.Long)
	ULong      = scalar(ccall.ULong)
	LongLong   = scalar(ccall.LongLong)
	ULongLong  = scalar(ccall.ULongLong)
	Int128     = scalar(ccall.Int128)
	UInt128    = scalar(ccall.UInt128)
	Float      = scalar(ccall.Float)
	Double     = scalar(ccall.Double)
	LongDouble = scalar(ccall.LongDouble)
	Pointer    = scalar(ccall.Pointer)
)

func scalar(s ccall.Scalar) Type { return Type{kind: ScalarKind, scalar: s} }

// Struct returns a struct of at least one field. A mistake in making a type is reported by [ABI.Check] and [ABI.Lower].
func Struct(fields ...Type) Type { return compose(StructKind, 0, fields) }

// Union returns a union of at least one member.
func Union(members ...Type) Type { return compose(UnionKind, 0, members) }

// Array returns an array of at least one element.
func Array(length int, element Type) Type {
	if length < 1 || length > maxSize {
		return Type{fault: fmt.Errorf("an array has 1 to %d elements, not %d", maxSize, length)}
	}
	return compose(ArrayKind, uint64(length), []Type{element})
}

// Complex returns the complex type of Float, Double or LongDouble.
func Complex(part Type) Type {
	if part != Float && part != Double && part != LongDouble {
		return Type{fault: errors.New("the parts of a complex number must be floating-point")}
	}
	return compose(ComplexKind, 2, []Type{part})
}

func compose(kind Kind, length uint64, members []Type) Type {
	if len(members) == 0 {
		return Type{fault: errors.New("a struct or a union needs a member")}
	}
	t := Type{kind: kind, length: length, members: new(slices.Clone(members))}
	for _, member := range members {
		if err := member.checkObject(); err != nil {
			return Type{fault: err}
		}
		t.depth = max(t.depth, member.depth+1)
		t.weight += member.weight + 1
		if t.depth > maxDepth || t.weight > maxWeight {
			return Type{fault: fmt.Errorf("a type may be %d levels deep, and have %d members in all", maxDepth, maxWeight)}
		}
	}
	return t
}

// checkObject says why no object can have the type, on any target.
func (t Type) checkObject() error {
	switch {
	case t.fault != nil:
		return t.fault
	case t.kind == 0:
		return errors.New("the zero Type is not a type")
	case t.kind == VoidKind:
		return errors.New("only a result can be void")
	}
	return nil
}

// Kind returns how the type is made.
func (t Type) Kind() Kind { return t.kind }

// Len returns the length of an array, 2 for a complex type, and else 0.
func (t Type) Len() int { return int(t.length) }

// Members returns those of a struct or a union, or the one element type of an array or a complex type.
func (t Type) Members() []Type { return slices.Clone(t.inner()) }

func (t Type) inner() []Type {
	if t.members == nil {
		return nil
	}
	return *t.members
}

// String spells the type in C. Members are named f0, f1 and so on.
func (t Type) String() string { return strings.TrimSpace(t.declare("")) }

func (t Type) declare(name string) string {
	switch t.kind {
	case VoidKind:
		return "void " + name
	case ScalarKind:
		return t.scalar.String() + " " + name
	case ComplexKind:
		return "_Complex " + t.inner()[0].declare(name)
	case ArrayKind:
		return t.inner()[0].declare(fmt.Sprintf("%s[%d]", name, t.length))
	case StructKind:
		return "struct { " + t.declareMembers() + "} " + name
	case UnionKind:
		return "union { " + t.declareMembers() + "} " + name
	}
	return "<invalid>"
}

func (t Type) declareMembers() string {
	var text strings.Builder
	for i, member := range t.inner() {
		text.WriteString(member.declare(fmt.Sprint("f", i)) + "; ")
	}
	return text.String()
}
