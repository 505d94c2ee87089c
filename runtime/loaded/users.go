package loaded

import (
	"github.com/llvet/llvet/runtime/ir"
)

// Use is an operand of an instruction, a constant or a global.
type Use struct {
	User ir.ValueID
	// Slot is the operand's index in ir.Module.Uses.
	Slot uint32
}

// userIndex holds the uses of each value, one run after another.
type userIndex struct {
	starts []uint32
	uses   []Use
}

// UsesOf returns those of a value, in the order of the globals and of their instructions. The values in a
// bundle are used by its call. A constant that nothing leads to uses nothing.
func (m *Module) UsesOf(id ir.ValueID) []Use {
	m.usersOnce.Do(m.indexUsers)
	return m.users.uses[m.users.starts[id]:m.users.starts[id+1]:m.users.starts[id+1]]
}

func (m *Module) indexUsers() {
	starts := make([]uint32, m.Values.Len()+2)
	m.eachUse(func(use Use) { starts[m.Uses.At(use.Slot).Value+2]++ })
	for i := 2; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	uses := make([]Use, starts[len(starts)-1])
	m.eachUse(func(use Use) {
		next := &starts[m.Uses.At(use.Slot).Value+1]
		uses[*next] = use
		*next++
	})
	m.users = userIndex{starts, uses}
}

func (m *Module) eachUse(visit func(Use)) {
	seen := make([]bool, m.Values.Len())
	// A holder has the operands, which count as those of its user.
	type holder struct{ id, user ir.ValueID }
	var pending []holder
	walk := func(root ir.ValueID) {
		for pending = append(pending, holder{root, root}); len(pending) > 0; {
			h := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			first := m.Value(h.id).Data().First
			for i, operand := range m.Value(h.id).Operands().All() {
				switch {
				case operand.Kind() == ir.BundleValue:
					pending = append(pending, holder{operand.ID, h.user})
					continue
				case operand.IsConstant() && !operand.IsGlobal() && !seen[operand.ID]:
					seen[operand.ID], pending = true, append(pending, holder{operand.ID, operand.ID})
				}
				if operand.Exists() {
					visit(Use{h.user, first + uint32(i)})
				}
			}
		}
	}
	for global := range m.AllGlobals() {
		walk(global.ID)
		if body := m.bodies[global.ID]; body != nil {
			for _, inst := range body.Insts {
				walk(inst)
			}
		}
	}
}
