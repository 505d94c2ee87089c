package analysis

import (
	"github.com/llvet/llvet/internal/mangling"
	"github.com/llvet/llvet/runtime/ir"
)

// TypeSuffix spells a type as in the name of an overloaded intrinsic, such as v4f32.
func TypeSuffix(t ir.Type) string { return string(mangling.AppendSuffix(nil, t)) }

// MangledName returns the name of an intrinsic with the type suffixes that its type calls for.
func MangledName(fn ir.Global) string {
	return mangled(fn.Intrinsic(), fn.Header().Signature, fn.ValueType())
}
