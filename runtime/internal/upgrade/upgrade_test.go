package upgrade_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

// Each file of bitcode in testdata is made from the text beside it, without verifying. Comments at the end of the
// text say what a span of releases of LLVM prints for the bitcode, in that order, and what their text lacks.
var expectation = regexp.MustCompile(`(?m)^; (\d+)-(\d+)( lacks)?: (.*)`)

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func number(digits string) release.Release {
	n, _ := strconv.Atoi(digits)
	return release.Release(n)
}

func load(t *testing.T, path string, r release.Release) *module.Module {
	t.Helper()
	m, err := module.Load(t.Context(), "", read(t, path), verify.Options{Release: r})
	if err != nil {
		t.Fatal(err)
	}
	if report := m.Report(); report.Verdict != verify.Valid {
		t.Fatalf("LLVM %v accepts it, but got %+v", r, report.Diagnostics)
	}
	return m
}

func TestBitcodeIsLoadedAsItsReaderLeavesIt(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.ll")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			byRelease := map[release.Release][][]string{}
			for _, want := range expectation.FindAllStringSubmatch(string(read(t, path)), -1) {
				for r := number(want[1]); r <= number(want[2]); r++ {
					byRelease[r] = append(byRelease[r], want)
				}
			}
			if len(byRelease) == 0 {
				t.Fatal("it expects nothing")
			}
			for r, wants := range byRelease {
				checkText(t, load(t, strings.TrimSuffix(path, ".ll")+".bc", r), wants)
			}
		})
	}
}

func checkText(t *testing.T, m *module.Module, wants [][]string) {
	t.Helper()
	var printed strings.Builder
	if err := m.Print(&printed); err != nil {
		t.Fatal(err)
	}
	text, rest := printed.String(), printed.String()
	for _, want := range wants {
		isLacked, part := want[3] != "", want[4]
		if isLacked {
			if strings.Contains(text, part) {
				t.Errorf("LLVM %v has no %q in:\n%s", m.Release(), part, text)
			}
			continue
		}
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("LLVM %v has %q, at its turn, in:\n%s", m.Release(), part, text)
		}
	}
	if report := verify.String(t.Context(), "", text, verify.Options{Release: m.Release()}); report.Verdict != verify.Valid {
		t.Errorf("LLVM %v would refuse the text: %+v\n%s", m.Release(), report.Diagnostics, text)
	}
}

func TestAnIntrinsicIsFoundByItsNewName(t *testing.T) {
	m := load(t, "testdata/order.bc", release.V22)
	if m.Function("llvm.memset.p0i8.i64").Exists() || len(slices.Collect(m.Function("llvm.memset.p0.i64").Uses())) != 1 {
		t.Error("the call of llvm.memset has not moved to its new name")
	}
}
