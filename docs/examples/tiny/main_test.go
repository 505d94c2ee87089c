package main

import (
	_ "embed"
	"io"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
)

const linux = "x86_64-linux-gnu"

//go:embed sample/shapes.tiny
var sample string

func TestSampleInEveryRelease(t *testing.T) {
	for _, triple := range []string{linux, "arm64-apple-macosx", "x86_64-pc-windows-msvc"} {
		for r := release.Oldest; r <= release.Newest; r++ {
			m, err := compile(t.Context(), "shapes.tiny", sample, triple, r)
			if err != nil {
				t.Fatalf("%s, LLVM %v: %v", triple, r, err)
			}
			if report := m.Report(); m.Release() != r || report.Verdict != verify.Valid || len(report.Diagnostics) > 0 {
				t.Errorf("%s, LLVM %v: %v", triple, r, report)
			}
			if !m.Function("main").Attachment("dbg").Exists() {
				t.Errorf("%s, LLVM %v: main has no debug info", triple, r)
			}
			if err := m.WriteBitcode(t.Context(), io.Discard); err != nil {
				t.Errorf("%s, LLVM %v: %v", triple, r, err)
			}
		}
	}
}

func TestMistakes(t *testing.T) {
	for source, want := range map[string]string{
		`fn f() { print "a; }`:                   "1:21: literal not terminated",
		"fn f() {\n  var x = 1\n}":               "3:1: expected `;`, found `}`",
		"fn f() {":                               "1:9: expected a value, found the end of the file",
		"fn f(x: text);":                         "1:9: there is no type `text`",
		"fn f(); fn f();":                        "1:12: the name `f` is taken",
		"fn f(x: int, x: int) {}":                "1:14: the name `x` is taken",
		"fn main() {}":                           "1:4: `main` must take nothing and return int",
		"fn f() { print x; }":                    "1:16: there is no variable `x`",
		"fn f() { if 1 { var x = 1; } x = 2; }":  "1:30: there is no variable `x`",
		"fn f() { g(); }":                        "1:10: there is no function `g`",
		"fn f() { f(1); }":                       "1:10: the number of arguments of `f` must be 0",
		"fn f() { print f(); }":                  "1:16: `f` returns nothing",
		"fn f() { print 1 + 2.0; }":              "1:20: expected int, found float",
		"fn f() { print 2147483648; }":           "1:16: `2147483648` fits neither int nor float",
		"fn f() { 1 = 2; }":                      "1:10: expected a variable or a field of one",
		"fn f() { 1; }":                          "1:10: this value is not used",
		"fn f(): int { }":                        "1:15: `f` ends without a `return`",
		"fn f(): int { return; }":                "1:15: this function returns int",
		"fn f() { return; f(); }":                "1:18: this is never reached",
		"struct S {}":                            "1:8: a struct needs a field",
		"struct S {a: int} fn f(s: S) { s.b=1;}": "1:34: S has no field `b`",
		"fn f() {" + strings.Repeat("(", 5000):   "1:1009: this is nested too deeply",
	} {
		if _, err := compile(t.Context(), "bad.tiny", source, linux, release.Newest); err == nil || err.Error() != "bad.tiny:"+want {
			t.Errorf("%.50s: got %v, want %s", source, err, want)
		}
	}
}

// TestMissingTokens leaves out each token of the sample in turn. What remains compiles, or has a mistake with a place.
func TestMissingTokens(t *testing.T) {
	tokens, err := lex("shapes.tiny", sample)
	if err != nil {
		t.Fatal(err)
	}
	for _, missing := range tokens {
		source := sample[:missing.at.Offset] + sample[missing.at.Offset+len(missing.text):]
		_, err := compile(t.Context(), "bad.tiny", source, linux, release.Newest)
		if err != nil && (!strings.HasPrefix(err.Error(), "bad.tiny:") || strings.Contains(err.Error(), "error:")) {
			t.Errorf("without %v at %v: %v", missing, missing.at, err)
		}
	}
}
