package convert

import (
	"math/big"
	"slices"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// convertConstants converts those that only need another word.
func (c *converter) convertConstants() {
	for v := range c.values() {
		switch {
		case v.Kind() == ir.PoisonValue && !c.to.In(release.PoisonValues):
			v.Data().Kind = ir.UndefValue
		case v.Kind() == ir.SplatValue:
			c.checkSplat(v)
		case v.Kind() == ir.ExprValue:
			c.convertFlags(v)
			if view.AsGetElementPtr(v).HasRange() && c.from.In(release.InrangeOffsets) != c.to.In(release.InrangeOffsets) {
				c.drop("keyword", "inrange")
				build.SetRange(c.m, v.Data(), new(big.Int), new(big.Int))
			}
		}
	}
}

// mostSplatLanes is the length of the longest splat that is written out.
const mostSplatLanes = 1 << 16

func (c *converter) checkSplat(v ir.Value) {
	lane := v.Operand(0)
	isShort := c.to.In(release.PrintedSplats) && (lane.IsInt() || lane.IsFloat())
	if !isShort && v.Type().IsFixedVector() && v.Type().Lanes() > mostSplatLanes {
		c.refuse(v.Pos(), "this splat would be written out for LLVM %v, and llvet does that for up to %d lanes", c.to, mostSplatLanes)
	}
}

// expander turns the constant expressions that a release lacks into instructions.
type expander struct {
	*converter
	*build.Expander
	// at is the statement before which the instructions go.
	at ir.Value
}

func (c *converter) expandConstants() {
	lacked := c.findLacked()
	if lacked == nil {
		return
	}
	x := &expander{converter: c}
	x.Expander = build.NewExpander(c.m, lacked, ir.UndefValue, func(data ir.ValueData, operands ...ir.Use) ir.Value {
		made := c.newInstruction(x.at, data, operands...)
		c.emit(made)
		return made
	})
	for b := range c.m.Bodies() {
		x.expandBody(b)
	}
}

// findLacked returns the expressions that the wanted release lacks, and that nothing else can stand for.
func (c *converter) findLacked() (lacked []ir.ValueID) {
	for v := range c.values() {
		if v.Kind() != ir.ExprValue || c.to.In(v.Op().ConstantReleases()) {
			continue
		}
		if entry := c.operationFor(v); entry != nil && entry.BecomesOp != op.None {
			v.Data().Op = entry.BecomesOp
		} else if folded := build.Fold(v); folded.Exists() && folded.Kind() != ir.ExprValue {
			c.edits.Replace(v, folded)
		} else {
			lacked = append(lacked, v.ID)
		}
	}
	c.commitEdits()
	return lacked
}

// incoming is an operand of a phi.
type incoming struct {
	phi   ir.Value
	index int
}

func (x *expander) expandBody(b *ir.Body) {
	atEnd := map[ir.ValueID][]incoming{}
	for _, id := range b.Insts {
		phi := view.AsPhi(x.m.Value(id))
		for i, v := range phi.Values().All() {
			if x.Lacks(v) {
				block := phi.Blocks().At(i).ID
				atEnd[block] = append(atEnd[block], incoming{phi.Value, 2 * i})
			}
		}
	}
	x.rebuild(b, func(inst ir.Value) {
		x.at = inst
		x.Forget()
		if inst.Op().IsTerminator() {
			x.expandIncoming(inst, atEnd[inst.Block().ID])
		}
		if inst.Op() != op.Phi && !inst.Op().IsPad() {
			x.expandOperands(inst)
		}
		x.emit(inst)
	})
}

// expandIncoming computes values for phis before the terminator that leads to them.
func (x *expander) expandIncoming(terminator ir.Value, all []incoming) {
	for i, in := range all {
		// The entries that one phi has for a block must have one value.
		if i > 0 && all[i-1].phi.Is(in.phi) {
			setOperand(in.phi, in.index, in.phi.Operand(all[i-1].index))
			continue
		}
		x.expandOperand(in.phi, in.index)
	}
	isBranching := terminator.Op() != op.Br || view.AsBr(terminator).Condition().Exists()
	for _, id := range x.emitted {
		made := x.m.Value(id)
		divisor := made.Operand(1)
		if isBranching && slices.Contains([]op.Code{op.UDiv, op.SDiv, op.URem, op.SRem}, made.Op()) && (!divisor.IsInt() || divisor.Int() <= 0) {
			x.refuse(terminator.Pos(), "a phi after this branch has a constant division, which as an instruction could trap on the other paths")
		}
	}
}

func (x *expander) expandOperands(statement ir.Value) {
	for user, i := range x.LackedUses(statement) {
		x.expandOperand(user, i)
	}
	if statement.Kind() == ir.RecordValue && x.Lacks(statement.Operand(view.VariableRecordDescribedSlot).Metadata().Value()) {
		x.forgetLocation(statement)
	}
}

func (x *expander) expandOperand(user ir.Value, i int) {
	if !x.ExpandOperand(user, i) {
		x.refuse(x.at.Pos(), "this vector is too long to be computed lane by lane")
	}
}

// deepest bounds the walks that recur. The printer has the same limit.
const deepest = 10_000

func (c *converter) integer(bits uint32, number int64) ir.Value {
	return c.m.Value(c.m.AddInt(c.m.IntType(bits).ID, 0, uint64(number), number < 0))
}
