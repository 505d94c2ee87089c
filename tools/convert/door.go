package convert

import (
	"cmp"
	"context"
	"fmt"
	"unsafe"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/verify"
)

// Result is what [To] makes of a module.
type Result struct {
	// Text is the module for the wanted release. It is nil unless the report's verdict is valid.
	Text []byte
	// Dropped counts the hints that were left out, under names such as "attribute noundef".
	Dropped map[string]int
	// Report says why there is no text: the input is invalid, or has places that the release cannot say.
	Report verify.Report
}

// To is that of runtime/convert, which describes it.
func To(ctx context.Context, to release.Release, name string, data []byte, options verify.Options) (_ Result, err error) {
	if !to.In(release.Supported) {
		return Result{}, fmt.Errorf("llvet converts modules for LLVM %v to %v, not %v", release.Oldest, release.Newest, to)
	}
	source := unsafe.String(unsafe.SliceData(data), len(data))
	from := options.Release
	if from == 0 {
		if from, err = Detect(ctx, source); err != nil {
			return Result{}, err
		}
	}
	modules, report, err := verify.Load(ctx, name, source, verdictOnly(from, options.MaxDiagnostics))
	if err != nil {
		return Result{}, err
	}
	if len(modules) != 1 {
		return Result{}, fmt.Errorf("the input holds %d modules, and a conversion takes one", len(modules))
	}
	if !report.Verdict.Accepted() {
		return Result{Report: report}, nil
	}
	defer diag.RecoverAs(&err)
	c := newConverter(modules[0], to)
	c.brokenDebugInfo = report.Verdict == verify.DebugInfoDropped
	if err := c.run(ctx); err != nil {
		return Result{}, err
	}
	result := Result{Dropped: map[string]int{}}
	if c.refusals == nil {
		result.Text, err = c.print(name)
	}
	if result.Text != nil {
		result.Dropped = c.dropped
	}
	result.Report = verify.Explain(ctx, name, c.m, c.refusals, verify.Options{Release: to, MaxDiagnostics: options.MaxDiagnostics})
	return result, cmp.Or(err, ctx.Err())
}
