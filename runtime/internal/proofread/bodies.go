package proofread

import (
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/generated/wellformed"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Body checks a stored one, and reports whether its edges can be trusted.
func (c *Checker) Body(b *ir.Body) (hasSoundEdges bool) {
	names := map[string]ir.Value{}
	for _, arg := range b.Args {
		c.at = c.m.Value(arg).Pos()
		c.localName(c.m.Value(arg), names, release.ShortValueNames)
	}
	hasSoundEdges = true
	for v := range c.m.Statements(b) {
		c.function = b.Function
		if v.IsBlock() {
			c.at = v.Pos()
			c.localName(v, names, release.ShortLabels)
			hasSoundEdges = c.blockEnds(v) && hasSoundEdges
			continue
		}
		c.check(v, c.statement)
		c.localName(v, names, release.ShortValueNames)
		hasSoundEdges = hasSoundEdges && !(v.IsBroken() && v.Op().IsTerminator())
	}
	return hasSoundEdges
}

func (c *Checker) localName(v ir.Value, names map[string]ir.Value, limited release.Set) {
	name := v.Text()
	switch first, isTaken := names[name]; {
	case name == "":
	case v.Type().IsVoid():
		c.errorf(rule.NamedVoid, v.Pos(), "this %v has no result, so it cannot have a name", v.Op())
	case isTaken:
		c.errorf(rule.DuplicateName, v.Pos(), "%v is defined twice", v).Note(first.Pos(), "it is first defined here")
	case len(name) > ir.LongestLocalName && c.m.Has(limited) && !c.m.Bitcode:
		c.errorf(rule.NameLength, v.Pos(), diag.LongName, len(name), ir.LongestLocalName)
	default:
		names[name] = v
	}
}

// blockEnds reports whether a block has one terminator, at its end.
func (c *Checker) blockEnds(block ir.Value) bool {
	for inst := range block.Instructions() {
		if next := inst.Next(); inst.Op().IsTerminator() && next.Exists() {
			// Of the two, the one that an edit has placed has the later position.
			c.errorf(rule.MissingTerminator, max(inst.Pos(), next.Pos()), "the block %v goes on after its `%v`", block, inst.Op())
			return false
		}
	}
	if !block.Terminator().Exists() {
		c.errorf(rule.MissingTerminator, max(block.Pos(), block.Last().Pos()), "the block %v does not end with a terminator", block)
	}
	return block.Terminator().Exists()
}

func (c *Checker) statement(v ir.Value) {
	c.Needs(v.Op().String(), v.Op().Releases())
	c.operands(v)
	c.attachments(v)
	if c.isFaulty {
		return
	}
	wellformed.Instruction(c, v)
	if v.Kind() == ir.RecordValue && !v.Following().Block().Is(v.Block()) && v.Block().Terminator().Exists() {
		c.errorf(rule.MissingTerminator, v.Pos(), "the block %v goes on after its `%v`", v.Block(), v.Block().Terminator().Op())
	}
	switch alloca := view.AsAlloca(v); {
	case v.Op().IsCall():
		c.call(view.Call{Value: v})
	case alloca.Space() != 0 && alloca.HasCount() && !c.m.Bitcode:
		c.needs("`addrspace` after the count of an alloca", release.CountedAllocaSpaces)
	}
	c.result(v)
}

// result reports an operation whose operands no longer give the type that its users expect.
// One that gives no type at all breaks another rule.
func (c *Checker) result(v ir.Value) {
	if want := view.ResultType(v); !c.isFaulty && want.Exists() && want != v.Type() {
		at := v.Pos()
		for _, use := range v.UseList() {
			if c.m.Origin(use.Pos).Caller != 0 {
				at = use.Pos
			}
		}
		c.errorf(rule.OperandType, at, "with these operands the `%v` gives %v, but its type is %v", v.Op(), want, v.Type())
	}
	c.Type(v.Type())
}

func (c *Checker) call(call view.Call) {
	signature, callee := call.Signature(), call.Callee()
	c.Operand(callee, "callee")
	c.Type(signature)
	if !callee.IsAsm() && !(c.m.TypedPointers && callee.Type().IsPointer() && !callee.Type().Pointee().Exists()) {
		c.Like(callee, signature.PointerIn(callee.Type().Space()))
	}
	if callee.Type().Space() != 0 && call.Op() != op.CallBr {
		c.needs("a call into an address space", release.FunctionAddressSpaces)
	}
	for _, arg := range call.Args().All() {
		c.Operand(arg, "argument")
	}
	for _, target := range call.Indirect().All() {
		c.Block(target)
	}
	c.attributes(call.Attributes())
}

// operands checks that each is in reach, and has the constants and the metadata among them checked.
func (c *Checker) operands(user ir.Value) {
	for i, v := range user.Operands().All() {
		switch kind := v.Kind(); {
		case kind == ir.BundleValue && user.Op().IsCall():
			c.bundle(v)
		case kind == ir.MetadataValue:
			c.metadataOperand(v.Metadata(), v.Pos())
		case kind == ir.AsmValue && user.Op().IsCall() && i == view.CallCalleeSlot:
			wellformed.Asm(c, v.Asm())
		default:
			user.UseList()[i].Value = c.inReach(v)
		}
	}
}

func (c *Checker) bundle(bundle ir.Value) {
	c.operands(bundle)
	if bundle.Operands().Find(func(v ir.Value) bool { return v.Kind() == ir.MetadataValue }).Exists() {
		c.needs("metadata in an operand bundle", release.MetadataInBundles)
	}
}

// inReach checks a use, and returns the value or, as a reader would for one that it cannot find, a broken stand-in.
func (c *Checker) inReach(v ir.Value) ir.ValueID {
	before := len(c.faults.Findings)
	c.value(v)
	if len(c.faults.Findings) == before {
		return v.ID
	}
	return c.m.AddValue(ir.ValueData{Kind: ir.UndefValue, Type: v.Type().ID, Broken: true})
}

// value checks one use of a local or a constant.
func (c *Checker) value(v ir.Value) {
	switch home := v.EnclosingFunction(); {
	case !v.Exists() || int(v.ID) >= len(c.constants):
		// It is absent, or a stand-in for what has been reported.
	case v.IsBroken() && v.IsUndef():
		c.errorf(rule.OperandType, v.Pos(), "LLVM takes this operand with a type that its value does not have, which llvet cannot keep")
	case v.IsConstant():
		c.meetConstant(v)
	case v.Kind() > ir.InstructionValue:
		c.errorf(rule.ConstantType, v.Pos(), "%v cannot stand here", v)
	case c.function == 0:
		c.errorf(rule.LocalInConstant, v.Pos(), "%v belongs to a function, and cannot be part of a constant or a metadata node", v)
	case !v.IsPlaced():
		c.errorf(rule.UndefinedName, v.Pos(), "%v is used, but is in no block", v).Note(v.Definition().Pos(), "this is the last that was done with it")
	case home.ID != c.function:
		c.errorf(rule.UndefinedName, v.Pos(), "%v belongs to %v, and no other function can see it", v, home).Note(v.Definition().Pos(), "it is placed here")
	case v.Type().IsVoid():
		c.errorf(rule.OperandType, v.Pos(), "%v has no result to use", v)
	}
}

// Operand reports one that is missing.
func (c *Checker) Operand(v ir.Value, name string) {
	if !v.Exists() {
		c.errorf(rule.Syntax, c.at, "the operand `%s` is missing", name)
	}
}

// Like reports an operand of another type.
func (c *Checker) Like(v ir.Value, want ir.Type) {
	if v.Exists() && want.Exists() && v.Type() != want {
		c.errorf(rule.OperandType, v.Pos(), diag.WrongType, v, v.Type(), want)
	}
}

// Block reports an operand that is none.
func (c *Checker) Block(v ir.Value) {
	if v.Exists() && !v.IsBlock() {
		c.errorf(rule.OperandType, v.Pos(), diag.WrongType, v, v.Type(), c.m.Primitive(typekind.Label))
	}
}
