package conform

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
)

// mendedForm returns the accepted form of the example that a case is the rejected form of, if the spec gives that a fix.
func (c Case) mendedForm(options verify.Options) (accepted string, hasFix bool) {
	r := cmp.Or(options.Release, release.Newest)
	for _, p := range options.AllPacks() {
		for i := range p.Rules {
			if p.Rules[i].ID != c.Rule {
				continue
			}
			for _, example := range p.Rules[i].Examples {
				if example.Mendable && r.In(example.Releases) && pack.SpellPointers(example.Reject, r) == c.Module {
					return pack.SpellPointers(example.Accept, r), true
				}
			}
		}
	}
	return "", false
}

// checkFixes wants one of the rule's fixes to mend the case and, if it is safe, to give the accepted form.
func (c Case) checkFixes(ctx context.Context, options verify.Options, report verify.Report) error {
	accepted, hasFix := c.mendedForm(options)
	if !hasFix {
		return nil
	}
	isOurs := func(d verify.Diagnostic) bool { return d.Rule == c.Rule }
	var tried []string
	for _, d := range report.Diagnostics {
		if !isOurs(d) {
			continue
		}
		for _, fix := range d.Fixes {
			mended := verify.Edited(c.Module, fix.Edits)
			after := verify.String(ctx, c.Name, mended, options)
			isRight := !fix.Safe || slices.Equal(strings.Fields(mended), strings.Fields(accepted))
			if isRight && after.Verdict == verify.Valid && !slices.ContainsFunc(after.Diagnostics, isOurs) {
				return nil
			}
			tried = append(tried, mended)
		}
	}
	return fmt.Errorf("no fix of %s mends its example; they give %q", c.Rule, tried)
}
