// Package build adds constants and globals to a module, for the readers of both text
// and bitcode. It makes of them what LLVM does as it reads: it folds expressions,
// and resolves the names of intrinsics.
package build

import (
	"encoding/binary"
	"math"
	"math/big"

	"github.com/llvet/llvet/generated/release"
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
	return m.Value(m.AddLongInt(t.ID, at, low.Uint64(), m.AddText(ir.SpellInteger(number))))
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

// BlockAddress adds the address of a block, which is named as text or bitcode does it. The space counts only in the releases whose blocks have one.
func BlockAddress(m *ir.Module, at ir.Pos, function ir.Use, block ir.Str, space uint32) ir.Value {
	if !m.Has(release.BlockAddressSpaces) {
		space = 0
	}
	return m.Value(m.AddUser(ir.ValueData{Kind: ir.BlockAddressValue, Type: m.IntType(8).PointerIn(space).ID, Pos: at, Name: block}, function))
}

// Data adds an array of numbers of up to 64 bits, which it keeps as bytes.
func Data(t ir.Type, at ir.Pos, numbers []uint64) ir.Value {
	size := int(t.Element().Bits() / 8)
	packed := make([]byte, 0, len(numbers)*size+8)
	for _, number := range numbers {
		packed = binary.LittleEndian.AppendUint64(packed, number)[:len(packed)+size]
	}
	data := Plain(ir.DataValue, t, at)
	data.Data().Name = t.Module().AddText(string(packed))
	return data
}

// DataAt returns the bits of an element of what Data has added.
func DataAt(data ir.Value, index int) uint64 {
	var word [8]byte
	size := int(data.Type().Element().Bits() / 8)
	copy(word[:size], data.Text()[min(index*size, len(data.Text())):])
	return binary.LittleEndian.Uint64(word[:])
}
