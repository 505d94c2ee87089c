package encode

import (
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
)

// The classes of metadata, in the order of their numbers. LLVM reads a distinct node that is used before
// its record at little cost, and any other at much. So those come last, and each after its operands.
const (
	stringSlot Slot = (iota + 1) << placeBits
	wrapperSlot
	DistinctSlot
	UniquedSlot
	localSlot
	// OpenSlot is that of a node whose operands are being numbered.
	OpenSlot
)

// nodeTable is the part of the tables that numbers metadata.
type nodeTable struct {
	// Nodes holds the slot of each piece of metadata, by its ID. Equal ones share one.
	Nodes []Slot
	// These hold what is in each place of a class.
	Strings           []string
	Wrapped           []ir.Value
	Distinct, Uniqued []ir.MetadataID

	nodeStarts starts
	strings    ir.Names[Slot]
	// emptyString is the slot of that, which Names cannot hold.
	emptyString Slot
	// wrappers holds the slot of the metadata for each slot of a value.
	wrappers map[Slot]Slot
	// expressions holds the one that stands for a number, and empty the string that stands for null.
	expressions map[int64]ir.MetadataID
	empty       ir.MetadataID
}

func (t *Tables) startNodes() {
	t.Nodes, t.nodeStarts = make([]Slot, t.M.Nodes.Len()), provisionalStarts()
	// Room that stays unused costs no memory, but growing would leave copies behind.
	t.Strings, t.Distinct, t.Uniqued = make([]string, 0, len(t.Nodes)), make([]ir.MetadataID, 0, len(t.Nodes)), make([]ir.MetadataID, 0, len(t.Nodes))
	t.wrappers, t.expressions = map[Slot]Slot{}, map[int64]ir.MetadataID{}
}

func (t *Tables) freezeNodes() {
	class, next := stringSlot, 0
	for _, count := range []int{len(t.Strings), len(t.Wrapped), len(t.Distinct), len(t.Uniqued), 0} {
		*t.nodeStarts.of(class) = uint32(next)
		class, next = class+1<<placeBits, next+count
	}
}

// Wrap gives a slot to the metadata for a constant that has one.
func (t *Tables) Wrap(md ir.Metadata, v ir.Value) { t.Nodes[md.ID] = t.wrapper(v) }

func (t *Tables) wrapper(v ir.Value) Slot {
	own := t.SlotOf(v)
	if t.wrappers[own] == 0 {
		t.wrappers[own], t.Wrapped = wrapperSlot|Slot(len(t.Wrapped)), append(t.Wrapped, v)
		t.TypeNumber(v.Type())
	}
	return t.wrappers[own]
}

// meet gives a slot to metadata, if that takes no look at its operands.
func (e *Encoder) meet(md ir.Metadata) {
	switch d := md.Data(); {
	case md.Is(mdkind.MDString):
		slot := &e.emptyString
		if d.Count != 0 {
			slot = e.strings.Slot(e.M, ir.Str{Offset: d.First, Len: d.Count})
		}
		if *slot == 0 {
			*slot, e.Strings = stringSlot|Slot(len(e.Strings)), append(e.Strings, md.Text())
		}
		e.Nodes[md.ID] = *slot
	case md.Is(mdkind.MDNumber):
		e.Wrap(md, e.integer(64, md.Uint()))
	case md.Is(mdkind.MDValue) && e.SlotOf(md.Value()) != 0:
		e.Wrap(md, md.Value())
	case md.IsDistinct():
		e.Nodes[md.ID], e.Distinct = DistinctSlot|Slot(len(e.Distinct)), append(e.Distinct, md.ID)
	default:
		e.Met.NewNodes = append(e.Met.NewNodes, md.ID)
	}
}

// NodeNumber returns the number of metadata that is not null.
func (e *Encoder) NodeNumber(md ir.Metadata) uint32 {
	if e.Nodes[md.ID] == 0 {
		e.meet(md)
	} else if e.Nodes[md.ID] == OpenSlot {
		e.Met.IsInCycle = true
	}
	return e.nodeStarts.number(e.Nodes[md.ID])
}

// Node writes metadata that is not null.
func (e *Encoder) Node(md ir.Metadata) { e.Number(uint64(e.NodeNumber(md))) }

// Ref writes one more than the number of metadata, or 0 for null.
func (e *Encoder) Ref(md ir.Metadata) {
	if md.Exists() {
		e.Number(uint64(e.NodeNumber(md)) + 1)
	} else {
		e.Number(0)
	}
}

// Refs writes the operands of a tuple.
func (e *Encoder) Refs(tuple ir.Metadata) {
	for _, ref := range tuple.Refs() {
		e.Ref(e.M.Metadata(ir.MetadataID(ref)))
	}
}

// Size writes a size or an offset, as a node or else as a number.
func (e *Encoder) Size(size ir.Metadata, isNode bool) {
	switch {
	case !isNode:
		e.Number(size.Uint())
	case size.Exists() || e.M.Bitcode || !e.M.Has(release.ZeroDefaultSizes):
		e.Ref(size)
	default:
		e.Number(uint64(e.nodeStarts.number(e.wrapper(e.integer(64, 0)))) + 1)
	}
}

// WidthOf returns a width that holds a number in a field, with a sign unless that is not wanted.
func WidthOf(number ir.Metadata, signed bool) uint32 {
	if number.IsUint64() && (!signed || number.Int() >= 0) {
		return 64
	}
	bits := number.Big()
	if bits.Sign() < 0 {
		bits.Not(bits)
	}
	return max(uint32(bits.BitLen())+uint32(Bit(signed)), 64)
}

// Sized writes the words of a number in a field.
func (e *Encoder) Sized(number ir.Metadata, width uint32) {
	if width == 64 {
		e.Signed(number.Int())
	} else {
		e.Wide(WordsOf(number.Big(), width))
	}
}

// WideNumber writes the width and the count of words of a number with a sign, and then the words.
func (e *Encoder) WideNumber(number ir.Metadata) {
	width, sizes := WidthOf(number, true), len(e.Ops)
	e.Number(0)
	e.Sized(number, width)
	e.Ops[sizes] = uint64(len(e.Ops)-sizes-1)<<32 | uint64(width)
}

// AsExpression returns the expression that stands for a number, and any other metadata itself.
func (e *Encoder) AsExpression(md ir.Metadata) ir.Metadata {
	if !md.Is(mdkind.MDNumber) {
		return md
	}
	if e.expressions[md.Int()] == 0 {
		e.expressions[md.Int()] = e.M.AddExpression(0, []uint64{uint64(enum.DW_OP_consts), md.Uint()})
		e.Nodes = append(e.Nodes, 0)
	}
	return e.M.Metadata(e.expressions[md.Int()])
}

// OrEmpty returns the empty string for null, and any other metadata itself.
func (e *Encoder) OrEmpty(md ir.Metadata) ir.Metadata {
	if md.Exists() {
		return md
	}
	if e.empty == 0 {
		e.empty, e.Nodes = e.M.AddNode(mdkind.MDString, 0, 0, 0), append(e.Nodes, 0)
	}
	return e.M.Metadata(e.empty)
}

// localKey tells apart the metadata of a body: a list by its ID, and the wrapper of a local by that of the value.
type localKey struct {
	list  ir.MetadataID
	value ir.ValueID
}

func localKeyOf(md ir.Metadata) (key localKey, isLocal bool) {
	if md.Is(mdkind.DIArgList) {
		return localKey{list: md.ID}, true
	}
	return localKey{value: md.Value().ID}, md.Is(mdkind.MDValue) && !md.Value().IsConstant()
}

func (e *Encoder) setLocals(locals []ir.Metadata) {
	for _, md := range e.Locals {
		key, _ := localKeyOf(md)
		delete(e.localPlaces, key)
	}
	e.Locals = locals
	for place, md := range locals {
		key, _ := localKeyOf(md)
		e.localPlaces[key] = uint32(place)
	}
}

// operandNumber returns the number of metadata that an instruction or a debug record has as an operand.
func (e *Encoder) operandNumber(md ir.Metadata) uint32 {
	key, isLocal := localKeyOf(md)
	if !isLocal {
		return e.NodeNumber(md)
	}
	place, known := e.localPlaces[key]
	if !known {
		for _, argument := range md.All() {
			e.operandNumber(argument)
		}
		place = uint32(len(e.Locals))
		e.Locals, e.localPlaces[key] = append(e.Locals, md), place
	}
	return e.nodeStarts.number(localSlot | Slot(place))
}

// Operand writes the metadata that a debug record has as an operand.
func (e *Encoder) Operand(md ir.Metadata) {
	if md.Exists() {
		e.Number(uint64(e.operandNumber(md)))
	} else {
		e.Number(none)
	}
}

// ArgumentList writes the operands of a DIArgList.
func (e *Encoder) ArgumentList(list ir.Metadata) {
	for _, argument := range list.All() {
		e.Operand(argument)
	}
}
