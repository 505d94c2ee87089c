package engine

import (
	"fmt"
	"sort"
	"strings"

	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/printer"
	"github.com/llvet/llvet/runtime/ir"
)

func functionName(fn ir.Global) string {
	if name := fn.Name(); name != "" {
		return strings.Clone(name)
	}
	return strings.TrimPrefix(fn.String(), "@")
}

// spelt is how many findings of a body in bitcode get their instruction as text. One can have a million operands.
const spelt = 200

// place tells each finding of a body its function, and the block and the
// front end's source line of the instruction that it points into.
func (w *worker) place() {
	m := w.m
	if len(w.faults.Findings) == 0 {
		return
	}
	name := functionName(m.Function())
	for i := range w.faults.Findings {
		finding := &w.faults.Findings[i]
		finding.Function = name
		inst := lastBefore(m, m.Body.Insts, finding.Pos)
		if inst.Exists() {
			finding.Block, finding.Source = strings.TrimPrefix(inst.Block().String(), "%"), sourceLine(inst)
		}
		if !m.Bitcode || i >= spelt {
			continue
		}
		finding.Instruction = spellAt(m, finding.Pos)
		for j, note := range finding.Notes {
			if text := spellAt(m, note.Pos); text != "" {
				finding.Notes[j].Text += ": " + text
			}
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

// spellAt returns the instruction or the debug record at a position of bitcode as text, or "".
func spellAt(m *ir.Module, at ir.Pos) string {
	inst, record := lastBefore(m, m.Body.Insts, at), lastBefore(m, m.Body.Records, at)
	if record.Pos() > inst.Pos() {
		inst = record
	}
	if !inst.Exists() {
		return ""
	}
	return printer.Instruction(inst)
}

// describeNode tells the newest findings, which are about a node of bitcode, what helps to find it.
func (w *worker) describeNode(node ir.Metadata, first int) {
	var fields []string
	if name := view.NameOf(node); name.Text() != "" {
		fields = append(fields, "name: "+diag.Clip(ir.Quote(name.Text())))
	}
	if file := view.AsDIFile(view.FileOf(node)).Filename().Text(); file != "" {
		fields = append(fields, "file: "+diag.Clip(ir.Quote(file)))
	}
	if line := view.LineOf(node); line != 0 {
		fields = append(fields, fmt.Sprint("line: ", line))
	}
	for i := first; i < len(w.faults.Findings) && fields != nil; i++ {
		w.faults.Findings[i].Note(0, fmt.Sprintf("the node is !%v(%s, ...)", node.Kind(), strings.Join(fields, ", ")))
	}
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
