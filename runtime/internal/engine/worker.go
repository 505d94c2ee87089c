package engine

import (
	"runtime/debug"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// worker does units of work in an overlay of its own.
type worker struct {
	*pass
	bodyReader BodyReader
	m          *ir.Module
	faults     diag.List
	reach      reach
	// nodes is the unit's list of the same name.
	nodes     []ir.MetadataID
	soundSets [256]soundSet
	// wanted is a buffer for the next of soundSets.
	wanted []int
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
		if w.surveys && globalMayMisplace(global) {
			w.unsure.Store(true)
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
			if p.Operation != nil && v.Kind() == ir.ExprValue && p.Operation(v.Op()) != nil {
				p.Operation(v.Op())(&w.faults, w.m, v)
			}
			if p.Constant != nil {
				p.Constant(&w.faults, w.m, v)
			}
		}
	}
}

func (w *worker) node(id ir.MetadataID) {
	node := w.m.Metadata(id)
	if w.surveys && !node.Is(mdkind.DILocation) && mayMisplace(node) {
		w.unsure.Store(true)
	}
	if node.IsBroken() {
		return
	}
	before := len(w.faults.Findings)
	for _, check := range w.checks.nodes {
		check(&w.faults, w.m, node)
	}
	if len(w.faults.Findings) == before {
		return
	}
	if !w.follows {
		w.unsure.Store(true)
	} else if w.m.Bitcode {
		w.describeNode(node, before)
	}
}

const checkedNodes = mdkind.AnyNode | mdkind.DIArgList

func (w *worker) sharedNodes(from, to uint32) {
	for id := ir.MetadataID(from); id < ir.MetadataID(to); id++ {
		if !w.m.Metadata(id).Is(checkedNodes) {
			continue
		}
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
	if w.hasDebugCalls || declaresDebugCalls(m) {
		w.convertDebugCalls()
	}
	m.SealBody()
	analysis.NoteDebugInfo(m)
	if w.follows {
		w.reach.body()
	} else if w.surveys && bodyMayMisplace(m) {
		w.unsure.Store(true)
	}
	w.operations(m.Body.Insts, m.Body.Summaries)
	w.operations(m.Body.Records, nil)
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
	w.ownNodes()
	w.place()
}

func (w *worker) ownNodes() {
	for id := ir.MetadataID(w.m.Nodes.First()); id < ir.MetadataID(w.m.Nodes.Len()); id++ {
		switch before := len(w.faults.Findings); {
		case !w.m.Metadata(id).Is(checkedNodes):
		case !w.follows:
			w.node(id)
		case w.reach.levels[id] != unreached:
			w.node(id)
			w.weighSince(before, w.reach.levels[id])
		}
	}
	for _, holder := range w.reach.holders {
		before := len(w.faults.Findings)
		reportHolder(&w.faults, holder)
		w.weighSince(before, w.reach.levels[holder.ID])
	}
}

// operations checks instructions or debug records, which have no summaries.
func (w *worker) operations(ids []ir.ValueID, summaries []ir.OperandSummary) {
	m, faults := w.m, &w.faults
	for i, id := range ids {
		v := m.Value(id)
		d, before := v.Data(), len(faults.Findings)
		if d.Broken {
			continue
		}
		// A check may add values, and leave d a copy, which serves as well.
		for _, check := range w.checks.operations[d.Op] {
			check(faults, m, v)
		}
		if i < len(summaries) && summaries[i]&w.operandKinds != 0 {
			w.operands(v)
		}
		if d.Attachments != 0 {
			for _, check := range w.attachments {
				check(faults, m, v)
			}
		}
		if call := (view.Call{Value: v}); d.Op.IsCall() && call.Attributes().ID != 0 && !v.IsRewritten() {
			w.attributes(v, call.Signature(), call.Attributes())
		}
		if len(faults.Findings) > before && levelOf(v) == debugOnly {
			w.weighSince(before, debugOnly)
		}
	}
}

func (w *worker) operands(inst ir.Value) {
	for index, use := range inst.UseList() {
		operand := w.m.Used(use)
		bit := ir.OperandSummary(1) << (operand.Kind() & 31)
		if w.operandKinds&bit == 0 {
			continue
		}
		for _, p := range w.packs {
			if p.OperandKinds&bit != 0 && p.Operand != nil {
				p.Operand(&w.faults, w.m, inst, index, operand)
			}
		}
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
