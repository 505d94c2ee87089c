// Package floats converts between numbers and the bits of LLVM's floating-point types.
package floats

import (
	"math"
	"math/big"

	"github.com/llvet/llvet/generated/typekind"
)

// Bits holds a value as a bitcast to an integer would give it. Of the two doubles
// of a ppc_fp128, Low is the larger.
type Bits struct{ Low, High uint64 }

// FromInt returns the low 128 bits of a number without a sign.
func FromInt(number *big.Int) Bits {
	low := new(big.Int).And(number, ones(64))
	high := new(big.Int).Rsh(number, 64)
	return Bits{low.Uint64(), high.And(high, ones(64)).Uint64()}
}

// Int returns the bits as one number.
func (b Bits) Int() *big.Int {
	number := new(big.Int).SetUint64(b.High)
	number.Lsh(number, 64)
	return number.Or(number, new(big.Int).SetUint64(b.Low))
}

func ones(count int) *big.Int {
	power := new(big.Int).Lsh(big.NewInt(1), uint(count))
	return power.Sub(power, big.NewInt(1))
}

// layout describes the fields of a format.
type layout struct {
	// fraction counts the bits after the point, and stored those below the exponent, which may include the one before it.
	fraction, stored, exponent int
}

func layoutOf(kind typekind.Kind) layout {
	if kind == typekind.PpcFp128 {
		kind = typekind.Double
	}
	format := kind.Format()
	return layout{format.Precision - 1, int(kind.Bits()) - 1 - format.Exponent, format.Exponent}
}

func (l layout) bias() int { return 1<<(l.exponent-1) - 1 }

// special is the exponent of infinities and NaNs.
func (l layout) special() int { return 1<<l.exponent - 1 }

// Fields is a value taken apart. For a ppc_fp128 it is that of the larger double.
type Fields struct {
	Negative bool
	// Exponent is as it is stored, and Fraction holds the bits after the point.
	Exponent int
	Fraction *big.Int
}

// Fields takes a value apart.
func (b Bits) Fields(kind typekind.Kind) Fields {
	l, number := layoutOf(kind), b.Int()
	exponent := new(big.Int).Rsh(number, uint(l.stored))
	exponent.And(exponent, ones(l.exponent))
	return Fields{number.Bit(l.stored+l.exponent) == 1, int(exponent.Int64()), number.And(number, ones(l.fraction))}
}

func (l layout) join(f Fields) Bits {
	number := big.NewInt(int64(f.Exponent))
	if f.Negative {
		number.SetBit(number, l.exponent, 1)
	}
	number.Lsh(number, uint(l.stored))
	if l.stored > l.fraction && f.Exponent != 0 {
		number.SetBit(number, l.fraction, 1)
	}
	return FromInt(number.Or(number, f.Fraction))
}

// NaN returns a value that is not a number. Its payload is cut to the bits that the type has for one.
func NaN(kind typekind.Kind, negative, quiet bool, payload *big.Int) Bits {
	l := layoutOf(kind)
	fraction := new(big.Int).And(payload, ones(l.fraction-1))
	if quiet {
		fraction.SetBit(fraction, l.fraction-1, 1)
	} else if fraction.Sign() == 0 {
		fraction.SetBit(fraction, l.fraction-2, 1)
	}
	return l.join(Fields{negative, l.special(), fraction})
}

// FromDouble rounds a double to a type. A NaN keeps the leading bits of its payload.
func FromDouble(kind typekind.Kind, value float64) Bits {
	switch {
	case kind == typekind.Double || kind == typekind.PpcFp128:
		return Bits{Low: math.Float64bits(value)}
	case math.IsNaN(value):
		return convertNaN(Bits{Low: math.Float64bits(value)}, typekind.Double, kind)
	case kind == typekind.Float:
		return Bits{Low: uint64(math.Float32bits(float32(value)))}
	case !kind.IsFloat() || math.Float64bits(value) == 0:
		return Bits{}
	}
	return FromBig(kind, big.NewFloat(value))
}

func convertNaN(b Bits, from, to typekind.Kind) Bits {
	f, l := b.Fields(from), layoutOf(to)
	f.Fraction.Lsh(f.Fraction, uint(l.fraction))
	f.Fraction.Rsh(f.Fraction, uint(layoutOf(from).fraction))
	if f.Fraction.Sign() == 0 {
		return NaN(to, f.Negative, true, f.Fraction)
	}
	return l.join(Fields{f.Negative, l.special(), f.Fraction})
}

// FromBig rounds a number to a type, and a tie to the even value.
func FromBig(kind typekind.Kind, value *big.Float) Bits {
	if kind == typekind.PpcFp128 {
		return pairOfDoubles(value)
	}
	l := layoutOf(kind)
	f := Fields{Negative: value.Signbit(), Fraction: new(big.Int)}
	exponent := max(value.MantExp(nil)-1+l.bias(), 1)
	if value.IsInf() || exponent >= l.special() {
		f.Exponent = l.special()
	} else if value.Sign() != 0 {
		significand := roundToEven(new(big.Float).SetMantExp(value, l.fraction+l.bias()-exponent))
		// The leading bit, and any carry from the rounding, go into the exponent.
		f.Exponent = exponent - 1 + int(new(big.Int).Rsh(significand, uint(l.fraction)).Int64())
		f.Fraction.And(significand, ones(l.fraction))
	}
	return l.join(f)
}

// roundToEven returns the integer nearest to a number's magnitude.
func roundToEven(value *big.Float) *big.Int {
	value.Abs(value)
	whole, _ := value.Int(nil)
	rest := value.Sub(value, new(big.Float).SetInt(whole))
	if order := rest.Cmp(big.NewFloat(0.5)); order > 0 || order == 0 && whole.Bit(0) == 1 {
		whole.Add(whole, big.NewInt(1))
	}
	return whole
}

func pairOfDoubles(value *big.Float) Bits {
	rounded := new(big.Float).SetPrec(uint(typekind.PpcFp128.Format().Precision)).Set(value)
	larger, _ := rounded.Float64()
	if larger == 0 || math.IsInf(larger, 0) {
		return Bits{Low: math.Float64bits(larger)}
	}
	smaller, _ := rounded.Sub(rounded, big.NewFloat(larger)).Float64()
	return Bits{math.Float64bits(larger), math.Float64bits(smaller)}
}

// Big returns a value exactly, or nil for a NaN.
func (b Bits) Big(kind typekind.Kind) *big.Float {
	f, l := b.Fields(kind), layoutOf(kind)
	value := new(big.Float)
	switch {
	case f.Exponent == l.special() && f.Fraction.Sign() != 0:
		return nil
	case f.Exponent == l.special():
		return value.SetInf(f.Negative)
	case f.Exponent != 0:
		f.Fraction.SetBit(f.Fraction, l.fraction, 1)
	}
	value.SetMantExp(value.SetInt(f.Fraction), max(f.Exponent, 1)-l.bias()-l.fraction)
	if f.Negative {
		value.Neg(value)
	}
	if smaller := math.Float64frombits(b.High); kind == typekind.PpcFp128 && smaller != 0 && !math.IsNaN(smaller) {
		const anySum = 2100 // bits, from the largest double to the smallest
		value.SetPrec(anySum).Add(value, big.NewFloat(smaller))
	}
	return value
}

// Double returns the nearest double. A NaN keeps the leading bits of its payload.
func (b Bits) Double(kind typekind.Kind) float64 {
	switch single := math.Float32frombits(uint32(b.Low)); {
	case kind == typekind.Double || kind == typekind.PpcFp128:
		return math.Float64frombits(b.Low)
	case kind == typekind.Float && !math.IsNaN(float64(single)):
		return float64(single)
	case !kind.IsFloat():
		return 0
	}
	exact := b.Big(kind)
	if exact == nil {
		return math.Float64frombits(convertNaN(b, kind, typekind.Double).Low)
	}
	nearest, _ := exact.Float64()
	return nearest
}
