package printer

import (
	"bytes"
	"sort"

	"github.com/llvet/llvet/runtime/ir"
)

// OriginTable leads from the lines of a module's text back to its input.
type OriginTable struct {
	// starts holds the first line of each statement, and places where the input has it.
	starts []int
	places []ir.Pos
	lines  lineCounter
}

type lineCounter int

func (c *lineCounter) Write(text []byte) (int, error) {
	*c += lineCounter(bytes.Count(text, []byte{'\n'}))
	return len(text), nil
}

// Origins prints a module once more, and keeps only where each statement comes from.
func Origins(m *ir.Module) (*OriginTable, error) {
	table := &OriginTable{}
	p := newPrinter(&table.lines, m)
	p.origins = table
	return table, p.module("")
}

// Of returns the position that a line comes from, or 0.
func (t *OriginTable) Of(line int) ir.Pos {
	i := sort.SearchInts(t.starts, line+1)
	if i == 0 {
		return 0
	}
	return t.places[i-1]
}

// from notes where the lines that come next have their origin.
func (p *printer) from(at ir.Pos) {
	if t := p.origins; t != nil {
		p.flush(0)
		t.starts, t.places = append(t.starts, int(t.lines)+1), append(t.places, at)
	}
}
