package analysis

import (
	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
)

// binding holds the types that a function gives the overloaded types of a signature.
type binding struct {
	function  ir.Type
	patterns  intrinsic.List
	overloads [intrinsic.MostOverloads]ir.TypeID
	classes   [intrinsic.MostOverloads]intrinsic.Class
	count     int
	// fixed counts the result and the parameters before any "...".
	fixed int
}

func bind(signature intrinsic.Signature, function ir.Type) binding {
	b := binding{function: function, patterns: signature.Types(), fixed: signature.Types().Len()}
	if b.patterns.At(b.fixed-1).Form == intrinsic.Variadic {
		b.fixed--
	}
	for i := range b.fixed {
		b.collect(b.patterns.At(i), b.actual(i))
	}
	return b
}

// actual returns the function's result for 0, and then its parameters.
func (b *binding) actual(place int) ir.Type {
	if place == 0 {
		return b.function.Result()
	}
	return b.function.Member(place - 1)
}

// collect takes the overloaded types from t. One that is not of its class stays absent.
func (b *binding) collect(p intrinsic.Pattern, t ir.Type) {
	if p.Form == intrinsic.Any {
		b.classes[b.count] = p.Class
		if inClass(t, p.Class) {
			b.overloads[b.count] = t.ID
		}
		b.count++
	}
	for i := range p.Parts.Len() {
		switch p.Form {
		case intrinsic.Struct:
			b.collect(p.Parts.At(i), t.Member(i))
		case intrinsic.Pointer:
			b.collect(p.Parts.At(i), t.Pointee())
		default:
			b.collect(p.Parts.At(i), t.Scalar())
		}
	}
}

func inClass(t ir.Type, class intrinsic.Class) bool {
	return t.Exists() &&
		(class&intrinsic.IsInt == 0 || t.IsInts()) && (class&intrinsic.IsFloat == 0 || t.IsFloats()) && (class&intrinsic.IsPointer == 0 || t.IsPointers()) &&
		(class&intrinsic.IsScalar == 0 || !t.IsVector()) && (class&intrinsic.IsVector == 0 || t.IsVector())
}

// fits reports whether a function type is one of those of a signature.
func fits(signature intrinsic.Signature, function ir.Type) bool {
	b := bind(signature, function)
	return b.patterns.Len() == 0 || b.sameArity() && b.firstMisfit() < 0
}

// FitsFormer reports whether auto-upgrade can rewrite a call of that type. It takes
// the arguments that it needs, and where the signature has "..." ignores any others.
func FitsFormer(signature intrinsic.Signature, call ir.Type) bool {
	b := bind(signature, call)
	place := b.firstMisfit()
	takesNewResult := place == 0 && b.patterns.At(0).Form == intrinsic.Lane && call.Module().Has(release.RemanglingRetypesCalls)
	return b.patterns.Len() == 0 || b.enoughParams() && (place < 0 || takesNewResult)
}

func (b *binding) enoughParams() bool {
	return b.function.Count() == b.fixed-1 || b.function.Count() >= b.fixed && b.fixed < b.patterns.Len()
}

func (b *binding) sameArity() bool {
	return b.function.Count() == b.fixed-1 && b.function.IsVariadic() == (b.fixed < b.patterns.Len())
}

// firstMisfit returns the place of a type that does not suit its pattern, or -1.
// An overloaded type comes before those that follow from it.
func (b *binding) firstMisfit() int {
	first := -1
	for i := range b.fixed {
		if p := b.patterns.At(i); !b.suits(p, b.actual(i)) && (first < 0 || p.Form == intrinsic.Any && b.patterns.At(first).Form != intrinsic.Any) {
			first = i
		}
	}
	return first
}

func (b *binding) suits(p intrinsic.Pattern, t ir.Type) bool {
	m := t.Module()
	switch ref := m.Type(b.overloads[p.Ref]); p.Form {
	case intrinsic.Any:
		return inClass(t, p.Class)
	case intrinsic.Vector, intrinsic.ScalableVector:
		return t.Lanes() == p.Number && (t.IsScalableVector() == (p.Form == intrinsic.ScalableVector) || m.Has(release.IntrinsicsIgnoreVscale)) && b.suits(p.Parts.At(0), t.Lane())
	case intrinsic.Pointer:
		pointee := t.Pointee()
		return t.IsPointer() && t.Space() == p.Number && (!m.TypedPointers || p.Parts.Len() == 0 && pointee.IsIntOf(8) || b.suits(p.Parts.At(0), pointee))
	case intrinsic.Struct:
		// Auto-upgrade makes a named or a packed struct literal.
		for i := range p.Parts.Len() {
			if !b.suits(p.Parts.At(i), t.Member(i)) {
				return false
			}
		}
		return t.IsStruct() && t.Count() == p.Parts.Len()
	case intrinsic.Target:
		return t.Kind() == typekind.Target && t.Name() == p.Name
	case intrinsic.Lanes:
		asLong := t.SameLanes(ref) || t.Lanes() == ref.Lanes() && m.Has(release.IntrinsicLanesIgnoreVscale)
		return ref.Exists() && asLong && (t.IsVector() || m.Has(release.IntrinsicScalarLanes)) && b.suits(p.Parts.At(0), t.Scalar())
	case intrinsic.To:
		return pointsTo(t, ref)
	case intrinsic.ToLane:
		return ref.IsVector() && pointsTo(t, ref.Lane())
	case intrinsic.ToLanes:
		return ref.IsVector() && t.SameLanes(ref) && t.Lane().PointsTo(ref.Lane())
	}
	return t.Exists() && t == b.expected(p)
}

// pointsTo is PointsTo, but where pointers are typed it refuses an opaque one.
func pointsTo(t, pointee ir.Type) bool {
	return t.IsPointer() && (!t.Module().TypedPointers || t.Pointee() == pointee)
}

// expected returns a type that suits a pattern other than Any, if the overloaded types allow one.
func (b *binding) expected(p intrinsic.Pattern) ir.Type {
	m := b.function.Module()
	ref := m.Type(b.overloads[p.Ref])
	scalable := ref.IsScalableVector()
	switch p.Form {
	case intrinsic.Primitive:
		return m.Primitive(p.Kind)
	case intrinsic.Integer:
		return m.IntType(p.Number)
	case intrinsic.Vector, intrinsic.ScalableVector:
		return b.expected(p.Parts.At(0)).Vector(p.Number, p.Form == intrinsic.ScalableVector)
	case intrinsic.Pointer:
		if p.Parts.Len() == 0 {
			return m.IntType(8).PointerIn(p.Number)
		}
		return b.expected(p.Parts.At(0)).PointerIn(p.Number)
	case intrinsic.Target:
		return m.TargetType(p.Name, nil, nil)
	case intrinsic.Same:
		return ref
	case intrinsic.Wider:
		if ref.IsInts() || ref.IsVector() && ref.IsFloats() {
			return ref.WithScalar(m.IntType(2 * ref.Bits()))
		}
	case intrinsic.Narrower:
		if ref.IsInt() || ref.IsVector() {
			return ref.WithScalar(halved(ref.Scalar()))
		}
	case intrinsic.Part:
		if ref.Lanes()%p.Number == 0 || !m.Has(release.IntrinsicEqualParts) {
			return ref.Lane().Vector(ref.Lanes()/p.Number, scalable)
		}
	case intrinsic.Split:
		lane := ref.Lane()
		for parts := p.Number; parts > 1; parts /= 2 {
			lane = halved(lane)
		}
		return lane.Vector(ref.Lanes()*p.Number, scalable)
	case intrinsic.Lanes:
		if ref.Exists() {
			return ref.WithScalar(b.expected(p.Parts.At(0)))
		}
	case intrinsic.Lane:
		return ref.Lane()
	case intrinsic.Ints:
		if ref.IsVector() && ref.Bits() > 0 {
			return ref.WithScalar(m.IntType(ref.Bits()))
		}
	case intrinsic.To:
		return ref.PointerIn(0)
	case intrinsic.ToLane:
		return ref.Lane().PointerIn(0)
	case intrinsic.ToLanes:
		return ref.Lane().PointerIn(0).Vector(ref.Lanes(), scalable)
	}
	return m.Type(0)
}

// halved returns the scalar type of half the width, if there is one.
func halved(t ir.Type) ir.Type {
	switch m := t.Module(); {
	case t.IsInt() && t.Bits() > 1:
		return m.IntType(t.Bits() / 2)
	case t.Kind() == typekind.Double:
		return m.Primitive(typekind.Float)
	case t.Kind() == typekind.Float:
		return m.Primitive(typekind.Half)
	default:
		return m.Type(0)
	}
}
