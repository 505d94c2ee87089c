package tests

import (
	"fmt"
	"iter"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/packs"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
)

// newestExamples yields both forms of every rule's examples, each with the newest release that has it.
func newestExamples() iter.Seq2[string, release.Release] {
	return func(yield func(string, release.Release) bool) {
		for _, p := range packs.Builtin() {
			for _, rule := range p.Rules {
				for _, example := range rule.Examples {
					r := release.Newest
					for !r.In(example.Releases) {
						r--
					}
					if !yield(pack.SpellPointers(example.Reject, r), r) || !yield(pack.SpellPointers(example.Accept, r), r) {
						return
					}
				}
			}
		}
	}
}

func loadOne(t *testing.T, text string, r release.Release) (*ir.Module, verify.Report) {
	t.Helper()
	modules, report, err := verify.Load(t.Context(), "", text, verify.Options{Release: r})
	if err != nil {
		t.Fatal(err)
	}
	return modules[0], report
}

// arraysOf spells all that a check could write to.
func arraysOf(m *ir.Module) string {
	return fmt.Sprint(m.Values.Own(), m.Uses.Own(), m.Globals.Own(), m.Nodes.Own(), m.Words.Own(), m.Attrs.Own(), m.Attachments.Own(), m.Facts, m.CPU)
}

func TestALoadHasTheFindingsOfACheck(t *testing.T) {
	t.Parallel()
	for text, r := range newestExamples() {
		m, got := loadOne(t, text, r)
		want := verify.String(t.Context(), "", text, verify.Options{Release: r})
		if describe(got) != describe(want) {
			t.Errorf("LLVM %v: a check gives %s, but a load %s\n%s", r, describe(want), describe(got), text)
		}
		before := arraysOf(m)
		verify.Findings(t.Context(), m, verify.Options{CPU: "x86-64"})
		if arraysOf(m) != before {
			t.Errorf("LLVM %v: checking has changed the module\n%s", r, text)
		}
	}
}

func errorsOf(findings []diag.Finding) (rules []string) {
	for _, f := range findings {
		if f.Class != diag.Warning {
			rules = append(rules, f.Rule)
		}
	}
	slices.Sort(rules)
	return slices.Compact(rules)
}

func TestAnEmptyEditMakesNoFault(t *testing.T) {
	t.Parallel()
	for text, r := range newestExamples() {
		m, report := loadOne(t, text, r)
		if report.Verdict != verify.Valid {
			continue
		}
		if err := m.Edit().Commit(); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff([]string(nil), errorsOf(verify.Findings(t.Context(), m, verify.Options{}))); diff != "" {
			t.Errorf("LLVM %v: %s\n%s", r, diff, text)
		}
	}
}

// The result of a conversion is checked in memory, which must be as strict as reading its text.
func TestConvertedExamplesAreRead(t *testing.T) {
	t.Parallel()
	turn, converted := 0, 0
	for text, from := range newestExamples() {
		for range 3 {
			turn += 7
			to := release.Oldest + release.Release(turn%int(release.Newest-release.Oldest+1))
			result, err := convert.To(t.Context(), to, "", []byte(text), verify.Options{Release: from})
			if err != nil {
				t.Fatalf("from %v to %v: %v\n%s", from, to, err, text)
			}
			if result.Text == nil {
				continue
			}
			converted++
			if got := verify.Bytes(t.Context(), "", result.Text, verify.Options{Release: to}); got.Verdict != verify.Valid {
				t.Errorf("from %v to %v: %s\n%s", from, to, describe(got), result.Text)
			}
		}
	}
	if converted == 0 {
		t.Error("nothing was converted")
	}
}
