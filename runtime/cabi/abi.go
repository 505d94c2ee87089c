// Package cabi plans calls of C functions. LLVM leaves much of a target's calling
// convention to the front end: which structs travel in registers and as what, which
// go through memory, and which integers are extended. [ABI.Lower] makes the choices
// that clang makes, by the tables of spec/c-calls.yaml.
package cabi

import (
	"github.com/llvet/llvet/generated/ccall"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
)

// ABI is how one target lays out C's types and calls its functions. It comes from [For].
type ABI struct{ table ccall.ABI }

// For returns the ABI of a target triple, and reports whether it is known.
func For(triple string) (*ABI, bool) {
	target := (&ir.Module{Release: release.Newest, Triple: triple}).NormalTarget()
	table := ccall.Lookup(target.Arch, target.OS, target.Environment)
	if table == nil {
		return nil, false
	}
	return &ABI{*table}, true
}

// String names the ABI.
func (a *ABI) String() string { return a.table.Name }

// IsSigned reports whether a type is an integer with a sign. For Char that depends on the target.
func (a *ABI) IsSigned(t Type) bool { return a.layout(t).Class == ccall.Signed }

// layout returns that of a scalar, and the zero Layout for any other type.
func (a *ABI) layout(t Type) ccall.Layout {
	if t.kind != ScalarKind {
		return ccall.Layout{}
	}
	return a.table.Scalars[t.scalar]
}

func (a *ABI) isFloat(t Type) bool { return a.layout(t).Format != 0 }

// word returns the size of an integer register.
func (a *ABI) word() uint64 { return a.layout(Pointer).Size }
