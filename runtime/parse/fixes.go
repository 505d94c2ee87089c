package parse

import (
	"strings"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// ExpectedEither fails because neither a comma nor the end of a list comes next.
func (p *Parser) ExpectedEither(closing token.Kind) {
	finding := p.Expected("`,` or `" + closing.String() + "`")
	p.guessMissing(finding, token.Comma)
	p.guessMissing(finding, closing)
}

// guessMissing offers to put a mark or a keyword before the token.
func (p *Parser) guessMissing(finding *diag.Finding, kind token.Kind) {
	text := kind.String()
	if kind >= token.FirstKeyword || kind == token.Equal || kind == token.LeftBrace || kind == token.LeftBracket || kind == token.RightBrace {
		text = " " + text
	}
	finding.Guess("add `"+kind.String()+"`", diag.Insert(p.Previous, text))
}

// guessWords offers each of some words for the one that the token starts with.
func (p *Parser) guessWords(finding *diag.Finding, written string, words ...string) {
	for _, word := range words {
		finding.Guess("write `"+word+"`", diag.Splice(p.Start, p.Start+len(written), word))
	}
}

// guessSurplusComma offers to remove a comma that nothing follows.
func (p *Parser) guessSurplusComma(finding *diag.Finding, next token.Kind) {
	ends := next == token.RightParen || next == token.RightBracket || next == token.RightBrace || next == token.Greater || next == token.Comma
	if at(p.Source, p.Previous-1) == ',' && (ends || p.FirstOnLine()) {
		finding.Guess("remove the comma", diag.Splice(p.Previous-1, p.Previous, ""))
	} else if next == token.Comma {
		finding.Guess("remove the comma", diag.Splice(p.Start, p.End, ""))
	}
}

// guessType offers the types that a token may lack.
func (p *Parser) guessType(finding *diag.Finding, next token.Kind) {
	var types []string
	switch {
	case strings.HasSuffix(p.Source[:p.Previous], op.Ret.String()) && p.FirstOnLine():
		finding.Guess("return void", diag.Insert(p.Previous, " void"))
	case next == token.Integer:
		types = []string{"i32", "i64"}
	case next == token.Float:
		types = []string{"double"}
	case next == token.KwTrue || next == token.KwFalse:
		types = []string{"i1"}
	case next == token.Global:
		global := p.M.Lookup(p.Text()[1:])
		if global.Exists() && at(p.Source, p.End) == '(' {
			types = []string{global.ValueType().Result().String(), global.ValueType().String()}
		} else if global.Exists() {
			types = []string{global.Type().String()}
		}
		if global.ValueType().IsVariadic() {
			types = types[len(types)-1:]
		}
	}
	for _, t := range types {
		finding.Guess("give it the type "+t, diag.Insert(p.Start, t+" "))
	}
}

// withoutStar removes the token, but keeps the tokens around it apart.
func (p *Parser) withoutStar() diag.Edit {
	if classes[at(p.Source, p.End)] != 0 {
		return diag.Splice(p.Start, p.End, " ")
	}
	return diag.Splice(p.Start, p.End, "")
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
		switch l.Tok {
		case token.LeftParen, token.LeftBracket, token.LeftBrace, token.Less:
			depth++
		case token.RightParen, token.RightBracket, token.RightBrace, token.Greater:
			depth--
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
	isValue := l.Tok == token.Local || l.Tok == token.Global || l.Tok == token.KwNull || op.ForToken(l.Tok) != op.None
	l.Next()
	// A name may be that of the second type.
	if !isValue || l.Tok == token.Star || l.Tok == token.KwAddrspace || at(p.Source, p.Previous-1) != '*' {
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
	if pointee := p.pointeeBetween(start, p.Previous); pointee != "" {
		finding.Mend("state the type that is pointed to", diag.Insert(start, pointee+", "))
	}
}

func startsType(kind token.Kind) bool {
	switch kind {
	case token.IntegerType, token.Local, token.KwPtr, token.LeftBracket, token.LeftBrace, token.Less:
		return true
	}
	return typekind.ForToken(kind) != typekind.None
}

// nearby is how far the definition of a name is sought.
const nearby = 1 << 14

// mendUnquotedName puts a name in quotes. That is safe where the name is defined, or once its definition has them.
func (p *Parser) mendUnquotedName(finding *diag.Finding, start, end int) {
	sigil, name, rest := p.Source[start:start+1], p.Source[start+1:end], p.Source[end:]
	if strings.ContainsAny(name, `"\;`) || !p.Faults.WantsDetail() {
		return
	}
	statement := p.Source[p.Statement:]
	inHeader := strings.HasPrefix(statement, token.KwDefine.String()) || strings.HasPrefix(statement, token.KwDeclare.String())
	defines := strings.HasPrefix(rest, " =") || inHeader && strings.ContainsRune("(,)", rune(at(rest, 0)))
	known := sigil == "@" && p.M.Lookup(name).Exists() ||
		strings.Contains(p.Source[max(start-nearby, 0):min(end+nearby, len(p.Source))], sigil+`"`+name+`"`)
	finding.Offer(defines || known, "put the name in quotes", diag.Insert(start+1, `"`), diag.Insert(end, `"`))
}
