package tests

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/attributes"
	"github.com/llvet/llvet/generated/casts"
	"github.com/llvet/llvet/generated/form"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/shape"
	"github.com/llvet/llvet/runtime/verify"
)

// The attribute parser and checker need neither a module nor a file.
func Example_attributes() {
	set, err := attributes.Parse("noundef nonnull dereferenceable(8)", attr.OnParam, release.V18)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(set.Has(attr.Nonnull), set.Int(attr.Dereferenceable))
	fmt.Println(attributes.Check(set, attr.OnParam, shape.Pointer(0)))
	fmt.Println(attributes.Check(set, attr.OnParam, shape.Int(32)))

	_, err = attributes.Parse("captures(none)", attr.OnParam, release.V18)
	fmt.Println(err)
	// Output:
	// true 8
	// <nil>
	// `nonnull` needs a pointer, not i32; leave the attribute out
	// `captures(none)` needs LLVM 20; write `nocapture`
}

// The cast table needs neither a module nor a file.
func Example_casts() {
	pointer, far := shape.Pointer(0), shape.Pointer(1)
	fmt.Println(casts.Between(shape.Int(32), shape.Of(typekind.Float), release.V18, nil))
	fmt.Println(casts.Legal(op.BitCast, pointer, far, release.V18, nil))
	fmt.Println(casts.Help(pointer, shape.Of(typekind.Double), release.V18, nil))

	// In 3.4svn a bitcast may change the address space, if the pointers are equally wide.
	for _, layout := range []string{"p1:64:64", "p1:32:32"} {
		fmt.Println(casts.Legal(op.BitCast, pointer, far, release.V3_4svn, ir.ParseLayout(layout)))
	}
	// Output:
	// [uitofp sitofp bitcast]
	// false
	// it takes two casts: ptrtoint to i64, and then uitofp, sitofp or bitcast
	// true
	// false
}

func checkIR(t *testing.T, module string) {
	t.Helper()
	got := verify.String(t.Context(), t.Name(), module, verify.Options{Release: release.V18})
	for _, d := range got.Diagnostics {
		t.Errorf("line %d: %s [%s]", d.Line, d.Message, d.Rule)
	}
}

func TestAFrontEndsOutput(t *testing.T) {
	checkIR(t, "define i32 @answer() {\n  ret i32 42\n}\n")
}

func Example_module() {
	ctx := context.Background()
	m, err := module.LoadFile(ctx, "../docs/examples/hello.ll", verify.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for fn := range m.Functions() {
		for inst := range fn.Instructions() {
			call, isCall := form.AsCall(inst.Value)
			if isCall {
				fmt.Println(fn.Ref(), "calls", call.Callee().Ref())
			}
		}
	}
	// Output: @main calls @puts
}

// TestLibraryPageShowsTheExamples wants each Go block of the pages on the packages to be a part of an example.
func TestLibraryPageShowsTheExamples(t *testing.T) {
	flat := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Join(strings.Fields(string(text)), " ")
	}
	var examples string
	paths, _ := filepath.Glob("*_example_test.go")
	for _, path := range append(paths, "../runtime/module/example_test.go") {
		examples += flat(path)
	}
	blocks := regexp.MustCompile("```go (.*?) ```").FindAllStringSubmatch(flat("../docs/library.md")+flat("../docs/builder.md"), -1)
	if blocks == nil {
		t.Error("the page has no Go block")
	}
	for _, block := range blocks {
		if !strings.Contains(examples, block[1]) {
			t.Errorf("no example has %s", block[1])
		}
	}
}
