package editor

import (
	"cmp"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
)

func TestRename(t *testing.T) {
	for _, test := range []struct {
		name, text, to, want string
		release              release.Release
	}{
		{
			name: "a local, in its own function only", to: "%b",
			text: "define i8 @f(i8 %‸a) { ret i8 %a }\ndefine i8 @g(i8 %a) { ret i8 %a }",
			want: "define i8 @f(i8 %b) { ret i8 %b }\ndefine i8 @g(i8 %a) { ret i8 %a }",
		},
		{
			name: "a block, to a name that needs quotes", to: `1 "é"`,
			text: "@p = global ptr blockaddress(@f, %b)\ndefine void @f() {\n  br label %b\n‸b: ; preds = %0, %b\n  br label %b\n}",
			want: `@p = global ptr blockaddress(@f, %"1 \22\C3\A9\22")` + "\ndefine void @f() {\n" + `  br label %"1 \22\C3\A9\22"` + "\n" +
				`"1 \22\C3\A9\22": ; preds = %0, %"1 \22\C3\A9\22"` + "\n" + `  br label %"1 \22\C3\A9\22"` + "\n}",
		},
		{
			name: "a numbered result", to: "sum",
			text: "%2 = type {}\ndefine i8 @f(i8 %0) {\n  %‸2 = add i8 %0, 1\n  br label %3\n3:\n  alloca %2\n  br label %5\n5: ; preds = %3\n  ret i8 %2\n}",
			want: "%2 = type {}\ndefine i8 @f(i8 %0) {\n  %sum = add i8 %0, 1\n  br label %2\n2:\n  alloca %2\n  br label %4\n4: ; preds = %2\n  ret i8 %sum\n}",
		},
		{
			name: "a number after a gap, before one that is counted", to: "x",
			text: "define i8 @f() {\n  %‸5 = add i8 1, 1\n  add i8 %5, 1\n  ret i8 %6\n}",
			want: "define i8 @f() {\n  %x = add i8 1, 1\n  add i8 %x, 1\n  ret i8 %1\n}",
		},
		{
			name: "a parameter and a result that are only counted", to: "a", release: release.V8,
			text: "define i8 @f(i8 zeroext, i8) {\n  add i8 %‸0, %1\n  br label %4\n; <label>:4: ; preds = %2\n  ret i8 %3\n}",
			want: "define i8 @f(i8 zeroext %a, i8) {\n  add i8 %a, %0\n  br label %3\n; <label>:3: ; preds = %1\n  ret i8 %2\n}",
		},
		{
			name: "an entry block without a label", to: "entry",
			text: "define i8 @f() {\r\n%1 = add i8 1, 1\r\n  br label %2\r\n2:\r\n  %3 = phi i8 [ %1, %‸0 ]\r\n  ret i8 %3\r\n}",
			want: "define i8 @f() {\r\nentry:\r\n%0 = add i8 1, 1\r\n  br label %1\r\n1:\r\n  %2 = phi i8 [ %0, %entry ]\r\n  ret i8 %2\r\n}",
		},
		{
			name: "a numbered global", to: "first",
			text: "@‸0 = global i8 0\n@1 = global ptr @0\n@g = global ptr @1",
			want: "@first = global i8 0\n@0 = global ptr @first\n@g = global ptr @0",
		},
		{
			name: "a global keeps its comdat", to: "h",
			text: "$g = comdat any\n@‸g = global i8 0, comdat\n",
			want: "$g = comdat any\n@h = global i8 0, comdat($g)\n",
		},
		{
			name: "a comdat keeps its global", to: "h",
			text: "$‸g = comdat any\ndefine void @g() comdat { ret void }",
			want: "$h = comdat any\ndefine void @g() comdat($h) { ret void }",
		},
		{name: "a node", to: "!7", text: "!n = !{!0}\n!‸0 = !{!0}", want: "!n = !{!7}\n!7 = !{!7}"},
		{
			name: "in a file with faults", to: "x",
			text: "define i8 @f() {\n  %‸1 = ad i8 1, 1\n  %2 = add i8 %1,\n  ret i8 %2\n",
			want: "define i8 @f() {\n  %x = ad i8 1, 1\n  %1 = add i8 %x,\n  ret i8 %1\n",
		},
		{name: "to itself", to: "g", text: "@‸g = global i8 0", want: "@g = global i8 0"},
		{name: "to a name in use", to: "b", text: "define void @f(i8 %‸a) {\nb: ret void }", want: "%b is already in use"},
		{name: "to a number", to: "3", text: "@‸g = global i8 0", want: "numbers are given in order, so choose a name"},
		{name: "to nothing", to: " ", text: "@‸g = global i8 0", want: "a name cannot be empty"},
		{name: "a node to a name", to: "x", text: "!‸0 = !{}", want: "!0 can only get another number"},
		{name: "an intrinsic", to: "x", text: "declare void @‸llvm.trap()", want: "LLVM gives @llvm.trap its meaning by its name"},
		{name: "a keyword", to: "x", text: "dec‸lare void @f()", want: "there is no name here"},
	} {
		f, offset := load(t, cmp.Or(test.release, release.V22), test.text)
		edits, err := f.Rename(t.Context(), offset, test.to)
		got := verify.Edited(f.text, edits)
		if err != nil {
			got = err.Error()
		}
		expect(t, test.name, got, test.want)
	}
}

func TestRenameKeepsAFileValid(t *testing.T) {
	f, offset := load(t, release.V22, "define void @f(i8 %‸a) { ret void }")
	if _, err := f.Rename(t.Context(), offset, strings.Repeat("a", 2000)); err == nil || !strings.HasPrefix(err.Error(), "LLVM would refuse the result") {
		t.Errorf("a name that is too long gives %v", err)
	}
}
