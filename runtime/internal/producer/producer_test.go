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
	return "; !llvm.ident = !{!10}\n!llvm.ident = !{!1, !10}\n!10 = !{!\"clang version 9.0.0\", !1}\n!1 = !{!\"" + ident + "\"}\n"
}

func bitcodeBy(name string) string {
	var characters []uint64
	for _, c := range name {
		characters = append(characters, uint64(c))
	}
	var w bitstream.Writer
	w.Block(records.IdentificationBlock, func() { w.Record(records.IdentificationString, characters...) })
	return string(w.Bytes())
}

func TestRelease(t *testing.T) {
	member := bitcodeBy("LLVM7.0.1")
	for data, want := range map[string]release.Release{
		textBy("clang version 22.1.0 (a b)"):                                  release.V22,
		textBy("Debian clang version 14.0.6-12"):                              release.V14,
		textBy("Android (1, based on r4) clang version 17.0.2"):               release.V17,
		textBy("flang-new version 19.0.0git"):                                 release.V19,
		strings.ReplaceAll(textBy("clang version 8.0"), "\n", "\r\n "):        release.V8,
		textBy("Apple clang version 15.0.0 (clang-1500.1.0.2.5)"):             0,
		textBy("rustc version 1.95.0"):                                        0,
		textBy("GCC version 12.2"):                                            0,
		textBy("clang version 3.4"):                                           0,
		textBy("clang version 99.0.0"):                                        0,
		"!llvm.ident = !{}":                                                   0,
		"":                                                                    0,
		bitcodeBy("LLVM22.1.2-rust-1.95.0-stable"):                            release.V22,
		bitcodeBy("LLVM18.1.7jl"):                                             release.V18,
		bitcodeBy("APPLE_1_1500.1.0.2.5_0"):                                   0,
		bitcodeBy("zig 0.15.2"):                                               0,
		bitstream.Magic:                                                       0,
		fmt.Sprintf("!<arch>\n%-48s%-10d`\n%s", "a.bc/", len(member), member): release.V7,
	} {
		got, known := Release(data)
		if got != want || known != (want != 0) {
			t.Errorf("%q: want %v, got %v and %v", data, want, got, known)
		}
	}
}
