package making

import (
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
)

// Begin starts an operation with so many operands before its list.
func (c *Core) Begin(code op.Code, fixed int) {
	c.operation = ir.ValueData{Op: code, Pos: c.At}
	c.operands = append(c.operands[:0], make([]ir.Use, fixed)...)
	if slot := view.SpaceSlot(code); slot >= 0 {
		c.SetWord(slot, c.M.Layout.AllocaSpace)
	}
}

// SetOperand gives it one of those before its list.
func (c *Core) SetOperand(slot int, operand Operand) { c.operands[slot] = c.Use(c.Operand(operand)) }

// SetMetadata is SetOperand for metadata.
func (c *Core) SetMetadata(slot int, md module.Metadata) {
	if id := c.Metadata(md); id != 0 {
		c.operands[slot] = ir.Use{Value: c.M.AddMetadataValue(id, c.At), Pos: c.At}
	}
}

// AddOperands adds to its list.
func (c *Core) AddOperands(operands []Operand) {
	for _, operand := range operands {
		c.operands = append(c.operands, c.Use(c.Needed(operand)))
	}
}

// AddBlocks is AddOperands for blocks.
func (c *Core) AddBlocks(blocks []module.Block) {
	for _, block := range blocks {
		c.operands = append(c.operands, c.Use(c.Needed(block)))
	}
}

// SetWord gives it a field that is no operand.
func (c *Core) SetWord(slot int, word uint32) { c.operation.Imm[slot] = word }

// Indices returns the word for those of an aggregate's part.
func (c *Core) Indices(indices []uint32) uint32 {
	if len(indices) == 0 {
		c.Fault(rule.Syntax, "`%v` needs at least one index", c.operation.Op)
	}
	return c.M.AddCounted(indices)
}

// End adds it to the module, and a statement at the cursor.
func (c *Core) End(kind ir.ValueKind) Op {
	c.operation.Kind = kind
	if kind == ir.InstructionValue && c.Location != 0 {
		c.M.Attach(&c.operation, ir.Attachment{Name: "dbg", Node: c.Location, At: c.At})
	}
	v := c.M.Value(c.M.AddUser(c.operation, c.operands...))
	v.Data().Type = view.ResultType(v).ID
	if kind != ir.ExprValue {
		c.insert(v)
	}
	return c.Op(v)
}

// element adds one of an array that is kept as plain numbers.
func (c *Core) element(array ir.Value, index int) ir.Value {
	t, bits := array.Type().Element(), build.DataAt(array, index)
	if t.IsFloat() {
		return c.M.Value(c.M.AddFloatBits(t.ID, c.At, bits, 0))
	}
	return c.M.Value(c.M.AddInt(t.ID, c.At, bits, false))
}

// insertOperands puts some before one of an operation's, or after the last. It leaves room behind them for as many again.
func (c *Core) insertOperands(v ir.Value, index int, added ...ir.Use) {
	d, uses := v.Data(), &c.M.Uses
	count := d.Count + uint32(len(added))
	if count > c.room[v.ID] {
		first := uses.AddAll(v.UseList())
		c.room[v.ID] = 2 * count
		uses.Extend(int(2*count - d.Count))
		d.First = first
	}
	d.Count = count
	all := v.UseList()
	copy(all[index+len(added):], all[index:])
	copy(all[index:], added)
}

// attach gives an instruction or a global metadata under a name. Unless isAdded, it first takes away all of that name.
func (c *Core) attach(v ir.Value, name string, md module.Metadata, isAdded bool) {
	c.CheckMetadataName(name)
	var all []ir.Attachment
	for _, a := range v.Attachments() {
		if isAdded || a.Name != name {
			all = append(all, a)
		}
	}
	if node := c.Metadata(md); node != 0 {
		all = append(all, ir.Attachment{Name: name, Node: node, At: c.At})
	}
	v.SetAttachments(all)
}

// BlockAddress adds that of a block.
func (c *Core) BlockAddress(block ir.Value) ir.Value {
	fn := block.EnclosingFunction()
	address := build.BlockAddress(c.M, c.At, c.Use(fn.Value), ir.Str{}, fn.Type().Space())
	c.addresses[address.ID] = block.ID
	return address
}
