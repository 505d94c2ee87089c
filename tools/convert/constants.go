package convert

import (
	"math/big"
	"slices"

	"github.com/llvet/llvet/generated/fallbacks"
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
	// lacking says of each constant whether it is or holds such an expression.
	lacking []bool
	// made holds the instruction for each constant that one statement uses.
	made map[ir.ValueID]ir.Value
}

func (c *converter) expandConstants() {
	x := expander{converter: c, made: map[ir.ValueID]ir.Value{}}
	if !x.findLacking() {
		return
	}
	for b := range c.m.Bodies() {
		x.expandBody(b)
	}
}

// findLacking reports whether there is any.
func (x *expander) findLacking() bool {
	var pending []ir.ValueID
	for v := range x.values() {
		if v.Kind() != ir.ExprValue || x.to.In(v.Op().ConstantReleases()) {
			continue
		}
		if entry := x.operationFor(v); entry != nil && entry.BecomesOp != op.None {
			v.Data().Op = entry.BecomesOp
		} else if folded := build.Fold(v); folded.Exists() && folded.Kind() != ir.ExprValue {
			x.edits.Replace(v, folded)
		} else {
			pending = append(pending, v.ID)
		}
	}
	x.commitEdits()
	if pending == nil {
		return false
	}
	users := map[ir.ValueID][]ir.ValueID{}
	for v := range x.values() {
		if kind := v.Kind(); kind == ir.ExprValue || kind == ir.AggregateValue || kind == ir.SplatValue {
			for _, use := range v.UseList() {
				users[use.Value] = append(users[use.Value], v.ID)
			}
		}
	}
	x.lacking = make([]bool, x.m.Values.Len())
	for ; len(pending) > 0; pending = pending[1:] {
		if id := pending[0]; !x.lacking[id] {
			x.lacking[id] = true
			pending = append(pending, users[id]...)
		}
	}
	return true
}

func (x *expander) isLacking(v ir.Value) bool { return int(v.ID) < len(x.lacking) && x.lacking[v.ID] }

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
			if x.isLacking(v) {
				block := phi.Blocks().At(i).ID
				atEnd[block] = append(atEnd[block], incoming{phi.Value, 2 * i})
			}
		}
	}
	x.rebuild(b, func(inst ir.Value) {
		clear(x.made)
		if inst.Op().IsTerminator() {
			x.expandIncoming(inst, atEnd[inst.Block().ID])
		}
		if inst.Op() != op.Phi && !inst.Op().IsPad() {
			x.expandOperands(inst, inst)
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
		setOperand(in.phi, in.index, x.expand(in.phi.Operand(in.index), terminator, 0))
	}
	isBranching := terminator.Op() != op.Br || view.AsBr(terminator).Condition().Exists()
	for _, made := range x.made {
		divisor := made.Operand(1)
		if isBranching && slices.Contains([]op.Code{op.UDiv, op.SDiv, op.URem, op.SRem}, made.Op()) && (!divisor.IsInt() || divisor.Int() <= 0) {
			x.refuse(terminator.Pos(), "a phi after this branch has a constant division, which as an instruction could trap on the other paths")
		}
	}
}

func (x *expander) expandOperands(user, at ir.Value) {
	for i, operand := range user.Operands().All() {
		switch {
		case operand.Kind() == ir.BundleValue:
			x.expandOperands(operand, at)
		case x.isLacking(operand):
			setOperand(user, i, x.expand(operand, at, 0))
		case user.Kind() == ir.RecordValue && i == view.VariableRecordDescribedSlot && x.isLacking(operand.Metadata().Value()):
			x.forgetLocation(user)
		}
	}
}

// deepest bounds the walks that recur. The printer has the same limit.
const deepest = 10_000

func (x *expander) expand(v, at ir.Value, depth int) ir.Value {
	if !x.isLacking(v) || depth > deepest {
		return v
	}
	if made, known := x.made[v.ID]; known {
		return made
	}
	operands := slices.Clone(v.UseList())
	for i := range operands {
		operands[i].Value = x.expand(x.m.Used(operands[i]), at, depth+1).ID
	}
	var made ir.Value
	if v.Kind() == ir.ExprValue {
		made = x.newInstruction(at, *v.Data(), operands...)
		x.emit(made)
	} else {
		made = x.assemble(v.Type(), operands, at)
	}
	x.made[v.ID] = made
	return made
}

// assemble emits the instructions that make a struct, an array or a vector of its parts. A splat has only one.
func (x *expander) assemble(t ir.Type, parts []ir.Use, at ir.Value) ir.Value {
	whole := build.Plain(ir.UndefValue, t, 0)
	if t.IsScalableVector() || build.PartCount(t) > max(mostLanes, uint64(len(parts))) {
		x.refuse(at.Pos(), "this vector is too long to be computed lane by lane")
		return whole
	}
	for i := range build.PartCount(t) {
		data := ir.ValueData{Op: op.InsertValue, Type: t.ID}
		operands := []ir.Use{{Value: whole.ID}, parts[min(int(i), len(parts)-1)]}
		if t.IsVector() {
			data.Op = op.InsertElement
			operands = append(operands, ir.Use{Value: x.integer(32, int64(i)).ID})
		} else {
			data.Imm[fallbacks.Slots[op.InsertValue].Indices] = x.m.AddCounted([]uint32{uint32(i)})
		}
		whole = x.newInstruction(at, data, operands...)
		x.emit(whole)
	}
	return whole
}

func (c *converter) integer(bits uint32, number int64) ir.Value {
	return c.m.Value(c.m.AddInt(c.m.IntType(bits).ID, 0, uint64(number), number < 0))
}
