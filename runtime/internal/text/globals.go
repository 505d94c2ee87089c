package text

import (
	"math"
	"math/bits"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/attributes"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// header is a global while it is read.
type header struct {
	ir.GlobalData
	value    ir.ValueData
	operands [ir.GlobalOperands]ir.Use
	// named says that the name has been read, and hasLinkage that a linkage was written.
	named, hasLinkage bool
}

// globalName reads the name that a global is defined with.
func (p *parser) globalName(h *header) {
	if p.Tok != token.Global {
		p.Expect(token.Global)
		return
	}
	name, next := p.name(), p.top.nextGlobal
	if name == unnamed && (!p.Numbered || p.M.Has(release.GlobalNumberGaps)) {
		name.Offset = uint32(next)
	}
	h.value.Name, h.value.Pos, h.Name, h.named = name, p.Pos(), p.text(name), true
	number := uint64(name.Offset)
	switch known := p.M.Value(p.globalValue(name)); {
	case known.IsGlobal() && known.IsBroken() && !known.AsGlobal().ValueType().Exists():
		// The first may be only the start of a name.
		h.named = false
	case known.IsGlobal():
		finding := p.duplicate(p.Pos(), known.String(), known.Pos())
		if known.Kind() == ir.FunctionValue && h.value.Kind == ir.FunctionValue && !(h.Defined && !known.AsGlobal().IsDeclaration()) {
			finding.Message = diag.Format("%v is declared or defined twice", known)
			finding.Help = "keep only one: a function needs no `declare` beside its `define`, even if it is used earlier"
		}
		h.named = false
	case name.Len == 0:
		if number < next || number > next && !p.M.Has(release.GlobalNumberGaps) {
			p.Errorf(rule.Numbering, p.Pos(), "@%d is out of order: the next free number is %d", number, next)
		}
		p.top.nextGlobal = number + 1
	}
	p.Next()
}

// defineGlobal adds a global, in the place of its forward references if it has any.
func (p *parser) defineGlobal(h *header) ir.ValueID {
	if h.named {
		h.Value = p.globalPlace(h.value.Name, h.value.Pos)
	} else {
		h.Value = p.M.AddValue(ir.ValueData{})
	}
	h.value.First, h.value.Count = p.M.Uses.AddAll(h.operands[:]), ir.GlobalOperands
	h.value.Imm[0], h.value.Broken = p.M.Globals.AddCopy(&h.GlobalData), p.Tainted
	p.endAttachments(&h.value)
	*p.M.Value(h.Value).Data() = h.value
	return h.Value
}

// linkage reads the words that every kind of global may start with.
func (p *parser) linkage(h *header) {
	h.Linkage, h.hasLinkage = parse.Option(&p.Parser, enum.LinkageOf)
	h.Preemption, _ = parse.Option(&p.Parser, enum.PreemptionOf)
	h.Visibility, _ = parse.Option(&p.Parser, enum.VisibilityOf)
	h.DLLStorage, _ = parse.Option(&p.Parser, enum.DLLStorageOf)
}

// global reads a variable, an alias or an ifunc.
func (p *parser) global() {
	h := header{value: ir.ValueData{Kind: ir.VariableValue}}
	p.globalName(&h)
	p.Expect(token.Equal)
	if p.linkage(&h); p.Accept(token.KwThreadLocal) {
		if h.Thread = enum.Generaldynamic; p.Accept(token.LeftParen) {
			h.Thread = parse.Choice(&p.Parser, enum.ThreadModelOf, "a thread-local storage model", enum.ThreadModelWords)
			p.Expect(token.RightParen)
		}
	}
	h.AddressUse, _ = parse.Option(&p.Parser, enum.AddressUseOf)
	if p.Tok == token.KwAlias || p.Tok == token.KwIfunc {
		p.alias(&h)
	} else {
		p.variable(&h)
	}
	p.defineGlobal(&h)
}

func (p *parser) variable(h *header) {
	space := p.OptionalAddrSpace(0)
	h.ExternallyInitialized = p.Accept(token.KwExternallyInitialized)
	if h.Constant = p.Accept(token.KwConstant); !h.Constant && !p.Accept(token.KwGlobal) {
		p.Expected("`global`, `constant`, `alias` or `ifunc`")
	}
	if h.ValueType = p.Type(); !p.Stopped() {
		h.value.Type = p.M.Type(h.ValueType).PointerIn(space).ID
	}
	if h.Defined = !h.hasLinkage || h.Linkage != enum.External && h.Linkage != enum.ExternWeak; h.Defined {
		if p.Tok == token.Comma || p.Tok == token.End || p.FirstOnLine() && p.atTopLevel() {
			p.Failf(rule.Syntax, h.value.Pos, "%s needs an initializer", p.spell("@", h.value.Name)).Help = "add one, such as zeroinitializer, or declare the variable `external`"
		}
		h.operands[ir.GlobalOperandInitializer] = p.Value(h.ValueType)
	}
	for p.Accept(token.Comma) {
		p.variableProperty(h)
	}
	h.Attributes = p.M.AddAttrList([]uint32{uint32(p.functionAttributes())})
}

func (p *parser) variableProperty(h *header) {
	switch {
	case p.Tok == token.KwAlign:
		h.Align = p.Align()
	case p.Tok == token.MetadataName:
		p.attachment()
	case p.Tok == token.KwComdat:
		p.comdatUse(h)
	case p.Accept(token.KwSection):
		h.Section = p.String()
	case p.AcceptWord(token.KwPartition):
		h.Partition = p.String()
	case p.AcceptWord(token.KwCodeModel):
		at := p.Pos()
		var known release.Set
		if h.CodeModel, known = enum.CodeModelOf(p.M.Text(p.String())); known == 0 {
			p.Errorf(rule.Syntax, at, "this is not a code model").Help = "write one of: " + enum.CodeModelWords
		}
	default:
		sanitizer, found := parse.Option(&p.Parser, enum.SanitizerOf)
		if h.Sanitizers |= sanitizer; !found {
			p.ExpectedOneOf("a property of the variable", "align section comdat partition code_model")
		}
	}
}

func (p *parser) comdatUse(h *header) {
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
	if p.Next(); p.Tok == token.Comdat {
		h.Comdat = p.comdat(p.Inner())
	}
	p.Expect(token.Comdat)
	p.Expect(token.RightParen)
}

// ownComdat returns the comdat of a global's name. Compilers define those in the order of their globals.
func (p *parser) ownComdat(h *header) uint32 {
	if next := p.top.lastComdat; int(next) < len(p.M.Comdats) && p.M.Comdats[next].Name == h.Name {
		p.top.lastComdat++
	} else {
		p.top.lastComdat = p.comdat(h.value.Name)
	}
	return p.top.lastComdat
}

func (p *parser) alias(h *header) {
	if h.value.Kind, h.Defined = ir.AliasValue, true; p.Tok == token.KwIfunc {
		h.value.Kind = ir.IFuncValue
	}
	p.Next()
	h.ValueType = p.Type()
	p.Comma()
	var target ir.Use
	switch op.ForToken(p.Tok) {
	case op.BitCast, op.GetElementPtr, op.AddrSpaceCast, op.IntToPtr:
		target = p.Value(0)
	default:
		target = p.Operand()
	}
	h.operands[ir.GlobalOperandInitializer] = target
	if t := p.M.Used(target).Type(); t.IsPointer() {
		h.value.Type = p.M.Type(h.ValueType).PointerIn(t.Space()).ID
	} else if t.Exists() {
		p.Errorf(rule.OperandType, target.Pos, "an alias or an ifunc needs a pointer, not %v", t)
	}
	for p.Accept(token.Comma) {
		if p.Tok == token.MetadataName && h.value.Kind == ir.IFuncValue {
			p.Needs(release.IfuncAttachments)
			p.attachment()
		} else {
			p.Needs(token.KwPartition.Releases())
			p.Expect(token.KwPartition)
			h.Partition = p.String()
		}
	}
}

// convention reads a calling convention if one comes next.
func (p *parser) convention() enum.CallConv {
	if p.Accept(token.KwCc) {
		return enum.CallConv(p.Unsigned(math.MaxUint32))
	}
	convention, _ := parse.Option(&p.Parser, enum.CallConvOf)
	if convention == enum.CCRiscvVlsCc {
		return enum.CallConv(int(convention) + bits.Len64(p.vectorLength()) - bits.Len64(usualVector))
	}
	return convention
}

// riscv_vls_cc stands for a run of conventions, one for each length of vector. Its own number is that for the usual length.
const shortestVector, usualVector, longestVector = 32, 128, 65536

// vectorLength reads what follows riscv_vls_cc.
func (p *parser) vectorLength() uint64 {
	length := uint64(usualVector)
	if p.Accept(token.LeftParen) {
		at := p.Pos()
		length = p.Unsigned(math.MaxUint32)
		if length < shortestVector || length > longestVector || length&(length-1) != 0 {
			p.Errorf(rule.NumberRange, at, "the vector length must be a power of two from %d to %d", shortestVector, longestVector)
			length = usualVector
		}
		p.Expect(token.RightParen)
	} else if attributes.Comes(&p.Parser, attr.OnReturn) {
		// LLVM drops the word in the place of the bracket.
		p.Next()
	} else {
		p.Expected("`(`").Help = "write riscv_vls_cc(128)"
	}
	return length
}
