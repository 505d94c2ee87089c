package floats

import (
	"fmt"
	"math"
	"math/big"
	"strconv"

	"github.com/llvet/llvet/generated/typekind"
)

const (
	// longestExact is the length of the longest literal that is read with more care than a double gets.
	longestExact = 1000
	// workingBits is enough for every literal of that length that lies on a tie or beside one.
	workingBits = 4 * longestExact
)

// Parse rounds a decimal or a hexadecimal number, such as 1.5e3 or 0x1.8p3, to a type.
func Parse(kind typekind.Kind, text string) Bits {
	if kind == typekind.Float {
		single, _ := strconv.ParseFloat(text, 32)
		return FromDouble(kind, single)
	}
	if kind != typekind.Double && len(text) <= longestExact {
		if exact, _, err := big.ParseFloat(text, 0, uint(min(256+4*len(text), workingBits)), big.ToNearestEven); err == nil {
			return FromBig(kind, exact)
		}
	}
	double, _ := strconv.ParseFloat(text, 64)
	return FromDouble(kind, double)
}

// IsZero reports whether the value is a zero of either sign.
func (b Bits) IsZero(kind typekind.Kind) bool {
	if kind.Format().Exponent <= typekind.Double.Format().Exponent {
		return b.Double(kind) == 0
	}
	f := b.Fields(kind)
	return f.Exponent == 0 && f.Fraction.Sign() == 0
}

// IsInf reports whether the value is an infinity of either sign.
func (b Bits) IsInf(kind typekind.Kind) bool {
	if kind.Format().Exponent <= typekind.Double.Format().Exponent {
		return math.IsInf(b.Double(kind), 0)
	}
	f := b.Fields(kind)
	return f.Exponent == layoutOf(kind).special() && f.Fraction.Sign() == 0
}

// Lettered spells the bits after the letter of their type, as in 0xH3C00.
func (b Bits) Lettered(kind typekind.Kind) string {
	switch letter, digits := kind.Format().Letter, int(kind.Bits()/4); {
	case digits <= 16:
		return fmt.Sprintf("0x%c%0*X", letter, digits, b.Low)
	case digits < 32:
		return fmt.Sprintf("0x%c%0*X%016X", letter, digits-16, b.High, b.Low)
	default:
		return fmt.Sprintf("0x%c%016X%016X", letter, b.Low, b.High)
	}
}
