package cabi

import (
	"math/bits"
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/ccall"
)

func (l *lowering) byPowerOfTwo(t Type, as role) Passing {
	switch size := l.Size(t); {
	case size > l.table.Largest || bits.OnesCount64(size) != 1:
		return l.byAddress(t, as)
	case t.kind == ScalarKind:
		return l.direct(t)
	}
	return l.asInteger(t)
}

func (l *lowering) bySingleElement(t Type, as role) Passing {
	element := t
	for len(element.inner()) == 1 && element.length <= 1 {
		element = element.inner()[0]
	}
	switch {
	case t.kind == ScalarKind:
		return l.direct(t)
	case element.kind == ScalarKind:
		return l.coerced(t, Part{Type: l.value(l.m, element)})
	}
	return l.byAddress(t, as)
}

func (l *lowering) byHomogeneousFloats(t Type, as role) Passing {
	if t.kind == ScalarKind {
		return l.direct(t)
	}
	if base, found := l.commonFloat(t); found && l.Size(t) <= l.table.MostFloats*l.Size(base) {
		return l.asFloats(t, base, as)
	}
	switch {
	case l.Size(t) > l.table.Largest:
		return l.byAddress(t, as)
	case as == result && l.Size(t) <= l.word():
		return l.asInteger(t)
	case as != result && !holds(t, func(inner Type) bool { return inner.kind == ScalarKind && inner != Pointer }):
		return l.asWords(t, l.value(l.m, Pointer))
	}
	return l.asWords(t, integer(l.m, l.word()))
}

// holds reports whether a type, or any type inside it, passes a test.
func holds(t Type, test func(Type) bool) bool {
	return test(t) || slices.ContainsFunc(t.inner(), func(member Type) bool { return holds(member, test) })
}

// commonFloat returns the first scalar of a type, and reports whether all are floats of its format.
func (l *lowering) commonFloat(t Type) (Type, bool) {
	base := t
	for base.kind != ScalarKind {
		base = base.inner()[0]
	}
	differs := func(inner Type) bool {
		return inner.kind == ScalarKind && l.layout(inner).Format != l.layout(base).Format
	}
	return base, l.isFloat(base) && !holds(t, differs)
}

func (l *lowering) asFloats(t, base Type, as role) Passing {
	if as == result {
		return l.coerced(t, Part{Type: l.InMemory(l.m, t)})
	}
	part := Part{Type: l.value(l.m, base).Array(l.Size(t) / l.Size(base))}
	if least := l.table.FloatsStackAlign; least != 0 {
		part.Attributes = []Attribute{{Kind: attr.Alignstack, Bytes: max(least, l.Align(t))}}
	}
	return l.coerced(t, part)
}

func (l *lowering) byFlattenedPair(t Type, as role) Passing {
	if l.Size(t) > l.table.Largest {
		l.take(1, 0)
		return l.byAddress(t, as)
	}
	parts, floats := l.flatten(t)
	isFlat := as != variadic && floats > 0 && l.take(uint64(len(parts))-floats, floats)
	if !isFlat {
		// A value may start in the last register, and go on in memory.
		l.take(min(l.words(t), l.integers), 0)
	}
	switch {
	case t.kind == ScalarKind:
		return l.direct(t)
	case isFlat:
		return l.coerced(t, parts...)
	}
	return l.asWords(t, integer(l.m, l.word()))
}

// flatten returns the parts of a small type, and how many are floats, if it is one or two numbers that each fit a register.
func (l *lowering) flatten(t Type) (parts []Part, floats uint64) {
	leaves := l.leaves(placed{t, 0})
	if len(leaves) > 2 || holds(t, func(inner Type) bool { return inner.kind == UnionKind }) {
		return nil, 0
	}
	for _, leaf := range leaves {
		layout, room := l.layout(leaf.Type), l.word()
		if l.isFloat(leaf.Type) {
			room = l.table.WidestFloat
			floats++
		}
		if layout.Size > room || layout.Class == ccall.Address {
			return nil, 0
		}
		parts = append(parts, Part{Type: l.value(l.m, leaf.Type), Offset: leaf.offset})
	}
	return parts, floats
}
