package decode

import (
	"math"
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/runtime/ir"
)

// Ref is an operand of a node until SettleNodes: 0 for null, or one more than
// the number of some metadata, under a mark that says how to resolve it.
type Ref uint32

const (
	refNumber       Ref = 1<<30 - 1
	refOrIdentifier Ref = 1 << 30 // an old file may have a type's identifier for the type
	refIdentifiers  Ref = 2 << 30 // a tuple of such
	refSettled      Ref = 3 << 30 // the rest is a MetadataID
)

// RefTo returns the reference that an operand stands for.
func RefTo(operand uint64) Ref { return Ref(min(operand, uint64(refNumber))) }

// OrIdentifier marks a reference to a type.
func (r Ref) OrIdentifier() Ref { return r | refOrIdentifier }

// OfIdentifiers marks a reference to a tuple of types.
func (r Ref) OfIdentifiers() Ref { return r | refIdentifiers }

// Word returns the reference as a node holds it.
func (r Ref) Word() uint32 { return uint32(r) }

// nodeTable is the part of a Decoder that numbers metadata.
type nodeTable struct {
	// Nodes holds the metadata for each number.
	Nodes    []ir.MetadataID
	Upgrades Upgrades
	// wrappers holds the metadata that wraps a value which is not defined yet.
	wrappers []ir.MetadataID
}

// Upgrades holds the links of old debug info that today's has the other way round.
type Upgrades struct {
	// Identifiers gives a composite type's identifier, Subprograms those of a compile
	// unit, and Described the function of a subprogram or the global of a variable.
	Identifiers, Subprograms, Described []Link
}

// Link leads from a node to other metadata.
type Link struct{ From, To Ref }

func (d *Decoder) link(to Ref) Link { return Link{RefTo(uint64(len(d.Nodes)) + 1), to} }

// Identifies notes the identifier of the current composite type.
func (d *Decoder) Identifies(identifier Ref) {
	if identifier != 0 {
		d.Upgrades.Identifiers = append(d.Upgrades.Identifiers, d.link(identifier))
	}
}

// Owns notes the subprograms of the current compile unit.
func (d *Decoder) Owns(list Ref) {
	d.Upgrades.Subprograms = append(d.Upgrades.Subprograms, d.link(list))
}

// Describes notes the global that the current node is about.
func (d *Decoder) Describes(global Ref) {
	d.Upgrades.Described = append(d.Upgrades.Described, d.link(global))
}

// BeginNode returns the words of a specialised node, all zero. They stay in place while its record is read.
func (d *Decoder) BeginNode(node *ir.NodeData, kind mdkind.Kind, refs, words uint32) []uint32 {
	pool := &d.M.Words
	pool.Reserve(int(words) + len(d.ops))
	node.SetKind(kind)
	node.First, node.Count = pool.Len(), refs
	return pool.Extend(int(words))
}

// Settled returns a reference to metadata that has no number.
func Settled(id ir.MetadataID) Ref { return Ref(id) | refSettled }

// Tuple reads the rest of the record as the operands of a tuple.
func (d *Decoder) Tuple() ir.MetadataID {
	first, ops := d.M.Words.Len(), d.Rest()
	refs := d.M.Words.Extend(len(ops))
	for i, operand := range ops {
		refs[i] = RefTo(operand).Word()
	}
	return d.M.AddNode(mdkind.MDTuple, d.At, first, uint32(len(ops)))
}

// List is Tuple for a field.
func (d *Decoder) List() Ref { return Settled(d.Tuple()) }

// NumberRef returns a number for a field that also takes nodes.
func (d *Decoder) NumberRef(number uint64, signed bool) Ref {
	return Settled(d.M.AddNumber(d.At, number, signed))
}

// Size reads a size or an offset, which is a node or else a number.
func (d *Decoder) Size(isNode bool) Ref {
	number := d.Number()
	if isNode || number == 0 {
		return RefTo(number)
	}
	return d.NumberRef(number, false)
}

// WideRef reads a number with a sign, after an operand that gives its width and its count of words.
func (d *Decoder) WideRef() Ref {
	sizes := d.Number()
	return d.SizedRef(sizes>>32, uint32(sizes), true)
}

// SizedRef reads a number of some width from so many words.
func (d *Decoder) SizedRef(words uint64, width uint32, signed bool) Ref {
	if spare := 64 - width; words == 1 && width <= 64 {
		bits := d.Signed() << spare
		if signed {
			return d.NumberRef(uint64(bits>>spare), true)
		}
		return d.NumberRef(uint64(bits)>>spare, false)
	}
	number := d.Wide(words)
	if signed && width > 0 && number.BitLen() == int(width) {
		number = ir.WithSign(number, width)
	}
	return Settled(d.M.AddLongNumber(d.At, d.M.AddText(ir.SpellInteger(number)), signed))
}

// EmptyExpression returns a DIExpression without elements.
func (d *Decoder) EmptyExpression() Ref { return Settled(d.M.AddNode(mdkind.DIExpression, d.At, 0, 0)) }

// Wrap returns metadata for a value.
func (d *Decoder) Wrap(v ir.Value) ir.MetadataID {
	id := d.M.AddNode(mdkind.MDValue, d.At, uint32(v.ID), 0)
	if v.Kind() == ir.ForwardValue {
		d.wrappers = append(d.wrappers, id)
	}
	return id
}

// Node returns the metadata of a number.
func (d *Decoder) Node(number uint64) ir.Metadata {
	if number >= uint64(len(d.Nodes)) {
		d.Failf("metadata %d is not defined", number)
		return d.M.Metadata(0)
	}
	return d.M.Metadata(d.Nodes[number])
}

// Metadata returns the metadata of a number as an operand. LLVM writes -1 for an operand that a debug record lacks.
func (d *Decoder) Metadata(number uint64) ir.Value {
	if uint32(number) == math.MaxUint32 {
		return d.operand(0)
	}
	return d.operand(d.Node(number).ID)
}

// AsMetadata returns a value as an operand of type metadata.
func (d *Decoder) AsMetadata(v ir.Value) ir.Value { return d.operand(d.Wrap(v)) }

func (d *Decoder) operand(id ir.MetadataID) ir.Value {
	return d.M.Value(d.M.AddMetadataValue(id, d.At))
}

// Resolve returns the metadata that a reference stands for.
func (d *Decoder) Resolve(ref Ref) ir.Metadata {
	switch number := ref & refNumber; {
	case ref >= refSettled || number == 0:
		return d.M.Metadata(ir.MetadataID(number))
	case ref&refOrIdentifier != 0:
		return d.identified(d.Node(uint64(number - 1)))
	default:
		return d.Node(uint64(number - 1))
	}
}

func (d *Decoder) identified(md ir.Metadata) ir.Metadata {
	if d.Identified != nil && md.Is(mdkind.MDString) {
		if id := d.Identified[md.Text()]; id != 0 {
			return d.M.Metadata(id)
		}
	}
	return md
}

// SettleNodes resolves the operands of the metadata from an ID on.
func (d *Decoder) SettleNodes(first ir.MetadataID) {
	var lists []ir.MetadataID
	for id := first; uint32(id) < d.M.Nodes.Len() && d.Fault == nil; id++ {
		node := d.M.Metadata(id)
		refs := node.Refs()
		for i, word := range refs {
			// An old identifier, and a fault, take the long way.
			if number := uint(word &^ refOrIdentifier.Word()); number == 0 {
				refs[i] = 0
				continue
			} else if number-1 < uint(len(d.Nodes)) && d.Identified == nil {
				refs[i] = uint32(d.Nodes[number-1])
				continue
			}
			refs[i] = uint32(d.Resolve(Ref(word)).ID)
			if d.Fault != nil {
				d.At = node.Pos()
			} else if Ref(word)&^refNumber == refIdentifiers && refs[i] >= uint32(first) && d.Identified != nil {
				lists = append(lists, ir.MetadataID(refs[i]))
			}
		}
	}
	if d.Fault != nil {
		return
	}
	slices.Sort(lists)
	for _, list := range slices.Compact(lists) {
		for i, element := range d.M.Metadata(list).If(mdkind.MDTuple).All() {
			d.M.Metadata(list).Refs()[i] = uint32(d.identified(element).ID)
		}
	}
}
