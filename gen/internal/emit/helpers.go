package emit

import (
	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/packlang"
)

// helper writes the name, signature and body of a function that a pack names.
func (e *emitter) helper(h *packlang.Helper) *Statement {
	return e.header(h.Name, h.Type).BlockFunc(func(g *Group) {
		for _, step := range h.Steps {
			names := ListFunc(func(g *Group) {
				for _, name := range step.Names {
					g.Id(name)
				}
			})
			g.Add(names).Op(":=").Add(e.expr(step.Expr))
		}
		if h.Cases != nil {
			g.Add(e.helperCases(h))
		}
		g.Return(e.expr(h.Result))
	})
}

func (e *emitter) helperCases(h *packlang.Helper) *Statement {
	choice := Switch()
	if h.Lookup.Line != 0 {
		choice = Switch(e.expr(h.Lookup))
	}
	return choice.BlockFunc(func(g *Group) {
		for _, pair := range h.Cases {
			g.Case(e.expr(pair.Key)).Block(Return(e.expr(pair.Value)))
		}
	})
}
