package module

import "github.com/llvet/llvet/runtime/analysis"

// Dominators is the dominator tree of a function, as that was when the tree was made.
// For a block of another function, each question has the answer false or the zero Block.
type Dominators struct{ known *dominance }

type dominance struct {
	tree    *analysis.DominatorTree
	blocks  []Block
	indices map[Block]uint32
}

// Dominators works out the function's tree, which then answers in constant time. Keep it while nothing is edited.
func (f Function) Dominators() Dominators {
	body := f.body()
	if len(body.Blocks) == 0 {
		return Dominators{}
	}
	known := &dominance{tree: analysis.NewDominatorTree(body), indices: make(map[Block]uint32, len(body.Blocks))}
	for block := range f.Blocks() {
		known.indices[block] = uint32(len(known.blocks))
		known.blocks = append(known.blocks, block)
	}
	return Dominators{known}
}

func (d Dominators) index(block Block) (index uint32, found bool) {
	if d.known == nil {
		return 0, false
	}
	index, found = d.known.indices[block]
	return index, found
}

// IsReachable reports whether a path leads from the entry to a block.
func (d Dominators) IsReachable(block Block) bool {
	index, found := d.index(block)
	return found && d.known.tree.Reachable(index)
}

// Dominates reports whether every path from the entry to b passes through a.
// So a block dominates itself, and all blocks dominate one that is not reachable.
func (d Dominators) Dominates(a, b Block) bool {
	above, hasA := d.index(a)
	below, hasB := d.index(b)
	return hasA && hasB && d.known.tree.Dominates(above, below)
}

// Immediate returns the nearest other block that dominates one. The entry has none, nor has a block that is not reachable.
func (d Dominators) Immediate(block Block) Block {
	index, found := d.index(block)
	if !found {
		return Block{}
	}
	dominator, found := d.known.tree.Immediate(index)
	if !found {
		return Block{}
	}
	return d.known.blocks[dominator]
}
