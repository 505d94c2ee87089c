package analysis

import (
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
)

// integers returns the type of a function on integers of those widths, the result first. 0 is void.
func integers(m *ir.Module, widths ...uint32) ir.Type {
	var params []ir.TypeID
	for _, width := range widths[1:] {
		params = append(params, m.IntType(width).ID)
	}
	if widths[0] == 0 {
		return m.Primitive(typekind.Void).Function(params, false)
	}
	return m.IntType(widths[0]).Function(params, false)
}

func TestIdentify(t *testing.T) {
	for _, c := range []struct {
		r      release.Release
		name   string
		widths []uint32
		want   string
		fit    ir.Fit
	}{
		{release.V22, "llvm.ctpop.i32", []uint32{32, 32}, "llvm.ctpop", ir.Fits},
		{release.V22, "llvm.ctpop.wrong.suffix", []uint32{32, 32}, "llvm.ctpop", ir.Fits},
		{release.V22, "llvm.ctpop.i32", []uint32{32, 64}, "llvm.ctpop", ir.Misfit},
		{release.V7, "llvm.ctpop", []uint32{32, 32}, "llvm.ctpop", ir.Fits},
		{release.V6, "llvm.ctpop", []uint32{32, 32}, "", ir.Fits},
		{release.V22, "llvm.trap.i32", []uint32{0}, "", ir.Fits},
		{release.V22, "llvm.memcpy.element.x", []uint32{0}, "", ir.Fits},
		{release.V11, "llvm.smax.i8", []uint32{8, 8, 8}, "", ir.Fits},
		{release.V12, "llvm.smax.i8", []uint32{8, 8, 8}, "llvm.smax", ir.Fits},
		{release.V22, "llvm.ctlz.i32", []uint32{32, 32}, "llvm.ctlz", ir.Upgraded},
		{release.V15, "llvm.flt.rounds", []uint32{32}, "llvm.flt.rounds", ir.Fits},
		{release.V16, "llvm.flt.rounds", []uint32{32}, "llvm.get.rounding", ir.Fits},
		{release.V22, "llvm.nvvm.abs.i", []uint32{32, 32}, "llvm.nvvm.abs.i", ir.Upgraded},
		{release.V22, "llvm.", []uint32{0}, "", ir.Fits},
		{release.V22, "llvm.zzz" + strings.Repeat(".", 1000), []uint32{0}, "", ir.Fits},
		{release.V22, "ctpop.i32", []uint32{32, 32}, "", ir.Fits},
	} {
		if got, _, fit := Identify(c.r, c.name, integers(ir.NewModule(c.r), c.widths...)); got != c.want || fit != c.fit {
			t.Errorf("%.40s %v in LLVM %v: got %q with fit %d, want %q with %d", c.name, c.widths, c.r, got, fit, c.want, c.fit)
		}
	}
}

func TestEveryIntrinsicIsFoundByItsName(t *testing.T) {
	count := 0
	for entry := range intrinsic.Current("") {
		if release.Newest.In(entry.Releases) {
			count++
			if currentIntrinsic(release.Newest, entry.Name) != entry {
				t.Errorf("%s is not found", entry.Name)
			}
		}
	}
	if count < 16000 {
		t.Errorf("the newest release has only %d intrinsics", count)
	}
}

func TestIntrinsicAdvice(t *testing.T) {
	m := ir.NewModule(release.V11)
	for name, want := range map[string]string{
		"llvm.bitrevrese.i8": "did you mean @llvm.bitreverse.i8?",
		"llvm.ssa.cpy":       "did you mean @llvm.ssa.copy.i8?",
		"llvm.riscv.orc.b":   "it is an intrinsic in LLVM 13 to 23",
		"llvm.nothing.like":  "",
	} {
		if got := IntrinsicAdvice(name, integers(m, 8, 8)); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func BenchmarkIdentify(b *testing.B) {
	t := integers(ir.NewModule(release.Newest), 32, 32, 1)
	for b.Loop() {
		Identify(release.Newest, "llvm.ctlz.i32", t)
	}
}
