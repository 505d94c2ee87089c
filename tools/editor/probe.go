package editor

import (
	"context"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
	"github.com/llvet/llvet/runtime/source"
	"github.com/llvet/llvet/runtime/verify"
)

// probe finds out what may come next in a statement by asking the parser, so that completion needs no grammar of its own.
type probe struct {
	release release.Release
	inBody  bool
	// start is the statement so far, on one line, with names that need no other statement.
	start string
}

// longestStatement bounds the text that is parsed again for each candidate.
const longestStatement = 1 << 12

// probeAt returns one for the statement that goes on at an offset. It is not usable if that has a fault already.
func (f *File) probeAt(ctx context.Context, offset int) (p probe, usable bool) {
	body := f.bodyAt(offset)
	p = probe{release: f.m.Release}
	bodyStart := 0
	if body != nil {
		bodyStart = f.lexer(f.header(body.Function).End).End
		p.inBody = bodyStart <= offset
	}
	for _, start := range []int{f.unfinishedBefore(offset, body), f.lineStart(offset)} {
		if offset-start > longestStatement {
			continue
		}
		if p.inBody {
			start = max(start, bodyStart)
		}
		p.start = f.selfContained(Span{Start: start, End: offset})
		if p.accepts(ctx, "") {
			return p, true
		}
	}
	return p, false
}

// unfinishedBefore returns the start of a statement of an earlier line that may go on at an offset, or else that of the offset's line.
func (f *File) unfinishedBefore(offset int, body *ir.Body) int {
	line := f.lineStart(offset)
	if body == nil {
		// Only brackets carry a statement of the top level over a line.
		start, depth := line, 0
		for l := f.lexer(f.lineStart(max(0, offset-longestStatement))); l.Tok != token.End && l.Start < line; l.Next() {
			if l.Tok == token.MetadataNumber && (l.Start == 0 || strings.ContainsAny(l.Source[l.Start-1:l.Start], "\r\n")) {
				start, depth = l.Start, 0
			}
			depth += parse.Nesting(l.Tok)
		}
		if depth <= 0 {
			return line
		}
		return start
	}
	start := line
	for _, inst := range body.Insts {
		span := f.statement(inst)
		if span.Start >= line {
			break
		}
		start = line
		if f.m.Unread[inst] && !f.hasTokens(span.End, line) || span.End > line {
			start = span.Start
		}
	}
	return start
}

func (f *File) hasTokens(from, to int) bool { return f.lexer(from).Start < to }

// selfContained writes the tokens of a span with plain stand-ins for its names, and without a label or a result's name.
func (f *File) selfContained(span Span) string {
	var words []string
	for l := f.lexer(span.Start); l.Tok != token.End && l.Start < span.End; l.Next() {
		word := l.Text()
		mention, isName := f.names.At(ir.Pos(l.Start))
		switch {
		case l.Tok == token.Label && isName && len(words) == 0:
			continue
		case l.Tok == token.Global:
			word = "@g" + strconv.Itoa(len(words))
		case l.Tok == token.Local && isName && f.names.All[mention.Name].Kind == source.TypeName && !mention.IsDefinition:
			word = anyStruct
		case l.Tok == token.Local:
			word = "%a" + strconv.Itoa(len(words))
		case l.Tok == token.String && strings.ContainsAny(word, "\r\n"):
			word = `""`
		}
		words = append(words, word)
	}
	return strings.Join(words, " ") + " "
}

// anyStruct stands for a named type.
const anyStruct = "{ i8 }"

// accepts reports whether the parser gets past some text that comes next.
func (p probe) accepts(ctx context.Context, next string) bool {
	// No statement takes the mark, so that each fails at the latest there, and no rule looks at it.
	return p.firstFault(ctx, next+" ?") >= len(p.start)+len(next)
}

// isFinished reports whether the statement may end here.
func (p probe) isFinished(ctx context.Context) bool {
	return strings.TrimSpace(p.start) != "" && p.firstFault(ctx, "") > len(p.start)
}

// firstFault returns the offset in the statement at which it cannot be read, or one past its end.
func (p probe) firstFault(ctx context.Context, rest string) int {
	text, line := p.start+rest+"\n", 1
	if p.inBody {
		text, line = "define void @f() {\n"+text+"}\n", 2
	}
	for _, d := range verify.String(ctx, "", text, verify.Options{Release: p.release, Workers: 1}).Diagnostics {
		switch {
		case d.Severity != verify.Error || d.Line < line || d.Rule == rule.UndefinedName || d.Rule == rule.MissingTerminator:
		case d.Line == line:
			return d.Column - 1
		case d.Rule == rule.Syntax:
			return len(p.start) + len(rest)
		}
	}
	return len(p.start) + len(rest) + 1
}
