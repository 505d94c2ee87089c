package bitcode

import (
	"fmt"
	"slices"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

func (r *reader) null() ir.ValueID {
	t := r.Current
	if t.IsFunction() || t.IsLabel() || t.Kind() == typekind.Target && !t.Target().Zero {
		r.Failf("%v has no zero", t)
	}
	return build.Zero(t, r.At).ID
}

// number returns a scalar or, if the type is a vector, its splat.
func (r *reader) number(scalar ir.ValueID, suits bool) ir.ValueID {
	if !suits {
		r.Failf("an integer cannot have type %v", r.Current)
		return scalar
	}
	return build.Splat(r.Current, r.At, ir.Use{Value: scalar}).ID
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

// data reads an array or a vector of numbers. A check keeps those of an array only for a pack that may ask.
func (r *reader) data() ir.ValueID {
	m, t, element := r.M, r.Current, r.Current.Element()
	count := uint64(r.Len()) + r.stream.Skimmed.Count
	switch width := element.Bits(); {
	case element.IsVector() || width < 8 || width > 64 || width&(width-1) != 0 || t.IsScalableVector():
		r.Failf("%v cannot be a plain list of numbers", t)
	case t.Len() != count:
		r.Failf("%v cannot have %s", t, diag.Count(count, "element"))
	case t.IsArray():
		return r.dataArray(r.Rest())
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

func (r *reader) dataArray(numbers []uint64) ir.ValueID {
	switch {
	case !r.stream.Skimmed.HasBits && !slices.ContainsFunc(numbers, func(bits uint64) bool { return bits != 0 }):
		return r.valueOfKind(ir.ZeroValue)
	case r.kept == nil && !r.keepsTables:
		return r.valueOfKind(ir.DataValue)
	}
	return build.Data(r.Current, r.At, numbers).ID
}

// skims reports whether nothing will look at the numbers of a record, one by one.
func (r *reader) skims(block, code uint32) bool {
	if block == records.ConstantsBlock {
		return code == records.ConstantsData && r.Current.IsArray() && r.kept == nil && !r.keepsTables
	}
	// Such as the index, which is passed over.
	_, releases := records.Record(block, code)
	return block == records.MetadataBlock && releases == 0
}
