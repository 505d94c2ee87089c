package verify

import (
	"context"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/container"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/producer"
)

// Writer returns the release that wrote an input, where its bitcode or its !llvm.ident tells.
// Text keeps its ident when another release rewrites it, so one that the text belies tells
// nothing. To see that takes a check, with the options' Fragment and Workers.
func (o Options) Writer(ctx context.Context, data string) (writer release.Release, known bool) {
	guarded(new(diag.List), func() {
		claimed, claims := producer.Release(data)
		if claims && !o.belies(ctx, data, o.firstErrors(ctx, data, claimed), claimed) {
			writer, known = claimed, true
		}
	})
	return writer, known
}

// judgeAsWritten gives the report of the release that Writer returns, or else of the options' own.
// An input that its writer accepts is read once.
func judgeAsWritten(ctx context.Context, name, data string, options Options) Report {
	claimed, claims := producer.Release(data)
	if !claims || claimed == options.Release {
		return judge(ctx, name, data, options)
	}
	asWritten := options
	asWritten.Release = claimed
	report := judge(ctx, name, data, asWritten)
	evidence := report
	if report.Verdict != Valid && (report.Omitted > 0 || len(report.Diagnostics) > errorsBeforeFirst) {
		evidence = options.firstErrors(ctx, data, claimed)
	}
	if options.belies(ctx, data, evidence, claimed) {
		return judge(ctx, name, data, options)
	}
	return report
}

// firstErrors gives a release's verdict with its first causes.
func (o Options) firstErrors(ctx context.Context, data string, r release.Release) Report {
	bare := o.withoutWarnings()
	bare.Release, bare.MaxDiagnostics, bare.enoughErrors = r, errorsBeforeFirst, errorsBeforeFirst
	return judge(ctx, "", data, bare)
}

// belies reports whether the claimed writer's report on an input shows that another release wrote it.
// A spelling of a later release does. Any other fault may as well be a mistake, so it counts only if
// the newest release that has the input's spellings gives a better verdict.
func (o Options) belies(ctx context.Context, data string, report Report, claimed release.Release) bool {
	if report.Verdict != Invalid && report.Verdict != DebugInfoDropped {
		return false
	}
	later := release.Supported &^ (1<<(claimed+1) - 1)
	if slices.ContainsFunc(report.Diagnostics, func(d Diagnostic) bool { return d.Needs&later != 0 }) {
		return true
	}
	possible, lacksSpelling := havingSpellings(report)
	other, found := newestOf(possible)
	if !found || other == claimed || !lacksSpelling && !mayBeOfNewest(data, report) {
		return false
	}
	bare := o.withoutWarnings()
	bare.Release, bare.enoughErrors = other, 1
	verdict := judge(ctx, "", data, bare).Verdict
	return verdict.Accepted() && verdict != report.Verdict
}

// mayBeOfNewest reports whether the newest release's verdict says anything of who wrote an input that has
// failed. Bitcode names its last writer. Typed pointers it reads as opaque, so it would pass their clashes.
func mayBeOfNewest(data string, failed Report) bool {
	if strings.HasPrefix(data, bitstream.Magic) || container.Open(data) != nil || startsWithSlip(failed) {
		return false
	}
	isSignature := func(d Diagnostic) bool { return d.Rule == rule.IntrinsicSignature }
	return slices.ContainsFunc(failed.Diagnostics, isSignature) || !producer.HasTypedPointers(data)
}
