package ir

import (
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
)

// typeTraits is what a type inherits from those that it holds by value.
type typeTraits uint8

const (
	unsizedType typeTraits = 1 << iota
	scalableType
	nonGlobalType
	nonLocalType
	brokenType
	// guessedType is one whose size and alignment are only near the true ones.
	guessedType
)

// held returns the ith of the types that a type holds by value.
func (m *Module) held(d *typeData, i int) (TypeID, bool) {
	switch d.Kind {
	case typekind.Struct:
		if members := m.membersOf(d); i < len(members) {
			return members[i], true
		}
	case typekind.Array, typekind.Vector, typekind.ScalableVector:
		return d.inner, i == 0
	}
	return 0, false
}

// SealTypes works out sizes and traits again, now that the layout is known and
// every struct has its body. It returns the structs that hold themselves.
func (m *Module) SealTypes() (recursive []Type) {
	const open, done = 1, 2
	type frame struct {
		id   TypeID
		next int
	}
	var stack []frame
	state := make([]uint8, m.typeCount())
	for root := range TypeID(m.typeCount()) {
		if state[root] == 0 {
			state[root], stack = open, append(stack, frame{id: root})
		}
		for len(stack) > 0 {
			top := &stack[len(stack)-1]
			data := m.Type(top.id).data()
			inner, more := m.held(data, top.next)
			top.next++
			switch {
			case !more:
				m.measure(data)
				state[top.id], stack = done, stack[:len(stack)-1]
			case state[inner] == 0:
				state[inner], stack = open, append(stack, frame{id: inner})
			case state[inner] == open:
				m.Type(inner).data().traits |= unsizedType
				recursive = append(recursive, m.Type(inner))
			}
		}
	}
	return recursive
}

// measure works out a type's size and traits from those of its parts.
func (m *Module) measure(d *typeData) {
	traits, bits, align, complete := typeTraits(0), uint64(d.Bits), uint64(1), d.at
	if d.identified {
		traits = d.traits & brokenType
	}
	for i := 0; ; i++ {
		inner, more := m.held(d, i)
		if !more {
			break
		}
		part := m.Type(inner).data()
		traits, complete = traits|part.traits, max(complete, part.complete)
	}
	switch layout := m.Layout; d.Kind {
	case typekind.None:
		traits |= brokenType | unsizedType
	case typekind.Integer, typekind.Byte:
		align = layout.alignOf(enum.LayoutInteger, bits)
	case typekind.Pointer:
		bits, align = uint64(layout.PointerBits(d.Space)), uint64(max(layout.pointer(d.Space).align/8, 1))
	case typekind.Array:
		bits, align = m.Type(d.inner).AllocSize()*8*d.length, m.Type(d.inner).ABIAlign()
	case typekind.ScalableVector:
		traits |= scalableType
		fallthrough
	case typekind.Vector:
		// LLVM does not look into a vector for target types.
		traits &^= nonGlobalType | nonLocalType
		lane := m.Type(d.inner)
		if lane.SizeInBits() != 8*lane.AllocSize() {
			// Older releases align it as if its lanes were padded.
			traits |= guessedType
		}
		bits = lane.SizeInBits() * d.length
		align = layout.alignOf(enum.LayoutVector, bits)
	case typekind.Struct:
		bits, align = m.measureStruct(d)
		if d.opaque || traits&scalableType != 0 && m.mixesScalable(d) {
			traits |= unsizedType
		}
	case typekind.Target:
		traits, bits = m.measureTarget(d)
		traits |= guessedType
		align = layout.alignOf(enum.LayoutVector, bits)
	default:
		align = layout.alignOf(enum.LayoutFloat, bits)
		if bits == 0 {
			traits |= unsizedType
		} else if d.Kind == typekind.X86Amx {
			traits |= guessedType
		}
	}
	d.traits, d.bits, d.align, d.complete = traits, bits, align, complete
	m.types.widestAlign = max(m.types.widestAlign, align)
}

// PreferredAlign returns the alignment in bytes that the data layout would like an object of the type to have.
func (t Type) PreferredAlign() uint64 {
	var size layoutSize
	switch t, layout := t.Innermost(), t.m.Layout; t.Kind() {
	case typekind.Integer, typekind.Byte:
		size, _ = layout.sizeOf(enum.LayoutInteger, t.SizeInBits())
	case typekind.Pointer:
		size = layout.pointer(t.Space())
	case typekind.Vector, typekind.ScalableVector:
		size, _ = layout.sizeOf(enum.LayoutVector, t.SizeInBits())
	case typekind.Struct:
		size, _ = layout.sizeOf(enum.LayoutAggregate, 0)
	default:
		size, _ = layout.sizeOf(enum.LayoutFloat, t.SizeInBits())
	}
	return max(t.ABIAlign(), uint64(size.align/8), uint64(size.preferred/8))
}

// IsMeasured reports whether the type's size and alignments are sure. Those of a target's own types, and of vectors of odd lanes, are not.
func (t Type) IsMeasured() bool { return t.data().traits&guessedType == 0 }

// WidestAlign returns an alignment in bytes that no type so far exceeds.
func (m *Module) WidestAlign() uint64 { return m.types.widestAlign }

func (m *Module) measureStruct(d *typeData) (bits, align uint64) {
	size, align := uint64(0), uint64(1)
	for _, member := range m.membersOf(d) {
		if field := m.Type(member); d.packed {
			size += field.AllocSize()
		} else {
			size, align = RoundUp(size, field.ABIAlign())+field.AllocSize(), max(align, field.ABIAlign())
		}
	}
	return RoundUp(size, align) * 8, align
}

// mixesScalable reports whether a struct that holds something scalable is more
// than a run of one scalable vector type, the only such struct with a size.
func (m *Module) mixesScalable(d *typeData) bool {
	members := m.membersOf(d)
	for _, member := range members {
		if member != members[0] || !m.Type(member).IsScalableVector() {
			return true
		}
	}
	return !m.Has(release.SizedScalableStructs)
}

func (m *Module) measureTarget(d *typeData) (traits typeTraits, bits uint64) {
	properties := typekind.OfTarget(*m.types.names.At(d.name), m.Release)
	for trait, has := range map[typeTraits]bool{
		unsizedType: !properties.Sized, scalableType: properties.Scalable, nonGlobalType: !properties.Global, nonLocalType: !properties.Local,
	} {
		if has {
			traits |= trait
		}
	}
	if properties.Bits == 0 {
		return traits, uint64(m.Layout.PointerBits(0))
	}
	return traits, uint64(properties.Bits)
}

// RoundUp returns the first multiple of an alignment that is not below a size.
func RoundUp(size, align uint64) uint64 { return (size + align - 1) / align * align }
