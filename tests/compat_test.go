package tests

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/packs"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
)

// exampleModules returns both forms of each rule's examples, as the oldest and the newest of their releases spell them.
func exampleModules() (modules []string) {
	seen := map[string]bool{}
	for _, p := range packs.Builtin() {
		for _, rule := range p.Rules {
			for _, example := range rule.Examples {
				for _, r := range []release.Release{release.Oldest, release.Newest} {
					for _, text := range []string{example.Reject, example.Accept} {
						if text = pack.SpellPointers(text, r); r.In(example.Releases) && !seen[text] {
							seen[text], modules = true, append(modules, text)
						}
					}
				}
			}
		}
	}
	return modules
}

func TestCompatEqualsSeparateRuns(t *testing.T) {
	t.Parallel()
	for _, text := range exampleModules() {
		got, want := map[string]verify.Verdict{}, map[string]verify.Verdict{}
		for r := release.Oldest; r <= release.Newest; r++ {
			want[r.String()] = verify.String(t.Context(), "", text, verify.Options{Release: r}).Verdict
		}
		answer := verify.Compat(t.Context(), "", []byte(text), verify.Options{})
		for _, r := range answer.Accepted {
			got[r] = verify.Valid
		}
		for _, r := range answer.DebugInfoDropped {
			got[r] = verify.DebugInfoDropped
		}
		for _, refusal := range answer.Refused {
			for _, r := range refusal.Releases {
				got[r] = refusal.Verdict
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s\n%s", text, diff)
		}
	}
}
