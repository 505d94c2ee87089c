// Package upgrade does to loaded bitcode what LLVM's bitcode reader does once it has decoded the records.
// Its parser of text does little of that, or in another order, so text is true to bitcode only after it.
// What is rewritten, and in which releases, is in spec/bitcode/upgrades.yaml and spec/features/bitcode.yaml.
package upgrade

import (
	"context"
	"iter"
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// upgrader holds what the steps share.
type upgrader struct {
	m *ir.Module
	// edits holds those of the step.
	edits *ir.Edits
	// moved holds the globals that go to the end of the module, in that order, and dropped those that go away.
	moved   []ir.ValueID
	dropped map[ir.ValueID]bool
	// misnumbered holds the functions that have gained a value without a name.
	misnumbered map[ir.ValueID]bool
	// isText says that the steps are those of the parser.
	isText bool
}

// Module upgrades a module of bitcode whose bodies are all stored and checked, and which may break any rule. That
// does not count as an edit. Of a module that could not be read whole, it only upgrades single instructions.
// It returns the faults that it adds to the module's.
func Module(ctx context.Context, m *ir.Module) []diag.Finding {
	u := &upgrader{m: m, edits: m.Edit(), dropped: map[ir.ValueID]bool{}, misnumbered: map[ir.ValueID]bool{}}
	steps := []func(){u.attachWithheld, u.upgradeInstructions, u.renumber}
	if m.IsComplete() {
		steps = append(steps,
			u.upgradeFunctions, u.expandConstants, u.upgradeIntrinsics, u.readDebugCalls,
			u.widenStructorLists, u.retainLocals, u.listLinkerOptions, u.upgradeObjectiveC, u.orderGlobals)
	}
	wasEdited, read := m.IsEdited, len(m.Faults)
	for _, step := range steps {
		if ctx.Err() != nil {
			break
		}
		step()
		if err := u.edits.Commit(); err != nil {
			panic(err) // a bug in the step
		}
	}
	m.IsEdited = wasEdited
	return m.Faults[read:]
}

func (u *upgrader) renumber() {
	for id := range u.misnumbered {
		u.m.NumberLocals(u.m.Value(id).AsGlobal().Body())
	}
}

func (u *upgrader) orderGlobals() {
	if len(u.moved)+len(u.dropped) == 0 {
		return
	}
	isMoved := map[ir.ValueID]bool{}
	for _, id := range u.moved {
		isMoved[id] = true
	}
	var order []ir.ValueID
	for g := range u.m.AllGlobals() {
		if !isMoved[g.ID] && !u.dropped[g.ID] {
			order = append(order, g.ID)
		}
	}
	u.m.SetGlobals(append(order, u.moved...))
	u.moved = nil
	clear(u.dropped)
}

// instructions yields those of all the bodies that could be read.
func instructions(m *ir.Module) iter.Seq[ir.Value] {
	return func(yield func(ir.Value) bool) {
		for b := range m.Bodies() {
			if m.Unread[b.Function] {
				continue
			}
			for _, id := range b.Insts {
				if !yield(m.Value(id)) {
					return
				}
			}
		}
	}
}

// isUsed reports whether a value is an operand of anything.
func (u *upgrader) isUsed(v ir.Value) bool {
	return slices.ContainsFunc(u.m.Uses.Own(), func(use ir.Use) bool { return use.Value == v.ID })
}

func (u *upgrader) newTuple(items ...uint32) ir.MetadataID {
	return u.m.AddNode(mdkind.MDTuple, 0, u.m.Words.AddAll(items), uint32(len(items)))
}
