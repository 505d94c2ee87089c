package tests

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/builder"
	"github.com/llvet/llvet/runtime/cabi"
	"github.com/llvet/llvet/runtime/convert"
)

func Example_building() {
	b := builder.New("twice.ll", builder.Options{Triple: "x86_64-unknown-linux-gnu"})
	i32 := b.IntType(32)
	twice := b.Function("twice", b.FunctionType(i32, i32)).NameArgs("n")
	b.At(twice.Block("entry"))
	b.Ret(b.Add(twice.Arg(0), twice.Arg(0)).With(op.FlagNsw).Named("sum"))

	m, result, err := convert.Module(context.Background(), b.Module(), release.V14)
	if m == nil {
		log.Fatal(result.Report, err)
	}
	m.Print(os.Stdout)
	// Output:
	// ; ModuleID = 'twice.ll'
	// target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
	// target triple = "x86_64-unknown-linux-gnu"
	//
	// define i32 @twice(i32 %n) {
	// entry:
	//   %sum = add nsw i32 %n, %n
	//   ret i32 %sum
	// }
}

func Example_aMistake() {
	b := builder.New("m", builder.Options{})
	fn := b.Function("f", b.FunctionType(b.IntType(32)))
	b.At(fn.Block("entry"))
	b.Ret(b.Bool(true))
	for _, d := range b.Module().Report().Diagnostics {
		fmt.Printf("%s: %s\n", filepath.Base(d.Caller), d.Instruction)
	}
	// Output:
	// builder_example_test.go:46: ret i1 true
}

func Example_callingC() {
	b := builder.New("m", builder.Options{Triple: "x86_64-unknown-linux-gnu"})
	main := b.CFunction("main", cabi.Signature{Result: cabi.Int})
	b.DefineC(main)

	point := cabi.Struct(cabi.Double, cabi.Int)
	length := b.CFunction("length", cabi.Signature{Result: cabi.Float, Params: []cabi.Type{point}})
	p := b.Local(b.CType(point))
	b.Store(b.Zero(b.CType(point)), p)
	b.CallC(b.Libc("printf"), b.CString("%f\n"), b.CallC(length, p))

	b.ReturnC(main, b.Int(b.CType(cabi.Int), 0))
	fmt.Println(length.AsGlobal().ValueType(), b.Module().Report().Err())
	// Output: float (double, i32) <nil>
}

func Example_debugInfo() {
	b := builder.New("m", builder.Options{Triple: "x86_64-unknown-linux-gnu"})
	i32 := b.IntType(32)
	fn := b.Function("f", b.FunctionType(i32, i32))
	b.At(fn.Block("entry"))

	d := b.Debug(builder.DebugOptions{File: "f.src", Producer: "my compiler"})
	integer := d.Basic("int", i32, enum.DW_ATE_signed)
	d.Function(fn, "f", 1, d.FunctionType(integer, integer))
	d.Value(d.Parameter(0, "n", 1, integer), fn.Arg(0))
	d.At(2, 3)
	b.Ret(fn.Arg(0))

	fmt.Println(b.Module().Report().Diagnostics)
	// Output: []
}
