package parse

import (
	"strings"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// This file is about the T of a type that is written as T*, which opaque pointers forget and fixes need.

// JustPointedTo returns the T of the type that has just been read, if that is written as T*.
func (p *Parser) JustPointedTo() ir.Type {
	if p.pointeeEnd != p.Previous {
		return p.M.Type(0)
	}
	return p.M.Type(p.pointee)
}

// voidPointer returns how to spell C's void*: as the first other pointer of the text is, so that its own release still reads it.
func (p *Parser) voidPointer() string {
	if p.voidSpelling != "" {
		return p.voidSpelling
	}
	p.voidSpelling = p.M.IntType(8).PointerIn(0).String()
	l, before := p.Lexer, token.End
	for l.Seek(0); l.Tok != token.End && l.Tok != token.KwPtr && !p.Faults.Silent; l.Next() {
		if l.Tok == token.Star && (before == token.IntegerType || before == token.Local || before == token.RightBracket) {
			p.voidSpelling = p.M.IntType(8).String() + token.Star.String()
			break
		}
		before = l.Tok
	}
	return p.voidSpelling
}

// longestType is the length of the longest type that a fix copies.
const longestType = 1 << 10

// pointeeBetween returns the T of a text that is just T* or T addrspace(N)*, or "".
func (p *Parser) pointeeBetween(start, end int) string {
	if end-start > longestType {
		return ""
	}
	l, depth, pointeeEnd := Lexer{Source: p.Source[start:end], Release: p.Release}, 0, 0
	inSuffix, last := false, token.End
	for l.Seek(0); l.Tok != token.End; l.Next() {
		depth += Nesting(l.Tok)
		switch l.Tok {
		case token.Comma:
			if depth == 0 {
				return ""
			}
		case token.Star, token.KwAddrspace:
			if depth == 0 && !inSuffix {
				pointeeEnd = l.Previous
			}
			inSuffix = depth == 0 && l.Tok == token.KwAddrspace
		}
		last = l.Tok
	}
	if last != token.Star || depth != 0 {
		return ""
	}
	return p.Source[start : start+pointeeEnd]
}

// lastParamPointee returns the T of a parameter's type that is written as T* before a position, or "".
func (p *Parser) lastParamPointee(before ir.Pos) string {
	start := p.lastParamAt
	if start < p.Statement || start >= int(before) || int(before)-start > longestType {
		return ""
	}
	between := p.Source[start:before]
	if !strings.ContainsAny(between[strings.LastIndexByte(between, '*')+1:], ",;") {
		return p.pointeeBetween(start, start+strings.LastIndexByte(between, '*')+1)
	}
	return ""
}

// mendImpliedType mends a load or a getelementptr that has only its pointer's type, as they had before LLVM 3.7.
// The parser is where the comma after the first type is missing.
func (p *Parser) mendImpliedType(finding *diag.Finding) {
	l := p.Lexer
	l.Seek(p.Start)
	if !l.atPointerValue() || at(p.Source, p.Previous-1) != '*' {
		return
	}
	start, seeksType := 0, false
	for l.Seek(p.Statement); l.Start < p.Start; l.Next() {
		switch code := op.ForToken(l.Tok); {
		case code == op.Load || code == op.GetElementPtr:
			start, seeksType = 0, true
		case seeksType && startsType(l.Tok):
			start, seeksType = l.Start, false
		}
	}
	if start == 0 {
		return
	}
	pointee := p.pointeeBetween(start, p.Previous)
	if pointee == "" {
		return
	}
	edits := []diag.Edit{diag.Insert(start, pointee+", ")}
	// The rest of the statement goes unread, and may be a table of such expressions.
	for l.Seek(p.Start); l.inStatement(); l.Next() {
		if op.ForToken(l.Tok) == op.GetElementPtr {
			edits = append(edits, p.impliedInConstant(l)...)
		}
	}
	finding.Mend("state the type that is pointed to", edits...)
}

// impliedInConstant returns the edit for the constant getelementptr that a lexer is at, if that has only its pointer's type.
func (p *Parser) impliedInConstant(l Lexer) []diag.Edit {
	if l.Next() == token.KwInbounds {
		l.Next()
	}
	if l.Tok != token.LeftParen {
		return nil
	}
	l.Next()
	for start := l.Start; l.Tok != token.End && l.Start-start < longestType; l.Next() {
		if l.Source[l.Previous-1] != '*' || !l.atPointerValue() {
			continue
		}
		if pointee := p.pointeeBetween(start, l.Previous); pointee != "" {
			return []diag.Edit{diag.Insert(start, pointee+", ")}
		}
		break
	}
	return nil
}

// atPointerValue reports whether a pointer comes next, and not the name of a pointer's type.
func (l *Lexer) atPointerValue() bool {
	isValue := l.Tok == token.Local || l.Tok == token.Global || l.Tok == token.KwNull || op.ForToken(l.Tok) != op.None
	ahead := *l
	return isValue && ahead.Next() != token.Star && ahead.Tok != token.KwAddrspace
}

func startsType(kind token.Kind) bool {
	switch kind {
	case token.IntegerType, token.Local, token.KwPtr, token.LeftBracket, token.LeftBrace, token.Less:
		return true
	}
	return typekind.ForToken(kind) != typekind.None
}
