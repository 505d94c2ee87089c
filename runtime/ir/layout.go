package ir

import (
	"math/bits"
	"strconv"
	"strings"
)

// Layout is what a data layout string says of sizes and address spaces. Whether
// the string is well formed is a matter for the rules.
type Layout struct {
	Text                                   string
	At                                     Pos
	ProgramSpace, AllocaSpace, GlobalSpace uint32
	// items holds the defaults and then the string's own items; the last that matches counts.
	items       []layoutItem
	nonIntegral []uint32
	named       map[string]uint32
}

// layoutItem is an item such as p1:32:32 or i64:64. Its key is an address space or a width.
type layoutItem struct {
	letter                  byte
	key, size, align, index uint32
}

// Pos returns where the string stands.
func (l *Layout) Pos() Pos { return l.At }

// ParseLayout reads a data layout string, and passes over what it cannot read.
func ParseLayout(text string) *Layout {
	l := &Layout{Text: text, items: []layoutItem{{'p', 0, 64, 64, 64}, {'i', 8, 0, 8, 0}, {'i', 16, 0, 16, 0}, {'i', 32, 0, 32, 0}, {'i', 64, 0, 32, 0}}}
	for item := range strings.SplitSeq(text, "-") {
		if item == "" {
			continue
		}
		parts := strings.Split(item[1:], ":")
		head, name, isNamed := strings.Cut(parts[0], "(")
		parts[0] = strings.TrimLeft(head, "ue")
		numbers := make([]uint32, max(len(parts), 5))
		for i, part := range parts {
			number, _ := strconv.ParseUint(part, 10, 32)
			numbers[i] = uint32(number)
		}
		switch letter := item[0]; letter {
		case 'P':
			l.ProgramSpace = numbers[0]
		case 'A':
			l.AllocaSpace = numbers[0]
		case 'G':
			l.GlobalSpace = numbers[0]
		case 'i', 'f', 'v', 'a':
			l.items = append(l.items, layoutItem{letter: letter, key: numbers[0], align: numbers[1]})
		case 'n':
			if head == "i" {
				l.nonIntegral = append(l.nonIntegral, numbers[1:len(parts)]...)
			}
		case 'p':
			if numbers[4] == 0 {
				numbers[4] = numbers[1]
			}
			l.items = append(l.items, layoutItem{letter, numbers[0], numbers[1], numbers[2], numbers[4]})
			if isNamed {
				if l.named == nil {
					l.named = map[string]uint32{}
				}
				l.named[strings.TrimSuffix(name, ")")] = numbers[0]
			}
		}
	}
	return l
}

func (l *Layout) find(letter byte, key uint32) (layoutItem, bool) {
	for i := len(l.items) - 1; i >= 0; i-- {
		if item := l.items[i]; item.letter == letter && item.key == key {
			return item, true
		}
	}
	return layoutItem{}, false
}

func (l *Layout) pointer(space uint32) layoutItem {
	item, found := l.find('p', space)
	if !found {
		item, _ = l.find('p', 0)
	}
	return item
}

// PointerBits returns the width of a pointer into an address space.
func (l *Layout) PointerBits(space uint32) uint32 { return l.pointer(space).size }

// IndexBits returns the width of an address in an address space.
func (l *Layout) IndexBits(space uint32) uint32 { return l.pointer(space).index }

// IsNonIntegral reports whether the layout's ni item lists an address space.
func (l *Layout) IsNonIntegral(space uint32) bool {
	for _, listed := range l.nonIntegral {
		if listed == space {
			return true
		}
	}
	return false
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
	space, known = l.named[name]
	return space, known
}

// alignOf returns the alignment in bytes of an integer (i), a float (f) or a vector (v).
func (l *Layout) alignOf(letter byte, width uint64) uint64 {
	key := uint32(width)
	if letter == 'i' {
		// An integer takes after the next wider one that is listed, or else the widest.
		var next, widest uint32
		for _, item := range l.items {
			if item.letter == 'i' {
				if widest = max(widest, item.key); item.key >= key && (next == 0 || item.key < next) {
					next = item.key
				}
			}
		}
		if key = next; next == 0 {
			key = widest
		}
	}
	if item, found := l.find(letter, key); found {
		return uint64(max(item.align/8, 1))
	}
	return 1 << min(bits.Len64(max((width+7)/8, 1)-1), 63)
}

// Align is an alignment as bitcode has it: 0 for none, or 1 + log2 of the bytes.
type Align uint32

// AlignOf encodes a power of two, or 0.
func AlignOf(bytes uint64) Align { return Align(bits.Len64(bytes)) }

// Bytes returns the alignment, or 0 for none.
func (a Align) Bytes() uint64 { return uint64(1) << a >> 1 }
