package ir

import (
	"math"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/runtime/diag"
)

// LayoutItem is one item of a data layout string, such as p1:32:32.
type LayoutItem struct {
	Text string
	// At is where the item stands in a text file.
	At Pos
	// Kind is 0 if the item starts with no known letter.
	Kind enum.LayoutKind
	// Parts is what follows the kind's letters, split at the colons. In a pointer
	// item, the first has lost the Flags before it and the bracketed Name after it.
	Parts       []string
	Flags, Name string
}

// NotANumber is what LayoutItem.Number gives for a part that is none.
const NotANumber = math.MaxUint64

func parseLayoutItem(text string) LayoutItem {
	item := LayoutItem{Text: text}
	if text == "" {
		return item
	}
	rest := text[1:]
	if item.Kind, _ = enum.LayoutKindOf(text[:min(2, len(text))]); item.Kind != 0 {
		rest = text[len(item.Kind.String()):]
	} else {
		item.Kind, _ = enum.LayoutKindOf(text[:1])
	}
	if item.Parts = strings.Split(rest, ":"); item.Kind == enum.LayoutPointer {
		head, _, _ := strings.Cut(item.Parts[0], "(")
		space := strings.TrimLeft(head, "ue")
		item.Flags, item.Name, item.Parts[0] = head[:len(head)-len(space)], item.Parts[0][len(head):], space
	}
	return item
}

// Pos returns where the item stands.
func (item LayoutItem) Pos() Pos { return item.At }

// String quotes the item.
func (item LayoutItem) String() string { return strconv.Quote(diag.Clip(item.Text)) }

// Part returns a part, or "".
func (item LayoutItem) Part(i int) string {
	if i < len(item.Parts) {
		return item.Parts[i]
	}
	return ""
}

// Number returns a part as a number of 32 bits: 0 if it is empty or absent, or NotANumber.
func (item LayoutItem) Number(i int) uint64 {
	number, err := strconv.ParseUint("0"+item.Part(i), 10, 32)
	if err != nil {
		return NotANumber
	}
	return number
}
