package convert

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
	"github.com/llvet/llvet/runtime/verify"
)

// mostFindings bounds those of the check of the result.
const mostFindings = 1000

// verdictOnly returns the options of a check without warnings.
func verdictOnly(r release.Release, mostFindings int) verify.Options {
	options := verify.Options{Release: r, MaxDiagnostics: mostFindings}
	for _, pack := range options.AllPacks()[1:] {
		options.Disable = append(options.Disable, pack.Name)
	}
	return options
}

// checkResult refuses, where it came from, what the wanted release would not accept.
func (c *converter) checkResult(ctx context.Context) error {
	for {
		text, err := c.print("")
		if text == nil {
			return err
		}
		report := verify.Bytes(ctx, "", text, verdictOnly(c.to, mostFindings))
		switch {
		case report.Verdict == verify.Valid:
			return nil
		case report.Verdict == verify.Unchecked:
			return cmp.Or(ctx.Err(), errors.New("the result cannot be checked: "+report.Diagnostics[0].Message))
		case !c.dropReshapedHints(report):
			return c.refuseFindings(report)
		}
	}
}

// dropReshapedHints drops the attachments that the rules at fault are about, and reports whether there were any.
func (c *converter) dropReshapedHints(report verify.Report) (found bool) {
	var names []string
	for _, d := range report.Diagnostics {
		hints, _ := fallbacks.Reshaped(d.Rule)
		names = append(names, hints...)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	stays := func(a ir.Attachment) bool {
		if !slices.Contains(names, a.Name) {
			return true
		}
		c.drop("attachment", "!"+a.Name)
		found = true
		return false
	}
	for _, g := range c.globals {
		c.filterAttachments(g.Value, stays)
	}
	for inst := range c.statements() {
		c.filterAttachments(inst, stays)
	}
	return found
}

func (c *converter) refuseFindings(report verify.Report) error {
	origins, err := printer.Origins(c.m)
	if err != nil {
		return err
	}
	for _, d := range report.Diagnostics {
		if d.Severity == verify.Error || report.Verdict == verify.DebugInfoDropped {
			c.function = c.m.Lookup(d.Function)
			c.refuse(origins.Of(d.Line-1), "for LLVM %v, %s", c.to, d.Message)
		}
	}
	return nil
}
