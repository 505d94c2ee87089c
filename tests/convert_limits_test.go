package tests

import (
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/verify"
)

func convertFor14(t *testing.T, text string) convert.Result {
	t.Helper()
	result, err := convert.To(t.Context(), release.V14, "", []byte(text), verify.Options{Release: release.V22})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestWideStructsAreSpeltOnce(t *testing.T) {
	const width = 3000
	fields := "{ i8" + strings.Repeat(", i8, i128", width) + " }"
	body := func(line string) string {
		return "define void @f() {\n" + strings.Repeat(line, width) + "ret void\n}\n"
	}
	for name, text := range map[string]string{
		"literal":  "target triple = \"aarch64-unknown-linux\"\n@g = external global " + fields + "\n" + body("store i8 0, ptr @g\n"),
		"numbered": "target triple = \"x86_64-unknown-linux\"\n%0 = type " + fields + "\n" + body("alloca %0\n"),
	} {
		if got := convertFor14(t, text).Text; got == nil || len(got) > 10*len(text) {
			t.Errorf("%s: %d bytes become %d", name, len(text), len(got))
		}
	}
}

func TestAResultHasALimit(t *testing.T) {
	text := "define void @f(ptr %p) {\n" + strings.Repeat("store <65536 x i64> splat (i64 1234567890123456789), ptr %p\n", 1000) + "ret void\n}\n"
	wantRule(t, convertFor14(t, text).Report, verify.Invalid, "other-release", "limit")
}
