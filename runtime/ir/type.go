package ir

import (
	"iter"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/shape"
)

// Type is a handle on a type. Two types of one module are equal if and only if == says so.
type Type struct {
	m  *Module
	ID TypeID
}

func (t Type) data() *typeData { return &t.m.types.all.all[t.ID] }

func (t Type) innerIf(condition bool) Type {
	if !condition {
		return Type{t.m, 0}
	}
	return Type{t.m, t.data().inner}
}

// Module returns the module that holds the type.
func (t Type) Module() *Module { return t.m }

// Exists reports whether the type is not absent.
func (t Type) Exists() bool { return t.ID != 0 }

// IsBroken reports whether the type is absent, or holds a struct whose fault has been reported.
func (t Type) IsBroken() bool { return t.data().traits&brokenType != 0 }

// Kind returns the kind of the type.
func (t Type) Kind() typekind.Kind { return t.data().Kind }

// Shape returns what casts and attributes need to know of the type.
func (t Type) Shape() shape.Shape { return t.data().Shape }

// Pos returns where an identified struct is defined.
func (t Type) Pos() Pos { return t.data().at }

// IsVoid reports whether the type is void.
func (t Type) IsVoid() bool { return t.ID == TypeID(typekind.Void) }

// IsLabel reports whether the type is label.
func (t Type) IsLabel() bool { return t.ID == TypeID(typekind.Label) }

// IsMetadata reports whether the type is metadata.
func (t Type) IsMetadata() bool { return t.ID == TypeID(typekind.Metadata) }

// IsToken reports whether the type is token.
func (t Type) IsToken() bool { return t.ID == TypeID(typekind.Token) }

// IsTokenLike reports whether the type is token, or a target type with its restrictions.
func (t Type) IsTokenLike() bool {
	return t.IsToken() || t.Kind() == typekind.Target && t.Target().Token
}

// IsInt reports whether the type is a scalar integer.
func (t Type) IsInt() bool { return t.Kind() == typekind.Integer }

// IsIntOf reports whether the type is the scalar integer of that width.
func (t Type) IsIntOf(bits uint32) bool { return t.IsInt() && t.Bits() == bits }

// IsByte reports whether the type is a scalar byte type.
func (t Type) IsByte() bool { return t.Kind() == typekind.Byte }

// IsFloat reports whether the type is a scalar of any floating-point kind.
func (t Type) IsFloat() bool { return t.Kind().IsFloat() }

// IsPointer reports whether the type is a scalar pointer.
func (t Type) IsPointer() bool { return t.Kind() == typekind.Pointer }

// IsInts reports whether the type is an integer or a vector of them.
func (t Type) IsInts() bool { return t.data().Scalar == typekind.Integer }

// IsFloats reports whether the type is floating-point or a vector of such.
func (t Type) IsFloats() bool { return t.data().Scalar.IsFloat() }

// IsPointers reports whether the type is a pointer or a vector of them.
func (t Type) IsPointers() bool { return t.data().Scalar == typekind.Pointer }

// IsVector reports whether the type is a vector, fixed or scalable.
func (t Type) IsVector() bool { return t.data().Lanes != 0 }

// IsFixedVector reports whether the type is a vector that is not scalable.
func (t Type) IsFixedVector() bool { return t.Kind() == typekind.Vector }

// IsScalableVector reports whether the type is a scalable vector.
func (t Type) IsScalableVector() bool { return t.Kind() == typekind.ScalableVector }

// IsArray reports whether the type is an array.
func (t Type) IsArray() bool { return t.Kind() == typekind.Array }

// IsStruct reports whether the type is a struct.
func (t Type) IsStruct() bool { return t.Kind() == typekind.Struct }

// IsAggregate reports whether the type is a struct or an array.
func (t Type) IsAggregate() bool { return t.IsStruct() || t.IsArray() }

// IsFunction reports whether the type is a function type.
func (t Type) IsFunction() bool { return t.Kind() == typekind.Function }

// IsFirstClass reports whether a value can have the type.
func (t Type) IsFirstClass() bool {
	return !t.IsVoid() && !t.IsFunction() && !(t.IsOpaque() && t.m.Has(release.OpaqueStructsHaveNoValues))
}

// IsOpaqueAt is IsOpaque as LLVM's parser sees it at a position, before the structs defined later.
func (t Type) IsOpaqueAt(at Pos) bool {
	return t.IsOpaque() || t.IsIdentified() && t.Pos() > at && !t.m.Bitcode
}

// IsFirstClassAt is IsFirstClass as LLVM's parser sees it at a position.
func (t Type) IsFirstClassAt(at Pos) bool {
	if !t.IsIdentified() {
		return !t.IsVoid() && !t.IsFunction()
	}
	return !(t.m.Has(release.OpaqueStructsHaveNoValues) && t.IsOpaqueAt(at))
}

// IsPacked reports whether the type is a packed struct.
func (t Type) IsPacked() bool { return t.data().packed }

// IsVariadic reports whether the type is a function type with "...".
func (t Type) IsVariadic() bool { return t.data().variadic }

// IsIdentified reports whether the type is a struct that is known by its name or number.
func (t Type) IsIdentified() bool { return t.data().identified }

// IsOpaque reports whether the type is a struct without a body.
func (t Type) IsOpaque() bool { return t.data().opaque }

// IsSized reports whether the type has a size, fixed or scalable.
func (t Type) IsSized() bool { return t.data().traits&unsizedType == 0 }

// IsSizedAt is IsSized as LLVM's parser sees it at a position, before the structs defined later.
func (t Type) IsSizedAt(at Pos) bool { return t.IsSized() && t.data().complete <= at }

// IsScalable reports whether the type is or holds something of scalable size.
func (t Type) IsScalable() bool { return t.data().traits&scalableType != 0 }

// HoldsNonGlobal reports whether the type is or holds a target type that a global may not.
func (t Type) HoldsNonGlobal() bool { return t.data().traits&nonGlobalType != 0 }

// HoldsNonLocal reports whether the type is or holds a target type that an alloca may not.
func (t Type) HoldsNonLocal() bool { return t.data().traits&nonLocalType != 0 }

// Fits reports whether the type may stand in a role inside another.
func (t Type) Fits(role typekind.Role) bool {
	return t.Kind().Fits(role, t.m.Release) || role == typekind.Lane && t.Kind() == typekind.Target && t.Target().Lane
}

// Target returns the properties of a target extension type.
func (t Type) Target() typekind.Properties { return typekind.OfTarget(t.Name(), t.m.Release) }

// Name returns the name of an identified struct or a target type.
func (t Type) Name() string { return *t.m.types.names.At(t.data().name) }

// Ints returns the integer parameters of a target type.
func (t Type) Ints() []uint32 {
	ints := t.data().ints
	return t.m.types.numbers.all[ints.first:ints.end:ints.end]
}

// Bits returns the width of a scalar or of a vector's element, and 0 for pointers.
func (t Type) Bits() uint32 { return t.data().Bits }

// Lanes returns the least length of a vector, or 0.
func (t Type) Lanes() uint32 { return t.data().Lanes }

// Len returns the length of an array or a vector.
func (t Type) Len() uint64 { return t.data().length }

// Space returns the address space of a pointer or of a vector of them.
func (t Type) Space() uint32 { return t.data().Space }

// SizeInBits returns the size that the data layout gives the type, without padding.
func (t Type) SizeInBits() uint64 { return t.data().bits }

// StoreSize returns the bytes that a store of the type writes.
func (t Type) StoreSize() uint64 { return (t.SizeInBits() + 7) / 8 }

// AllocSize returns the bytes between two of the type in an array.
func (t Type) AllocSize() uint64 { return RoundUp(t.StoreSize(), t.ABIAlign()) }

// ABIAlign returns the alignment in bytes that the data layout gives the type.
func (t Type) ABIAlign() uint64 { return t.data().align }

// Element returns the element type of an array or a vector.
func (t Type) Element() Type { return t.innerIf(t.IsArray() || t.IsVector()) }

// Innermost returns the type inside any number of arrays.
func (t Type) Innermost() Type {
	if t.IsArray() {
		return Type{t.m, t.data().innermost}
	}
	return t
}

// Lane returns the element type of a vector.
func (t Type) Lane() Type { return t.innerIf(t.IsVector()) }

// Pointee returns what a typed pointer points to.
func (t Type) Pointee() Type { return t.innerIf(t.IsPointer()) }

// PointsTo reports whether the type is a pointer that is opaque, or has that pointee.
func (t Type) PointsTo(pointee Type) bool {
	return t.IsPointer() && (t.data().inner == 0 || t.data().inner == pointee.ID)
}

// Result returns the result of a function type.
func (t Type) Result() Type { return t.innerIf(t.IsFunction()) }

// Scalar returns the element type of a vector, and any other type itself.
func (t Type) Scalar() Type {
	if t.IsVector() {
		return t.Lane()
	}
	return t
}

// WithScalar returns scalar, in a vector as long as t if t is one.
func (t Type) WithScalar(scalar Type) Type {
	if !t.IsVector() {
		return scalar
	}
	return scalar.Vector(t.Lanes(), t.IsScalableVector())
}

// FixedUnless returns a scalable vector as a fixed one, in the releases that lack a feature.
func (t Type) FixedUnless(feature release.Set) Type {
	if t.m.Has(feature) || !t.IsScalableVector() {
		return t
	}
	return t.Lane().Vector(t.Lanes(), false)
}

// SameLanes reports whether both types are scalar, or vectors of one length.
func (t Type) SameLanes(other Type) bool {
	return t.Lanes() == other.Lanes() && t.IsScalableVector() == other.IsScalableVector()
}

// MemberIDs returns the fields of a struct, or the type parameters of a function or target type.
func (t Type) MemberIDs() []TypeID { return t.m.membersOf(t.data()) }

func (m *Module) membersOf(d *typeData) []TypeID {
	return m.types.members.all[d.members.first:d.members.end:d.members.end]
}

// Count returns how many members the type has.
func (t Type) Count() int {
	members := t.data().members
	return int(members.end - members.first)
}

// Member returns a field or a parameter.
func (t Type) Member(i int) Type {
	if members := t.data().members; uint(i) < uint(members.end-members.first) {
		return Type{t.m, t.m.types.members.all[int(members.first)+i]}
	}
	return Type{t.m, 0}
}

// Members yields the fields or the parameters.
func (t Type) Members() iter.Seq2[int, Type] {
	return func(yield func(int, Type) bool) {
		for i, member := range t.MemberIDs() {
			if !yield(i, Type{t.m, member}) {
				return
			}
		}
	}
}
