package text

import (
	"strings"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
)

// skipBody goes from a body's opening brace to what follows the body. It first tries a
// guess, which ReadBody checks, and then counts braces, which is right for every body
// that LLVM accepts. If they do not match, the body is parsed an extra time just to find its end.
func (p *parser) skipBody(b body) {
	b.start = p.End
	if p.guessesEnds {
		b.end = p.guessedEnd()
		b.guessed = b.end != 0
	}
	if b.end == 0 {
		b.end = p.balancedEnd()
	}
	if b.end == 0 {
		dry := p.newBodyParser(p.M.Divide(1)(0), &diag.List{Silent: true})
		b.end = dry.readBody(b)
	}
	p.bodies = append(p.bodies, b)
	p.Seek(b.end)
}

// guessedEnd returns the offset after the next brace that is first on its line, as compilers put it, or 0.
func (p *parser) guessedEnd() int {
	if rest := p.Source[p.End:]; !strings.HasPrefix(rest, "\n") && !strings.HasPrefix(rest, "\r\n") {
		return 0
	}
	for end := p.End; ; {
		found := strings.IndexByte(p.Source[end:], '}')
		if found < 0 {
			// No later body has such a brace either.
			p.guessesEnds = false
			return 0
		}
		end += found + 1
		if p.Source[end-2] == '\n' {
			return end
		}
	}
}

// balancedEnd returns the offset after the brace that matches the token, or 0 if the module level does not go on there.
func (p *parser) balancedEnd() int {
	opening := p.Lexer
	defer func() { p.Lexer = opening }()
	for depth := 1; depth > 0; {
		switch p.Next() {
		case token.LeftBrace:
			depth++
		case token.RightBrace:
			depth--
		case token.End, token.Stop, token.KwDefine, token.KwDeclare:
			return 0
		}
	}
	p.Next()
	if p.Tok != token.End && !p.atTopLevel() {
		return 0
	}
	return p.Previous
}
