package making

import (
	"iter"
	"slices"
	"strconv"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
)

// bodies holds those that have been opened for change since the last commit.
type bodies struct {
	drafts map[ir.ValueID]*draft
	// opened holds their functions, in order.
	opened []ir.ValueID
	// declaredArgs holds the arguments that have been handed out for functions without a body.
	declaredArgs map[ir.ValueID][]ir.ValueID
	// links has an entry for each value. A block and its statements form a ring.
	links []link
	// cursor is what the next statement goes before: another, or the block whose last it becomes. isOpen says that its body has a draft.
	cursor ir.ValueID
	isOpen bool
	// Location is attached to each new instruction, unless it is null.
	Location ir.MetadataID
	// locations, unless it is nil, holds the Location of each function but the one that is located.
	locations map[ir.ValueID]ir.MetadataID
	located   ir.ValueID
}

type link struct{ previous, next ir.ValueID }

// draft is a body that is open for change.
type draft struct {
	args, blocks []ir.ValueID
	// tails holds the blocks that have been split off each, which follow it, the newest first.
	tails map[ir.ValueID][]ir.ValueID
}

func (c *Core) link(id ir.ValueID) *link {
	if int(id) >= len(c.links) {
		size := int(c.M.Values.Len()) + c.M.Values.Room()
		links := make([]link, size)
		copy(links, c.links)
		c.links = links
	}
	return &c.links[id]
}

// linkBefore puts a statement into the ring of another, or of a block.
func (c *Core) linkBefore(id, next ir.ValueID) {
	own := c.link(id)
	*own = link{c.links[next].previous, next}
	c.links[own.previous].next, c.links[next].previous = id, id
}

func (c *Core) unlink(id ir.ValueID) {
	own := c.links[id]
	c.links[own.previous].next, c.links[own.next].previous = own.next, own.previous
}

// open returns the draft of a function's body.
func (c *Core) open(fn ir.Global) *draft {
	if d := c.drafts[fn.ID]; d != nil {
		return d
	}
	d := &draft{}
	c.drafts[fn.ID], c.opened = d, append(c.opened, fn.ID)
	b := fn.Body()
	if args, isKnown := c.declaredArgs[fn.ID]; b == nil && isKnown {
		d.args = args
		return d
	}
	if b == nil {
		for i, t := range fn.ValueType().Members() {
			d.args = append(d.args, c.M.AddValue(ir.ValueData{Kind: ir.ArgumentValue, Type: t.ID, Pos: fn.Pos(), Block: fn.ID, Index: uint32(i)}))
		}
		return d
	}
	d.args, d.blocks = b.Args, slices.Clone(b.Blocks)
	for v := range c.M.Statements(b) {
		if v.IsBlock() {
			*c.link(v.ID) = link{v.ID, v.ID}
		} else {
			c.linkBefore(v.ID, v.Data().Block)
		}
	}
	return d
}

// Open opens the body that holds a block or a statement, and reports whether there is one.
func (c *Core) Open(v ir.Value) bool {
	fn := v.EnclosingFunction()
	if !fn.Exists() || v.IsArgument() {
		c.Fault(rule.UndefinedName, "this needs a block, or an instruction that is in one")
		return false
	}
	c.open(fn)
	return true
}

// Args returns those of a function.
func (c *Core) Args(fn ir.Global) []ir.ValueID { return c.open(fn).args }

func (c *Core) newBlock(fn ir.Global, name string) ir.ValueID {
	id := c.M.AddValue(ir.ValueData{Kind: ir.BlockValue, Type: ir.TypeID(typekind.Label), Pos: c.At, Block: fn.ID, Name: c.Name(name)})
	*c.link(id) = link{id, id}
	return id
}

// AddBlock gives a function a new last block.
func (c *Core) AddBlock(fn ir.Global, name string) ir.ValueID {
	d, id := c.open(fn), c.newBlock(fn, name)
	d.blocks = append(d.blocks, id)
	return id
}

// MoveCursor puts it before a statement, or at the end of a block.
func (c *Core) MoveCursor(to ir.Value) {
	c.cursor, c.isOpen = 0, false
	if c.Open(to) {
		c.cursor, c.isOpen = to.ID, true
	}
	c.followCursor()
}

// RestoreCursor puts it back where Cursor has found it, which may be nowhere.
func (c *Core) RestoreCursor(at ir.Value) {
	c.cursor, c.isOpen = at.ID, false
	c.followCursor()
}

// Entry returns the first block of a function that has one.
func (c *Core) Entry(fn ir.Global) ir.Value { return c.M.Value(c.open(fn).blocks[0]) }

// FirstFree returns what comes after the phis and the pad of a block. The body must be open.
func (c *Core) FirstFree(block ir.Value) ir.Value {
	v := c.After(block)
	for v.Op() == op.Phi || v.Op().IsPad() {
		v = c.After(v)
	}
	return v
}

// Cursor returns what MoveCursor was given.
func (c *Core) Cursor() ir.Value { return c.M.Value(c.cursor) }

// BlockOf returns a block itself, and that of a statement.
func BlockOf(v ir.Value) ir.Value {
	if v.IsBlock() {
		return v
	}
	return v.Block()
}

// After returns the next statement, or after the last its block. The body must be open.
func (c *Core) After(v ir.Value) ir.Value { return c.M.Value(c.links[v.ID].next) }

// Before is After the other way round.
func (c *Core) Before(v ir.Value) ir.Value { return c.M.Value(c.links[v.ID].previous) }

// insert puts a statement at the cursor.
func (c *Core) insert(v ir.Value) {
	if !c.isOpen && c.Cursor().EnclosingFunction().Exists() {
		c.MoveCursor(c.Cursor())
	}
	if !c.isOpen {
		c.Fault(rule.Syntax, "this `%v` has no block to go in: the builder's cursor is in none", v.Op())
		return
	}
	v.Data().Block = BlockOf(c.Cursor()).ID
	c.linkBefore(v.ID, c.cursor)
}

// Erase takes a statement out of its block, or a block with its statements out of its function.
func (c *Core) Erase(v ir.Value) {
	if !c.Open(v) {
		return
	}
	if !v.IsBlock() {
		if c.cursor == v.ID {
			c.cursor = c.After(v).ID
		}
		c.unlink(v.ID)
	}
	for v.IsBlock() && c.After(v).ID != v.ID {
		c.Erase(c.After(v))
	}
	c.isOpen = false
	c.blame(v)
	v.Data().Block = 0
}

// Split moves a statement and those after it to a new block, which it returns. The old one is left without a terminator.
func (c *Core) Split(first ir.Value, name string) ir.Value {
	fn, head := first.EnclosingFunction(), first.Block()
	d, tail := c.open(fn), c.newBlock(fn, name)
	if d.tails == nil {
		d.tails = map[ir.ValueID][]ir.ValueID{}
	}
	d.tails[head.ID] = append(d.tails[head.ID], tail)
	for v := first; !v.IsBlock(); {
		next := c.After(v)
		c.unlink(v.ID)
		c.linkBefore(v.ID, tail)
		v.Data().Block, v = tail, next
	}
	if c.cursor == head.ID {
		c.cursor = tail
	}
	for _, target := range c.Before(c.M.Value(tail)).Operands().All() {
		if target.IsBlock() && target.EnclosingFunction().Is(fn.Value) {
			c.redirectPhis(target, head.ID, tail)
		}
	}
	return c.M.Value(tail)
}

// redirectPhis tells those of a block that what came from one block now comes from another.
func (c *Core) redirectPhis(block ir.Value, from, to ir.ValueID) {
	for phi := c.After(block); phi.Op() == op.Phi || phi.Kind() == ir.RecordValue; phi = c.After(phi) {
		for i, source := range phi.Operands().All() {
			if source.ID == from {
				phi.UseList()[i] = ir.Use{Value: to, Pos: c.At}
			}
		}
	}
}

// statements yields the blocks of a draft that have not been erased, each followed by its statements.
func (c *Core) statements(d *draft) iter.Seq[ir.ValueID] {
	return func(yield func(ir.ValueID) bool) {
		waiting := slices.Clone(d.blocks)
		slices.Reverse(waiting)
		for len(waiting) > 0 {
			block := waiting[len(waiting)-1]
			waiting = append(waiting[:len(waiting)-1], d.tails[block]...)
			if c.M.Value(block).Data().Block == 0 {
				continue
			}
			for id := block; ; {
				if !yield(id) {
					return
				}
				if id = c.links[id].next; id == block {
					break
				}
			}
		}
	}
}

// storeBodies hands each draft to its function. One without blocks is a declaration.
func (c *Core) storeBodies() {
	for _, id := range c.opened {
		fn, d := c.M.Value(id).AsGlobal(), c.drafts[id]
		if c.isEmpty(d) {
			fn.DropBody()
			c.declaredArgs[id] = d.args
			continue
		}
		c.makeNamesUnique(d)
		fn.SetBody(d.args, c.statements(d))
	}
	clear(c.drafts)
	c.opened, c.isOpen = nil, false
}

func (c *Core) isEmpty(d *draft) bool {
	for range c.statements(d) {
		return false
	}
	return true
}

// makeNamesUnique leaves each name to the oldest local that has it, and gives the others a number behind it.
func (c *Core) makeNamesUnique(d *draft) {
	var named []ir.ValueID
	for _, locals := range []iter.Seq[ir.ValueID]{slices.Values(d.args), c.statements(d)} {
		for id := range locals {
			if c.M.Value(id).Data().Name.Len != 0 {
				named = append(named, id)
			}
		}
	}
	slices.Sort(named)
	names := make(Names, len(named))
	repeated := slices.DeleteFunc(named, func(id ir.ValueID) bool { return names.Take(c.M.Value(id).Text()) })
	for _, id := range repeated {
		v := c.M.Value(id)
		v.Data().Name = c.Text(names.Unique(v.Text()))
	}
}

// Names holds those that are taken, each with the last number that has been put behind it.
type Names map[string]int

// Take takes a name, and reports whether it was free.
func (names Names) Take(name string) bool {
	_, isTaken := names[name]
	if !isTaken {
		names[name] = 0
	}
	return !isTaken
}

// Unique takes a name or, if that is not free, the name with a number behind it.
func (names Names) Unique(name string) string {
	own := name
	for name != "" && !names.Take(own) {
		names[name]++
		own = name + "." + strconv.Itoa(names[name])
	}
	return own
}
