package engine

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
)

func functionName(fn ir.Global) string {
	if name := fn.Name(); name != "" {
		return strings.Clone(name)
	}
	return strings.TrimPrefix(fn.String(), "@")
}

// Bitcode has no text to show, so so many findings of a unit of work quote what they point at, in so many bytes.
const mostQuoted, longestQuote = 200, 400

// placeInBody tells each finding of a body its function, and the block and the
// front end's source line of the instruction that it points into.
func placeInBody(m *ir.Module, findings []diag.Finding) {
	if len(findings) == 0 {
		return
	}
	name := functionName(m.Function())
	for i := range findings {
		finding := &findings[i]
		finding.Function = name
		inst, statement := lastBefore(m, m.Body.Insts, finding.Pos), statementAt(m, finding.Pos)
		if m.IsEdited {
			statement = editedStatements(m).at(finding.Pos)
			inst = statement
		}
		if inst.Exists() {
			finding.Block, finding.Source = strings.TrimPrefix(inst.Block().String(), "%"), sourceLine(inst)
		}
		if (m.Bitcode || m.IsEdited) && i < mostQuoted && statement.Exists() {
			finding.Instruction = printer.Value(statement, longestQuote, finding.Class == diag.DebugInfo || finding.Cause.Kind == diag.DebugLocation)
		}
	}
}

// lastBefore returns the last of a body's values that starts at a position or before it.
func lastBefore(m *ir.Module, values []ir.ValueID, at ir.Pos) ir.Value {
	after := sort.Search(len(values), func(i int) bool { return m.Value(values[i]).Pos() > at })
	if after == 0 || at > m.Body.End {
		return m.Value(0)
	}
	return m.Value(values[after-1])
}

// statementAt returns the instruction or the debug record of the loaded body at a position.
func statementAt(m *ir.Module, at ir.Pos) ir.Value {
	inst, record := lastBefore(m, m.Body.Insts, at), lastBefore(m, m.Body.Records, at)
	if record.Pos() > inst.Pos() {
		return record
	}
	return inst
}

// statementIndex holds the statements of an edited body, which are in no order of position, by their own and their operands'.
type statementIndex struct {
	m      *ir.Module
	serial uint32
	places []ir.Use
}

var statementIndexes = ir.NewCache[statementIndex]()

func editedStatements(m *ir.Module) *statementIndex {
	x := statementIndexes.Of(m)
	if x.m != nil && x.serial == m.Body.Serial {
		return x
	}
	*x = statementIndex{m: m, serial: m.Body.Serial}
	for _, id := range slices.Concat(m.Body.Insts, m.Body.Records) {
		x.places = append(x.places, ir.Use{Value: id, Pos: m.Value(id).Pos()})
		for _, use := range m.Value(id).UseList() {
			x.places = append(x.places, ir.Use{Value: id, Pos: use.Pos})
		}
	}
	slices.SortStableFunc(x.places, func(a, b ir.Use) int { return cmp.Compare(a.Pos, b.Pos) })
	return x
}

// at returns the statement that has a position, or the one that is last before it in the input.
func (x *statementIndex) at(pos ir.Pos) ir.Value {
	after := sort.Search(len(x.places), func(i int) bool { return x.places[i].Pos > pos })
	if after == 0 || x.places[after-1].Pos == 0 || x.places[after-1].Pos < pos && pos > x.m.Body.End {
		return x.m.Value(0)
	}
	return x.m.Value(x.places[after-1].Value)
}

// quoteBitcode shows what the findings of a unit of work point at outside instructions, and what their notes point at.
func quoteBitcode(m *ir.Module, findings []diag.Finding) {
	for i := 0; m.Bitcode && i < min(len(findings), mostQuoted); i++ {
		finding := &findings[i]
		for j, note := range finding.Notes {
			if text := quoteAt(m, note.Pos); text != "" {
				finding.Notes[j].Text += ": " + text
			}
		}
		if text := quoteAt(m, finding.Pos); text != "" && finding.Instruction == "" && finding.Class != diag.Unchecked {
			finding.Notes = append([]diag.Note{{Text: "this is about " + text}}, finding.Notes...)
		}
	}
}

// quoteAt returns the instruction, the global or the node at a position of bitcode as text, or "".
func quoteAt(m *ir.Module, at ir.Pos) string {
	if at == 0 {
		return ""
	}
	if statement := statementAt(m, at); statement.Exists() {
		return printer.Value(statement, longestQuote, false)
	}
	globals := m.Globals.Run(0, m.Globals.Shared())
	i := sort.Search(len(globals), func(i int) bool { return m.Value(globals[i].Value).Pos() >= at })
	if i < len(globals) && m.Value(globals[i].Value).Pos() == at {
		return printer.Value(m.Value(globals[i].Value), longestQuote, true)
	}
	for _, span := range [...][2]uint32{{0, m.Nodes.Shared()}, {m.Nodes.First(), m.Nodes.Len()}} {
		nodes := m.Nodes.Run(span[0], span[1]-span[0])
		// A node comes after the numbers in its fields, which have its position.
		last := sort.Search(len(nodes), func(i int) bool { return nodes[i].Pos > at }) - 1
		if last >= 0 && nodes[last].Pos == at && nodes[last].Kind()&mdkind.AnyNode != 0 {
			return printer.Metadata(m.Metadata(ir.MetadataID(span[0]+uint32(last))), longestQuote)
		}
	}
	return ""
}

// longestPath is how much of the end of a file's name each finding keeps.
const longestPath = 256

// sourceLine returns the file, line and column of an instruction's !dbg, or "".
func sourceLine(inst ir.Value) string {
	location := view.AsDILocation(inst.Attached("dbg"))
	file := view.AsDIFile(view.FileOf(location.Scope())).Filename().Text()
	if len(file) > longestPath {
		file = "..." + strings.ToValidUTF8(file[len(file)-longestPath:], "")
	}
	switch {
	case file == "" || location.Line() == 0:
		return ""
	case location.Column() == 0:
		return fmt.Sprintf("%s:%d", file, location.Line())
	}
	return fmt.Sprintf("%s:%d:%d", file, location.Line(), location.Column())
}
