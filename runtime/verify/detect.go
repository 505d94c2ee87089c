package verify

import (
	"context"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
)

// Detect returns the release that wrote an input, where that tells: see Options.Writer.
// Otherwise it returns the newest release that accepts the input, or the newest of all.
func Detect(ctx context.Context, data string) release.Release { return Options{}.Detect(ctx, data) }

// Detect is the function of that name, with the options' Fragment and Workers.
func (o Options) Detect(ctx context.Context, data string) release.Release {
	if writer, known := o.Writer(ctx, data); known {
		return writer
	}
	options := o.withoutWarnings()
	options.enoughErrors = 1
	found, possible := release.Newest, release.Supported
	guarded(new(diag.List), func() {
		for options.Release = release.Newest; options.Release >= release.Oldest && ctx.Err() == nil; options.Release-- {
			if !options.Release.In(possible) {
				continue
			}
			report := judge(ctx, "", data, options)
			if report.Verdict.Accepted() {
				found = options.Release
			}
			if report.Verdict != Invalid {
				return
			}
			if needs := report.Diagnostics[0].Needs; needs != 0 {
				possible &= needs
			}
		}
	})
	return found
}
