package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/report"
)

// blockers is all that keeps one release from accepting a file.
type blockers struct {
	LLVM string `json:"llvm"`
	// Kinds starts with the commonest, and is never nil.
	Kinds []blocker `json:"kinds"`
}

// blocker is the errors of one rule, or on one spelling that the release lacks.
type blocker struct {
	Count int               `json:"count"`
	First verify.Diagnostic `json:"first"`
}

func findBlockers(ctx context.Context, data string, r release.Release) *blockers {
	type kind struct {
		rule     string
		spelling diag.Cause
		needs    release.Set
	}
	found, index := &blockers{LLVM: r.String(), Kinds: []blocker{}}, map[kind]int{}
	for _, d := range verify.String(ctx, "", data, verify.Options{Release: r}).Diagnostics {
		if d.Severity != verify.Error {
			continue
		}
		key := kind{rule: d.Rule, needs: d.Needs}
		if d.Needs != 0 {
			key.spelling = d.Cause
		}
		if _, listed := index[key]; !listed {
			index[key] = len(found.Kinds)
			found.Kinds = append(found.Kinds, blocker{First: d})
		}
		found.Kinds[index[key]].Count++
	}
	slices.SortStableFunc(found.Kinds, func(a, b blocker) int { return cmp.Compare(b.Count, a.Count) })
	return found
}

// write leaves any error to the flush of a buffered writer.
func (b *blockers) write(w io.Writer) {
	if len(b.Kinds) == 0 {
		fmt.Fprintf(w, "  nothing blocks LLVM %s\n", b.LLVM)
		return
	}
	fmt.Fprintf(w, "  LLVM %s has %s of blocker:\n", b.LLVM, diag.Count(len(b.Kinds), "kind"))
	for _, kind := range b.Kinds {
		text := fmt.Sprintf("%s [%s]", kind.First.Message, kind.First.Rule)
		if kind.First.Line != 0 {
			text += fmt.Sprint(", first on line ", kind.First.Line)
		}
		fmt.Fprintf(w, "  %7d  %s\n", kind.Count, report.Printable(text))
	}
}
