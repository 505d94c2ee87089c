package text

import (
	"math"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
)

// The directives that are checked after all bodies: those on a global, on a constant expression, and on a block from outside its function.
const (
	globalOrderFact     = "global-use-order"
	blockOrderFact      = "block-use-order"
	expressionOrderFact = "expression-use-order"
)

// useListOrder reads a uselistorder or uselistorder_bb directive.
func (p *parser) useListOrder() {
	fact := ir.Fact{Kind: globalOrderFact, At: p.Pos()}
	var v ir.Value
	if p.Accept(token.KwUselistorder) {
		v = p.M.Used(p.Operand())
	} else {
		p.AcceptWord(token.KwUselistorderBb)
		if p.Tok != token.Global {
			p.Expect(token.Global)
			return
		}
		fact.Kind, v = blockOrderFact, p.M.Used(p.globalUse())
		p.Comma()
		if p.Tok == token.Local && !p.Numbered {
			fact.Text = strings.Clone(p.text(p.name()))
			p.Next()
		} else {
			p.Expected("the name of a block")
		}
	}
	p.Comma()
	switch count := p.permutation(); {
	case p.Tainted:
	case v.Kind() == ir.ForwardValue && p.fn != nil:
		p.Errorf(rule.UseListOrder, v.Pos(), "this value is not defined before its uselistorder")
	case v.IsGlobal() || v.Kind() == ir.ForwardValue:
		fact.Subject, fact.Number = v.ID, uint64(count)
		p.M.Facts = append(p.M.Facts, fact)
	case v.Kind() == ir.ExprValue && p.fn == nil && p.M.Has(release.ExpressionsAsWritten):
		fact.Kind, fact.Subject, fact.Number = expressionOrderFact, v.ID, uint64(count)
		p.M.Facts = append(p.M.Facts, fact)
	case !v.IsConstant():
		compareUses(p.Faults, fact.At, v, p.localUses()[v.ID]+p.addressUses(v), count)
	}
}

// permutation reads the indices of a directive, and returns how many there are.
func (p *parser) permutation() int {
	at := p.Pos()
	var indices []uint64
	p.Expect(token.LeftBrace)
	for more := true; more; more = p.Accept(token.Comma) {
		indices = append(indices, p.Unsigned(math.MaxUint32))
	}
	// LLVM checks only the sum and the largest, so it takes some lists that repeat an index.
	excess, inOrder := uint64(0), true
	for place, index := range indices {
		excess += index - uint64(place)
		inOrder = inOrder && index == uint64(place)
	}
	if excess != 0 || slices.Max(indices) >= uint64(len(indices)) {
		p.Errorf(rule.UseListOrder, at, "these indices are not 0 to %d, once each", len(indices)-1)
	} else if inOrder {
		p.Errorf(rule.UseListOrder, at, "these indices do not change the order of two or more uses")
	}
	p.Expect(token.RightBrace)
	return len(indices)
}

// localUses counts how often the instructions of the loaded body use each value.
func (p *parser) localUses() map[ir.ValueID]int {
	if p.fn.uses == nil {
		p.fn.uses = map[ir.ValueID]int{}
		for inst := range p.M.Instructions() {
			for _, operand := range inst.Operands().All() {
				if !operand.IsBlock() || inst.Op() != op.Phi {
					p.fn.uses[operand.ID]++
				}
				for i := 0; operand.Kind() == ir.BundleValue && i < operand.Operands().Len(); i++ {
					p.fn.uses[operand.Operand(i).ID]++
				}
			}
		}
	}
	return p.fn.uses
}

// addressUses returns unknownUses for a block whose address may be taken.
func (p *parser) addressUses(v ir.Value) int {
	if v.IsBlock() && p.hasBlockAddresses() {
		return unknownUses
	}
	return 0
}

func (p *parser) hasBlockAddresses() bool {
	if p.takesAddresses == nil {
		takes := strings.Contains(p.Source, token.KwBlockaddress.String())
		p.takesAddresses = &takes
	}
	return *p.takesAddresses
}

// unknownUses is added to a count that may lack the uses by constants, which LLVM merges and folds.
const unknownUses = 1 << 30

func compareUses(faults *diag.List, at ir.Pos, v ir.Value, uses, indices int) {
	if uses%unknownUses > indices || uses < indices {
		faults.Errorf(rule.UseListOrder, at, "%v has %s, but the directive orders %d", v, diag.Count(uses%unknownUses, "use"), indices)
	}
}

func (f *file) checkGlobalUseLists(facts []ir.Fact, faults *diag.List) {
	f.checkExpressionUseLists(factsOfKind(facts, expressionOrderFact), faults)
	onGlobals, onBlocks := factsOfKind(facts, globalOrderFact), factsOfKind(facts, blockOrderFact)
	if onGlobals == nil && onBlocks == nil {
		return
	}
	r := f.newRereader()
	for _, fact := range onBlocks {
		b, defined := f.bodyOf(f.m.Value(fact.Subject))
		if defined {
			r.load(b)
		}
		if !defined || !r.block(fact).IsBlock() {
			faults.Errorf(rule.UseListOrder, fact.At, "%v defines no such block", f.m.Value(fact.Subject))
		} else {
			compareUses(faults, fact.At, r.block(fact), r.localUses()[r.block(fact).ID]+r.addressUses(r.block(fact)), int(fact.Number))
		}
	}
	uses := map[ir.ValueID][]ir.Pos{}
	inConstant := map[ir.ValueID]int{}
	note := func(m *ir.Module, first, end uint32) {
		for id := first; id < end; id++ {
			user := m.Value(ir.ValueID(id))
			for _, operand := range user.Operands().All() {
				if operand.IsGlobal() && user.IsConstant() && !user.IsGlobal() {
					inConstant[operand.ID] = unknownUses
				} else if operand.IsGlobal() {
					uses[operand.ID] = append(uses[operand.ID], operand.Pos())
				}
			}
		}
	}
	note(f.m, 0, f.levelValues)
	for _, b := range f.bodies {
		r.load(b)
		note(r.M, r.M.Values.First(), r.M.Values.Len())
	}
	for _, positions := range uses {
		slices.Sort(positions)
	}
	for _, fact := range onGlobals {
		before, _ := slices.BinarySearch(uses[fact.Subject], fact.At)
		compareUses(faults, fact.At, f.m.Value(fact.Subject), before+inConstant[fact.Subject], int(fact.Number))
	}
}

// longestCompared is the length of the longest constant expression whose uses are counted.
const longestCompared = 256

// checkExpressionUseLists counts the uses of constant expressions, of which LLVM merges those that are spelled alike.
func (f *file) checkExpressionUseLists(facts []ir.Fact, faults *diag.List) {
	if facts == nil {
		return
	}
	uses := map[string][]ir.Pos{}
	inConstant := map[string]int{}
	note := func(m *ir.Module, first, end uint32) {
		for id := first; id < end; id++ {
			user := m.Value(ir.ValueID(id))
			for _, operand := range user.Operands().All() {
				if operand.Kind() != ir.ExprValue {
					continue
				}
				spelling := printer.Value(operand, longestCompared, false)
				if user.IsConstant() && !user.IsGlobal() || len(spelling) > longestCompared {
					inConstant[spelling] = unknownUses
				} else {
					uses[spelling] = append(uses[spelling], operand.Pos())
				}
			}
		}
	}
	note(f.m, 0, f.levelValues)
	r := f.newRereader()
	for _, b := range f.bodies {
		r.load(b)
		note(r.M, r.M.Values.First(), r.M.Values.Len())
	}
	for _, positions := range uses {
		slices.Sort(positions)
	}
	for _, fact := range facts {
		expression := f.m.Value(fact.Subject)
		spelling := printer.Value(expression, longestCompared, false)
		before, _ := slices.BinarySearch(uses[spelling], fact.At)
		compareUses(faults, fact.At, expression, before+inConstant[spelling], int(fact.Number))
	}
}
