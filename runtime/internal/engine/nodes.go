package engine

import (
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/runtime/ir"
)

// checkedNodes is the metadata that rules see.
const checkedNodes = mdkind.AnyNode | mdkind.DIArgList

// checkNodes checks a run of nodes up to the first that gets a finding, and returns that one, or the end of the run.
func (w *worker) checkNodes(id, end ir.MetadataID) ir.MetadataID {
	for before := len(w.faults.Findings); id < end; id++ {
		node := w.m.Metadata(id)
		if !node.Is(checkedNodes) {
			continue
		}
		if !node.Is(mdkind.DILocation) && w.watchesLocations && mayMisplace(node) {
			w.needsReach.Store(true)
		}
		if node.IsBroken() {
			continue
		}
		w.checkNode(&w.faults, w.m, node)
		if len(w.faults.Findings) != before {
			if !w.tracksReach {
				w.needsReach.Store(true)
			}
			break
		}
	}
	return id
}

func (w *worker) sharedNodes(from, to uint32) {
	end := ir.MetadataID(to)
	for id := w.checkNodes(ir.MetadataID(from), end); id < end; id = w.checkNodes(id+1, end) {
		for len(w.nodes) < len(w.faults.Findings) {
			w.nodes = append(w.nodes, id)
		}
	}
}

// ownNodes checks those of the loaded body.
func (w *worker) ownNodes() {
	for id, end := ir.MetadataID(w.m.Nodes.First()), ir.MetadataID(w.m.Nodes.Len()); id < end; id++ {
		if !w.tracksReach {
			id = w.checkNodes(id, end)
		} else if before := len(w.faults.Findings); w.m.Metadata(id).Is(checkedNodes) && w.reach.levels[id] != unreached {
			w.checkNodes(id, id+1)
			w.applyReachSince(before, w.reach.levels[id])
		}
	}
	for _, holder := range w.reach.holders {
		before := len(w.faults.Findings)
		reportHolder(&w.faults, holder)
		w.applyReachSince(before, w.reach.levels[holder.ID])
	}
}
