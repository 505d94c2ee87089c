package ir

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/enum"
)

// Layout is what a data layout string says of sizes and address spaces. Whether
// the string is well formed is a matter for the rules.
type Layout struct {
	Text                                   string
	At                                     Pos
	Items                                  []LayoutItem
	ProgramSpace, AllocaSpace, GlobalSpace uint32
	// sizes is sorted by kind and key, the latest of equal ones first.
	sizes       []layoutSize
	nonIntegral []uint32
	// named finds the first item that has a name.
	named map[string]int
}

// layoutSize is what an item such as p1:32:32 or i64:64 says. Its key is an address space or a width.
type layoutSize struct {
	kind                    enum.LayoutKind
	key, size, align, index uint32
	preferred               uint32
	name                    string
}

func (s layoutSize) compare(other layoutSize) int {
	return cmp.Or(cmp.Compare(s.kind, other.kind), cmp.Compare(s.key, other.key))
}

// Pos returns where the string stands.
func (l *Layout) Pos() Pos { return l.At }

// ParseLayout reads a data layout string, and passes over what it cannot read.
func ParseLayout(text string) *Layout {
	l := &Layout{Text: text, sizes: []layoutSize{
		{kind: enum.LayoutPointer, size: 64, align: 64, index: 64}, {kind: enum.LayoutAggregate, preferred: 64},
	}}
	for width := uint32(8); width <= 64; width *= 2 {
		l.sizes = append(l.sizes, layoutSize{kind: enum.LayoutInteger, key: width, align: min(width, 32), preferred: width})
	}
	if text != "" {
		for item := range strings.SplitSeq(text, "-") {
			l.add(parseLayoutItem(item))
		}
	}
	slices.Reverse(l.sizes)
	slices.SortStableFunc(l.sizes, layoutSize.compare)
	slices.Sort(l.nonIntegral)
	return l
}

func (l *Layout) add(item LayoutItem) {
	number := func(i int) uint32 { return uint32(item.Number(i)) }
	switch item.Kind {
	case enum.LayoutProgramSpace:
		l.ProgramSpace = number(0)
	case enum.LayoutAllocaSpace:
		l.AllocaSpace = number(0)
	case enum.LayoutGlobalSpace:
		l.GlobalSpace = number(0)
	case enum.LayoutInteger, enum.LayoutFloat, enum.LayoutVector, enum.LayoutAggregate:
		l.sizes = append(l.sizes, layoutSize{kind: item.Kind, key: number(0), align: number(1), preferred: number(2)})
	case enum.LayoutNonIntegral:
		for i := 1; i < len(item.Parts); i++ {
			l.nonIntegral = append(l.nonIntegral, number(i))
		}
	case enum.LayoutPointer:
		l.sizes = append(l.sizes, layoutSize{item.Kind, number(0), number(1), number(2), cmp.Or(number(4), number(1)), number(3), item.Name})
		if _, taken := l.named[item.Name]; item.Name != "" && !taken {
			if l.named == nil {
				l.named = map[string]int{}
			}
			l.named[item.Name] = len(l.Items)
		}
	}
	l.Items = append(l.Items, item)
}

// FirstNamed returns the index of the first item with a LayoutItem.Name.
func (l *Layout) FirstNamed(name string) int { return l.named[name] }

// find returns the place of an entry of sizes, or of the one that would follow it.
func (l *Layout) find(kind enum.LayoutKind, key uint32) (int, bool) {
	return slices.BinarySearchFunc(l.sizes, layoutSize{kind: kind, key: key}, layoutSize.compare)
}

func (l *Layout) pointer(space uint32) layoutSize {
	i, found := l.find(enum.LayoutPointer, space)
	if !found {
		i, _ = l.find(enum.LayoutPointer, 0)
	}
	return l.sizes[i]
}

// PointerBits returns the width of a pointer into an address space.
func (l *Layout) PointerBits(space uint32) uint32 { return l.pointer(space).size }

// IndexBits returns the width of an address in an address space.
func (l *Layout) IndexBits(space uint32) uint32 { return l.pointer(space).index }

// IsNonIntegral reports whether the layout's ni item lists an address space.
func (l *Layout) IsNonIntegral(space uint32) bool {
	_, listed := slices.BinarySearch(l.nonIntegral, space)
	return listed
}

// NamedSpace returns the address space that addrspace("name") means.
func (l *Layout) NamedSpace(name string) (space uint32, known bool) {
	switch name {
	case "A":
		return l.AllocaSpace, true
	case "G":
		return l.GlobalSpace, true
	case "P":
		return l.ProgramSpace, true
	}
	i, known := l.named["("+name+")"]
	if !known {
		return 0, false
	}
	// A later item for the same address space takes its name away.
	space = uint32(l.Items[i].Number(0))
	return space, l.pointer(space).name == l.Items[i].Name
}

// alignOf returns the alignment in bytes of an integer, a float or a vector.
func (l *Layout) alignOf(kind enum.LayoutKind, width uint64) uint64 {
	if size, isListed := l.sizeOf(kind, width); isListed {
		return uint64(max(size.align/8, 1))
	}
	return 1 << min(bits.Len64(max((width+7)/8, 1)-1), 63)
}

func (l *Layout) sizeOf(kind enum.LayoutKind, width uint64) (size layoutSize, isListed bool) {
	i, found := l.find(kind, uint32(width))
	if kind == enum.LayoutInteger && (i == len(l.sizes) || l.sizes[i].kind != kind) {
		// An integer takes after the next wider one that is listed, or else the widest.
		i, _ = l.find(kind, l.sizes[i-1].key)
	}
	if !found && kind != enum.LayoutInteger {
		return layoutSize{}, false
	}
	return l.sizes[i], true
}

// Align is an alignment as bitcode has it: 0 for none, or 1 + log2 of the bytes.
type Align uint32

// AlignOf encodes a power of two, or 0.
func AlignOf(bytes uint64) Align { return Align(bits.Len64(bytes)) }

// Bytes returns the alignment, or 0 for none.
func (a Align) Bytes() uint64 { return uint64(1) << a >> 1 }
