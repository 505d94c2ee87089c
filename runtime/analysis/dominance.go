package analysis

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// EarlyUse is a use that some path reaches before the value's definition.
type EarlyUse struct {
	User, Operand ir.Value
	// Where is the block in which the value is needed: for a phi, the incoming one.
	Where ir.Value
}

// EarlyUses returns the uses in the loaded body that their definitions do not dominate.
func EarlyUses(m *ir.Module) (found []EarlyUse) {
	const doubtful = ir.FarOperand | 1<<ir.BundleValue
	if m.Body.Tangled || m.Body.Operands&doubtful == 0 {
		return nil
	}
	tree := Dominators(m)
	for i, summary := range m.Body.Summaries {
		if summary&doubtful == 0 {
			continue
		}
		if user := m.Value(m.Body.Insts[i]); summary&(1<<ir.BundleValue) != 0 || !tree.plainlyDefines(user) {
			found = earlyUses(found, tree, user)
		}
	}
	return found
}

// plainlyDefines reports whether the operands of an instruction are defined before it, where that needs no look at edges.
func (t *DominatorTree) plainlyDefines(user ir.Value) bool {
	m, d, uses := user.Module(), user.Data(), user.UseList()
	where, before := m.Value(d.Block).Data(), d.Index
	for i := range uses {
		operand := m.Value(uses[i].Value).Data()
		if operand.Kind != ir.InstructionValue || operand.Broken {
			continue
		}
		if d.Op == op.Phi {
			where, before = m.Value(uses[min(i+1, len(uses)-1)].Value).Data(), ^uint32(0)
		}
		home := m.Value(operand.Block).Data()
		if operand.Op.IsTerminator() || where.Kind != ir.BlockValue || home == where && operand.Index >= before || !t.Dominates(home.Index, where.Index) {
			return false
		}
	}
	return true
}

func earlyUses(found []EarlyUse, tree *DominatorTree, user ir.Value) []EarlyUse {
	m, d := user.Module(), user.Data()
	check := func(use ir.Use, where ir.ValueID, before uint32) {
		if !defined(m, tree, m.Used(use), where, before, d.Op == op.Phi, m.Value(d.Block)) {
			found = append(found, EarlyUse{user, m.Used(use), m.Value(where)})
		}
	}
	if d.Op == op.Phi {
		for uses := user.UseList(); len(uses) >= 2; uses = uses[2:] {
			if m.Used(uses[0]).IsInstruction() && m.Used(uses[1]).IsBlock() {
				check(uses[0], uses[1].Value, ^uint32(0))
			}
		}
		return found
	}
	for _, use := range user.UseList() {
		switch m.Used(use).Kind() {
		case ir.InstructionValue:
			if operand := m.Used(use).Data(); operand.Block != d.Block || operand.Index >= d.Index {
				check(use, d.Block, d.Index)
			}
		case ir.BundleValue:
			for _, inner := range m.Used(use).UseList() {
				check(inner, d.Block, d.Index)
			}
		}
	}
	return found
}

// defined reports whether a value is defined on every path to the instruction with
// an index in a block. A phi in the block home uses it on the edge from that block.
func defined(m *ir.Module, tree *DominatorTree, v ir.Value, where ir.ValueID, before uint32, onEdge bool, home ir.Value) bool {
	d, block := v.Data(), m.Value(where).Data().Index
	switch {
	case d.Kind != ir.InstructionValue || d.Broken || !tree.Reachable(block):
		return true
	case d.Op == op.Invoke || d.Op == op.CallBr && m.Has(release.CallbrResultOnEdge):
		normal := view.Call{Value: v}.Normal()
		if !normal.IsBlock() || normal.Is(view.Call{Value: v}.Unwind()) || onEdge && where == d.Block && home.Is(normal) {
			return true
		}
		return tree.Dominates(normal.Data().Index, block) && tree.onlyEntrance(&m.Body, v.Block().Data().Index, normal.Data().Index)
	case d.Block == where:
		return d.Index < before
	}
	return tree.Dominates(v.Block().Data().Index, block)
}

// onlyEntrance reports whether one edge from a block is the only way into another, but for its own loops.
func (t *DominatorTree) onlyEntrance(body *ir.Body, from, to uint32) bool {
	node := &t.nodes[t.number[to]]
	if node.entrances == 0 {
		for _, edge := range body.Predecessors(to) {
			if !t.Dominates(to, edge.Block) {
				node.entrances++
			}
		}
	}
	return node.entrances == 1 && t.Reachable(from) && node.idom == t.number[from]
}

// longestPath is how many blocks of a path are named.
const longestPath = 8

// Path names a shortest path from the entry to the use that avoids the definition,
// or returns "" if the definition only comes too late in the same block.
func (u EarlyUse) Path() string {
	m, avoided, goal := u.User.Module(), uint32(u.Operand.Block().Index()), uint32(u.Where.Index())
	if u.Operand.Op().IsTerminator() || avoided == goal || avoided == 0 {
		return ""
	}
	from := map[uint32]uint32{0: 0}
	for queue := []uint32{0}; len(queue) > 0 && queue[0] != goal; queue = queue[1:] {
		for _, edge := range m.Body.Successors(queue[0]) {
			if _, seen := from[edge.Block]; !seen && edge.Block != avoided {
				from[edge.Block], queue = queue[0], append(queue, edge.Block)
			}
		}
	}
	var names []string
	for block := goal; block != 0; block = from[block] {
		if len(names) == longestPath-2 {
			names = append(names, "...")
			break
		}
		names = append(names, m.Block(block).String())
	}
	names = append(names, m.Block(0).String())
	slices.Reverse(names)
	return strings.Join(names, " -> ")
}
