package text

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/attributes"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// PlainCall implements parse.Host, for a call without bundles of a declared function or a local, whose type follows from its arguments.
func (p *parser) PlainCall(v *ir.ValueData, at int) int {
	m := p.M
	if m.TypedPointers || m.Layout.ProgramSpace != 0 || enum.TailKind(v.Imm[view.CallTailSlot]) == enum.Musttail {
		return 0
	}
	result, at := p.plainResult(v, at)
	if at == 0 {
		return 0
	}
	callee, at := p.plainCallee(at)
	if at == 0 || p.Char(at) != '(' {
		return 0
	}
	p.paramTypes = p.paramTypes[:0]
	for at++; p.Char(at) != ')'; {
		if len(p.paramTypes) > 0 {
			if p.Source[at:at+len(", ")] != ", " {
				return 0
			}
			at += len(", ")
		}
		var use ir.Use
		use, at = p.plainArgument(at)
		if at == 0 {
			return 0
		}
		m.Uses.Add(use)
	}
	at = p.Past(at + 1)
	if at != 0 && p.Char(at) == '#' {
		number, end := p.PlainDigits(at + 1)
		set, isDefined := p.groups[number]
		if end == 0 || !isDefined {
			return 0
		}
		p.sets[ir.FunctionAttrs], at = uint32(set), p.Past(end)
	}
	p.SetPlain(v, view.CallCalleeSlot, callee)
	v.Imm[view.CallSignatureSlot] = uint32(p.signatureOf(callee, result).ID)
	v.Imm[view.CallArgCountSlot] = uint32(len(p.paramTypes))
	if slices.Max(p.sets) != 0 {
		v.Imm[view.CallAttributesSlot] = uint32(m.AddAttrList(p.sets))
	}
	return at
}

// plainResult reads a call's convention, and its result with the attributes, with which it starts sets.
func (p *parser) plainResult(v *ir.ValueData, at int) (ir.Type, int) {
	const void = "void "
	p.sets = append(p.sets[:0], 0, 0)
	if p.Source[at:at+len(void)] != void {
		word, next := p.PlainKeyword(at)
		if convention, releases := enum.CallConvOf(word); p.M.Has(releases) && convention != enum.CCRiscvVlsCc && next != 0 {
			v.Imm[view.CallConventionSlot], at = uint32(convention), next
		}
		var set ir.AttrSetID
		set, at = attributes.ReadPlain(&p.Parser, at, attr.OnReturn)
		p.sets[ir.ReturnAttrs] = uint32(set)
	}
	if at == 0 {
		return p.M.Type(0), 0
	}
	if p.Source[at:at+len(void)] == void {
		return p.M.Primitive(typekind.Void), at + len(void)
	}
	t, next := p.PlainType(at)
	if !p.M.Type(t).Fits(typekind.Result) {
		return p.M.Type(0), 0
	}
	return p.M.Type(t), next
}

// plainCallee reads a sound pointer that is defined, and returns its end.
func (p *parser) plainCallee(at int) (callee ir.Use, end int) {
	callee.Pos = ir.Pos(at)
	number, end := p.PlainDigits(at + 1)
	name := ir.Str{Offset: uint32(number)}
	if end == 0 {
		name, end = p.PlainName(at)
	}
	switch {
	case end == 0:
	case p.Char(at) == '@':
		callee.Value = p.globalValue(name)
	case p.Char(at) == '%':
		callee.Value = p.localValue(name)
	}
	if d := p.M.Used(callee).Data(); d.Kind <= ir.ForwardValue || d.Broken || d.Type != p.M.PointerType(0).ID {
		return callee, 0
	}
	return callee, end
}

// plainArgument reads one into paramTypes and sets too, unless it fails.
func (p *parser) plainArgument(at int) (use ir.Use, next int) {
	t, set, next := p.plainParameter(at)
	if next != 0 {
		use, next = p.PlainValue(next, t)
	}
	if next == 0 || p.Char(next) != ',' && p.Char(next) != ')' {
		return use, 0
	}
	p.paramTypes, p.sets = append(p.paramTypes, t), append(p.sets, uint32(set))
	return use, next
}

// plainParameter reads the type of a parameter or an argument, and its attributes.
func (p *parser) plainParameter(at int) (t ir.TypeID, set ir.AttrSetID, next int) {
	t, next = p.PlainType(at)
	if own := p.M.Type(t); next == 0 || !own.Fits(typekind.Param) || !own.IsFirstClassAt(ir.Pos(at)) {
		return 0, 0, 0
	}
	if p.Char(next)-'a' < 26 && t != ir.TypeID(typekind.Metadata) {
		set, next = attributes.ReadPlain(&p.Parser, next, attr.OnParam)
	}
	return t, set, next
}

// plainArguments reads as many of a call's arguments as it can, from the token on, which is a bracket or a comma.
// It stops at the comma or the bracket after the last, and reports whether there was one.
func (p *parser) plainArguments() bool {
	if !p.IsPlain() {
		return false
	}
	end := 0
	for at := p.End; ; at = end + 1 {
		if p.Char(at) == ' ' {
			at++
		}
		before := p.checkpoint()
		use, next := p.plainArgument(at)
		if next == 0 {
			p.undo(before)
			break
		}
		p.Push(use)
		end = next
		if p.Char(end) == ')' {
			break
		}
	}
	if end != 0 {
		p.ResumeAt(end)
	}
	return end != 0
}
