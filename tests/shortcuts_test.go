package tests

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/conform"
)

// The reader of text has shortcuts for what is written as LLVM writes it. Each test here gives it one module twice,
// once in a way that rules the shortcut out.

// reading sums up a report and, if the module is valid, its text.
func reading(t *testing.T, text string, r release.Release) []string {
	options := verify.Options{Release: r}
	report := verify.String(t.Context(), "", text, options)
	found := []string{string(report.Verdict)}
	for _, d := range report.Diagnostics {
		found = append(found, fmt.Sprint(d.Line, d.Rule, d.Excerpt.Token, strings.Fields(d.Message)))
	}
	if report.Verdict != verify.Valid {
		return found
	}
	m, err := module.Load(t.Context(), "", []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	var printed strings.Builder
	if err := m.Print(&printed); err != nil {
		t.Fatal(err)
	}
	return append(found, printed.String())
}

var spaceOrString = regexp.MustCompile(`"[^"]*"| `)

func withTabs(text string) string {
	return spaceOrString.ReplaceAllStringFunc(text, func(match string) string {
		if match == " " {
			return "\t"
		}
		return match
	})
}

func TestTabsReadAsSpacesDo(t *testing.T) {
	// The last lines of a text are always read with tokens.
	padding := "\n;" + strings.Repeat("-", 100) + "\n"
	t.Parallel()
	for _, c := range append(conform.Cases(release.Newest), conform.Case{Module: synthetic(3, true)}) {
		// Instructions and nodes have the shortcuts.
		if strings.HasSuffix(c.Name, ".bc") || !strings.Contains(c.Module, "define ") && !strings.Contains(c.Module, "!DI") {
			continue
		}
		text := c.Module + padding
		if diff := cmp.Diff(reading(t, withTabs(text), release.Newest), reading(t, text, release.Newest)); diff != "" {
			t.Fatalf("%s\n%s", text, diff)
		}
	}
}

func TestNodesOfALargeModuleMayLeaveTheirOrder(t *testing.T) {
	const last = "!DILocation(line: 5203, column: 7, scope: !5192)\n"
	sound := synthetic(400, true)
	if len(sound) < 1<<18 || !strings.HasSuffix(sound, "!5204 = "+last) {
		t.Fatalf("the module has %d bytes, and ends with %s", len(sound), sound[len(sound)-60:])
	}
	gap := "!5210 = " + last
	for name, c := range map[string]struct {
		text    string
		verdict verify.Verdict
	}{
		"in order":               {sound, verify.Valid},
		"a gap":                  {sound + gap, verify.Valid},
		"a higher number before": {"!9999 = !{!7}\n!list = !{!9999}\n" + sound, verify.Valid},
		"defined twice":          {"!7 = !{}\n" + sound, verify.Invalid},
		"a node in the gap":      {sound + "!5205 = !{!5207}\n" + gap, verify.Invalid},
		"a list in the gap":      {"!list = !{!5207}\n" + sound + gap, verify.Invalid},
		"a global in the gap":    {"@g = global i8 0, !note !5207\n" + sound + gap, verify.Invalid},
		"a body in the gap":      {"define void @g() {\n  ret void, !note !5207\n}\n" + sound + gap, verify.Invalid},
		"a body past the end":    {"define void @g() {\n  ret void, !note !5205\n}\n" + sound, verify.Invalid},
		"a faulty node":          {strings.Replace(sound, "\n!7 = !DILocation(", "\n!7 = !DILocation(lines: 1, ", 1), verify.Invalid},
	} {
		t.Run(name, func(t *testing.T) {
			got := reading(t, c.text, release.Newest)
			if got[0] != string(c.verdict) {
				t.Errorf("got %.200q", got)
			}
			// The reader takes the last number for the count of nodes, unless that cannot be.
			if diff := cmp.Diff(reading(t, c.text+"!4000000000 = !{}\n", release.Newest), got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAnInstructionMayHaveHundredsOfAttachments(t *testing.T) {
	for _, count := range []int{254, 255, 256, 1000} {
		attachments := links(count, ", !k%[1]d.%[2]d !0")
		text := "define i8 @f(ptr %p) {\n  %v = load i8, ptr %p" + attachments + ", !range !RANGE\n  ret i8 %v, !last !0\n}\n!0 = !{}\n!1 = !{i8 0, i8 2}\n"
		got := reading(t, strings.Replace(text, "RANGE", "1", 1), release.Newest)
		if printed := got[len(got)-1]; strings.Count(printed, ", !k") != count || !strings.Contains(printed, "ret i8 %v, !last") {
			t.Errorf("%d attachments: got %.300q", count, got)
		}
		if got := reading(t, strings.Replace(text, "RANGE", "0", 1), release.Newest); got[0] != string(verify.Invalid) {
			t.Errorf("%d attachments: the last one is not checked", count)
		}
	}
}
