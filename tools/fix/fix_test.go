package fix

import (
	"strings"
	"testing"

	"github.com/llvet/llvet/runtime/verify"
)

// letters is a check that finds an error in each capital letter, and offers the text that a table has for it.
func letters(safe bool, table map[rune]string) func([]byte) verify.Report {
	return func(text []byte) verify.Report {
		report := verify.Report{Verdict: verify.Valid}
		for at, letter := range string(text) {
			if letter < 'A' || letter > 'Z' {
				continue
			}
			d := verify.Diagnostic{Severity: verify.Error, Message: string(letter), Span: verify.Span{Line: 1, Column: at + 1}}
			if mended, found := table[letter]; found {
				d.Fixes = []verify.Fix{{Safe: safe, Edits: []verify.Edit{{Start: at, End: at + 1, Text: mended}}}}
			}
			report.Verdict, report.Diagnostics = verify.Invalid, append(report.Diagnostics, d)
		}
		return report
	}
}

func TestWhatIsKept(t *testing.T) {
	table := map[rune]string{'A': "a", 'B': "XX", 'C': "X", 'D': "A A", 'E': "F", 'F': "E", 'G': "G."}
	for _, test := range []struct {
		why, text, want string
		safe            bool
	}{
		{"a fix that adds errors is backed out", "A B A", "a B a", false},
		{"so is a safe one", "B", "B", true},
		{"a guess must take a fault away", "A C", "a C", false},
		{"a safe fix may bring the next fault to light", "C", "X", true},
		{"a fix may pay off in a later step", "D", "a a", false},
		{"guesses that go round change nothing", "E", "E", false},
		{"a safe fix that leaves its fault is not repeated", "G", "G", true},
	} {
		if got := string(Using(letters(test.safe, table), []byte(test.text), true)); got != test.want {
			t.Errorf("%s: %q became %q, not %q", test.why, test.text, got, test.want)
		}
	}
	if got := string(Using(letters(false, table), []byte("A"), false)); got != "A" {
		t.Errorf("a guess was made unasked: %q", got)
	}
}

func TestManyFixesTakeFewChecks(t *testing.T) {
	check, checks := letters(false, map[rune]string{'A': "a", 'B': "XX"}), 0
	counted := func(text []byte) verify.Report {
		checks++
		return check(text)
	}
	half := strings.Repeat("A ", 2000)
	got := string(Using(counted, []byte(half+"B "+half), true))
	if want := strings.ToLower(half) + "B " + strings.ToLower(half); got != want || checks > 60 {
		t.Errorf("%d checks, and mended: %v", checks, got == want)
	}
}
