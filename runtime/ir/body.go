package ir

import (
	"iter"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/typekind"
)

// Body is the inside of one function.
type Body struct {
	Function                     ValueID
	Args, Blocks, Insts, Records []ValueID
	// Attachments holds those of the function, in bitcode, which has them inside the body.
	Attachments []Attachment
	// End is the position of the body's end, and Start, in a stored body, that of the first thing in it.
	Start, End Pos
	// Tangled says that two blocks share a name, so that edges may lead to the wrong one.
	// Edges out of a block whose terminator is missing or broken may be lacking too.
	Tangled bool
	// Flags holds those of all the instructions.
	Flags op.Flags
	// Seal is filled in once the body is whole.
	Seal
	// Serial differs for each body that an overlay holds, so that a Cache can tell them apart.
	Serial uint32
}

// Reserve makes room for so many instructions in an empty body.
func (b *Body) Reserve(count int) { b.Insts = Sized(b.Insts, count)[:0] }

func (b *Body) reset() {
	*b = Body{
		Args: b.Args[:0], Blocks: b.Blocks[:0], Insts: b.Insts[:0], Records: b.Records[:0], Attachments: b.Attachments[:0],
		Serial: b.Serial + 1, Seal: Seal{Summaries: b.Summaries[:0], successors: b.successors, predecessors: b.predecessors},
	}
}

// StartBlock makes a value the next block of the body.
func (m *Module) StartBlock(id ValueID) {
	d, first := m.Value(id).Data(), uint32(len(m.Body.Insts))
	d.Kind, d.Block, d.Index = BlockValue, m.Body.Function, uint32(len(m.Body.Blocks))
	*d.firstNonPhi() = 0
	d.setBounds(first, first)
	m.Body.Blocks = append(m.Body.Blocks, id)
}

// Append makes a value the next instruction or debug record of the newest block.
func (m *Module) Append(id ValueID) {
	b, values := &m.Body, m.Values.all
	d, block, index := &values[id], b.Blocks[len(b.Blocks)-1], uint32(len(b.Insts))
	d.Block, d.Index = block, index
	if d.Kind == RecordValue {
		b.Records = append(b.Records, id)
		return
	}
	first, _ := values[block].bounds()
	values[block].setBounds(first, index+1)
	b.Flags |= d.Flags
	b.Insts = append(b.Insts, id)
}

// place is StartBlock for a block, and Append for anything else.
func (m *Module) place(id ValueID) {
	if m.Value(id).IsBlock() {
		m.StartBlock(id)
	} else {
		m.Append(id)
	}
}

// Sift removes instructions from the body. A debug record that stood before one
// comes to stand before the next that stays.
func (m *Module) Sift(stays func(Value) bool) {
	b, count, record := &m.Body, uint32(0), 0
	for _, id := range b.Blocks {
		block, first := m.Value(id), count
		for _, id := range block.insts() {
			inst := m.Value(id)
			for ; record < len(b.Records) && m.Value(b.Records[record]).Index() <= inst.Index(); record++ {
				m.Value(b.Records[record]).Data().Index = count
			}
			if stays(inst) {
				b.Insts[count], inst.Data().Index = id, count
				count++
			}
		}
		block.Data().setBounds(first, count)
	}
	b.Insts = b.Insts[:count]
}

// NumberLocals gives the arguments, blocks and results without a name the numbers that text has for them.
func (m *Module) NumberLocals(b *Body) {
	next := uint32(0)
	number := func(ids ...ValueID) {
		for _, id := range ids {
			if d := m.Value(id).Data(); d.Name.Len == 0 && d.Type != TypeID(typekind.Void) {
				d.Name.Offset = next
				next++
			}
		}
	}
	number(b.Args...)
	for _, block := range b.Blocks {
		number(block)
		number(m.Value(block).instsIn(b)...)
	}
}

// Function returns the function whose body is loaded.
func (m *Module) Function() Global { return Global{m.Value(m.Body.Function)} }

// Block returns the block of that index.
func (m *Module) Block(index uint32) Value { return m.at(m.Body.Blocks, index) }

// Arg returns the argument of that index.
func (m *Module) Arg(index int) Value { return m.at(m.Body.Args, uint32(index)) }

func (m *Module) at(list []ValueID, index uint32) Value {
	if index < uint32(len(list)) {
		return m.Value(list[index])
	}
	return m.Value(0)
}

func (m *Module) each(list []ValueID) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for _, id := range list {
			if !yield(m.Value(id)) {
				return
			}
		}
	}
}

// Blocks yields the blocks of the loaded body.
func (m *Module) Blocks() iter.Seq[Value] { return m.each(m.Body.Blocks) }

// Instructions yields the instructions of the loaded body.
func (m *Module) Instructions() iter.Seq[Value] { return m.each(m.Body.Insts) }

// Index returns the place of an argument, a block or an instruction in its function.
func (v Value) Index() int { return int(v.Data().Index) }

// Block returns the block that holds an instruction or a debug record.
func (v Value) Block() Value { return v.m.Value(v.Data().Block) }

func (v Value) insts() []ValueID { return v.instsIn(v.body()) }

func (v Value) instsIn(b *Body) []ValueID {
	first, end := v.Bounds()
	return b.Insts[first:end]
}

// Instructions yields the instructions of a block.
func (v Value) Instructions() iter.Seq[Value] { return v.m.each(v.insts()) }

// First returns the first instruction of a block.
func (v Value) First() Value { return v.m.at(v.insts(), 0) }

// Last returns the last instruction of a block.
func (v Value) Last() Value { return v.m.at(v.insts(), uint32(len(v.insts())-1)) }

// FirstNonPhi returns the first instruction of a block that is not a phi.
func (v Value) FirstNonPhi() Value {
	if !v.IsBlock() {
		return v.none()
	}
	// Many edges may ask, so the block remembers the answer.
	known := v.Data().firstNonPhi()
	if *known != 0 {
		return v.m.Value(ValueID(*known))
	}
	first := v.First()
	for first.Op() == op.Phi {
		first = first.Next()
	}
	// Many goroutines may be reading a stored body, whose blocks know the answer unless they have none.
	if first.Exists() {
		*known = uint32(first.ID)
	}
	return first
}

// Terminator returns the terminator of a block.
func (v Value) Terminator() Value { return v.terminatorIn(v.body()) }

func (v Value) terminatorIn(b *Body) Value {
	insts := v.instsIn(b)
	if last := v.m.at(insts, uint32(len(insts)-1)); last.Op().IsTerminator() {
		return last
	}
	return v.none()
}

// Predecessors returns the edges into a block.
func (v Value) Predecessors() []Edge {
	if !v.IsBlock() || v.Index() >= len(v.body().Blocks) {
		return nil
	}
	return v.body().Predecessors(v.Data().Index)
}

// Next returns the instruction after this one in its block.
func (v Value) Next() Value { return v.neighbour(v.Data().Index + 1) }

// Previous returns the instruction before this one in its block.
func (v Value) Previous() Value { return v.neighbour(v.Data().Index - 1) }

func (v Value) neighbour(index uint32) Value {
	if other := v.m.at(v.body().Insts, index); other.Data().Block == v.Data().Block {
		return other
	}
	return v.none()
}

// Following returns the instruction that a debug record stands before.
func (v Value) Following() Value { return v.neighbour(v.Data().Index) }
