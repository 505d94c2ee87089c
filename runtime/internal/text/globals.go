package text

import (
	"math"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/attributes"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/headers"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// The exported methods here and in functions.go are the hooks of spec/headers.yaml.

// startHeader returns the empty header of the global that comes next.
func (p *parser) startHeader(kind ir.ValueKind) *build.Header {
	p.top.header, p.top.isNamed = build.Header{Kind: kind, At: p.Pos()}, false
	return &p.top.header
}

// globalName reads the name that a global is defined with.
func (p *parser) globalName(h *build.Header) {
	if p.Tok != token.Global {
		p.Expect(token.Global)
		return
	}
	name, next := p.name(), p.top.nextGlobal
	if name == unnamed && (!p.Numbered || p.M.Has(release.GlobalNumberGaps)) {
		name.Offset = uint32(next)
	}
	h.Symbol, h.At, h.Name = name, p.Pos(), p.text(name)
	number, known := uint64(name.Offset), p.M.Value(p.globalValue(name))
	p.top.isNamed = !known.IsGlobal()
	switch {
	case known.IsGlobal() && known.IsBroken() && !known.AsGlobal().ValueType().Exists():
		// The first may be only the start of a name.
	case known.IsGlobal():
		finding := p.duplicate(p.Pos(), known.String(), known.Pos())
		if known.Kind() == ir.FunctionValue && h.Kind == ir.FunctionValue && (!h.Defined || known.AsGlobal().IsDeclaration()) {
			finding.Message = diag.Format("%v is declared or defined twice", known)
			finding.Help = "keep only one: a function needs no `declare` beside its `define`, even if it is used earlier"
			declaration := p.Pos()
			if h.Defined {
				declaration = known.Pos()
			}
			finding.Guess("remove the declaration", diag.RemoveLine(declaration))
		} else if name.Len == 0 {
			p.respell(finding, false, diag.Format("@%d", next))
		}
	case name.Len == 0:
		if number < next || number > next && !p.M.Has(release.GlobalNumberGaps) {
			p.Errorf(rule.Numbering, p.Pos(), "@%d is out of order: the next free number is %d", number, next)
		}
		p.top.nextGlobal = number + 1
	}
	p.Next()
}

// defineGlobal adds a global, in the place of its forward references if it has any.
func (p *parser) defineGlobal(h *build.Header) ir.ValueID {
	var place ir.ValueID
	if p.top.isNamed {
		place = p.globalPlace(h.Symbol, h.At)
	}
	global := build.Global(p.M, h, place)
	global.Data().Broken = p.Tainted
	p.endAttachments(global.Data())
	p.keepStatement(global.ID)
	return global.ID
}

// global reads a variable, an alias or an ifunc.
func (p *parser) global() {
	h := p.startHeader(ir.VariableValue)
	p.globalName(h)
	p.Expect(token.Equal)
	headers.Storage(&p.Parser, h, p)
	switch p.Tok {
	case token.KwAlias:
		h.Kind = ir.AliasValue
		headers.Alias(&p.Parser, h, p)
	case token.KwIfunc:
		h.Kind = ir.IFuncValue
		headers.IFunc(&p.Parser, h, p)
	default:
		headers.Variable(&p.Parser, h, p)
	}
	p.defineGlobal(h)
}

func (p *parser) ReadAttachment() { p.attachment() }

func (p *parser) ReadVariableSpace(h *build.Header) { h.Space = p.OptionalAddrSpace(0) }

// ReadContent reads a variable's type, and its initializer unless its linkage says that it has none.
func (p *parser) ReadContent(h *build.Header) {
	t := p.Type()
	if !p.Stopped() {
		h.ValueType = t
	}
	h.Defined = !h.HasLinkage || h.Linkage != enum.External && h.Linkage != enum.ExternWeak
	if !h.Defined {
		return
	}
	if p.Tok == token.Comma || p.Tok == token.End || p.FirstOnLine() && p.atTopLevel() {
		finding := p.Failf(rule.Syntax, h.At, "%s needs an initializer", p.spell("@", h.Symbol))
		finding.Help = "add one, such as zeroinitializer, or declare the variable `external`"
		finding.Guess("start it as zeros", diag.Insert(p.Previous, " "+diag.Zero(p.M.Type(t).Shape())))
	}
	h.Operands[ir.GlobalOperandInitializer] = p.Value(t)
}

func (p *parser) ReadVariableAttributes(h *build.Header) {
	h.Attributes = p.M.AddAttrList([]uint32{uint32(p.functionAttributes())})
}

func (p *parser) ReadComdat(h *build.Header) {
	if at := p.Pos(); p.peek() != token.LeftParen {
		if h.Name == "" {
			p.Errorf(rule.Syntax, at, "a numbered global must name its comdat").Help = "write comdat($name)"
		} else {
			h.Comdat = p.ownComdat(h)
		}
		p.Next()
		return
	}
	p.Next()
	if p.Next() == token.Comdat {
		h.Comdat = p.comdat(p.Inner())
	}
	p.Expect(token.Comdat)
	p.Expect(token.RightParen)
}

// ownComdat returns the comdat of a global's name. Compilers define those in the order of their globals.
func (p *parser) ownComdat(h *build.Header) uint32 {
	if next := p.top.lastComdat; int(next) < len(p.M.Comdats) && p.M.Comdats[next].Name == h.Name {
		p.top.lastComdat++
	} else {
		p.top.lastComdat = p.comdat(h.Symbol)
	}
	return p.top.lastComdat
}

// ReadTarget reads the type of an alias or an ifunc, and what it stands for.
func (p *parser) ReadTarget(h *build.Header) {
	valueType := p.Type()
	p.Comma()
	var target ir.Use
	if op.ForToken(p.Tok).IsBareAliasee() {
		target = p.Value(0)
	} else {
		target = p.Operand()
	}
	h.Defined, h.Operands[ir.GlobalOperandInitializer] = true, target
	if t := p.M.Used(target).Type(); t.IsPointer() {
		h.ValueType, h.Space = valueType, t.Space()
	} else if t.Exists() {
		p.Errorf(rule.OperandType, target.Pos, diag.NoPointer, t)
	}
}

// convention reads a calling convention if one comes next.
func (p *parser) convention() enum.CallConv {
	if p.Accept(token.KwCc) {
		return enum.CallConv(p.Unsigned(math.MaxUint32))
	}
	convention, _ := parse.Option(&p.Parser, enum.CallConvOf)
	if convention == enum.CCRiscvVlsCc {
		return build.ConventionForVectors(p.vectorLength())
	}
	return convention
}

// vectorLength reads what follows riscv_vls_cc.
func (p *parser) vectorLength() uint64 {
	length := uint64(build.UsualVector)
	if p.Accept(token.LeftParen) {
		at := p.Pos()
		length = p.Unsigned(math.MaxUint32)
		if length < build.ShortestVector || length > build.LongestVector || length&(length-1) != 0 {
			p.Errorf(rule.NumberRange, at, "the vector length must be a power of two from %d to %d", build.ShortestVector, build.LongestVector)
			length = build.UsualVector
		}
		p.Expect(token.RightParen)
	} else if _, releases := enum.CallConvOf(p.Tok); releases != 0 || attributes.Comes(&p.Parser, attr.OnReturn) {
		// LLVM drops the word in the place of the bracket.
		p.Next()
	} else {
		p.Expected("`(`").Help = "write riscv_vls_cc(128)"
	}
	return length
}
