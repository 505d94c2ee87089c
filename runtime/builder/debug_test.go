package builder_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/form"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/builder"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

func debugBuilder(r release.Release, triple string) (*builder.Builder, *builder.Debug) {
	b := builder.New("list.ll", builder.Options{Release: r, Triple: triple})
	return b, b.Debug(builder.DebugOptions{File: "list.c", Directory: "/src", Producer: "test", Optimized: true})
}

// describedModule uses each method of Debug.
func describedModule(r release.Release, triple string) *module.Module {
	b, d := debugBuilder(r, triple)
	i8, i32, double := b.IntType(8), b.IntType(32), b.DoubleType()
	integer, number := d.Basic("int", i32, enum.DW_ATE_signed), d.Basic("double", double, enum.DW_ATE_float)
	colour := d.Enumeration("colour", 1, i32, integer, builder.DebugEnumerator{Name: "none", Value: -1}, builder.DebugEnumerator{Name: "red"})
	either := d.Union(builder.DebugStruct{Name: "either", Line: 2, Layout: double, Members: []builder.DebugMember{
		{Name: "whole", Type: integer, Layout: i32}, {Name: "real", Type: number, Layout: double},
	}})
	three, later := b.ArrayType(3, i32), b.LaterNode()
	layout := b.StructType(i32, i8, double, three, b.PointerTo(i8, 0))
	node := d.Struct(builder.DebugStruct{Name: "node", Line: 3, Layout: layout, Later: later, Members: []builder.DebugMember{
		{Name: "colour", Type: colour}, {}, {Name: "held", Type: either}, {Name: "counts", Type: d.Array(three, integer)}, {Name: "next", Type: d.Pointer(later)},
	}})
	d.Global(b.Variable("list.head", layout).Initializer(b.Zero(layout)), "head", 4, d.Typedef("list", 3, node))
	b.Module().Report()
	d.Global(b.Variable("total", i32).Initializer(b.Int(i32, 0)).Linkage(enum.Internal), "total", 5, integer)

	twice := b.Function("twice", b.FunctionType(i32, i32)).Linkage(enum.Internal)
	d.Function(twice, "twice", 10, d.FunctionType(integer, integer))
	b.At(twice.Block("entry"))
	d.Value(d.Parameter(0, "n", 10, integer), twice.Arg(0))
	end := d.Block(11, 3)
	slot := b.Local(i32)
	d.Declare(d.Local("sum", 12, integer), slot)
	d.At(12, 7)
	b.Store(b.Add(twice.Arg(0), twice.Arg(0)), slot)
	end()
	d.File("tail.h", "/src")
	d.At(2, 1<<20)
	b.Ret(b.Load(i32, slot))

	main := b.Function("main", b.FunctionType(i32))
	b.At(main.Block("entry"))
	d.Function(main, "main", 20, module.Metadata{})
	b.Ret(b.Call(twice, b.Int(i32, 0)))
	return b.Module()
}

// cleanText returns that of a module which has no finding, as it is and when it is read back.
func cleanText(t *testing.T, m *module.Module) string {
	t.Helper()
	var text strings.Builder
	if err := m.Print(&text); err != nil {
		t.Fatal(err)
	}
	for _, report := range []verify.Report{m.Report(), verify.String(t.Context(), "text", text.String(), verify.Options{Release: m.Release()})} {
		if report.Verdict != verify.Valid || len(report.Diagnostics) > 0 {
			t.Fatalf("LLVM %v: %v\n%s", m.Release(), report, &text)
		}
	}
	return text.String()
}

func TestDebugInfoInEveryRelease(t *testing.T) {
	newest := describedModule(release.Newest, "x86_64-linux-gnu")
	for r := release.Oldest; r <= release.Newest; r++ {
		converted, result, err := convert.Module(t.Context(), newest, r)
		if converted == nil {
			t.Fatalf("LLVM %v: %v %v", r, err, result.Report)
		}
		for _, m := range []*module.Module{describedModule(r, "x86_64-linux-gnu"), converted} {
			text := cleanText(t, m)
			for _, want := range []string{
				`"Dwarf Version", i32 4`, "size: 64, offset: 64)", "size: 96, offset: 128)", "size: 64, offset: 256)", "size: 320",
				"count: 3", "value: -1", `linkageName: "list.head"`, `name: "n", arg: 1`, `name: "sum"`, "!DILexicalBlockFile(", "line: 12, column: 7",
			} {
				if !strings.Contains(text, want) {
					t.Fatalf("LLVM %v lacks %s:\n%s", r, want, text)
				}
			}
			subprogram, _ := form.AsDISubprogram(m.Function("twice").Attachment("dbg"))
			if got := subprogram.AllFlags(); got != enum.DISPFlagDefinition|enum.DISPFlagLocalToUnit|enum.DISPFlagOptimized {
				t.Errorf("LLVM %v: @twice has the flags %v", r, got)
			}
		}
	}
}

func TestDebugFormatSuitsTheTarget(t *testing.T) {
	for triple, want := range map[string]bool{"x86_64-pc-windows-msvc": true, "x86_64-windows": true, "x86_64-w64-mingw32": false, "arm64-apple-macosx": false} {
		m := describedModule(release.Newest, triple)
		cleanText(t, m)
		if m.Flag("CodeView").Exists() != want || m.Flag("Dwarf Version").Exists() == want {
			t.Errorf("%s: CodeView should be %v, and DWARF the opposite", triple, want)
		}
	}
}

func TestDebugLocationsStayInTheirFunction(t *testing.T) {
	b, d := debugBuilder(release.Newest, "x86_64-linux-gnu")
	signature := b.FunctionType(b.VoidType())
	outer, inner, plain := b.Function("outer", signature), b.Function("inner", signature), b.Function("plain", signature)
	entry := outer.Block("")
	b.At(entry)
	d.Function(outer, "outer", 1, module.Metadata{})
	d.At(2, 1)
	end := d.Block(3, 1)
	d.Function(inner, "inner", 4, module.Metadata{})
	b.At(inner.Block(""))
	inInner := b.RetVoid()
	b.At(plain.Block(""))
	inPlain := b.RetVoid()
	b.At(entry)
	inBlock := b.Call(inner)
	end()
	afterBlock := b.RetVoid()
	cleanText(t, b.Module())
	for want, made := range map[uint32]builder.Op{0: inPlain, 2: afterBlock, 3: inBlock, 4: inInner} {
		if location, _ := form.AsDILocation(made.Attachment("dbg")); location.Line() != want {
			t.Errorf("%v is on line %d, not %d", made, location.Line(), want)
		}
	}
}

func TestDebugListsGrowInLinearSpace(t *testing.T) {
	allocated := func(count int) uint64 {
		var before, after runtime.MemStats
		b, d := debugBuilder(release.Newest, "x86_64-linux-gnu")
		i32 := b.IntType(32)
		integer := d.Basic("int", i32, enum.DW_ATE_signed)
		runtime.ReadMemStats(&before)
		for i := range count {
			d.Global(b.Variable(fmt.Sprint("v", i), i32).Initializer(b.Int(i32, 0)), "v", i, integer)
		}
		runtime.ReadMemStats(&after)
		unit, _ := form.AsDICompileUnit(d.Unit())
		if listed := unit.Globals().Operands(); len(listed) != count || listed[count/2] != b.Lookup(fmt.Sprint("v", count/2)).Attachment("dbg") {
			t.Errorf("the unit lists %d of %d globals, or others", len(listed), count)
		}
		return after.TotalAlloc - before.TotalAlloc
	}
	if few, many := allocated(1000), allocated(16000); many > 64*few {
		t.Errorf("16 times the globals take %d bytes, against %d", many, few)
	}
}

func TestDebugMistakesNameTheirCaller(t *testing.T) {
	var none module.Metadata
	for name, mistake := range map[string]func(*builder.Builder, *builder.Debug){
		"location":    func(_ *builder.Builder, d *builder.Debug) { d.At(1, 1) },
		"block":       func(_ *builder.Builder, d *builder.Debug) { d.Block(1, 1)() },
		"local":       func(_ *builder.Builder, d *builder.Debug) { d.Local("x", 1, none) },
		"parameter":   func(_ *builder.Builder, d *builder.Debug) { d.Parameter(-1, "x", 1, none) },
		"declare":     func(_ *builder.Builder, d *builder.Debug) { d.Declare(builder.DebugVariable{}, nil) },
		"value":       func(_ *builder.Builder, d *builder.Debug) { d.Value(builder.DebugVariable{}, builder.Op{}) },
		"function":    func(_ *builder.Builder, d *builder.Debug) { d.Function(builder.Global{}, "f", 1, none) },
		"no function": func(b *builder.Builder, d *builder.Debug) { d.Function(b.Variable("v", b.IntType(8)), "f", 1, none) },
		"global":      func(_ *builder.Builder, d *builder.Debug) { d.Global(nil, "v", 1, none) },
		"basic":       func(_ *builder.Builder, d *builder.Debug) { d.Basic("int", module.Type{}, 0) },
		"array":       func(b *builder.Builder, d *builder.Debug) { d.Array(b.IntType(8), none) },
		"enumeration": func(_ *builder.Builder, d *builder.Debug) { d.Enumeration("e", 1, module.Type{}, none) },
		"struct":      func(_ *builder.Builder, d *builder.Debug) { d.Struct(builder.DebugStruct{}) },
		"members": func(b *builder.Builder, d *builder.Debug) {
			d.Struct(builder.DebugStruct{Layout: b.StructType(b.IntType(8))})
		},
		"union": func(_ *builder.Builder, d *builder.Debug) {
			d.Union(builder.DebugStruct{Members: []builder.DebugMember{{Name: "x"}}})
		},
	} {
		b, d := debugBuilder(release.Newest, "x86_64-linux-gnu")
		mistake(b, d)
		if report := b.Module().Report(); report.Verdict != verify.Invalid || !strings.Contains(report.String(), "debug_test.go:") {
			t.Errorf("%s: %s: %v", name, report.Verdict, report)
		}
	}
}
