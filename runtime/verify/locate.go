package verify

import (
	"fmt"
	"runtime"
	"strings"
	"unicode/utf8"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
	"github.com/llvet/llvet/runtime/source"
)

const (
	// excerptWidth is how many bytes an excerpt keeps on each side of its token, and of the token.
	excerptWidth = 80
	// farthest is how far from a finding's position its Near token is sought.
	farthest = 1 << 12
)

// locator turns positions into what a finding shows of them. The zero value is for bitcode, whose positions show nothing.
type locator struct {
	// lines is nil unless there is a text.
	lines   *source.Lines
	source  string
	release release.Release
	// edited is nil unless the findings are on a module that is no longer what its input says.
	edited *ir.Module
}

func textLocator(text string, r release.Release) *locator {
	return &locator{lines: source.NewLines(text), source: text, release: r}
}

func moduleLocator(m *ir.Module) *locator {
	x := &locator{}
	if m.Spans != nil {
		x = textLocator(m.Source, m.Release)
	}
	if m.IsEdited {
		x.edited = m
	}
	return x
}

func (x *locator) origin(pos diag.Pos) ir.Origin {
	if x.edited == nil {
		return ir.Origin{Offset: pos}
	}
	return x.edited.Origin(pos)
}

// isInText reports whether the text has at a position what the module has.
func (x *locator) isInText(pos diag.Pos) bool { return x.lines != nil && x.origin(pos).Caller == 0 }

// place is what a finding shows of a position.
type place struct {
	Span
	excerpt Excerpt
	caller  string
}

func (x *locator) locate(pos diag.Pos) (found place) {
	origin := x.origin(pos)
	if origin.Caller != 0 {
		frame, _ := runtime.CallersFrames([]uintptr{origin.Caller}).Next()
		found.caller = fmt.Sprintf("%s:%d", frame.File, frame.Line)
	}
	if x.lines != nil && (origin.Offset != 0 || x.edited == nil) {
		found.Span, found.excerpt = x.token(min(int(origin.Offset), len(x.source)))
	}
	return found
}

func (x *locator) lexer(at int) parse.Lexer {
	l := parse.Lexer{Source: x.source[:min(len(x.source), at+farthest)], Release: x.release}
	l.Seek(at)
	return l
}

// find returns the position of a token in the statement that goes on from a position, or else that position.
func (x *locator) find(from diag.Pos, text string) diag.Pos {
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

func (x *locator) token(at int) (Span, Excerpt) {
	line, column := x.lines.Position(at)
	src, start := x.source, x.lines.Start(line)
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
	return Span{line, column, end - start + 1}, Excerpt{strings.Clone(before), strings.Clone(src[at:end]), strings.Clone(after)}
}
