package engine

import (
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/runtime/ir"
)

// checkedNodes is the metadata that rules see.
const checkedNodes = mdkind.AnyNode | mdkind.DIArgList

func (w *worker) node(id ir.MetadataID) {
	node := w.m.Metadata(id)
	if w.watchesLocations && !node.Is(mdkind.DILocation) && mayMisplace(node) {
		w.needsReach.Store(true)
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
	if !w.tracksReach {
		w.needsReach.Store(true)
	}
}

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

// ownNodes checks those of the loaded body.
func (w *worker) ownNodes() {
	for id := ir.MetadataID(w.m.Nodes.First()); id < ir.MetadataID(w.m.Nodes.Len()); id++ {
		switch before := len(w.faults.Findings); {
		case !w.m.Metadata(id).Is(checkedNodes):
		case !w.tracksReach:
			w.node(id)
		case w.reach.levels[id] != unreached:
			w.node(id)
			w.applyReachSince(before, w.reach.levels[id])
		}
	}
	for _, holder := range w.reach.holders {
		before := len(w.faults.Findings)
		reportHolder(&w.faults, holder)
		w.applyReachSince(before, w.reach.levels[holder.ID])
	}
}
