package tests

import (
	"strconv"
	"strings"
	"testing"

	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/fix"
)

// TestLikeFaultsTakeFewChecks repeats each fault thousands of times, with its index in the place of N.
func TestLikeFaultsTakeFewChecks(t *testing.T) {
	const count, mostChecks = 4000, 8
	repeated := func(text, between string) string {
		parts := make([]string, count)
		for i := range parts {
			parts[i] = strings.ReplaceAll(text, "N", strconv.Itoa(i))
		}
		return strings.Join(parts, between)
	}
	lines := func(line string) string { return repeated(line, "\n") + "\n" }
	body := func(line string) string { return "declare i32 @printf(ptr, ...)\n" + inBody(lines(line)) }
	table := func(element, value, between string) string {
		return "@s = global [2 x i8] undef\n@t = global [" + strconv.Itoa(count) + " x " + element + "] [" + repeated(element+" "+value, between) + "]\n"
	}
	for _, text := range []string{
		lines("@gN = global float 0.1 // a"),
		lines("!N = metadata !{metadata !\"a\", metadata !0}"),
		lines("define i32 @fN() {\n  %0 = add i32 1, 1\n  ret i32 %0\n}"),
		"!0 = !{" + repeated("metadata !\"N\"", ", ") + "}\n",
		body("%aN = call void @take(i32 1)"),
		body("%N = call void @take(i32 1)"),
		body("%a?N = add i32 %i, 1\n%b?N = add i32 %a?N, %a?N"),
		body("br label %l?N\nl?N:"),
		body("%aN = load atomic i32, ptr %p acquire"),
		body("%aN = getelementptr { i32, i32 }, ptr %p, i64 0, i64 1"),
		body("%aN = call i32 (i8*, ...)* @printf(i8* %p)\ncall void @take(i32 %aN)"),
		body("%aN = add i64 1, %i"),
		body("%aN = sext i32 %i to double"),
		body("%aN = addd i32 %i, 1"),
		body("call void @missingN()"),
		table("double", "N", ", "),
		table("i64", "zext (i32 N to i64)", ", "),
		table("i8*", "getelementptr inbounds ([2 x i8]* @s, i32 0, i32 0)", ",\n"),
		lines("@g?N = global i32 0") + table("ptr", "@g?N", ", "),
	} {
		checks := 0
		check := func(text []byte) verify.Report {
			checks++
			return verify.Bytes(t.Context(), "", text, verify.Options{Release: 22})
		}
		if verdict := check(fix.Using(check, []byte(text), true)).Verdict; verdict != verify.Valid || checks > mostChecks {
			t.Errorf("after %d checks, the text that ends so is %s:\n%s", checks, verdict, text[len(text)-150:])
		}
	}
}
