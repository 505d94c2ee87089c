package ir

import (
	"iter"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/runtime/diag"
)

// MetadataID names a piece of metadata. 0 is null.
type MetadataID uint32

// NodeData is metadata as readers write it. What First and Count hold depends on the kind:
//
//	MDString      a Str
//	MDValue       a ValueID in First
//	MDNumber      the low and the high half, or the Str of a literal
//	DIExpression  a run of Module.Words, with two for each of Count elements
//	any other     a run of Count MetadataIDs in Module.Words; the other fields of a specialised node follow it
type NodeData struct {
	kind     uint8
	Distinct bool
	// Broken marks metadata whose fault has been reported. Rules do not see it.
	Broken bool
	// form says how an MDNumber is held.
	form  numberForm
	Pos   Pos
	First uint32
	Count uint32
}

type numberForm uint8

const (
	signedNumber numberForm = 1 << iota
	// speltNumber has a literal in the place of its halves.
	speltNumber
)

// Kind returns the kind of the metadata.
func (d *NodeData) Kind() mdkind.Kind { return 1 << (d.kind & 63) }

// SetKind sets the kind of the metadata.
func (d *NodeData) SetKind(kind mdkind.Kind) { d.kind = uint8(bits.TrailingZeros64(uint64(kind))) }

// AddNode adds metadata.
func (m *Module) AddNode(kind mdkind.Kind, at Pos, first, count uint32) MetadataID {
	return MetadataID(m.Nodes.Add(NodeData{kind: uint8(bits.TrailingZeros64(uint64(kind))), Pos: at, First: first, Count: count}))
}

// AddExpression adds a DIExpression.
func (m *Module) AddExpression(at Pos, elements []uint64) MetadataID {
	first := m.Words.Len()
	for _, element := range elements {
		SetWide(m.Words.Extend(2), element)
	}
	return m.AddNode(mdkind.DIExpression, at, first, uint32(len(elements)))
}

// AddNumber adds the number in a field that also takes nodes.
func (m *Module) AddNumber(at Pos, number uint64, signed bool) MetadataID {
	id := m.AddNode(mdkind.MDNumber, at, uint32(number), uint32(number>>32))
	if signed {
		m.Nodes.At(uint32(id)).form = signedNumber
	}
	return id
}

// AddLongNumber is AddNumber for a literal that may not fit 64 bits.
func (m *Module) AddLongNumber(at Pos, literal Str, signed bool) MetadataID {
	id := m.AddNumber(at, uint64(literal.Len)<<32|uint64(literal.Offset), signed)
	m.Nodes.At(uint32(id)).form |= speltNumber
	return id
}

// Metadata is a handle on metadata. == compares identity, and Same what LLVM would merge.
type Metadata struct {
	m  *Module
	ID MetadataID
}

// Metadata returns the handle of metadata.
func (m *Module) Metadata(id MetadataID) Metadata { return Metadata{m, id} }

// Data returns the metadata's record. The pointer is good until metadata is added.
func (md Metadata) Data() *NodeData { return &md.m.Nodes.all[md.ID] }

// Module returns the module that holds the metadata.
func (md Metadata) Module() *Module { return md.m }

// Exists reports whether the metadata is not null.
func (md Metadata) Exists() bool { return md.ID != 0 }

// Kind returns the kind of the metadata.
func (md Metadata) Kind() mdkind.Kind { return md.Data().Kind() }

// Is reports whether the metadata is of one of the kinds.
func (md Metadata) Is(kinds mdkind.Kind) bool { return md.Kind()&kinds != 0 }

// If returns the metadata if it is of one of the kinds, and null otherwise.
func (md Metadata) If(kinds mdkind.Kind) Metadata {
	if !md.Is(kinds) {
		md.ID = 0
	}
	return md
}

// IsDistinct reports whether the node is marked distinct.
func (md Metadata) IsDistinct() bool { return md.Data().Distinct }

// IsBroken reports whether a fault in the metadata, or in an operand, has been reported.
func (md Metadata) IsBroken() bool { return md.Data().Broken }

// Pos returns where the metadata is written.
func (md Metadata) Pos() Pos { return md.Data().Pos }

const withoutRefs = mdkind.MDString | mdkind.MDValue | mdkind.MDNumber | mdkind.DIExpression

// Refs returns the MetadataID of each operand.
func (md Metadata) Refs() []uint32 {
	d := md.Data()
	if d.Kind()&withoutRefs != 0 {
		return nil
	}
	return md.m.Words.Run(d.First, d.Count)
}

// Len returns the number of a node's operands, or of an expression's elements.
func (md Metadata) Len() int {
	if d := md.Data(); d.Kind()&(withoutRefs&^mdkind.DIExpression) == 0 {
		return int(d.Count)
	}
	return 0
}

// Arity returns the number of operands that LLVM sees in a node that stands where a
// tuple should. For most specialised nodes it is only a lower bound.
func (md Metadata) Arity() int {
	if d := md.Data(); d.Kind() == mdkind.MDTuple {
		return int(d.Count)
	}
	return md.otherArity()
}

func (md Metadata) otherArity() int {
	switch {
	case md.Is(mdkind.DIEnumerator) || md.Is(mdkind.DILocation) && !md.At(1).Exists():
		return 1
	case md.Is(mdkind.AnyType | mdkind.AnyVariable):
		return max(md.Len(), 4)
	}
	return len(md.Refs())
}

// At returns an operand.
func (md Metadata) At(i int) Metadata {
	if d := md.Data(); uint(i) < uint(d.Count) && d.Kind()&withoutRefs == 0 {
		return Metadata{md.m, MetadataID(md.m.Words.all[d.First+uint32(i)])}
	}
	return Metadata{md.m, 0}
}

// All yields the operands.
func (md Metadata) All() iter.Seq2[int, Metadata] {
	return func(yield func(int, Metadata) bool) {
		for i, ref := range md.Refs() {
			if !yield(i, Metadata{md.m, MetadataID(ref)}) {
				return
			}
		}
	}
}

// AllAre reports whether every operand is of one of the kinds.
func (md Metadata) AllAre(kinds mdkind.Kind) bool {
	return !slices.ContainsFunc(md.Refs(), func(ref uint32) bool { return md.m.Nodes.At(ref).Kind()&kinds == 0 })
}

// Word returns a word of a specialised node, for its view.
func (md Metadata) Word(slot uint32) uint32 { return md.m.Words.all[md.Data().First+slot] }

// Wide returns two words of a specialised node, for its view.
func (md Metadata) Wide(slot uint32) uint64 { return wide(md.m.Words.Run(md.Data().First+slot, 2)) }

// Ref returns a reference of a specialised node, for its view.
func (md Metadata) Ref(slot uint32) Metadata { return Metadata{md.m, MetadataID(md.Word(slot))} }

// Element returns an element of a DIExpression, or 0.
func (md Metadata) Element(i int) uint64 {
	if !md.Is(mdkind.DIExpression) || uint(i) >= uint(md.Len()) {
		return 0
	}
	return md.Wide(2 * uint32(i))
}

// Elements returns a copy of those of a DIExpression.
func (md Metadata) Elements() []uint64 {
	elements := make([]uint64, md.If(mdkind.DIExpression).Len())
	for i := range elements {
		elements[i] = md.Element(i)
	}
	return elements
}

// Text returns the content of a string, or "".
func (md Metadata) Text() string {
	d := md.If(mdkind.MDString).Data()
	return md.m.Text(Str{d.First, d.Count})
}

// Value returns the value that the metadata wraps.
func (md Metadata) Value() Value { return md.m.Value(ValueID(md.If(mdkind.MDValue).Data().First)) }

// IsInt reports whether the metadata is an integer constant, or a number in a field.
func (md Metadata) IsInt() bool { return md.Is(mdkind.MDNumber) || md.Value().IsInt() }

// Uint returns the low 64 bits of an integer constant or of a number in a field, or 0.
func (md Metadata) Uint() uint64 {
	switch d := md.Data(); {
	case d.Kind() != mdkind.MDNumber:
		return md.Value().Uint()
	case d.form&speltNumber != 0:
		number := ParseInteger(lastDigits(md.longLiteral(), 64))
		return number.And(number, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
	default:
		return uint64(d.First) | uint64(d.Count)<<32
	}
}

// Big returns a number in a field, or an integer constant with its sign, whatever its size.
func (md Metadata) Big() *big.Int {
	switch d := md.Data(); {
	case d.Kind() != mdkind.MDNumber:
		return md.Value().SignedBig()
	case d.form&speltNumber != 0:
		return ParseInteger(md.m.Text(Str{d.First, d.Count}))
	case md.HasSign():
		return big.NewInt(md.Int())
	}
	return new(big.Int).SetUint64(md.Uint())
}

// HasSign reports whether a number in a field is held with a sign.
func (md Metadata) HasSign() bool { return md.Data().form&signedNumber != 0 }

// Int is Uint with a sign.
func (md Metadata) Int() int64 {
	if md.Is(mdkind.MDNumber) {
		return int64(md.Uint())
	}
	return md.Value().Int()
}

// String describes the metadata in a few words.
func (md Metadata) String() string {
	switch kind := md.Kind(); kind {
	case mdkind.MDNull:
		return "null"
	case mdkind.MDString:
		return "!" + diag.Clip(Quote(head(md.Text(), spelt)))
	case mdkind.MDValue:
		return md.Value().Typed()
	case mdkind.MDNumber:
		return diag.Clip(md.Literal())
	case mdkind.MDTuple:
		return "a tuple of " + diag.Count(md.Len(), "operand")
	default:
		return "a !" + kind.String()
	}
}
