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
		if bits, folds := foldInts(code, first, second.Uint()); folds {
			return m.AddInt(t.ID, expr.Pos(), bits, false)
		}
	}
	return expr.ID
}

func foldInts(code op.Code, first ir.Value, b uint64) (bits uint64, folds bool) {
	switch a := first.Uint(); code {
	case op.Trunc, op.ZExt:
		return a, true
	case op.SExt:
		return uint64(first.Int()), true
	case op.Add:
		return a + b, true
	case op.Sub:
		return a - b, true
	case op.Mul:
		return a * b, true
	case op.And:
		return a & b, true
	case op.Or:
		return a | b, true
	case op.Xor:
		return a ^ b, true
	case op.Shl:
		return a << b, true
	case op.LShr:
		return a >> b, true
	}
	return 0, false
}
