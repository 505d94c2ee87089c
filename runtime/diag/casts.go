package diag

import (
	"slices"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/shape"
)

// CastRoute is the help for getting from one type to another, given the legal casts between any two.
func CastRoute(from, to shape.Shape, between func(from, to shape.Shape) []op.Code) string {
	step := func(from, to shape.Shape) string {
		var words []string
		for _, code := range between(from, to) {
			words = append(words, code.String())
		}
		return Join(words, "or")
	}
	if direct := step(from, to); direct != "" {
		return "convert it with " + direct
	}
	for _, bits := range []uint32{64, from.Bits, to.Bits} {
		via := withScalar(from, shape.Int(max(bits, 1)))
		if first, second := step(from, via), step(via, to); first != "" && second != "" && from.Lanes == to.Lanes {
			return Format("it takes two casts: %s to %v, and then %s", first, via, second)
		}
	}
	switch isAggregate := func(s shape.Shape) bool { return s.Kind == typekind.Struct || s.Kind == typekind.Array }; {
	case isAggregate(from) || isAggregate(to):
		return "no cast takes or gives a struct or an array; use extractvalue and insertvalue, or store it and load it back"
	case from.Lanes != to.Lanes || from.IsScalable() != to.IsScalable():
		return "only a bitcast that keeps the size changes a vector's length; use shufflevector, extractelement or insertelement"
	}
	return "no cast leads from the one type to the other"
}

// withScalar returns scalar, in a vector as long as s if s is one.
func withScalar(s, scalar shape.Shape) shape.Shape {
	if s.IsVector() {
		scalar.Kind, scalar.Lanes = s.Kind, s.Lanes
	}
	return scalar
}

// LikeliestCasts orders the legal casts between two types for a guess: those that keep the number
// before one that keeps the bits, and among them the signed ones first or last.
func LikeliestCasts(legal []op.Code, signed bool) []op.Code {
	rank := func(code op.Code) int {
		switch isSigned := code == op.SExt || code == op.SIToFP || code == op.FPToSI; {
		case code == op.BitCast:
			return 2
		case isSigned != signed:
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(legal), func(a, b op.Code) int { return rank(a) - rank(b) })
}
