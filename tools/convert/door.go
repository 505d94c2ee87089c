package convert

import (
	"cmp"
	"context"
	"fmt"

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

// Form is that of a result.
type Form uint8

// The forms.
const (
	Text Form = iota
	Bitcode
)

// To is that of runtime/convert, which describes it. The result's Text has the wanted form.
func To(ctx context.Context, to release.Release, form Form, name, source string, options verify.Options) (_ Result, err error) {
	if to != 0 && !to.In(release.Supported) {
		return Result{}, fmt.Errorf("llvet converts modules for LLVM %v to %v, not %v", release.Oldest, release.Newest, to)
	}
	from := options.Release
	if from == 0 {
		if from, err = Detect(ctx, source); err != nil {
			return Result{}, err
		}
	}
	loading := verdictOnly(from, options.MaxDiagnostics)
	loading.Workers, loading.Spent = options.Workers, options.Spent
	modules, report, err := verify.LoadWithoutSpans(ctx, name, source, loading)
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
	c := newConverter(modules[0], cmp.Or(to, from))
	c.brokenDebugInfo = report.Verdict == verify.DebugInfoDropped
	if to == 0 {
		c.keep()
	} else if err := c.run(ctx); err != nil {
		return Result{}, err
	}
	result := Result{Dropped: map[string]int{}}
	if c.m.HasSummary && (form == Bitcode || c.m.Bitcode) {
		c.drop("summary", "for link-time optimization")
	}
	switch {
	case c.refusals != nil:
	case form == Bitcode:
		result.Text, err = c.assemble(ctx, loading)
	default:
		result.Text, err = c.print(name)
	}
	if result.Text != nil {
		result.Dropped = c.dropped
	}
	result.Report = verify.Explain(ctx, name, c.m, c.refusals, verify.Options{Release: c.to, MaxDiagnostics: options.MaxDiagnostics})
	return result, cmp.Or(err, ctx.Err())
}
