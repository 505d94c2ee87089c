package analysis

import "github.com/llvet/llvet/runtime/ir"

// aliasWalkSteps bounds all the walks of one module together, since each may cover every alias.
const aliasWalkSteps = 1 << 20

// aliasWalker finds the aliases that LLVM takes for part of a cycle because its walk meets them twice.
type aliasWalker struct{ steps int }

// repeated returns an alias that the walk from an aliasee meets twice. The walk
// does not meet an alias that is an operand, but goes straight on to its aliasee.
func (w *aliasWalker) repeated(aliasee ir.Value) ir.Value {
	met := map[ir.ValueID]bool{}
	pending := []ir.Value{aliasee}
	for len(pending) > 0 && w.steps < aliasWalkSteps {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if v.Kind() == ir.AliasValue {
			if met[v.ID] {
				return v
			}
			met[v.ID] = true
		}
		for _, part := range followedParts(v).All() {
			if part.Kind() == ir.AliasValue {
				part = part.AsGlobal().Initializer()
			}
			pending = append(pending, part)
			w.steps++
		}
	}
	return aliasee.Module().Value(0)
}
