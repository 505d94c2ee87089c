package tests

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

// BenchmarkText checks synthetic modules with all rules.
func BenchmarkText(b *testing.B) {
	b.Run("small", func(b *testing.B) { benchmark(b, []byte(synthetic(1, false))) })
	b.Run("code", func(b *testing.B) { benchmark(b, []byte(synthetic(5000, false))) })
	b.Run("debug-info", func(b *testing.B) { benchmark(b, []byte(synthetic(5000, true))) })
}

// BenchmarkFaults checks a module with a fault in each function.
func BenchmarkFaults(b *testing.B) {
	text := strings.ReplaceAll(synthetic(5000, false), "store i64 %value", "store i64 %rest")
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if report := verify.String(b.Context(), "", text, verify.Options{Workers: 1}); len(report.Diagnostics) != 5000 {
			b.Fatalf("%d findings", len(report.Diagnostics))
		}
	}
}

// BenchmarkFiles checks each file that the pattern in LLVET_BENCH matches.
func BenchmarkFiles(b *testing.B) { benchmarkFiles(b, benchmark) }

// BenchmarkPrint loads and prints those files.
func BenchmarkPrint(b *testing.B) {
	benchmarkFiles(b, func(b *testing.B, data []byte) {
		b.SetBytes(int64(len(data)))
		for b.Loop() {
			m, err := module.Load(b.Context(), "", data, verify.Options{Release: release.V22})
			if err != nil {
				b.Fatal(err)
			}
			if err := m.Print(io.Discard); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func benchmarkFiles(b *testing.B, benchmark func(b *testing.B, data []byte)) {
	paths, err := filepath.Glob(os.Getenv("LLVET_BENCH"))
	if err != nil || paths == nil {
		b.Skip("LLVET_BENCH names no files")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(filepath.Base(path), func(b *testing.B) { benchmark(b, data) })
	}
}

func benchmark(b *testing.B, data []byte) {
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		if report := verify.Bytes(b.Context(), "", data, verify.Options{Release: release.V22, MaxDiagnostics: 3}); report.Verdict != verify.Valid {
			b.Fatal(describe(report))
		}
	}
}
