package bitcode

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/packs"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/engine"
	"github.com/llvet/llvet/runtime/internal/text"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/printer"
)

func load(t testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func llvmRules() engine.Options { return engine.Options{Packs: packs.Builtin()[:1], Workers: 1} }

// listing returns options whose one extra rule spells each instruction and record into lines.
func listing(lines *[]string) engine.Options {
	options := llvmRules()
	spy := func(_ *diag.List, _ *ir.Module, v ir.Value) {
		if v.IsConstant() {
			return
		}
		line := fmt.Sprint(v.Block(), v.Index(), ": ", printer.Value(v, 1000, false))
		if location := view.AsDILocation(v.Attached("dbg")); location.Exists() {
			line += fmt.Sprint(" at ", location.Line(), location.Column())
		}
		param := view.AsCall(v).Attributes().Param(0)
		for _, kind := range []attr.Kind{attr.Byval, attr.Elementtype} {
			if param.Has(kind) {
				line += fmt.Sprint(" ", kind, " ", param.Type(kind))
			}
		}
		*lines = append(*lines, line)
	}
	options.Packs = []*pack.Pack{options.Packs[0], {Operation: func(op.Code) pack.Check { return spy }}}
	return options
}

func TestBitcodeReadsAsItsText(t *testing.T) {
	for _, c := range []struct {
		bitcode, text string
		r             release.Release
	}{
		{"typed-5.bc", "typed.ll", release.V14}, {"typed-14.bc", "typed.ll", release.V14}, {"typed-14.bc", "typed.ll", release.V15},
		{"typed-5.bc", "typed.ll", release.V23}, {"modern-22.bc", "modern.ll", release.V22}, {"modern-22.bc", "modern.ll", release.V23},
	} {
		t.Run(fmt.Sprint(c.bitcode, " in ", c.r), func(t *testing.T) {
			var want, got []string
			findings := text.Check(t.Context(), load(t, c.text), c.r, listing(&want))
			findings = append(findings, Check(t.Context(), load(t, c.bitcode), c.r, listing(&got))...)
			if len(findings) > 0 || len(want) < 10 {
				t.Fatalf("%d instructions, and the findings %+v", len(want), findings)
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestTheReaderMendsWhatTextMayNotHave(t *testing.T) {
	var broken []string
	for _, finding := range text.Check(t.Context(), load(t, "forgiven.ll"), release.V22, llvmRules()) {
		broken = append(broken, finding.Rule)
	}
	slices.Sort(broken)
	if diff := cmp.Diff([]string{"attribute-type", "branch-weights", "phi-entries", "tbaa-tag"}, slices.Compact(broken)); diff != "" {
		t.Error(diff)
	}
	if findings := Check(t.Context(), load(t, "forgiven-22.bc"), release.V22, llvmRules()); len(findings) > 0 {
		t.Errorf("%+v", findings)
	}
}

func TestAnOlderReleaseNamesWhatIsTooNew(t *testing.T) {
	for r, want := range map[release.Release]string{
		release.V12: "the type record OPAQUE_POINTER needs LLVM 13",
		release.V14: "LLVM 14 cannot read the type record OPAQUE_POINTER",
		release.V15: "the attribute `memory` needs LLVM 16",
		release.V18: "the attribute `range` needs LLVM 19",
		release.V19: "the attribute `captures` needs LLVM 20",
		release.V21: "the operand `sourceLanguageVersion` of `compile_unit` needs LLVM 22",
	} {
		findings := Check(t.Context(), load(t, "modern-22.bc"), r, llvmRules())
		if len(findings) != 1 || findings[0].Rule != rule.OtherRelease || findings[0].Message != want || !strings.Contains(fmt.Sprint(findings[0].Notes), "written by LLVM22") {
			t.Errorf("LLVM %v: want %q with the producer, got %+v", r, want, findings)
		}
	}
}

func TestAShortFileIsCutOff(t *testing.T) {
	whole := load(t, "modern-22.bc")
	// The last bytes are padding of the string table.
	for length := len(bitstream.Magic); length < len(whole)-8; length++ {
		findings := Check(t.Context(), whole[:length], release.Newest, llvmRules())
		if len(findings) == 0 || !strings.Contains(findings[0].Message, "cut off") {
			t.Fatalf("%d of %d bytes: %+v", length, len(whole), findings)
		}
	}
}

// FuzzModule wants no panic, whatever the stream holds.
func FuzzModule(f *testing.F) {
	for age, name := range []string{"modern-22.bc", "typed-14.bc", "typed-5.bc"} {
		f.Add(load(f, name)[len(bitstream.Magic):], uint8(age*9))
	}
	for _, c := range writtenCases {
		f.Add(c.stream()[len(bitstream.Magic):], uint8(0))
	}
	f.Fuzz(func(t *testing.T, stream string, age uint8) {
		r := release.Newest - release.Release(age)%(release.Newest-release.Oldest+1)
		for _, finding := range Check(t.Context(), bitstream.Magic+stream, r, engine.Options{Packs: packs.Builtin(), Workers: 1}) {
			if finding.Rule == diag.RuleInternal {
				t.Fatalf("LLVM %v: %s\n%v", r, finding.Message, finding.Notes)
			}
		}
	})
}

// BenchmarkBodies reads and checks 2,000 functions of 100 instructions.
func BenchmarkBodies(b *testing.B) {
	stream := manyBodies(2000, 100)
	b.SetBytes(int64(len(stream)))
	b.ReportAllocs()
	for b.Loop() {
		if findings := Check(b.Context(), stream, release.Newest, llvmRules()); len(findings) > 0 {
			b.Fatal(findings[0].Message)
		}
	}
}
