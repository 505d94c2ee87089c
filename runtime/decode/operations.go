package decode

import (
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// Begin starts the operands of a value, of which so many have a fixed place.
func (d *Decoder) Begin(v *ir.ValueData, fixed int) {
	// A number of the record gives Push two operands at most, and a record that is too short a few more.
	first := d.M.BeginOperands(fixed, 2*len(d.ops)+len(d.trailing)+8)
	v.First, d.first, d.used = first, first, d.used[:0]
}

// Set gives an operand its fixed place.
func (d *Decoder) Set(slot uint32, v ir.Value) {
	*d.M.Uses.At(d.first + slot) = ir.Use{Value: v.ID, Pos: d.At}
}

// Push adds an operand after the others.
func (d *Decoder) Push(v ir.Value) { d.M.Uses.Push(ir.Use{Value: v.ID, Pos: d.At}) }

// Commit gives a value the operands since Begin. before is what Module.Values.Len was
// before the record: an operand from there on may stand in for a later value.
func (d *Decoder) Commit(v *ir.ValueData, before uint32) {
	v.Count = d.M.Uses.Len() - v.First
	if d.M.Values.Len() != before && !v.Op.IsRecord() {
		m := d.M
		for i, use := range m.Uses.Run(v.First, v.Count) {
			if uint32(use.Value) >= before && m.Used(use).Kind() == ir.ForwardValue {
				d.forward = append(d.forward, v.First+uint32(i))
			}
		}
	}
}

// Arguments reads those of a call, adds its bundles and indirect targets, and returns their number.
func (d *Decoder) Arguments(callee ir.Value, signature ir.Type) uint32 {
	switch t := callee.Type(); {
	case !signature.IsFunction():
		d.Failf("a call cannot have type %v", signature)
	case t.Exists() && !t.PointsTo(signature):
		d.Expect(callee, signature.PointerIn(t.Space()))
	}
	first := d.M.Uses.Len()
	for _, id := range signature.MemberIDs() {
		if t := d.M.Type(id); d.Left() <= 0 {
			d.Failf("it has too few arguments for %v", signature)
			break
		} else if t.IsLabel() {
			d.Push(d.Label())
		} else {
			d.Push(d.Relative(t))
		}
	}
	for d.Left() > 0 && signature.IsVariadic() {
		d.Push(d.Typed())
	}
	count := d.M.Uses.Len() - first
	for _, use := range d.trailing {
		d.Push(d.M.Used(use))
	}
	d.trailing = d.trailing[:0]
	return count
}

// metadataMark stands before metadata in an operand bundle.
const metadataMark = 1 << 31

// Bundle reads the values of an operand bundle, which waits for the next call.
func (d *Decoder) Bundle(tag ir.Str) {
	v, before := ir.ValueData{Kind: ir.BundleValue, Pos: d.At, Name: tag}, d.M.Values.Len()
	d.Begin(&v, 0)
	for d.Left() > 0 {
		if d.Operand(d.next) == metadataMark && d.M.Has(release.BundleMetadata) {
			d.Number()
			d.Push(d.Metadata(uint64(uint32(len(d.Values)) - uint32(d.Number()))))
		} else {
			d.Push(d.Typed())
		}
	}
	d.Commit(&v, before)
	d.trailing = append(d.trailing, ir.Use{Value: d.M.AddValue(v)})
}

// Waiting reports whether a bundle waits for its call.
func (d *Decoder) Waiting() bool { return len(d.trailing) > 0 }

// IndirectTargets reads those of a callbr.
func (d *Decoder) IndirectTargets(count uint64) {
	for ; count > 0 && d.Left() >= 0; count-- {
		d.trailing = append(d.trailing, ir.Use{Value: d.Label().ID})
	}
}

// CaseRanges reads the cases of a switch in the form of LLVM 3.2 and 3.3. It keeps the first value of each range.
func (d *Decoder) CaseRanges(t ir.Type) {
	bound := func() uint64 {
		words := uint64(1)
		if t.Bits() > 64 {
			words = d.Number()
		}
		low := d.Signed()
		d.Take(words - 1)
		return uint64(low)
	}
	for cases := d.Number(); cases > 0 && d.Left() >= 0; cases-- {
		var values []ir.ValueID
		for items := d.Number(); items > 0 && d.Left() >= 0; items-- {
			single := d.Number() != 0
			values = append(values, d.M.AddInt(t.ID, d.At, bound(), false))
			if !single {
				bound()
			}
		}
		target := d.Label()
		for _, id := range values {
			d.Push(d.M.Value(id))
			d.Push(target)
		}
	}
}

// NamesPersonality notes the personality that an old landing pad names.
func (d *Decoder) NamesPersonality(personality ir.Value) {
	if personality.IsConstant() {
		d.PadPersonality = personality.ID
	}
}

// WideRange reads the inrange of a constant getelementptr whose index has more than 64 bits.
func (d *Decoder) WideRange(gep *ir.ValueData, width uint32) {
	words := d.Number()
	start := d.Wide(words & (1<<32 - 1))
	end := d.Wide(words >> 32)
	build.SetRange(d.M, gep, ir.WithSign(start, width), ir.WithSign(end, width))
}
