package verify

import (
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/parse"
)

const (
	// excerptWidth is how many bytes an excerpt keeps on each side of its token, and of the token.
	excerptWidth = 80
	// farthest is how far from a finding's position its Near token is sought.
	farthest = 1 << 12
)

// lineIndex turns offsets into lines, which end in LF, CRLF or CR. It counts only as far as it is asked.
type lineIndex struct {
	source  string
	release release.Release
	// starts holds the offset of each line after the first, up to counted.
	starts  []uint32
	counted int
}

func (x *lineIndex) lexer(at int) parse.Lexer {
	l := parse.Lexer{Source: x.source[:min(len(x.source), at+farthest)], Release: x.release}
	l.Seek(at)
	return l
}

// find returns the position of a token in the statement that goes on from a position, or else that position.
func (x *lineIndex) find(from diag.Pos, text string) diag.Pos {
	depth := 0
	for l := x.lexer(int(from)); l.Tok != token.End; l.Next() {
		if depth == 0 && l.Start > int(from) && strings.ContainsAny(x.source[l.Previous:l.Start], "\r\n") {
			break
		}
		switch l.Tok {
		case token.LeftParen, token.LeftBracket:
			depth++
		case token.RightParen, token.RightBracket:
			depth--
		}
		if l.Text() == text {
			return diag.Pos(l.Start)
		}
	}
	return from
}

func (x *lineIndex) locate(pos diag.Pos) (Span, Excerpt) {
	src, at := x.source, min(int(pos), len(x.source))
	for ; x.counted < at; x.counted++ {
		if c := src[x.counted]; c == '\n' || c == '\r' && !strings.HasPrefix(src[x.counted+1:], "\n") {
			x.starts = append(x.starts, uint32(x.counted+1))
		}
	}
	line, start := sort.Search(len(x.starts), func(i int) bool { return int(x.starts[i]) > at }), 0
	if line > 0 {
		start = int(x.starts[line-1])
	}
	limit := parse.LineEnd(src[:min(len(src), at+2*excerptWidth+1)], at)
	end := at
	if l := x.lexer(at); l.Start == at && at < limit {
		_, size := utf8.DecodeRuneInString(src[at:])
		end = min(max(l.End, at+size), limit, at+excerptWidth)
	}
	before, after := src[max(start, at-excerptWidth):at], src[end:min(limit, end+excerptWidth)]
	if len(before) < at-start {
		before = "..." + strings.TrimLeftFunc(before, func(r rune) bool { return r == utf8.RuneError })
	}
	if end+len(after) < limit {
		after = strings.TrimRightFunc(after, func(r rune) bool { return r == utf8.RuneError }) + "..."
	}
	return Span{line + 1, at - start + 1, end - start + 1}, Excerpt{strings.Clone(before), strings.Clone(src[at:end]), strings.Clone(after)}
}
