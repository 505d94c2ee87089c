package verify_test

import (
	"strings"
	"testing"

	"github.com/llvet/llvet/runtime/verify"
)

func TestTextShowsCallers(t *testing.T) {
	line := verify.Span{Line: 3, Column: 3, EndColumn: 5}
	for _, test := range []struct {
		name       string
		diagnostic verify.Diagnostic
		want       string
	}{
		{"no place", verify.Diagnostic{}, "a.ll: error: wrong [rule]\n"},
		{"a caller for the file", verify.Diagnostic{Caller: "main.go:12", Function: "f"}, "main.go:12: error: wrong [rule]\n  note: in @f\n"},
		{"an escape in a caller", verify.Diagnostic{Caller: "\x1b.go:1"}, `\x1B.go:1: error: wrong [rule]` + "\n"},
		{
			"a line and a caller", verify.Diagnostic{Caller: "main.go:12", Span: line, Excerpt: verify.Excerpt{Before: "世 ", Token: "%x"}},
			"a.ll:3:3: error: wrong [rule]\n    3 | 世 %x\n      |    ^~\n  note: edited by the call at main.go:12\n",
		},
		{
			"notes", verify.Diagnostic{Notes: []verify.Note{
				{Message: "defined here", Caller: "b.go:1"}, {Message: "the first", Caller: "b.go:2"}, {Message: "used here", Caller: "b.go:3", Span: line},
			}},
			"a.ll: error: wrong [rule]\n  note: defined at b.go:1\n  note: the first (b.go:2)\n  note: used on line 3, edited by the call at b.go:3\n",
		},
	} {
		d := test.diagnostic
		d.Rule, d.Severity, d.Message = "rule", verify.Error, "wrong"
		report := verify.Report{File: "a.ll", Verdict: verify.Invalid, Diagnostics: []verify.Diagnostic{d}}
		if got := report.String(); got != test.want {
			t.Errorf("%s: got\n%swant\n%s", test.name, got, test.want)
		}
		if got := report.Err().Error(); got+"\n" != test.want {
			t.Errorf("%s: the error is %q", test.name, got)
		}
	}
}

func TestTextOfACheck(t *testing.T) {
	if got := verify.String(t.Context(), "a.ll", "@g = global i8 0\n", verify.Options{}).String(); got != "" {
		t.Errorf("a clean module has the text %q", got)
	}
	got := verify.String(t.Context(), "a.ll", "@g = global ptr @h\n", verify.Options{}).String()
	if !strings.HasPrefix(got, "a.ll:1:17: error: ") || !strings.Contains(got, "\n    1 | @g = global ptr @h\n") {
		t.Errorf("got\n%s", got)
	}
}
