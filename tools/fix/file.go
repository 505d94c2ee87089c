package fix

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"unsafe"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/language"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/settings"
)

// Outcome is what has become of a file's text.
type Outcome struct {
	// Text is the input itself if nothing has changed.
	Text []byte
	// Spared says why a text with errors was left alone, if that was on purpose.
	Spared string
	// Unchecked says why no fix could be sought, if that is so.
	Unchecked *verify.Report
}

// File mends the text of a file as its settings say, for the command and the editor alike. The
// path of a text without one is "", and the name is for reports. It makes guesses only if asked.
func File(ctx context.Context, file *settings.File, path, name string, data []byte, guesses bool) Outcome {
	j := job{guesses: guesses, check: func(text []byte, r release.Release) verify.Report {
		own := *file
		own.Options.Release = r
		return own.Findings(ctx, name, unsafe.String(unsafe.SliceData(text), len(text)))
	}}
	chosen := file.Options.Release
	report := j.check(data, chosen)
	// Without a release, only a guess or a user's own rule may change what is accepted.
	keepsAccepted := file.Options.TryOtherRelease && !guesses && len(file.Options.Packs) == 0
	switch {
	case report.Verdict == verify.Unchecked:
		return Outcome{Text: data, Unchecked: &report}
	case !hasFixes(report), report.Verdict.Accepted() && keepsAccepted:
		return Outcome{Text: data}
	case !report.Verdict.Accepted() && !isIR(path, data):
		return Outcome{Text: data, Spared: "it does not look like LLVM IR"}
	case !report.Verdict.Accepted() && file.Options.TryOtherRelease:
		return j.mendForOwnRelease(newDraft(data, report), chosen)
	}
	return Outcome{Text: mend(func(text []byte) verify.Report { return j.check(text, chosen) }, newDraft(data, report), guesses)}
}

func hasFixes(report verify.Report) bool {
	for _, d := range report.Diagnostics {
		if d.Fixes != nil {
			return true
		}
	}
	return false
}

// isIR asks more of a file with a name of another kind, as a header or a manual may well quote some IR.
func isIR(path string, data []byte) bool {
	if path == "" || strings.EqualFold(filepath.Ext(path), ".ll") {
		return language.HasIR(string(data))
	}
	return language.StartsAsIR(string(data))
}

// job is the work on one file, for any release.
type job struct {
	check   func([]byte, release.Release) verify.Report
	guesses bool
}

// mostChoices is how often the release of a text is chosen, as fixes bring more of its spellings to light.
const mostChoices = 4

// mendForOwnRelease mends a text of which nothing tells the release, given what the default release finds in it.
func (j job) mendForOwnRelease(d draft, usual release.Release) Outcome {
	for choices := range mostChoices {
		own, found := j.ownRelease(d, usual)
		if found.verdict.Accepted() && choices == 0 {
			return Outcome{Text: d.text, Spared: fmt.Sprintf("LLVM %v accepts it; to mend it for another release, name that with --llvm", own)}
		}
		if found.verdict.Accepted() {
			break
		}
		check := func(text []byte) verify.Report { return j.check(text, own) }
		if found.lacked == 0 {
			// A spelling that comes to light shows that the choice was wrong, and is no fault.
			check = func(text []byte) verify.Report { return withoutRespelling(j.check(text, own)) }
		}
		mended := mend(check, found, j.guesses)
		if bytes.Equal(mended, d.text) {
			break
		}
		d = newDraft(mended, j.check(mended, usual))
	}
	return Outcome{Text: d.text}
}

// ownRelease returns the release that suits a text best, with what it finds: one that accepts the text, or
// else lacks the fewest of its spellings, or else finds the fewest faults. Of equals it takes the newest.
func (j job) ownRelease(usualFinds draft, usual release.Release) (own release.Release, best draft) {
	own, best = usual, usualFinds
	// hopeful holds the releases that have each spelling which another has lacked.
	hopeful := release.Supported & best.needs
	for r := release.Newest; r >= release.Oldest && !best.verdict.Accepted(); r-- {
		if r == usual || best.lacked == 0 && !r.In(hopeful) {
			continue
		}
		d := newDraft(best.text, j.check(best.text, r))
		hopeful &= d.needs
		isBetter := cmp.Or(d.lacked-best.lacked, d.unread-best.unread, d.errors-best.errors) < 0
		if d.verdict.Accepted() || d.verdict == verify.Invalid && isBetter {
			own, best = r, d
		}
	}
	return own, best
}

func withoutRespelling(report verify.Report) verify.Report {
	for i, d := range report.Diagnostics {
		if isOfOtherRelease(d) {
			report.Diagnostics[i].Fixes = nil
		}
	}
	return report
}

// isOfOtherRelease reports whether a finding is about a spelling that some supported release has.
func isOfOtherRelease(d verify.Diagnostic) bool { return d.Needs&release.Supported != 0 }
