// Package parts finds the modules in a text that holds several, or holds IR among other things.
package parts

import (
	"iter"
	"strings"
)

// Kind is a kind of text.
type Kind uint8

// The kinds.
const (
	// Plain is one module.
	Plain Kind = iota
	// Log is what passes have printed.
	Log
	// Joined is modules that follow one another, each from its ModuleID comment.
	Joined
	// SplitFile is a test for LLVM's split-file.
	SplitFile
	// MIR is machine IR, which may start with a module.
	MIR
)

// Split is a text taken apart.
type Split struct {
	Kind Kind
	// Sign is the first line that shows the kind.
	Sign  Line
	Parts []Part
	// margins holds, for a log that has a margin, its width in each line. All else is then about the log without it.
	margins []int
}

// Margin returns how many bytes of a line, given by its number, are left out of the parts and the sign.
func (s Split) Margin(line int) int {
	if line < 1 || line > len(s.margins) {
		return 0
	}
	return s.margins[line-1]
}

// Part is a module, a function, or something that stands among them.
type Part struct {
	// Name is such as "after GVNPass on f" or "a.ll".
	Name string
	// Heading is the number of the line that names it.
	Heading int
	// Text is a stretch of the whole. It is empty if the part cannot be checked, as with the dump of a loop.
	Text string
	// Start is the offset of the text. Line is the number of its first line, and Indent how many bytes of that come before it.
	Start, Line, Indent int
	// Fragment says that the text is functions without their module.
	Fragment bool

	// The rest is for the dumps of a log, which may be cut off.

	// Unclosed says that the dump ends inside a body, and IsLast that no banner or dump follows it.
	Unclosed, IsLast bool
	// HasAllGlobals says that it has come to what LLVM prints after the functions.
	HasAllGlobals bool
	// Sure is the length of the globals and functions that are whole even so.
	Sure int
}

const (
	blanks        = " \t"
	byteOrderMark = "\ufeff"
)

// Line is a line without its end.
type Line struct {
	Text string
	// Number counts from 1. Start is its offset, and Next that of the line after it.
	Number, Start, Next int
}

// Lines yields the lines of a text, which end in LF, CRLF or CR.
func Lines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		var line Line
		for chunk := range strings.Lines(text) {
			end := line.Next + len(chunk)
			for rest, more := strings.TrimSuffix(strings.TrimSuffix(chunk, "\n"), "\r"), true; more; {
				line = Line{Number: line.Number + 1, Start: line.Next, Next: end}
				line.Text, rest, more = strings.Cut(rest, "\r")
				if more {
					line.Next = line.Start + len(line.Text) + len("\r")
				}
				if !yield(line) {
					return
				}
			}
		}
	}
}

// Find takes a text apart. A Plain one has no parts.
func Find(text string) Split {
	for _, find := range []func(string) Split{findSplitFile, findMIR, findLog, findJoined} {
		if split := find(text); split.Kind != Plain {
			return split
		}
	}
	return Split{}
}

// content returns a line without the blanks around it and any byte-order mark.
func (l Line) content() string {
	return strings.Trim(strings.TrimPrefix(l.Text, byteOrderMark), blanks)
}

func (l Line) hasCode() bool { return l.content() != "" && l.content()[0] != ';' }

func (l Line) startsModule() bool { return strings.HasPrefix(l.Text, "; ModuleID = ") }

func (l Line) startsFunction() bool {
	return strings.HasPrefix(l.Text, "define ") || strings.HasPrefix(l.Text, "declare ")
}

// partAfter starts a part at the line after its heading.
func partAfter(heading Line, name string) Part {
	return Part{Name: strings.Clone(name), Heading: heading.Number, Start: heading.Next, Line: heading.Number + 1}
}
