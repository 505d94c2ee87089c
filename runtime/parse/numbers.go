package parse

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
)

// decimal reads the digits from i on into Number, and returns their end.
func (l *Lexer) decimal(i int) int {
	chars := window(l.Source, i)
	count := leading(digits(chars))
	if count == windowSize {
		return l.longDecimal(i)
	}
	l.Number, l.Long = 0, false
	if count > 0 {
		l.Number = number(chars, count)
	}
	return i + count
}

func (l *Lexer) longDecimal(i int) int {
	src, start, number := l.Source, i, uint64(0)
	for ; uint(i) < uint(len(src)) && src[i]-'0' < 10; i++ {
		number = number*10 + uint64(src[i]-'0')
	}
	l.Number, l.Long = number, false
	if i-start >= 20 {
		_, err := strconv.ParseUint(src[start:i], 10, 64)
		l.Long = err != nil
	}
	return i
}

func skipHex(src string, i int) int {
	for ir.HexDigit(at(src, i)) < 16 {
		i++
	}
	return i
}

// hexInteger reads u0x... or s0x....
func (l *Lexer) hexInteger() {
	value := ir.ParseInteger(l.Text())
	l.Tok, l.Negative = token.Integer, l.Source[l.Start] == 's'
	l.Long = !value.IsInt64() && !value.IsUint64()
	l.Number = value.Uint64()
	if value.Sign() < 0 {
		l.Number = -value.Neg(value).Uint64()
	}
	l.Long = l.Long || l.Negative && l.Number == 0
}

// number reads what starts with a digit or a sign: an integer, a float or a label.
func (l *Lexer) number() {
	src, digits := l.Source, l.Start
	sign := src[digits]
	if sign == '-' || sign == '+' {
		digits++
	}
	end := l.decimal(digits)
	l.Tok, l.End, l.Negative = token.Integer, end, sign == '-'
	if l.Negative {
		l.Long, l.Number = l.Long || l.Number > 1<<63 || l.Number == 0, -l.Number
	}
	switch c := at(src, end); {
	case classes[c] == 0 && c != ':' && end > digits && sign != '+':
	case sign != '+' && l.label(end):
		l.Numbered = c == ':' && digits == l.Start
	case end == digits:
		l.specialFloat(digits)
	case c == '.':
		l.Tok, l.End = token.Float, exponent(src, skip(src, end+1, digitChar), 'e')
	case c == 'x' && src[digits:end] == "0":
		l.hexFloat(end + 1)
	case sign == '+':
		l.Tok = token.Bad
	}
}

// exponent returns the end of the exponent at i, or i if there is none.
func exponent(src string, i int, letter byte) int {
	digits := i + 1
	if c := at(src, digits); c == '+' || c == '-' {
		digits++
	}
	if end := skip(src, digits, digitChar); at(src, i)|0x20 == letter && end > digits {
		return end
	}
	return i
}

// hexFloat reads what follows 0x: the bits of a float, or a number such as 0x1.8p3.
func (l *Lexer) hexFloat(i int) {
	src := l.Source
	signed := i-l.Start > len("0x")
	if c := at(src, i); c > 'F' && c <= 'Z' {
		i++
	}
	l.Tok, l.End = token.Float, skipHex(src, i)
	if fraction := skipHex(src, l.End+1); l.End > i && at(src, l.End) == '.' && exponent(src, fraction, 'p') > fraction {
		l.End = exponent(src, fraction, 'p')
	} else if l.End == i || signed {
		l.Tok = token.Bad
	}
}

// specialFloat reads what follows the sign of +inf, -qnan or +nan(0x1).
func (l *Lexer) specialFloat(i int) {
	src := l.Source
	l.Tok, l.End = token.Float, skip(src, i, nameChar)
	switch word := src[i:l.End]; word {
	case "inf", "qnan":
		return
	case "nan", "snan":
		if end := skipHex(src, l.End+len("(0x")); strings.HasPrefix(src[l.End:], "(0x") && at(src, end) == ')' {
			l.End = end + 1
			return
		}
	}
	l.Tok = token.Bad
}

// Unsigned reads an integer from 0 to most.
func (p *Parser) Unsigned(most uint64) uint64 {
	number := p.Number
	switch {
	case p.Tok != token.Integer || p.Negative:
		p.Expected("a number without a sign")
		return 0
	case number > most || p.Long:
		p.outOfRange(0, most)
		number = 0
	}
	p.Next()
	return number
}

// Signed reads an integer from least to most.
func (p *Parser) Signed(least, most int64) int64 {
	number := int64(p.Number)
	switch {
	case p.Tok != token.Integer:
		p.Expected("a number")
		return 0
	case p.Long && strings.Trim(p.Text(), "-0") != "" || number < least || number > most || number != 0 && number < 0 != p.Negative:
		p.outOfRange(least, uint64(most))
		number = 0
	}
	p.Next()
	return number
}

func (p *Parser) outOfRange(least int64, most uint64) {
	p.Errorf(rule.NumberRange, p.Pos(), "%s is out of range here", p.Quoted()).Help = fmt.Sprintf("write a number from %d to %d", least, most)
}

// refuseLongZero reports a u0x0 with more digits than a width holds. LLVM drops the leading zeros of all other numbers.
func (p *Parser) refuseLongZero(width uint32) {
	if p.Tok == token.Integer && p.Number == 0 && p.Source[p.Start] > '9' && 4*(p.End-p.Start-len("u0x")) > int(width) && !p.Long {
		p.Errorf(rule.NumberRange, p.Pos(), "%s has more than %d bits", p.Quoted(), width).Help = "write 0"
	}
}

// clamped reads an integer without a sign, and takes one of more than 64 bits as the largest.
func (p *Parser) clamped() uint64 {
	if p.Tok == token.Integer && p.Long && !p.Negative {
		p.Next()
		return math.MaxUint64
	}
	return p.Unsigned(math.MaxUint64)
}

// wrapped reads an integer of any size, and returns its low 64 bits.
func (p *Parser) wrapped() int64 {
	number := int64(p.Number)
	p.Expect(token.Integer)
	return number
}
