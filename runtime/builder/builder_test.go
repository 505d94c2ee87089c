package builder_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/attrs"
	"github.com/llvet/llvet/generated/di"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/builder"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

func Example() {
	b := builder.New("sum.ll", builder.Options{})
	i32 := b.IntType(32)
	sum := b.Function("sum", b.FunctionType(i32, i32)).NameArgs("n")
	entry, loop, done := sum.Block("entry"), sum.Block("loop"), sum.Block("done")

	b.At(entry)
	b.Br(loop)

	b.At(loop)
	i, total := b.Phi(i32).Named("i"), b.Phi(i32).Named("total")
	nextTotal := b.Intrinsic(i32, "llvm.sadd.sat", total, i).Named("total")
	next := b.Add(i, b.Int(i32, 1)).With(op.FlagNsw).Named("i")
	b.CondBr(b.ICmp(enum.IntSlt, next, sum.Arg(0)), loop, done)
	i.AddIncoming(b.Int(i32, 0), entry).AddIncoming(next, loop)
	total.AddIncoming(b.Int(i32, 0), entry).AddIncoming(nextTotal, loop)

	b.At(done)
	b.Ret(nextTotal)

	m := b.Module()
	fmt.Println(m.Report().Err())
	m.Print(os.Stdout)
	// Output:
	// <nil>
	// ; ModuleID = 'sum.ll'
	//
	// define i32 @sum(i32 %n) {
	// entry:
	//   br label %loop
	//
	// loop:                                             ; preds = %loop, %entry
	//   %i = phi i32 [ 0, %entry ], [ %i.1, %loop ]
	//   %total = phi i32 [ 0, %entry ], [ %total.1, %loop ]
	//   %total.1 = call i32 @llvm.sadd.sat.i32(i32 %total, i32 %i)
	//   %i.1 = add nsw i32 %i, 1
	//   %0 = icmp slt i32 %i.1, %n
	//   br i1 %0, label %loop, label %done
	//
	// done:                                             ; preds = %loop
	//   ret i32 %total.1
	// }
	//
	// declare i32 @llvm.sadd.sat.i32(i32, i32)
}

// started is a builder whose cursor is in `void @f(i32)`.
type started struct {
	*builder.Builder
	f        builder.Global
	i32, i64 module.Type
	// line is that of the mistake.
	line string
}

func start(options builder.Options) *started {
	b := &started{Builder: builder.New("m", options)}
	b.i32, b.i64 = b.IntType(32), b.IntType(64)
	b.f = b.Function("f", b.FunctionType(b.VoidType(), b.i32))
	b.At(b.f.Block("entry"))
	return b
}

// here notes its caller's line as that of the mistake.
func (b *started) here() *started {
	_, file, line, _ := runtime.Caller(1)
	b.line = fmt.Sprintf("%s:%d", filepath.Base(file), line)
	return b
}

func (b *started) increment(v builder.Operand) {
	defer b.Helper()()
	b.Add(v, b.Int(b.i64, 1))
}

func TestMistakesNameTheirCall(t *testing.T) {
	other := start(builder.Options{})
	for name, test := range map[string]struct {
		rule string
		make func(b *started)
	}{
		"mixed types":         {"operand-type", func(b *started) { b.here().Add(b.f.Arg(0), b.Int(b.i64, 1)) }},
		"in a helper":         {"operand-type", func(b *started) { b.here().increment(b.f.Arg(0)) }},
		"no operand":          {"syntax", func(b *started) { b.here().Add(b.f.Arg(0), nil) }},
		"foreign operand":     {"undefined-name", func(b *started) { b.here().Freeze(other.f.Arg(0)) }},
		"foreign type":        {"undefined-name", func(b *started) { b.here().Alloca(other.i32) }},
		"large number":        {"number-range", func(b *started) { b.here().Int(b.IntType(8), 256) }},
		"alignment":           {"alignment", func(b *started) { b.here().Alloca(b.i32).Align(3) }},
		"no such option":      {"syntax", func(b *started) { b.here().Freeze(b.f.Arg(0)).Align(4) }},
		"no such flag":        {"syntax", func(b *started) { b.here().Freeze(b.f.Arg(0)).With(op.FlagNsw) }},
		"replaced constant":   {"operand-type", func(b *started) { b.here().ReplaceUses(b.Int(b.i32, 1), b.f.Arg(0)) }},
		"argument count":      {"call-arguments", func(b *started) { b.here().Call(b.f) }},
		"no function":         {"operand-type", func(b *started) { b.here().Call(b.Zero(b.PointerType())) }},
		"two signatures":      {"duplicate-name", func(b *started) { b.here().Function("f", b.FunctionType(b.i32)) }},
		"unknown intrinsic":   {"undefined-name", func(b *started) { b.here().Intrinsic(b.i32, "llvm.smax.i32", b.f.Arg(0), b.f.Arg(0)) }},
		"unresolved":          {"undefined-name", func(b *started) { b.here().Freeze(b.Later(b.i32)) }},
		"undefined node":      {"undefined-name", func(b *started) { b.here().NamedMetadata("n", b.LaterNode()) }},
		"short aggregate":     {"constant-type", func(b *started) { b.here().Freeze(b.Ints(b.ArrayType(2, b.i32), 0)) }},
		"size without layout": {"operand-type", func(b *started) { b.here().SizeOf(b.i64) }},
		"removed but used": {"undefined-name", func(b *started) {
			g := b.Variable("g", b.i32)
			b.Load(b.i32, g)
			b.here().Erase(g)
		}},
		"after the terminator": {"missing-terminator", func(b *started) {
			b.Unreachable()
			b.here().Freeze(b.f.Arg(0))
		}},
		"dominance": {"dominance", func(b *started) {
			later := b.Later(b.i32)
			b.here().Freeze(later)
			b.Resolve(later, b.Freeze(b.f.Arg(0)))
		}},
	} {
		b := start(builder.Options{})
		test.make(b)
		b.RetVoid()
		report := b.Module().Report()
		isWanted := func(d verify.Diagnostic) bool { return d.Rule == test.rule && filepath.Base(d.Caller) == b.line }
		if report.Err() == nil || !slices.ContainsFunc(report.Diagnostics, isWanted) {
			t.Errorf("%s: want %s at %s, got\n%v", name, test.rule, b.line, report)
		}
		if b.Module().WriteBitcode(t.Context(), io.Discard) == nil {
			t.Errorf("%s: bitcode is written", name)
		}
	}
}

func TestFindingsHaveTheFrontEndsPosition(t *testing.T) {
	b := start(builder.Options{NoCallers: true})
	d := b.Debug(builder.DebugOptions{File: "a.src"})
	d.Function(b.f, "f", 1, module.Metadata{})
	d.At(7, 3)
	b.Add(b.f.Arg(0), b.Int(b.i64, 1))
	b.RetVoid()
	if found := b.Module().Report().Diagnostics; len(found) != 1 || found[0].Source != "a.src:7:3" || found[0].Caller != "" {
		t.Errorf("got %+v", found)
	}
}

func TestLayout(t *testing.T) {
	for triple, want := range map[string][]uint64{"x86_64-linux-gnu": {24, 8, 8, 16}, "i686-linux-gnu": {16, 4, 4, 12}} {
		b := start(builder.Options{Triple: triple})
		s := b.OpaqueStruct("s")
		b.SetFields(s, b.StructType(b.IntType(8), b.i64, b.PointerType()))
		b.RetVoid()
		got := []uint64{b.SizeOf(s), b.AlignOf(s), b.OffsetOf(s, 1), b.OffsetOf(s, 2)}
		if err := b.Module().Report().Err(); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v, want %v", triple, got, err, want)
		}
	}
}

func TestEveryReleaseIsReached(t *testing.T) {
	b := start(builder.Options{Triple: "x86_64-unknown-linux-gnu"})
	puts := b.Function("puts", b.FunctionType(b.i32, b.PointerType())).Attributes(attrs.Nounwind)
	b.Call(puts, b.CString("one"))
	b.Call(puts, b.CString("two")).Attach("note", b.Node(di.File{Filename: "x"}))
	b.RetVoid()
	for r := release.Oldest; r <= release.Newest; r++ {
		m, result, err := convert.Module(t.Context(), b.Module(), r)
		if m == nil {
			t.Fatalf("%v: %v %v", r, err, result.Report)
		}
		var bitcode strings.Builder
		if err := m.WriteBitcode(t.Context(), &bitcode); err != nil {
			t.Fatalf("%v: %v", r, err)
		}
		if err := verify.String(t.Context(), "", bitcode.String(), verify.Options{Release: r}).Err(); err != nil {
			t.Errorf("%v: %v", r, err)
		}
	}
}

const unedited = `$f = comdat any

@table = global ptr @old

define i32 @f(i32 %n) comdat {
entry:
  %a = add i32 %n, 0
  %b = call i32 @old(i32 %a)
  br label %done

done:
  %r = phi i32 [ %b, %entry ]
  ret i32 %r
}

define i32 @old(i32 %n) nounwind noinline {
  ret i32 %n
}

define void @unused() {
  call void @unused()
  ret void
}
`

const edited = `; ModuleID = 'm'

$g = comdat any

@table = global ptr @new

define internal i32 @g(i32 %n) comdat {
entry:
  %a = freeze i32 %n
  br label %rest

rest:                                             ; preds = %entry
  %b = call i32 @new(i32 %n)
  br label %done

done:                                             ; preds = %rest
  %r = phi i32 [ %b, %rest ]
  %b.1 = mul i32 %r, %r
  ret i32 %b.1
}

; Function Attrs: nounwind
define i32 @old(i32 %n) #0 {
  ret i32 %n
}

define i32 @new(i32 %0) {
  %2 = call i32 @old(i32 %0)
  ret i32 %2
}

attributes #0 = { nounwind }
`

func TestEditing(t *testing.T) {
	m, err := module.Load(t.Context(), "m", []byte(unedited), verify.Options{Release: release.Newest})
	if err != nil {
		t.Fatal(err)
	}
	b, f, old := builder.Edit(m), m.Function("f"), m.Function("old")
	all := slices.Collect(f.Instructions())
	add, call, phi, ret := all[0], all[1], all[3], all[4]

	b.ReplaceUses(add, f.Args()[0])
	b.Before(add)
	b.Erase(add)
	b.Freeze(f.Args()[0]).Named("a")
	b.Split(call, "rest")
	b.AtStart(ret.Block())
	b.Change(ret).SetOperand(0, b.Mul(phi, phi).Named("b"))
	b.ChangeGlobal(f).Named("g").Linkage(enum.Internal)
	b.ChangeGlobal(old).Attributes(builder.Not(attrs.Noinline))
	b.Erase(m.Function("unused"))

	// A use that is made after the replacement stays.
	wrapper := b.Function("new", old.ValueType())
	b.ReplaceUses(old, wrapper)
	b.At(wrapper.Block(""))
	b.Ret(b.Call(old, wrapper.Arg(0)))

	var text strings.Builder
	if err := b.Module().Print(&text); err != nil || m.Report().Err() != nil {
		t.Fatal(err, m.Report())
	}
	if diff := cmp.Diff(edited, text.String()); diff != "" {
		t.Error(diff)
	}
	if m.Function("g") != f || m.Function("f").Exists() || len(old.Users()) != 1 {
		t.Error("the module's names or users are out of date")
	}
}

func TestBuildersTakeTurns(t *testing.T) {
	first := start(builder.Options{})
	kept, given := first.Function("kept", first.FunctionType(first.i32, first.i32)), first.Function("given", first.FunctionType(first.i32, first.i32))
	early := kept.Arg(0)
	given.NameArgs("n")

	second := builder.Edit(first.Module())
	defined := second.Lookup("given")
	second.At(defined.Block(""))
	second.Ret(defined.Arg(0))

	first.RetVoid()
	first.At(kept.Block(""))
	first.Ret(early)
	if text := cleanText(t, first.Module()); strings.Count(text, "define") != 3 {
		t.Error(text)
	}
}

func TestStripDebugInfo(t *testing.T) {
	b := builder.Edit(describedModule(release.Newest, "x86_64-linux-gnu"))
	b.StripDebugInfo()
	if text := cleanText(t, b.Module()); strings.Contains(text, "!DI") || strings.Contains(text, "dbg") {
		t.Error(text)
	}
}

// BenchmarkMillion builds a module, and then does one thing with it. The time for each instruction shows the growth.
func BenchmarkMillion(b *testing.B) {
	for _, step := range []struct {
		name string
		run  func(m *module.Module) error
	}{
		{"build", func(*module.Module) error { return nil }},
		{"print", func(m *module.Module) error { return m.Print(io.Discard) }},
		{"check", func(m *module.Module) error { return m.Report().Err() }},
		{"bitcode", func(m *module.Module) error { return m.WriteBitcode(b.Context(), io.Discard) }},
	} {
		for _, shape := range [][2]int{{100, 1000}, {1000, 1000}, {1, 1000000}} {
			b.Run(fmt.Sprintf("%s/%dx%d", step.name, shape[0], shape[1]), func(b *testing.B) {
				for b.Loop() {
					if err := step.run(large(shape[0], shape[1], builder.Options{})); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*shape[0]*shape[1]), "ns/instruction")
			})
		}
	}
}

// large returns a module of so many functions of so many instructions, in blocks of ten.
func large(functions, size int, options builder.Options) *module.Module {
	b := builder.New("large", options)
	i32 := b.IntType(32)
	signature := b.FunctionType(i32, i32, b.PointerType())
	for i := range functions {
		fn := b.Function(fmt.Sprint("f", i), signature)
		n, p := fn.Arg(0), fn.Arg(1)
		b.At(fn.Block(""))
		for j := range size / 10 {
			address := b.GetElementPtr(i32, p, n)
			sum := b.Add(b.Load(i32, address), b.Int(i32, int64(j%100)))
			mixed := b.Xor(b.Mul(sum, n), sum)
			b.Store(mixed, address)
			n = b.Select(b.ICmp(enum.IntSlt, mixed, n), b.Call(fn, mixed, p), n).Value
			next := fn.Block("")
			b.Br(next)
			b.At(next)
		}
		b.Ret(n)
	}
	return b.Module()
}
