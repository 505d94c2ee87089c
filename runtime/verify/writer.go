package verify

import (
	"context"
	"slices"

	"github.com/llvet/llvet/generated/release"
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
	if report.Verdict == Invalid && (report.Omitted > 0 || len(report.Diagnostics) > errorsBeforeFirst) {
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

// intrinsicSignature is the rule that an intrinsic breaks if it has the signature of another release.
const intrinsicSignature = "intrinsic-signature"

// belies reports whether the claimed writer's report on an input shows that another release wrote it.
// A spelling of a later release does. One of an earlier release, or an intrinsic's wrong signature,
// is as often a mistake, so it counts only if another release accepts all of the input.
// Nothing else counts: a later release would pass even a clash of typed pointers.
func (o Options) belies(ctx context.Context, data string, report Report, claimed release.Release) bool {
	if report.Verdict != Invalid {
		return false
	}
	later := release.Supported &^ (1<<(claimed+1) - 1)
	if slices.ContainsFunc(report.Diagnostics, func(d Diagnostic) bool { return d.Needs&later != 0 }) {
		return true
	}
	possible, lacksSpelling := havingSpellings(report)
	lacksSignature := slices.ContainsFunc(report.Diagnostics, func(d Diagnostic) bool { return d.Rule == intrinsicSignature && d.Line != 0 })
	other, found := newestOf(possible)
	return (lacksSpelling || lacksSignature) && found && o.firstErrors(ctx, data, other).Verdict.Accepted()
}
