package editor

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
)

// cursor marks the place that a test asks about.
const cursor = "‸"

func load(t testing.TB, r release.Release, marked string) (f *File, offset int) {
	t.Helper()
	f, err := Load(t.Context(), strings.Replace(marked, cursor, "", 1), verify.Options{Release: r})
	if err != nil {
		t.Fatal(err)
	}
	return f, strings.Index(marked, cursor)
}

// at loads the sample with the cursor put into the first place that has some text.
func at(t *testing.T, marked string) (*File, int) {
	t.Helper()
	plain := strings.Replace(marked, cursor, "", 1)
	if !strings.Contains(sample, plain) {
		t.Fatalf("the sample lacks %q", plain)
	}
	return load(t, release.V22, strings.Replace(sample, plain, marked, 1))
}

const sample = `%pair = type { i32, ptr }
$shared = comdat any
@total = global i32 0, comdat($shared)
@jump = constant ptr blockaddress(@sum, %loop)

define i32 @sum(ptr %items, i32 %count) #0 !dbg !3 {
entry:
  br label %loop
loop: ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %field = getelementptr %pair, ptr %items, i32 %i
  %next = add nsw i32 %i, 1, !dbg !5
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  %bits = call i32 @llvm.ctpop.i32(i32 %next), !dbg !5
  ret i32 %bits
}

define linkonce_odr void @shared(i32) comdat {
  %i = atomicrmw add ptr @total, i32 %0 monotonic
  call i32 @sum(ptr null, i32 %i)
  call i32 @sum(ptr null, i32 %2)
  ret void
}

declare i32 @llvm.ctpop.i32(i32)
attributes #0 = { nounwind memory(read) } ; pure
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2)
!2 = !DIFile(filename: "sum.c", directory: "/src")
!3 = distinct !DISubprogram(name: "sum", file: !2, line: 4, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 6, column: 9, scope: !3)
`

// show writes a span as its line and its text.
func (f *File) show(span Span) string {
	return fmt.Sprint(strings.Count(f.text[:span.Start], "\n")+1, ":", f.text[span.Start:span.End])
}

func (f *File) showAll(spans []Span) string {
	var all []string
	for _, span := range spans {
		all = append(all, f.show(span))
	}
	return strings.Join(all, " ")
}

// showReferences puts a = before each definition.
func (f *File) showReferences(offset int) string {
	var all []string
	for _, reference := range f.References(offset) {
		text := f.show(reference.Span)
		if reference.IsDefinition {
			text = "=" + text
		}
		all = append(all, text)
	}
	return strings.Join(all, " ")
}

func expect(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s\n got: %s\nwant: %s", what, got, want)
	}
}

func TestSampleIsValid(t *testing.T) {
	if report := verify.String(t.Context(), "", sample, verify.Options{Release: release.V22}); report.Verdict != verify.Valid {
		t.Fatal(report.Diagnostics)
	}
}

func TestReferences(t *testing.T) {
	for marked, want := range map[string]string{
		"%‸i = phi":       "=10:%i 11:%i 12:%i",
		"i32 %i‸)":        "=21:%i 22:%i",
		"lo‸op: ;":        "4:%loop 8:%loop =9:loop: 10:%loop 14:%loop",
		"ptr ‸%items, i3": "=6:%items 11:%items",
		"ptr @t‸otal":     "=3:@total 21:@total",
		"%pa‸ir, ptr":     "=1:%pair 11:%pair",
		"#‸0 !dbg":        "6:#0 =28:#0",
		"scope: !‸3":      "6:!3 =34:!3 36:!3",
		"com‸dat {":       "=2:$shared 3:$shared 20:comdat",
		"ret‸ void":       "",
	} {
		f, offset := at(t, marked)
		expect(t, marked, f.showReferences(offset), want)
	}
}

func TestReferencesInFaultyText(t *testing.T) {
	for marked, want := range map[string]string{
		"%T = type {}\ndefine void @f() {\n  %p = aloca %‸T\n  ret void\n}":                     "=1:%T 3:%T",
		"define void @f(i33x %a, i8 %‸b) {\n  store i8 %b, ptr null\n  ret void\n}":             "=1:%b 2:%b",
		"define void @f() {\n  %‸x = ad i8 1, 2\n  %y = add i8 %x,\n":                           "=2:%x 3:%x",
		"define void @f() {\n  %‸x = add i8 1, 2\n  %x = add i8 %x, 1\n  ret void\n}":           "=2:%x =3:%x 3:%x",
		"define void @f(i8 %‸a) {\n  ret i8 %a\ndefine void @g(i8 %a) {\n  ret i8 %a\n}":        "=1:%a 2:%a",
		"define void @f() {\n  br label %‸no\n}":                                                "2:%no",
		"define void @f() {\n  cal void @f()\n  add i8 1, 1\n  %1 = add i8 1, 1\n  ret i8 %‸1}": "=4:%1 5:%1",
		"\ufeffdeclare void @‸f(\n@g = global ptr @f":                                           "=1:@f 2:@f",
		"%0 = type {}\ndefine void @f(ptr %‸0) {\n  oops %0 %1, ptr %0\n}":                      "=2:%0 3:%0",
	} {
		f, offset := load(t, release.V22, marked)
		expect(t, marked, f.showReferences(offset), want)
	}
}

func TestDefinitions(t *testing.T) {
	for marked, want := range map[string]string{
		"[ %ne‸xt":      "12:%next",
		"@sum, %lo‸op":  "9:loop:",
		"call i32 @s‸u": "6:@sum",
		"i32 %‸0 mono":  "20:i32",
		"i32 %‸2)":      "22:call",
		"1, !d‸bg !5":   "36:!5",
	} {
		f, offset := at(t, marked)
		expect(t, marked, f.showAll(f.Definitions(offset)), want)
	}
}

func TestOrigin(t *testing.T) {
	for marked, want := range map[string]string{"1, !d‸bg !5": "/src sum.c:6:9", "!d‸bg !3": "/src sum.c:4", "!‸5 = ": "/src sum.c:6:9", "!dbg !‸5": ""} {
		f, offset := at(t, marked)
		got := ""
		if origin, known := f.Origin(offset); known {
			got = origin.Directory + " " + origin.String()
		}
		expect(t, marked, got, want)
	}
}

func TestOutlineAndFolds(t *testing.T) {
	f, _ := load(t, release.V22, sample)
	var names []string
	for _, s := range f.Outline() {
		names = append(names, s.Name)
		for _, child := range s.Children {
			names = append(names, "."+child.Name)
		}
	}
	expect(t, "outline", strings.Join(names, " "), "%pair @total @jump @sum .%entry .%loop .%done @shared .%1 @llvm.ctpop.i32 #0")
	var lines []string
	for _, span := range slices.Concat(f.Folds()) {
		lines = append(lines, fmt.Sprint(strings.Count(sample[:span.Start], "\n")+1, "-", strings.Count(sample[:span.End], "\n")+1))
	}
	expect(t, "folds", strings.Join(lines, " "), "6-17 20-24 7-8 9-14 15-17")
}

func TestCalls(t *testing.T) {
	f, offset := at(t, "ret‸ i32")
	function, _ := f.FunctionAt(offset)
	show := func(all []Calls) (text string) {
		for _, calls := range all {
			text += calls.Function.Name + " " + f.showAll(calls.Sites)
		}
		return text
	}
	expect(t, "callers", show(f.Callers(function.Name)), "@shared 22:@sum 23:@sum")
	expect(t, "callees", show(f.Callees(function.Name)), "@llvm.ctpop.i32 16:@llvm.ctpop.i32")
}

func TestHover(t *testing.T) {
	for marked, want := range map[string]string{
		"i1 %mo‸re":       "i1 %more\n%more = icmp ult i32 %next, %count",
		"%next, %cou‸nt":  "i32 %count\n; parameter 2 of @sum",
		"label %lo‸op":    "%loop\n; reached from %entry and %loop",
		"#‸0 !dbg":        "attributes #0 = { nounwind memory(read) }",
		"i32 @s‸um(ptr n": "define i32 @sum(ptr %items, i32 %count) #0 !dbg !3",
		"%pa‸ir, ptr":     "%pair = type { i32, ptr }",
		"!dbg !‸5": "!5 = !DILocation(line: 6, column: 9, scope: !3)\n; at sum.c:6:9\n\n" +
			`!3 = distinct !DISubprogram(name: "sum", file: !2, line: 4, type: !4, spFlags: DISPFlagDefinition, u ...`,
		"call i32 @llvm.ct‸pop": "declare i32 @llvm.ctpop.i32(i32)\n; an intrinsic of LLVM 5 to 23\n; T1 @llvm.ctpop(T1)\n; T1 is any integer type, or a vector of one",
		"n‸sw":                  "The result is poison if it wraps around as a signed number.\n\n- in `add`, `sub`, `mul`, `shl`: LLVM 5 to 23\n- in `trunc`: LLVM 19 to 23",
		"atomicrmw a‸dd":        "Stores the sum of the old value and the operand.\n\n- as an atomicrmw operation: LLVM 5 to 23",
		"= a‸dd": "add TYPE LEFT, RIGHT\nAdds two integers, and wraps around on overflow.\n\n" +
			"- as an instruction: LLVM 5 to 23\n- as a constant expression: LLVM 5 to 23",
		"memory(re‸ad)": "- as a kind of access: LLVM 5 to 23",
		"col‸umn:":      "Holds an unsigned number.\n\n- in `!DILocation`: LLVM 5 to 23",
		"; pu‸re":       "",
	} {
		f, offset := at(t, marked)
		h, _ := f.Hover(offset)
		expect(t, marked, strings.Join(slices.Concat(h.Code, h.Prose), "\n"), want)
	}
	f, offset := load(t, release.V14, "declare void @f() memo‸ry(none)")
	if h, _ := f.Hover(offset); !strings.HasSuffix(strings.Join(h.Prose, ""), "LLVM 16 to 23\n\nThis file is read as LLVM 14, which does not have it.") {
		t.Errorf("for a later keyword: %q", h.Prose)
	}
}

func TestHints(t *testing.T) {
	f, _ := load(t, release.V22, "define i8 @f(i8 signext, {i8, i8}) {\n  add i8 %0, 1\n  store i8 0, ptr null\n  br label %4\n  ret i8 %3\n}\n")
	var edits []verify.Edit
	for _, hint := range f.Hints(Span{End: len(f.text)}) {
		edits = append(edits, verify.Edit{Start: hint.Offset, End: hint.Offset, Text: "«" + hint.Text + "»"})
	}
	expect(t, "hints", verify.Edited(f.text, edits), "define i8 @f(i8 signext«%0», {i8, i8}«%1») {«2:»\n  «%3 =»add i8 %0, 1\n  store i8 0, ptr null\n  br label %4\n  «4:»ret i8 %3\n}\n")
}

func TestTokens(t *testing.T) {
	f, _ := load(t, release.V22, "; é\r\ndefine internal i8 @f(i8 %a) { ; x\r\nb: %c = add nsw i8 %a, 1, !x !0 oops\r\n}\r\n!0 = !DIFile(filename: \"a\r\nb\")")
	var got []Token
	var texts []string
	for token := range f.Tokens(Span{End: len(f.text)}) {
		got, texts = append(got, token), append(texts, f.text[token.Start:token.End])
	}
	expect(t, "tokens", strings.Join(texts, "|"), `; é|define|internal|i8|@f|i8|%a|; x|b:|%c|add|nsw|i8|%a|1|!x|!0|!0|!DIFile|filename:|"a|b"`)
	want := []Kind{
		Comment, Keyword, Modifier, Type, Function, Type, Parameter, Comment, Block, Local, Keyword,
		Modifier, Type, Parameter, Number, Field, Node, Node, Type, Field, String, String,
	}
	if !slices.EqualFunc(got, want, func(token Token, kind Kind) bool { return token.Kind == kind }) {
		t.Errorf("got %v, want the kinds %v", got, want)
	}
}

// askAll asks every question at an offset, and wants spans that lie in the text.
func askAll(t *testing.T, f *File, offset int) {
	t.Helper()
	functions, blocks := f.Folds()
	spans := slices.Concat(f.Definitions(offset), functions, blocks)
	h, _ := f.Hover(offset)
	function, _ := f.FunctionAt(offset)
	spans = append(spans, h.Span, function.Token, function.Whole, f.Complete(t.Context(), offset).Span)
	f.Origin(offset)
	for _, calls := range slices.Concat(f.Callers(function.Name), f.Callees(function.Name)) {
		spans = append(spans, calls.Sites...)
	}
	for _, s := range f.Outline() {
		for _, own := range append(s.Children, s) {
			spans = append(spans, own.Whole, Span{Start: own.Whole.Start, End: own.Token.Start}, Span{Start: own.Token.End, End: own.Whole.End})
		}
	}
	for _, hint := range f.Hints(Span{End: len(f.text)}) {
		spans = append(spans, Span{Start: hint.Offset, End: hint.Offset})
	}
	for token := range f.Tokens(Span{Start: offset, End: len(f.text)}) {
		spans = append(spans, token.Span)
	}
	edits, _ := f.Rename(t.Context(), offset, "fresh")
	verify.Edited(f.text, edits)
	for _, span := range spans {
		if span.Start < 0 || span.End < span.Start || span.End > len(f.text) {
			t.Fatalf("at %d of %q, the span %v", offset, f.text, span)
		}
	}
}

// TestWhileTyping asks at the end of each start of the sample, and where a part of each line is missing.
func TestWhileTyping(t *testing.T) {
	for offset := 0; offset <= len(sample); offset += 11 {
		rest := sample[offset:]
		for _, text := range []string{sample[:offset], sample[:offset] + rest[max(0, strings.IndexByte(rest, '\n')):]} {
			f, _ := load(t, release.V22, text)
			askAll(t, f, offset)
		}
	}
}

func FuzzQuestions(f *testing.F) {
	f.Add(sample, uint(300), uint8(17))
	f.Add("%", uint(1), uint8(0))
	f.Fuzz(func(t *testing.T, text string, offset uint, age uint8) {
		r := release.Oldest + release.Release(age)%(release.Newest-release.Oldest+1)
		if file, err := Load(t.Context(), text, verify.Options{Release: r}); err == nil {
			askAll(t, file, int(offset%uint(len(text)+1)))
		}
	})
}
