package ir

import (
	"cmp"
	"iter"
	"maps"
	"slices"
)

// A check reads each body into Module.Body, and forgets it. A load reads it there
// too, and then stores it with its function. Either way, values find the body that holds them.

// ShareAll says that all which the module holds so far is not part of the body that a load reads next.
func (m *Module) ShareAll() {
	for _, pool := range m.pools() {
		pool.share(true)
	}
}

// StoreBody hands the body that has just been read to its function, and leaves the place empty for the next.
func (m *Module) StoreBody() {
	if m.Bitcode {
		m.Function().SetAttachments(m.Body.Attachments)
	}
	m.settleBody()
	m.store()
}

// settleBody adds to the body that has just been read what only a stored one needs.
func (m *Module) settleBody() {
	read := &m.Body
	for _, arg := range read.Args {
		m.Value(arg).Data().Block = read.Function
	}
	// Position 0 stands for none, and wraps around to be the last.
	beforeStart, values := read.End-1, m.Values.Own()
	for i := range values {
		if values[i].Kind != ArgumentValue {
			beforeStart = min(beforeStart, values[i].Pos-1)
		}
	}
	for _, own := range m.Nodes.Own() {
		beforeStart = min(beforeStart, own.Pos-1)
	}
	read.Start = min(beforeStart+1, read.End)
}

// store gives the current body's function a copy of it, and empties it.
func (m *Module) store() {
	header := m.Function().Header()
	header.body = m.takeBody()
}

func (m *Module) takeBody() *Body {
	b := &m.Body
	for _, block := range b.Blocks {
		m.Value(block).FirstNonPhi()
	}
	stored := &Body{}
	stored.copyFrom(b)
	m.findEdges(b)
	stored.successors, stored.predecessors = b.successors.clone(), b.predecessors.clone()
	b.reset()
	return stored
}

// copyFrom fills an empty body with what another has from its reader.
func (b *Body) copyFrom(other *Body) {
	b.Function, b.Start, b.End, b.Tangled, b.Flags = other.Function, other.Start, other.End, other.Tangled, other.Flags
	b.Args, b.Blocks = append(b.Args, other.Args...), append(b.Blocks, other.Blocks...)
	b.Insts, b.Records = append(b.Insts, other.Insts...), append(b.Records, other.Records...)
}

// Rewrite makes a stored body the current one for a change. Its function then gets a new one, so a walk of the old one can go on.
func (m *Module) Rewrite(b *Body, change func()) {
	m.isStored = false
	m.Body.copyFrom(b)
	change()
	m.store()
	m.isStored = true
}

// SetBody gives a function of a loaded module these arguments, and these blocks, each followed by its statements.
func (g Global) SetBody(args []ValueID, statements iter.Seq[ValueID]) {
	m, old := g.m, cmp.Or(g.Body(), &noBody)
	m.Rewrite(&Body{Function: g.ID, Start: old.Start, End: old.End, Args: args}, func() {
		for id := range statements {
			m.place(id)
		}
	})
	g.Header().Defined = true
	m.NumberLocals(g.Body())
}

// DropBody makes a function a declaration.
func (g Global) DropBody() { g.Header().body, g.Header().Defined = nil, false }

// Enter makes a stored body the current one of an overlay, as if that had just read it.
func (m *Module) Enter(b *Body) {
	m.Reset()
	m.Body.Attachments = append(m.Body.Attachments, m.Value(b.Function).Attachments()...)
	m.Body.copyFrom(b)
	for _, id := range b.Insts {
		m.Attachments.AddAll(m.Value(id).Attachments())
	}
}

// Clone returns a copy of a loaded module whose arrays can change without touching the original.
func (m *Module) Clone() *Module {
	clone := m.CloneHeaders()
	for _, pool := range clone.pools() {
		pool.detach()
	}
	return clone
}

// Copy is Clone for a copy that may be edited in any way.
func (m *Module) Copy() *Module {
	clone, kept := m.Clone(), *m.Kept
	clone.Kept, clone.Symbols.slots, clone.Comdats, clone.Named = &kept, slices.Clone(m.Symbols.slots), slices.Clone(m.Comdats), slices.Clone(m.Named)
	for i, named := range m.Named {
		clone.Named[i].Nodes = slices.Clone(named.Nodes)
	}
	kept.Numbered, kept.Undeclared, kept.Unread, kept.addressed = maps.Clone(m.Numbered), maps.Clone(m.Undeclared), maps.Clone(m.Unread), maps.Clone(m.addressed)
	kept.UseOrders, kept.AttachmentKinds, kept.origins = slices.Clone(m.UseOrders), slices.Clone(m.AttachmentKinds), slices.Clone(m.origins)
	kept.callers, kept.callerIndices = slices.Clone(m.callers), maps.Clone(m.callerIndices)
	return clone
}

// CloneHeaders is Clone for a copy in which only the headers of globals change. It adds to the original's spare room, which nothing else may meanwhile.
func (m *Module) CloneHeaders() *Module {
	clone := *m
	clone.Globals.detach()
	clone.types.index, clone.types.key = maps.Clone(m.types.index), nil
	clone.Body, clone.Facts, clone.caches = Body{}, slices.Clip(m.Facts), nil
	return &clone
}

// EndLoad says that all bodies have been stored.
func (m *Module) EndLoad() {
	if m.isStored {
		return
	}
	for _, pool := range m.pools() {
		pool.share(false)
	}
	m.isStored, m.caches = true, nil
	m.findAddressedBlocks()
	slices.SortStableFunc(m.UseOrders, func(a, b UseOrder) int { return cmp.Compare(a.At, b.At) })
}

// Body returns the stored body of a function, or nil.
func (g Global) Body() *Body { return g.Header().body }

// Bodies yields those that are stored, in the order of their functions.
func (m *Module) Bodies() iter.Seq[*Body] {
	return func(yield func(*Body) bool) {
		for fn := range m.AllGlobals() {
			if b := fn.Body(); b != nil && !yield(b) {
				return
			}
		}
	}
}

// EnclosingFunction returns the one that holds an argument, a block, an instruction or a debug record of a stored body.
// One that an edit has removed, or not yet placed, has none.
func (v Value) EnclosingFunction() Global {
	if v.IsInstruction() || v.Kind() == RecordValue {
		v = v.Block()
	}
	if !v.IsBlock() && !v.IsArgument() {
		return Global{v.none()}
	}
	return v.Block().AsFunction()
}

// noBody stands for that of a value which is in none. Nothing writes to it.
var noBody Body

// body returns the one that holds a value.
func (v Value) body() *Body {
	if v.m.isStored {
		return v.storedBody()
	}
	return &v.m.Body
}

func (v Value) storedBody() *Body { return cmp.Or(v.EnclosingFunction().Body(), &noBody) }

// RecordsBefore returns the debug records that stand before an instruction.
func (v Value) RecordsBefore() []ValueID {
	records := v.body().Records
	byPlace := func(record ValueID, place int) int { return cmp.Compare(v.m.Value(record).Index(), place) }
	first, _ := slices.BinarySearchFunc(records, v.Index(), byPlace)
	count, _ := slices.BinarySearchFunc(records[first:], v.Index()+1, byPlace)
	return records[first : first+count]
}

// Statements yields the blocks of a body, each followed by its debug records and instructions, as text has them.
func (m *Module) Statements(b *Body) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		records := b.Records
		recordsUpTo := func(place uint32) bool {
			for ; len(records) > 0 && m.Value(records[0]).Data().Index <= place; records = records[1:] {
				if !yield(m.Value(records[0])) {
					return false
				}
			}
			return true
		}
		for _, id := range b.Blocks {
			first, end := m.Value(id).Bounds()
			if !yield(m.Value(id)) {
				return
			}
			for place := first; place < end; place++ {
				if !recordsUpTo(place) || !yield(m.Value(b.Insts[place])) {
					return
				}
			}
		}
		recordsUpTo(uint32(len(b.Insts)))
	}
}

// AddressedBlock returns the block of a blockaddress in a loaded module.
func (v Value) AddressedBlock() Value { return v.m.Value(v.m.addressed[v.ID]) }

// SetAddressedBlock gives a blockaddress its block, and the name that this has now.
func (v Value) SetAddressedBlock(block Value) {
	v.m.addressed[v.ID], v.Data().Name = block.ID, block.Data().Name
	if v.m.Bitcode {
		v.Data().Name = Str{Offset: block.Data().Index}
	}
}

// label is how a blockaddress names a block. In bitcode the number is the block's index.
type label struct {
	function ValueID
	name     string
	number   uint32
}

func labelOf(function ValueID, v Value) label {
	switch {
	case v.m.Bitcode && v.IsBlock():
		return label{function, "", v.Data().Index}
	case v.Text() == "":
		return label{function, "", v.Data().Name.Offset}
	}
	return label{function, v.Text(), 0}
}

func (m *Module) findAddressedBlocks() {
	blocks, indexed := map[label]ValueID{}, map[ValueID]bool{}
	for address := range m.AllValues() {
		if address.Kind() != BlockAddressValue {
			continue
		}
		function := address.Operand(0).AsGlobal()
		if function.Body() != nil && !indexed[function.ID] {
			indexed[function.ID] = true
			for _, block := range function.Body().Blocks {
				blocks[labelOf(function.ID, m.Value(block))] = block
			}
		}
		m.addressed[address.ID] = blocks[labelOf(function.ID, address)]
	}
}
