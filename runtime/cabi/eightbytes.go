package cabi

import (
	"slices"

	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
)

const eightbyte = 8

// class says where eight bytes of a value travel.
type class uint8

const (
	unused class = iota
	inInteger
	inFloat
	// extendedLow and extendedHigh are the halves of a float that is wider than an eightbyte. Only a result has a register for it.
	extendedLow
	extendedHigh
	inMemory
)

// shared returns the class of an eightbyte that holds things of two classes.
func shared(a, b class) class {
	switch {
	case a == b || b == unused:
		return a
	case a == unused:
		return b
	case a != inMemory && b != inMemory && (a == inInteger || b == inInteger):
		return inInteger
	}
	return inMemory
}

// classify returns the classes that a piece of a small value gives to the value's two eightbytes.
func (l *lowering) classify(p placed) (classes [2]class) {
	switch isWide := l.layout(p.Type).Size > eightbyte; {
	case isWide && l.isFloat(p.Type):
		classes = [2]class{extendedLow, extendedHigh}
	case isWide:
		classes = [2]class{inInteger, inInteger}
	case l.isFloat(p.Type):
		classes[p.offset/eightbyte] = inFloat
	case p.kind == ScalarKind:
		classes[p.offset/eightbyte] = inInteger
	}
	for _, child := range l.children(p) {
		inner := l.classify(child)
		classes = [2]class{shared(classes[0], inner[0]), shared(classes[1], inner[1])}
	}
	if classes[1] == inMemory || isSplit(classes) && !l.table.SplitsLongDouble {
		return [2]class{inMemory, inMemory}
	}
	return classes
}

// isSplit reports whether the high half of a wide float is without its low half.
func isSplit(classes [2]class) bool { return classes[1] == extendedHigh && classes[0] != extendedLow }

func (l *lowering) byEightbytes(t Type, as role) Passing {
	if l.Size(t) > l.table.Largest {
		if as == result && t.kind == ComplexKind {
			return l.coerced(t, Part{Type: l.InMemory(l.m, t)})
		}
		return l.byAddress(t, as)
	}
	classes := l.classify(placed{t, 0})
	if isSplit(classes) {
		classes[1] = inFloat
	}
	var needed [inMemory + 1]uint64
	for _, c := range classes {
		needed[c]++
	}
	fits := needed[inMemory] == 0 && needed[extendedLow] == 0 && l.take(needed[inInteger], needed[inFloat])
	switch {
	case t.kind == ScalarKind:
		return l.direct(t)
	case fits:
		p := l.coerced(t, l.eightbyteParts(t, classes)...)
		p.Lossy = slices.ContainsFunc(p.Parts, func(part Part) bool {
			return part.Type == l.value(l.m, Float) && l.hasData(t, part.Offset+l.Size(Float), part.Offset+eightbyte)
		})
		return p
	case as == result && classes[0] == extendedLow:
		return l.coerced(t, Part{Type: l.value(l.m, l.scalarAt(t, 0))})
	case l.integers == 0 && l.Size(t) <= eightbyte:
		// With no register left to land in, an integer goes to the stack just as a copy would.
		return l.asInteger(t)
	}
	return l.byAddress(t, as)
}

func (l *lowering) eightbyteParts(t Type, classes [2]class) (parts []Part) {
	if first := l.scalarAt(t, 0); l.Size(first) > eightbyte && !l.isFloat(first) {
		return []Part{{Type: l.value(l.m, first)}}
	}
	for i, c := range classes {
		offset := uint64(i) * eightbyte
		switch c {
		case inInteger:
			parts = append(parts, Part{Type: l.integerAt(t, offset), Offset: offset})
		case inFloat:
			parts = append(parts, Part{Type: l.floatsAt(t, offset), Offset: offset})
		}
	}
	return parts
}

// integerAt returns the type for an eightbyte of the integer class: that of its first scalar, if it holds no more.
func (l *lowering) integerAt(t Type, offset uint64) ir.Type {
	first := l.scalarAt(t, offset)
	if first.kind == ScalarKind && !l.isFloat(first) && !l.hasData(t, offset+l.Size(first), offset+eightbyte) {
		return l.InMemory(l.m, first)
	}
	return integer(l.m, min(l.Size(t)-offset, eightbyte))
}

// floatsAt returns the type for an eightbyte of the floating-point class.
func (l *lowering) floatsAt(t Type, offset uint64) ir.Type {
	second := offset + l.Size(Float)
	switch {
	case l.scalarAt(t, offset) != Float:
		return l.m.Primitive(typekind.Double)
	case second < l.Size(t) && l.scalarAt(t, second) == Float:
		return l.value(l.m, Float).Vector(2, false)
	}
	return l.value(l.m, Float)
}

// hasData reports whether any byte from start up to end belongs to a scalar.
func (l *lowering) hasData(t Type, start, end uint64) bool {
	return start < end && slices.ContainsFunc(l.leaves(placed{t, 0}), func(leaf placed) bool {
		return leaf.offset < end && leaf.offset+l.Size(leaf.Type) > start
	})
}

// scalarAt returns the scalar that starts at an offset of a type as memory holds it, or the zero
// Type. As for clang, an array seems to go on through the padding that follows it.
func (l *lowering) scalarAt(t Type, offset uint64) Type {
	switch t.kind {
	case ScalarKind:
		if offset != 0 {
			return Type{}
		}
		return t
	case ArrayKind:
		return l.scalarAt(t.inner()[0], offset%l.Size(t.inner()[0]))
	case UnionKind:
		member := l.representative(t)
		if offset >= l.Size(member) && l.Size(member) < l.Size(t) {
			return UChar
		}
		return l.scalarAt(member, offset)
	}
	var last placed
	for _, child := range l.children(placed{t, 0}) {
		if child.offset <= offset {
			last = child
		}
	}
	return l.scalarAt(last.Type, offset-last.offset)
}
