package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func (p examplePack) write(name, text string) {
	err := os.WriteFile(filepath.Join(p.folder, name), []byte(text), 0o666)
	if err != nil {
		p.Fatal(err)
	}
}

// warnings returns the first line of each warning.
func warnings(out string) string {
	var kept strings.Builder
	for line := range strings.Lines(out) {
		if strings.Contains(line, ": warning: ") {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

func TestPackLanguage(t *testing.T) {
	t.Parallel()
	p, given := copyExamplePack(t), examplePack{t, "testdata/kernel-pack"}
	p.writeRules(given.read("rules.yaml"))
	p.write("own.go", given.read("own.go.txt"))
	p.write("faults.ll", given.read("faults.ll"))
	p.mustGo("generate")

	got := warnings(p.mustGo("run", ".", "--disable", "suspect", "faults.ll"))
	if diff := cmp.Diff(strings.ReplaceAll(given.read("findings.txt"), "\r", ""), got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	p.wants(p.mustGo("run", ".", "--format", "json", "faults.ll"), `"line":17,"column":13,"endColumn":19,"function":"b"`)
	p.wants(p.mustGo("run", ".", "explain", "kernel-recursion"), "define void @f() {")

	p.write("fence.ll", "define void @f() {\n  fence acquire\n  ret void\n}\n")
	out, _ := p.goCommand("run", ".", "fence.ll")
	p.wants(out, "the pack kernel has a bug, which this file shows: runtime error: index out of range", "rules_gen.go", "--disable kernel", "exit status 2")
}
