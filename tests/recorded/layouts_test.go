package recorded

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/verify"
)

// layoutsFile has a line for each triple, with FIRST:LAYOUT for each release from which on it has another. A release that lacks the target has none.
const layoutsFile = "layouts.tsv"

var layoutLine = regexp.MustCompile(`target datalayout = "(.*)"`)

func layoutIn(text []byte) string {
	if found := layoutLine.FindSubmatch(text); found != nil {
		return string(found[1])
	}
	return ""
}

// sizeItems leaves out those that a conversion does not add.
func sizeItems(layout string) []string {
	items := slices.DeleteFunc(strings.Split(layout, "-"), func(item string) bool { return strings.HasPrefix(item, "A") || strings.HasPrefix(item, "P") })
	slices.Sort(items)
	return items
}

func emptyModule(triple string) string {
	return fmt.Sprintf("target triple = %q\ndefine void @f() {\nret void\n}\n", triple)
}

// askLayout has llc print the module as it compiles it, or clang for the release that comes without an llc.
func askLayout(t *testing.T, r release.Release, triple string) string {
	command := exec.CommandContext(t.Context(), filepath.Join(prefixOf(r), "bin", "llc"), "-stop-after=unreachableblockelim")
	command.Stdin = strings.NewReader(emptyModule(triple))
	if r == release.V23 {
		command = exec.CommandContext(t.Context(), filepath.Join(prefixOf(r), "bin", "clang"), "-cc1", "-triple", triple, "-emit-llvm", "-xc", "-", "-o", "-")
	}
	if _, err := os.Stat(command.Path); err != nil {
		t.Fatal(err)
	}
	// It fails for a target that it lacks.
	printed, _ := command.Output()
	return layoutIn(printed)
}

// renewLayouts fills in the lines that have only their triple.
func renewLayouts(t *testing.T) {
	var text strings.Builder
	for line := range strings.Lines(readText(t, layoutsFile)) {
		line = strings.TrimSuffix(line, "\n")
		text.WriteString(line)
		last := ""
		for _, r := range supported() {
			if strings.Contains(line, "\t") {
				break
			}
			if layout := askLayout(t, r, line); layout != last {
				fmt.Fprintf(&text, "\t%v:%s", r, layout)
				last = layout
			}
		}
		text.WriteString("\n")
	}
	if err := os.WriteFile("testdata/"+layoutsFile, []byte(text.String()), 0o666); err != nil {
		t.Fatal(err)
	}
}

// TestLayouts converts a module that has none. Unless that is refused, it must get the layout that the release's code generator has.
func TestLayouts(t *testing.T) {
	if *llvms != "" {
		renewLayouts(t)
	}
	for line := range strings.Lines(readText(t, layoutsFile)) {
		columns := strings.Fields(line)
		want, compared := "", 0
		for _, r := range supported() {
			for _, column := range columns[1:] {
				if layout, starts := strings.CutPrefix(column, r.String()+":"); starts {
					want = layout
				}
			}
			from := release.V22
			if r == from {
				from = release.V21
			}
			result, err := convert.To(t.Context(), r, "case.ll", []byte(emptyModule(columns[0])), verify.Options{Release: from})
			if err != nil {
				t.Fatal(err)
			}
			if want == "" || result.Text == nil {
				continue
			}
			compared++
			if got := layoutIn(result.Text); !slices.Equal(sizeItems(got), sizeItems(want)) {
				t.Errorf("%s gets %s, and LLVM %v has %s", columns[0], got, r, want)
			}
		}
		if compared == 0 {
			t.Errorf("%s has no layout to compare: %s", columns[0], howToRenew)
		}
	}
}
