package module

import (
	"slices"

	"github.com/llvet/llvet/runtime/analysis"
)

// Loop is a natural loop, as it was when it was found: a header, and the blocks that it dominates and that lead back to it.
// A cycle that can be entered at several blocks is no loop, and nor is one that the entry does not reach.
//
// Two loops are equal only if they come from the same call of [Function.Loops]. Otherwise compare their headers.
type Loop struct{ found *foundLoop }

type foundLoop struct {
	// all holds the function's blocks, and own the indices of those that are in this loop and in no inner one, the header first.
	all    []Block
	own    []uint32
	parent Loop
	inner  []*foundLoop
	depth  int
}

// Loops finds those of the function, and lists each before the ones inside it.
func (f Function) Loops() (loops []Loop) {
	body, all := f.body(), slices.Collect(f.Blocks())
	for _, natural := range analysis.NaturalLoops(body, analysis.NewDominatorTree(body)) {
		found := &foundLoop{all: all, own: natural.Blocks, depth: 1}
		if natural.Parent >= 0 {
			found.parent = loops[natural.Parent]
			outer := found.parent.found
			found.depth += outer.depth
			outer.inner = append(outer.inner, found)
		}
		loops = append(loops, Loop{found})
	}
	return loops
}

// Exists reports whether the loop is not the zero Loop.
func (l Loop) Exists() bool { return l.found != nil }

// Header returns the block through which the loop is entered.
func (l Loop) Header() Block {
	if !l.Exists() {
		return Block{}
	}
	return l.found.all[l.found.own[0]]
}

// Blocks returns those of the loop and of the loops inside it, in the order of the function.
func (l Loop) Blocks() (blocks []Block) {
	if !l.Exists() {
		return nil
	}
	var indices []uint32
	for pending := []*foundLoop{l.found}; len(pending) > 0; pending = pending[1:] {
		indices = append(indices, pending[0].own...)
		pending = append(pending, pending[0].inner...)
	}
	slices.Sort(indices)
	for _, index := range indices {
		blocks = append(blocks, l.found.all[index])
	}
	return blocks
}

// Parent returns the nearest loop around this one.
func (l Loop) Parent() Loop {
	if !l.Exists() {
		return Loop{}
	}
	return l.found.parent
}

// Depth is 1 for a loop that is in no other, and one more for each that is around it.
func (l Loop) Depth() int {
	if !l.Exists() {
		return 0
	}
	return l.found.depth
}
