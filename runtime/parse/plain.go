package parse

import (
	"strings"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
)

// Nearly all text is as LLVM prints it. The methods here read its commonest phrases
// straight from the text, without tokens. Where the text differs in any way they
// change nothing, and the parser reads it as usual.

// Skip takes the token and a mark one space behind it, such as the = of a definition, and reports whether that is there.
func (p *Parser) Skip(mark byte) bool {
	if p.End+2 > len(p.Source) || peek(p.Source, p.End) != ' ' || peek(p.Source, p.End+1) != mark {
		return false
	}
	p.End += 2
	p.Next()
	return true
}

// takeTo takes the text up to an offset that lies before the end of the source, and reads the token there.
func (p *Parser) takeTo(end int) {
	if peek(p.Source, end) == ',' {
		p.Tok, p.Previous, p.Start, p.End = token.Comma, end, end, end+1
		return
	}
	p.End = end
	p.Next()
}

// numberAfter returns the number and the end of the next token, if that is one space, a sigil and a few digits. Otherwise the end is 0.
func (p *Parser) numberAfter(sigil byte) (value uint64, end int) {
	if p.End+2+windowSize > len(p.Source) || uint16(load(p.Source, p.End)) != ' '|uint16(sigil)<<8 {
		return 0, 0
	}
	chars := load(p.Source, p.End+2)
	count := leading(digits(chars))
	if count == 0 || count == windowSize {
		return 0, 0
	}
	return number(chars, count), p.End + 2 + count
}

// plainOperand reads an operand such as `ptr %7`, whose value is defined and of that type, or returns an absent one.
func (p *Parser) plainOperand() ir.Use {
	number, end := p.numberAfter('%')
	if end == 0 {
		return ir.Use{}
	}
	use := ir.Use{Value: p.Host.NumberedLocal(number), Pos: ir.Pos(p.End + 1)}
	switch t := p.M.Used(use).Type(); {
	case p.Tok == token.KwPtr && !p.M.TypedPointers && t.IsPointer() && t.Space() == 0,
		p.Tok == token.IntegerType && !p.Long && t.IsInt() && uint64(t.Bits()) == p.Number:
		p.takeTo(end)
		return use
	}
	return ir.Use{}
}

// plainAlign reads such as `align 8`, or returns 0.
func (p *Parser) plainAlign() ir.Align {
	if p.Tok != token.KwAlign || p.End+windowSize > len(p.Source) {
		return 0
	}
	chars := load(p.Source, p.End)
	if bytes, after := byte(chars>>8)-'0', byte(chars>>16); byte(chars) == ' ' && bytes-1 < 8 && bytes&(bytes-1) == 0 && (after == ',' || after == '\n') {
		p.takeTo(p.End + 2)
		return ir.AlignOf(uint64(bytes))
	}
	return 0
}

// AttachedNode takes the name of an attachment and the number of its node, or returns 0.
func (p *Parser) AttachedNode() (id ir.MetadataID) {
	if number, end := p.numberAfter('!'); end != 0 {
		id = p.Host.NumberedNode(number, ir.Pos(p.End+1))
		if id != 0 {
			p.takeTo(end)
		}
	}
	return id
}

// PlainIntegers takes so many elements of an array, such as `i16 7, i16 -1]`, with their closing bracket, and
// reports whether it has, and whether all are zero. Each must fit the width, which the token, their first type, has.
func (p *Parser) PlainIntegers(count uint64) (taken, allZero bool) {
	prefix, width := p.Text()+" ", p.Number
	rest, seen := p.Source[p.Start:], uint64(0)
	for ; count > 0; count-- {
		if len(rest) < len(prefix)+4*windowSize || rest[:len(prefix)] != prefix {
			return false, false
		}
		rest = rest[len(prefix):]
		most := uint64(1)<<width - 1
		if rest[0] == '-' {
			rest, most = rest[1:], 1<<(width-1)
		}
		value, length := plainDecimal(rest)
		if length == 0 || value > most {
			return false, false
		}
		seen |= value
		switch rest = rest[length:]; {
		case count > 1 && rest[:2] == ", ":
			rest = rest[2:]
		case count > 1 || rest[0] != ']':
			return false, false
		}
	}
	p.takeTo(len(p.Source) - len(rest) + 1)
	return true, seen == 0
}

// plainDecimal returns the number that a long enough text starts with, and its length, which is 0 for one that may not fit 64 bits.
func plainDecimal(text string) (value uint64, length int) {
	const mostDigits = 19
	for ; text[length]-'0' < 10; length++ {
		if length == mostDigits {
			return 0, 0
		}
		value = 10*value + uint64(text[length]-'0')
	}
	return value, length
}

// PlainBrackets takes the token, an opening bracket, and all up to the one that closes it on its line. It reports whether it has.
func (p *Parser) PlainBrackets() bool {
	depth := 0
	for i := p.Start; i < len(p.Source)-1; i++ {
		switch c := p.Source[i]; {
		case c > '/' && c != ';':
		case c == '(':
			depth++
		case c == ')' && depth == 1:
			p.takeTo(i + 1)
			return true
		case c == ')':
			depth--
		case c == '"':
			length := strings.IndexByte(p.Source[i+1:], '"')
			if length < 0 || strings.IndexByte(p.Source[i+1:][:length], '\n') >= 0 {
				return false
			}
			i += 1 + length
		case c != ' ' && c != ',':
			return false
		}
	}
	return false
}
