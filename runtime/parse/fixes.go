package parse

import (
	"strings"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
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

// inStatement reports whether the token is still in the statement of the one before. A line
// goes on with a statement if it starts with a type, and the last one has left a list open.
func (l *Lexer) inStatement() bool {
	if l.Tok == token.End || !l.startsLine() {
		return l.Tok != token.End
	}
	ahead := *l
	defines := ahead.Next() == token.Equal || l.AtUnquotedDefinition()
	return strings.ContainsRune(",([{", rune(at(l.Source, l.Previous-1))) && startsType(l.Tok) && !defines
}
