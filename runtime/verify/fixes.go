package verify

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/fixes"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/edits"
	"github.com/llvet/llvet/runtime/parse"
)

// Fix is a change to a text file that mends a diagnostic.
type Fix struct {
	// Message is a short phrase, such as "use sitofp".
	Message string `json:"message"`
	// Safe says that the text can mean only one thing. Any other fix is a guess.
	Safe bool `json:"safe"`
	// Edits are in file order, and do not overlap.
	Edits []Edit `json:"edits"`
	// Preview is what the lines of the change become, or the first few of them. A long line is clipped.
	Preview []string `json:"-"`
}

// Edit puts a text in the place of the input's bytes from the offset Start up to End.
type Edit struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}

// Edited returns a copy of a text with edits made, which are in file order and do not overlap.
func Edited[Text string | []byte](text Text, changes []Edit) Text {
	result, done := make([]byte, 0, len(text)), 0
	for _, edit := range changes {
		result = append(result, text[done:edit.Start]...)
		result = append(result, edit.Text...)
		done = edit.End
	}
	return Text(append(result, text[done:]...))
}

// fixesOf works out the fixes of a finding, with those that the spec gives its rule for the token at fault.
func fixesOf(finding diag.Finding, token, source string, text *edits.Text) (found []Fix) {
	fixes.Add(&finding, token, text.Release())
	for _, fix := range finding.Fixes {
		var changes []Edit
		for _, splice := range text.Splices(fix) {
			changes = append(changes, Edit{Start: splice.Start, End: splice.End, Text: strings.Clone(splice.Text)})
		}
		if changes != nil {
			found = append(found, Fix{Message: strings.Clone(fix.Says), Safe: fix.Safe, Edits: changes, Preview: preview(source, changes, int(finding.Pos))})
		}
	}
	return found
}

// previewLines is the most lines that a preview has.
const previewLines = 3

// preview returns the mended lines around the edit that is nearest to an offset.
func preview(source string, changes []Edit, near int) (lines []string) {
	distance := func(e Edit) int { return max(e.Start-near, near-e.End, 0) }
	nearest := slices.MinFunc(changes, func(a, b Edit) int { return distance(a) - distance(b) })
	if nearest.Text == "" && strings.ContainsAny(source[nearest.Start:nearest.End], "\r\n") {
		return nil
	}
	from := max(nearest.Start-excerptWidth, 0)
	lineBreak := strings.LastIndexAny(source[from:nearest.Start], "\r\n")
	start, end := from+lineBreak+1, parse.LineEnd(source[:min(len(source), nearest.End+excerptWidth)], nearest.End)
	var mended strings.Builder
	if lineBreak < 0 && from > 0 {
		mended.WriteString("...")
	}
	for _, edit := range changes {
		if edit.Start >= start && edit.End <= end {
			mended.WriteString(source[start:edit.Start])
			mended.WriteString(edit.Text)
			start = edit.End
		}
	}
	mended.WriteString(source[start:end])
	if end < len(source) && source[end] != '\n' && source[end] != '\r' {
		mended.WriteString("...")
	}
	lines = strings.FieldsFunc(mended.String(), func(r rune) bool { return r == '\n' || r == '\r' })
	return lines[:min(len(lines), previewLines)]
}
