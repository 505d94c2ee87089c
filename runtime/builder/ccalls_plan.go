package builder

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/cabi"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/making"
	"github.com/llvet/llvet/runtime/module"
)

// cCall is the plan of a C function or of one call, with the builder that carries it out.
type cCall struct {
	cabi.Lowered
	b   *Builder
	abi *cabi.ABI
}

// planC reports whether there is a plan that can be carried out. If not, a finding says why.
func (b *Builder) planC(signature cabi.Signature, extra []cabi.Type) (cCall, bool) {
	abi := b.abi()
	if abi == nil {
		return cCall{}, false
	}
	if b.c.M.TypedPointers {
		b.c.Fault(rule.OtherRelease, "C calls are built with opaque pointers: build for the newest release, and give the module to convert.Module")
		return cCall{}, false
	}
	plan, err := abi.Lower(b.c.M, signature, extra...)
	if err != nil {
		b.c.Fault(rule.OperandType, "C has no such call: %v", err)
		return cCall{}, false
	}
	for _, p := range slices.Concat(plan.Args, []cabi.Passing{plan.Result}) {
		if p.Lossy {
			b.c.Fault(rule.OperandType, "clang loses some bytes of `%v` when it passes one on %v: pass a pointer to it", p.Type, abi)
			return cCall{}, false
		}
		if p.How != cabi.Ignored && !b.holdsC(abi, p.Type) {
			return cCall{}, false
		}
	}
	return cCall{plan, b, abi}, true
}

// returned gives the result of the LLVM function.
func (c cCall) returned() cabi.Part {
	if c.Result.How == cabi.Direct {
		return c.Result.Parts[0]
	}
	return cabi.Part{Type: c.Type.Result()}
}

func (c cCall) attributes(part cabi.Part) (all []Attribute) {
	for _, a := range part.Attributes {
		switch {
		case a.Kind == attr.Alignstack && a.Bytes == c.stackAlign(part):
			// It would change no code, and keep the module from the releases that have it only on functions.
		case a.Type.Exists():
			all = append(all, making.TypeAttribute(a.Kind, c.b.c.TypeHandle(a.Type)))
		case a.Bytes != 0:
			all = append(all, making.AlignmentAttribute(a.Kind, a.Bytes))
		default:
			all = append(all, making.Keyword(a.Kind))
		}
	}
	return all
}

// stackAlign returns the alignment that a part has on the stack without alignstack, on the targets where clang gives it that.
func (c cCall) stackAlign(part cabi.Part) uint64 {
	return max(c.abi.Size(cabi.Pointer), part.Type.ABIAlign())
}

// suits reports whether a function of the module is called as the plan says.
func (c cCall) suits(fn module.Function) bool {
	if !fn.Exists() || fn.ValueType() != c.b.c.TypeHandle(c.Type) {
		return false
	}
	for i, part := range c.Arguments() {
		if !c.passesAlike(part, fn.ParamAttributes(i)) {
			return false
		}
	}
	return c.passesAlike(c.returned(), fn.ReturnAttributes())
}

// passesAlike reports whether some attributes have a value travel as a part does.
func (c cCall) passesAlike(part cabi.Part, attributes module.Attributes) bool {
	for _, kind := range []attr.Kind{attr.Signext, attr.Zeroext, attr.Inreg, attr.Byval, attr.Sret, attr.Alignstack} {
		_, isThere := attributes.Get(kind)
		if isThere && !slices.ContainsFunc(part.Attributes, func(a cabi.Attribute) bool { return a.Kind == kind }) {
			return false
		}
	}
	for _, wanted := range part.Attributes {
		found, isThere := attributes.Get(wanted.Kind)
		if !isThere && wanted.Kind == attr.Alignstack {
			found.Number, isThere = c.stackAlign(part), true
		}
		size, _ := found.Type.Size()
		if !isThere || found.Number != wanted.Bytes || wanted.Type.Exists() && size != wanted.Type.AllocSize() {
			return false
		}
	}
	return true
}

// valueType returns the type of what stands for a C value among arguments and results.
func (c cCall) valueType(t cabi.Type) module.Type {
	switch {
	case t == cabi.Bool:
		return c.b.IntType(1)
	case t.Kind() == cabi.ScalarKind:
		return c.b.c.TypeHandle(c.abi.InMemory(c.b.c.M, t))
	}
	return c.b.PointerType()
}

// standIn returns a result for a call that has a finding, so that its uses get none.
func (c cCall) standIn() module.Value {
	if c.Result.How == cabi.Ignored {
		return module.Value{}
	}
	return c.b.Undef(c.valueType(c.Result.Type))
}

// accepts reports whether an operand can stand for a value of a C type. If not, a finding says why.
func (c cCall) accepts(what string, t cabi.Type, operand Operand) bool {
	core := c.b.c
	v, wanted := core.Needed(operand), c.valueType(t)
	typed, isTyped := operand.(cArg)
	inMemory, held := t.Kind() != cabi.ScalarKind, heldType(v)
	switch {
	case !v.Exists():
	case isTyped && typed.of.String() != t.String():
		core.Fault(rule.CallArguments, "%s must be `%v`, but CArg says `%v`", what, t, typed.of)
	case inMemory && core.TypeHandle(v.Type()) != wanted:
		core.Fault(rule.CallArguments, "%s must be a pointer to the memory of `%v`, but is %v", what, t, v.Type())
	case core.TypeHandle(v.Type()) != wanted:
		core.Fault(rule.CallArguments, "%s must be %v for `%v`, but is %v", what, wanted, t, v.Type())
	case inMemory && held.Exists() && held.IsSized() && held.AllocSize() < c.abi.Size(t):
		core.Fault(rule.CallArguments, "%s points to %d bytes, but `%v` has %d", what, held.AllocSize(), t, c.abi.Size(t))
	default:
		return true
	}
	return false
}

// heldType returns the type of all that a variable or a slot holds, if a value is one and that is known.
func heldType(v ir.Value) ir.Type {
	switch {
	case v.Kind() == ir.VariableValue && v.AsGlobal().Header().Defined:
		return v.AsGlobal().ValueType()
	case v.Op() == op.Alloca && !view.AsAlloca(v).Count().Exists():
		return view.AsAlloca(v).Allocated()
	}
	return ir.Type{}
}
