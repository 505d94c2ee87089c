package analysis

import (
	"iter"
	"math"
	"strconv"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// Operation is an operation of a DIExpression. It has the elements from At up to End.
type Operation struct {
	Code    enum.Operation
	At, End int
	Allowed bool
	element uint64
}

func (o Operation) String() string {
	if o.element > math.MaxUint32 {
		return strconv.FormatUint(o.element, 10)
	}
	return o.Code.String()
}

// Operations yields the operations of an expression as far as LLVM checks them.
func Operations(expression ir.Metadata) iter.Seq[Operation] {
	return func(yield func(Operation) bool) {
		for at, m := 0, expression.Module(); at < expression.Len(); {
			element := expression.Element(at)
			operands, allowed, ends := view.OperationForm(element)
			step := Operation{enum.Operation(min(element, math.MaxUint32)), at, at + 1 + operands, m.Has(allowed), element}
			at = step.End
			if !yield(step) || !step.Allowed || m.Has(ends) {
				return
			}
		}
	}
}

// Fragment is a part, in bits, of a variable of size Whole.
type Fragment struct{ Offset, Size, Whole uint64 }

// Fragments yields the part of a variable that an expression describes, if it is a fragment and the variable has a size.
func Fragments(variable, expression ir.Metadata) iter.Seq[Fragment] {
	return func(yield func(Fragment) bool) {
		// In a sound expression a fragment comes last, but what looks like one there may be an operand.
		if expression.Element(expression.Len()-3) != uint64(enum.DW_OP_LLVM_fragment) {
			return
		}
		for at := 0; at < expression.Len(); {
			operands, _, _ := view.OperationForm(expression.Element(at))
			if expression.Element(at) == uint64(enum.DW_OP_LLVM_fragment) && at+operands < expression.Len() {
				if whole := sizeOf(view.TypeOf(variable.If(mdkind.AnyVariable))); whole != 0 {
					yield(Fragment{expression.Element(at + 1), expression.Element(at + 2), whole})
				}
				return
			}
			at += 1 + operands
		}
	}
}
