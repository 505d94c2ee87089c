package encode

import (
	"fmt"
	"strings"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// mostLanes is the length of the longest splat that is written out.
const mostLanes = 1 << 20

// PartCount returns how many parts of a constant are to be written.
func (e *Encoder) PartCount(v ir.Value) int {
	if v.Kind() == ir.SplatValue && v.Type().Len() > mostLanes {
		e.Fail(fmt.Sprintf("a splat of %d lanes would be written out, and llvet's limit is %d", v.Type().Len(), mostLanes))
		return 0
	}
	return int(build.PartCount(v.Type()))
}

// Parts writes those of a struct, an array or a vector.
func (e *Encoder) Parts(v ir.Value) {
	for i := range e.PartCount(v) {
		e.Absolute(v.Element(i))
	}
}

// IsData reports whether a constant is an array or a vector of numbers that have 8, 16, 32 or 64 bits.
func IsData(v ir.Value) bool {
	element := v.Type().Element()
	switch width := element.Bits(); {
	case v.Kind() == ir.StringValue || v.Kind() == ir.DataValue:
		return true
	case v.Kind() != ir.AggregateValue && v.Kind() != ir.SplatValue, v.Type().IsScalableVector():
		return false
	case element.IsVector() || width < 8 || width > 64 || width&(width-1) != 0:
		return false
	}
	return !v.Operands().Find(func(part ir.Value) bool { return !part.IsNumber() }).Exists()
}

// Data writes the bits of each number of a constant for which IsData holds.
func (e *Encoder) Data(v ir.Value) {
	for i := range e.PartCount(v) {
		if v.Kind() == ir.DataValue {
			e.Number(build.DataAt(v, i))
		} else {
			floatBits, _ := v.Element(i).FloatBits()
			e.Number(v.Element(i).Uint() | floatBits)
		}
	}
}

// Characters returns the bytes of a constant array of i8 that holds only numbers, and else "".
func Characters(v ir.Value) string {
	switch {
	case !v.Type().IsArray() || !v.Type().Element().IsIntOf(8) || !IsData(v):
		return ""
	case v.Kind() != ir.AggregateValue:
		return v.Text()
	}
	var text strings.Builder
	for _, part := range v.Operands().All() {
		text.WriteByte(byte(part.Uint()))
	}
	return text.String()
}

// Float writes the bits of a floating-point number.
func (e *Encoder) Float(v ir.Value) {
	switch low, high := v.FloatBits(); {
	case v.Type().Kind() == typekind.X86Fp80:
		// The first word has the sign, the exponent and the leading 48 bits of the rest.
		e.Numbers([]uint64{high<<48 | low>>16, low & 0xffff})
	case v.Type().Bits() > 64:
		e.Numbers([]uint64{low, high})
	default:
		e.Number(low)
	}
}

// InRange writes the bounds of a constant getelementptr.
func (e *Encoder) InRange(gep view.GetElementPtr, width uint32) {
	start, end := build.Range(gep)
	e.Range(start, end, width)
}

// Shuffled returns the expression that LLVM holds for a splat of a scalable vector. Only a survey may call it.
func (t *Tables) Shuffled(splat ir.Value) ir.Value {
	m, vector := t.M, splat.Type()
	poison := ir.Use{Value: build.Plain(ir.PoisonValue, vector, 0).ID}
	first := ir.Use{Value: m.AddInt(m.IntType(64).ID, 0, 0, false)}
	inserted := m.AddUser(ir.ValueData{Kind: ir.ExprValue, Op: op.InsertElement, Type: vector.ID}, poison, splat.UseList()[0], first)
	mask := ir.Use{Value: build.Zero(vector.WithScalar(m.IntType(32)), 0).ID}
	shuffled := m.AddUser(ir.ValueData{Kind: ir.ExprValue, Op: op.ShuffleVector, Type: vector.ID}, ir.Use{Value: inserted}, poison, mask)
	t.Values = append(t.Values, make([]Slot, int(m.Values.Len())-len(t.Values))...)
	return m.Value(shuffled)
}
