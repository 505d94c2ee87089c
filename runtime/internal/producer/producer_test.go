package producer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/bitstream"
)

func textBy(ident string) string {
	return "; !llvm.ident = !{!10}\n!llvm.ident = !{!1, !1}\n!10 = !{!\"clang version 9.0.0\", !1}\n!1 = !{!\"" + ident + "\"}\n"
}

func bitcodeBy(name string) string {
	var characters []uint64
	for _, c := range name {
		characters = append(characters, uint64(c))
	}
	var w bitstream.Writer
	w.Block(records.IdentificationBlock, func() { w.Record(records.IdentificationString, characters...) })
	w.Block(records.ModuleBlock, func() {})
	return string(w.Bytes())
}

func archiveOf(members ...string) string {
	archive := "!<arch>\n"
	for _, member := range members {
		archive += fmt.Sprintf("%-48s%-10d`\n%s", "a.bc/", len(member), member)
	}
	return archive
}

// printedBy returns a text in LLVM's order, whose ident is the node of some number.
func printedBy(functions, nodes, ident int) string {
	var text strings.Builder
	text.WriteString(strings.Repeat("define void @f() !dbg !0 {\n  ret void, !dbg !1\n}\n\n", functions))
	fmt.Fprintf(&text, "!llvm.dbg.cu = !{!0}\n!llvm.ident = !{!%d}\n\n", ident)
	for i := range nodes {
		name := "a"
		if i == ident {
			name = "clang version 16.0.6"
		}
		fmt.Fprintf(&text, "!%d = !{!%q}\n", i, name)
	}
	return text.String()
}

func TestIdentIsFoundInLargeTexts(t *testing.T) {
	code := strings.Repeat("declare void @added()\n", 1<<15)
	for _, size := range [][3]int{{5000, 1, 0}, {5000, 3, 2}, {0, 9000, 0}, {1, 9000, 4567}, {5000, 9000, 8999}} {
		text := printedBy(size[0], size[1], size[2])
		if named := namedMetadata(text); size[0] > 0 && len(named) > 100 {
			t.Errorf("%v: %d bytes are searched", size, len(named))
		}
		for form, text := range map[string]string{
			"printed": text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
			"indented": strings.ReplaceAll(text, "\n", "\n  "), "added to": text + code, "summed up": text + strings.Repeat("^0 = flags: 8\n", 1<<15),
		} {
			if got, _ := Release(text); got != release.V16 {
				t.Errorf("%v, %s: got %v", size, form, got)
			}
		}
	}
}

func BenchmarkLargeText(b *testing.B) {
	text := printedBy(1<<19, 1<<20, 1<<19)
	for b.Loop() {
		Release(text)
	}
}

func TestRelease(t *testing.T) {
	by7, by9 := bitcodeBy("LLVM7.0.1"), bitcodeBy("LLVM9.0.0")
	linked := func(ident string) string { return strings.Replace(textBy(ident), "!1, !1", "!1, !10", 1) }
	for data, want := range map[string]release.Release{
		textBy("clang version 22.1.0 (a b)"):                           release.V22,
		textBy("Debian clang version 14.0.6-12"):                       release.V14,
		textBy("Android (1, based on r4) clang version 17.0.2"):        release.V17,
		textBy("flang-new version 19.0.0git"):                          release.V19,
		strings.ReplaceAll(textBy("clang version 8.0"), "\n", "\r\n "): release.V8,
		textBy("Apple clang version 15.0.0 (clang-1500.1.0.2.5)"):      0,
		textBy("rustc version 1.95.0"):                                 0,
		textBy("GCC version 12.2"):                                     0,
		textBy("clang version 3.4"):                                    0,
		textBy("clang version 99.0.0"):                                 0,
		"!llvm.ident = !{}":                                            0,
		"":                                                             0,
		bitcodeBy("LLVM22.1.2-rust-1.95.0-stable"):                     release.V22,
		bitcodeBy("LLVM18.1.7jl"):                                      release.V18,
		bitcodeBy("APPLE_1_1500.1.0.2.5_0"):                            0,
		bitcodeBy("zig 0.15.2"):                                        0,
		bitstream.Magic:                                                0,
		archiveOf(by7, by7):                                            release.V7,
		archiveOf(by7, by9):                                            0,
		by7 + by7[len(bitstream.Magic):]:                               release.V7,
		by7 + by9[len(bitstream.Magic):]:                               0,
		linked("Ubuntu clang version 9.0.1"):                           release.V9,
		linked("clang version 10.0.0"):                                 0,
		linked("rustc version 1.38.0"):                                 0,
		textBy("Apple Swift version 5.9 (swiftlang-5.9.0 clang-1500.0.40.1)"): 0,
		textBy("Swift version 6.0"):                              0,
		textBy("Apple LLVM version 10.0.0 (clang-1000.11.45.5)"): 0,
		textBy("zig 0.15.2"):                                     0,
	} {
		got, known := Release(data)
		if got != want || known != (want != 0) {
			t.Errorf("%q: want %v, got %v and %v", data, want, got, known)
		}
	}
}
