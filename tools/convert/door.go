package convert

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/loader"
	"github.com/llvet/llvet/runtime/source"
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
func To(ctx context.Context, to release.Release, name string, data []byte, options verify.Options) (Result, error) {
	if !to.In(release.Supported) {
		return Result{}, fmt.Errorf("llvet converts modules for LLVM %v to %v, not %v", release.Oldest, release.Newest, to)
	}
	source := unsafe.String(unsafe.SliceData(data), len(data))
	from := options.Release
	if from == 0 {
		var err error
		if from, err = Detect(ctx, source); err != nil {
			return Result{}, err
		}
	}
	check := verdictOnly(from, options.MaxDiagnostics)
	checked := make(chan verify.Report, 1)
	go func() { checked <- verify.String(ctx, name, source, check) }()
	m, err := loadOne(ctx, source, check.Release)
	report := <-checked
	if err != nil {
		return Result{}, err
	}
	if !report.Verdict.Accepted() {
		return Result{Report: report}, nil
	}
	converted, err := runGuarded(ctx, Job{
		Module: m, Name: name, To: to, BrokenDebugInfo: report.Verdict == verify.DebugInfoDropped,
		Load: func(text string) (*ir.Module, error) { return loadOne(ctx, text, release.Newest) },
	})
	if err != nil {
		return Result{}, err
	}
	result := Result{Text: converted.Text, Dropped: map[string]int{}, Report: newReport(m, converted.Refusals, options.MaxDiagnostics)}
	result.Report.File, result.Report.LLVM = name, to.String()
	for loss, count := range converted.Dropped {
		result.Dropped[loss.Kind+" "+loss.Name] = count
	}
	return result, nil
}

func loadOne(ctx context.Context, source string, r release.Release) (only *ir.Module, err error) {
	err = loader.Each(ctx, source, r, func(m *ir.Module) error {
		if only != nil {
			return errors.New("the input holds several modules, and a conversion takes one")
		}
		only = m
		return nil
	})
	if err == nil && only == nil {
		err = errors.New("the input holds no module")
	}
	return only, err
}

// run turns a panic into an error.
func runGuarded(ctx context.Context, job Job) (result outcome, err error) {
	defer diag.RecoverAs(&err)
	return runPasses(ctx, job)
}

func newReport(m *ir.Module, refusals []Refusal, most int) verify.Report {
	report := verify.Report{Verdict: verify.Valid, Diagnostics: []verify.Diagnostic{}}
	slices.SortStableFunc(refusals, func(a, b Refusal) int { return cmp.Compare(a.At, b.At) })
	if most > 0 && len(refusals) > most {
		refusals, report.Omitted = refusals[:most], len(refusals)-most
	}
	for _, refusal := range refusals {
		d := verify.Diagnostic{Rule: rule.OtherRelease, Severity: verify.Error, Message: strings.Clone(refusal.Message), Function: strings.Clone(refusal.Function)}
		if !m.Bitcode && refusal.At != 0 {
			d.Span, d.Excerpt = locate(m, refusal.At)
		}
		report.Verdict, report.Diagnostics = verify.Invalid, append(report.Diagnostics, d)
	}
	return report
}

// excerptWidth is how many bytes an excerpt keeps on each side of its token.
const excerptWidth = 80

func locate(m *ir.Module, at diag.Pos) (verify.Span, verify.Excerpt) {
	line, column := (&source.Index{Module: m}).Position(at)
	before, rest := m.Source[int(at)-min(column-1, excerptWidth):at], m.Source[at:min(len(m.Source), int(at)+2*excerptWidth)]
	rest = rest[:strings.IndexAny(rest+"\n", "\r\n")]
	token := rest[:strings.IndexAny(rest+" ", " \t,(")]
	text := func(part string) string { return strings.Clone(strings.ToValidUTF8(part, "")) }
	return verify.Span{Line: line, Column: column, EndColumn: column + len(token)}, verify.Excerpt{Before: text(before), Token: text(token), After: text(rest[len(token):])}
}
