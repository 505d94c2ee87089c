package text

import (
	"strings"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
)

// skipBody goes from a body's opening brace to what follows the body. That is a
// guess, which ReadBody checks. Without one, the body is parsed an extra time just to find its end.
func (p *parser) skipBody(b body) {
	if b.start = p.End; p.guessEnds {
		b.end = p.guessEnd()
		b.guessed, p.guessEnds = b.end != 0, b.end != 0
	}
	if b.end == 0 {
		dry := p.newBodyParser(p.M.Divide(1)(0), &diag.List{Silent: true})
		b.end = dry.readBody(b)
	}
	p.bodies = append(p.bodies, b)
	p.Seek(b.end)
}

// guessEnd returns the offset after the brace that closes a body, or 0.
func (p *parser) guessEnd() int {
	if rest := p.Source[p.End:]; !strings.HasPrefix(rest, "\n") && !strings.HasPrefix(rest, "\r\n") {
		return p.balancedEnd()
	}
	// Compilers put that brace first on its line.
	for i := p.End; ; {
		found := strings.IndexByte(p.Source[i:], '}')
		if found < 0 {
			return 0
		}
		if i += found + 1; p.Source[i-2] == '\n' {
			return i
		}
	}
}

func (p *parser) balancedEnd() int {
	ahead := p.Lexer
	for depth := 1; depth > 0; {
		switch ahead.Next() {
		case token.LeftBrace:
			depth++
		case token.RightBrace:
			depth--
		case token.End, token.Stop:
			return 0
		}
	}
	return ahead.End
}
