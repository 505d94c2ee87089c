package engine

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// level says how a module reaches something. LLVM verifies a module that has
// the right debug info version, strips the debug info if that is missing or
// broken, and verifies what is left.
type level uint8

const (
	unreached level = iota
	debugOnly
	kept
)

// weigh adjusts a finding to how its subject is reached, and reports whether it counts.
func weigh(finding *diag.Finding, level level, keepsDebugInfo bool) bool {
	if level == kept && finding.Class == diag.DebugInfo {
		finding.Class = diag.Error
	}
	return level == kept || level == debugOnly && keepsDebugInfo
}

func keepsDebugInfo(m *ir.Module) bool { return m.Flag("Debug Info Version").Uint() == 3 }

// reach marks the metadata that one worker's bodies reach. It follows the nodes
// of the overlay at once, and leaves the shared ones to reachOf.
type reach struct {
	m      *ir.Module
	levels []level
	// follows is the first node whose operands are marked too.
	follows ir.MetadataID
	pending []ir.MetadataID
}

func (r *reach) startBody() {
	shared, all := int(r.m.Nodes.Shared()), int(r.m.Nodes.Len())
	r.levels = slices.Grow(r.levels, max(all-len(r.levels), 0))[:all]
	clear(r.levels[shared:])
	r.follows = ir.MetadataID(shared)
}

func (r *reach) mark(id ir.MetadataID, to level) {
	if r.levels[id] >= to {
		return
	}
	if r.levels[id] = to; id >= r.follows {
		r.follow(id, to)
	}
}

func (r *reach) follow(id ir.MetadataID, to level) {
	for r.pending = append(r.pending[:0], id); len(r.pending) > 0; {
		node := r.m.Metadata(r.pending[len(r.pending)-1])
		r.pending = r.pending[:len(r.pending)-1]
		for _, ref := range node.Refs() {
			if r.levels[ref] < to {
				if r.levels[ref] = to; ir.MetadataID(ref) >= r.follows {
					r.pending = append(r.pending, ir.MetadataID(ref))
				}
			}
		}
	}
}

// operation marks what an instruction or a debug record refers to, and returns its own level.
func (r *reach) operation(v ir.Value) level {
	own := kept
	if v.Op().IsRecord() || v.Op().IsCall() {
		if v.Op().IsRecord() || strings.HasPrefix(view.AsCall(v).Intrinsic(), "llvm.dbg.") {
			own = debugOnly
		}
		for _, use := range v.UseList() {
			r.mark(r.m.Used(use).Metadata().ID, own)
		}
	}
	r.attachments(v, own)
	return own
}

func (r *reach) attachments(v ir.Value, own level) {
	for _, a := range v.Attachments() {
		name := r.m.Text(a.Name)
		if _, releases := enum.DebugAttachmentOf(name); r.m.Has(releases) {
			r.mark(a.Node, debugOnly)
		} else if name == "llvm.loop" {
			// A loop loses its locations and keeps the rest.
			r.mark(a.Node, debugOnly)
			for _, property := range r.m.Metadata(a.Node).All() {
				if property.Is(mdkind.MDTuple) && property.AllAre(mdkind.MDString|mdkind.MDValue) {
					r.mark(property.ID, own)
				}
			}
		} else {
			r.mark(a.Node, own)
		}
	}
}

// reachOf returns the level of each shared node.
func reachOf(workers []*worker) *reach {
	m := workers[0].reader.Module()
	all := &reach{m: m, levels: make([]level, m.Nodes.Len())}
	for _, w := range workers {
		for id, level := range w.reach.levels[:min(len(w.reach.levels), len(all.levels))] {
			all.mark(ir.MetadataID(id), level)
		}
	}
	for global := range m.AllGlobals() {
		all.attachments(global.Value, kept)
	}
	for _, named := range m.Named {
		level := kept
		if strings.HasPrefix(named.Name, "llvm.dbg.") || named.Name == "llvm.gcov" {
			level = debugOnly
		}
		for _, id := range named.Nodes {
			all.mark(id, level)
		}
	}
	return all
}
