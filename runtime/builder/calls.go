package builder

import (
	"strings"

	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
)

// Callee is a pointer with the function type that it is called with.
type Callee struct {
	module.Value
	signature module.Type
}

// As returns what calls any pointer as a function of a type.
func As(signature module.Type, pointer Operand) Callee {
	return Callee{module.ValueOf(pointer), signature}
}

// Call makes a call of a function, of inline assembly, or of what [As] returns. It has the function's calling convention.
func (b *Builder) Call(callee Operand, args ...Operand) Op {
	b.c.Enter()
	b.beginCall(op.Call, callee, args)
	return b.c.End(ir.InstructionValue)
}

// Invoke is Call for one that goes on in one block, or unwinds to another.
func (b *Builder) Invoke(callee Operand, normal, unwind module.Block, args ...Operand) Op {
	b.c.Enter()
	b.beginCall(op.Invoke, callee, args)
	b.c.SetOperand(view.CallNormalSlot, normal)
	b.c.SetOperand(view.CallUnwindSlot, unwind)
	return b.c.End(ir.InstructionValue)
}

// CallBr is Call for assembly that goes on in one block, or jumps to one of some others.
func (b *Builder) CallBr(callee Operand, normal module.Block, indirect []module.Block, args ...Operand) Op {
	b.c.Enter()
	b.beginCall(op.CallBr, callee, args)
	b.c.SetOperand(view.CallNormalSlot, normal)
	b.c.AddBlocks(indirect)
	return b.c.End(ir.InstructionValue)
}

func (b *Builder) beginCall(code op.Code, callee Operand, args []Operand) {
	c := b.c
	called := c.Operand(callee)
	signature := called.AsGlobal().ValueType()
	if typed, is := callee.(Callee); is {
		signature = c.Type(typed.signature)
	} else if called.IsAsm() {
		signature = c.M.Type(called.Asm().Signature)
	}
	if !signature.IsFunction() {
		c.Fault(rule.OperandType, "%v is no function; builder.As gives a pointer the type to call it with", called)
		signature = c.Type(b.VoidType()).Function(nil, true)
	}
	c.Begin(code, view.CallUnwindSlot+1)
	c.SetOperand(view.CallCalleeSlot, c.ValueHandle(called.ID))
	c.SetWord(view.CallSignatureSlot, uint32(signature.ID))
	c.SetWord(view.CallArgCountSlot, uint32(len(args)))
	c.SetWord(view.CallConventionSlot, uint32(called.AsFunction().Header().Convention))
	c.AddOperands(args)
}

// Asm is inline assembly.
type Asm struct {
	Text, Constraints                             string
	SideEffect, AlignStack, IntelDialect, Unwinds bool
}

// Asm returns inline assembly, to be called as a function of a type.
func (b *Builder) Asm(signature module.Type, asm Asm) module.Value {
	c := b.c
	c.Enter()
	t := c.Type(signature)
	v := ir.ValueData{Kind: ir.AsmValue, Type: t.PointerIn(c.M.Layout.ProgramSpace).ID, Pos: c.At}
	v.SetAsm(ir.Asm{
		Signature: t.ID, Text: c.Text(asm.Text), Constraints: c.Text(asm.Constraints),
		SideEffect: asm.SideEffect, AlignStack: asm.AlignStack, IntelDialect: asm.IntelDialect, Unwinds: asm.Unwinds,
	})
	return c.ValueHandle(c.M.AddValue(v))
}

// intrinsicCall tells apart the calls that may need different declarations.
type intrinsicCall struct {
	name      string
	signature ir.TypeID
}

// Intrinsic calls one by its name without type suffixes, such as "llvm.smax". It declares it with those that the types call for.
func (b *Builder) Intrinsic(result module.Type, name string, args ...Operand) Op {
	c := b.c
	defer c.Pin()()
	name = "llvm." + strings.TrimPrefix(name, "llvm.")
	known, exists := analysis.CurrentSignature(c.M.Release, name)
	if !exists {
		c.Fault(rule.UndefinedName, "LLVM %v has no intrinsic @%s; its name must have no type suffixes here", c.M.Release, ir.QuoteName(name))
	}
	var params []ir.TypeID
	for _, arg := range args {
		if t := c.Operand(arg).Type(); t.Exists() {
			params = append(params, t.ID)
		}
	}
	// The patterns are the result's and then the parameters'.
	last := known.Types().Len() - 1
	isVariadic := last > 0 && known.Types().At(last).Form == intrinsic.Variadic
	if isVariadic {
		params = params[:min(last-1, len(params))]
	}
	signature := c.Type(result).Function(params, isVariadic)
	key := intrinsicCall{name, signature.ID}
	if b.intrinsics[key] == "" {
		b.intrinsics[key] = name + analysis.Suffixes(known, signature)
	}
	return b.Call(b.Function(b.intrinsics[key], c.TypeHandle(signature)), args...)
}
