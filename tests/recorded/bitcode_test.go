package recorded

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
)

func bitcodeFile(r release.Release) string { return "testdata/llvm-" + r.String() + ".bc.gz" }

func sourceSubject(source string, r release.Release) subject {
	return subject{"source of bitcode", digest(source), r}
}

// sourceOf returns the text that a release made its bitcode from: the parts that it accepts, and keeps as they are.
func sourceOf(t *testing.T, probes []*probe, recorded recording, r release.Release) string {
	var parts []string
	leftOut := readExceptions(t, "left-out.tsv", r)
	for _, p := range probes {
		letters := recorded[p.in(r)]
		if len(letters) < len(p.parts) {
			t.Fatalf("no verdict is recorded for the parts of %s; %s", p.topic, howToRenew)
		}
		for i, part := range p.parts {
			if letters[i] == valid && leftOut.index(part) < 0 {
				parts = append(parts, part)
			}
		}
	}
	return pack.SpellPointers(join(readText(t, "shared.ll"), parts...), r)
}

// eachModule runs a test on each release's module, as text and as the bitcode that the real release wrote from it.
func eachModule(t *testing.T, test func(t *testing.T, r release.Release, text, bitcode string)) {
	probes, recorded := partProbes(t), readRecording(t)
	for _, r := range supported() {
		t.Run(r.String(), func(t *testing.T) {
			t.Parallel()
			text := sourceOf(t, probes, recorded, r)
			if recorded[sourceSubject(text, r)] == "" {
				t.Fatalf("%s was made from another text; %s", bitcodeFile(r), howToRenew)
			}
			test(t, r, text, readBitcode(t, r))
		})
	}
}

func readBitcode(t *testing.T, r release.Release) string {
	packed, err := os.ReadFile(bitcodeFile(r))
	if err != nil {
		t.Fatal(err)
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	bitcode, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return string(bitcode)
}

// TestBitcodeSaysWhatItsTextSays notices a wrong code or a misplaced operand, even where the module stays valid.
func TestBitcodeSaysWhatItsTextSays(t *testing.T) {
	eachModule(t, func(t *testing.T, r release.Release, text, bitcode string) {
		want, got := survey(t, r, text), survey(t, r, bitcode)
		if len(got.things) != len(want.things) {
			t.Errorf("the text has %d things, but the bitcode %d", len(want.things), len(got.things))
		}
		for _, name := range slices.Sorted(maps.Keys(want.things)) {
			if got.things[name] != want.things[name] {
				t.Errorf("%s\n   text: %s\nbitcode: %s", name, want.things[name], got.things[name])
			}
		}
	})
}

func TestModulesUseTheWholeRelease(t *testing.T) {
	eachModule(t, func(t *testing.T, r release.Release, text, _ string) {
		seen, leftOut := survey(t, r, text).words, readExceptions(t, "left-out.tsv", r)
		want := func(word string, releases release.Set) {
			if r.In(releases) && !seen[word] {
				t.Errorf("testdata/parts.txtar has no valid use of %s", word)
			}
		}
		for kind := attr.String + 1; kind <= attr.Last; kind++ {
			if leftOut.index("unnamed_addr "+kind.String()+"\n") < 0 {
				want(kind.String(), kind.Releases())
			}
		}
		for code := op.None + 1; code <= op.Last; code++ {
			want(code.String(), code.Releases())
		}
		for kind := mdkind.DIArgList; kind != 0; kind <<= 1 {
			if kind&mdkind.AnyNode != 0 {
				want(kind.String(), kind.Releases())
			}
		}
	})
}

// TestWrittenBitcodeIsLLVMs wants the same module from LLVM's bitcode and from what llvet writes of that.
func TestWrittenBitcodeIsLLVMs(t *testing.T) {
	eachModule(t, func(t *testing.T, r release.Release, _, bitcode string) {
		options := verify.Options{Release: r}
		printed := func(data string) string {
			result, err := convert.To(t.Context(), 0, "", []byte(data), options)
			if err = cmp.Or(err, result.Report.Err()); err != nil {
				t.Fatal(err)
			}
			return string(result.Text)
		}
		var again strings.Builder
		if _, err := convert.WriteBitcode(t.Context(), &again, 0, "", []byte(bitcode), options); err != nil {
			t.Fatal(err)
		}
		if diff := gocmp.Diff(printed(bitcode), printed(again.String())); diff != "" {
			t.Error(diff)
		}
	})
}
