package printer

import (
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
)

func (p *printer) Type(t ir.Type) {
	p.space()
	p.rawType(t)
}

func (p *printer) rawType(t ir.Type) {
	switch kind := t.Kind(); {
	case kind == typekind.Integer:
		p.out = append(p.out, 'i')
		p.rawNumber(uint64(t.Bits()))
	case kind == typekind.Pointer && !t.Pointee().Exists():
		p.raw("ptr")
		p.addressSpace(t.Space(), t.Space() != 0)
	case t.IsIdentified():
		p.structName(t)
	case p.enter():
		p.compoundType(t)
		p.leave()
	}
	p.glued = false
}

func (p *printer) structName(t ir.Type) {
	p.out = append(p.out, '%')
	switch {
	case p.whole == nil:
		p.raw(ir.QuoteName(p.clipped(t.Name())))
	case p.whole.Numbered[t.ID]:
		p.rawNumber(uint64(p.structNumbers[t.ID]))
	default:
		p.rawName(t.Name())
	}
}

func (p *printer) addressSpace(space uint32, written bool) {
	if written {
		p.Word("addrspace(")
		p.rawNumber(uint64(space))
		p.raw(")")
	}
}

func (p *printer) compoundType(t ir.Type) {
	switch t.Kind() {
	case typekind.Array:
		p.sequenceType("[", t, "]")
	case typekind.Vector:
		p.sequenceType("<", t, ">")
	case typekind.ScalableVector:
		p.sequenceType("<vscale x ", t, ">")
	case typekind.Pointer:
		p.rawType(t.Pointee())
		p.addressSpace(t.Space(), t.Space() != 0)
		p.raw("*")
	case typekind.Function:
		p.rawType(t.Result())
		p.open(" (")
		p.members(t, 0)
		p.ellipsis(t)
		p.Mark(")")
	case typekind.Struct:
		p.structBody(t)
	case typekind.Target:
		p.raw("target(")
		p.rawQuoted(t.Name())
		p.members(t, 1)
		for _, number := range t.Ints() {
			p.Mark(",")
			p.Number(uint64(number))
		}
		p.Mark(")")
	default:
		p.raw(t.Shape().String())
	}
}

func (p *printer) sequenceType(opening string, t ir.Type, closing string) {
	p.raw(opening)
	p.rawNumber(t.Len())
	p.raw(" x ")
	p.rawType(t.Element())
	p.raw(closing)
}

// members writes the fields or the parameters of a type, which follow so many other items.
func (p *printer) members(t ir.Type, before int) {
	for i := 0; i < t.Count() && len(p.out) <= p.room; i++ {
		p.comma(before + i)
		p.Type(t.Member(i))
	}
}

func (p *printer) ellipsis(signature ir.Type) {
	if signature.IsVariadic() {
		p.comma(signature.Count())
		p.Word("...")
	}
}

func (p *printer) structBody(t ir.Type) {
	if t.IsOpaque() {
		p.raw("opaque")
		return
	}
	p.braces(t, func() { p.members(t, 0) })
}

// braces writes those of a struct around its fields or their values.
func (p *printer) braces(t ir.Type, inside func()) {
	opening, closing := "{", "}"
	if t.IsPacked() {
		opening, closing = "<{", "}>"
	}
	p.Mark(opening)
	inside()
	p.glued = t.Count() == 0
	p.Word(closing)
}
