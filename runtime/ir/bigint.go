package ir

import (
	"math/big"
	"strings"

	"github.com/llvet/llvet/generated/mdkind"
)

// Integers have up to millions of bits. A change between binary and decimal takes more than
// linear time, so it is made only on demand, and never for the width of the type alone.

// Big returns an integer constant of any width, without a sign.
func (v Value) Big() *big.Int {
	value := v.SignedBig()
	if value.Sign() < 0 {
		value.Add(value, powerOfTwo(int(v.Type().Bits())))
	}
	return value
}

// SignedBig returns an integer constant of any width, with its sign.
func (v Value) SignedBig() *big.Int {
	value, width := new(big.Int).SetUint64(v.Uint()), v.Type().Bits()
	switch d := v.Data(); {
	case d.Kind != IntValue:
	case *d.upperBits() == upperOnes:
		value.Sub(value, powerOfTwo(64))
	case *d.upperBits() == upperSpelt:
		return CutInteger(v.Text(), width)
	}
	return WithSign(value, width)
}

// IsUint64 reports whether 64 bits hold an integer constant, taken without a sign.
func (v Value) IsUint64() bool {
	return v.Type().Bits() <= 64 || !v.isPlainDecimal() && v.SignedBig().IsUint64()
}

// IsUint64 reports whether 64 bits hold a number that is not negative.
func (md Metadata) IsUint64() bool {
	return !HasTooManyDigits(md.longLiteral(), 64) && md.Big().IsUint64()
}

// Literal spells a number: in the decimal digits that it was read from, or else as [SpellInteger] does.
func (md Metadata) Literal() string {
	sign, digits := decimalDigits(md.longLiteral())
	if digits == "" {
		return SpellInteger(md.Big())
	}
	return sign + digits
}

// longLiteral returns what was given to AddLongNumber, or "".
func (md Metadata) longLiteral() string {
	if d := md.Data(); d.Kind() == mdkind.MDNumber && d.form&speltNumber != 0 {
		return md.m.Text(Str{d.First, d.Count})
	}
	return ""
}

// decimalDigits returns the sign of a literal, and its digits without leading zeros. A hexadecimal one has neither.
func decimalDigits(literal string) (sign, digits string) {
	if strings.HasPrefix(literal, "u") || strings.HasPrefix(literal, "s") {
		return "", ""
	}
	digits = strings.TrimPrefix(literal, "-")
	return literal[:len(literal)-len(digits)], strings.TrimLeft(digits, "0")
}

// bitsPerDigit is a little more than the binary logarithm of 10.
const bitsPerDigit = 3.32193

// HasTooManyDigits reports whether its length alone shows that a decimal literal does not fit a width.
func HasTooManyDigits(literal string, width uint32) bool {
	_, digits := decimalDigits(literal)
	return float64(len(digits)) > float64(width)/bitsPerDigit+3
}

// Literal spells an integer constant with its sign: in the decimal digits that it was read from, or else as [SpellInteger] does.
func (v Value) Literal() string {
	if v.isPlainDecimal() {
		sign, digits := decimalDigits(v.Text())
		return sign + digits
	}
	return SpellInteger(v.SignedBig())
}

// isPlainDecimal reports whether an integer constant keeps a decimal literal that is too long for 64 bits, and too short to overflow.
func (v Value) isPlainDecimal() bool {
	if d := v.Data(); d.Kind != IntValue || *d.upperBits() != upperSpelt {
		return false
	}
	_, digits := decimalDigits(v.Text())
	return HasTooManyDigits(v.Text(), 64) && float64(len(digits))*bitsPerDigit < float64(v.Type().Bits()-1)
}

// lastDigits cuts a decimal literal to the digits that bear on so many low bits: 2 to the n divides 10 to the n.
func lastDigits(literal string, bits uint32) string {
	if len(literal) <= int(bits)+1 || literal[0] == 'u' || literal[0] == 's' {
		return literal
	}
	last := literal[len(literal)-int(bits):]
	if literal[0] == '-' {
		return "-" + last
	}
	return last
}

// CutInteger reads an integer literal as a number of a width, with a sign.
func CutInteger(literal string, width uint32) *big.Int {
	return WithSign(ParseInteger(lastDigits(literal, width)), width)
}

// WithSign cuts a number to a width, and takes its highest bit as its sign.
func WithSign(number *big.Int, width uint32) *big.Int {
	if width == 0 || number.BitLen() < int(width) {
		return number
	}
	end := powerOfTwo(int(width))
	number.And(number, new(big.Int).Sub(end, big.NewInt(1)))
	if number.Bit(int(width)-1) == 1 {
		number.Sub(number, end)
	}
	return number
}

func powerOfTwo(exponent int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(exponent)) }

// ParseInteger reads an integer literal. The highest bit that is set in an s0x... is its sign.
func ParseInteger(literal string) *big.Int {
	sign, digits, isHex := strings.Cut(literal, "0x")
	if !isHex {
		digits, isNegative := strings.CutPrefix(literal, "-")
		value := parseDecimal(digits)
		if isNegative {
			value.Neg(value)
		}
		return value
	}
	value := new(big.Int)
	if value.SetString(digits, 16); sign == "s" && value.Sign() != 0 {
		value.Sub(value, powerOfTwo(value.BitLen()))
	}
	return value
}

// parseDecimal reads long digits by halves, since big.Int takes quadratic time over them.
func parseDecimal(digits string) *big.Int {
	const longestWhole = 1 << 12
	value := new(big.Int)
	if digits = strings.TrimLeft(digits, "0"); len(digits) <= longestWhole {
		value.SetString("0"+digits, 10)
		return value
	}
	half := len(digits) / 2
	high, low := parseDecimal(digits[:len(digits)-half]), parseDecimal(digits[len(digits)-half:])
	// 10 to the n is 5 to the n, shifted by n.
	value.Exp(big.NewInt(5), big.NewInt(int64(half)), nil)
	value.Mul(value, high)
	value.Lsh(value, uint(half))
	return value.Add(value, low)
}

// widestDecimal is the most bits of a number that SpellInteger writes in decimal.
const widestDecimal = 1 << 16

// SpellInteger writes a literal: in decimal or, for a huge number, as u0x... or s0x....
func SpellInteger(number *big.Int) string {
	switch {
	case number.BitLen() <= widestDecimal:
		return number.String()
	case number.Sign() > 0:
		return "u0x" + number.Text(16)
	}
	width := new(big.Int).Not(number).BitLen() + 1
	return "s0x" + new(big.Int).Add(number, powerOfTwo(width)).Text(16)
}
