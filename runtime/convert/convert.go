// Package convert rewrites a module of LLVM IR for another release. It needs no LLVM.
package convert

import (
	"context"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/convert"
)

// Result is what [To] makes of a module: its Text, the hints that were Dropped, and a Report that says why there is no text.
type Result = convert.Result

// AmbiguousError says that nothing tells the release of an input, and that two which accept it would make different programs of it.
type AmbiguousError = convert.AmbiguousError

// To converts text, bitcode, or an object file that holds one module, to text that a release accepts with the same meaning.
//
// Of the options, Release is the one that reads the input, and 0 means the one that [Detect] finds.
// MaxDiagnostics limits the report, and the name is for it. Faults of the input are no error: they are in the report.
func To(ctx context.Context, to release.Release, name string, data []byte, options verify.Options) (Result, error) {
	return convert.To(ctx, to, name, data, options)
}

// Detect is [verify.Detect] for an input that is to be written anew. Unless the input tells which release wrote it,
// all that accept it must make the same program of it, or else the error is an [*AmbiguousError].
func Detect(ctx context.Context, data string) (release.Release, error) {
	return convert.Detect(ctx, data)
}
