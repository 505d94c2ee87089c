// Package fix mends a text by applying the fixes that its findings carry.
package fix

import (
	"context"

	"github.com/llvet/llvet/runtime/verify"
)

// Apply mends a text until nothing more changes, and returns it with its report. It makes guesses only if asked.
// It does not write to data, and returns data itself if nothing has changed.
func Apply(ctx context.Context, name string, data []byte, options verify.Options, guesses bool) ([]byte, verify.Report) {
	report := verify.Bytes(ctx, name, data, options)
	for {
		fix, found := firstFix(report, guesses)
		if !found {
			return data, report
		}
		mended := edited(data, fix.Edits)
		next := verify.Bytes(ctx, name, mended, options)
		if len(next.Diagnostics)+next.Omitted >= len(report.Diagnostics)+report.Omitted || next.Verdict == verify.Unchecked {
			return data, report
		}
		data, report = mended, next
	}
}

func firstFix(report verify.Report, guesses bool) (verify.Fix, bool) {
	for _, d := range report.Diagnostics {
		for _, fix := range d.Fixes {
			if fix.Safe || guesses {
				return fix, true
			}
		}
	}
	return verify.Fix{}, false
}

// edited returns a copy of a text with edits made, which are in order and do not overlap.
func edited(data []byte, edits []verify.Edit) []byte {
	result, done := make([]byte, 0, len(data)), 0
	for _, edit := range edits {
		result = append(result, data[done:edit.Start]...)
		result = append(result, edit.Text...)
		done = edit.End
	}
	return append(result, data[done:]...)
}
