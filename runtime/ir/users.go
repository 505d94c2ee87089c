package ir

// Usage is a place where a value is an operand of an instruction, a constant or a global.
type Usage struct {
	User ValueID
	// Slot is the operand's index in Module.Uses.
	Slot uint32
}

// Users holds the usages of each value of a loaded module, one run after another, until the module is edited.
type Users struct {
	starts []uint32
	usages []Usage
}

// Of returns those of a value, in the order of the globals and of their instructions. The values in a
// bundle are used by its call. A constant that nothing leads to uses nothing.
func (u *Users) Of(id ValueID) []Usage {
	if int(id)+1 >= len(u.starts) {
		return nil
	}
	return u.usages[u.starts[id]:u.starts[id+1]:u.starts[id+1]]
}

// FindUsers walks the whole module.
func (m *Module) FindUsers() *Users {
	starts := make([]uint32, m.Values.Len()+2)
	m.eachUsage(func(use Usage) { starts[m.Uses.At(use.Slot).Value+2]++ })
	for i := 2; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	usages := make([]Usage, starts[len(starts)-1])
	m.eachUsage(func(use Usage) {
		next := &starts[m.Uses.At(use.Slot).Value+1]
		usages[*next] = use
		*next++
	})
	return &Users{starts, usages}
}

func (m *Module) eachUsage(visit func(Usage)) {
	seen := make([]bool, m.Values.Len())
	// A holder has the operands, which count as those of its user.
	type holder struct{ id, user ValueID }
	var pending []holder
	walk := func(root ValueID) {
		for pending = append(pending, holder{root, root}); len(pending) > 0; {
			h := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			first := m.Value(h.id).Data().First
			for i, operand := range m.Value(h.id).Operands().All() {
				switch {
				case operand.Kind() == BundleValue:
					pending = append(pending, holder{operand.ID, h.user})
					continue
				case operand.IsConstant() && !operand.IsGlobal() && !seen[operand.ID]:
					seen[operand.ID], pending = true, append(pending, holder{operand.ID, operand.ID})
				}
				if operand.Exists() {
					visit(Usage{h.user, first + uint32(i)})
				}
			}
		}
	}
	for global := range m.AllGlobals() {
		walk(global.ID)
		if body := global.Body(); body != nil {
			for _, inst := range body.Insts {
				walk(inst)
			}
		}
	}
}
