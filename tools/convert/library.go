package convert

import (
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// callLibrary makes a call of an intrinsic one of the function that an entry names.
func (c *converter) callLibrary(call view.Call, pattern, intrinsic string) {
	defer c.emit(call.Value)
	signature, suffix := call.Signature(), ""
	if signature.Result().Kind() == typekind.Float {
		suffix = "f"
	}
	if strings.Contains(pattern, "{f}") && !isMathFunction(signature) {
		c.lacks(call.Callee().Pos(), "@"+intrinsic+" of this type", 0)
		return
	}
	name := strings.NewReplacer("{name}", intrinsic[strings.LastIndexByte(intrinsic, '.')+1:], "{f}", suffix).Replace(pattern)
	fn := c.m.Lookup(name)
	if declared, known := c.library[name]; known {
		fn = declared
	} else if !fn.Exists() {
		fn = c.declareLibrary(name, signature)
	}
	// A function that the module defines may be anything, or may itself call the intrinsic.
	if fn.Kind() != ir.FunctionValue || fn.ValueType() != signature || !fn.IsDeclaration() || fn.Convention() != enum.CCDefault {
		c.refuse(call.Callee().Pos(), "LLVM %v needs the library's @%s for @%s, but the module has another", c.to, name, intrinsic)
		return
	}
	setOperand(call.Value, view.CallCalleeSlot, fn.Value)
	// Only an intrinsic may be speculatable by the word of its call.
	if sets := call.Attributes(); sets.Function().Has(attr.Speculatable) {
		setAttributes(call.Value, 0)
	}
	// Some targets have the caller widen an int to a register.
	if signature.Member(1).IsInt() {
		edit := c.editOf(call.Value)
		edit.setOn(1, ir.AttrData{Kind: attr.Signext})
		edit.commit()
	}
	c.calls = append(c.calls, call.Value)
}

// isMathFunction reports whether C has the same types on every target: float or double, and an int after the first.
func isMathFunction(signature ir.Type) bool {
	result, second := signature.Result(), signature.Member(1)
	return (result.Kind() == typekind.Float || result.Kind() == typekind.Double) && (!second.Exists() || second == result || second.IsIntOf(32))
}

func (c *converter) declareLibrary(name string, signature ir.Type) ir.Global {
	header := build.Header{Kind: ir.FunctionValue, Space: c.m.Layout.ProgramSpace, Symbol: c.m.AddText(name)}
	header.Name, header.ValueType = name, signature.ID
	header.Attributes = c.m.AddAttrList([]uint32{c.newSet([]ir.AttrData{{Kind: attr.Nounwind}})})
	fn := build.Global(c.m, &header, 0)
	c.globals = append(c.globals, fn)
	c.library[name] = fn
	return fn
}
