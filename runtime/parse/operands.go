package parse

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Begin starts an operation with a number of fixed operands, all absent, and returns where they are.
func (p *Parser) Begin(fixed int) (base int) {
	base = len(p.uses)
	for range fixed {
		p.uses = append(p.uses, ir.Use{})
	}
	return base
}

// Set fills a fixed operand.
func (p *Parser) Set(slot int, use ir.Use) { p.uses[slot] = use }

// Push adds an operand after the fixed ones.
func (p *Parser) Push(use ir.Use) { p.uses = append(p.uses, use) }

// TypeAt returns the type of a fixed operand.
func (p *Parser) TypeAt(slot int) ir.TypeID { return p.M.Used(p.uses[slot]).Data().Type }

// Pending returns the operands from base on.
func (p *Parser) Pending(base int) []ir.Use { return p.uses[base:] }

// Pop removes the operands from base on, and returns them. They are good until the next Push.
func (p *Parser) Pop(base int) []ir.Use {
	uses := p.uses[base:]
	p.uses = p.uses[:base]
	return uses
}

// Commit gives an operation the operands from base on.
func (p *Parser) Commit(v *ir.ValueData, base int) {
	uses := p.Pop(base)
	v.First, v.Count = p.M.Uses.AddAll(uses), uint32(len(uses))
}

// Value reads a value of a type.
func (p *Parser) Value(t ir.TypeID) ir.Use { return p.Host.Value(t) }

// Operand reads a type and a value.
func (p *Parser) Operand() ir.Use {
	if use := p.plainOperand(); use.Value != 0 {
		return use
	}
	return p.Host.Value(p.Type())
}

// AtOperand reports whether what follows a comma is an operand.
func (p *Parser) AtOperand() bool {
	return p.Tok != token.MetadataName && p.Tok != token.KwAlign && p.Tok != token.KwAddrspace
}

// AtLabel reports whether a label operand comes next. Its type may have another name.
func (p *Parser) AtLabel() bool {
	return p.Tok == token.KwLabel || p.Tok == token.Local && p.Host.PeekType() == ir.TypeID(typekind.Label)
}

// LabelOperand reads "label %name".
func (p *Parser) LabelOperand() ir.Use {
	if p.AtLabel() {
		p.Next()
	} else {
		p.Expect(token.KwLabel)
	}
	use := p.Host.Value(ir.TypeID(typekind.Label))
	if v := p.M.Used(use); v.IsArgument() {
		p.Errorf(rule.OperandType, use.Pos, "%v is an argument, not a block", v)
	}
	return use
}

// MetadataOperand reads metadata as an operand, without the keyword.
func (p *Parser) MetadataOperand() ir.Use { return p.Host.Value(ir.TypeID(typekind.Metadata)) }

// Align reads "align N".
func (p *Parser) Align() ir.Align {
	if align := p.plainAlign(); align != 0 {
		return align
	}
	p.Expect(token.KwAlign)
	return p.Alignment()
}

// Alignment reads the number of an alignment.
func (p *Parser) Alignment() ir.Align {
	if number := p.Number; p.Tok == token.Integer && !p.Negative && !p.Long && number-1 < ir.LargestUsualAlignment && number&(number-1) == 0 {
		p.Next()
		return ir.AlignOf(number)
	}
	if p.Tok == token.Integer && !p.Negative && bits.OnesCount64(p.Number) != 1 {
		finding := p.Errorf(rule.Alignment, p.Pos(), "an alignment must be a power of two, and %s is not", p.Text())
		// An address that is a multiple of a number is a multiple of the powers of two that divide it.
		p.guessWords(finding, p.Text(), diag.Format("%d", max(p.Number&-p.Number, 1)))
		p.Next()
		return ir.AlignOf(1)
	}
	return ir.AlignOf(p.Unsigned(p.M.LargestAlignment()))
}

// SyncScope reads syncscope("name") if it comes next, and returns it as ir.Module.AddScope does.
func (p *Parser) SyncScope() uint32 {
	if !p.Accept(token.KwSyncscope) {
		return 0
	}
	p.Expect(token.LeftParen)
	name := p.String()
	p.Expect(token.RightParen)
	return p.M.AddScope(name)
}

// Indices reads the ", 1, 2" of an extractvalue, for ir.Module.Counted.
func (p *Parser) Indices() uint32 {
	base := len(p.words)
	p.Comma()
	for more := true; more; more = p.Another() {
		p.words = append(p.words, uint32(p.Unsigned(math.MaxUint32)))
	}
	return p.M.AddCounted(p.popWords(base))
}

// The methods below are the hooks that spec/instructions.yaml writes in angle brackets.

// Call reads the part that call, invoke and callbr share.
func (p *Parser) Call(v *ir.ValueData, base int) { p.Host.Call(v, base) }

// Return reads "void" or an operand.
func (p *Parser) Return(_ *ir.ValueData, base int) {
	if t := p.typeOrVoid(); t != ir.TypeID(typekind.Void) {
		p.Set(base, p.Value(t))
	}
}

// Clauses reads the clauses of a landingpad.
func (p *Parser) Clauses(*ir.ValueData, int) {
	for p.Tok == token.KwCatch || p.Tok == token.KwFilter {
		filter := p.Tok == token.KwFilter
		p.Next()
		clause := p.Operand()
		if t := p.M.Used(clause).Type(); t.Exists() && t.IsArray() != filter && p.M.Has(release.CheckedClauseKeywords) {
			p.Errorf(rule.OperandType, clause.Pos, "a filter clause takes an array, and a catch clause anything else; this one has %v", t)
		}
		p.Push(clause)
	}
}

// CountedSpace checks that the release lets an address space follow the count of an alloca.
// The releases that do also forgive a comma that nothing follows.
func (p *Parser) CountedSpace(v *ir.ValueData, base int) {
	switch {
	case !p.AtComma() || p.Pending(base)[0].Value == 0:
	case p.Tok == token.KwAddrspace && !p.M.Has(release.CountedAllocaSpaces):
		p.Lacks(p.Pos(), "`addrspace` after the count of an alloca", release.CountedAllocaSpaces)
	case p.AtOperand() && p.M.Has(release.CountedAllocaSpaces) && v.Imm[view.AllocaAlignSlot] == 0:
		p.Comma()
	}
}

// MoreSpaces reads the further address spaces that LLVM takes after the alignment of an alloca. The last counts.
func (p *Parser) MoreSpaces(v *ir.ValueData, _ int) {
	for v.Imm[view.AllocaAlignSlot] != 0 && p.AtComma() && p.Tok == token.KwAddrspace {
		p.Comma()
		v.Imm[view.AllocaSpaceSlot] = p.AddrSpace()
	}
}

// PhiEnd drops the flags of a phi that has attachments, as LLVM's parser does before it checks them.
func (p *Parser) PhiEnd(v *ir.ValueData, _ int) {
	if p.comma {
		v.Flags = 0
	}
}

// Node checks that a metadata node comes next, not a string or a value.
func (p *Parser) Node(*ir.ValueData, int) {
	if p.Tok != token.MetadataNumber && p.Tok != token.MetadataName && (p.Tok != token.Bang || at(p.Source, p.End) == '"') {
		p.Expected("a metadata node")
	}
}

// Range passes over the inrange(start, end) of a constant getelementptr, and leaves its place in the Name for RangeWidth.
func (p *Parser) Range(v *ir.ValueData, _ int) {
	if p.Tok != token.KwInrange {
		return
	}
	v.Name.Offset = uint32(p.Start)
	p.Needs(release.InrangeOffsets)
	p.Next()
	p.Expect(token.LeftParen)
	p.Expect(token.Integer)
	p.Comma()
	p.Expect(token.Integer)
	p.Expect(token.RightParen)
}

// RangeWidth reads the bounds of that range, once the pointer is known, as LLVM cuts them to the width of its index.
func (p *Parser) RangeWidth(v *ir.ValueData, base int) {
	at := ir.Pos(v.Name.Offset)
	if at == 0 || p.Stopped() {
		return
	}
	width := p.M.Layout.IndexBits(p.M.Type(p.TypeAt(base)).Scalar().Space())
	var bounds []*big.Int
	l := p.Lexer
	for l.Seek(int(at)); len(bounds) < 2 && l.Start < p.Previous; l.Next() {
		if l.Tok == token.Integer {
			bounds = append(bounds, ir.CutInteger(l.Text(), width))
		}
	}
	if len(bounds) < 2 {
		return
	}
	start, end := bounds[0], bounds[1]
	if end.Cmp(start) <= 0 {
		p.Errorf(rule.NumberRange, at, "inrange must end after it starts, but runs from %s to %s", diag.Clip(ir.SpellInteger(start)), diag.Clip(ir.SpellInteger(end)))
	}
	build.SetRange(p.M, v, start, end)
}

// RangeIndex reads the inrange before an index of a constant getelementptr.
func (p *Parser) RangeIndex(v *ir.ValueData, base int) {
	if p.Tok == token.KwInrange {
		if !p.M.Has(release.InrangeIndex) {
			p.Lacks(p.Pos(), "`inrange` on an index", release.InrangeIndex).Help = "write getelementptr inrange(start, end)"
		}
		if end := &v.Imm[view.GetElementPtrRangeEndSlot]; *end == 0 {
			*end = uint32(len(p.Pending(base)))
		}
		p.Next()
	}
}
