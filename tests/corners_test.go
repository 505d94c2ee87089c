package tests

import (
	"os"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
)

// cornerModule puts a line of testdata/corners.tsv into its setting.
func cornerModule(setting, text string) string {
	switch setting {
	case "body":
		return "define void @f(i32 %a, i1 %c, float %x, i8* %p, <4 x i32> %v) {\n" + text + "\nret void\n}\n"
	case "case":
		t, _, _ := strings.Cut(text, " ")
		return "@h = global i32 0\ndefine void @f() { switch " + t + " 0, label %b [" + text + ", label %b] b: ret void }\n"
	case "zero":
		return "@h = global i32 0\n@g = common global " + text + "\n"
	}
	return text + "\n"
}

// TestCorners holds the parser and the folding of constants to what real LLVM says of odd texts.
func TestCorners(t *testing.T) {
	table, err := os.ReadFile("testdata/corners.tsv")
	if err != nil {
		t.Fatal(err)
	}
	wantsRefusal := map[rune]bool{'y': false, 'n': true, 'Y': true, 'N': false}
	for line := range strings.Lines(string(table)) {
		columns := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if strings.HasPrefix(line, "#") {
			continue
		}
		for i, answer := range columns[0] {
			r := release.Oldest + release.Release(i)
			got := verify.String(t.Context(), "corner.ll", cornerModule(columns[1], columns[2]), verify.Options{Release: r})
			want, isKnown := wantsRefusal[answer]
			if got.Verdict == verify.Unchecked || isKnown && want != (got.Verdict == verify.Invalid) {
				t.Errorf("%s: LLVM %v says %c, and llvet %s", columns[2], r, answer, got.Verdict)
			}
		}
	}
}
