package engine

import (
	"runtime/debug"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
)

// worker does units of work in an overlay of its own.
type worker struct {
	reader         Reader
	bodyReader     BodyReader
	packs          []*pack.Pack
	keepsDebugInfo bool
	m              *ir.Module
	faults         diag.List
	reach          reach
	// onInstructions and onRecords hold the packs' functions for each, in order.
	onInstructions, onRecords []func(*diag.List, *ir.Module, ir.Value)
	// nodes is the unit's list of the same name.
	nodes []ir.MetadataID
}

func newWorker(reader Reader, overlay *ir.Module, packs []*pack.Pack, keepsDebugInfo bool) *worker {
	w := &worker{reader: reader, packs: packs, keepsDebugInfo: keepsDebugInfo, m: overlay}
	w.reach.m = w.m
	for _, p := range packs {
		if p.Operation != nil {
			w.onInstructions, w.onRecords = append(w.onInstructions, p.Operation), append(w.onRecords, p.Operation)
		}
		if p.Instruction != nil {
			w.onInstructions = append(w.onInstructions, p.Instruction)
		}
	}
	return w
}

func (w *worker) do(u *unit) {
	w.m.Reset()
	w.faults.Findings, w.nodes = nil, nil
	func() {
		defer Recover(&w.faults)
		// A mapped file that is cut short under us faults.
		defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
		u.run(w, u.from, u.to)
	}()
	u.findings, u.nodes, u.facts = w.faults.Findings, w.nodes, w.m.Facts
}

func (w *worker) module(facts []ir.Fact) {
	w.m.Facts = facts
	w.reader.Finish(w.m, &w.faults)
	for _, p := range w.packs {
		if p.Module != nil {
			p.Module(&w.faults, w.m)
		}
	}
}

func (w *worker) globals(from, to uint32) {
	for i := from; i < to; i++ {
		global, before := w.m.Value(w.m.Globals.At(i).Value).AsGlobal(), len(w.faults.Findings)
		if w.m.Bitcode && global.Kind() == ir.FunctionValue && !global.IsDeclaration() && w.m.Body.Function != global.ID {
			// It is checked with its body, which holds its attachments.
			continue
		}
		for _, p := range w.packs {
			if p.Global != nil && !global.IsBroken() {
				p.Global(&w.faults, w.m, global)
			}
		}
		if global.Kind() == ir.FunctionValue && !global.IsBroken() {
			w.attributes(global.Value, global.ValueType(), global.Attributes())
		}
		for i := range w.faults.Findings[before:] {
			if finding := &w.faults.Findings[before+i]; global.Kind() == ir.FunctionValue {
				finding.Function = functionName(global)
			}
		}
	}
}

func (w *worker) constants(from, to uint32) {
	values := w.m.Values.Run(from, to-from)
	for i := range values {
		if d := &values[i]; d.Kind < ir.AggregateValue && d.Kind != ir.AsmValue || d.Broken {
			continue
		}
		v := w.m.Value(ir.ValueID(from + uint32(i)))
		for _, p := range w.packs {
			if p.Operation != nil && v.Kind() == ir.ExprValue {
				p.Operation(&w.faults, w.m, v)
			}
			if p.Constant != nil {
				p.Constant(&w.faults, w.m, v)
			}
		}
	}
}

func (w *worker) node(id ir.MetadataID) {
	node := w.m.Metadata(id)
	if !node.Is(mdkind.AnyNode|mdkind.DIArgList) || node.IsBroken() {
		return
	}
	before := len(w.faults.Findings)
	for _, p := range w.packs {
		if p.Node != nil {
			p.Node(&w.faults, w.m, node)
		}
	}
	if len(w.faults.Findings) > before && w.m.Bitcode {
		w.describeNode(node, before)
	}
}

func (w *worker) sharedNodes(from, to uint32) {
	for id := ir.MetadataID(from); id < ir.MetadataID(to); id++ {
		for w.node(id); len(w.nodes) < len(w.faults.Findings); {
			w.nodes = append(w.nodes, id)
		}
	}
}

func (w *worker) bodies(index, _ uint32) {
	m := w.m
	if w.bodyReader == nil {
		w.bodyReader = w.reader.NewBodyReader(m, &w.faults)
	}
	w.bodyReader.ReadBody(int(index))
	if len(w.faults.Findings) > 0 {
		spreadBroken(m)
	}
	w.convertDebugCalls()
	m.SealBody()
	analysis.NoteDebugInfo(m)
	w.reach.startBody()
	for _, id := range m.Body.Insts {
		w.operation(m.Value(id))
	}
	for _, id := range m.Body.Records {
		w.operation(m.Value(id))
	}
	for _, p := range w.packs {
		if p.Body != nil && len(m.Body.Blocks) > 0 {
			p.Body(&w.faults, m, m.Function())
		}
	}
	if fn := m.Function(); m.Bitcode {
		w.globals(fn.Data().Imm[0], fn.Data().Imm[0]+1)
	}
	w.globals(m.Globals.First(), m.Globals.Len())
	w.constants(m.Values.First(), m.Values.Len())
	for id := ir.MetadataID(m.Nodes.First()); id < ir.MetadataID(m.Nodes.Len()); id++ {
		if level, before := w.reach.levels[id], len(w.faults.Findings); level != unreached {
			w.node(id)
			w.weighSince(before, level)
		}
	}
	for _, holder := range w.reach.holders {
		before := len(w.faults.Findings)
		reportHolder(&w.faults, holder)
		w.weighSince(before, w.reach.levels[holder.ID])
	}
	w.place()
}

// operation checks an instruction or a debug record.
func (w *worker) operation(v ir.Value) {
	level := w.reach.operation(v)
	if v.IsBroken() {
		return
	}
	before, code := len(w.faults.Findings), v.Op()
	checks := w.onInstructions
	if code.IsRecord() {
		checks = w.onRecords
	}
	for _, check := range checks {
		check(&w.faults, w.m, v)
	}
	if call := (view.Call{Value: v}); code.IsCall() && !v.IsRewritten() {
		w.attributes(v, call.Signature(), call.Attributes())
	}
	if level == debugOnly {
		w.weighSince(before, level)
	}
}

func (w *worker) weighSince(first int, level level) {
	count := first
	for _, finding := range w.faults.Findings[first:] {
		if w.weigh(&finding, level) {
			w.faults.Findings[count] = finding
			count++
		}
	}
	w.faults.Findings = w.faults.Findings[:count]
}
