package analysis

import (
	"slices"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// PhiFault is a way in which a phi's entries differ from the edges into its block.
type PhiFault struct {
	// Block is the incoming block in question, and Edges and Entries say how often each names it.
	Block          ir.Value
	Edges, Entries int
	// Value and Other are two different values for that block, if that is the fault.
	Value, Other ir.Value
	// Branch is where the block names the phi's, if it does.
	Branch ir.Pos
	// Unlisted names the first few blocks that branch to the phi's and have no entry, if Block has too many.
	Unlisted []string
}

// phiTally is what PhiFaults knows of one block.
type phiTally struct {
	edges, entries int
	value          ir.Use
}

var phiCache = ir.NewCache[[]phiTally]()

// PhiFaults returns the first fault of a phi, if it has one.
func PhiFaults(phi view.Phi) []PhiFault {
	m, edges, uses := phi.Module(), phi.Block().Predecessors(), phi.UseList()
	if m.Body.Tangled || phi.Op() != op.Phi {
		return nil
	}
	if listsInOrder(m, uses, edges) {
		return nil
	}
	// The tallies are all zero between calls.
	tallies := phiCache.Of(m)
	if missing := len(m.Body.Blocks) - len(*tallies); missing > 0 {
		*tallies = append(*tallies, make([]phiTally, missing)...)
	}
	// A phi far shorter than its block's list of edges need not see them all to find one that it lacks.
	if len(edges) > len(uses)+64 {
		edges = edges[:len(uses)/2+1]
	}
	faults := tallyPhi(phi, edges, *tallies)
	for _, edge := range edges {
		(*tallies)[edge.Block] = phiTally{}
	}
	for _, block := range phi.Blocks().All() {
		if block.IsBlock() {
			(*tallies)[block.Index()] = phiTally{}
		}
	}
	return faults
}

// listsInOrder reports whether a phi has an entry for each edge, in their order or its reverse, and no block has two edges.
func listsInOrder(m *ir.Module, uses []ir.Use, edges []ir.Edge) bool {
	if len(uses) != 2*len(edges) {
		return false
	}
	forwards, backwards := true, true
	for i, edge := range edges {
		// The edges from one block are neighbours.
		if i > 0 && edge.Block == edges[i-1].Block {
			return false
		}
		block := m.Body.Blocks[edge.Block]
		forwards = forwards && uses[2*i+1].Value == block
		backwards = backwards && uses[len(uses)-1-2*i].Value == block
	}
	return forwards || backwards
}

func tallyPhi(phi view.Phi, edges []ir.Edge, tallies []phiTally) []PhiFault {
	m, none := phi.Module(), phi.Module().Value(0)
	fault := func(block, value, other ir.Value) []PhiFault {
		found := PhiFault{Block: block, Edges: tallies[block.Index()].edges, Entries: tallies[block.Index()].entries, Value: value, Other: other}
		if i := slices.IndexFunc(edges, func(edge ir.Edge) bool { return int(edge.Block) == block.Index() }); i >= 0 {
			found.Branch = edges[i].At
		}
		if found.Entries > found.Edges {
			found.Unlisted = unlisted(m, edges, tallies)
		}
		return []PhiFault{found}
	}
	for _, edge := range edges {
		tallies[edge.Block].edges++
	}
	for uses := phi.UseList(); len(uses) >= 2; uses = uses[2:] {
		block := m.Used(uses[1])
		if !block.IsBlock() {
			return nil
		}
		tally := &tallies[block.Index()]
		tally.entries++
		if tally.entries == 1 {
			tally.value = uses[0]
		} else if !m.Used(uses[0]).Same(m.Used(tally.value)) && !(m.Bitcode && m.Has(release.PhiValuesMerged)) {
			return fault(block, m.Used(uses[0]), m.Used(tally.value))
		}
	}
	// A terminator with a fault may have lost an edge.
	sound := func(block ir.Value) bool { return block.Terminator().Exists() && !block.Terminator().IsBroken() }
	if len(edges) == len(phi.Block().Predecessors()) {
		for _, block := range phi.Blocks().All() {
			if tally := tallies[block.Index()]; tally.entries > tally.edges && sound(block) {
				return fault(block, none, none)
			}
		}
	}
	for _, edge := range edges {
		if tally := tallies[edge.Block]; tally.entries < tally.edges {
			return fault(m.Block(edge.Block), none, none)
		}
	}
	return nil
}

// mostUnlisted bounds the blocks that a finding names.
const mostUnlisted = 4

func unlisted(m *ir.Module, edges []ir.Edge, tallies []phiTally) (names []string) {
	var seen []uint32
	for _, edge := range edges {
		if len(seen) == mostUnlisted {
			break
		}
		if tallies[edge.Block].entries == 0 && !slices.Contains(seen, edge.Block) {
			seen = append(seen, edge.Block)
			names = append(names, m.Block(edge.Block).String())
		}
	}
	return names
}
