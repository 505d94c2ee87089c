// Package edits works out which bytes of a text the edits of a fix change.
package edits

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/parse"
)

// A rename is worked out only until the earlier ones have read freeBytes more than the whole text. That keeps
// a file of many faults linear, and its check within three times that of a clean one.
const freeBytes = 4 << 20

// Text is a module's text.
type Text struct {
	source  string
	release release.Release
	// searched counts the bytes that renames have read.
	searched int
}

// In returns the text that edits are worked out in.
func In(source string, r release.Release) *Text { return &Text{source: source, release: r} }

// Release returns the release that reads the text.
func (t *Text) Release() release.Release { return t.release }

// Splices returns the edits of a fix as splices in file order, or nil if one of them does not suit the text.
func (t *Text) Splices(fix diag.Fix) (all []diag.Edit) {
	for _, edit := range fix.Edits {
		if edit.Start < 0 || max(edit.Start, edit.End) > len(t.source) {
			return nil
		}
		splices := t.splices(edit)
		if splices == nil {
			return nil
		}
		all = append(all, splices...)
	}
	slices.SortStableFunc(all, func(a, b diag.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	for i, splice := range all {
		// JSON and editors could not carry other bytes unchanged.
		if !utf8.ValidString(splice.Text) || splice.End < splice.Start || i > 0 && splice.Start < all[i-1].End {
			return nil
		}
	}
	return all
}

func (t *Text) splices(edit diag.Edit) []diag.Edit {
	switch edit.Action {
	case diag.Replacing:
		return t.replace(edit.Start, edit.Old, edit.Text)
	case diag.Appending:
		return t.append(edit.Start, edit.Text)
	case diag.AddingAbove:
		return t.above(edit.Start, edit.Text)
	case diag.AddingBelow:
		return t.below(edit.Start, edit.Text)
	case diag.RemovingLine:
		return t.removeLine(edit.Start)
	case diag.MovingLine:
		return t.moveLine(edit.Start, edit.End)
	case diag.Renaming:
		return t.rename(edit)
	}
	return []diag.Edit{edit}
}

func (t *Text) replace(at int, old, text string) []diag.Edit {
	var found []word
	if old == "" {
		found = t.withArgument(t.statement(at), at)
	} else {
		found = t.find(t.statement(at), at, old)
	}
	if found == nil {
		return nil
	}
	for i := 1; i < len(found); i++ {
		if !isBlank(t.source[found[i-1].end:found[i].start]) {
			// A comment would be lost.
			return nil
		}
	}
	start, end := found[0].start, found[len(found)-1].end
	switch {
	case text != "":
	case start > 1 && t.source[start-1] == ' ' && t.source[start-2] > ' ':
		start--
	case found[0].kind != token.Comma && strings.HasPrefix(t.source[end:], " "):
		end++
	}
	return []diag.Edit{diag.Splice(start, end, text)}
}

func (t *Text) append(at int, text string) []diag.Edit {
	words, end := t.statement(at), 0
	for i, w := range words {
		startsAttachments := w.kind == token.Comma && w.depth == 0 && i+1 < len(words) && words[i+1].kind == token.MetadataName
		if startsAttachments || w.depth < 0 {
			break
		}
		if w.kind == token.Bad || w.kind == token.Equal && w.depth == 0 && i > 1 && words[i-1].kind == token.Local {
			// The line holds more than this statement.
			return nil
		}
		end = w.end
	}
	if end <= at {
		return nil
	}
	if !strings.HasPrefix(text, ",") {
		text = " " + text
	}
	return []diag.Edit{diag.Insert(end, text)}
}

func (t *Text) rename(edit diag.Edit) (splices []diag.Edit) {
	if t.searched > freeBytes+len(t.source) {
		return nil
	}
	l, end := t.lexer(edit.Start), edit.End
	for l.Tok != token.End && l.Start < end {
		start, isName := l.Start, l.Text() == edit.Old
		l.Next()
		if isName && l.Tok == token.Equal {
			end = min(end, parse.LineEnd(t.source, start))
		} else if isName {
			splices = append(splices, diag.Splice(start, start+len(edit.Old), edit.Text))
		}
	}
	t.searched += l.Start - edit.Start
	if splices == nil {
		// A name without uses is no reason to drop the fix.
		return []diag.Edit{}
	}
	return splices
}
