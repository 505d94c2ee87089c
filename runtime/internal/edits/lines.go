package edits

import (
	"strings"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/parse"
)

func isBlank(text string) bool { return strings.Trim(text, " \t") == "" }

// lineStart finds the start of an offset's line, unless that is too far.
func (t *Text) lineStart(at int) (start int, found bool) {
	from := max(at-farthest, 0)
	i := strings.LastIndexAny(t.source[from:at], "\r\n")
	return from + i + 1, i >= 0 || from == 0
}

// line is a line of the text, without what ends it.
type line struct {
	start, end int
	indent     string
	// ending is its line break or, for a last line without one, that of the line before.
	ending string
}

// lineAt finds the line of an offset, unless that is very long.
func (t *Text) lineAt(at int) (l line, found bool) {
	l.start, found = t.lineStart(at)
	l.end = parse.LineEnd(t.source[:min(len(t.source), at+farthest)], at)
	if !found || l.end == at+farthest {
		return line{}, false
	}
	text := t.source[l.start:l.end]
	l.indent = text[:len(text)-len(strings.TrimLeft(text, " \t"))]
	l.ending = "\n"
	for _, ending := range []string{"\r\n", "\r"} {
		if strings.HasPrefix(t.source[l.end:], ending) || l.end == len(t.source) && strings.HasSuffix(t.source[:l.start], ending) {
			l.ending = ending
			break
		}
	}
	return l, true
}

// next returns where the line after one starts.
func (t *Text) next(l line) int { return min(l.end+len(l.ending), len(t.source)) }

// indented writes lines as the neighbours of one are written, with no break after the last.
func (l line) indented(lines string) string {
	parts := strings.Split(lines, "\n")
	for i, part := range parts {
		if part != "" {
			parts[i] = l.indent + part
		}
	}
	return strings.Join(parts, l.ending)
}

func (t *Text) above(at int, lines string) []diag.Edit {
	l, found := t.lineAt(at)
	// The position of a function is that of its name.
	isHeader := strings.HasPrefix(t.source[l.start:], token.KwDefine.String()+" ")
	if !found || l.start+len(l.indent) != at && !isHeader {
		return nil
	}
	return []diag.Edit{diag.Insert(l.start, l.indented(lines)+l.ending)}
}

func (t *Text) below(end int, lines string) []diag.Edit {
	l, found := t.lineAt(end)
	if next := t.lexer(end); !found || next.Tok != token.End && next.Start < l.end {
		return nil
	}
	return []diag.Edit{diag.Insert(l.end, l.ending+l.indented(lines))}
}

// wholeLine finds the line of a position and the end of its last token, if its statement ends there too.
func (t *Text) wholeLine(at int) (l line, end int, found bool) {
	l, found = t.lineAt(at)
	words := t.statement(at)
	if !found || words == nil {
		return line{}, 0, false
	}
	end = words[len(words)-1].end
	return l, end, end <= l.end
}

func (t *Text) removeLine(at int) []diag.Edit {
	l, end, found := t.wholeLine(at)
	if !found {
		return nil
	}
	comment := strings.TrimLeft(t.source[end:l.end], " \t")
	if comment != "" {
		return []diag.Edit{diag.Splice(l.start+len(l.indent), l.end-len(comment), "")}
	}
	return []diag.Edit{diag.Splice(l.start, t.next(l), "")}
}

func (t *Text) moveLine(at, target int) []diag.Edit {
	l, _, found := t.wholeLine(at)
	start, hasStart := t.lineStart(target)
	if !found || !hasStart || start == l.start {
		return nil
	}
	return []diag.Edit{diag.Insert(start, t.source[l.start:l.end]+l.ending), diag.Splice(l.start, t.next(l), "")}
}
