package parse

import (
	"strings"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
)

// The readers of a node's fields, such as `line: 7, scope: !3`, need no tokens either. Each takes the
// offset of a value, and returns that of the next field or of the closing bracket, or 0.

// standAtField leaves a token unread if it may be the name of a field, and reports whether it does.
func (p *Parser) standAtField(offset int) bool {
	if p.Stopped() || !p.IsPlain() || p.Char(offset)-'a' >= 26 {
		return false
	}
	p.Tok, p.Start = token.Label, offset
	return true
}

// AtPlainField reports whether those may be tried from the token on. ResumeFields must follow if so.
func (p *Parser) AtPlainField() bool {
	return p.Tok == token.Label && (p.End <= p.Start || p.IsPlain())
}

// ResumeFields goes on at an offset that they have returned, and reports whether a field comes there.
func (p *Parser) ResumeFields(at int) bool {
	switch {
	case p.Char(at) == ')':
		p.Tok, p.Previous, p.Start, p.End = token.RightParen, at, at, at+1
		return false
	case at != p.Start:
		p.Previous, p.Start = at-1, at
		p.word()
	case p.End <= at:
		p.Previous = p.End
		p.word()
	}
	return true
}

// afterField takes the end of a field's value.
func (p *Parser) afterField(end int) int {
	chars := load(p.Source, end)
	if uint16(chars) == ','|' '<<8 && byte(chars>>16)-'a' < 26 {
		return end + 2
	}
	if byte(chars) == ')' {
		return end
	}
	return 0
}

// PlainNumber reads an integer from 0 to most.
func (p *Parser) PlainNumber(at int, most uint64) (uint32, int) {
	chars := load(p.Source, at)
	count := leading(digits(chars))
	if value := number(chars, count); count > 0 && value <= most {
		return uint32(value), p.afterField(at + count)
	}
	return 0, 0
}

// PlainSize reads an integer in a field that also takes nodes.
func (p *Parser) PlainSize(at int, most uint64) (uint32, int) {
	value, next := p.PlainNumber(at, most)
	if next == 0 {
		return 0, 0
	}
	return uint32(p.M.AddNumber(ir.Pos(at), uint64(value), false)), next
}

// PlainReference reads the number of a node.
func (p *Parser) PlainReference(at int) (uint32, int) {
	chars := load(p.Source, at+1)
	count := leading(digits(chars))
	next := p.afterField(at + 1 + count)
	if p.Char(at) != '!' || count == 0 || next == 0 {
		return 0, 0
	}
	id := p.NodeOf(number(chars, count), ir.Pos(at))
	if id == 0 {
		return 0, 0
	}
	return uint32(id), next
}

// PlainString reads a string that is not empty and has no escapes.
func (p *Parser) PlainString(at int) (uint32, int) {
	if p.Char(at) != '"' {
		return 0, 0
	}
	end := p.plainQuoteEnd(at + 1)
	next := p.afterField(end + 1)
	if end == 0 || next == 0 {
		return 0, 0
	}
	return uint32(p.M.AddNode(mdkind.MDString, ir.Pos(at), uint32(at+1), uint32(end-at-1))), next
}

// PlainNamed reads the name of a value or, if several may be joined, of those with bars between.
func PlainNamed[T ~uint32](p *Parser, at int, of func(string) (T, release.Set), several bool) (uint32, int) {
	for all := T(0); ; at += len(" | ") {
		end := nameEnd(p.Source, at)
		value, releases := of(p.Source[at:end])
		if !p.Release.In(releases) {
			return 0, 0
		}
		all, at = all|value, end
		if !several || !strings.HasPrefix(p.Source[at:], " | ") {
			return uint32(all), p.afterField(at)
		}
	}
}

// plainList reads the numbers of nodes in a tuple, from the token on, into words. It stops before a comma or a bracket.
func (p *Parser) plainList() bool {
	if !p.IsPlain() {
		return false
	}
	done := 0
	for at := p.Start; p.Char(at) == '!'; at = done + len(", ") {
		number, end := p.PlainDigits(at + 1)
		if end == 0 {
			break
		}
		id := p.NodeOf(number, ir.Pos(at))
		if id == 0 {
			break
		}
		p.words, done = append(p.words, uint32(id)), end
		if p.Source[end:end+len(", ")] != ", " {
			break
		}
	}
	if done != 0 {
		p.takeTo(done)
	}
	return done != 0
}

// NodeOf is Host.NumberedNode, with a short way for those that have their places.
func (p *Parser) NodeOf(number uint64, at ir.Pos) ir.MetadataID {
	if number < p.PlacedNodes {
		return ir.MetadataID(number+1) | p.PlacedMark
	}
	return p.Host.NumberedNode(number, at)
}
