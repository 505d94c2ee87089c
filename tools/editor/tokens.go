package editor

import (
	"iter"
	"sort"
	"strings"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/parse"
	"github.com/llvet/llvet/runtime/source"
)

// Token is a piece of one line that gets a colour.
type Token struct {
	Span
	Kind         Kind
	IsDefinition bool
}

// mentionsIn returns those that start in a span.
func (f *File) mentionsIn(span Span) []source.Mention {
	all := f.names.Mentions
	first := sort.Search(len(all), func(i int) bool { return int(all[i].Start) >= span.Start })
	end := sort.Search(len(all), func(i int) bool { return int(all[i].Start) >= span.End })
	return all[first:max(first, end)]
}

// Tokens yields those of the lines that a span touches, in order. Punctuation is left out.
func (f *File) Tokens(span Span) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		span.Start = f.lineStart(span.Start)
		mentions := f.mentionsIn(span)
		kinds := map[token.Kind]Kind{}
		for l := f.lexer(span.Start); ; l.Next() {
			// What the lexer has passed over is white space and comments.
			if !yieldLines(yield, l.Source, Token{Span: Span{Start: l.Previous, End: min(l.Start, span.End)}, Kind: Comment}) {
				return
			}
			if l.Tok == token.End || l.Start >= span.End {
				return
			}
			for len(mentions) > 0 && int(mentions[0].Start) < l.Start {
				mentions = mentions[1:]
			}
			t, coloured := Token{Span: tokenSpan(l)}, true
			if len(mentions) > 0 && int(mentions[0].Start) == l.Start {
				t.Kind, t.IsDefinition = f.kindOfName(mentions[0].Name), mentions[0].IsDefinition
			} else {
				t.Kind, coloured = kindOfToken(l, kinds)
			}
			if coloured && !yieldLines(yield, l.Source, t) {
				return
			}
		}
	}
}

// yieldLines yields the part of a token on each of its lines, without the white space around it.
func yieldLines(yield func(Token) bool, source string, whole Token) bool {
	for start := whole.Start; start < whole.End; {
		end := parse.LineEnd(source[:whole.End], start)
		part := whole
		part.Start = end - len(strings.TrimLeft(source[start:end], " \t"))
		part.End = start + len(strings.TrimRight(source[start:end], " \t"))
		if part.Start < part.End && !yield(part) {
			return false
		}
		start = end + 1
	}
	return true
}

// kindOfToken classes one that is no name of the module. It remembers the kinds of keywords.
func kindOfToken(l parse.Lexer, keywords map[token.Kind]Kind) (kind Kind, coloured bool) {
	switch l.Tok {
	case token.Integer, token.Float:
		return Number, true
	case token.String:
		return String, true
	case token.IntegerType, token.ByteType:
		return Type, true
	case token.Label:
		return Field, true
	case token.Local:
		return Parameter, true
	case token.Summary:
		return Node, true
	case token.Hash:
		return Keyword, true
	case token.MetadataName:
		if l.Next() == token.LeftParen {
			return Type, true
		}
		return Field, true
	case token.Word:
		return Member, len(sensesOf(l.Text())) > 0
	}
	if l.Tok < token.FirstKeyword {
		return 0, false
	}
	kind, known := keywords[l.Tok]
	if known {
		return kind, true
	}
	if senses := sensesOf(l.Tok.String()); len(senses) > 0 {
		kind = kindOfClass[senses[0].Class]
	}
	keywords[l.Tok] = kind
	return kind, true
}
