package verify

import (
	"context"
	"io"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/input"
)

// Compatibility says which releases accept an input.
type Compatibility struct {
	File string `json:"file"`
	// Accepted names the releases that take the module, and DebugInfoDropped
	// those of them that throw its debug info away.
	Accepted         []string `json:"accepted"`
	DebugInfoDropped []string `json:"debugInfoDropped,omitempty"`
	// Refused holds the other releases, in runs that stop at the same thing.
	Refused []Refusal `json:"refused"`
}

// Refusal is a run of releases that do not accept an input.
type Refusal struct {
	Releases []string `json:"releases"`
	// Verdict is Invalid or Unchecked.
	Verdict Verdict `json:"verdict"`
	// First is the first error in the newest release of the run.
	First Diagnostic `json:"first"`
}

// errorsBeforeFirst is how many errors a check meets before it takes the earliest of them as the first in the file.
const errorsBeforeFirst = 100

// Compat asks every release about text or bitcode. Of the options, only Workers, Fragment, Spent and BetweenChecks count.
func Compat(ctx context.Context, name string, data []byte, options Options) Compatibility {
	betweenChecks := options.BetweenChecks
	options = options.withoutWarnings()
	options.enoughErrors = errorsBeforeFirst
	reports := map[release.Release]Report{}
	ask := func(r release.Release) Report {
		if _, asked := reports[r]; !asked {
			options.Release = r
			reports[r] = Bytes(ctx, name, data, options)
			if betweenChecks != nil {
				betweenChecks()
			}
		}
		return reports[r]
	}
	result := Compatibility{File: name, Accepted: []string{}, Refused: []Refusal{}}
	for r := release.Oldest; r <= release.Newest; r++ {
		report := ask(r)
		// The releases that lack a spelling all refuse it. If the first and the last
		// of a run of them stop there, those between need no check of their own.
		if report.Verdict == Invalid && report.Diagnostics[0].Needs != 0 {
			last := r
			for last < release.Newest && !(last + 1).In(report.Diagnostics[0].Needs) {
				last++
			}
			if last > r+1 && stopsAlike(report, ask(last)) {
				for between := r + 1; between < last; between++ {
					reports[between] = reports[last]
				}
			}
		}
		result.add(r, report, r > release.Oldest && stopsAlike(reports[r-1], report))
	}
	return result
}

func stopsAlike(a, b Report) bool {
	if a.Verdict != b.Verdict || a.Verdict.Accepted() {
		return false
	}
	x, y := a.Diagnostics[0], b.Diagnostics[0]
	return x.Rule == y.Rule && x.Span == y.Span && x.Needs == y.Needs && (x.Line != 0 || x.Needs != 0 || x.Message == y.Message)
}

func (c *Compatibility) add(r release.Release, report Report, continues bool) {
	if report.Verdict == DebugInfoDropped {
		c.DebugInfoDropped = append(c.DebugInfoDropped, r.String())
	}
	if report.Verdict.Accepted() {
		c.Accepted = append(c.Accepted, r.String())
		return
	}
	if !continues {
		c.Refused = append(c.Refused, Refusal{Verdict: report.Verdict})
	}
	refusal := &c.Refused[len(c.Refused)-1]
	refusal.Releases, refusal.First = append(refusal.Releases, r.String()), report.Diagnostics[0]
}

// CompatReader is Compat for all that a reader has.
func CompatReader(ctx context.Context, name string, r io.Reader, options Options) Compatibility {
	data, err := input.Read(ctx, r)
	if err != nil {
		return uncheckedByAll(failure(name, options, err))
	}
	return Compat(ctx, name, data, options)
}

func uncheckedByAll(report Report) Compatibility {
	result := Compatibility{File: report.File, Accepted: []string{}}
	for r := release.Oldest; r <= release.Newest; r++ {
		result.add(r, report, r > release.Oldest)
	}
	return result
}
