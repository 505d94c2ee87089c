package bitcode

import (
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
)

// isLackedExpression reports whether a value is a constant expression whose operation the release has only as an instruction.
func isLackedExpression(v ir.Value) bool {
	return v.Kind() == ir.ExprValue && !v.Module().Has(v.Op().ConstantReleases())
}

// noteExpansion remembers a constant that the release turns into instructions.
func (r *reader) noteExpansion(v ir.Value) ir.ValueID {
	if r.M.Body.Function != 0 || !r.M.Has(release.ExpandedExpressions) {
		return v.ID
	}
	if isLackedExpression(v) || len(r.expanded) > 0 && !v.IsGlobal() && v.Operands().Find(func(part ir.Value) bool { return r.expanded[part.ID] }).Exists() {
		r.expanded[v.ID] = true
	}
	return v.ID
}

// needConstant fails on a value that cannot stand outside a function.
func (r *reader) needConstant(v ir.Value) {
	if r.expanded[v.ID] {
		r.Failf("LLVM %v lacks an operation of the constant %v, which it can compute only inside a function", r.M.Release, v)
	} else if !v.IsConstant() {
		r.Failf("%v is not a constant", v)
	}
}

// checkExpandedEdges fails on a phi that needs instructions on an edge which it lists twice.
func (r *bodyReader) checkExpandedEdges(phi ir.Value) {
	var expandedOn map[ir.ValueID]bool
	for i := 0; i+1 < phi.Operands().Len(); i += 2 {
		value, block := phi.Operand(i), phi.Operand(i+1)
		if expandedOn[block.ID] {
			r.Failf("LLVM %v cannot turn a constant expression into instructions for a block that a phi lists twice", r.M.Release)
		} else if isLackedExpression(value) || r.expanded[value.ID] {
			if expandedOn == nil {
				expandedOn = map[ir.ValueID]bool{}
			}
			expandedOn[block.ID] = true
		}
	}
}
