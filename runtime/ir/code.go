package ir

import (
	"strings"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
)

// isDebugCall reports whether the value is a call of llvm.dbg.* that LLVM takes out
// of its block before it verifies: as a debug record, or with all debug info.
func (v Value) isDebugCall() bool {
	return v.Op() == op.Call && strings.HasPrefix(v.Operand(0).AsFunction().Name(), "llvm.dbg.") &&
		(v.m.Has(release.DebugCallsAsRecords) || v.m.Flag("Debug Info Version").Uint() != 3)
}

// IsRewritten reports whether LLVM replaces a call of an intrinsic before it verifies it.
func (v Value) IsRewritten() bool {
	return v.Operand(0).AsFunction().Header().Fit == Upgraded || v.isDebugCall()
}

// NextCode is Next, but passes over the debug calls that LLVM takes out of the block.
func (v Value) NextCode() Value {
	for v = v.Next(); v.isDebugCall(); {
		v = v.Next()
	}
	return v
}

// PreviousCode is Previous, but passes over the debug calls that LLVM takes out of the block.
func (v Value) PreviousCode() Value {
	for v = v.Previous(); v.isDebugCall(); {
		v = v.Previous()
	}
	return v
}

// FirstCode returns the first instruction of a block that is neither a phi nor such a call.
func (v Value) FirstCode() Value {
	if !v.IsBlock() {
		return v.none()
	}
	// Many edges may ask, so the block remembers the answer.
	known := &v.Data().Imm[2]
	if *known == 0 {
		first := v.First()
		for first.Op() == op.Phi || first.isDebugCall() {
			first = first.Next()
		}
		*known = uint32(first.ID)
	}
	return v.m.Value(ValueID(*known))
}
