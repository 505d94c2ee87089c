package loaded

import (
	"cmp"
	"iter"
	"slices"

	"github.com/llvet/llvet/runtime/ir"
)

// Body is the inside of a function. The Index of each of its values is a place in one of these lists.
// That of a debug record is the place of the instruction that it stands before.
type Body struct {
	Function                     ir.ValueID
	Args, Blocks, Insts, Records []ir.ValueID
	m                            *ir.Module
}

// BodyOf returns the body that an overlay is checking.
func BodyOf(m *ir.Module) *Body {
	b := &m.Body
	return &Body{b.Function, b.Args, b.Blocks, b.Insts, b.Records, m}
}

// KeepBody takes over the body that has just been read, and leaves the place empty for the next.
func (m *Module) KeepBody() {
	read := &m.Module.Body
	kept := &Body{read.Function, slices.Clone(read.Args), slices.Clone(read.Blocks), slices.Clone(read.Insts), slices.Clone(read.Records), m.Module}
	for _, list := range [][]ir.ValueID{kept.Args, kept.Blocks} {
		for _, id := range list {
			m.Value(id).Data().Block = kept.Function
		}
	}
	if m.Bitcode {
		fn := m.Value(kept.Function).Data()
		fn.FirstAttachment, fn.Attachments = m.Attachments.AddAll(read.Attachments), uint32(len(read.Attachments))
	}
	m.bodies[kept.Function] = kept
	*read = ir.Body{Args: read.Args[:0], Blocks: read.Blocks[:0], Insts: read.Insts[:0], Records: read.Records[:0]}
}

// Body returns that of a function, or nil.
func (m *Module) Body(function ir.ValueID) *Body { return m.bodies[function] }

// Around returns the body that holds an argument, a block, an instruction or a debug record, or nil.
func (m *Module) Around(v ir.Value) *Body {
	if v.IsInstruction() || v.Kind() == ir.RecordValue {
		v = v.Block()
	}
	if !v.IsBlock() && !v.IsArgument() {
		return nil
	}
	return m.bodies[v.Block().ID]
}

// InstructionsOf returns those of a block.
func (b *Body) InstructionsOf(block ir.ValueID) []ir.ValueID {
	first, end := b.m.Value(block).Bounds()
	return b.Insts[first:end]
}

// RecordsBefore returns the debug records that stand before an instruction.
func (b *Body) RecordsBefore(inst ir.ValueID) []ir.ValueID {
	byPlace := func(record ir.ValueID, place int) int { return cmp.Compare(b.m.Value(record).Index(), place) }
	place := b.m.Value(inst).Index()
	first, _ := slices.BinarySearchFunc(b.Records, place, byPlace)
	count, _ := slices.BinarySearchFunc(b.Records[first:], place+1, byPlace)
	return b.Records[first : first+count]
}

// Successors yields the blocks that a block's terminator names, once for each time.
func (b *Body) Successors(block ir.ValueID) iter.Seq[ir.Value] {
	return func(yield func(ir.Value) bool) {
		insts := b.InstructionsOf(block)
		if len(insts) == 0 || !b.m.Value(insts[len(insts)-1]).Op().IsTerminator() {
			return
		}
		for _, operand := range b.m.Value(insts[len(insts)-1]).Operands().All() {
			if b.holds(operand) && !yield(operand.Definition()) {
				return
			}
		}
	}
}

// holds reports whether a value is one of the blocks. In faulty bitcode, one may be declared and never started.
func (b *Body) holds(block ir.Value) bool {
	return block.IsBlock() && block.Index() < len(b.Blocks) && b.Blocks[block.Index()] == block.ID
}

// Predecessors returns, for each block, those whose terminators name it.
func (b *Body) Predecessors() [][]ir.ValueID {
	// Most blocks have at most two, for which one array has room.
	const usual = 2
	all, room := make([][]ir.ValueID, len(b.Blocks)), make([]ir.ValueID, usual*len(b.Blocks))
	for i := range all {
		all[i] = room[usual*i:][:0:usual]
	}
	for _, block := range b.Blocks {
		for next := range b.Successors(block) {
			all[next.Index()] = append(all[next.Index()], block)
		}
	}
	return all
}

// AddressedBlock returns the block of a blockaddress.
func (m *Module) AddressedBlock(address ir.Value) ir.Value {
	b := m.bodies[address.Operand(0).ID]
	if b == nil {
		return m.Value(0)
	}
	name := address.Data().Name
	if m.Bitcode && int(name.Offset) < len(b.Blocks) {
		return m.Value(b.Blocks[name.Offset])
	}
	return m.Value(m.addressed[address.ID])
}

// FindAddressedBlocks looks up the names that the blockaddress constants of text give, once all bodies have been read.
func (m *Module) FindAddressedBlocks() {
	type label struct {
		function ir.ValueID
		name     string
		number   uint32
	}
	labelOf := func(function ir.ValueID, v ir.Value) label {
		if v.Text() == "" {
			return label{function, "", v.Data().Name.Offset}
		}
		return label{function, v.Text(), 0}
	}
	blocks, indexed := map[label]ir.ValueID{}, map[ir.ValueID]bool{}
	m.addressed = map[ir.ValueID]ir.ValueID{}
	for id := range ir.ValueID(m.Values.Len()) {
		address := m.Value(id)
		if address.Kind() != ir.BlockAddressValue {
			continue
		}
		function := address.Operand(0).ID
		if b := m.bodies[function]; b != nil && !indexed[function] {
			indexed[function] = true
			for _, block := range b.Blocks {
				blocks[labelOf(function, m.Value(block))] = block
			}
		}
		m.addressed[id] = blocks[labelOf(function, address)]
	}
}
