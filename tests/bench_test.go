package tests

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/ir"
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
			printAway(b, load(b, data))
		}
	})
}

// BenchmarkWrite loads each of those files, and writes it as bitcode.
func BenchmarkWrite(b *testing.B) {
	benchmarkFiles(b, func(b *testing.B, data []byte) {
		b.SetBytes(int64(len(data)))
		for b.Loop() {
			writeAway(b, data)
		}
	})
}

func writeAway(b *testing.B, data []byte) {
	result, err := convert.WriteBitcode(b.Context(), io.Discard, 0, "", data, verify.Options{Release: release.V22})
	if err != nil || result.Report.Verdict != verify.Valid {
		b.Fatal(err, result.Report.Err())
	}
}

// BenchmarkStages times each stage by itself: on a synthetic module, or on those files.
func BenchmarkStages(b *testing.B) {
	if os.Getenv("LLVET_BENCH") == "" {
		benchmarkStages(b, []byte(synthetic(5000, true)))
	} else {
		benchmarkFiles(b, benchmarkStages)
	}
}

func benchmarkStages(b *testing.B, data []byte) {
	loaded := load(b, data)
	stages := []struct {
		name string
		run  func(b *testing.B)
	}{
		{"read", func(b *testing.B) { read(b, data) }},
		{"rules", func(b *testing.B) { recheck(b, loaded) }},
		{"print", func(b *testing.B) { printAway(b, loaded) }},
		{"read, rules and write", func(b *testing.B) { writeAway(b, data) }},
	}
	for _, stage := range stages {
		b.Run(stage.name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				stage.run(b)
			}
		})
	}
}

func read(b *testing.B, data []byte) {
	if err := verify.Read(b.Context(), string(data), release.V22, func(*ir.Module) error { return nil }); err != nil {
		b.Fatal(err)
	}
}

func recheck(b *testing.B, m *module.Module) {
	if err := m.Edit().Commit(b.Context()); err != nil {
		b.Fatal(err)
	}
}

func load(b *testing.B, data []byte) *module.Module {
	m, err := module.Load(b.Context(), "", data, verify.Options{Release: release.V22})
	if err != nil {
		b.Fatal(err)
	}
	return m
}

func printAway(b *testing.B, m *module.Module) {
	if err := m.Print(io.Discard); err != nil {
		b.Fatal(err)
	}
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
