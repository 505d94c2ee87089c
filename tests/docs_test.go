package tests

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	consoleBlock = regexp.MustCompile("(?ms)^```console\n(.*?)^```$")
	relativeLink = regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchors = regexp.MustCompile(`[^\w -]`)
)

// eachPage runs a test on the text of each page of the manual.
func eachPage(t *testing.T, test func(t *testing.T, path, text string)) {
	pages, _ := filepath.Glob("../docs/*.md")
	lists, _ := filepath.Glob("../docs/reference/*.md")
	for _, path := range slices.Concat(pages, lists, []string{"../README.md", "../CHANGELOG.md"}) {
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
				// With the profile, Go would compile the whole program once more.
				command.Dir, command.Env = "..", append(os.Environ(), "GOBIN="+scratch, "LLVET_LLVM=", "GOFLAGS="+os.Getenv("GOFLAGS")+" -pgo=off")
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
			target := filepath.Join(filepath.Dir(path), cmp.Or(link[1], filepath.Base(path)))
			if _, err := os.Stat(target); err != nil {
				t.Error(err)
			} else if link[2] != "" && !slices.Contains(anchors(t, target), link[2]) {
				t.Errorf("%s has no heading #%s", target, link[2])
			}
		}
	})
}

// anchors returns the names by which links lead to the headings of a page.
func anchors(t *testing.T, path string) (names []string) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, found := range heading.FindAllStringSubmatch(string(text), -1) {
		words := notInAnchors.ReplaceAllString(strings.ToLower(found[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}
