package engine

import (
	"fmt"
	"sort"
	"strings"

	"github.com/llvet/llvet/generated/view"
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
	m, insts := w.m, w.m.Body.Insts
	if len(w.faults.Findings) == 0 {
		return
	}
	name := functionName(m.Function())
	for i := range w.faults.Findings {
		finding := &w.faults.Findings[i]
		finding.Function = name
		after := sort.Search(len(insts), func(i int) bool { return m.Value(insts[i]).Pos() > finding.Pos })
		if after == 0 || finding.Pos > m.Body.End {
			continue
		}
		inst := m.Value(insts[after-1])
		finding.Block, finding.Source = strings.TrimPrefix(inst.Block().String(), "%"), sourceLine(inst)
		if m.Bitcode && i < spelt {
			finding.Instruction = printer.Instruction(inst)
		}
	}
}

// sourceLine returns the file, line and column of an instruction's !dbg, or "".
func sourceLine(inst ir.Value) string {
	location := view.AsDILocation(inst.Attached("dbg"))
	file := view.AsDIFile(view.FileOf(location.Scope())).Filename().Text()
	switch {
	case file == "" || location.Line() == 0:
		return ""
	case location.Column() == 0:
		return fmt.Sprintf("%s:%d", file, location.Line())
	}
	return fmt.Sprintf("%s:%d:%d", file, location.Line(), location.Column())
}
