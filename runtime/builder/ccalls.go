package builder

import (
	"fmt"
	"slices"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/cabi"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
)

// CFunction is a function with its C signature, which the builder declares, calls and defines as clang does on the module's target.
//
// Among arguments, parameters and results, a C scalar is a value of its natural type, and a Bool an i1.
// A struct, a union or a complex number is a pointer to its memory.
type CFunction struct {
	Global
	signature cabi.Signature
	// isRefused says that the call which made it has a finding, so that its uses need none.
	isRefused bool
}

// CFunction declares one. If the module has one of that name that is called in the same way, it returns that.
func (b *Builder) CFunction(name string, signature cabi.Signature) CFunction {
	defer b.c.Pin()()
	signature.Params = slices.Clone(signature.Params)
	call, isPlanned := b.planC(signature, nil)
	if !isPlanned {
		return CFunction{signature: signature, isRefused: true}
	}
	if old := b.c.Lookup(name); old.Exists() {
		fn := b.c.Global(old)
		if !call.suits(fn.AsFunction()) {
			b.c.Fault(rule.DuplicateName, "the module has @%s already, with another type or other attributes than this C signature needs", ir.QuoteName(name))
			return CFunction{signature: signature, isRefused: true}
		}
		return CFunction{Global: fn, signature: signature}
	}
	fn := b.Function(name, b.c.TypeHandle(call.Type))
	fn.ReturnAttributes(call.attributes(call.returned())...)
	for i, part := range call.Arguments() {
		fn.ParamAttributes(i, call.attributes(part)...)
	}
	return CFunction{Global: fn, signature: signature}
}

// CPointer returns what calls any pointer as a C function. The methods of its Global do nothing.
func (b *Builder) CPointer(signature cabi.Signature, pointer Operand) CFunction {
	defer b.c.Pin()()
	signature.Params = slices.Clone(signature.Params)
	_, isPlanned := b.planC(signature, nil)
	v := b.c.Needed(pointer)
	if v.Exists() && !v.Type().IsPointer() {
		b.c.Fault(rule.OperandType, "only a pointer can be called, and this is %v", v.Type())
	}
	if !isPlanned || !v.Type().IsPointer() {
		return CFunction{signature: signature, isRefused: true}
	}
	return CFunction{Global: Global{Value: b.c.ValueHandle(v.ID)}, signature: signature}
}

type cArg struct {
	module.Value
	of cabi.Type
}

// CArg gives a variadic argument of [Builder.CallC] its C type, before any promotion.
// A pointer, a float, a double, an i32 or an i64 that stands for itself needs none.
func CArg(t cabi.Type, value Operand) Operand {
	return cArg{module.ValueOf(value), t}
}

// CallC calls a C function, and returns its result, or the zero Value for void. It only reads the memory of an argument.
// A result in memory is in a slot of [Builder.Local], which this call alone writes, each time that it runs.
func (b *Builder) CallC(fn CFunction, args ...Operand) module.Value {
	defer b.c.Pin()()
	if !b.isUsable(fn) || !b.c.Open(b.c.Cursor()) {
		return module.Value{}
	}
	extra, areKnown := b.variadicTypes(fn.signature, args)
	if !areKnown {
		return module.Value{}
	}
	call, isPlanned := b.planC(fn.signature, extra)
	if !isPlanned {
		return module.Value{}
	}
	types := slices.Concat(fn.signature.Params, extra)
	for i, arg := range args {
		if !call.accepts(fmt.Sprint("argument ", i+1), types[i], arg) {
			return call.standIn()
		}
	}
	var operands []Operand
	if call.Result.How == cabi.Sret {
		operands = append(operands, call.slot(call.Result))
	}
	for i, p := range call.Args {
		operands = append(operands, call.send(p, call.promote(args[i], types[i], p))...)
	}
	made := b.Call(As(b.c.TypeHandle(call.Type), fn), operands...)
	made.ReturnAttributes(call.attributes(call.returned())...)
	for i, part := range call.Arguments() {
		made.ArgAttributes(i, call.attributes(part)...)
	}
	switch call.Result.How {
	case cabi.Ignored:
		return module.Value{}
	case cabi.Sret:
		return call.receive(call.Result, operands[:1])
	}
	return call.receive(call.Result, call.split(made))
}

// DefineC adds a C function's entry block, puts the cursor there, and returns the parameters, one for each of the signature.
// The memory of a parameter is the function's own to change.
func (b *Builder) DefineC(fn CFunction) []module.Value {
	defer b.c.Pin()()
	params := make([]module.Value, len(fn.signature.Params))
	if !b.isUsable(fn) {
		return params
	}
	own := b.c.Operand(fn).AsFunction()
	if !own.Exists() || fn.Global != b.c.Global(own) {
		b.c.Fault(rule.OperandType, "what CPointer returns can be called, but not defined")
		return params
	}
	call, isPlanned := b.planC(fn.signature, nil)
	if !isPlanned {
		return params
	}
	b.At(fn.Block("entry"))
	if b.c.Entry(own).ID != b.c.Cursor().ID {
		b.c.Fault(rule.DuplicateName, "%v has a body already", own)
	}
	for i, p := range call.Args {
		var parts []Operand
		for j := range p.Parts {
			parts = append(parts, fn.Arg(p.First+j))
		}
		params[i] = call.receive(p, parts)
	}
	return params
}

// ReturnC returns a value, or nil for void, from the C function that the cursor is in.
func (b *Builder) ReturnC(fn CFunction, value Operand) {
	defer b.c.Pin()()
	if !b.isUsable(fn) || !b.c.Open(b.c.Cursor()) {
		return
	}
	call, isPlanned := b.planC(fn.signature, nil)
	switch within := b.c.Cursor().EnclosingFunction(); {
	case !isPlanned:
		b.Unreachable()
	case within.ID != b.c.Operand(fn).ID:
		b.c.Fault(rule.OperandType, "this returns from %v, but the cursor is in %v", b.c.Operand(fn), within)
		b.Unreachable()
	case call.Result.How == cabi.Ignored:
		if b.c.Operand(value).Exists() {
			b.c.Fault(rule.OperandType, "%v returns void, so it takes no value to return", within)
		}
		b.RetVoid()
	case !call.accepts("the result", fn.signature.Result, value):
		b.Unreachable()
	case call.Result.How == cabi.Sret:
		call.write(b.c.Global(within).Arg(call.Result.First), call.Result, value)
		b.RetVoid()
	default:
		b.Ret(call.join(call.send(call.Result, value)))
	}
}

// isUsable reports whether a function is one that this module's builder has made.
func (b *Builder) isUsable(fn CFunction) bool {
	if !fn.isRefused && fn.signature.Result.Kind() == 0 {
		b.c.Fault(rule.OperandType, "this function has no C signature: it must come from CFunction, CPointer or Libc")
		return false
	}
	return !fn.isRefused && b.c.Needed(fn).Exists()
}

// variadicTypes returns the C types of the arguments after the parameters, and reports whether the count is right and all are known.
func (b *Builder) variadicTypes(signature cabi.Signature, args []Operand) (types []cabi.Type, areKnown bool) {
	fixed := len(signature.Params)
	if len(args) < fixed || len(args) > fixed && !signature.Variadic {
		b.c.Fault(rule.CallArguments, "the count of arguments is %d, and that of the C function's parameters %d", len(args), fixed)
		return nil, false
	}
	plain := map[module.Type]cabi.Type{
		b.PointerType(): cabi.Pointer, b.FloatType(): cabi.Float, b.DoubleType(): cabi.Double,
		b.IntType(32): cabi.Int, b.IntType(64): cabi.LongLong,
	}
	for i, arg := range args[fixed:] {
		if typed, is := arg.(cArg); is {
			types = append(types, typed.of)
			continue
		}
		v := b.c.Needed(arg)
		if !v.Exists() {
			return nil, false
		}
		t, isPlain := plain[b.c.TypeHandle(v.Type())]
		if !isPlain {
			b.c.Fault(rule.CallArguments, "argument %d is variadic, and %v does not say which C type it has: builder.CArg gives it one", fixed+i+1, v.Type())
			return nil, false
		}
		types = append(types, t)
	}
	return types, true
}
