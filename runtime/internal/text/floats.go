package text

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
)

// float reads a floating-point literal.
func (p *parser) float(t ir.Type) (id ir.ValueID) {
	defer p.Next()
	if !t.IsFloat() {
		p.unsuited(t, "the floating-point number "+p.Quoted())
		return 0
	}
	text, value := p.Text(), 0.0
	unsigned := strings.TrimLeft(text, "+-")
	switch isHex := strings.HasPrefix(unsigned, "0x"); {
	case text[0] == 'f':
		p.Needs(release.FloatLiterals)
		value = p.floatBits(t, text[len("f0x"):], 4*(len(text)-len("f0x")) == int(t.Bits()))
	case isHex && unsigned[2] > 'F' && unsigned[2] <= 'Z':
		value = p.floatBits(t, text[len("0xH"):], p.letterSuits(text[2], t))
	case isHex && !strings.Contains(text, "."):
		bits, _ := strconv.ParseUint(text[max(len("0x"), len(text)-16):], 16, 64)
		value = p.exactDouble(t, math.Float64frombits(bits))
	case unsigned[0] > '9':
		p.Needs(release.FloatLiterals)
		if value = math.NaN(); unsigned == "inf" {
			value, _ = strconv.ParseFloat(text, 64)
		}
	case isHex || p.M.Has(release.FloatLiterals):
		p.Needs(release.FloatLiterals)
		value = p.rounded(t)
	default:
		value, _ = strconv.ParseFloat(text, 64)
		p.exactDouble(t, value)
	}
	return p.M.AddFloat(t.ID, p.Pos(), value)
}

// letterSuits reports whether a literal such as 0xH3C00 may have a type.
func (p *parser) letterSuits(letter byte, t ir.Type) bool {
	for kind := range typekind.Last {
		if kind.Format().Letter == letter && p.M.Has(kind.Releases()) {
			return kind == t.Kind() || kind.Bits() == t.Bits() && p.M.Has(release.FloatLiterals)
		}
	}
	return false
}

// floatBits returns the value of the bits of an IEEE format. Of the wider
// formats it tells only zero from the rest, which is all that any rule asks.
func (p *parser) floatBits(t ir.Type, digits string, suits bool) float64 {
	bits, err := strconv.ParseUint(digits, 16, 64)
	if !suits || t.Bits() == 16 && p.M.Has(release.FloatLiterals) && (err != nil || bits > math.MaxUint16) {
		p.Errorf(rule.FloatConstant, p.Pos(), "%s does not spell the %d bits of a %v", p.Quoted(), t.Bits(), t)
	}
	format := t.Kind().Format()
	if t.Bits() > 64 {
		return float64(min(len(strings.Trim(digits, "0")), 1))
	}
	fraction, exponent := bits&(1<<(format.Precision-1)-1), int(bits>>(format.Precision-1))&(1<<format.Exponent-1)
	value := math.Ldexp(float64(fraction|uint64(min(exponent, 1))<<(format.Precision-1)), max(exponent, 1)-largestExponent(format)-(format.Precision-1))
	if exponent == 1<<format.Exponent-1 {
		if value = math.Inf(1); fraction != 0 {
			value = math.NaN()
		}
	}
	if bits>>(t.Bits()-1) != 0 {
		return -value
	}
	return value
}

func largestExponent(format typekind.Format) int { return 1<<(format.Exponent-1) - 1 }

// nearest rounds a double to a narrower format.
func nearest(value float64, format typekind.Format) float64 {
	if math.IsNaN(value) {
		return math.Float64frombits(math.Float64bits(value) &^ (1<<(53-format.Precision) - 1))
	}
	_, exponent := math.Frexp(value)
	step := max(exponent-1, 1-largestExponent(format)) - (format.Precision - 1)
	value = math.Ldexp(math.RoundToEven(math.Ldexp(value, -step)), step)
	if math.Abs(value) >= math.Ldexp(1, largestExponent(format)+1) {
		return math.Copysign(math.Inf(1), value)
	}
	return value
}

// exactDouble checks a literal that is read as a double, and may not be rounded again.
func (p *parser) exactDouble(t ir.Type, value float64) float64 {
	format := t.Kind().Format()
	if t.Bits() > 64 {
		p.Errorf(rule.FloatConstant, p.Pos(), "%s is a double, and cannot have type %v", p.Quoted(), t).Help =
			fmt.Sprintf("write 0x%c and the %d hexadecimal digits of its bits", format.Letter, t.Bits()/4)
	} else if near := nearest(value, format); math.Float64bits(near) != math.Float64bits(value) {
		finding := p.Errorf(rule.FloatConstant, p.Pos(), "%s is not exactly a %v", p.Quoted(), t)
		finding.Help = fmt.Sprintf("write the nearest %v as the bits of a double: 0x%016X", t, math.Float64bits(near))
		if bits := math.Float64bits(value); bits <= math.MaxUint32 && t.Kind() == typekind.Float && p.Source[p.Start+1] == 'x' {
			finding.Help = fmt.Sprintf("even a float is written as the bits of a double: 0x%016X", math.Float64bits(float64(math.Float32frombits(uint32(bits)))))
		}
	}
	return value
}

// rounded checks a literal that is rounded to its type, but may not become infinite or zero by that.
func (p *parser) rounded(t ir.Type) float64 {
	text, format := p.Text(), t.Kind().Format()
	value, _ := strconv.ParseFloat(text, 64)
	tooLarge, tooSmall := math.IsInf(value, 0), value == 0
	if t.Bits() < 64 {
		value = nearest(value, format)
		tooLarge, tooSmall = math.IsInf(value, 0), value == 0
	} else if (tooLarge || tooSmall) && format.Exponent > 11 && len(text) < 1000 {
		if exact, _, err := big.ParseFloat(text, 0, uint(format.Precision), big.ToNearestEven); err == nil {
			exponent := exact.MantExp(nil) - 1
			tooLarge, tooSmall = exponent > largestExponent(format), exact.Sign() == 0 || exponent < 1-largestExponent(format)-format.Precision
		}
	}
	digits := strings.TrimLeft(text, "+-0x.")
	if isZero := digits == "" || digits[0]|0x20 == 'p' || digits[0]|0x20 == 'e' && !strings.Contains(text, "x"); tooLarge || tooSmall && !isZero {
		p.Errorf(rule.FloatConstant, p.Pos(), "%s is out of the range of %v", p.Quoted(), t)
	}
	return value
}
