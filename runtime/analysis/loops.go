package analysis

import "github.com/llvet/llvet/runtime/ir"

// Loop is a natural loop: a header, and the blocks that it dominates and that lead back to it.
type Loop struct {
	// Blocks holds the indices of those that are in no inner loop, the header first.
	Blocks []uint32
	// Parent is the place in the list of the loop around it, or -1.
	Parent int
}

// NaturalLoops lists those of a body, each before the ones inside it.
func NaturalLoops(body *ir.Body, tree *DominatorTree) (loops []Loop) {
	forest := growCycles(body, tree, func(header, n uint32) bool {
		return tree.Dominates(tree.nodes[header].block, tree.nodes[n].block)
	})
	places := make([]int, len(tree.nodes))
	places[0] = -1
	for n, header := range forest.innermost {
		if header == 0 {
			continue
		}
		if header == uint32(n) {
			places[header] = len(loops)
			loops = append(loops, Loop{Parent: places[forest.parent[header]]})
		}
		loop := &loops[places[header]]
		loop.Blocks = append(loop.Blocks, tree.nodes[n].block)
	}
	return loops
}
