package parse

import "github.com/llvet/llvet/runtime/ir"

// The methods below read, without tokens, the forms of spec/attributes.yaml that are marked plain. Each takes the end of the keyword.

// PlainAlignmentArgument reads the number after `align`.
func (p *Parser) PlainAlignmentArgument(a *ir.AttrData, at int) int {
	if p.Char(at) != ' ' {
		return 0
	}
	align, at := p.PlainAlignment(at + 1)
	a.Int = align.Bytes()
	return at
}

// PlainBytesArgument reads a count of bytes in brackets.
func (p *Parser) PlainBytesArgument(a *ir.AttrData, at int) int {
	if p.Char(at) != '(' {
		return 0
	}
	a.Int, at = p.PlainUnsigned(at + 1)
	if a.Int == 0 {
		return 0
	}
	return p.plainClosing(at)
}

// PlainTypeArgument reads a type in brackets.
func (p *Parser) PlainTypeArgument(a *ir.AttrData, at int) int {
	if p.Char(at) != '(' {
		return 0
	}
	a.Type, at = p.PlainType(at + 1)
	return p.plainClosing(at)
}

func (p *Parser) plainClosing(at int) int {
	if at == 0 || p.Char(at) != ')' {
		return 0
	}
	return p.Past(at + 1)
}
