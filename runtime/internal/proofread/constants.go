package proofread

import (
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/wellformed"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Globals checks the headers of those that the module declares, and its named metadata.
func (c *Checker) Globals() {
	names := map[string]ir.Value{}
	for g := range c.m.AllGlobals() {
		if c.m.Undeclared[g.ID] {
			continue
		}
		c.check(g.Value, c.header)
		if first, isTaken := names[g.Name()]; isTaken && g.Name() != "" {
			c.errorf(rule.DuplicateName, g.Pos(), "%v is defined twice", g).Note(first.Pos(), "it is first defined here")
		}
		names[g.Name()] = g.Value
	}
	for _, list := range c.m.Named {
		c.at = list.At
		for _, id := range list.Nodes {
			c.check(c.m.Value(0), func(ir.Value) { c.listedNode(id) })
		}
	}
}

func (c *Checker) header(v ir.Value) {
	g := v.AsGlobal()
	h := g.Header()
	c.Type(g.Type())
	c.Type(g.ValueType())
	c.operands(v)
	c.attachments(v)
	c.attributes(g.Attributes())
	switch g.Kind() {
	case ir.FunctionValue:
		wellformed.Function(c, g, h)
		if g.Type().Space() != 0 {
			c.needs("a function in an address space", release.FunctionAddressSpaces)
		}
		return
	case ir.VariableValue:
		wellformed.Variable(c, g, h)
		c.variableAttributes(g.Attributes().Function())
		c.Like(g.Initializer(), g.ValueType())
	case ir.AliasValue:
		wellformed.Alias(c, g, h)
	default:
		wellformed.IFunc(c, g, h)
	}
	wellformed.Storage(c, g, h)
	if !g.IsDeclaration() || g.Kind() != ir.VariableValue {
		c.Operand(g.Initializer(), "initializer")
	}
	if target := g.Initializer(); g.Kind() != ir.VariableValue && target.Exists() && !target.Type().IsPointer() {
		c.errorf(rule.OperandType, target.Pos(), diag.NoPointer, target.Type())
	}
}

// meetConstant has one checked, at its first use.
func (c *Checker) meetConstant(v ir.Value) {
	if !v.IsGlobal() && !c.constants[v.ID] {
		c.constants[v.ID] = true
		c.pendingConstants = append(c.pendingConstants, ir.Use{Value: v.ID, Pos: v.Pos()})
	}
}

// keywords holds those of the constants that not all releases have.
var keywords = map[ir.ValueKind]token.Kind{
	ir.PoisonValue: token.KwPoison, ir.EquivalentValue: token.KwDsoLocalEquivalent, ir.NoCFIValue: token.KwNoCfi, ir.PtrAuthValue: token.KwPtrauth,
}

func (c *Checker) constant(v ir.Value) {
	t := v.Type()
	c.Type(t)
	c.operands(v)
	if word, has := keywords[v.Kind()]; has {
		c.Needs(word.String(), word.Releases())
	}
	if c.isFaulty {
		return
	}
	if !suits(v, t) {
		c.errorf(rule.ConstantType, c.at, "%v cannot have type %v", v, t)
		return
	}
	switch v.Kind() {
	case ir.ExprValue:
		c.needs("constant `"+v.Op().String()+"`", v.Op().ConstantReleases())
		wellformed.Constant(c, v)
		c.result(v)
	case ir.AggregateValue, ir.SplatValue:
		c.parts(v)
	case ir.BlockAddressValue:
		c.blockAddress(v)
	case ir.EquivalentValue, ir.NoCFIValue:
		c.Like(v.Operand(0), t)
	case ir.PtrAuthValue:
		if deactivation := v.Operand(ptrauthDeactivation); deactivation.Exists() && !deactivation.IsNull() {
			c.needs("a fifth part of `ptrauth`", release.PtrauthDeactivation)
		}
	}
}

const ptrauthDeactivation = 4

func suits(v ir.Value, t ir.Type) bool {
	switch v.Kind() {
	case ir.IntValue:
		return t.IsInt() || t.IsByte()
	case ir.FloatValue:
		return t.IsFloat()
	case ir.NullValue:
		return t.IsPointer()
	case ir.NoneValue:
		return t.IsToken()
	case ir.AggregateValue:
		return (t.IsAggregate() || t.IsFixedVector()) && build.PartCount(t) == uint64(v.Operands().Len())
	case ir.SplatValue:
		return t.IsVector()
	case ir.ZeroValue:
		if t.Kind() == typekind.Target {
			return t.Target().Zero
		}
	}
	return t.IsFirstClass() && !t.IsLabel()
}

func (c *Checker) parts(v ir.Value) {
	if v.Type().IsScalableVector() {
		c.Needs(token.KwSplat.String(), token.KwSplat.Releases())
	}
	for i, part := range v.Operands().All() {
		if want := build.PartType(v.Type(), i); part.Type() != want {
			c.errorf(rule.ConstantType, part.Pos(), diag.WrongPart, i, v.Type(), want, part.Type())
			return
		}
	}
}

func (c *Checker) blockAddress(v ir.Value) {
	switch fn, block := v.Operand(0), v.AddressedBlock(); {
	case fn.AsGlobal().Body() == nil:
		c.errorf(rule.BlockAddress, c.at, diag.NoBlocks, fn)
	case !block.EnclosingFunction().Is(fn):
		c.errorf(rule.BlockAddress, c.at, "%v has no such block", fn)
	case v.Type().Space() != fn.Type().Space() && c.m.Has(release.BlockAddressSpaces):
		c.errorf(rule.BlockAddress, c.at, diag.WrongBlockSpace, fn, fn.Type().Space(), v.Type().Space())
	case v.Type().Space() != 0 && !c.m.Has(release.BlockAddressSpaces):
		c.needs("a blockaddress in an address space", release.BlockAddressSpaces)
	case block.Index() == 0:
		c.errorf(rule.BlockAddress, c.at, diag.EntryAddress, fn)
	}
}
