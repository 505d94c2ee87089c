package convert

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
	"github.com/llvet/llvet/runtime/verify"
)

// mostFindings bounds those of the check of the result.
const mostFindings = 1000

// A result may have leastRoom bytes, and mostGrowth more for each byte of the input.
const (
	leastRoom  = 64 << 20
	mostGrowth = 100
)

var errTooLong = errors.New("the text is too long")

// boundedText takes no more than some bytes.
type boundedText struct {
	bytes.Buffer
	most int
}

func (t *boundedText) Write(part []byte) (int, error) {
	if len(part) > t.most-t.Len() {
		return 0, errTooLong
	}
	return t.Buffer.Write(part)
}

// verdictOnly returns the options of a check without warnings.
func verdictOnly(r release.Release, mostFindings int) verify.Options {
	options := verify.Options{Release: r, MaxDiagnostics: mostFindings}
	for _, pack := range options.AllPacks()[1:] {
		options.Disable = append(options.Disable, pack.Name)
	}
	return options
}

// printChecked prints the module. What the wanted release would not accept in that text is refused where it came from.
func (c *converter) printChecked(ctx context.Context) (outcome, error) {
	options := verdictOnly(c.to, mostFindings)
	for {
		text := boundedText{most: min(leastRoom+mostGrowth*len(c.m.Source), math.MaxInt32)}
		text.Grow(len(c.m.Source) * 3 / 2)
		// The module keeps its !llvm.ident, which names another release.
		fmt.Fprintf(&text, "; llvet: llvm %v\n", c.to)
		err := printer.Module(&text, c.m, c.Name)
		if errors.Is(err, errTooLong) {
			c.refuse(0, "the result would be longer than llvet's limit for this input, %d MiB", text.most>>20)
			return outcome{Refusals: c.Refusals}, nil
		}
		if err != nil {
			return outcome{}, err
		}
		report := verify.Bytes(ctx, c.Name, text.Bytes(), options)
		switch {
		case report.Verdict == verify.Valid:
			return outcome{Text: text.Bytes(), Dropped: c.Dropped}, nil
		case report.Verdict == verify.Unchecked:
			return outcome{}, cmp.Or(ctx.Err(), errors.New("the result cannot be checked: "+report.Diagnostics[0].Message))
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

func (c *converter) refuseFindings(report verify.Report) (outcome, error) {
	origins, err := printer.Origins(c.m)
	if err != nil {
		return outcome{}, err
	}
	for _, d := range report.Diagnostics {
		if d.Severity == verify.Error || report.Verdict == verify.DebugInfoDropped {
			c.function = c.m.Lookup(d.Function)
			c.refuse(origins.Of(d.Line-1), "for LLVM %v, %s", c.to, d.Message)
		}
	}
	return outcome{Refusals: c.Refusals}, nil
}
