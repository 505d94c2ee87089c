package verify

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/container"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/pack"
)

// checkParts gives a container the worst verdict of its parts.
func checkParts(ctx context.Context, name string, parts []container.Part, options Options) Report {
	report := newReport(ctx, name, &locator{}, nil, options)
	for _, part := range parts {
		var faults diag.List
		if options.load != nil {
			options.load.part = part.Name
		}
		switch {
		case errors.Is(part.Err, container.ErrWrapper):
			faults.Errorf(rule.MalformedBitcode, 0, "%v", part.Err)
		case part.Err != nil:
			faults.Add(diag.RuleUnreadable, diag.Unchecked, 0, part.Err.Error())
		default:
			check(ctx, part.Bitcode, options, &faults)
		}
		if part.Err != nil {
			options.keepEmpty(faults.Findings)
		}
		if err := ctx.Err(); err != nil {
			return failure(name, options, err)
		}
		report.absorb(part.Name, newReport(ctx, name, &locator{}, faults.Findings, options))
	}
	kept, omitted := keepWorst(report.Diagnostics, options.MaxDiagnostics, func(d Diagnostic) diag.Class {
		return pack.Pick(d.Severity == Error, diag.Error, diag.Warning)
	})
	report.Diagnostics, report.Omitted = kept, report.Omitted+omitted
	return report
}

// memberName names a module by the part of a container that holds it, and by its own name in there.
func memberName(part, own string) string {
	if part != "" && own != "" {
		return part + ":" + own
	}
	return cmp.Or(own, strings.Clone(part))
}

func (r *Report) absorb(member string, part Report) {
	if part.Verdict.IsWorseThan(r.Verdict) {
		r.Verdict = part.Verdict
	}
	r.Omitted += part.Omitted
	for _, d := range part.Diagnostics {
		d.Member = memberName(member, d.Member)
		r.Diagnostics = append(r.Diagnostics, d)
	}
}
