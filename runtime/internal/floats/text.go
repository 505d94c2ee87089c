package floats

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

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

// Append spells a value. It is a short decimal if that reads back as the same, and else its bits.
// literals says whether the release has f0x3C00, +inf and their like, and rounds decimals to their type.
func (b Bits) Append(text []byte, kind typekind.Kind, literals bool) []byte {
	if literals {
		return append(text, b.literal(kind)...)
	}
	if kind.Format().Letter != 0 {
		return append(text, b.Lettered(kind)...)
	}
	value := b.Double(kind)
	if decimal := shortDecimal(value); !math.IsInf(value, 0) && !math.IsNaN(value) && Parse(typekind.Double, decimal).Low == math.Float64bits(value) {
		return append(text, decimal...)
	}
	return fmt.Appendf(text, "0x%X", math.Float64bits(value))
}

// shownDigits is how many digits of a decimal count. LLVM prints one more, which is always 0.
const shownDigits = 6

func shortDecimal(value float64) string {
	return strings.Replace(strconv.FormatFloat(value, 'e', shownDigits-1, 64), "e", "0e", 1)
}

func (b Bits) literal(kind typekind.Kind) string {
	f, l := b.Fields(kind), layoutOf(kind)
	sign := "+"
	if f.Negative {
		sign = "-"
	}
	payload := new(big.Int).And(f.Fraction, ones(l.fraction-1))
	var text string
	switch quiet := f.Fraction.Bit(l.fraction-1) == 1; {
	case f.Exponent != l.special() && kind.Bits() <= 64:
		text = shortDecimal(b.Double(kind))
	case f.Exponent != l.special():
		text = strings.Replace(b.Big(kind).Text('e', shownDigits-1), "e", "0e", 1)
	case f.Fraction.Sign() == 0:
		text = sign + "inf"
	case !quiet:
		text = fmt.Sprintf("%ssnan(0x%X)", sign, payload)
	case payload.Sign() == 0:
		text = sign + "qnan"
	default:
		text = fmt.Sprintf("%snan(0x%X)", sign, payload)
	}
	if f.Exponent == l.special() && l.join(f) == b || f.Exponent != l.special() && Parse(kind, text) == b {
		return text
	}
	return fmt.Sprintf("f0x%0*X", kind.Bits()/4, b.Int())
}
