package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llvet/llvet/runtime/verify"
)

const debugUnit = `!llvm.dbg.cu = !{!1000000}
!llvm.module.flags = !{!1000001}
!1000000 = distinct !DICompileUnit(language: DW_LANG_C99, file: !DIFile(filename: "a.c", directory: "/"))
!1000001 = !{i32 2, !"Debug Info Version", i32 3}
!1000002 = distinct !DISubprogram(name: "f", type: !DISubroutineType(types: null), unit: !1000000)
!1000003 = distinct !DISubprogram(name: "g", type: !DISubroutineType(types: null), unit: !1000000)
`

// metadataChains holds modules whose every instruction leads into one long chain or list.
func metadataChains(n int) map[string]longChain {
	function := func(header, format string) string {
		return "define void @f(ptr %p) " + header + " {\n" + links(n, format+" ; %[1]d %[2]d\n") + "ret void\n}\n"
	}
	last, located := fmt.Sprint("!", n), "!dbg !1000002"
	return map[string]longChain{
		"scopes": {
			function(located, "store i8 0, ptr %%p, !dbg !DILocation(scope: !%[1]d)") + debugUnit +
				"!0 = distinct !DILexicalBlock(scope: END)\n" + links(n, "!%d = distinct !DILexicalBlock(scope: !%d)\n"),
			"!1000002", last, "debug-location-function", "circle",
		},
		"inlining": {
			function(located, "store i8 0, ptr %%p, !dbg !%[1]d") + debugUnit +
				"!0 = !DILocation(scope: END)\n" + links(n, "!%d = !DILocation(scope: !1000003, inlinedAt: !%d)\n"),
			"!1000002", "!1000003", "debug-location-function", `subprogram "g"`,
		},
		"base types": {
			function(located, "#dbg_value(i8 0, !DILocalVariable(scope: !1000002, type: !%[1]d), !DIExpression(DW_OP_LLVM_fragment, 0, 8), !DILocation(scope: !1000002))") +
				debugUnit + "!0 = END\n" + links(n, "!%d = !DIDerivedType(tag: DW_TAG_typedef, baseType: !%d)\n"),
			"!DIDerivedType(tag: DW_TAG_typedef, baseType: " + last + ")", "!DIBasicType(size: 8)", "debug-fragment", "the whole",
		},
		"TBAA parents": {
			function("", "store i8 0, ptr %%p, !tbaa !{!%[1]d, !0, i64 0}") + `!0 = !{!"char", END}` + "\n" + links(n, `!%d = !{!"t", !%d, i64 0}`+"\n"),
			"!{}", last, "tbaa-tag", "not a scalar",
		},
		"alias scopes": {
			function("", "store i8 0, ptr %%p, !noalias !1000000") + "!1000000 = !{" + links(n, "!%[1]d, ") + "END}\n!0 = distinct !{!0}\n" +
				links(n, "!%[1]d = distinct !{!%[1]d, !0}\n"),
			"!1", "!0", "alias-scopes", "its domain",
		},
		"ranges": {
			function("", "%%v%[1]d = load i32, ptr %%p, !range !0") + "!0 = !{i32 0, i32 END" + links(n, ", i32 %[1]d0, i32 %[1]d5") + "}\n",
			"5", "10", "range-order", "touch no other",
		},
	}
}

func TestMetadataChains(t *testing.T) {
	for name, chain := range metadataChains(30_000) {
		t.Run(name, func(t *testing.T) {
			check := func(end string) verify.Report {
				return verify.String(t.Context(), "", strings.ReplaceAll(chain.text, "END", end), verify.Options{MaxDiagnostics: 1})
			}
			if report := check(chain.sound); report.Verdict != verify.Valid {
				t.Error(describe(report))
			}
			verdict := verify.Invalid
			if strings.HasPrefix(chain.rule, "debug-") {
				verdict = verify.DebugInfoDropped
			}
			wantRule(t, check(chain.faulty), verdict, chain.rule, chain.words)
		})
	}
}

// BenchmarkMetadataChains shows how the time for each chain grows with its length.
func BenchmarkMetadataChains(b *testing.B) {
	for _, length := range []int{10_000, 100_000} {
		for name, chain := range metadataChains(length) {
			text := strings.ReplaceAll(chain.text, "END", chain.sound)
			b.Run(fmt.Sprint(name, "/", length), func(b *testing.B) {
				for b.Loop() {
					verify.String(b.Context(), "", text, verify.Options{})
				}
			})
		}
	}
}
