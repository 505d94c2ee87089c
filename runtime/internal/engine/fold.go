package engine

import (
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// Fold returns what LLVM makes of a constant expression as it reads it, in the
// cases where a rule could tell the difference.
func Fold(expr ir.Value) ir.ValueID {
	m, t, first, second := expr.Module(), expr.Type(), expr.Operand(0), expr.Operand(1)
	like := func(kind ir.ValueKind) ir.ValueID {
		return m.AddValue(ir.ValueData{Kind: kind, Type: t.ID, Pos: expr.Pos()})
	}
	switch code := expr.Op(); {
	case expr.IsBroken() || !t.Exists():
	case code == op.BitCast && first.Type() == t:
		return first.ID
	case code == op.BitCast && first.Op() == op.BitCast && first.Operand(0).Type() == t:
		return first.Operand(0).ID
	case (code.IsCast() || code == op.GetElementPtr) && first.IsUndef():
		return like(first.Kind())
	case code.IsCast() && code != op.AddrSpaceCast && first.IsNull():
		return like(ir.ZeroValue)
	case code == op.GetElementPtr && first.Type() == t:
		if !(view.GetElementPtr{Value: expr}).Indices().Find(func(index ir.Value) bool { return !index.IsNull() && !index.IsUndef() }).Exists() {
			return first.ID
		}
	case first.IsInt() && t.IsInt() && max(t.Bits(), first.Type().Bits()) <= 64 && (code.IsCast() || second.IsInt()):
		if bits, folds := code.Fold(first.Uint(), second.Uint(), first.Int()); folds {
			return m.AddInt(t.ID, expr.Pos(), bits, false)
		}
	}
	return expr.ID
}
