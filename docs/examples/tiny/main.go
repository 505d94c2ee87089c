// Tiny compiles a small language to LLVM IR with debug info, for any release of LLVM.
//
//	go run . -llvm 14 sample/shapes.tiny | llc -relocation-model=pic -filetype=obj -o shapes.o
//	cc shapes.o sample/shapes.c -o shapes
//
// The types are int, float and structs, which are C's int, double and structs. Integers wrap, and
// division is C's. A function without a body is written in C. sample/shapes.tiny shows the rest.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/cabi"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/module"
)

func main() {
	triple := flag.String("target", "x86_64-linux-gnu", "the target triple")
	version := flag.String("llvm", release.Newest.String(), "the release of LLVM that reads the output")
	bitcode := flag.Bool("bitcode", false, "write bitcode in the place of text")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: tiny [flags] FILE")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := run(context.Background(), flag.Arg(0), *triple, *version, *bitcode); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, path, triple, version string, bitcode bool) error {
	wanted, isKnown := release.Parse(version)
	if !isKnown {
		return fmt.Errorf("%q is no release of LLVM", version)
	}
	source, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	m, err := compile(ctx, path, string(source), triple, wanted)
	if err != nil {
		return err
	}
	if bitcode {
		return m.WriteBitcode(ctx, os.Stdout)
	}
	return m.Print(os.Stdout)
}

// compile builds a module for the newest release, and converts it to the wanted one.
func compile(ctx context.Context, path, source, triple string, wanted release.Release) (*module.Module, error) {
	if _, isKnown := cabi.For(triple); !isKnown {
		return nil, fmt.Errorf("llvet does not know how C calls functions on %q", triple)
	}
	tokens, err := lex(path, source)
	if err != nil {
		return nil, err
	}
	tree, err := parse(tokens)
	if err != nil {
		return nil, err
	}
	built, err := generate(path, triple, tree)
	if err != nil {
		return nil, err
	}
	converted, result, err := convert.Module(ctx, built, wanted)
	if err != nil {
		return nil, err
	}
	if converted == nil {
		return nil, result.Report.Err()
	}
	return converted, nil
}
