package edits

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/parse"
)

// farthest is how far from a position its statement and its line are read.
const farthest = 1 << 11

// word is a token, with the count of brackets that are open around it.
type word struct {
	kind       token.Kind
	start, end int
	depth      int
}

func (t *Text) lexer(at int) parse.Lexer {
	l := parse.Lexer{Source: t.source, Release: t.release}
	l.Seek(at)
	return l
}

// statement returns the tokens from the start of a position's line to the end of its statement.
// If that is too far, the last is token.Bad. It returns nil if no token starts at the position.
func (t *Text) statement(at int) (words []word) {
	start, found := t.lineStart(at)
	if !found {
		start = at
	}
	depth := 0
	for l := t.lexer(start); l.Tok != token.End; l.Next() {
		if l.Start > at+farthest {
			words = append(words, word{kind: token.Bad, start: l.Start, end: l.Start, depth: depth})
			break
		}
		if l.Start > at && len(words) > 0 && strings.ContainsAny(t.source[l.Previous:l.Start], "\r\n") {
			last := words[len(words)-1].kind
			if depth <= 0 && last != token.Comma && l.Tok != token.Comma || last == token.LeftBrace {
				break
			}
		}
		if l.Tok == token.RightParen || l.Tok == token.RightBracket || l.Tok == token.RightBrace {
			depth--
		}
		words = append(words, word{l.Tok, l.Start, l.End, depth})
		if l.Tok == token.LeftParen || l.Tok == token.LeftBracket || l.Tok == token.LeftBrace {
			depth++
		}
	}
	if !slices.ContainsFunc(words, func(w word) bool { return w.start == at }) {
		return nil
	}
	return words
}

// find returns the first run of words that spells a text and ends after a position, or else the last such.
func (t *Text) find(words []word, at int, text string) (found []word) {
	var sought []string
	l := parse.Lexer{Source: text, Release: t.release}
	for l.Seek(0); l.Tok != token.End; l.Next() {
		sought = append(sought, l.Text())
	}
	spells := func(w word, text string) bool { return t.source[w.start:w.end] == text }
	for i := 0; i+len(sought) <= len(words) && sought != nil; i++ {
		run := words[i : i+len(sought)]
		if !slices.EqualFunc(run, sought, spells) {
			continue
		}
		found = run
		if run[len(run)-1].end > at {
			break
		}
	}
	return found
}

// withArgument returns the word at a position with what belongs to it, as in byval(i8), align 4 or "key"="value".
func (t *Text) withArgument(words []word, at int) []word {
	first := slices.IndexFunc(words, func(w word) bool { return w.start == at })
	if first < 0 {
		return nil
	}
	words = words[first:]
	switch {
	case len(words) == 1 || words[0].kind < token.FirstKeyword && words[0].kind != token.String:
	case words[1].kind == token.LeftParen && words[1].start == words[0].end:
		closing := slices.IndexFunc(words, func(w word) bool { return w.kind == token.RightParen && w.depth == words[0].depth })
		if closing < 0 {
			return nil
		}
		return words[:closing+1]
	case words[1].kind == token.Equal && len(words) > 2:
		return words[:3]
	case words[0].kind == token.KwAlign && words[1].kind == token.Integer:
		return words[:2]
	}
	return words[:1]
}
