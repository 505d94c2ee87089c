package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	consoleBlock = regexp.MustCompile("(?ms)^```console\n(.*?)^```$")
	relativeLink = regexp.MustCompile(`\]\(([\w./-]+)(#[\w-]+)?\)`)
)

// eachPage runs a test on the text of each page of the manual.
func eachPage(t *testing.T, test func(t *testing.T, path, text string)) {
	pages, _ := filepath.Glob("../docs/*.md")
	for _, path := range append(pages, "../README.md") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			test(t, path, string(text))
		})
	}
}

// TestShownCommands runs each "$ command" of a console block in the project's root,
// and wants the output that is shown, in which "..." stands for any text.
func TestShownCommands(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	eachPage(t, func(t *testing.T, _, text string) {
		scratch := t.TempDir()
		for _, block := range consoleBlock.FindAllStringSubmatch(text, -1) {
			for _, step := range strings.Split("\n"+block[1], "\n$ ")[1:] {
				line, shown, _ := strings.Cut(step, "\n")
				command := exec.CommandContext(t.Context(), "sh", "-c", strings.ReplaceAll(line, "/tmp/", scratch+"/"))
				command.Dir, command.Env = "..", append(os.Environ(), "GOBIN="+scratch, "LLVET_LLVM=")
				out, err := command.CombinedOutput()
				got := strings.TrimSpace(strings.ReplaceAll(string(out), scratch+"/", "/tmp/"))
				want := "(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(shown)), `\.\.\.`, ".*") + "$"
				if !regexp.MustCompile(want).MatchString(got) || err != nil && got == "" {
					t.Errorf("$ %s\nshown:\n%s\ngot (%v):\n%s", line, shown, err, got)
				}
			}
		}
	})
}

func TestLinksLeadSomewhere(t *testing.T) {
	eachPage(t, func(t *testing.T, path, text string) {
		for _, link := range relativeLink.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Error(err)
			}
		}
	})
}
