package tests

import (
	"fmt"
	"strings"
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

// Compat ends a check that has many errors early, and must still name the first.
func TestCompatNamesTheFirstOfManyErrors(t *testing.T) {
	var text strings.Builder
	text.WriteString("declare void @llvm.lifetime.start.p0(ptr)\n")
	for i := range 2000 {
		fmt.Fprintf(&text, "define void @f%d(ptr %%p) {\n  call void @llvm.lifetime.start.p0(ptr poison), !note !%d\n", i, i)
		fmt.Fprintf(&text, "  %%c = icmp samesign eq ptr %%p, null\n  ret void\n}\ndeclare void @g%d(ptr captures(none))\n", i)
	}
	for i := range 2000 {
		fmt.Fprintf(&text, "!%d = !{i32 %d}\n", i, i)
	}
	answer := verify.Compat(t.Context(), "", []byte(text.String()), verify.Options{})
	if diff := cmp.Diff([]string{"22", "23"}, answer.Accepted); diff != "" {
		t.Error(diff)
	}
	for _, refusal := range answer.Refused {
		newest, _ := release.Parse(refusal.Releases[len(refusal.Releases)-1])
		want := verify.String(t.Context(), "", text.String(), verify.Options{Release: newest}).Diagnostics[0]
		if got := refusal.First; got.Span != want.Span || got.Message != want.Message {
			t.Errorf("LLVM %v stops at line %d: %s; want line %d: %s", newest, got.Line, got.Message, want.Line, want.Message)
		}
	}
}
