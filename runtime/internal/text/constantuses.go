package text

import (
	"hash/maphash"
	"slices"

	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// checkConstantUseLists compares the directives on globals and constant expressions with the uses before them.
func (f *file) checkConstantUseLists(facts []ir.Fact, faults *diag.List) {
	if facts == nil {
		return
	}
	counter := useCounter{ordered: map[uint64][]*constantUses{}, digests: map[ir.ValueID]uint64{}, seed: maphash.MakeSeed()}
	subjects := make([]*constantUses, len(facts))
	for i, fact := range facts {
		subjects[i] = counter.watch(f.m.Value(fact.Subject))
	}
	counter.count(f.m, 0, f.levelValues)
	r := f.newRereader()
	for _, b := range f.bodies {
		r.load(b)
		counter.count(r.M, r.M.Values.First(), r.M.Values.Len())
	}
	for _, alike := range counter.ordered {
		for _, uses := range alike {
			slices.Sort(uses.at)
		}
	}
	for i, fact := range facts {
		before, _ := slices.BinarySearch(subjects[i].at, fact.At)
		compareUses(faults, fact.At, f.m.Value(fact.Subject), useCount{before, subjects[i].inConstant}, int(fact.Number))
	}
}

// constantUses is where a constant of the module level, or any that is the same, is used.
type constantUses struct {
	constant ir.ValueID
	// at holds the uses by instructions and globals, and inConstant says that there are others.
	at         []ir.Pos
	inConstant bool
}

// useCounter finds the uses of some constants.
type useCounter struct {
	// ordered holds those by their digests.
	ordered map[uint64][]*constantUses
	digests map[ir.ValueID]uint64
	seed    maphash.Seed
}

// watch returns what count is to fill for a constant.
func (c *useCounter) watch(v ir.Value) *constantUses {
	uses := c.find(v)
	if uses == nil {
		uses = &constantUses{constant: v.ID}
		digest := c.digest(v)
		c.ordered[digest] = append(c.ordered[digest], uses)
	}
	return uses
}

// find returns nil for a constant that is not watched.
func (c *useCounter) find(v ir.Value) *constantUses {
	for _, uses := range c.ordered[c.digest(v)] {
		if v.Same(v.Module().Value(uses.constant)) {
			return uses
		}
	}
	return nil
}

// count notes the uses by a run of values.
func (c *useCounter) count(m *ir.Module, first, end uint32) {
	// Each body has the IDs of the one before.
	c.digests = map[ir.ValueID]uint64{}
	for id := first; id < end; id++ {
		user := m.Value(ir.ValueID(id))
		for _, operand := range user.Operands().All() {
			if !operand.IsGlobal() && operand.Kind() != ir.ExprValue {
				continue
			}
			switch uses := c.find(operand); {
			case uses == nil:
			case user.IsConstant() && !user.IsGlobal():
				uses.inConstant = true
			default:
				uses.at = append(uses.at, operand.Pos())
			}
		}
	}
}

// digest returns a number that is equal for constants which are the same, and seldom for others.
func (c *useCounter) digest(v ir.Value) uint64 {
	switch {
	case v.IsGlobal():
		return uint64(v.ID)
	case v.Kind() != ir.ExprValue:
		return v.Uint()
	}
	digest, known := c.digests[v.ID]
	if !known {
		digest = uint64(v.Op())
		for _, operand := range v.Operands().All() {
			digest = maphash.Comparable(c.seed, [...]uint64{digest, uint64(operand.Type().ID), c.digest(operand)})
		}
		c.digests[v.ID] = digest
	}
	return digest
}
