package lsp

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/fileuri"
	"github.com/llvet/llvet/tools/fix"
)

// The kinds of code action.
const (
	actionFix    = "quickfix"
	actionFixAll = "source.fixAll.llvet"
)

// codeActions offers the fixes of the findings in a range, and all safe fixes at once.
func (r *request) codeActions() ([]codeAction, error) {
	if err := await(r.ctx, r.version.checked); err != nil || !r.server.client.takesCodeActions() {
		return nil, err
	}
	actions := []codeAction{}
	safeInFile, here := 0, r.fixableInRange()
	for _, d := range r.version.result.Diagnostics {
		if hasSafeFix(d) {
			safeInFile++
		}
	}
	for _, d := range here {
		for _, own := range d.Fixes {
			actions = append(actions, codeAction{
				Title: own.Message, Kind: actionFix, IsPreferred: own.Safe && r.server.client.TextDocument.CodeAction.IsPreferredSupport,
				Diagnostics: []diagnostic{r.server.diagnostic(r.version, &r.mapper, d)}, Edit: r.workspaceEdit(own.Edits),
			})
		}
	}
	// Fixing all takes further checks, and editors ask whenever the cursor moves.
	switch {
	case safeInFile == 0:
	case r.Context.Only != nil && r.wants(actionFixAll):
		actions = append(actions, r.fixAll(actionFixAll)...)
	case safeInFile > 1 && slices.ContainsFunc(here, hasSafeFix):
		actions = append(actions, r.fixAll(actionFix)...)
	}
	return actions, nil
}

func hasSafeFix(d verify.Diagnostic) bool {
	return slices.ContainsFunc(d.Fixes, func(f verify.Fix) bool { return f.Safe })
}

// fixableInRange returns the findings with fixes that the range touches or, if it touches none, those on its lines.
func (r *request) fixableInRange() []verify.Diagnostic {
	var touched, onLines []verify.Diagnostic
	wanted := r.span(r.Range)
	for _, d := range r.version.result.Diagnostics {
		if d.Fixes == nil || d.Line <= int(r.Range.Start.Line) || d.Line > int(r.Range.End.Line)+1 || !r.wants(actionFix) {
			continue
		}
		onLines = append(onLines, d)
		if own := r.spanOfFinding(d.Span); own.Start <= wanted.End && wanted.Start <= own.End {
			touched = append(touched, d)
		}
	}
	if touched == nil {
		return onLines
	}
	return touched
}

// wants reports whether the client asks for a kind of action.
func (r *request) wants(kind string) bool {
	return len(r.Context.Only) == 0 || slices.ContainsFunc(r.Context.Only, func(only string) bool { return strings.HasPrefix(kind+".", only+".") })
}

func (r *request) fixAll(kind string) []codeAction {
	path := fileuri.Path(r.version.URI)
	mended := fix.File(r.ctx, r.version.settings, path, path, []byte(r.content), false).Text
	edits := differences(r.text, newText(string(mended)))
	if edits == nil {
		return nil
	}
	return []codeAction{{Title: "apply all safe fixes", Kind: kind, Edit: r.workspaceEdit(edits)}}
}

// differences returns edits of whole lines that make one text of another: a line each if both have as many, and otherwise one for all.
func differences(old, mended text) (edits []verify.Edit) {
	if old.lines.Count() == mended.lines.Count() {
		for i := range old.lines.Count() {
			if old.line(i) != mended.line(i) {
				edits = append(edits, verify.Edit{Start: old.start(i), End: old.start(i + 1), Text: mended.line(i)})
			}
		}
		return edits
	}
	shorter := min(old.lines.Count(), mended.lines.Count())
	first, head, tail := 0, 0, 0
	for ; first < shorter && old.line(first) == mended.line(first); first++ {
		head += len(old.line(first))
	}
	for back := 1; back <= shorter-first && old.line(old.lines.Count()-back) == mended.line(mended.lines.Count()-back); back++ {
		tail += len(old.line(old.lines.Count() - back))
	}
	return []verify.Edit{{Start: head, End: len(old.content) - tail, Text: mended.content[head : len(mended.content)-tail]}}
}

// workspaceEdit names the version if the client understands that, so that it can refuse edits which come too late.
func (r *request) workspaceEdit(edits []verify.Edit) workspaceEdit {
	if r.server.client.Workspace.WorkspaceEdit.DocumentChanges {
		return workspaceEdit{DocumentChanges: []documentEdit{{r.version.documentID, r.edits(edits)}}}
	}
	return workspaceEdit{Changes: map[string][]textEdit{r.version.URI: r.edits(edits)}}
}
