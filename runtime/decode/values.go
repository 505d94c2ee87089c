package decode

import (
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// valueTable is the part of a Decoder that numbers values.
type valueTable struct {
	// Values holds the value for each number. It is 0 for a constant that waits for its operands.
	Values []ir.ValueID
	// Missing collects the numbers of the constants that were used too early.
	Missing []uint64
	// Current is the type of the next constant.
	Current ir.Type
	// FirstBlock is the first of Blocks values, one for each block of the body.
	FirstBlock ir.ValueID
	Blocks     uint64
	// PadPersonality is what the landing pads of an old body name as the personality.
	PadPersonality ir.ValueID

	named, current origin
	// origins has an entry for each number, and used for each operand of the current record.
	origins []origin
	used    []usedValue
	// first is the place in Module.Uses of the current operation's operands.
	first uint32
	// trailing holds the bundles and the indirect targets of the next call.
	trailing []ir.Use
	// forward holds the places in Module.Uses of the values that were used before their definition.
	forward    []uint32
	mismatches []mismatch
}

// mismatch is a use of a value with a type that it does not have.
type mismatch struct {
	at    ir.Pos
	value ir.ValueID
	want  ir.TypeID
}

// Fork returns a decoder for the bodies of d's module.
func (d *Decoder) Fork(overlay *ir.Module) *Decoder {
	fork := &Decoder{Tables: d.Tables, M: overlay}
	fork.Values, fork.origins, fork.Nodes = withRoom(d.Values, forkRoom), withRoom(d.origins, forkRoom), withRoom(d.Nodes, forkRoom)
	return fork
}

// forkRoom is for the numbers that a body gives out. Room that stays unused costs no memory.
const forkRoom = 1 << 14

func withRoom[E any](list []E, more int) []E {
	if len(list) == 0 {
		return nil
	}
	return append(make([]E, 0, len(list)+min(more, 4*len(list))), list...)
}

// ReserveValues makes room for so many more numbers of values, if they are many.
func (d *Decoder) ReserveValues(more int) {
	if more > forkRoom && cap(d.Values)-len(d.Values) < more {
		d.Values = append(make([]ir.ValueID, 0, len(d.Values)+more), d.Values...)
		if d.Erased {
			d.origins = append(make([]origin, 0, len(d.origins)+more), d.origins...)
		}
	}
}

// Rewind forgets all that a fork has read.
func (d *Decoder) Rewind(module *Decoder) {
	d.Values, d.origins, d.Nodes = d.Values[:len(module.Values)], d.origins[:len(module.origins)], d.Nodes[:len(module.Nodes)]
	d.trailing, d.forward, d.mismatches, d.wrappers = d.trailing[:0], d.forward[:0], d.mismatches[:0], d.wrappers[:0]
	d.Fault, d.Blocks, d.Upgrades = nil, 0, Upgrades{}
	d.PadPersonality = 0
	d.Load(0, 0, nil)
}

// Define gives a value the next number.
func (d *Decoder) Define(id ir.ValueID) {
	d.Values = append(d.Values, id)
	if d.Erased {
		d.addOrigin(id)
	}
}

func (d *Decoder) addOrigin(id ir.ValueID) { d.origins = append(d.origins, d.derive(d.M.Value(id))) }

// Constants holds the type of a run of constants.
type Constants struct {
	t ir.TypeID
	o origin
}

// Plane returns the type of the next constant, for Resume.
func (d *Decoder) Plane() Constants { return Constants{d.Current.ID, d.current} }

// Resume prepares for a constant of a type.
func (d *Decoder) Resume(c Constants) {
	d.Current, d.current, d.named, d.Missing = d.M.Type(c.t), c.o, c.o, d.Missing[:0]
}

// DefineConstant gives a constant a number that was set aside.
func (d *Decoder) DefineConstant(number uint64, id ir.ValueID) {
	d.Values[number] = id
	if d.Erased {
		d.origins[number] = d.current
	}
}

// numbered returns the value of a number, which must have type t unless that is absent.
func (d *Decoder) numbered(number uint32, t ir.Type) ir.Value {
	switch {
	case t.IsMetadata():
		return d.Metadata(uint64(number))
	case uint(number) >= uint(len(d.Values)):
		return d.M.Value(d.M.AddValue(ir.ValueData{Kind: ir.ForwardValue, Type: t.ID, Pos: d.At, Index: number}))
	}
	return d.Expect(d.defined(number), t)
}

// Expect returns a value, which must have type t unless that is absent.
func (d *Decoder) Expect(v ir.Value, t ir.Type) ir.Value {
	if have := v.Data().Type; have != t.ID && have != 0 && t.ID != 0 {
		d.noteMismatch(mismatch{d.At, v.ID, t.ID})
	}
	return v
}

// noteMismatch keeps the first of a record, since only one error is shown for a position.
func (d *Decoder) noteMismatch(wrong mismatch) {
	if len(d.mismatches) == 0 || d.mismatches[len(d.mismatches)-1].at != wrong.at {
		d.mismatches = append(d.mismatches, wrong)
	}
}

func (d *Decoder) resolve(operand uint64) uint32 {
	if d.RelativeIDs {
		return uint32(len(d.Values)) - uint32(operand)
	}
	return uint32(operand)
}

// Typed reads a value, and its type if it is not defined yet.
func (d *Decoder) Typed() ir.Value {
	if i := d.next; uint(i) < uint(len(d.ops)) && d.RelativeIDs && !d.Erased {
		if number := uint64(len(d.Values)) - d.ops[i]; number < uint64(len(d.Values)) {
			d.next = i + 1
			return d.M.Value(d.Values[number])
		}
	}
	return d.anyTyped()
}

func (d *Decoder) anyTyped() ir.Value {
	number := d.resolve(d.Number())
	if uint(number) < uint(len(d.Values)) {
		return d.defined(number)
	}
	o := d.readType()
	v := d.numbered(number, d.typeOf(o))
	if d.Erased {
		d.used = append(d.used, usedValue{v.ID, o})
	}
	return v
}

func (d *Decoder) defined(number uint32) ir.Value {
	if d.Erased {
		d.used = append(d.used, usedValue{d.Values[number], d.origins[number]})
	}
	return d.M.Value(d.Values[number])
}

// PeekType returns the type of what Typed would read.
func (d *Decoder) PeekType() ir.Type {
	if number := d.resolve(d.Operand(d.next)); uint(number) < uint(len(d.Values)) {
		return d.M.Value(d.Values[number]).Type()
	}
	if index := d.Operand(d.next + 1); index < uint64(len(d.Types)) {
		return d.M.Type(d.Types[index])
	}
	return d.M.Type(0)
}

// Relative reads a value of a known type.
func (d *Decoder) Relative(t ir.Type) ir.Value {
	number := d.resolve(d.Number())
	if uint(number) < uint(len(d.Values)) && !d.Erased && !t.IsMetadata() {
		if v := d.M.Value(d.Values[number]); v.Data().Type == t.ID {
			return v
		}
	}
	return d.numbered(number, t)
}

// Incoming reads a value of a phi, whose distance has a sign.
func (d *Decoder) Incoming(t ir.Type) ir.Value {
	if !d.RelativeIDs {
		return d.Absolute(t)
	}
	return d.numbered(d.resolve(uint64(d.Signed())), t)
}

// Absolute reads a value by its own number.
func (d *Decoder) Absolute(t ir.Type) ir.Value { return d.numbered(uint32(d.Number()), t) }

// Constant reads an operand of a constant. One that is not defined yet is absent, and joins Missing.
func (d *Decoder) Constant(t ir.Type) ir.Value {
	number := uint64(uint32(d.Number()))
	if number >= uint64(len(d.Values)) || d.Values[number] == 0 {
		d.Missing = append(d.Missing, number)
		return d.M.Value(0)
	}
	v := d.defined(uint32(number))
	if !v.IsConstant() {
		d.Failf("a constant cannot hold %v", v)
	} else if t.Exists() && v.Type() != t {
		d.Failf(diag.WrongType, v, v.Type(), t)
	}
	return v
}

// Label reads a block.
func (d *Decoder) Label() ir.Value {
	index := d.Number()
	if index >= d.Blocks {
		d.Failf("block %d is not declared", index)
		return d.M.Value(0)
	}
	return d.M.Value(d.FirstBlock + ir.ValueID(index))
}

// Indices reads the indices of an extractvalue or an insertvalue.
func (d *Decoder) Indices() uint32 {
	d.words = append(d.words[:0], d.Fit32(d.Number()))
	for d.Left() > 0 {
		d.words = append(d.words, d.Fit32(d.Number()))
	}
	return d.M.AddCounted(d.words)
}

// SettleValues puts each value in the places where it was used before its definition.
func (d *Decoder) SettleValues() {
	defined := func(id ir.ValueID) ir.ValueID {
		early := d.M.Value(id).Data()
		d.At = early.Pos
		if uint(early.Index) >= uint(len(d.Values)) {
			d.Failf("it uses value %d, which is never defined", early.Index)
			return 0
		}
		if d.M.Has(release.CheckedForwardTypes) {
			d.Expect(d.M.Value(d.Values[early.Index]), d.M.Type(early.Type))
		}
		return d.Values[early.Index]
	}
	for i := 0; i < len(d.forward) && d.Fault == nil; i++ {
		use := d.M.Uses.At(d.forward[i])
		use.Value = defined(use.Value)
	}
	for i := 0; i < len(d.wrappers) && d.Fault == nil; i++ {
		node := d.M.Metadata(d.wrappers[i]).Data()
		node.First = uint32(defined(ir.ValueID(node.First)))
	}
}

// ReportMismatches reports each value that was used with the wrong type, now that values have their names.
func (d *Decoder) ReportMismatches(faults *diag.List) {
	for _, wrong := range d.mismatches {
		v := d.M.Value(wrong.value)
		faults.Errorf(rule.OperandType, wrong.at, diag.WrongType, v, v.Type(), d.M.Type(wrong.want))
	}
}
