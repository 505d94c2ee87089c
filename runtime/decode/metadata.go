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

// BeginNode returns the words of a specialised node, for the caller to clear. They stay in place while its record is read.
func (d *Decoder) BeginNode(node *ir.NodeData, kind mdkind.Kind, refs, words uint32) []uint32 {
	pool := &d.M.Words
	if need := int(words) + len(d.ops); pool.Room() < need {
		pool.Reserve(need)
	}
	node.SetKind(kind)
	node.First, node.Count = pool.Len(), refs
	return pool.Claim(int(words))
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
		if rest := d.settlePlain(d.M.Metadata(id).Refs()); rest != nil {
			lists = d.settleRest(id, rest, first, lists)
		}
	}
	if d.Fault != nil || lists == nil {
		return
	}
	slices.Sort(lists)
	for _, list := range slices.Compact(lists) {
		for i, element := range d.M.Metadata(list).If(mdkind.MDTuple).All() {
			d.M.Metadata(list).Refs()[i] = uint32(d.identified(element).ID)
		}
	}
}

// SettleNode is SettleNodes for the newest node.
func (d *Decoder) SettleNode(id ir.MetadataID) {
	if d.Fault != nil {
		return
	}
	if rest := d.settlePlain(d.M.Metadata(id).Refs()); rest != nil {
		d.settleRest(id, rest, id, nil)
	}
}

// settleRest resolves what settlePlain has left of a node. It adds to lists the tuples from first on that may hold identifiers.
func (d *Decoder) settleRest(id ir.MetadataID, refs []uint32, first ir.MetadataID, lists []ir.MetadataID) []ir.MetadataID {
	for ; refs != nil; refs = d.settlePlain(refs[1:]) {
		ref := Ref(refs[0])
		refs[0] = uint32(d.Resolve(ref).ID)
		if d.Fault != nil {
			d.At = d.M.Metadata(id).Pos()
		} else if ref&^refNumber == refIdentifiers && refs[0] >= uint32(first) && d.Identified != nil {
			lists = append(lists, ir.MetadataID(refs[0]))
		}
	}
	return lists
}

// settlePlain resolves references up to the first that may be an old identifier, or a fault, and returns the rest.
func (d *Decoder) settlePlain(refs []uint32) []uint32 {
	nodes, marks := d.Nodes, ^refNumber.Word()
	if d.Identified != nil {
		marks = 0
	}
	for i, word := range refs {
		switch number := uint(word &^ marks); {
		case word >= refSettled.Word():
			refs[i] = word & refNumber.Word()
		case number == 0:
			refs[i] = 0
		case number-1 < uint(len(nodes)):
			refs[i] = uint32(nodes[number-1])
		default:
			return refs[i:]
		}
	}
	return nil
}
