// Package conform turns the specs into test cases for any tool that reads LLVM
// IR. The verdict of each case comes from the specs, never from running llvet.
package conform

import (
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/tools/conform"
)

// Case is a small module with the verdict that the specs give it.
type Case = conform.Case

// Cases returns the cases of a release: those of the tables, and the examples
// of the built-in rules and of any other packs. Each that is valid text comes as bitcode too.
func Cases(r release.Release, packs ...*pack.Pack) []Case {
	return conform.WithBitcode(r, conform.Cases(r, packs...))
}
