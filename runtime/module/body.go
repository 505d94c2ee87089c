package module

import (
	"iter"

	"github.com/llvet/llvet/generated/view"
)

// Block is a basic block.
type Block struct{ Value }

// Instructions yields those of the block.
func (b Block) Instructions() iter.Seq[Instruction] {
	first, end := b.ir().Bounds()
	return b.instructions(b.Parent().body().Insts[first:end])
}

// Terminator returns the instruction that ends the block. In a faulty module there may be none.
func (b Block) Terminator() Instruction { return Instruction{b.other(b.ir().Terminator().ID)} }

// Successors returns the blocks that the terminator names, once for each time.
func (b Block) Successors() (blocks []Block) {
	for use := range b.Terminator().Operands() {
		if target := use.Value.AsBlock(); target.Exists() {
			blocks = append(blocks, target)
		}
	}
	return blocks
}

// Predecessors returns the blocks whose terminators name this one, once for each time.
func (b Block) Predecessors() (blocks []Block) {
	for use := range b.Uses() {
		if use.User.Op().IsTerminator() {
			blocks = append(blocks, use.User.AsInstruction().Block())
		}
	}
	return blocks
}

// Instruction is an instruction. Its Op is op.None if not even that could be read.
type Instruction struct{ Value }

// Block returns the block that holds the instruction.
func (i Instruction) Block() Block { return Block{i.other(i.ir().Block().ID)} }

// DebugRecords returns those that stand before the instruction. Calls of llvm.dbg intrinsics are instructions of their own.
func (i Instruction) DebugRecords() []Value { return i.others(i.ir().RecordsBefore()) }

func (i Instruction) call() view.Call { return view.AsCall(i.ir()) }

// Attributes returns those of a call itself, without those of its callee.
func (i Instruction) Attributes() Attributes { return i.attributes(i.call().FunctionAttributes()) }

// ReturnAttributes returns those that a call gives its result.
func (i Instruction) ReturnAttributes() Attributes { return i.attributes(i.call().ReturnAttributes()) }

// ArgAttributes returns those that a call gives an argument, counted from 0.
func (i Instruction) ArgAttributes(index int) Attributes {
	return i.attributes(i.call().ArgAttributes(index))
}
