package encode

import (
	"slices"

	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// Slot holds a class in its highest bits, and below them a place within that class. 0 is none.
// A number is the place plus where the class starts, which is only known after the survey.
type Slot uint32

const placeBits = 29

// The classes of values.
const (
	GlobalSlot Slot = (iota + 1) << placeBits
	argumentSlot
	resultSlot
	ConstantSlot
)

// Class returns the slot without its place.
func (s Slot) Class() Slot { return s >> placeBits << placeBits }

// Place returns the slot without its class.
func (s Slot) Place() uint32 { return uint32(s) & (1<<placeBits - 1) }

// starts holds the first number of each class.
type starts [1 << (32 - placeBits)]uint32

func (s *starts) of(class Slot) *uint32 { return &s[class>>placeBits] }

func (s *starts) number(slot Slot) uint32 { return s[slot>>placeBits] + slot.Place() }

// provisionalStarts keeps the classes apart, so that a number is its slot.
func provisionalStarts() (all starts) {
	for i := range all {
		all[i] = uint32(i) << placeBits
	}
	return all
}

// valueTable is the part of the tables that numbers values.
type valueTable struct {
	// Values holds the slot of each value, by its ID. Equal constants share one.
	Values []Slot
	// Constants holds one constant for each place.
	Constants []ir.Value
	// scalars holds the places of the constants that have no parts.
	scalars map[scalar]Slot
	// scratch shares the module's types, and has values of its own: those that text only implies.
	scratch *ir.Module
	// one is the count of an alloca that has none.
	one ir.Value
}

type scalar struct {
	kind ir.ValueKind
	of   ir.TypeID
	bits uint64
}

// bodyNumbers is what an encoder knows of the body that it is in.
type bodyNumbers struct {
	valueStarts starts
	// ConstantNumbers holds the number of each place of a constant. It is nil in a survey.
	ConstantNumbers []uint32
	// results counts those of the instructions so far.
	results uint32
	// Locals holds the metadata that only the body can have, and localPlaces the place of each.
	Locals      []ir.Metadata
	localPlaces map[localKey]uint32
}

func provisionalNumbers() bodyNumbers {
	return bodyNumbers{valueStarts: provisionalStarts(), localPlaces: map[localKey]uint32{}}
}

func (t *Tables) startValues() {
	t.Values, t.scalars = make([]Slot, t.M.Values.Len()), map[scalar]Slot{}
	// The two modules must not each add a type.
	t.M.IntType(32)
	t.M.IntType(64)
	t.M.PointerType(0)
	scratch := *t.M
	scratch.Values = ir.Pool[ir.ValueData]{}
	scratch.Values.Add(ir.ValueData{})
	t.scratch = &scratch
	t.one = t.integer(32, 1)
}

// integer returns a constant of 32 or 64 bits that the module need not have.
func (t *Tables) integer(width uint32, bits uint64) ir.Value {
	return t.implied(scalar{ir.IntValue, t.M.IntType(width).ID, bits})
}

func (t *Tables) implied(key scalar) ir.Value {
	if key.bits == 0 {
		key.kind = ir.ZeroValue
	}
	if slot := t.scalars[key]; slot != 0 {
		return t.Constants[slot.Place()]
	}
	data := ir.ValueData{Kind: key.kind, Type: key.of}
	ir.SetWide(data.Imm[:], key.bits)
	v := t.scratch.Value(t.scratch.AddValue(data))
	t.scalars[key] = t.AddConstant(v)
	return v
}

// AddConstant gives a constant the next place.
func (t *Tables) AddConstant(v ir.Value) Slot {
	t.Constants = append(t.Constants, v)
	t.TypeNumber(v.Type())
	return ConstantSlot | Slot(len(t.Constants)-1)
}

// scalarOf returns the key of a constant, if that tells it from all others.
func scalarOf(v ir.Value) (key scalar, isScalar bool) {
	key = scalar{kind: v.Kind(), of: v.Type().ID}
	switch key.kind {
	case ir.UndefValue, ir.PoisonValue:
		return key, true
	case ir.IntValue, ir.FloatValue:
		if v.Type().Bits() > 64 {
			return key, false
		}
		floatBits, _ := v.FloatBits()
		key.bits = v.Uint() | floatBits
	case ir.NullValue, ir.NoneValue, ir.ZeroValue:
	default:
		return key, false
	}
	if key.bits == 0 {
		key.kind = ir.ZeroValue
	}
	return key, true
}

// SlotOf returns 0 for a value that the survey has yet to look at.
func (t *Tables) SlotOf(v ir.Value) Slot {
	if v.Module() != t.scratch && t.Values[v.ID] != 0 {
		return t.Values[v.ID]
	}
	return t.scalarSlot(v)
}

func (t *Tables) scalarSlot(v ir.Value) Slot {
	key, isScalar := scalarOf(v)
	slot := t.scalars[key]
	if !isScalar || t.isFrozen {
		return slot
	}
	if slot == 0 {
		slot = t.AddConstant(v)
		t.scalars[key] = slot
	}
	if v.Module() != t.scratch {
		t.Values[v.ID] = slot
	}
	return slot
}

// NumberOf returns the number of a value.
func (e *Encoder) NumberOf(v ir.Value) uint32 {
	slot := e.SlotOf(v)
	switch {
	case slot == 0:
		e.Met.NewValues = append(e.Met.NewValues, v.ID)
	case slot < ConstantSlot:
	case e.ConstantNumbers != nil:
		return e.ConstantNumbers[slot.Place()]
	default:
		e.Met.Constants = append(e.Met.Constants, slot.Place())
	}
	return e.valueStarts.number(slot)
}

// SurveyBody gives slots to the arguments and the results of a body, and numbers to their types.
func (e *Encoder) SurveyBody(b *ir.Body) {
	for i, id := range b.Args {
		e.Values[id] = argumentSlot | Slot(i)
	}
	next := resultSlot
	for _, id := range b.Insts {
		if t := e.M.Value(id).Type(); !t.IsVoid() {
			e.TypeNumber(t)
			e.Values[id] = next
			next++
		}
	}
	e.results = 0
	e.setLocals(nil)
}

// Freeze ends the survey, given the places of the module's constants in the order in which they follow so many globals.
func (e *Encoder) Freeze(globals int, constants []uint32) {
	e.isFrozen, e.valueStarts, e.ConstantNumbers = true, starts{}, make([]uint32, len(e.Constants), len(e.Constants)+1)
	for i, place := range constants {
		e.ConstantNumbers[place] = uint32(globals + i)
	}
	*e.valueStarts.of(argumentSlot) = uint32(globals + len(constants))
	e.freezeNodes()
}

// Fork returns an encoder of bodies, for another goroutine.
func (e *Encoder) Fork() *Encoder {
	return &Encoder{Tables: e.Tables, bodyNumbers: bodyNumbers{
		valueStarts: e.valueStarts, ConstantNumbers: slices.Clone(e.ConstantNumbers), localPlaces: map[localKey]uint32{},
	}}
}

// EnterBody prepares for a body, given the places of its own constants and the Locals that its survey has left.
func (e *Encoder) EnterBody(b *ir.Body, constants []uint32, locals []ir.Metadata) {
	next := *e.valueStarts.of(argumentSlot) + uint32(len(b.Args))
	for _, place := range constants {
		e.ConstantNumbers[place] = next
		next++
	}
	*e.valueStarts.of(resultSlot), e.results = next, 0
	e.setLocals(locals)
}

// Pass says that an instruction has been encoded.
func (e *Encoder) Pass(inst ir.Value) {
	if !inst.Type().IsVoid() {
		e.results++
	}
}

// IsDefined reports whether a value comes before the current instruction.
func (e *Encoder) IsDefined(v ir.Value) bool {
	return v.Exists() && (!v.IsInstruction() || e.Values[v.ID].Place() < e.results)
}

func (e *Encoder) distanceTo(number uint32) uint32 {
	return *e.valueStarts.of(resultSlot) + e.results - number
}

// Absolute writes a value by its own number.
func (e *Encoder) Absolute(v ir.Value) { e.Number(uint64(e.NumberOf(v))) }

// TypedAbsolute writes the type of a value, and its number.
func (e *Encoder) TypedAbsolute(v ir.Value) {
	e.Type(v.Type())
	e.Absolute(v)
}

// Relative writes a value whose type the reader knows.
func (e *Encoder) Relative(v ir.Value) {
	if v.Kind() == ir.MetadataValue {
		e.Number(uint64(e.distanceTo(e.operandNumber(v.Metadata()))))
	} else {
		e.Number(uint64(e.distanceTo(e.NumberOf(v))))
	}
}

// Typed writes a value, and its type if it is not defined yet.
func (e *Encoder) Typed(v ir.Value) {
	if v.IsBlock() || v.Kind() == ir.MetadataValue {
		e.Fail("an operand of type " + v.Type().String() + " can only stand for a parameter of that type")
		return
	}
	e.Number(uint64(e.distanceTo(e.NumberOf(v))))
	if !e.IsDefined(v) {
		e.Type(v.Type())
	}
}

// Incoming writes a value of a phi, whose distance has a sign.
func (e *Encoder) Incoming(v ir.Value) { e.Signed(int64(int32(e.distanceTo(e.NumberOf(v))))) }

// Label writes a block.
func (e *Encoder) Label(block ir.Value) { e.Number(uint64(block.Index())) }

// Labels writes how many blocks there are, and each of them.
func (e *Encoder) Labels(blocks ir.Operands) {
	e.Number(uint64(blocks.Len()))
	for _, block := range blocks.All() {
		e.Label(block)
	}
}

// Indices writes those of an extractvalue or an insertvalue.
func (e *Encoder) Indices(indices []uint32) {
	for _, index := range indices {
		e.Number(uint64(index))
	}
}

// OrOne returns the count of an alloca.
func (e *Encoder) OrOne(count ir.Value) ir.Value {
	if count.Exists() {
		return count
	}
	return e.one
}

// OrZero returns a constant or, if that is absent, the zero of a type: i64 or ptr.
func (e *Encoder) OrZero(v ir.Value, t ir.Type) ir.Value {
	if v.Exists() {
		return v
	}
	return e.implied(scalar{of: t.ID})
}

// Arguments writes those of a call.
func (e *Encoder) Arguments(call view.Call) {
	params, args := call.Signature().Count(), call.Args()
	for i := range args.Len() {
		switch arg := args.At(i); {
		case i >= params:
			e.Typed(arg)
		case arg.IsBlock():
			e.Label(arg)
		default:
			e.Relative(arg)
		}
	}
}

// metadataMark stands before metadata in an operand bundle.
const metadataMark = 1 << 31

// BundleValues writes those of an operand bundle.
func (e *Encoder) BundleValues(bundle ir.Value) {
	for _, v := range bundle.Operands().All() {
		if v.Kind() == ir.MetadataValue {
			e.Number(metadataMark)
			e.Relative(v)
		} else {
			e.Typed(v)
		}
	}
}
