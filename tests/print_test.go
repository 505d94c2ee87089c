package tests

import (
	"os"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/printer"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/convert"
)

func loadFor22(t *testing.T, data string) *ir.Module {
	t.Helper()
	m, err := module.Load(t.Context(), "", []byte(data), verify.Options{Release: release.V22})
	if err != nil || m.Report().Verdict != verify.Valid {
		t.Fatalf("the module is not valid: %v", err)
	}
	return (*handle.Module)(m).Loaded().Module
}

func printed(t *testing.T, m *ir.Module) string {
	t.Helper()
	var text strings.Builder
	if err := printer.Module(&text, m, ""); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// Helpers write a large module in parts, and one printer writes a single function.
func TestWorkersDoNotChangeThePrintedText(t *testing.T) {
	// The string makes its part too long for a helper.
	m := loadFor22(t, synthetic(600, true)+`@long = constant [5000000 x i8] c"`+strings.Repeat("a", 5_000_000)+`"`+"\n"+strings.Repeat("@\"\" = global i8 0\n", 2000))
	whole := printed(t, m)
	for g := range m.AllGlobals() {
		if g.Body() == nil || g.ID%97 != 0 {
			continue
		}
		var one strings.Builder
		if err := printer.Function(&one, m, g); err != nil || !strings.Contains(whole, one.String()) {
			t.Fatalf("the module's text lacks this (%v):\n%s", err, &one)
		}
	}
	if !strings.Contains(whole, strings.Repeat("a", 5_000_000)) || printed(t, loadFor22(t, whole)) != whole {
		t.Error("the text does not read back as itself")
	}
}

// The lines are those of LLVM 22's llvm-dis.
func TestOldBitcodeIsPrintedAsItsReaderLeavesIt(t *testing.T) {
	data, err := os.ReadFile("testdata/by-llvm-14.bc")
	if err != nil {
		t.Fatal(err)
	}
	m := loadFor22(t, string(data))
	if err := convert.FinishReading(m); err != nil {
		t.Fatal(err)
	}
	rest := printed(t, m)
	for _, want := range []string{
		"call void @llvm.memset.p0.i64(ptr nonnull %p, i8 0, i64 4, i1 false)",
		"%size = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 false)",
		"%constexpr = udiv i64 ptrtoint (ptr @g to i64), 3",
		"%sum = add i64 %size, %constexpr",
		"declare i64 @llvm.objectsize.i64.p0(",
		"declare void @llvm.memset.p0.i64(",
	} {
		_, after, found := strings.Cut(rest, want)
		if !found {
			t.Fatalf("want %q in:\n%s", want, rest)
		}
		rest = after
	}
}
