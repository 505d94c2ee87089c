package making

import (
	"math/big"
	"strings"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
)

// Op is an instruction, a debug record or a constant expression that a builder can change.
// Each method that does returns it, so calls chain. On the zero Op they do nothing.
type Op struct {
	module.Value
	c *Core
}

// Op returns an operation as programs have it.
func (c *Core) Op(v ir.Value) Op { return Op{c.ValueHandle(v.ID), c} }

func (o Op) ir() ir.Value { return handle.Value(o.Value).IR() }

// change starts a method, which must call it directly, and reports whether the operation has what that sets.
func (o Op) change(what string, has bool) bool {
	if o.c == nil || !o.Exists() {
		return false
	}
	o.c.enter(o.c.caller(0))
	if !has {
		o.c.Fault(rule.Syntax, "`%v` takes no %s", o.Op(), what)
		return false
	}
	o.c.blame(o.ir())
	return true
}

// open has the body stored anew, as a change of flags, names or edges needs.
func (o Op) open() {
	if fn := o.ir().EnclosingFunction(); fn.Exists() {
		o.c.open(fn)
	}
}

// Named gives the result a name, which gets a number behind it if the function has it already. Without a result it does nothing.
func (o Op) Named(name string) Op {
	if v := o.ir(); o.c != nil && v.IsInstruction() && !v.Type().IsVoid() {
		if strings.Contains(name, "\x00") {
			// Only a faulty name is worth the search for its caller.
			o.change("name", true)
		}
		o.c.touch()
		o.open()
		v.Data().Name = o.c.Name(name)
	}
	return o
}

// With adds flags, such as op.FlagNsw|op.FlagNuw, op.FlagInbounds or op.FlagVolatile.
func (o Op) With(flags op.Flags) Op {
	// An atomic access needs an ordering too, so that flag has a method of its own.
	if others := flags &^ (view.FlagsOf(o.Op()) &^ op.FlagAtomic); o.change("such flag", others == 0) {
		o.open()
		o.ir().Data().Flags |= flags.WithImplied()
	}
	return o
}

// Without takes flags away.
func (o Op) Without(flags op.Flags) Op {
	if o.change("flags", true) {
		o.ir().Data().Flags &^= flags
	}
	return o
}

// Align gives an access or an alloca its alignment in bytes. Without one, it has that of its type.
func (o Op) Align(bytes uint64) Op {
	if slot := view.AlignSlot(o.Op()); o.change("alignment", slot >= 0) {
		o.ir().Data().Imm[slot] = uint32(o.c.align(bytes))
	}
	return o
}

// Space puts an alloca in another address space than the data layout names. Call it before the result is used.
func (o Op) Space(space uint32) Op {
	if slot := view.SpaceSlot(o.Op()); o.change("address space", slot >= 0) {
		o.ir().Data().Imm[slot] = o.c.Space(space)
		o.ir().Data().Type = view.ResultType(o.ir()).ID
	}
	return o
}

// Atomic makes a load or a store atomic. That needs an alignment too.
func (o Op) Atomic(ordering enum.Ordering) Op {
	if o.change("`atomic`", view.FlagsOf(o.Op())&op.FlagAtomic != 0) {
		if ordering == 0 {
			o.c.Fault(rule.Syntax, "an atomic `%v` needs an ordering", o.Op())
		}
		o.open()
		d := o.ir().Data()
		d.Imm[view.OrderingSlot(o.Op())] = uint32(ordering)
		d.Flags |= op.FlagAtomic
	}
	return o
}

// Scope gives an atomic operation its syncscope.
func (o Op) Scope(name string) Op {
	if slot := view.ScopeSlot(o.Op()); o.change("syncscope", slot >= 0) {
		o.ir().Data().Imm[slot] = o.c.M.AddScope(o.c.Text(name))
	}
	return o
}

// InRange gives a constant getelementptr its inrange(start, end). In the releases that mark an index instead, start is 0 and end counts that from 1.
func (o Op) InRange(start, end int64) Op {
	if o.change("`inrange`", o.Op() == op.GetElementPtr && o.IsConstant()) {
		build.SetRange(o.c.M, o.ir().Data(), big.NewInt(start), big.NewInt(end))
	}
	return o
}

// AddIncoming gives a phi the value that it has when control comes from a block.
func (o Op) AddIncoming(value Operand, from module.Block) Op {
	if o.change("incoming value", o.Op() == op.Phi) {
		o.addOperands(value, from)
	}
	return o
}

// AddCase gives a switch the block that it goes to for a constant.
func (o Op) AddCase(value Operand, to module.Block) Op {
	if o.change("case", o.Op() == op.Switch) {
		o.addOperands(value, to)
	}
	return o
}

func (o Op) addOperands(operands ...Operand) {
	o.open()
	o.c.insertOperands(o.ir(), len(o.ir().UseList()), o.c.Uses(operands)...)
}

// SetOperand gives it another operand in the place of one. The index counts what [module.Value.Operands] yields.
func (o Op) SetOperand(index int, to Operand) Op {
	if slot := o.ir().PresentSlot(index); o.change("operand of that index", slot >= 0) {
		o.open()
		use := o.c.Use(o.c.Needed(to))
		o.ir().UseList()[slot] = use
	}
	return o
}

// Attach gives an instruction metadata under a name without its !, in the place of any that it has. The zero Metadata takes that away.
func (o Op) Attach(name string, md module.Metadata) Op {
	if o.change("metadata", o.ir().IsInstruction()) {
		o.c.attach(o.ir(), name, md, false)
	}
	return o
}

// Convention gives a call another than that of the function which it calls.
func (o Op) Convention(convention enum.CallConv) Op {
	if o.change("calling convention", o.Op().IsCall()) {
		o.ir().Data().Imm[view.CallConventionSlot] = uint32(convention)
	}
	return o
}

// Tail marks a call as tail, musttail or notail.
func (o Op) Tail(kind enum.TailKind) Op {
	if o.change("`tail`", o.Op() == op.Call) {
		o.c.Needs("call that is `"+kind.String()+"`", kind.Releases())
		o.ir().Data().Imm[view.CallTailSlot] = uint32(kind)
	}
	return o
}

// Bundle adds an operand bundle to a call.
func (o Op) Bundle(tag string, operands ...Operand) Op {
	if o.change("operand bundle", o.Op().IsCall()) {
		bundle := o.c.M.AddUser(ir.ValueData{Kind: ir.BundleValue, Pos: o.c.At, Name: o.c.Text(tag)}, o.c.Uses(operands)...)
		call := view.AsCall(o.ir())
		o.c.insertOperands(call.Value, len(call.UseList())-call.Indirect().Len(), ir.Use{Value: bundle, Pos: o.c.At})
	}
	return o
}

// Attributes adds some to a call itself.
func (o Op) Attributes(added ...Attribute) Op {
	if o.change("attributes", o.Op().IsCall()) {
		o.changeAttributes(ir.FunctionAttrs, added)
	}
	return o
}

// ReturnAttributes adds some to a call's result.
func (o Op) ReturnAttributes(added ...Attribute) Op {
	if o.change("attributes", o.Op().IsCall()) {
		o.changeAttributes(ir.ReturnAttrs, added)
	}
	return o
}

// ArgAttributes adds some to an argument of a call, counted from 0.
func (o Op) ArgAttributes(index int, added ...Attribute) Op {
	if o.change("argument of that index", index >= 0 && index < view.AsCall(o.ir()).ArgCount()) {
		o.changeAttributes(ir.FirstParamAttrs+index, added)
	}
	return o
}

func (o Op) changeAttributes(place int, added []Attribute) {
	list := o.c.withAttributes(view.AsCall(o.ir()).Attributes(), place, added)
	o.ir().Data().Imm[view.CallAttributesSlot] = uint32(list)
}
