package source

import (
	"strings"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// The readers note where things start, and where statements end. Any other end is found by lexing again.

// Lexer returns one at the token at or after a position.
func (m *Index) Lexer(at ir.Pos) parse.Lexer {
	l := parse.Lexer{Source: m.Source, Release: m.Release}
	l.Seek(int(m.Origin(at).Offset))
	return l
}

func opens(kind token.Kind) bool {
	return kind == token.LeftParen || kind == token.LeftBracket || kind == token.LeftBrace || kind == token.Less
}

func closes(kind token.Kind) bool {
	return kind == token.RightParen || kind == token.RightBracket || kind == token.RightBrace || kind == token.Greater
}

// skipItem takes a token or, if it opens a bracket, all up to the closing one.
func skipItem(l *parse.Lexer) {
	for depth := 0; l.Tok != token.End; {
		if opens(l.Tok) {
			depth++
		} else if closes(l.Tok) {
			depth--
		}
		l.Next()
		if depth <= 0 {
			return
		}
	}
}

// skipThrough takes items up to the next token of a kind, and its own. It does not go past the end of the line.
func skipThrough(l *parse.Lexer, kind token.Kind) {
	for end := parse.LineEnd(l.Source, l.Start); l.Tok != kind && l.Start < end; {
		skipItem(l)
	}
	if l.Tok == kind {
		skipItem(l)
	}
}

func (m *Index) spanTo(start ir.Pos, l parse.Lexer) ir.Span {
	return ir.Span{Start: start, End: max(start, ir.Pos(min(l.Previous, len(m.Source))))}
}

// OperandSpan returns the text of the value that is written at a position, without its type.
func (m *Index) OperandSpan(at ir.Pos) ir.Span {
	if m.Spans == nil || at == 0 || m.Origin(at).Caller != 0 {
		return ir.Span{}
	}
	l := m.Lexer(at)
	switch {
	case l.Tok == token.KwAsm:
		skipThrough(&l, token.Comma)
		l.Next()
	case l.Tok == token.KwC || l.Tok == token.KwDsoLocalEquivalent || l.Tok == token.KwNoCfi || l.Tok == token.Bang || l.Tok == token.MetadataName || l.Tok == token.String:
		l.Next()
		skipItem(&l)
	case op.ForToken(l.Tok) != op.None || l.Tok == token.KwSplat || l.Tok == token.KwBlockaddress || l.Tok == token.KwPtrauth:
		skipThrough(&l, token.LeftParen)
		if l.Tok == token.LeftParen && strings.Contains(m.Source[at:l.Start], token.KwInrange.String()+"(") {
			skipItem(&l)
		}
	default:
		skipItem(&l)
	}
	return m.spanTo(at, l)
}

// UseSpan returns the text of an operand, without its type.
func (m *Index) UseSpan(use ir.Use) ir.Span {
	if md := m.Used(use).Metadata(); md.Is(mdkind.MDValue) {
		return m.MetadataSpan(md)
	}
	return m.OperandSpan(use.Pos)
}

// ValueSpan returns the text that defines a value: a whole statement, a block from its label on, the name of an argument, or a constant.
func (m *Index) ValueSpan(v ir.Value) ir.Span {
	if m.Spans == nil {
		return ir.Span{}
	}
	switch span := m.Spans.Statement(v.ID); {
	case span != ir.Span{}:
		return span
	case v.IsBlock():
		span = ir.Span{Start: v.Definition().Pos(), End: ir.Pos(m.Lexer(v.Definition().Pos()).End)}
		if last := v.Last(); last.Exists() {
			span.End = m.Spans.Statement(last.ID).End
		}
		return span
	}
	return m.UseSpan(ir.Use{Value: v.ID, Pos: v.Definition().Pos()})
}

// MetadataSpan returns the text that defines metadata, with its number if it has one.
func (m *Index) MetadataSpan(md ir.Metadata) ir.Span {
	if m.Spans == nil || !md.Exists() {
		return ir.Span{}
	}
	l := m.Lexer(md.Pos())
	if l.Tok == token.MetadataNumber && !md.Is(mdkind.MDForward) {
		skipThrough(&l, token.Equal)
		if l.Tok == token.KwDistinct {
			l.Next()
		}
	}
	switch {
	case md.Is(mdkind.MDValue):
		// The type comes first, and then the value.
		skipType(&l)
		return ir.Span{Start: md.Pos(), End: m.OperandSpan(ir.Pos(l.Start)).End}
	case l.Tok == token.Bang || l.Tok == token.MetadataName:
		l.Next()
	}
	skipItem(&l)
	return m.spanTo(md.Pos(), l)
}

func skipType(l *parse.Lexer) {
	skipItem(l)
	for l.Tok == token.Star || l.Tok == token.KwAddrspace || l.Tok == token.LeftParen {
		skipItem(l)
	}
}

// AttributeSpan returns the text of an attribute with its argument.
func (m *Index) AttributeSpan(a *ir.AttrData) ir.Span {
	if m.Spans == nil || a.At == 0 {
		return ir.Span{}
	}
	l := m.Lexer(a.At)
	isAlign := l.Tok == token.KwAlign
	switch l.Next(); {
	case l.Tok == token.Equal:
		l.Next()
		l.Next()
	case l.Tok == token.LeftParen && a.Kind.Argued() != 0, l.Tok == token.Integer && isAlign:
		skipItem(&l)
	}
	return m.spanTo(a.At, l)
}
