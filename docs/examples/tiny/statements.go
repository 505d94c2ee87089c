package main

import (
	"strconv"
	"strings"
	"text/scanner"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/runtime/builder"
	"github.com/llvet/llvet/runtime/module"
)

func (g *generator) statements(body *block) {
	for _, s := range body.statements {
		if g.b.IsTerminated() {
			g.fail(s.start.at, "this is never reached")
		}
		g.statement(s)
	}
}

// scoped builds a block of the source, from the start of a block of the function.
func (g *generator) scoped(start module.Block, body *block) {
	g.b.At(start)
	defer g.d.Block(body.open.at.Line, body.open.at.Column)()
	g.scopes = append(g.scopes, map[string]value{})
	g.statements(body)
	g.scopes = g.scopes[:len(g.scopes)-1]
}

func (g *generator) statement(s statement) {
	switch s.kind {
	case callStatement:
		if s.values[0].kind != callExpression {
			g.fail(s.start.at, "this value is not used")
		}
		g.call(s.values[0])
	case assignStatement:
		target := g.address(s.values[0])
		assigned := g.typed(s.values[1], target.typ)
		g.at(s.start)
		g.store(assigned, target)
	case varStatement:
		initial := g.expression(s.values[0])
		g.at(s.name)
		g.bind(s.name, g.copyOf(initial), g.d.Local(s.name.text, s.name.at.Line, initial.typ.debug))
	case printStatement:
		g.print(s)
	case returnStatement:
		g.leave(s)
	case ifStatement:
		g.branch(s)
	case whileStatement:
		g.loop(s)
	}
}

func (g *generator) leave(s statement) {
	var result builder.Operand
	if len(s.values) == 1 {
		result = g.typed(s.values[0], g.current.result)
	} else if len(s.values) > 1 || g.current.result != g.nothing {
		g.fail(s.start.at, "this function returns %s", g.current.result.name)
	}
	g.at(s.start)
	g.b.ReturnC(g.current.CFunction, result)
}

func (g *generator) condition(s statement) builder.Op {
	number := g.typed(s.values[0], g.integer)
	g.at(s.start)
	return g.b.ICmp(enum.IntNe, number, g.b.Zero(g.integer.layout))
}

func (g *generator) branch(s statement) {
	then, otherwise := g.current.Block("then"), g.current.Block("else")
	g.b.CondBr(g.condition(s), then, otherwise)
	// open holds the blocks in which an arm ends without a return.
	var open []module.Block
	arm := func(start module.Block, body *block) {
		g.b.At(start)
		if body != nil {
			g.scoped(start, body)
		}
		if !g.b.IsTerminated() {
			open = append(open, g.b.Block())
		}
	}
	arm(then, s.body)
	arm(otherwise, s.otherwise)
	if len(open) == 0 {
		return
	}
	done := g.current.Block("done")
	for _, end := range open {
		g.b.At(end)
		g.b.Br(done)
	}
	g.b.At(done)
}

func (g *generator) loop(s statement) {
	test, body, done := g.current.Block("while"), g.current.Block("body"), g.current.Block("done")
	g.at(s.start)
	g.b.Br(test)
	g.b.At(test)
	g.b.CondBr(g.condition(s), body, done)
	g.scoped(body, s.body)
	if !g.b.IsTerminated() {
		g.b.Br(test)
	}
	g.b.At(done)
}

// print writes a line with printf.
func (g *generator) print(s statement) {
	var formats []string
	var args []builder.Operand
	for _, e := range s.values {
		if e.token.kind == scanner.String {
			text, err := strconv.Unquote(e.token.text)
			if err != nil {
				g.fail(e.token.at, "%v is no string", e.token)
			}
			formats, args = append(formats, "%s"), append(args, g.b.CString(text))
		} else if number := g.number(e); number.typ == g.float {
			formats, args = append(formats, "%g"), append(args, number)
		} else {
			formats, args = append(formats, "%d"), append(args, number)
		}
	}
	format := g.b.CString(strings.Join(formats, " ") + "\n")
	g.at(s.start)
	g.b.CallC(g.b.Libc("printf"), append([]builder.Operand{format}, args...)...)
}
