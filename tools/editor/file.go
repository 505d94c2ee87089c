// Package editor answers what an editor asks about a text of LLVM IR, which may have faults.
// Places are byte offsets. It knows nothing of the protocol, which is in tools/lsp.
package editor

import (
	"context"
	"errors"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/parse"
	"github.com/llvet/llvet/runtime/source"
	"github.com/llvet/llvet/runtime/verify"
)

// Span is a part of the text.
type Span = module.Span

// File is a loaded text. It never changes, and may be asked by many goroutines at once.
type File struct {
	// text is as it was given. The module's Source has the same offsets, but spaces for any litter.
	text    string
	m       *source.Index
	names   *source.Names
	verdict verify.Verdict
	// functions holds those that have bodies, in file order.
	functions []ir.ValueID
}

// ErrNotText is the error of Load for bitcode, an object file or an archive.
var ErrNotText = errors.New("the file is not LLVM IR as text")

// Load reads a text with the options of a check.
func Load(ctx context.Context, text string, options verify.Options) (*File, error) {
	options.MaxDiagnostics = 1
	whole, err := module.Load(ctx, "", []byte(text), options)
	if err != nil {
		return nil, err
	}
	m := (*handle.Module)(whole).Loaded()
	if m.Spans == nil || len(m.Source) != len(text) {
		return nil, ErrNotText
	}
	return &File{text: text, m: m, names: m.Names(), verdict: whole.Report().Verdict, functions: m.Definitions()}, nil
}

func spanOf(span ir.Span) Span { return Span{Start: int(span.Start), End: int(span.End)} }

func tokenSpan(l parse.Lexer) Span { return Span{Start: l.Start, End: l.End} }

func (f *File) lexer(offset int) parse.Lexer { return f.m.Lexer(ir.Pos(offset)) }

func (f *File) statement(id ir.ValueID) Span { return spanOf(f.m.Spans.Statement(id)) }

func (f *File) lineStart(offset int) int { return parse.LineStart(f.text, offset) }

// tokenAt returns a lexer at the token that an offset is in, or at the word that it is at the end of.
func (f *File) tokenAt(offset int) (l parse.Lexer, found bool) {
	for l = f.lexer(f.lineStart(offset)); l.Tok != token.End && l.Start <= offset; l.Next() {
		if offset < l.End || offset == l.End && parse.IsNameByte(l.Source[offset-1]) {
			return l, true
		}
	}
	return l, false
}

// bodyAt returns that of the function whose definition holds an offset, or nil.
func (f *File) bodyAt(offset int) *ir.Body {
	after := sort.Search(len(f.functions), func(i int) bool { return f.statement(f.functions[i]).Start > offset })
	if after == 0 {
		return nil
	}
	function := f.functions[after-1]
	end := f.statement(function).End
	if offset > end || offset == end && strings.HasSuffix(f.text[:end], "}") {
		return nil
	}
	return f.m.Value(function).AsGlobal().Body()
}

// header returns the statement of a global, without a function's body.
func (f *File) header(global ir.ValueID) Span {
	span := f.statement(global)
	body := f.m.Value(global).AsGlobal().Body()
	if body == nil {
		return span
	}
	limit := span.End
	if len(body.Blocks) > 0 {
		limit = int(f.m.Value(body.Blocks[0]).Pos())
	}
	for l := f.lexer(span.Start); l.Tok != token.End && l.Start < limit; l.Next() {
		if l.Tok == token.LeftBrace {
			span.End = l.Previous
		}
	}
	return span
}

var sigils = [...]string{
	source.LocalName: "%", source.GlobalName: "@", source.TypeName: "%",
	source.NodeName: "!", source.GroupName: "#", source.ComdatName: "$",
}

// spell writes a name with its sigil.
func spell(name source.Name) string { return sigils[name.Kind] + bare(name) }

// bare writes a name without its sigil, in quotes if it needs them.
func bare(name source.Name) string {
	switch {
	case name.Numbered:
		return name.Text
	case name.Text != "" && '0' <= name.Text[0] && name.Text[0] <= '9':
		return ir.Quote(name.Text)
	}
	return ir.QuoteName(name.Text)
}

func (f *File) spellValue(v ir.Value) string { return spell(f.m.NameOf(v)) }

// excerpt returns the text of a span, cut to about a length.
func (f *File) excerpt(span Span, longest int) string {
	if span.End-span.Start <= longest {
		return f.text[span.Start:span.End]
	}
	end := span.Start + longest
	for end > span.Start && !utf8.RuneStart(f.text[end]) {
		end--
	}
	return f.text[span.Start:end] + " ..."
}

// restOfStatement returns the span from a token to the end of its line, or of the line that closes its brackets, without a comment.
func (f *File) restOfStatement(start, longest int) Span {
	span, depth := Span{Start: start, End: start}, 0
	for l := f.lexer(start); l.Tok != token.End && span.End-start <= longest; l.Next() {
		if depth <= 0 && l.Start > start && strings.ContainsAny(l.Source[l.Previous:l.Start], "\r\n") {
			break
		}
		depth += parse.Nesting(l.Tok)
		span.End = min(l.End, len(f.text))
	}
	return span
}
