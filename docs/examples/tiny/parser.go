package main

import "text/scanner"

// deepest limits how far blocks and expressions nest, and so the recursion of the compiler.
const deepest = 1000

var precedence = map[string]int{"==": 1, "!=": 1, "<": 1, "<=": 1, ">": 1, ">=": 1, "+": 2, "-": 2, "*": 3, "/": 3, "%": 3}

// parser takes no more tokens after a mistake, so its loops end.
type parser struct {
	firstError
	tokens []token
}

func parse(tokens []token) (program, error) {
	p := parser{tokens: tokens}
	var all program
	for p.err == nil && p.peek().kind != scanner.EOF {
		if p.accept("struct") {
			all.structs = append(all.structs, structure{p.name(), p.typedNames("{", "}")})
		} else {
			all.functions = append(all.functions, p.function())
		}
	}
	return all, p.err
}

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) next() token {
	taken := p.peek()
	if p.err == nil && taken.kind != scanner.EOF {
		p.tokens = p.tokens[1:]
	}
	return taken
}

func (p *parser) accept(text string) bool {
	return p.err == nil && p.peek().text == text && p.next().text == text
}

func (p *parser) expect(text string) token {
	if p.peek().text != text {
		p.fail(p.peek().at, "expected `%s`, found %v", text, p.peek())
	}
	return p.next()
}

func (p *parser) name() token {
	if p.peek().kind != scanner.Ident {
		p.fail(p.peek().at, "expected a name, found %v", p.peek())
	}
	return p.next()
}

func (p *parser) checkDepth(depth int) {
	if depth > deepest {
		p.fail(p.peek().at, "this is nested too deeply")
	}
}

// list reads items with commas between them, and the sign that ends them.
func (p *parser) list(end string, item func()) {
	for more := p.peek().text != end; more; more = p.accept(",") {
		item()
	}
	p.expect(end)
}

func (p *parser) typedNames(start, end string) (all []typedName) {
	p.expect(start)
	p.list(end, func() {
		name := p.name()
		p.expect(":")
		all = append(all, typedName{name, p.name()})
	})
	return all
}

func (p *parser) function() function {
	p.expect("fn")
	f := function{name: p.name(), params: p.typedNames("(", ")")}
	if p.accept(":") {
		f.result = p.name()
	}
	if !p.accept(";") {
		f.body = p.block(0)
	}
	return f
}

func (p *parser) block(depth int) *block {
	p.checkDepth(depth)
	b := &block{open: p.expect("{")}
	for p.err == nil && p.peek().text != "}" {
		b.statements = append(b.statements, p.statement(depth+1))
	}
	b.close = p.expect("}")
	return b
}

func (p *parser) statement(depth int) statement {
	s := statement{start: p.peek()}
	value := func() { s.values = append(s.values, p.expression(0, depth)) }
	switch {
	case p.accept("if"):
		value()
		s.kind, s.body = ifStatement, p.block(depth)
		if p.accept("else") {
			s.otherwise = p.block(depth)
		}
	case p.accept("while"):
		value()
		s.kind, s.body = whileStatement, p.block(depth)
	case p.accept("print"):
		s.kind = printStatement
		p.list(";", value)
	case p.accept("return"):
		s.kind = returnStatement
		p.list(";", value)
	case p.accept("var"):
		s.kind, s.name = varStatement, p.name()
		p.expect("=")
		value()
		p.expect(";")
	default:
		value()
		if p.accept("=") {
			s.kind = assignStatement
			value()
		}
		p.expect(";")
	}
	return s
}

// expression reads one whose operators bind tighter than a precedence.
func (p *parser) expression(above, depth int) expression {
	left := p.operand(depth)
	for ; p.err == nil; depth++ {
		p.checkDepth(depth)
		if p.accept(".") {
			left = expression{fieldExpression, p.name(), []expression{left}}
		} else if level := precedence[p.peek().text]; level > above {
			left = expression{binaryExpression, p.next(), []expression{left, p.expression(level, depth+1)}}
		} else {
			break
		}
	}
	return left
}

func (p *parser) operand(depth int) expression {
	p.checkDepth(depth)
	e := expression{token: p.next()}
	switch kind := e.token.kind; {
	case p.err != nil, kind == scanner.Int, kind == scanner.Float, kind == scanner.String:
	case kind == '-':
		e.kind, e.operands = negateExpression, []expression{p.expression(precedence["*"], depth+1)}
	case kind == '(':
		e = p.expression(0, depth+1)
		p.expect(")")
	case kind != scanner.Ident:
		p.fail(e.token.at, "expected a value, found %v", e.token)
	case p.accept("("):
		e.kind = callExpression
		p.list(")", func() { e.operands = append(e.operands, p.expression(0, depth+1)) })
	default:
		e.kind = variableExpression
	}
	return e
}
