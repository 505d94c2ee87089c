package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// releasedPacks has a folder for each pack that a released llvet ran, with a module and the findings that it got.
// None is ever renewed. toy2 has format 2, and the others format 1.
const releasedPacks = "testdata/released-packs"

// releasedMain is llvet with the pack that PACK names.
const releasedMain = `package main

import (
	"os"

	"github.com/llvet/llvet/runtime/cli"
	"github.com/llvet/llvet/runtime/pack"
%s)

func main() { cli.Main(map[string]*pack.Pack{%s}[os.Getenv("PACK")]) }
`

func TestReleasedPacksGiveTheirFindings(t *testing.T) {
	t.Parallel()
	p := copyExamplePack(t)
	folders, err := os.ReadDir(releasedPacks)
	if err == nil {
		err = os.CopyFS(p.folder, os.DirFS(releasedPacks))
	}
	if err != nil {
		t.Fatal(err)
	}
	var imports, entries string
	for _, folder := range folders {
		p.mustGo("tool", "gen", "-pack", folder.Name()+"/rules.yaml", "-package", folder.Name())
		imports += fmt.Sprintf("\t\"example.com/toyvet/%s\"\n", folder.Name())
		entries += fmt.Sprintf("%q: %[1]s.Pack(), ", folder.Name())
	}
	p.write("main.go", fmt.Sprintf(releasedMain, imports, entries))
	p.mustGo("build", "-o", "released.exe", "main.go")

	for _, folder := range folders {
		for release, want := range findingsByRelease(p.read(folder.Name() + "/findings.tsv")) {
			check := exec.CommandContext(t.Context(), filepath.Join(p.folder, "released.exe"), "--llvm", release, "faults.ll")
			check.Dir, check.Env = filepath.Join(p.folder, folder.Name()), append(os.Environ(), "PACK="+folder.Name())
			out, err := check.CombinedOutput()
			if diff := cmp.Diff(want, ownWarnings(string(out), p.read(folder.Name()+"/rules.yaml"))); diff != "" || err != nil {
				t.Errorf("%s, LLVM %s: %v (-released +now):\n%s", folder.Name(), release, err, diff)
			}
		}
	}
}

// ownWarnings leaves out those of the built-in packs, which may grow.
func ownWarnings(out, rules string) (own string) {
	for line := range strings.Lines(warnings(out)) {
		id := strings.TrimSuffix(line[strings.LastIndex(line, "[")+1:], "]\n")
		if slices.Contains(strings.Fields(rules), id) {
			own += line
		}
	}
	return own
}

// findingsByRelease reads lines that have some releases, a tab, and a finding that those give.
func findingsByRelease(table string) map[string]string {
	findings := map[string]string{}
	for line := range strings.Lines(table) {
		releases, finding, _ := strings.Cut(strings.TrimSpace(line), "\t")
		for release := range strings.SplitSeq(releases, ",") {
			findings[release] += finding + "\n"
		}
	}
	return findings
}
