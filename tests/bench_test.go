package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
)

// BenchmarkText checks synthetic modules with all rules, on one processor.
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

// BenchmarkFiles checks each file that the pattern in LLVET_BENCH matches, on one processor.
func BenchmarkFiles(b *testing.B) {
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
		if report := verify.Bytes(b.Context(), "", data, verify.Options{Release: release.V22, Workers: 1, MaxDiagnostics: 3}); report.Verdict != verify.Valid {
			b.Fatal(describe(report))
		}
	}
}
