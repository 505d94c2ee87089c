package recorded

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

var (
	nodeNumber = regexp.MustCompile(`!\d+`)
	sourceName = regexp.MustCompile(`(?m)^source_filename = .*\n`)
	alignment  = regexp.MustCompile(`, align \d+`)
)

// printed returns the lines of llvet's text of a valid module, without the name that llvm-as makes up for its source.
func printed(t *testing.T, r release.Release, input string) []string {
	t.Helper()
	m, err := module.Load(t.Context(), "module", []byte(input), verify.Options{Release: r})
	if err != nil {
		t.Fatal(err)
	}
	if m.Report().Verdict != verify.Valid {
		t.Fatalf("llvet says %s", summary(m.Report()))
	}
	var text strings.Builder
	err = m.Print(&text)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(sourceName.ReplaceAllString(text.String(), ""), "\n")
}

// difference compares two texts. One node more shifts the numbers of all that follow, so those are compared last.
func difference(want, got []string) string {
	unnumbered := func(lines []string) []string {
		return strings.Split(nodeNumber.ReplaceAllString(strings.Join(lines, "\n"), "!N"), "\n")
	}
	if diff := cmp.Diff(unnumbered(want), unnumbered(got)); diff != "" {
		return diff
	}
	return cmp.Diff(want, got)
}

func TestPrintingIsAFixedPoint(t *testing.T) {
	eachModule(t, func(t *testing.T, r release.Release, text, bitcode string) {
		for _, input := range []string{text, bitcode} {
			once := printed(t, r, input)
			if diff := difference(once, printed(t, r, strings.Join(once, "\n"))); diff != "" {
				t.Errorf("(-once +twice):\n%s", diff)
			}
		}
	})
}

func TestTextAndItsBitcodePrintAlike(t *testing.T) {
	eachModule(t, func(t *testing.T, r release.Release, text, bitcode string) {
		want, got := printed(t, r, text), printed(t, r, bitcode)
		for i := range min(len(want), len(got)) {
			// LLVM's parser fills in the alignment that an access leaves out.
			if !alignment.MatchString(want[i]) {
				got[i] = alignment.ReplaceAllString(got[i], "")
			}
		}
		if diff := difference(want, got); diff != "" {
			t.Errorf("(-text +bitcode):\n%s", diff)
		}
	})
}
