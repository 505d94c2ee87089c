package settings

import (
	"context"

	"github.com/llvet/llvet/runtime/verify"
)

// Findings returns all that Check would show of an input, however much, for its fixes to be applied.
func (f *File) Findings(ctx context.Context, name, data string) verify.Report {
	whole := *f
	whole.Options.MaxDiagnostics, whole.Options.TryOtherRelease = 0, false
	if f.Parts {
		return f.Check(ctx, name, data).Report
	}
	return whole.checkWhole(ctx, name, data).Report
}
