package analysis

import "github.com/llvet/llvet/runtime/ir"

// cycleForest holds the nested cycles of a body. Blocks go by their numbers in the
// dominator tree's depth-first order, and a cycle by that of its header.
type cycleForest struct {
	// innermost is the cycle of each block, and parent the one around each cycle, or 0.
	innermost, parent []uint32
	// irreducible marks the cycles that can be entered at more than their header.
	irreducible []bool
	// order lists the blocks so that each comes before those it has an edge to, but for the edges that close cycles.
	order []uint32
}

// findCycles finds all cycles, however they are entered.
func findCycles(body *ir.Body, tree *DominatorTree) *cycleForest {
	return growCycles(body, tree, func(_, _ uint32) bool { return true })
}

// growCycles grows each cycle backwards from the edges into its header, inner ones first, over the blocks that it may hold.
func growCycles(body *ir.Body, tree *DominatorTree, mayHold func(header, n uint32) bool) *cycleForest {
	count := uint32(len(tree.nodes))
	f := &cycleForest{innermost: make([]uint32, count), parent: make([]uint32, count), irreducible: make([]bool, count)}
	// below counts the blocks that the search reached through a block, and outer leads to the outermost cycle so far.
	below, outer, entries := make([]uint32, count), make([]uint32, count), make([][]uint32, count)
	outermost := func(n uint32) uint32 {
		for ; outer[n] != 0; n = outer[n] {
			if above := outer[outer[n]]; above != 0 {
				outer[n] = above
			}
		}
		return n
	}
	for header := count - 1; header > 0; header-- {
		below[tree.nodes[header].parent] += below[header] + 1
		var pending []uint32
		from := func(n uint32) {
			if n >= header && n <= header+below[header] && mayHold(header, n) {
				pending = append(pending, n)
			} else if n != 0 {
				entries[header] = append(entries[header], n)
			}
		}
		for _, edge := range body.Predecessors(tree.nodes[header].block) {
			from(tree.number[edge.Block])
		}
		direct := len(entries[header])
		for ; len(pending) > 0; pending = pending[1:] {
			f.innermost[header] = header
			n := outermost(pending[0])
			if n == header {
				continue
			}
			outer[n], f.parent[n] = header, header
			if f.innermost[n] == 0 {
				f.innermost[n] = header
			}
			for _, entry := range entries[n] {
				from(entry)
			}
			entries[n] = nil
		}
		f.irreducible[header] = len(entries[header]) > direct
	}
	// In the reverse of the order in which the search leaves blocks, later siblings come first.
	f.order = make([]uint32, count-1)
	free := make([]uint32, count)
	free[0] = count - 1
	for n := uint32(1); n < count; n++ {
		above := tree.nodes[n].parent
		free[n] = free[above]
		free[above] -= below[n] + 1
		f.order[free[above]] = n
	}
	return f
}
