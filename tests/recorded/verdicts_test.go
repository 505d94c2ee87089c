package recorded

import (
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
)

var verdictOf = map[byte]verify.Verdict{valid: verify.Valid, textOnly: verify.Valid, dropped: verify.DebugInfoDropped, invalid: verify.Invalid}

// TestVerdictsAreLLVMs holds the specs, and llvet, to what real LLVM said of each case.
func TestVerdictsAreLLVMs(t *testing.T) {
	probes, recorded := allProbes(t), readRecording(t)
	for _, r := range supported() {
		t.Run(r.String(), func(t *testing.T) {
			t.Parallel()
			known := readExceptions(t, "differences.tsv", r)
			c := comparison{T: t, release: r, known: known, met: make([]bool, len(known))}
			var unrecorded []string
			for _, p := range probes {
				switch letters := recorded[p.in(r)]; {
				case !r.In(p.releases):
				case len(letters) != len(p.modules):
					unrecorded = append(unrecorded, p.topic)
				default:
					c.compare(p, letters)
				}
			}
			if unrecorded != nil {
				t.Fatalf("no verdict is recorded for cases of %s; %s", strings.Join(slices.Compact(unrecorded), ", "), howToRenew)
			}
			if i := slices.Index(c.met, false); i >= 0 {
				t.Errorf("llvet no longer differs on %s; take LLVM %v out of that line of testdata/differences.tsv", known[i], r)
			}
		})
	}
}

// comparison sets llvet's verdicts in one release beside LLVM's.
type comparison struct {
	*testing.T
	release release.Release
	known   exceptions
	// met says which of the known differences have shown.
	met []bool
}

// compare reports the first of a probe's modules on which llvet and LLVM differ.
func (c comparison) compare(p *probe, letters string) {
	claims := p.claims[c.release]
	for i, module := range p.modules {
		// Other tests hold llvet to what the specs claim, so it need not run where LLVM confirms a claim.
		if letters[i] == crashed || claims != "" && claims[i] == letters[i] {
			continue
		}
		module = pack.SpellPointers(module, c.release)
		want, report := verdictOf[letters[i]], verify.String(c.Context(), "case", module, verify.Options{Release: c.release, Workers: 1})
		if report.Verdict == want {
			continue
		}
		known := c.known.index(module)
		if known < 0 {
			c.Errorf("%s: LLVM %v says %s, but llvet says %s\n%q", p.topic, c.release, want, summary(report), module)
			return
		}
		c.met[known] = true
	}
}

func summary(report verify.Report) string {
	text := string(report.Verdict)
	for _, d := range report.Diagnostics[:min(len(report.Diagnostics), 3)] {
		text += "; " + d.Message + " [" + d.Rule + "]"
	}
	return text
}
