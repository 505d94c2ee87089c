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
	"github.com/llvet/llvet/runtime/internal/floats"
	"github.com/llvet/llvet/runtime/ir"
)

// float reads a floating-point literal.
func (p *parser) float(t ir.Type) (id ir.ValueID) {
	defer p.Next()
	if !t.IsFloat() {
		p.guessWhole(p.unsuited(t, "the floating-point number "+p.Quoted()), t)
		return 0
	}
	bits := p.floatLiteral(t)
	return p.M.AddFloatBits(t.ID, p.Pos(), bits.Low, bits.High)
}

func (p *parser) floatLiteral(t ir.Type) floats.Bits {
	text := p.Text()
	unsigned := strings.TrimLeft(text, "+-")
	switch isHex := strings.HasPrefix(unsigned, "0x"); {
	case text[0] == 'f':
		p.Needs(release.FloatLiterals)
		digits := text[len("f0x"):]
		if 4*len(digits) != int(t.Bits()) {
			p.wrongBits(t)
			return floats.Bits{}
		}
		return floats.Bits{Low: hexWord(digits), High: hexWord(digits[:max(len(digits)-wordDigits, 0)])}
	case isHex && unsigned[2] > 'F' && unsigned[2] <= 'Z':
		return p.letteredFloat(t, text[2], text[len("0xH"):])
	case isHex && !strings.Contains(text, "."):
		return p.exactDouble(t, math.Float64frombits(hexWord(text[len("0x"):])))
	case unsigned[0] > '9':
		p.Needs(release.FloatLiterals)
		return specialFloat(t.Kind(), text[0] == '-', unsigned)
	case isHex || p.M.Has(release.FloatLiterals):
		p.Needs(release.FloatLiterals)
		return p.rounded(t)
	}
	value, _ := strconv.ParseFloat(text, 64)
	return p.exactDouble(t, value)
}

// wordDigits is how many hexadecimal digits make 64 bits.
const wordDigits = 16

// hexWord returns the low 64 bits of some digits.
func hexWord(digits string) uint64 {
	word, _ := strconv.ParseUint(digits[max(len(digits)-wordDigits, 0):], 16, 64)
	return word
}

// cutWord returns the value of up to so many leading digits, and the others.
func cutWord(digits string, most int) (word uint64, rest string) {
	count := min(len(digits), most)
	return hexWord(digits[:count]), digits[count:]
}

func (p *parser) wrongBits(t ir.Type) {
	p.Errorf(rule.FloatConstant, p.Pos(), "%s does not spell the %d bits of a %v", p.Quoted(), t.Bits(), t)
}

// letteredFloat reads a literal such as 0xH3C00, whose letter names its format.
func (p *parser) letteredFloat(t ir.Type, letter byte, digits string) (bits floats.Bits) {
	switch {
	case !p.letterSuits(letter, t):
		p.wrongBits(t)
	case t.Bits() <= 64:
		bits.Low = hexWord(digits) & (1<<t.Bits() - 1)
		if len(strings.TrimLeft(digits, "0")) > int(t.Bits()/4) && p.M.Has(release.CheckedHalfLiterals) {
			p.wrongBits(t)
		}
	case t.Bits() < 128:
		bits.High, digits = cutWord(digits, int(t.Bits()-64)/4)
		bits.Low, _ = cutWord(digits, wordDigits)
	case len(digits) < wordDigits:
		bits.High = hexWord(digits)
	default:
		bits.Low, digits = cutWord(digits, wordDigits)
		bits.High, _ = cutWord(digits, wordDigits)
	}
	return bits
}

func (p *parser) letterSuits(letter byte, t ir.Type) bool {
	for kind := range typekind.Last {
		if kind.Format().Letter == letter && p.M.Has(kind.Releases()) {
			return kind == t.Kind() || kind.Bits() == t.Bits() && p.M.Has(release.FloatLiterals)
		}
	}
	return false
}

// specialFloat returns the bits of inf, qnan, nan(0x1) or snan(0x1).
func specialFloat(kind typekind.Kind, negative bool, word string) floats.Bits {
	if word == "inf" {
		return floats.FromBig(kind, new(big.Float).SetInf(negative))
	}
	_, digits, _ := strings.Cut(strings.TrimSuffix(word, ")"), "(0x")
	payload, _ := new(big.Int).SetString("0"+digits, 16)
	return floats.NaN(kind, negative, word[0] != 's', payload)
}

// exactDouble checks a literal that is read as a double, and may not be rounded again.
func (p *parser) exactDouble(t ir.Type, value float64) floats.Bits {
	bits := floats.FromDouble(t.Kind(), value)
	written, nearest := math.Float64bits(value), math.Float64bits(bits.Double(t.Kind()))
	if t.Bits() <= 64 && nearest == written {
		return bits
	}
	finding := p.Errorf(rule.FloatConstant, p.Pos(), "%s is not exactly a %v", p.Quoted(), t)
	switch {
	case t.Bits() > 64:
		finding.Message = fmt.Sprintf("%s is a double, and cannot have type %v", p.Quoted(), t)
		finding.Help = "write its bits: " + bits.Lettered(t.Kind())
		if !strings.HasPrefix(p.Text(), "0x") {
			finding.Help = "write its bits: " + floats.Parse(t.Kind(), p.Text()).Lettered(t.Kind())
		}
	case written <= math.MaxUint32 && t.Kind() == typekind.Float && p.Source[p.Start+1] == 'x':
		meant := floats.Bits{Low: written}.Double(typekind.Float)
		finding.Help = fmt.Sprintf("even a float is written as the bits of a double: 0x%016X", math.Float64bits(meant))
	default:
		finding.Help = fmt.Sprintf("write the nearest %v as the bits of a double: 0x%016X", t, nearest)
	}
	p.mendFloat(finding, t, value)
	return bits
}

// rounded checks a literal that is rounded to its type, but may not become infinite or zero by that.
func (p *parser) rounded(t ir.Type) floats.Bits {
	text := p.Text()
	bits := floats.Parse(t.Kind(), text)
	digits := strings.TrimLeft(text, "+-0x.")
	writesZero := digits == "" || digits[0]|0x20 == 'p' || digits[0]|0x20 == 'e' && !strings.Contains(text, "x")
	if bits.IsInf(t.Kind()) || !writesZero && bits.IsZero(t.Kind()) {
		p.Errorf(rule.FloatConstant, p.Pos(), "%s is out of the range of %v", p.Quoted(), t)
	}
	return bits
}
