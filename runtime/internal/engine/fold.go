package engine

import (
	"github.com/llvet/llvet/runtime/internal/build"
	"github.com/llvet/llvet/runtime/ir"
)

// Fold is build.Fold, for the bitcode reader.
func Fold(expr ir.Value) ir.ValueID { return build.Fold(expr).ID }
