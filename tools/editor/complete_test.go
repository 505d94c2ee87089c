package editor

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
)

func TestComplete(t *testing.T) {
	const around = "%T = type { i8 }\n$c = comdat any\n@g = global i8 0\nattributes #3 = { cold }\n!7 = !{}\n"
	inBody := func(line string) string {
		return "define void @f(i32 %a, i1 %b) {\nentry:\n  %sum = add i32 %a, 1\n  " + line + "\nnext:\n  ret void\n}\ndefine void @h(i8 %other) { ret void }"
	}
	for _, test := range []struct {
		text string
		// all lists the candidates, or else has and lacks list some.
		all, has, lacks string
		release         release.Release
	}{
		{text: inBody("%x = mul i32 %‸"), all: "%a %b %sum"},
		{text: inBody("%x = mul i32 %a, %su‸"), all: "%sum"},
		{text: inBody("br label %‸"), all: "%entry %next"},
		{text: inBody("%x = phi i32 [ %a, %‸"), all: "%entry %next"},
		{text: inBody("%x = alloca %‸"), all: "%T"},
		{text: inBody("%9 = getelementptr %T, ptr @‸"), all: "@g @f @h"},
		{text: inBody("%x = add n‸"), all: "nsw nuw"},
		{text: inBody("%x = or d‸"), has: "disjoint double", lacks: "define"},
		{text: inBody("%x = or d‸"), release: release.V17, all: "double"},
		{text: inBody("%x = icmp ‸"), all: "eq ne samesign sge sgt sle slt uge ugt ule ult"},
		{text: inBody("‸"), has: "add store tail #dbg_value", lacks: "nsw i32 define %a"},
		{text: inBody("%x = f‸"), release: release.V9, has: "fadd fneg", lacks: "freeze fast float"},
		{text: inBody("call void @h(i8 ‸"), has: "noundef signext undef %sum", lacks: "nounwind ret"},
		{text: inBody("call void @h(i8 1) ‸"), has: "nounwind memory", lacks: "noundef ret tail"},
		{text: inBody("call void @h(i8 1) #‸"), all: "#3"},
		{text: inBody("invoke void @h(i8 1)\n    t‸"), all: "to"},
		{text: inBody("%x = load i8, ptr @g, !‸"), has: "!range !dbg", lacks: "!DIFile !7"},
		{text: inBody("%x = load i8, ptr @g, !range !‸"), has: "!7 !DIFile", lacks: "!range"},
		{text: inBody("call void @llvm.memc‸"), has: "@llvm.memcpy @llvm.memcpy.inline", lacks: "@g"},
		{text: inBody("call void @llvm.memc‸"), release: release.V9, has: "@llvm.memcpy", lacks: "@llvm.memcpy.inline"},
		{text: inBody("oops i32 %‸"), has: "%a %entry %T"},
		{text: inBody("ret void ; a‸"), all: ""},
		{text: "@s = constant [2 x i8] c\"a‸", all: ""},
		{text: "d‸", all: "declare define"},
		{text: "define ‸", has: "internal fastcc void noundef", lacks: "nounwind add"},
		{text: "declare void @k(ptr ‸", has: "byval captures align", lacks: "nounwind internal"},
		{text: "declare void @k(i8* c‸", release: release.V14, all: ""},
		{text: "declare void @k() memory(a‸", all: "argmem:"},
		{text: "@v = global i8 0, comdat($‸", all: "$c"},
		{text: "!8 = !DILocation(line: 1, ‸", has: "column: scope:", lacks: "line: filename:"},
		{text: "!8 = !DIFile(\n  filename: \"a\",\n  d‸", all: "directory:"},
		{text: "!8 = !DIBasicType(encoding: DW‸", has: "DW_ATE_signed", lacks: "DW_TAG_member"},
	} {
		f, offset := load(t, cmp.Or(test.release, release.V22), around+test.text)
		var got []string
		for _, candidate := range f.Complete(t.Context(), offset).Candidates {
			got = append(got, candidate.Text)
		}
		if test.has == "" {
			expect(t, test.text, strings.Join(got, " "), test.all)
		}
		for _, word := range strings.Fields(test.has + " " + test.lacks) {
			if wanted := slices.Contains(strings.Fields(test.has), word); slices.Contains(got, word) != wanted {
				t.Errorf("%s\n%s is wanted: %v; got %v", test.text, word, wanted, got)
			}
		}
	}
}
