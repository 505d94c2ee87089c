package module_test

import (
	"context"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"

	"github.com/llvet/llvet/generated/form"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

const program = `declare i32 @putchar(i32)

define i32 @twice(i32 %n) {
  %sum = add nsw i32 %n, %n
  ret i32 %sum
}

define i32 @main() {
  %a = call i32 @twice(i32 33)
  %b = call i32 @putchar(i32 %a)
  ret i32 0
}
`

func mustLoad(text string) *module.Module {
	m, err := module.Load(context.Background(), "program.ll", []byte(text), verify.Options{Release: release.V22})
	if err != nil {
		log.Fatal(err)
	}
	return m
}

func Example_callGraph() {
	for fn := range mustLoad(program).Functions() {
		for inst := range fn.Instructions() {
			call, isCall := form.AsCall(inst.Value)
			if isCall {
				fmt.Println(fn.Ref(), "calls", call.Callee().Ref())
			}
		}
	}
	// Output:
	// @main calls @twice
	// @main calls @putchar
}

func Example_countOpcodes() {
	counts := map[string]int{}
	for fn := range mustLoad(program).Functions() {
		for inst := range fn.Instructions() {
			counts[inst.Op().String()]++
		}
	}
	for _, opcode := range slices.Sorted(maps.Keys(counts)) {
		fmt.Println(opcode, counts[opcode])
	}
	// Output:
	// add 1
	// call 2
	// ret 2
}

func ExampleValue_Uses() {
	m := mustLoad(program)
	for use := range m.Function("twice").Args()[0].Uses() {
		line, column := m.Position(use.Span.Start)
		fmt.Printf("%d:%d in %v\n", line, column, use.User)
	}
	// Output:
	// 4:22 in %sum = add nsw i32 %n, %n
	// 4:26 in %sum = add nsw i32 %n, %n
}

// A module that breaks a rule loads, and prints, like any other.
func ExampleModule_Print() {
	m := mustLoad("define i32 @f() { %x = add i32 %x, u0x10   ret i32 %x }")
	fmt.Println(m.Report().Verdict)
	err := m.Print(os.Stdout)
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// invalid
	// ; ModuleID = 'program.ll'
	//
	// define i32 @f() {
	//   %x = add i32 %x, 16
	//   ret i32 %x
	// }
}

func ExampleEdits() {
	m := mustLoad(program)
	edits := m.Edit()
	for inst := range m.Function("twice").Instructions() {
		if inst.Name() == "sum" {
			edits.Remove(inst)
		}
	}
	if err := edits.Commit(context.Background()); err != nil {
		log.Fatal(err)
	}
	for _, d := range m.Report().Diagnostics {
		fmt.Printf("line %d: %s [%s]\n", d.Line, d.Message, d.Rule)
	}
	// Output:
	// line 5: %sum is used, but is in no block [undefined-name]
}
