package bitcode

import (
	"fmt"
	"slices"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

func (r *reader) null() ir.ValueID {
	switch t := r.Current; {
	case t.IsInt() || t.IsByte():
		return r.M.AddInt(t.ID, r.At, 0, false)
	case t.IsFloat():
		return r.M.AddFloat(t.ID, r.At, 0)
	case t.IsPointer():
		return r.valueOfKind(ir.NullValue)
	case t.IsToken():
		return r.valueOfKind(ir.NoneValue)
	case t.IsFunction() || t.IsLabel() || t.Kind() == typekind.Target && !t.Target().Zero:
		r.Failf("%v has no zero", t)
	}
	return r.valueOfKind(ir.ZeroValue)
}

// number returns a scalar or, if the type is a vector, its splat.
func (r *reader) number(scalar ir.ValueID, suits bool) ir.ValueID {
	switch t := r.Current; {
	case !suits:
		r.Failf("an integer cannot have type %v", t)
	case t.IsVector():
		splat := r.M.Value(r.M.AddAggregate(t.ID, r.At, []ir.Use{{Value: scalar}}))
		if splat.Kind() == ir.AggregateValue {
			splat.Data().Kind = ir.SplatValue
		}
		return splat.ID
	}
	return scalar
}

func (r *reader) wideInteger(t ir.Type) ir.ValueID {
	words := []uint64{uint64(r.Signed())}
	for r.Left() > 0 {
		words = append(words, uint64(r.Signed()))
	}
	literal := []byte("u0x")
	for _, word := range slices.Backward(words) {
		literal = fmt.Appendf(literal, "%016x", word)
	}
	return r.M.AddLongInt(t.ID, r.At, words[0], r.M.AddText(string(literal)))
}

// float returns the number that one or two words hold.
func (r *reader) float(t ir.Type, first, second uint64) ir.ValueID {
	switch width := t.Bits(); {
	case t.Kind() == typekind.X86Fp80:
		// The first word has the sign, the exponent and the leading 48 bits of the rest.
		return r.M.AddFloatBits(t.ID, r.At, first<<16|second&0xffff, first>>48)
	case width <= 64:
		return r.M.AddFloatBits(t.ID, r.At, first&(1<<width-1), 0)
	}
	return r.M.AddFloatBits(t.ID, r.At, first, second)
}

func (r *reader) characters() ir.ValueID {
	m, t := r.M, r.Current
	v := ir.ValueData{Kind: ir.StringValue, Type: t.ID, Pos: r.At, Name: r.Text(uint64(max(r.Len(), 1)))}
	if r.Code == records.ConstantsCstring {
		v.Name.Len += m.AddText("\x00").Len
	}
	if !t.IsArray() || t.Len() != uint64(v.Name.Len) || t.Element().Bits() != 8 {
		v.Type = m.IntType(8).Array(uint64(v.Name.Len)).ID
	}
	return m.AddValue(v)
}

// data reads an array or a vector of numbers. Only those of a vector are kept.
func (r *reader) data() ir.ValueID {
	m, t, element := r.M, r.Current, r.Current.Element()
	switch width := element.Bits(); {
	case element.IsVector() || width < 8 || width > 64 || width&(width-1) != 0 || t.IsScalableVector():
		r.Failf("%v cannot be a plain list of numbers", t)
	case t.Len() != uint64(r.Len()):
		r.Failf("%v cannot have %s", t, diag.Count(r.Len(), "element"))
	case t.IsArray() && slices.ContainsFunc(r.Rest(), func(bits uint64) bool { return bits != 0 }):
		return r.valueOfKind(ir.DataValue)
	case t.IsArray():
		return r.valueOfKind(ir.ZeroValue)
	}
	parts := r.waiting.parts[:0]
	for r.Left() > 0 && r.Fault == nil {
		if element.IsFloat() {
			parts = append(parts, ir.Use{Value: r.float(element, r.Number(), 0)})
		} else {
			parts = append(parts, ir.Use{Value: m.AddInt(element.ID, r.At, r.Number(), false)})
		}
	}
	r.waiting.parts = parts
	return m.AddAggregate(t.ID, r.At, parts)
}
