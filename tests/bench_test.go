package tests

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
)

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
		if report := verify.Bytes(b.Context(), "", data, verify.Options{Release: release.V22, Workers: 1}); report.Verdict != verify.Valid {
			b.Fatal(describe(report))
		}
	}
}
