package analysis

import (
	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// Keeps reports whether a part of a call is still there once auto-upgrade has run.
func Keeps(call view.Call, part intrinsic.CallPart) bool {
	fn := call.Callee().AsFunction()
	switch {
	case fn.Intrinsic() == "":
		return true
	case fn.Header().Fit != ir.Upgraded:
		return !RenamesResult(fn)
	case fn.ValueType() != call.Signature() && TakesCall(fn, call.Signature(), ir.Fits):
		// A call that has the current form only gets a new callee.
		return true
	}
	return call.Module().Has(fn.Header().Signature.Keeps(part))
}

// HasVerifiedAttributes reports whether LLVM's verifier looks at the attributes of a call.
func HasVerifiedAttributes(call view.Call) bool {
	if call.IsRewritten() {
		return Keeps(call, intrinsic.CallAttributes) && !dropsAttributedArgument(call)
	}
	return call.Op() != op.CallBr
}

// dropsAttributedArgument reports whether a call has attributes on an argument that
// auto-upgrade leaves out, which is one whose former signature takes any type.
func dropsAttributedArgument(call view.Call) bool {
	patterns := call.Callee().AsFunction().Header().Signature.Types()
	for i := range patterns.Len() - 1 {
		p := patterns.At(1 + i)
		if p.Form == intrinsic.Any && p.Class == 0 && call.Attributes().Param(i).ID != 0 {
			return true
		}
	}
	return false
}

// RenamesResult reports whether auto-upgrade makes the struct that an intrinsic returns a literal one, in a new call.
func RenamesResult(fn ir.Global) bool {
	return returnsOddStruct(fn) && fn.Module().Has(release.IntrinsicStructsRebuilt)
}

func returnsOddStruct(fn ir.Global) bool {
	result := fn.ValueType().Result()
	return (result.IsIdentified() || result.IsPacked()) && fn.Header().Signature.Types().At(0).Form == intrinsic.Struct
}

// decidingPattern returns the overloaded type that auto-upgrade takes from a place of a
// declaration, where 0 is the result. A first parameter like the result stands in for that.
func decidingPattern(patterns intrinsic.List, place int) (p intrinsic.Pattern, decides bool) {
	if patterns.At(1).Form == intrinsic.Same && place <= 1 {
		return patterns.At(0), place == 1
	}
	p = patterns.At(place)
	return p, p.Form == intrinsic.Any && p.Class != 0
}

// SharesOverloads reports whether a call agrees with the declaration of a former
// intrinsic on the overloaded types, from which auto-upgrade makes the new one.
func SharesOverloads(fn ir.Global, call ir.Type) bool {
	declared, called := bind(fn.Header().Signature, fn.ValueType()), bind(fn.Header().Signature, call)
	for place := range 1 + min(fn.ValueType().Count(), call.Count()) {
		_, decides := decidingPattern(declared.patterns, place)
		if decides && declared.actual(place) != called.actual(place) {
			return false
		}
	}
	return true
}

// HasStrayOverload reports whether a type from which auto-upgrade takes an overloaded one is not of its class.
func HasStrayOverload(fn ir.Global) bool {
	declared := bind(fn.Header().Signature, fn.ValueType())
	for place := range 1 + fn.ValueType().Count() {
		p, decides := decidingPattern(declared.patterns, place)
		if decides && !inClass(declared.actual(place), p.Class) {
			return true
		}
	}
	return false
}
