package verify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llvet/llvet/runtime/diag"
)

// Fix is a change to a text file that mends a diagnostic.
type Fix struct {
	// Message is a short phrase, such as "use sitofp".
	Message string `json:"message"`
	// Safe says that the text can mean only one thing. Any other fix is a guess.
	Safe bool `json:"safe"`
	// Edits are in file order, and do not overlap.
	Edits []Edit `json:"edits"`
}

// Edit puts a text in the place of the input's bytes from the offset Start up to End.
type Edit struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}

// fixesOf copies the fixes of a finding out of the input's memory.
func fixesOf(finding diag.Finding) (fixes []Fix) {
	for _, fix := range finding.Fixes {
		var edits []Edit
		for _, edit := range fix.Edits {
			edits = append(edits, Edit{Start: edit.Start, End: edit.End, Text: strings.Clone(edit.Text)})
		}
		slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Compare(a.Start, b.Start) })
		fixes = append(fixes, Fix{Message: strings.Clone(fix.Says), Safe: fix.Safe, Edits: edits})
	}
	return fixes
}
