package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/packs"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
)

// TestRuleExamples holds llvet to both examples of every rule, in every release that has the rule.
func TestRuleExamples(t *testing.T) {
	for _, p := range packs.Builtin() {
		for _, rule := range p.Rules {
			t.Run(rule.ID, func(t *testing.T) {
				for _, example := range rule.Examples {
					for r := release.Newest; r >= release.Oldest; r-- {
						if r.In(example.Releases) && !checkExample(t, rule.ID, example, r) {
							break
						}
					}
				}
			})
		}
	}
}

func checkExample(t *testing.T, id string, example pack.Example, r release.Release) bool {
	t.Helper()
	want := map[diag.Class]verify.Verdict{diag.Warning: verify.Valid, diag.DebugInfo: verify.DebugInfoDropped, diag.Error: verify.Invalid}[example.Class]
	options := verify.Options{Release: r, Enable: []string{id}}
	ours := func(d verify.Diagnostic) bool { return d.Rule == id }
	rejected, accepted := pack.SpellPointers(example.Reject, r), pack.SpellPointers(example.Accept, r)
	if got := verify.String(t.Context(), "reject", rejected, options); got.Verdict != want || !slices.ContainsFunc(got.Diagnostics, ours) {
		t.Errorf("LLVM %v: want %s by this rule, got %s\n%s", r, want, describe(got), rejected)
		return false
	}
	if got := verify.String(t.Context(), "accept", accepted, options); got.Verdict != verify.Valid || slices.ContainsFunc(got.Diagnostics, ours) {
		t.Errorf("LLVM %v: want valid, got %s\n%s", r, describe(got), accepted)
		return false
	}
	return true
}

func describe(report verify.Report) string {
	text := string(report.Verdict)
	for _, d := range report.Diagnostics {
		text += fmt.Sprintf("; %d: %s [%s]", d.Line, d.Message, d.Rule)
	}
	return text
}

// TestSpacingKeepsTheFindings doubles the spaces of every example, which turns off the shortcuts for text as LLVM prints it.
func TestSpacingKeepsTheFindings(t *testing.T) {
	widen := func(text string) string {
		parts := strings.Split(text, `"`)
		for i := 0; i < len(parts); i += 2 {
			parts[i] = strings.ReplaceAll(parts[i], " ", "  ")
		}
		return strings.Join(parts, `"`)
	}
	findings := func(text string, r release.Release) (found []string) {
		for _, d := range verify.String(t.Context(), "", text, verify.Options{Release: r}).Diagnostics {
			found = append(found, fmt.Sprint(d.Line, " ", d.Rule, " ", strings.Fields(d.Excerpt.Token)))
		}
		return found
	}
	for text, r := range newestExamples() {
		if want, got := findings(text, r), findings(widen(text), r); !slices.Equal(got, want) {
			t.Errorf("LLVM %v: %v, but with more spaces %v\n%s", r, want, got, text)
		}
	}
}
