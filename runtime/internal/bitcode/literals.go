package bitcode

import (
	"fmt"
	"math"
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
		return r.plain(ir.NullValue)
	case t.IsToken():
		return r.plain(ir.NoneValue)
	case t.IsFunction() || t.IsLabel() || t.Kind() == typekind.Target && !t.Target().Zero:
		r.Failf("%v has no zero", t)
	}
	return r.plain(ir.ZeroValue)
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
	// fromFields takes a format's leading bits, with the sign in the highest.
	fromFields := func(leading uint64, exponentBits int) float64 {
		sign, all := 1-2*float64(leading>>63), uint64(1)<<exponentBits-1
		exponent, fraction := leading<<1>>(64-exponentBits), float64(leading<<(1+exponentBits))/(1<<64)
		switch {
		case exponent == all && fraction != 0:
			return math.NaN()
		case exponent == all:
			return math.Inf(int(sign))
		case exponent == 0:
			return sign * math.Ldexp(fraction, 1-int(all/2))
		}
		return sign * math.Ldexp(1+fraction, int(exponent)-int(all/2))
	}
	value := math.Float64frombits(first)
	switch t.Kind() {
	case typekind.Half:
		value = fromFields(first<<48, 5)
	case typekind.Bfloat:
		value = fromFields(first<<48, 8)
	case typekind.Float:
		value = float64(math.Float32frombits(uint32(first)))
	case typekind.Fp128:
		value = fromFields(second, 15)
	case typekind.X86Fp80:
		value = fromFields(first>>48<<48|first<<17>>16, 15)
	}
	return r.M.AddFloat(t.ID, r.At, value)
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
		return r.plain(ir.DataValue)
	case t.IsArray():
		return r.plain(ir.ZeroValue)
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
