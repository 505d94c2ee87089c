package text

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// constantOrderFact is a directive on a global or a constant expression, which is checked after all bodies.
const constantOrderFact = "constant-use-order"

// useListOrder reads a uselistorder directive.
func (p *parser) useListOrder() {
	at := p.Pos()
	p.Next()
	v := p.M.Used(p.Operand())
	p.Comma()
	indices := p.permutation()
	isCounted := v.Kind() == ir.ExprValue && p.fn == nil && p.M.Has(release.ExpressionsAsWritten)
	switch {
	case p.Tainted:
	case v.Kind() == ir.ForwardValue && p.fn != nil:
		p.Errorf(rule.UseListOrder, v.Pos(), "this value is not defined before its uselistorder")
	case v.IsGlobal() || v.Kind() == ir.ForwardValue || isCounted:
		p.M.Facts = append(p.M.Facts, ir.Fact{Kind: constantOrderFact, At: at, Subject: v.ID, Number: uint64(len(indices))})
	case !v.IsConstant():
		compareUses(p.Faults, at, v, p.usesOfLocal(v), len(indices))
	}
	if p.isKeeping() && !p.Tainted {
		p.kept.KeepUseOrder(v.ID, at, indices)
	}
}

// blockUseListOrder reads a uselistorder_bb directive.
func (p *parser) blockUseListOrder() {
	p.ordersBlockUses = true
	order := blockOrder{Fact: ir.Fact{At: p.Pos()}}
	p.AcceptWord(token.KwUselistorderBb)
	if p.Tok != token.Global {
		p.Expect(token.Global)
		return
	}
	order.Subject = p.globalUse().Value
	p.Comma()
	if p.Tok == token.Local && !p.Numbered {
		order.Text = strings.Clone(p.text(p.name()))
		p.Next()
	} else {
		p.Expected("the name of a block")
	}
	p.Comma()
	order.indices = p.permutation()
	if !p.Tainted {
		p.blockOrders = append(p.blockOrders, order)
	}
}

// permutation reads the indices of a directive.
func (p *parser) permutation() (indices []uint64) {
	at := p.Pos()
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
	return indices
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

func (p *parser) usesOfLocal(v ir.Value) useCount {
	return useCount{known: p.localUses()[v.ID], mayLack: v.IsBlock() && p.hasBlockAddresses()}
}

func (p *parser) hasBlockAddresses() bool {
	if p.takesAddresses == nil {
		takes := strings.Contains(p.Source, token.KwBlockaddress.String())
		p.takesAddresses = &takes
	}
	return *p.takesAddresses
}

// useCount is how many uses a value has. With mayLack, that leaves out any by constants, which LLVM merges and folds.
type useCount struct {
	known   int
	mayLack bool
}

func compareUses(faults *diag.List, at ir.Pos, v ir.Value, uses useCount, indices int) {
	if uses.known > indices || uses.known < indices && !uses.mayLack {
		faults.Errorf(rule.UseListOrder, at, "%v has %s, but the directive orders %d", v, diag.Count(uses.known, "use"), indices)
	}
}

// blockOrder is a uselistorder_bb. Its fact names a function and a block, as that of a blockaddress does.
type blockOrder struct {
	ir.Fact
	indices []uint64
}

// checkUseLists checks the directives that need all bodies.
func (f *file) checkUseLists(facts []ir.Fact, faults *diag.List) {
	f.checkConstantUseLists(factsOfKind(facts, constantOrderFact), faults)
	if f.blockOrders == nil {
		return
	}
	r := f.newRereader()
	byFunction := func(a, b blockOrder) int { return cmp.Compare(a.Subject, b.Subject) }
	for _, order := range slices.SortedStableFunc(slices.Values(f.blockOrders), byFunction) {
		fn := f.m.Value(order.Subject)
		b, defined := f.bodyOf(fn)
		if defined {
			r.load(b)
		}
		if !defined || !r.block(order.Fact).IsBlock() {
			faults.Errorf(rule.UseListOrder, order.At, "%v defines no such block", fn)
			continue
		}
		block := r.block(order.Fact)
		compareUses(faults, order.At, block, r.usesOfLocal(block), len(order.indices))
		if stored := fn.AsGlobal().Body(); stored != nil && block.Index() < len(stored.Blocks) {
			f.m.KeepUseOrder(stored.Blocks[block.Index()], order.At, order.indices)
		}
	}
}
