package decode

import (
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// origin is a type as the file has it. Old records leave out what a typed
// pointer tells, so where the module forgets pointees each value keeps its origin.
// The bits above the two marks are one more than an index of the type table.
type origin uint32

const (
	pointerTo origin = 1 << iota
	pairOf           // the result of a cmpxchg
	originUnit
)

func (d *Decoder) readType() origin {
	index := uint64(uint32(d.Number()))
	if index >= uint64(len(d.Types)) {
		d.Failf("type %d is not defined", index)
		return 0
	}
	return origin(index+1) * originUnit
}

func (d *Decoder) typeOf(o origin) ir.Type {
	if o == 0 {
		return d.M.Type(0)
	}
	return d.M.Type(d.Types[o/originUnit-1])
}

// part returns what a type contains at an index.
func (d *Decoder) part(o origin, index uint64) origin {
	switch {
	case o < originUnit:
		return 0
	case o&pairOf != 0:
		return o &^ pairOf
	case o&pointerTo != 0:
		return o &^ pointerTo
	}
	entry := &d.TypeTable[o/originUnit-1]
	if entry.Kind != typekind.Struct && entry.Kind != typekind.Function {
		index = 0
	}
	if index >= uint64(len(entry.Contained)) {
		return 0
	}
	return origin(entry.Contained[index]+1) * originUnit
}

func (d *Decoder) is(o origin, kind typekind.Kind) bool {
	return o != 0 && o%originUnit == 0 && d.TypeTable[o/originUnit-1].Kind == kind
}

func (d *Decoder) lane(o origin) origin {
	if d.is(o, typekind.Vector) || d.is(o, typekind.ScalableVector) {
		return d.part(o, 0)
	}
	return o
}

func (d *Decoder) pointee(o origin) origin {
	o = d.lane(o)
	if o%originUnit == pointerTo || d.is(o, typekind.Pointer) {
		return d.part(o, 0)
	}
	return 0
}

// Type reads the type that the record is about.
func (d *Decoder) Type() ir.Type {
	if index := d.Operand(d.next); index < uint64(len(d.Types)) {
		d.next, d.named = d.next+1, origin(index+1)*originUnit
		return d.M.Type(d.Types[index])
	}
	d.named = d.readType()
	return d.typeOf(d.named)
}

// OperandType reads the type of an operand.
func (d *Decoder) OperandType() ir.Type { return d.typeOf(d.readType()) }

// SetCurrent makes the type that was read last that of the constants that follow.
func (d *Decoder) SetCurrent() { d.Current, d.current = d.typeOf(d.named), d.named }

// Unwrap returns what the type that the record is about points to.
func (d *Decoder) Unwrap() ir.Type {
	t := d.typeOf(d.named)
	d.named = d.pointee(d.named)
	if d.named == 0 {
		d.Failf("it needs a typed pointer, not %v", t)
	}
	return d.typeOf(d.named)
}

// ParamPointee returns what a parameter of the function type that was read last points to in the file, if anything.
func (d *Decoder) ParamPointee(index int) ir.Type {
	return d.typeOf(d.pointee(d.part(d.named, uint64(index)+1)))
}

// ArgPointee returns what an argument of the current call points to in the file, if anything.
func (d *Decoder) ArgPointee(call view.Call, index int) ir.Type {
	arg := call.Arg(index)
	switch fromEnd := call.ArgCount() - index; {
	case !d.Erased:
		return arg.Type().Pointee()
	case index < call.Signature().Count():
		return d.ParamPointee(index)
	case fromEnd > 0 && fromEnd <= len(d.used):
		return d.typeOf(d.pointee(d.used[len(d.used)-fromEnd].origin))
	}
	return d.M.Type(0)
}

// Pointee returns what an operand points to in the file, for a record that is about that type.
func (d *Decoder) Pointee(v ir.Value) ir.Type {
	t := v.Type().Scalar().Pointee()
	d.named = d.pointee(d.originOf(v))
	if d.Erased {
		t = d.typeOf(d.named)
	}
	if !t.Exists() && v.Exists() {
		d.Failf("it needs a typed pointer, not %v", v.Type())
	}
	return t
}

// usedValue is an operand with the origin of its number. Folding can give one value several numbers.
type usedValue struct {
	id     ir.ValueID
	origin origin
}

// originOf returns the origin of one of the first operands of the current record.
func (d *Decoder) originOf(v ir.Value) origin {
	for _, used := range d.used[:min(len(d.used), 8)] {
		if used.id == v.ID {
			return used.origin
		}
	}
	return 0
}

// DefineArguments numbers those of the body, whose function has a number.
func (d *Decoder) DefineArguments(function int) {
	if d.Erased {
		d.named = d.origins[function] &^ pointerTo
	}
	for _, id := range d.M.Body.Args {
		d.Define(id)
	}
}

// derive works out the origin of the value that the current record has defined.
func (d *Decoder) derive(v ir.Value) origin {
	switch code := v.Op(); {
	case v.IsGlobal(), code == op.Alloca:
		return d.named | pointerTo
	case v.IsArgument():
		return d.part(d.named, uint64(v.Index())+1)
	case code.IsCast(), code == op.Load, code == op.Phi, code == op.VAArg, code == op.LandingPad:
		return d.named
	case code.IsCall():
		return d.part(d.named, 0)
	case code == op.GetElementPtr:
		o, indices := d.named, view.AsGetElementPtr(v).Indices()
		for i := 1; i < indices.Len(); i++ {
			o = d.part(o, indices.At(i).Splat().Uint())
		}
		return o | pointerTo
	case code == op.ExtractValue:
		o := d.originOf(v.Operand(0))
		for _, index := range view.AsExtractValue(v).Indices() {
			o = d.part(o, uint64(index))
		}
		return o
	case code == op.ExtractElement:
		return d.lane(d.originOf(v.Operand(0)))
	case code == op.CmpXchg && v.Type().IsStruct():
		return d.originOf(v.Operand(1)) | pairOf
	case code == op.Select, code == op.AtomicRMW, code == op.CmpXchg:
		return d.originOf(v.Operand(1))
	}
	return d.originOf(v.Operand(0))
}
