package link

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
	"github.com/llvet/llvet/runtime/symbols"
)

// A module can share a constant or a node so often that its text would be endless. What is past these limits is not compared.
const (
	// longestFlag is the most text of one flag's value.
	longestFlag = 1 << 16
	// textPerByte is how much more than that all constants of a module may take, for each byte of it.
	textPerByte = 64
)

// content returns what a variable holds.
func (s *summarizer) content(variable ir.Global) symbols.Constant {
	c := symbols.Constant{Text: spellConstant(variable.Initializer(), s.room)}
	c.IsUnique = namesSomething(c.Text)
	s.room = max(s.room-len(c.Text), 0)
	return c
}

func spellConstant(v ir.Value, longest int) string {
	return printer.Type(v.Type(), longest) + " " + printer.Operand(v, longest)
}

// namesSomething reports whether text has a global or a named type outside its strings.
func namesSomething(text string) bool {
	isQuoted := false
	for part := range strings.SplitSeq(text, `"`) {
		if !isQuoted && strings.ContainsAny(part, "@%") {
			return true
		}
		isQuoted = !isQuoted
	}
	return false
}

// flagValue returns metadata with all the tuples that it leads to.
func (s *summarizer) flagValue(md ir.Metadata) symbols.Constant {
	w := flagSpeller{longest: min(longestFlag, s.room)}
	w.add(md)
	text := w.text.String()
	s.room = max(s.room-len(text), 0)
	return symbols.Constant{Text: text, IsUnique: w.hasDistinct || namesSomething(text)}
}

type flagSpeller struct {
	text        strings.Builder
	longest     int
	hasDistinct bool
}

func (w *flagSpeller) add(md ir.Metadata) {
	switch {
	case md.IsDistinct() || slices.Contains(md.Refs(), uint32(md.ID)):
		w.hasDistinct = true
		w.text.WriteString("distinct !{...}")
	case md.Is(mdkind.MDTuple):
		w.text.WriteString("!{")
		for i := 0; i < md.Len() && w.text.Len() < w.longest; i++ {
			if i > 0 {
				w.text.WriteString(", ")
			}
			w.add(md.At(i))
		}
		w.text.WriteString("}")
	default:
		w.text.WriteString(printer.Metadata(md, w.longest))
	}
}
