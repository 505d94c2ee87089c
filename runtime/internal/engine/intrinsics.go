package engine

import "github.com/llvet/llvet/runtime/ir"

// ResolveIntrinsic works out which intrinsic a function named llvm.* is. Readers
// call it once the function's type is known.
func ResolveIntrinsic(fn ir.Global) { fn.Header().Intrinsic = fn.Name() }
