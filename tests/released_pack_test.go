package tests

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
	house "github.com/llvet/llvet/tests/testdata/released-pack"
)

// releasedFile returns a file of a pack as the first release of llvet made and ran it. None of them is ever renewed.
func releasedFile(t *testing.T, name string) string {
	data, err := os.ReadFile("testdata/released-pack/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// releasedFindings returns the findings that faults.ll got in a release. Each line starts with the releases that have it.
func releasedFindings(t *testing.T, r release.Release) (findings []string) {
	for line := range strings.Lines(releasedFile(t, "findings.tsv")) {
		releases, finding, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if strings.Contains(","+releases+",", ","+r.String()+",") {
			findings = append(findings, finding)
		}
	}
	return findings
}

func TestReleasedPackGivesItsFindings(t *testing.T) {
	for r := release.V5; r <= release.V23; r++ {
		options := verify.Options{Release: r, Packs: []*pack.Pack{house.Pack()}, Disable: []string{"suspect"}}
		var got []string
		for _, d := range verify.String(t.Context(), "faults.ll", releasedFile(t, "faults.ll"), options).Diagnostics {
			got = append(got, fmt.Sprintf("faults.ll:%d:%d: warning: %s [%s]", d.Line, d.Column, d.Message, d.Rule))
		}
		if diff := cmp.Diff(releasedFindings(t, r), got); diff != "" {
			t.Errorf("LLVM %v (-released +now):\n%s", r, diff)
		}
	}
}

func TestReleasedPackStillGenerates(t *testing.T) {
	t.Parallel()
	p := copyExamplePack(t)
	p.writeRules(releasedFile(t, "rules.yaml"))
	p.mustGo("generate")
	err := os.WriteFile(p.folder+"/faults.ll", []byte(releasedFile(t, "faults.ll")), 0o666)
	if err != nil {
		t.Fatal(err)
	}
	p.wants(p.mustGo("run", ".", "--llvm", "20", "faults.ll"), releasedFindings(t, release.V20)...)
}

// TestConstantsKeepTheirValues holds the numbers that a generated pack may spell out, compare or shift by.
func TestConstantsKeepTheirValues(t *testing.T) {
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	for line := range strings.Lines(releasedFile(t, "constants.tsv")) {
		words := strings.Fields(line)
		pkg, err := packages.Import(modulePath + words[0])
		if err != nil {
			t.Fatal(err)
		}
		for _, pinned := range words[1:] {
			name, want, _ := strings.Cut(pinned, "=")
			got, isConstant := pkg.Scope().Lookup(name).(*types.Const)
			if !isConstant || got.Val().ExactString() != want {
				t.Errorf("%s.%s was released as %s; give what is new a number past the last", words[0], name, want)
			}
		}
	}
}
