package build

import (
	"math"
	"math/big"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/folding"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/internal/floats"
	"github.com/llvet/llvet/runtime/ir"
)

// Fold returns what LLVM makes of a constant expression as it reads it, or the expression
// itself. It leaves alone what would be poison, and arithmetic on huge integers and wide floats.
func Fold(expr ir.Value) ir.Value {
	if expr.IsBroken() || !expr.Type().Exists() {
		return expr
	}
	f := folder{m: expr.Module(), expr: expr, laws: folding.Of(expr.Op()), at: expr.Pos()}
	// The operands may not suit the operation, which a rule will say.
	folded := f.fold()
	if folded.Exists() && folded.Type() == expr.Type() {
		return folded.Definition()
	}
	return expr
}

// folder works on one expression. Its methods give an absent value for what does not fold.
type folder struct {
	m    *ir.Module
	expr ir.Value
	laws folding.Laws
	at   ir.Pos
}

func (f *folder) none() ir.Value { return f.m.Value(0) }

func (f *folder) fold() ir.Value {
	t, first, second := f.expr.Type(), f.expr.Operand(0), f.expr.Operand(1)
	switch code := f.expr.Op(); {
	case code.IsCast():
		return f.cast(t, first)
	case code == op.GetElementPtr:
		return f.address(view.GetElementPtr{Value: f.expr})
	case code == op.Select:
		return f.choice(view.Select{Value: f.expr})
	case code == op.ExtractElement && second.IsInt() && second.IsUint64():
		return f.part(first, second.Uint())
	case code == op.InsertElement && f.expr.Operand(2).IsInt() && f.expr.Operand(2).IsUint64():
		return f.replace(first, f.expr.Operand(2).Uint(), second)
	case code == op.ShuffleVector:
		return f.shuffle(view.ShuffleVector{Value: f.expr})
	case code == op.ExtractValue:
		return f.descend(first, view.ExtractValue{Value: f.expr}.Indices())
	case code == op.InsertValue:
		return f.insert(first, view.InsertValue{Value: f.expr}.Indices(), second)
	case code.IsBinary() || code.IsUnary() || code == op.ICmp || code == op.FCmp:
		return f.byLane(t, first, second, f.arithmetic)
	}
	return f.none()
}

// named adds a constant that the laws name.
func (f *folder) named(name folding.Constant, t ir.Type) ir.Value {
	switch {
	case name == folding.Undef:
		return Plain(ir.UndefValue, t, f.at)
	case name == folding.Zero:
		return Zero(t, f.at)
	case name == folding.Ones && t.IsInt():
		return f.m.Value(f.m.AddInt(t.ID, f.at, math.MaxUint64, true))
	}
	return f.none()
}

func isNamed(v ir.Value, name folding.Constant) bool {
	if !isSmallInt(v) {
		return false
	}
	switch number := v.SignedBig(); name {
	case folding.Zero:
		return number.Sign() == 0
	case folding.One:
		return v.Big().BitLen() == 1
	case folding.Ones:
		return number.IsInt64() && number.Int64() == -1
	}
	return false
}

// widestFolded bounds the cost of arithmetic.
const widestFolded = 1024

func isSmallInt(v ir.Value) bool { return v.IsInt() && v.Type().Bits() <= widestFolded }

// isSmallFloat leaves out NaNs, whose payloads follow rules of their own.
func isSmallFloat(v ir.Value) bool {
	return v.IsFloat() && v.Type().Bits() <= 64 && !math.IsNaN(v.Float())
}

func (f *folder) integer(t ir.Type, number *big.Int) ir.Value {
	if !t.IsInt() || t.Bits() > widestFolded || number == nil {
		return f.none()
	}
	return Integer(t, f.at, number)
}

func (f *folder) boolean(t ir.Type, holds bool) ir.Value {
	if holds {
		return f.integer(t, big.NewInt(1))
	}
	return f.integer(t, new(big.Int))
}

// arithmetic folds an operation on one scalar or two.
func (f *folder) arithmetic(t ir.Type, a, b ir.Value) ir.Value {
	code, laws := f.expr.Op(), f.laws
	switch aUndef, bUndef := a.Kind() == ir.UndefValue, b.Kind() == ir.UndefValue; {
	case code == op.FCmp && isCertain(view.FCmp{Value: f.expr}.Predicate()):
		return f.boolean(t, view.FCmp{Value: f.expr}.Predicate() == enum.FloatTrue)
	case a.Kind() == ir.PoisonValue || b.Kind() == ir.PoisonValue:
		return Plain(ir.PoisonValue, t, f.at)
	case f.poisons(b):
		return f.none()
	case isNamed(b, laws.Identity), isNamed(a, laws.Absorbing) && laws.Commutes:
		return a
	case isNamed(b, laws.Absorbing), isNamed(a, laws.Identity) && laws.Commutes:
		return b
	case aUndef && bUndef:
		return f.named(laws.UndefBoth, t)
	case aUndef:
		return f.named(laws.UndefLeft, t)
	case bUndef:
		return f.named(laws.UndefRight, t)
	case isSmallInt(a) && (isSmallInt(b) || !b.Exists()):
		return f.integers(t, a, b)
	case code == op.ICmp:
		return f.addresses(t, a, b)
	case code == op.FCmp && a.IsFloat() && b.IsFloat() && a.Type().Bits() <= 64:
		return f.boolean(t, view.FCmp{Value: f.expr}.Predicate()&relation(a.Float(), b.Float()) != 0)
	case !isSmallFloat(a) || b.Exists() && !isSmallFloat(b):
		return f.none()
	}
	result, folds := folding.Floats(code, a.Float(), b.Float())
	if !folds || !t.IsFloat() || math.IsNaN(result) {
		return f.none()
	}
	return f.m.Value(f.m.AddFloat(t.ID, f.at, result))
}

func isCertain(predicate enum.FloatPredicate) bool {
	return predicate == enum.FloatTrue || predicate == enum.FloatFalse
}

// relation returns the one bit of a predicate that holds for two numbers.
func relation(a, b float64) enum.FloatPredicate {
	switch {
	case a < b:
		return enum.FloatOlt
	case a > b:
		return enum.FloatOgt
	case a == b:
		return enum.FloatOeq
	}
	return enum.FloatUno
}

// number returns an integer with its sign, if the operation takes it so.
func (f *folder) number(v ir.Value) *big.Int {
	if f.laws.Signed {
		return v.SignedBig()
	}
	return v.Big()
}

// poisons reports whether a right operand may make the result poison.
func (f *folder) poisons(b ir.Value) bool {
	switch {
	case !f.laws.Divides && !f.laws.Shifts:
		return false
	case !isSmallInt(b):
		return true
	case f.laws.Shifts:
		return b.Big().Cmp(big.NewInt(int64(b.Type().Bits()))) >= 0
	}
	return b.IsNull()
}

func (f *folder) integers(t ir.Type, a, b ir.Value) ir.Value {
	if f.expr.Op() == op.ICmp {
		return f.boolean(t, folding.Holds(view.ICmp{Value: f.expr}.Predicate(), a.Big().Cmp(b.Big()), a.SignedBig().Cmp(b.SignedBig())))
	}
	if isLeast := a.Big().TrailingZeroBits() == uint(t.Bits()-1); f.laws.Divides && f.laws.Signed && isLeast && isNamed(b, folding.Ones) {
		return f.none()
	}
	return f.integer(t, f.expr.Op().Compute(f.number(a), f.number(b)))
}

// addresses compares two pointers, where that needs no linker.
func (f *folder) addresses(t ir.Type, a, b ir.Value) ir.Value {
	isPlaced := func(v ir.Value) bool {
		return (v.Kind() == ir.VariableValue || v.Kind() == ir.FunctionValue) && v.AsGlobal().Linkage() != enum.ExternWeak && v.Type().Space() == 0
	}
	switch predicate := (view.ICmp{Value: f.expr}).Predicate(); {
	case a.IsNull() && b.IsNull() || a.IsGlobal() && a.Is(b):
		return f.boolean(t, folding.Holds(predicate, 0, 0))
	case predicate != enum.IntEq && predicate != enum.IntNe:
	case isPlaced(a) && b.IsNull() || a.IsNull() && isPlaced(b):
		return f.boolean(t, predicate == enum.IntNe)
	}
	return f.none()
}

func (f *folder) cast(t ir.Type, source ir.Value) ir.Value {
	switch code := f.expr.Op(); {
	case code == op.BitCast && source.Type() == t:
		return source
	case source.Kind() == ir.PoisonValue:
		return Plain(ir.PoisonValue, t, f.at)
	case source.Kind() == ir.UndefValue:
		return f.named(f.laws.UndefLeft, t)
	case source.IsNull() && code != op.AddrSpaceCast:
		return Zero(t, f.at)
	case source.Op().IsCast() && source.Operand(0).Type() == t && f.undoes(source):
		return source.Operand(0)
	case !t.SameLanes(source.Type()):
		return f.none()
	}
	return f.byLane(t, source, f.none(), f.scalarCast)
}

// assumedPointer is the width that LLVM gives a pointer where it folds without a data layout.
const assumedPointer = 64

// undoes reports whether the expression takes back a cast, given that it leads to the first type again.
func (f *folder) undoes(inner ir.Value) bool {
	switch outer := f.expr.Op(); {
	case outer == op.BitCast:
		return inner.Op() == op.BitCast
	case !f.m.Has(release.FoldedPointerRoundTrips):
		return false
	case outer == op.IntToPtr:
		return inner.Op() == op.PtrToInt && inner.Type().Bits() >= assumedPointer
	case outer == op.PtrToInt:
		return inner.Op() == op.IntToPtr && f.expr.Type().Bits() <= assumedPointer
	}
	return false
}

func (f *folder) scalarCast(t ir.Type, source, absent ir.Value) ir.Value {
	switch code := f.expr.Op(); {
	case code == op.BitCast && source.Type().Bits() != t.Bits():
		return f.none()
	case code == op.BitCast && source.IsInt() && t.IsFloat():
		bits := floats.FromInt(source.Big())
		return f.m.Value(f.m.AddFloatBits(t.ID, f.at, bits.Low, bits.High))
	case code == op.BitCast && source.IsFloat():
		low, high := source.FloatBits()
		return f.integer(t, floats.Bits{Low: low, High: high}.Int())
	case (code == op.UIToFP || code == op.SIToFP) && isSmallInt(source) && t.IsFloat():
		bits := floats.FromBig(t.Kind(), new(big.Float).SetInt(f.number(source)))
		return f.m.Value(f.m.AddFloatBits(t.ID, f.at, bits.Low, bits.High))
	case (code == op.FPToUI || code == op.FPToSI) && isSmallFloat(source):
		return f.whole(t, math.Trunc(source.Float()))
	}
	return f.arithmetic(t, source, absent)
}

// whole returns a whole number as an integer of a type, if it fits.
func (f *folder) whole(t ir.Type, number float64) ir.Value {
	least, end := 0.0, math.Ldexp(1, int(t.Bits()))
	if f.laws.Signed {
		least, end = -end/2, end/2
	}
	if number < least || number >= end {
		return f.none()
	}
	exact, _ := big.NewFloat(number).Int(nil)
	return f.integer(t, exact)
}

func (f *folder) address(gep view.GetElementPtr) ir.Value {
	base := gep.Pointer()
	moves := gep.Indices().Find(func(index ir.Value) bool { return !index.IsNull() && !index.IsUndef() }).Exists()
	switch {
	case base.Kind() == ir.UndefValue && gep.Has(op.FlagInbounds) && f.m.Has(release.PoisonAddressesOfUndef):
		return Plain(ir.PoisonValue, gep.Type(), f.at)
	case base.IsUndef():
		return Plain(base.Kind(), gep.Type(), f.at)
	case moves || gep.HasRange():
		return f.none()
	case base.IsNull():
		return Zero(gep.Type(), f.at)
	}
	return base
}

func (f *folder) choice(choice view.Select) ir.Value {
	switch condition := choice.Condition().Splat(); {
	case condition.IsInt() && condition.IsNull(), condition.Kind() == ir.UndefValue && !choice.Then().IsUndef():
		return choice.Else()
	case condition.IsInt(), choice.Then().Same(choice.Else()) && condition.Kind() != ir.PoisonValue:
		return choice.Then()
	}
	return f.none()
}
