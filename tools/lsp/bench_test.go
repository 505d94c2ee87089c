//go:build unix

package lsp

import (
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
)

// BenchmarkSession serves the file in LLVET_BENCH, which LLVM 22 accepts, over pipes.
func BenchmarkSession(b *testing.B) {
	path := os.Getenv("LLVET_BENCH")
	data, err := os.ReadFile(path)
	if err != nil {
		b.Skip("LLVET_BENCH names no file")
	}
	// The cursor is at a use in the middle of the code.
	content := string(data)
	middle := strings.LastIndex(content, "\n}") / 2
	m := mapper{text: newText(content)}
	cursor := m.position(middle + strings.Index(content[middle:], ", ptr %") + len(", ptr %"))
	here := place(uri, cursor.Line, cursor.Character, "")

	c, version := start(b), 1
	c.open(uri, content)
	c.findings(version)
	// press puts a fault in, or takes it out again.
	press := func() {
		version++
		typed := change{&textRange{cursor, cursor}, "no"}
		if version%2 == 1 {
			typed = change{new(within(cursor.Line, cursor.Character, cursor.Character+2)), ""}
		}
		c.change(uri, version, typed)
	}
	edit := func() {
		press()
		if found := c.findings(version); version%2 == 0 && len(found) == 0 {
			b.Fatal("the fault is not found")
		}
	}
	answered := func(b *testing.B, method, params string) {
		if answer := c.call(method, params); len(answer) < len(`{"a":[]}`) {
			b.Fatalf("%s gives %s", method, answer)
		}
	}

	measure(b, "check", func(b *testing.B) {
		if report := verify.File(b.Context(), path, verify.Options{Release: release.V22}); !report.Verdict.Accepted() {
			b.Fatal(report.Diagnostics)
		}
	})
	measure(b, "findings", func(*testing.B) { edit() })
	measure(b, "findings-and-load", func(*testing.B) {
		edit()
		c.call("textDocument/hover", here)
	})
	// With -benchtime 1000x, this has 1,000 edits. They come in runs of 25, after each of which the text is loaded.
	b.Run("memory", func(b *testing.B) {
		settle := func() float64 {
			c.call("textDocument/hover", here)
			runtime.GC()
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			return float64(stats.HeapAlloc) / 1e6
		}
		before := settle()
		for b.Loop() {
			press()
			if version%25 == 0 {
				c.call("textDocument/hover", here)
			}
		}
		b.ReportMetric(before, "MB-before")
		b.ReportMetric(settle(), "MB-after")
	})
	if version%2 == 0 {
		edit()
	}
	answered(b, "textDocument/hover", here)
	screen := `, "range": ` + string(encode(textRange{cursor, position{Line: cursor.Line + 100}}))
	for _, method := range []string{"definition", "hover", "documentHighlight", "completion", "semanticTokens/range", "documentSymbol"} {
		params := place(uri, cursor.Line, cursor.Character, screen)
		measure(b, method, func(b *testing.B) { answered(b, "textDocument/"+method, params) })
	}
}

// measure reports processor time too, which says more on a busy machine.
func measure(b *testing.B, name string, step func(*testing.B)) {
	spent := func() float64 {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
	}
	b.Run(name, func(b *testing.B) {
		before := spent()
		for b.Loop() {
			step(b)
		}
		b.ReportMetric((spent()-before)/float64(b.N), "cpu-ms/op")
	})
}
