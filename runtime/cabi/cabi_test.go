package cabi

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
)

const (
	systemV = "x86_64-unknown-linux-gnu"
	msvc    = "x86_64-pc-windows-msvc"
	mingw   = "x86_64-w64-mingw32"
	arm     = "aarch64-linux-gnu"
	apple   = "arm64-apple-macosx14.0"
	riscv   = "riscv64-linux-gnu"
	wasm    = "wasm32-wasip1"
)

func lower(t *testing.T, triple string, signature Signature, extra ...Type) Lowered {
	t.Helper()
	abi, known := For(triple)
	if !known {
		t.Fatalf("%s has no ABI", triple)
	}
	plan, err := abi.Lower(ir.NewModule(release.V22), signature, extra...)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// spell gives the way and the parts of each passing, with @ before an offset.
func spell(passings ...Passing) string {
	var all []string
	for _, p := range passings {
		text := [...]string{"ignored", "direct", "coerced", "indirect", "byval", "sret"}[p.How]
		for _, part := range p.Parts {
			text += " " + part.Type.String()
			if part.Offset != 0 {
				text += fmt.Sprint("@", part.Offset)
			}
			for _, a := range part.Attributes {
				switch {
				case a.Bytes != 0:
					text += fmt.Sprintf(" %s %d", a.Kind, a.Bytes)
				case !a.Type.Exists():
					text += " " + a.Kind.String()
				}
			}
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

// The types and attributes are those that clang 22 declares for T f(T).
func TestResultAndParameter(t *testing.T) {
	bytes, floats, pointers := Struct(Array(3, Char)), Struct(Array(3, Float)), Struct(Array(2, Pointer))
	for _, c := range []struct {
		triple string
		t      Type
		want   string
	}{
		{systemV, Char, "direct i8 signext; direct i8 signext"},
		{systemV, bytes, "coerced i24; coerced i24"},
		{systemV, floats, "coerced <2 x float> float@8; coerced <2 x float> float@8"},
		{systemV, Struct(Char, Double), "coerced i8 double@8; coerced i8 double@8"},
		{systemV, Struct(Int128), "coerced i128; coerced i128"},
		{systemV, Struct(LongDouble), "coerced x86_fp80; byval ptr align 16"},
		{systemV, Union(LongDouble, LongLong), "sret ptr align 16; byval ptr align 16"},
		{systemV, Complex(LongDouble), "coerced { x86_fp80, x86_fp80 }; byval ptr align 16"},
		{systemV, Struct(Array(33, Char)), "sret ptr align 1; byval ptr align 8"},
		{msvc, Char, "direct i8; direct i8"},
		{msvc, Int128, "coerced <2 x i64>; indirect ptr"},
		{msvc, LongDouble, "direct double; direct double"},
		{msvc, bytes, "sret ptr align 1; indirect ptr"},
		{msvc, Struct(Float), "coerced i32; coerced i32"},
		{mingw, LongDouble, "sret ptr align 16; indirect ptr"},
		{arm, Bool, "direct i1; direct i1"},
		{arm, bytes, "coerced i24; coerced i64"},
		{arm, pointers, "coerced [2 x i64]; coerced [2 x ptr]"},
		{arm, floats, "coerced { [3 x float] }; coerced [3 x float] alignstack 8"},
		{arm, Union(LongDouble, LongLong), "coerced i128; coerced i128"},
		{"x86_64-apple-macosx", Union(LongDouble, Int), "coerced i64 double@8; coerced i64 double@8"},
		{apple, Char, "direct i8 signext; direct i8 signext"},
		{apple, Complex(LongDouble), "coerced { double, double }; coerced [2 x double]"},
		{riscv, Char, "direct i8 zeroext; direct i8 zeroext"},
		{riscv, UInt, "direct i32 signext; direct i32 signext"},
		{riscv, Struct(Bool, Float), "coerced i1 float@4; coerced i1 float@4"},
		{riscv, Struct(Float, Pointer), "coerced [2 x i64]; coerced [2 x i64]"},
		{riscv, Complex(LongDouble), "sret ptr align 16; indirect ptr"},
		{wasm, Union(Pointer), "coerced ptr; coerced ptr"},
		{wasm, pointers, "sret ptr align 4; byval ptr align 4"},
		{wasm, Complex(Float), "sret ptr align 4; byval ptr align 4"},
	} {
		plan := lower(t, c.triple, Signature{Result: c.t, Params: []Type{c.t}})
		if got := spell(plan.Result, plan.Args[0]); got != c.want {
			t.Errorf("%s on %s:\n got %s\nwant %s", c.t, c.triple, got, c.want)
		}
	}
}

func TestRegistersRunOut(t *testing.T) {
	full := slices.Concat(slices.Repeat([]Type{Struct(Array(2, LongLong))}, 4), slices.Repeat([]Type{Struct(Array(2, Double))}, 4))
	for triple, want := range map[string]string{systemV: "coerced i32; byval ptr align 8", riscv: "coerced i64; coerced [2 x i64]"} {
		plan := lower(t, triple, Signature{Result: Void, Params: append(full, Struct(Float), Struct(Char, Double))})
		if got := spell(plan.Args[len(full):]...); got != want {
			t.Errorf("%s: got %s, want %s", triple, got, want)
		}
	}
}

func TestVariadicCall(t *testing.T) {
	pair := Struct(Double, Double)
	plan := lower(t, riscv, Signature{Result: Struct(Array(33, Char)), Params: []Type{pair}, Variadic: true}, Char, pair, Float)
	var places []string
	for _, arg := range plan.Args {
		places = append(places, fmt.Sprint(arg.First, arg.Promoted))
	}
	got := fmt.Sprint(plan.Type, ": ", spell(plan.Args...), " ", places)
	want := "void (ptr, double, double, ...): coerced double double@8; direct i32 signext; coerced [2 x i64]; direct double [1 false 3 true 4 false 5 true]"
	if got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

// Clang 22 passes a float and a double for both, and so drops the second element of the array.
func TestLossyUnion(t *testing.T) {
	padded := Struct(Float, Double)
	plan := lower(t, systemV, Signature{Result: Union(padded, Array(4, Float)), Params: []Type{padded}})
	if got := spell(plan.Result, plan.Args[0]); got != "coerced float double@8; coerced float double@8" {
		t.Error(got)
	}
	if !plan.Result.Lossy || plan.Args[0].Lossy {
		t.Errorf("lossy: the union %t, the struct %t", plan.Result.Lossy, plan.Args[0].Lossy)
	}
}

func TestTemporaryHoldsTheParts(t *testing.T) {
	arg := lower(t, arm, Signature{Result: Void, Params: []Type{Struct(Array(9, Char))}}).Args[0]
	if arg.Size != 16 || arg.Align != 8 {
		t.Errorf("%s has %d bytes, aligned to %d", spell(arg), arg.Size, arg.Align)
	}
}

func TestPaddingMakesUpForTheDataLayout(t *testing.T) {
	abi, _ := For(systemV)
	for layout, want := range map[string]string{"e-i64:64-i128:128": "{ i8, i128, i8 }", "e-i64:64": "{ i8, [15 x i8], i128, i8, [15 x i8] }"} {
		m := ir.NewModule(release.V17)
		m.Layout = ir.ParseLayout(layout)
		if got := abi.InMemory(m, Struct(Bool, Int128, Char)); got.String() != want || got.AllocSize() != 48 {
			t.Errorf("%s: got %s of %d bytes, want %s", layout, got, got.AllocSize(), want)
		}
	}
}

func TestUnknownTargets(t *testing.T) {
	for _, triple := range []string{"", "i686-linux-gnu", "x86_64-linux-gnux32", "x86_64-linux-android", "aarch64-windows-msvc", "aarch64_be-linux-gnu", "arm64_32-apple-ios"} {
		if abi, known := For(triple); known {
			t.Errorf("%q has the ABI %s", triple, abi)
		}
	}
}

func TestBadInput(t *testing.T) {
	abi, _ := For(systemV)
	m := ir.NewModule(release.V22)
	deep, wide, huge := Int, Int, Int
	for range 200 {
		deep, wide = Struct(deep), Union(wide, wide)
	}
	for range 8 {
		huge = Array(1<<30, huge)
	}
	for i, bad := range []Type{{}, Void, Struct(), Struct(Void), Union(Type{}), Struct(Array(0, Int)), Struct(Array(-1, Int)), Complex(Int), deep, wide, Struct(huge)} {
		if _, err := abi.Lower(m, Signature{Result: Void, Params: []Type{bad}}); err == nil {
			t.Errorf("type %d is lowered", i)
		}
		if abi.Size(bad)+abi.Align(bad)+abi.Offset(bad, 1) != 0 || abi.InMemory(m, bad) != (ir.Type{}) {
			t.Errorf("type %d has a layout", i)
		}
	}
	sound := Signature{Result: Void}
	refused := func(_ Lowered, err error) bool { return err != nil }
	for name, isRefused := range map[string]bool{
		"no result":    refused(abi.Lower(m, Signature{})),
		"array":        refused(abi.Lower(m, Signature{Result: Void, Params: []Type{Array(2, Int)}})),
		"not variadic": refused(abi.Lower(m, sound, Int)),
		"no module":    refused(abi.Lower(nil, sound)),
		"nil ABI":      refused((*ABI)(nil).Lower(m, sound)),
		"zero ABI":     refused(new(ABI).Lower(m, sound)),
	} {
		if !isRefused {
			t.Errorf("%s: no error", name)
		}
	}
}
