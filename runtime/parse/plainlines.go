package parse

import (
	"math/bits"
	"strings"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
)

// A sound instruction that is spelled as LLVM prints it is read without tokens, by a second parser that comes from
// the same syntax. Its parts are the methods here. Each takes the offset of a phrase and returns that of the next
// one, behind any space, or else 0. They report nothing: what they cannot read, the usual parser reads again.
//
// None goes past the end of a line. So they need no test for the end of the text, once IsPlain has passed.

// plainMargin is more than any of them looks beyond where it stands.
const plainMargin = 64

// AllowPlain finds where the lines end that can be read so.
func (p *Parser) AllowPlain() {
	p.plainEnd = strings.LastIndexByte(p.Source[:max(len(p.Source)-plainMargin, 0)], '\n')
}

// IsPlain reports whether the methods may be tried on the line of the token.
func (p *Parser) IsPlain() bool { return p.End < p.plainEnd && !p.Tainted }

// HasPlainLineAfter is IsPlain for the line that follows the line break at an offset.
func (p *Parser) HasPlainLineAfter(at int) bool { return at < p.plainEnd }

// Char returns the character at an offset.
func (p *Parser) Char(at int) byte { return peek(p.Source, at) }

// Past takes the end of a phrase, which a space, a comma, a bracket or the end of the line must follow.
func (p *Parser) Past(end int) int {
	const marks = 1<<',' | 1<<')' | 1<<'\n' | 1<<'\r'
	c := p.Char(end)
	if c == ' ' {
		return end + 1
	}
	if uint64(marks)>>c&1 != 0 {
		return end
	}
	return 0
}

// PlainBreak takes a line break inside an instruction, with the indent of the next line. It may find none.
func (p *Parser) PlainBreak(at int) int {
	if p.Char(at) == '\n' && at < p.plainEnd {
		at++
		for p.Char(at) == ' ' {
			at++
		}
	}
	return at
}

// PlainWord returns the keyword or the common token at an offset, or nil, and its end.
func (p *Parser) PlainWord(at int) (word *token.Known, end int) {
	head := load(p.Source, at)
	if stops := delimiters(head); stops != 0 {
		return token.Short(head&before(stops), 0), at + bits.TrailingZeros64(stops)>>3
	}
	tail := load(p.Source, at+windowSize)
	if stops := delimiters(tail); stops != 0 {
		return token.Short(head, tail&before(stops)), at + windowSize + bits.TrailingZeros64(stops)>>3
	}
	return nil, 0
}

// PlainKeyword reads a keyword, or gives token.Word.
func (p *Parser) PlainKeyword(at int) (token.Kind, int) {
	if word, end := p.PlainWord(at); word != nil {
		return word.Kind, p.Past(end)
	}
	return token.Word, 0
}

// PlainDigits returns a number of under eight digits and its end, or 0 for that.
func (p *Parser) PlainDigits(at int) (value uint64, end int) {
	chars := load(p.Source, at)
	count := leading(digits(chars))
	if uint(count-1) >= windowSize-1 {
		return 0, 0
	}
	return number(chars, count), at + count
}

// PlainUnsigned reads a number that has no sign and under nineteen digits.
func (p *Parser) PlainUnsigned(at int) (uint64, int) {
	if first, second := p.Char(at)-'0', p.Char(at+1)-'0'; first < 10 && second >= 10 {
		return uint64(first), p.Past(at + 1)
	}
	value, length := plainDecimal(p.Source[at:])
	if uint(length-1) >= 18 {
		return 0, 0
	}
	return value, p.Past(at + length)
}

// PlainName returns the name behind a sigil and its end, or 0 for that. It is no number, and has no escapes.
func (p *Parser) PlainName(at int) (name ir.Str, end int) {
	start := at + 1
	if c := p.Char(start); c != '"' {
		if classes[c]&(nameChar|digitChar) != nameChar {
			return name, 0
		}
		end = nameEnd(p.Source, start)
		return ir.Str{Offset: uint32(start), Len: uint32(end - start)}, end
	}
	end = p.plainQuoteEnd(start + 1)
	if end == 0 {
		return name, 0
	}
	return ir.Str{Offset: uint32(start + 1), Len: uint32(end - start - 1)}, end + 1
}

// plainQuoteEnd returns the offset of the quote that ends a text, or 0 if that is empty or has a backslash or a control character.
func (p *Parser) plainQuoteEnd(start int) int {
	for end := start; ; end += windowSize {
		// With one bit flipped, the quote is the least character but for the control characters.
		chars := load(p.Source, end)
		if stops := below(chars^2*eachByte, '"'^2+1) | below(chars^'\\'*eachByte, 1); stops != 0 {
			end += bits.TrailingZeros64(stops) >> 3
			if end == start || p.Char(end) != '"' {
				return 0
			}
			return end
		}
	}
}

// PlainAlignment reads the number of an alignment.
func (p *Parser) PlainAlignment(at int) (ir.Align, int) {
	bytes, next := p.PlainUnsigned(at)
	if bytes-1 >= ir.LargestUsualAlignment || bytes&(bytes-1) != 0 {
		return 0, 0
	}
	return ir.AlignOf(bytes), next
}

// PlainIndices is Indices.
func (p *Parser) PlainIndices(at int) (uint32, int) {
	base := len(p.words)
	for at != 0 && p.Source[at:at+2] == ", " && p.Char(at+2) != '!' {
		var index uint64
		index, at = p.PlainUnsigned(at + 2)
		p.words = append(p.words, uint32(index))
		if index>>32 != 0 {
			at = 0
		}
	}
	indices := p.popWords(base)
	if at == 0 || len(indices) == 0 {
		return 0, 0
	}
	return p.M.AddCounted(indices), at
}

// BeginPlain starts the operands of an instruction among those of the module. So many have a fixed place.
func (p *Parser) BeginPlain(v *ir.ValueData, fixed int) { v.First = p.M.BeginOperands(fixed, 0) }

// SetPlain fills a fixed operand.
func (p *Parser) SetPlain(v *ir.ValueData, slot uint32, use ir.Use) {
	*p.M.Uses.At(v.First + slot) = use
}

// PlainOperand reads a type and a value.
func (p *Parser) PlainOperand(at int) (ir.Use, int) {
	t, at := p.PlainType(at)
	if at == 0 {
		return ir.Use{}, 0
	}
	return p.Host.PlainValue(at, t)
}

// PlainLabel reads "label %name".
func (p *Parser) PlainLabel(at int) (ir.Use, int) {
	if !p.PlainAtLabel(at) {
		return ir.Use{}, 0
	}
	use, at := p.Host.PlainValue(at+len("label "), ir.TypeID(typekind.Label))
	if p.M.Used(use).IsArgument() {
		return ir.Use{}, 0
	}
	return use, at
}

// ResumeAt reads the token at an offset that one of these methods has returned.
func (p *Parser) ResumeAt(at int) {
	if p.Char(at-1) == ' ' {
		at--
	}
	p.takeTo(at)
}

// The methods below are the hooks of spec/instructions.yaml that have a plain form.

// PlainAtLabel is AtLabel.
func (p *Parser) PlainAtLabel(at int) bool { return p.Source[at:at+len("label ")] == "label " }

// PlainCall is Call.
func (p *Parser) PlainCall(v *ir.ValueData, at int) int { return p.Host.PlainCall(v, at) }

// PlainReturn is Return.
func (p *Parser) PlainReturn(v *ir.ValueData, at int) int {
	if p.Source[at:at+len("void")] == "void" {
		return p.Past(at + len("void"))
	}
	use, at := p.PlainOperand(at)
	p.SetPlain(v, 0, use)
	return at
}

// PlainPhiEnd is PhiEnd.
func (p *Parser) PlainPhiEnd(v *ir.ValueData, at int) int {
	if p.Char(at) == ',' {
		v.Flags = 0
	}
	return at
}

// PlainNode is Node.
func (p *Parser) PlainNode(_ *ir.ValueData, at int) int {
	if p.Char(at) != '!' {
		return 0
	}
	return at
}

// PlainCountedSpace and PlainMoreSpaces have nothing to check, as an address space is not plain.
func (p *Parser) PlainCountedSpace(_ *ir.ValueData, at int) int { return at }

func (p *Parser) PlainMoreSpaces(_ *ir.ValueData, at int) int { return at }
