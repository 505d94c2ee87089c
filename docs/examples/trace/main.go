// Trace makes each function of a module print its name when it is entered.
// Run it before the optimizer, which marks functions with promises that printing would break.
//
//	clang -g -S -emit-llvm sample/steps.c
//	go run . -llvm 22 steps.ll | clang -x ir - -o steps
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/di"
	"github.com/llvet/llvet/generated/form"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/builder"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

func main() {
	log.SetFlags(0)
	version := flag.String("llvm", release.Newest.String(), "the release of LLVM that wrote the file")
	flag.Parse()
	r, isKnown := release.Parse(*version)
	if !isKnown || flag.NArg() != 1 {
		log.Fatal("usage: trace [-llvm RELEASE] FILE")
	}
	m, err := module.LoadFile(context.Background(), flag.Arg(0), verify.Options{Release: r})
	if err != nil {
		log.Fatal(err)
	}
	if err := trace(m); err != nil {
		log.Fatal(err)
	}
	if err := m.Print(os.Stdout); err != nil {
		log.Fatal(err)
	}
}

// trace edits a module. The error holds its findings if it is invalid, before or after.
func trace(m *module.Module) error {
	if err := m.Report().Err(); err != nil {
		return err
	}
	b := builder.Edit(m)
	for _, fn := range slices.Collect(m.Functions()) {
		// A naked function has no frame to make a call from.
		if fn.IsDeclaration() || fn.Attributes().Has(attr.Naked) {
			continue
		}
		var location module.Metadata
		if subprogram, exists := form.AsDISubprogram(fn.Attachment("dbg")); exists {
			location = b.Node(di.Location{Line: subprogram.ScopeLine(), Scope: subprogram.Metadata})
		}
		b.AtStart(slices.Collect(fn.Blocks())[0])
		b.SetLocation(location)
		b.CallC(b.Libc("puts"), b.CString("enter "+fn.Name()))
	}
	return b.Module().Report().Err()
}
