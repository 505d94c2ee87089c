package tests

import (
	"os"
	"strings"
	"testing"
)

// TestPackFix builds the rule that the manual shows, and has the program apply its fix.
func TestPackFix(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../docs/packs.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "## Fixes\n")
	_, shown, _ := strings.Cut(section, "```yaml\n")
	shown, _, _ = strings.Cut(shown, "```")
	p := copyExamplePack(t)
	p.writeRules("format: 1\npack: toy\nrules:\n" + shown)
	p.mustGo("generate")
	path, text := t.TempDir()+"/a.ll", "define i32 @f(ptr %p) {\n  %r = load volatile i32, ptr %p\n  ret i32 %r\n}\n"
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	p.wants(p.mustGo("run", ".", "fix", path), "guess: make it a plain load")
	p.mustGo("run", ".", "fix", "--unsafe", "--strict", path)
	if mended, _ := os.ReadFile(path); string(mended) != strings.Replace(text, "volatile ", "", 1) {
		t.Errorf("got\n%s", mended)
	}

	p.writeRules("format: 1\npack: toy\nrules:\n" + strings.Replace(shown, "remove: volatile", "remove: load", 1))
	p.mustGo("generate")
	out, _ := p.goCommand("run", ".", "conform", "--llvm", "22")
	p.wants(out, "no fix of toy-volatile mends its example")
}
