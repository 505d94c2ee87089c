package convert

import (
	"cmp"
	"iter"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/runtime/ir"
)

// rebuild gives each instruction and debug record of a body to a function, which emits what is to stand in its place from the end of the pass on.
func (c *converter) rebuild(b *ir.Body, rewrite func(ir.Value)) {
	c.function = c.m.Value(b.Function).AsGlobal()
	for v := range c.m.Statements(b) {
		if v.IsBlock() {
			continue
		}
		c.emitted = c.emitted[:0]
		rewrite(v)
		if len(c.emitted) != 1 || c.emitted[0] != v.ID {
			c.edits.Remove(v)
			c.edits.InsertAfter(v, c.emitted...)
		}
	}
	c.function = c.m.Value(0).AsGlobal()
}

func (c *converter) rebuildAll(rewrite func(ir.Value)) {
	for b := range c.m.Bodies() {
		c.rebuild(b, rewrite)
	}
}

func (c *converter) emit(v ir.Value) { c.emitted = append(c.emitted, v.ID) }

func (c *converter) commitEdits() { c.err = cmp.Or(c.err, c.edits.Commit()) }

// statements yields the instructions and the debug records of all bodies.
func (c *converter) statements() iter.Seq[ir.Value] {
	return func(yield func(ir.Value) bool) {
		defer func() { c.function = c.m.Value(0).AsGlobal() }()
		for b := range c.m.Bodies() {
			c.function = c.m.Value(b.Function).AsGlobal()
			for _, list := range [][]ir.ValueID{b.Insts, b.Records} {
				for _, id := range list {
					if !yield(c.m.Value(id)) {
						return
					}
				}
			}
		}
	}
}

// values yields all that the module holds now, whether it uses them or not.
func (c *converter) values() iter.Seq[ir.Value] {
	return func(yield func(ir.Value) bool) {
		for id := range ir.ValueID(c.m.Values.Len()) {
			if !yield(c.m.Value(id)) {
				return
			}
		}
	}
}

func uses(values ...ir.Value) []ir.Use {
	list := make([]ir.Use, len(values))
	for i, v := range values {
		list[i].Value = v.ID
	}
	return list
}

// newInstruction makes one at the place of another, with its source location.
func (c *converter) newInstruction(at ir.Value, data ir.ValueData, operands ...ir.Use) ir.Value {
	data.Kind, data.Pos, data.Name = ir.InstructionValue, at.Pos(), ir.Str{}
	data.Block, data.Index = 0, 0
	if dbg := at.Attachment("dbg"); dbg.Name != "" {
		c.m.Attach(&data, dbg)
	} else {
		c.m.Attach(&data)
	}
	return c.m.Value(c.m.AddUser(data, operands...))
}

func bitcastTo(t ir.Type) ir.ValueData {
	return ir.ValueData{Kind: ir.ExprValue, Op: op.BitCast, Type: t.ID, Imm: [5]uint32{uint32(t.ID)}}
}

// cast returns a pointer as one of another type. Unless it is a constant, that emits an instruction for a user.
func (c *converter) cast(v ir.Value, t ir.Type, user ir.Value) ir.Value {
	switch {
	case v.Type() == t:
		return v
	case v.IsNull() || v.IsUndef():
		return c.m.Value(c.m.AddValue(ir.ValueData{Kind: v.Kind(), Type: t.ID}))
	case v.IsConstant():
		return c.m.Value(c.m.AddUser(bitcastTo(t), uses(v)...))
	}
	cast := c.newInstruction(user, bitcastTo(t), uses(v)...)
	c.emit(cast)
	return cast
}

func setOperand(user ir.Value, i int, v ir.Value) { user.UseList()[i].Value = v.ID }

func (c *converter) setOperands(user ir.Value, operands []ir.Use) {
	first := c.m.Uses.AddAll(operands)
	user.Data().First, user.Data().Count = first, uint32(len(operands))
}
