package tests

import (
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/fix"
)

// inBody puts lines into a function. A case marks its change as a rule's example does.
func inBody(lines ...string) string {
	return "declare i32 @make()\ndeclare void @take(i32)\ndefine void @f(i32 %i, i64 %l, ptr %p, float %x) {\nentry:\n  " + strings.Join(lines, "\n  ") + "\n  ret void\n}\n"
}

const printf = "declare i32 @printf(i8*, ...)\n"

type fixCase struct {
	release release.Release
	text    string
}

// sides returns a case's text before and after its fixes.
func (c fixCase) sides() (before, after string) {
	rest := c.text
	for {
		head, marked, found := strings.Cut(rest, "«")
		before, after = before+head, after+head
		if !found {
			return before, after
		}
		marked, rest, _ = strings.Cut(marked, "»")
		old, mended, _ := strings.Cut(marked, "→")
		before, after = before+old, after+mended
	}
}

func (c fixCase) mend(t *testing.T, text string, guesses bool) (string, verify.Report) {
	mended, report := applyFixes(t, []byte(text), verify.Options{Release: c.release}, guesses)
	return string(mended), report
}

func (c fixCase) check(t *testing.T, guesses bool) {
	t.Helper()
	before, after := c.sides()
	for _, ending := range []string{"\n", "\r\n"} {
		got, report := c.mend(t, strings.ReplaceAll(before, "\n", ending), guesses)
		if got != strings.ReplaceAll(after, "\n", ending) || !report.Verdict.Accepted() {
			t.Errorf("LLVM %v: %s\nwant %q\ngot  %q", c.release, describe(report), after, got)
			return
		}
	}
}

func TestSafeFixes(t *testing.T) {
	for _, c := range []fixCase{
		{22, "«\ufeff→»@a = global«\u00a0→ »i32 «\x1b[1;31m→»0«\u200b→» «//→;» http://a\n"},
		{22, "«```llvm\n→»@s = constant [2 x i8] c«“→\"»//«”→\"»\n«```\n→»"},
		{14, "«→; »/* a\n«→; » b */\n@a = global i32 0 «→; »/* c */\n"},
		{22, "@a = global float «0.1→0x3FB99999A0000000»\n@b = global float «0x40490FDB→0x400921FB60000000»\n"},
		{22, "@a = global half «0x3C00→0x3FF0000000000000»\n@b = global fp128 «0.1→0xL999999999999999A3FFB999999999999»\n"},
		{22, "@a = global double 1«→.0»e+21\n@b = global double -2«→.0»\n@c = global float «16777217→0x4170000000000000»\n"},
		{22, "@a = global ptr«**→» «0→null»\ndeclare «void*→ptr» @f(«void→»)\n"},
		{22, "@a = global i64 «zext (i8 -1 to i64)→255»\n"},
		{22, "%t = type { i32 }\ndeclare void @f(i32, %t* noalias byval«→(%t)», [2 x i8*] addrspace(1)* byval«→([2 x i8*])»)\n"},
		{14, "@s = global [2 x i8] undef\n@a = global i8* getelementptr inbounds («→[2 x i8], »[2 x i8]* @s, i32 0, i32 1)\n"},
		{14, "define i8* @f(i8** %p) {\n  %r = load volatile «→i8*, »i8** %p, align 8\n  ret i8* %r\n}\n"},
		{15, "declare void @f(ptr «captures(none)→nocapture») «memory(argmem: read)→argmemonly readonly»\n"},
		{22, "!0 = «metadata →»!{«metadata →»!\"a\", «metadata →»!1, i32 1}\n!1 = «metadata →»!{«metadata →»!{}}\n"},
		{22, "@a = global i8* null\ndeclare «void*→i8*» @f()\n"},
		{22, printf + inBody("%r = call i32 (i8*, ...)«*→» @printf(i8* %p, i32 1)", "call void @take(i32 %r)")},
		{22, printf + inBody("call i32 (i8*, ...)«*→» @printf(i8* %p)")},
		{22, inBody("%r = call i32 (i32, ...)«*→» %p(i32 1)", "call void @take(i32 %r)")},
		{22, inBody("call void (i32)«*→» @take(i32 1)", "%0 = call i32 @make()", "call void @take(i32 %0)")},
		{22, inBody("call void (i32)«*→» @take(i32 1)", "call i32 @make()", "call i32 @make()", "«%r = →»call void @take(i32 %1)")},
		{14, printf + "define i32 @f(i8* %s) {\n  %1 = call i32 (i8*, ...)«*→» @printf(i8* %s)\n  ret i32 %1\n}\n"},
		{22, inBody("«%0 = →»call void @take(i32 1)", "%1 = call i32 @make()", "call void @take(i32 %1)")},
		{17, inBody("«%0 = →»call void @take(i32 1)", "%«1→0» = call i32 @make()", "call void @take(i32 %«1→0»)")},
		{17, inBody("«%0 = →»call void @take(i32 1)", "%0 = call i32 @make()", "call void @take(i32 %0)")},
		{22, inBody("«%r = →»call void @take(i32 1)", "%r1 = call i32 @make()", "call void @take(i32 %r1) ; not %r")},
		{22, "define i1 @«zero?→\"zero?\"»(i1 %«é→\"é\"») {\n  %r = call i1 @«zero?→\"zero?\"»(i1 %«é→\"é\"»)\n  ret i1 %r\n}\n"},
		{22, inBody("store atomic i64 %l, ptr %p release«→, align 8», !note !{} ; a, b")},
		{22, inBody("«%r = →»call void @take(i32 1)")},
		{22, inBody("call i32 @make()", "%«0→1» = add i32 %i, 1", "call void @take(i32 %«0→1») ; %0")},
		{17, inBody("%0 = add i32 %i, 1", "%«9→1» = add i32 %0, 1", "br label %«1→2»\n«1→2»:", "%«2→3» = phi i32 [ %«9→1», %entry ]")},
		{22, "define i32 @f(i32 %0) {\n  %«1→2» = add i32 %0, 1\n  br label %«2→3»\n«2→3»:\n  %«3→4» = phi i32 [ %«1→2», %1 ]\n  ret i32 %«3→4»\n}\n"},
	} {
		c.check(t, false)
	}
}

func TestGuesses(t *testing.T) {
	for _, c := range []fixCase{
		{22, inBody("%r = «sext→sitofp» i32 %i to double", "%t = «zext→uitofp» i32 %i to double")},
		{22, inBody("«→%cast.0 = sext i32 %i to i64\n  »%r = add i64 %l, «%i→%cast.0»")},
		{22, inBody("%count = add i32 %i, 1", "%r = add i32 «%cuont→%count», «%cuont→%count»")},
		{22, inBody("%r = «addd→add» i32 «i→%i»«→,» 1", "call void @take(«→i32 »%r«,→»)", "%t = add i32 %i, «i32 →»1")},
		{22, "declare i32 @make()\ndefine void @f() {\nentry«→:»\n  %r = call «→i32 »@make()\n  ret«→ void»\n}\n"},
		{22, inBody("%r = add i32 %i, 1", "«%r→%r.1» = add i32 %r, 1", "call void @take(i32 «%r→%r.1»)")},
		{22, inBody("%0 = add i32 %i, 1", "%«0→1» = add i32 %0, 1", "call void @take(i32 %«0→1»)")},
		{22, inBody("call void @take(i32 1) ; a«→\n  br label %next»\n\nnext:")},
		{22, inBody("call void @give(i32 1)") + "«→\ndeclare void @give(i32)\n»"},
		{22, "define void @f(ptr %p) {\n«  ret void ; a\n→»  store i8 0, ptr %p\n«→  ret void ; a\n»}\n"},
		{22, "@a = constant [«2→3» x i8] c\"abc\"\n@b = constant [2 x i8] c\"a«\\n→\\0A»\"\n@c = constant [2 x i8] c\"a«→\\00»\"\n"},
		{22, "@a = constant [3 x i8] c\"1«\"→\\22»\\00\"\n"},
		{22, "@a = global float «1.0e50→0x7FF0000000000000»\n"},
		{22, inBody("«%0 = →»call void @take(i32 1)", "add i32 %i, 1", "add i32 %i, 2", "call void @take(i32 %«1→0»)")},
		{11, "declare void @f() «memory(read)→readonly»\n"},
		{22, "target datalayout = \"i64:32\"\n" + inBody("store atomic i64 %l, ptr %p release«→, align 8»")},
		{22, inBody("%«0?→\"0?\"» = call i32 @make()")},
		{22, "@«a[2]→\"a[2]\"» = global i32 0\n"},
		{22, "declare void @«main\u2060→\"main\u2060\"»()\n"},
		{22, "@a = internal global i32«→ 0»\n"},
		{22, "declare void @f()\n«declare void @f()\n→»"},
	} {
		before, _ := c.sides()
		if got, _ := c.mend(t, before, false); got != before {
			t.Errorf("a guess was taken as safe:\n%s", got)
		}
		c.check(t, true)
	}
}

// TestWhatIsLeftAlone has texts in which a fix would do harm, even as a guess.
func TestWhatIsLeftAlone(t *testing.T) {
	for _, text := range []string{
		"%{\n// a scanner\n#define DIGITS 10\n%}\n/* rules */\n%%\n[0-9]+ { return 1; } // numbers\n",
		inBody("%1 = add i32 %i, 1", "%0 = add i32 %i, 2", "call void @take(i32 %7)"),
		"@a = global ptr blockaddress(@f, %1)\n" + inBody("%5 = add i32 %i, 1", "br label %1\n1:"),
		"%0 = type { i32 }\n" + inBody("%1 = alloca %0", "%0 = add i32 %i, 2"),
		inBody("%r = call void @take(i32 1)", "call void @take(i32 %r)"),
		"@a = global float 0.1f\n",
		"@a = global i8 zext (i16 256 to i32)\n",
		"// only a comment\n",
		inBody("%r = call void @take(i32 1)", "call void @take(i32 %\"r\")"),
		"declare i32 (i32)* @pick(i32)\n" + inBody("%r = call i32 (i32)* @pick(i32 1)", "call i32 %r(i32 1)"),
		"@a = global ptr sext (i32 0 to ptr)\n",
		"@a = global i32 \x1b[K1 ; from\n",
	} {
		if got, _ := (fixCase{release: 22}).mend(t, text, true); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
	// After a quote too many, what looks like a comment is part of a string.
	text := "@a = constant [9 x i8] c\"a\"b\\00\"\n@b = constant [8 x i8] c\"http://a\"\n"
	if got, _ := (fixCase{release: 22}).mend(t, text, false); got != text {
		t.Errorf("%q became %q", text, got)
	}
}

// TestNamesThatNeedQuotes has each name in each place. Its first finding helps with quotes, and the safe fixes add them.
func TestNamesThatNeedQuotes(t *testing.T) {
	for _, name := range []string{"is?odd", "voilà", "é", "a+b", "x'", "a/b", "a#1", "a->b", "vec<int>", "or?else", "a!"} {
		for _, text := range []string{
			inBody("%N = add i32 %i, 1", "%r = add i32 %N, %N", "call void @take(i32 %N)"),
			"define i32 @f(i32 %N, i32 %b) {\n  ret i32 %N\n}\n",
			"define void @f() {\n  br label %\"N\"\nN:\n  br label %N\n}\n",
			"@N = global i32 0\n@t = global [2 x ptr] [ptr @N, ptr @N]\n" + inBody("%r = load i32, ptr @N"),
			"define void @N() {\n  call void @N()\n  ret void\n}\n",
			"%N = type { i32 }\ndeclare void @g(%N* %p)\n" + inBody("%r = alloca %N"),
			"$N = comdat any\n@g = global i32 0, comdat($N)\n",
		} {
			before := strings.ReplaceAll(text, "N", name)
			after := strings.NewReplacer(`"N"`, `"`+name+`"`, "N", `"`+name+`"`).Replace(text)
			first := verify.String(t.Context(), "", before, verify.Options{Release: 22}).Diagnostics[0]
			if got, _ := (fixCase{release: 22}).mend(t, before, false); got != after || !strings.Contains(first.Help, `"`+name+`"`) {
				t.Errorf("%s; %s:\n%s\nbecame\n%s", first.Message, first.Help, before, got)
			}
		}
	}
}

// applyFixes returns the mended text, and its report.
func applyFixes(t *testing.T, text []byte, options verify.Options, guesses bool) ([]byte, verify.Report) {
	check := func(text []byte) verify.Report { return verify.Bytes(t.Context(), "", text, options) }
	mended := fix.Using(check, text, guesses)
	return mended, check(mended)
}
