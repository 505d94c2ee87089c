package printer

import (
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/shape"
)

func (p *printer) Type(t ir.Type) {
	p.space()
	if t.IsIntOrOpaquePointer() {
		p.out = t.Shape().AppendScalar(p.out)
		return
	}
	s := p.typeSpeller()
	s.Type(t)
	p.takeFrom(&s)
}

func (p *printer) structBody(t ir.Type) {
	s := p.typeSpeller()
	s.Definition(t)
	p.takeFrom(&s)
}

// typeSpeller returns one that goes on with the text, within its limits. What it has written comes back by takeFrom.
func (p *printer) typeSpeller() ir.TypeSpeller {
	s := ir.TypeSpeller{Out: p.out, Room: p.room, Depth: deepest - p.depth}
	if p.whole != nil {
		s.Numbers = p.structNumbers
	}
	return s
}

func (p *printer) takeFrom(s *ir.TypeSpeller) {
	p.out = s.Out
	if s.IsCut {
		p.err = ErrTooLong
	}
}

func (p *printer) addressSpace(space uint32, written bool) {
	if written {
		p.space()
		p.out = shape.AppendSpace(p.out, space)
	}
}

func (p *printer) ellipsis(signature ir.Type) {
	if signature.IsVariadic() {
		p.comma(signature.Count())
		p.Word("...")
	}
}
