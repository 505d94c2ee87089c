// Package build adds constants and globals to a module, for the readers of both text
// and bitcode. It makes of them what LLVM does as it reads: it folds expressions,
// and resolves the names of intrinsics.
package build

import (
	"math"
	"math/big"

	"github.com/llvet/llvet/runtime/ir"
)

// Plain adds a constant that has no parts, such as undef.
func Plain(kind ir.ValueKind, t ir.Type, at ir.Pos) ir.Value {
	id, _ := t.Module().NewValue(kind, t.ID, at)
	return t.Module().Value(id)
}

// Zero adds the constant of a type that is all zeros.
func Zero(t ir.Type, at ir.Pos) ir.Value {
	m := t.Module()
	switch {
	case t.IsInt() || t.IsByte():
		return m.Value(m.AddInt(t.ID, at, 0, false))
	case t.IsFloat():
		return m.Value(m.AddFloatBits(t.ID, at, 0, 0))
	case t.IsPointer():
		return Plain(ir.NullValue, t, at)
	case t.IsToken():
		return Plain(ir.NoneValue, t, at)
	}
	return Plain(ir.ZeroValue, t, at)
}

// Integer adds an integer or a byte constant, cut to the width of its type.
func Integer(t ir.Type, at ir.Pos, number *big.Int) ir.Value {
	m := t.Module()
	if number.IsInt64() {
		return m.Value(m.AddInt(t.ID, at, uint64(number.Int64()), number.Sign() < 0))
	}
	low := new(big.Int).And(number, new(big.Int).SetUint64(math.MaxUint64))
	return m.Value(m.AddLongInt(t.ID, at, low.Uint64(), m.AddText(number.String())))
}

// Splat adds a vector that has one value in every lane. Given a scalar type, it returns the value.
func Splat(t ir.Type, at ir.Pos, lane ir.Use) ir.Value {
	m := t.Module()
	if !t.IsVector() {
		return m.Used(lane)
	}
	vector := m.Value(m.AddAggregate(t.ID, at, []ir.Use{lane}))
	if vector.Kind() == ir.AggregateValue {
		vector.Data().Kind = ir.SplatValue
	}
	return vector
}

// PartType returns the type of a part of a struct, an array or a vector.
func PartType(t ir.Type, index int) ir.Type {
	if t.IsStruct() {
		return t.Member(index)
	}
	return t.Element()
}

// PartCount returns how many parts a struct, an array or a vector has.
func PartCount(t ir.Type) uint64 {
	if t.IsStruct() {
		return uint64(t.Count())
	}
	return t.Len()
}
