package analysis

import (
	"slices"

	"github.com/llvet/llvet/runtime/ir"
)

// DominatorTree answers questions of dominance about the blocks of a body, by their indices.
type DominatorTree struct {
	serial uint32
	// number is a block's place in the depth-first order, from 1, or 0 if the entry does not reach it.
	number []uint32
	// nodes is in that order.
	nodes []dominatorNode
	stack []visit
	path  []uint32
}

type dominatorNode struct {
	block, parent uint32
	// The forest of Lengauer and Tarjan's algorithm, and its buckets as linked lists.
	semi, ancestor, best, bucket, next uint32
	idom                               uint32
	// The node dominates those whose start is from its own up to its start plus its size.
	start, size uint32
	// entrances counts the edges from blocks that the node does not dominate, once that is asked.
	entrances uint32
}

type visit struct{ node, edge uint32 }

var dominatorCache = ir.NewCache[DominatorTree]()

// Dominators returns the tree of the loaded body.
func Dominators(m *ir.Module) *DominatorTree {
	t := dominatorCache.Of(m)
	if t.serial != m.Body.Serial || t.number == nil {
		t.serial = m.Body.Serial
		t.build(&m.Body)
	}
	return t
}

// NewDominatorTree returns the tree of a stored body. It writes to no cache, so many goroutines may call it at once.
func NewDominatorTree(body *ir.Body) *DominatorTree {
	t := &DominatorTree{}
	t.build(body)
	return t
}

// Immediate returns the nearest other block that dominates one. The entry has none, nor has a block that it does not reach.
func (t *DominatorTree) Immediate(block uint32) (dominator uint32, found bool) {
	idom := t.nodes[t.number[block]].idom
	return t.nodes[idom].block, idom != 0
}

// Reachable reports whether a path leads from the entry to a block.
func (t *DominatorTree) Reachable(block uint32) bool { return t.number[block] != 0 }

// Dominates reports whether every path from the entry to b passes through a.
func (t *DominatorTree) Dominates(a, b uint32) bool {
	above, below := &t.nodes[t.number[a]], &t.nodes[t.number[b]]
	return t.number[b] == 0 || below.start-above.start < above.size
}

func (t *DominatorTree) build(body *ir.Body) {
	t.search(body)
	nodes := t.nodes
	for w := uint32(len(nodes) - 1); w > 1; w-- {
		node := &nodes[w]
		node.semi = node.parent
		for _, edge := range body.Predecessors(node.block) {
			if v := t.number[edge.Block]; v > w {
				node.semi = min(node.semi, nodes[t.eval(v)].semi)
			} else if v != 0 {
				node.semi = min(node.semi, v)
			}
		}
		// Most nodes have their parent for a semidominator, which then dominates them.
		if node.semi == node.parent {
			node.idom = node.parent
		} else {
			node.next, nodes[node.semi].bucket = nodes[node.semi].bucket, w
		}
		node.ancestor = node.parent
		for v := nodes[node.parent].bucket; v != 0; v = nodes[v].next {
			nodes[v].idom = t.eval(v)
			if nodes[nodes[v].idom].semi >= nodes[v].semi {
				nodes[v].idom = node.parent
			}
		}
		nodes[node.parent].bucket = 0
	}
	for w := 2; w < len(nodes); w++ {
		if node := &nodes[w]; node.idom != node.semi {
			node.idom = nodes[node.idom].idom
		}
	}
	t.layOut()
}

// search numbers the blocks depth first.
func (t *DominatorTree) search(body *ir.Body) {
	t.number = ir.Sized(t.number, len(body.Blocks)+1)
	clear(t.number)
	t.nodes = append(ir.Sized(t.nodes, len(body.Blocks)+1)[:0], dominatorNode{})
	enter := func(block, parent uint32) {
		n := uint32(len(t.nodes))
		t.number[block], t.nodes = n, append(t.nodes, dominatorNode{block: block, parent: parent, semi: n, best: n, size: 1})
		t.stack = append(t.stack, visit{node: n})
	}
	if len(body.Blocks) > 0 {
		enter(0, 0)
	}
	for len(t.stack) > 0 {
		top := &t.stack[len(t.stack)-1]
		edges := body.Successors(t.nodes[top.node].block)
		top.edge++
		if int(top.edge) > len(edges) {
			t.stack = t.stack[:len(t.stack)-1]
		} else if block := edges[top.edge-1].Block; t.number[block] == 0 {
			enter(block, top.node)
		}
	}
}

// eval returns the node with the least semidominator on the way up from v, and shortens that way.
func (t *DominatorTree) eval(v uint32) uint32 {
	nodes := t.nodes
	t.path = t.path[:0]
	for u := v; nodes[nodes[u].ancestor].ancestor != 0; u = nodes[u].ancestor {
		t.path = append(t.path, u)
	}
	for _, u := range slices.Backward(t.path) {
		node, above := &nodes[u], &nodes[nodes[u].ancestor]
		if nodes[above.best].semi < nodes[node.best].semi {
			node.best = above.best
		}
		node.ancestor = above.ancestor
	}
	return nodes[v].best
}

// layOut gives each subtree a range of numbers. A node's idom comes before it in the order.
func (t *DominatorTree) layOut() {
	nodes := t.nodes
	for w := len(nodes) - 1; w > 1; w-- {
		nodes[nodes[w].idom].size += nodes[w].size
	}
	for w := 1; w < len(nodes); w++ {
		// next now holds the first number that is free in a node's range.
		node, above := &nodes[w], &nodes[nodes[w].idom]
		node.start, node.next = above.next, above.next+1
		above.next += node.size
	}
}
