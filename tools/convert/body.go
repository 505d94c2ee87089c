package convert

import (
	"iter"
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/loaded"
)

// rebuild gives each instruction and debug record of a body to a function, which emits what is to stand in its place.
func (c *converter) rebuild(b *loaded.Body, rewrite func(ir.Value)) {
	m, records := c.m, b.Records
	c.function = m.Value(b.Function).AsGlobal()
	m.Module.Body = ir.Body{Insts: make([]ir.ValueID, 0, len(b.Insts)), Records: make([]ir.ValueID, 0, len(records))}
	for _, block := range b.Blocks {
		first, end := m.Value(block).Bounds()
		m.StartBlock(block)
		for place := first; place < end; place++ {
			for ; len(records) > 0 && m.Value(records[0]).Index() <= int(place); records = records[1:] {
				rewrite(m.Value(records[0]))
			}
			rewrite(m.Value(b.Insts[place]))
		}
	}
	b.Insts, b.Records = m.Module.Body.Insts, m.Module.Body.Records
	m.Module.Body, c.function = ir.Body{}, m.Value(0).AsGlobal()
}

func (c *converter) rebuildAll(rewrite func(ir.Value)) {
	for _, b := range c.bodies {
		c.rebuild(b, rewrite)
	}
}

func (c *converter) emit(v ir.Value) { c.m.Append(v.ID) }

// statements yields the instructions and the debug records of all bodies.
func (c *converter) statements() iter.Seq[ir.Value] {
	return func(yield func(ir.Value) bool) {
		defer func() { c.function = c.m.Value(0).AsGlobal() }()
		for _, b := range c.bodies {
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
	data.Kind, data.Pos, data.Name, data.Attachments = ir.InstructionValue, at.Pos(), ir.Str{}, 0
	if i := slices.IndexFunc(at.Attachments(), func(a ir.Attachment) bool { return a.Name == "dbg" }); i >= 0 {
		data.FirstAttachment, data.Attachments = at.Data().FirstAttachment+uint32(i), 1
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

// replace lets one value stand for another, from the end of the pass on.
func (c *converter) replace(old, by ir.Value) {
	// In code that is never reached, an instruction may lead to itself.
	end := c.resolved(by.ID)
	if end == old.ID {
		end = c.m.AddValue(ir.ValueData{Kind: ir.UndefValue, Type: old.Type().ID})
	}
	c.replaced[old.ID] = end
}

func (c *converter) resolved(id ir.ValueID) ir.ValueID {
	end := id
	for c.replaced[end] != 0 {
		end = c.replaced[end]
	}
	for id != end {
		next := c.replaced[id]
		c.replaced[id] = end
		id = next
	}
	return end
}

func (c *converter) applyReplacements() {
	if len(c.replaced) == 0 {
		return
	}
	gone := make([]bool, c.m.Values.Len())
	for id := range c.replaced {
		gone[id] = true
	}
	all := c.m.Uses.Run(0, c.m.Uses.Len())
	for i, use := range all {
		if int(use.Value) < len(gone) && gone[use.Value] {
			all[i].Value = c.resolved(use.Value)
		}
	}
	nodes := c.m.Nodes.Run(0, c.m.Nodes.Len())
	for i := range nodes {
		if node := &nodes[i]; node.Kind() == mdkind.MDValue && gone[node.First] {
			node.First = uint32(c.resolved(ir.ValueID(node.First)))
		}
	}
	clear(c.replaced)
}
