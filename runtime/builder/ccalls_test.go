package builder_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/builder"
	"github.com/llvet/llvet/runtime/cabi"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/module"
)

const cLinux = "x86_64-linux-gnu"

var (
	cTriple = cabi.Struct(cabi.Int, cabi.Int, cabi.Float)
	cLarge  = cabi.Struct(cabi.Array(5, cabi.Int))
	cFlag   = cabi.Struct(cabi.Float, cabi.Bool)
)

func cSignature(result cabi.Type, params ...cabi.Type) cabi.Signature {
	return cabi.Signature{Result: result, Params: params}
}

// cForward defines a function that passes its parameters on to another, and returns that one's result.
func cForward(b *builder.Builder, name string, signature cabi.Signature) {
	b.CFunction(name, signature) // A second declaration finds the first.
	callee, caller := b.CFunction(name, signature), b.CFunction("call_"+name, signature)
	var args []builder.Operand
	for _, param := range b.DefineC(caller) {
		args = append(args, param)
	}
	b.ReturnC(caller, b.CallC(callee, args...))
}

func cSample(triple string) *module.Module {
	b := builder.New("c.ll", builder.Options{Triple: triple})
	cForward(b, "small", cSignature(cTriple, cTriple, cabi.Char))
	cForward(b, "large", cSignature(cLarge, cLarge))
	cForward(b, "flag", cSignature(cabi.Void, cFlag, cabi.Bool))
	cForward(b, "floats", cSignature(cabi.Complex(cabi.Float), cabi.Complex(cabi.Float)))
	main := b.CFunction("main", cSignature(cabi.Int))
	b.DefineC(main)
	length := b.CallC(b.Libc("strlen"), b.CString("four"))
	b.ReturnC(main, b.CallC(b.Libc("printf"), b.CString("%zu %d %d %f"), length,
		builder.CArg(cabi.Char, b.Int(b.IntType(8), -1)), builder.CArg(cabi.Bool, b.Bool(true)), b.Float(b.FloatType(), 1)))
	return b.Module()
}

func cText(t *testing.T, m *module.Module) string {
	t.Helper()
	if err := m.Report().Err(); err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := m.Print(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestCCallsOnEachTarget(t *testing.T) {
	const sret = "declare void @large(ptr sret({ [5 x i32] }) align 4, "
	for triple, wanted := range map[string][]string{
		cLinux: {
			"declare { i64, float } @small(i64, float, i8 signext)", sret + "ptr byval({ [5 x i32] }) align 8)",
			"alloca [16 x i8], align 8", "i64 12, i1 false)", "alloca { [5 x i32] }, align 8",
			"sext i8 -1 to i32", "zext i1 true to i32", "fpext float", "declare i64 @strlen(ptr)",
		},
		"x86_64-pc-windows-msvc":    {"declare void @flag(i64, i1 zeroext)", sret + "ptr)", "declare i64 @strlen(ptr)"},
		"x86_64-apple-macosx":       {"declare { i64, float } @small(i64, float, i8 signext)"},
		"x86_64-unknown-freebsd":    {"declare void @flag(i64, i1 zeroext)"},
		"x86_64-w64-mingw32":        {"declare void @small(ptr sret({ i32, i32, float }) align 4, ptr, i8)"},
		"aarch64-linux-gnu":         {"declare [2 x i64] @small([2 x i64], i8)", "zext i8 -1 to i32", "@floats([2 x float])"},
		"arm64-apple-macosx":        {"declare [2 x i64] @small([2 x i64], i8 signext)", sret + "ptr)"},
		"riscv64-linux-gnu":         {"declare void @flag(float, i1, i1 zeroext)", "trunc i8", "call signext i32 (ptr, ...) @printf("},
		"wasm32":                    {sret + "ptr byval({ [5 x i32] }) align 4)", "declare i32 @strlen(ptr)"},
		"wasm32-unknown-emscripten": {"declare void @flag(ptr byval({ float, i8 }) align 4, i1 zeroext)"},
	} {
		t.Run(triple, func(t *testing.T) {
			m := cSample(triple)
			text := cText(t, m)
			for _, line := range wanted {
				if !strings.Contains(text, line) {
					t.Errorf("no %q in\n%s", line, text)
				}
			}
			for r := release.Oldest; r <= release.Newest; r++ {
				converted, result, err := convert.Module(t.Context(), m, r)
				if err != nil || converted == nil {
					t.Fatalf("to %v: %v %v", r, err, result.Report)
				}
				cText(t, converted)
			}
		})
	}
}

func TestCLayout(t *testing.T) {
	record := cabi.Struct(cabi.Bool, cabi.LongDouble, cabi.Long)
	for triple, want := range map[string]string{cLinux: "{ i8, x86_fp80, i64 } 48 16 32", "wasm32-unknown-emscripten": "{ i8, fp128, i32 } 32 8 24"} {
		b := builder.New("c.ll", builder.Options{Triple: triple})
		if got := fmt.Sprint(b.CType(record), b.CSizeOf(record), b.CAlignOf(record), b.COffsetOf(record, 2)); got != want {
			t.Errorf("%s: got %s, want %s", triple, got, want)
		}
	}
}

func TestCMistakesNameTheirCall(t *testing.T) {
	var b *builder.Builder
	var start builder.CFunction
	// check takes a mistake that is written on the line of its own call.
	check := func(options builder.Options, says string, mistake func()) {
		t.Helper()
		_, file, line, _ := runtime.Caller(1)
		b = builder.New("c.ll", options)
		if options.Triple == cLinux && options.Release == 0 {
			start = b.CFunction("start", cSignature(cabi.Void))
			b.DefineC(start)
		}
		mistake()
		report := b.Module().Report()
		for _, d := range report.Diagnostics {
			if strings.Contains(d.Message, says) && d.Caller == fmt.Sprint(file, ":", line) && report.Err() != nil {
				return
			}
		}
		t.Errorf("no finding here says %q:\n%v", says, report)
	}
	linux, unknown := builder.Options{Triple: cLinux}, builder.Options{Triple: "mips-linux-gnu"}
	takes := func(params ...cabi.Type) builder.CFunction {
		defer b.Helper()()
		return b.CFunction("f", cSignature(cabi.Void, params...))
	}
	number := func(bits uint32) module.Value { return b.Int(b.IntType(bits), 1) }
	lossy := cabi.Union(cabi.Struct(cabi.Float, cabi.Double), cabi.Array(3, cabi.Float))

	check(unknown, "does not know C's", func() { b.CSizeOf(cabi.Int) })
	check(unknown, "does not know C's", func() { b.CallC(b.Libc("puts"), b.DefineC(takes(cabi.Pointer))[0]) })
	check(builder.Options{Triple: cLinux, Release: release.V14}, "convert.Module", func() { takes() })
	check(linux, "data layout", func() { b.SetTarget(cLinux, "e-p:32:32"); takes(cabi.Pointer) })
	check(linux, "no C type", func() { b.CType(cabi.Struct()) })
	check(linux, "no field 3", func() { b.COffsetOf(cTriple, 3) })
	check(linux, "an array cannot", func() { takes(cabi.Array(2, cabi.Int)) })
	check(linux, "loses some bytes", func() { takes(lossy) })
	check(linux, "loses some bytes", func() { b.CallC(b.Libc("printf"), b.CString(""), builder.CArg(lossy, b.Local(b.CType(lossy)))) })
	check(linux, "has @f already", func() { takes(cabi.SChar); takes(cabi.UChar) })
	check(linux, "has @f already", func() { takes(cLarge); takes(cabi.Pointer) })
	check(linux, "has @f already", func() { takes(cLarge); takes(cabi.Struct(cLarge, cLarge)) })
	check(linux, "count of arguments", func() { b.CallC(takes(cabi.Int)) })
	check(linux, "count of arguments", func() { b.CallC(takes(), number(32)) })
	check(linux, "must be i32", func() { b.CallC(takes(cabi.Int), number(64)) })
	check(linux, "is missing", func() { b.CallC(takes(cabi.Int), nil) })
	check(linux, "CArg says", func() { b.CallC(takes(cabi.Int), builder.CArg(cabi.UInt, number(32))) })
	check(linux, "must be a pointer", func() { b.CallC(takes(cTriple), b.Zero(b.CType(cTriple))) })
	check(linux, "points to 12 bytes", func() { b.CallC(takes(cLarge), b.Local(b.CType(cTriple))) })
	check(linux, "builder.CArg", func() { b.CallC(b.Libc("printf"), b.CString("%d"), number(8)) })
	check(linux, "must be i16", func() { b.CallC(b.Libc("printf"), b.CString("%d"), builder.CArg(cabi.Short, number(8))) })
	check(linux, "no C signature", func() { b.CallC(builder.CFunction{}) })
	check(linux, "another module", func() { b.CallC(builder.New("", linux).Libc("abort")) })
	check(linux, "only a pointer", func() { b.CPointer(cSignature(cabi.Void), number(64)) })
	check(linux, "not defined", func() { b.DefineC(b.CPointer(cSignature(cabi.Void), takes())) })
	check(linux, "body already", func() { b.DefineC(start) })
	check(linux, "returns void", func() { b.ReturnC(start, number(32)) })
	check(linux, "the cursor is in", func() { b.ReturnC(takes(), nil) })
	check(builder.Options{Triple: "wasm32"}, "needs a block", func() { b.CallC(takes()) })
	for _, name := range []string{"nothing", "setjmp", "__cxa_throw", "llvm.memcpy", "_Znwj"} {
		check(linux, "know the C signature", func() { b.Libc(name) })
	}
}
