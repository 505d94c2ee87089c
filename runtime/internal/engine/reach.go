package engine

import (
	"cmp"
	"math"
	"slices"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// level says whether LLVM's verifier reaches a node, and whether it still does
// once the debug info has been stripped.
type level uint8

const (
	unreached level = iota
	debugOnly
	kept
)

// visit says when the verifier comes to a node and, in its low bit, whether it
// then forbids locations. It looks at a node only on the first visit.
type visit uint32

// afterBodies is the time of what is verified after all functions.
const afterBodies = math.MaxInt32 - 1

func visitAt(at ir.Pos, forbidsLocations bool) visit {
	if forbidsLocations {
		return visit(at)<<1 | 1
	}
	return visit(at) << 1
}

func (v visit) forbidsLocations() bool { return v&1 != 0 }

// reach marks the metadata that one worker's bodies reach. It follows the nodes
// of the overlay at once, and leaves the shared ones to reachOf.
type reach struct {
	m      *ir.Module
	levels []level
	// visits holds the first visit of each node that is marked but not followed.
	visits  []visit
	pending []ir.MetadataID
	// holders lists the nodes that hold a location where that is forbidden.
	holders []ir.Metadata
}

// body marks what the loaded body refers to.
func (r *reach) body() {
	nodes := &r.m.Nodes
	if r.visits == nil {
		r.visits = make([]visit, nodes.Shared())
	}
	r.levels, r.holders = ir.Alongside(r.levels, nodes), r.holders[:0]
	fn := r.m.Function()
	for _, a := range fn.Attachments() {
		if a.Name == "dbg" {
			r.mark(a.Node, debugOnly, visitAt(fn.Pos(), false))
		} else {
			r.mark(a.Node, kept, visitAt(fn.Pos(), true))
		}
	}
	for _, id := range slices.Concat(r.m.Body.Insts, r.m.Body.Records) {
		r.operation(r.m.Value(id))
	}
}

func (r *reach) mark(id ir.MetadataID, to level, when visit) {
	for r.enter(id, to, when); len(r.pending) > 0; {
		node := r.m.Metadata(r.pending[len(r.pending)-1])
		r.pending = r.pending[:len(r.pending)-1]
		for _, ref := range node.Refs() {
			r.enter(ir.MetadataID(ref), to, when)
		}
	}
}

func (r *reach) enter(id ir.MetadataID, to level, when visit) {
	was := r.levels[id]
	switch r.levels[id] = max(was, to); {
	case int(id) < len(r.visits):
		if was == unreached || when < r.visits[id] {
			r.visits[id] = when
		}
	case was < to:
		r.pending = append(r.pending, id)
		node := r.m.Metadata(id)
		if was == unreached && when.forbidsLocations() && !node.AllAre(^mdkind.DILocation) && r.m.Has(release.ConfinedLocations) {
			r.holders = append(r.holders, node)
		}
	}
}

// levelOf returns that of an instruction or a debug record.
func levelOf(v ir.Value) level {
	if v.Op().IsRecord() || view.AsCall(v).Intrinsic() != "" && recordFor(v) != op.None {
		return debugOnly
	}
	return kept
}

// operation marks what an instruction or a debug record refers to.
func (r *reach) operation(v ir.Value) {
	own := levelOf(v)
	var uses []ir.Use
	var location ir.ValueID
	switch code := v.Op(); {
	case code == op.DbgLabel:
		// LLVM does not look into the label of a record.
		r.mark(view.LocationOperand(v).Metadata().ID, own, visitAt(v.Pos(), false))
	case code.IsRecord():
		uses, location = v.UseList(), view.LocationOperand(v).ID
	case view.AsCall(v).Intrinsic() != "":
		uses = v.UseList()
	}
	for _, use := range uses {
		if id := r.m.Used(use).Metadata().ID; id != 0 {
			r.mark(id, own, visitAt(v.Pos(), use.Value != location))
		}
	}
	r.attachments(v, own)
}

func (r *reach) attachments(inst ir.Value, own level) {
	for _, a := range inst.Attachments() {
		switch name := a.Name; {
		case name == "dbg":
			r.mark(a.Node, debugOnly, visitAt(inst.Pos(), false))
		case !r.m.Has(release.VerifiedAttachments):
		case name == "llvm.loop":
			r.loop(inst, r.m.Metadata(a.Node), own)
		default:
			to := own
			if _, releases := enum.DebugAttachmentOf(name); r.m.Has(releases) {
				to = debugOnly
			}
			r.mark(a.Node, to, visitAt(inst.Pos(), true))
		}
	}
}

// loop marks a loop's node, which loses its locations with the debug info and keeps the rest.
func (r *reach) loop(inst ir.Value, loop ir.Metadata, own level) {
	when, deep := visitAt(inst.Pos(), false), r.m.Has(release.DeeplyStrippedLoops)
	known, changes := r.levels[loop.ID] != unreached, false
	if r.mark(loop.ID, debugOnly, when); known && deep && loop.At(0) == loop {
		return
	}
	for i, property := range loop.All() {
		switch {
		case i == 0:
		case property == loop || property.Is(mdkind.DILocation) || deep && !property.AllAre(^(mdkind.DILocation|mdkind.MDTuple)):
			changes = true
		default:
			r.mark(property.ID, own, when)
		}
	}
	if !changes || !deep && !inst.Op().IsTerminator() {
		r.mark(loop.ID, own, when)
	}
}

// reachOf follows the shared nodes from all roots, in the verifier's order.
func reachOf(workers []*worker) *reach {
	m := workers[0].reader.Module()
	count := m.Nodes.Len()
	roots := reach{m: m, levels: make([]level, count), visits: make([]visit, count)}
	for _, w := range workers {
		for id, when := range w.reach.visits {
			if level := w.reach.levels[id]; level != unreached {
				roots.enter(ir.MetadataID(id), level, when)
			}
		}
	}
	variables := roots.moduleLevel()
	var order []ir.MetadataID
	for id, level := range roots.levels {
		if level != unreached {
			order = append(order, ir.MetadataID(id))
		}
	}
	slices.SortStableFunc(order, func(a, b ir.MetadataID) int { return cmp.Compare(roots.visits[a], roots.visits[b]) })
	all := &reach{m: m, levels: make([]level, count)}
	for _, id := range order {
		all.mark(id, roots.levels[id], roots.visits[id])
	}
	// Of the attachments of a variable, LLVM looks at !dbg and its two fields, and no further.
	for _, node := range variables {
		for _, id := range [...]ir.MetadataID{node.ID, node.Var().ID, node.Expr().ID} {
			all.levels[id] = max(all.levels[id], debugOnly)
		}
	}
	return all
}

// moduleLevel marks the roots outside bodies, and returns the debug info of the variables.
func (r *reach) moduleLevel() (variables []view.DIGlobalVariableExpression) {
	for global := range r.m.AllGlobals() {
		for _, a := range global.Attachments() {
			switch isDebug := a.Name == "dbg"; {
			case global.Kind() == ir.IFuncValue:
				r.mark(a.Node, kept, visitAt(afterBodies, true))
			case global.Kind() == ir.VariableValue && isDebug:
				variables = append(variables, view.AsDIGlobalVariableExpression(r.m.Metadata(a.Node)))
			case global.Kind() != ir.FunctionValue || !global.IsDeclaration():
			case isDebug:
				r.mark(a.Node, debugOnly, visitAt(global.Pos(), false))
			default:
				r.mark(a.Node, kept, visitAt(global.Pos(), false))
			}
		}
	}
	for _, named := range r.m.Named {
		level := kept
		if view.IsDebugList(named.Name) {
			level = debugOnly
		}
		for _, id := range named.Nodes {
			r.mark(id, level, visitAt(afterBodies+1, false))
		}
	}
	return variables
}
