package fix

import (
	"slices"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/verify"
)

// draft is a text, with what a check finds in it.
type draft struct {
	text        []byte
	verdict     verify.Verdict
	diagnostics []verify.Diagnostic
	// unread counts the errors that keep a statement from being read, and so may hide others.
	errors, unread int
	// lacked counts the spellings of other releases, and needs holds the releases that have them all.
	lacked int
	needs  release.Set
}

func newDraft(text []byte, report verify.Report) draft {
	d := draft{text: text, verdict: report.Verdict, needs: release.Supported}
	if report.Verdict == verify.Unchecked {
		return d
	}
	d.diagnostics = report.Diagnostics
	for _, diagnostic := range d.diagnostics {
		if diagnostic.Severity == verify.Error {
			d.errors++
		}
		if diagnostic.Rule == rule.Syntax || diagnostic.Rule == rule.StrayText {
			d.unread++
		}
		if isOfOtherRelease(diagnostic) {
			d.lacked++
			d.needs &= diagnostic.Needs
		}
	}
	return d
}

// isWorseThan reports whether a draft has more errors than another, or may hide more.
func (d draft) isWorseThan(old draft) bool {
	return d.errors > old.errors || d.unread > old.unread || d.verdict.IsWorseThan(old.verdict)
}

// gainOver counts the faults that a draft has fewer than another: errors, or else warnings.
func (d draft) gainOver(old draft) int {
	switch {
	case d.isWorseThan(old):
		return 0
	case d.errors < old.errors:
		return old.errors - d.errors
	}
	return len(old.diagnostics) - len(d.diagnostics)
}

// isMendedBy reports whether to keep the draft that a batch has made of another. Each fix must take a fault
// away, except that the safe fix of an error may bring the next one to light.
func (d draft) isMendedBy(batch []offer, old draft) bool {
	if d.gainOver(old) >= len(batch) {
		return true
	}
	type place struct {
		message string
		span    verify.Span
	}
	remaining := map[place]bool{}
	for _, diagnostic := range d.diagnostics {
		remaining[place{diagnostic.Message, diagnostic.Span}] = true
	}
	mustGain := func(o offer) bool {
		return !o.Safe || o.of.Severity != verify.Error || remaining[place{o.of.Message, o.of.Span}]
	}
	return !d.isWorseThan(old) && !slices.ContainsFunc(batch, mustGain)
}

// faultKey tells a fault from others, wherever edits move its line.
type faultKey struct {
	message, function string
	excerpt           verify.Excerpt
}

func keyOf(d *verify.Diagnostic) faultKey { return faultKey{d.Message, d.Function, d.Excerpt} }

// newSince returns the diagnostics that another draft does not have.
func (d draft) newSince(old draft) []verify.Diagnostic {
	known := map[faultKey]bool{}
	for i := range old.diagnostics {
		known[keyOf(&old.diagnostics[i])] = true
	}
	return slices.DeleteFunc(slices.Clone(d.diagnostics), func(diagnostic verify.Diagnostic) bool { return known[keyOf(&diagnostic)] })
}
