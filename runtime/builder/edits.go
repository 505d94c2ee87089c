package builder

import (
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/making"
	"github.com/llvet/llvet/runtime/module"
)

// At puts the cursor at the end of a block.
func (b *Builder) At(block module.Block) {
	b.c.Enter()
	b.c.MoveCursor(b.c.Value(block.Value))
}

// AtStart puts the cursor at the start of a block, after its phis and its pad.
func (b *Builder) AtStart(block module.Block) {
	b.c.Enter()
	b.c.MoveCursor(b.c.Value(block.Value))
	if b.c.Cursor().Exists() {
		b.c.MoveCursor(b.c.FirstFree(b.c.Cursor()))
	}
}

// Before puts the cursor before an instruction.
func (b *Builder) Before(instruction Operand) {
	b.c.Enter()
	b.c.MoveCursor(b.c.Operand(instruction))
}

// After puts the cursor after an instruction.
func (b *Builder) After(instruction Operand) {
	b.c.Enter()
	b.c.MoveCursor(b.c.Operand(instruction))
	if b.c.Cursor().Exists() {
		b.c.MoveCursor(b.c.After(b.c.Cursor()))
	}
}

// Block returns the one that the cursor is in.
func (b *Builder) Block() module.Block {
	return b.c.ValueHandle(making.BlockOf(b.c.Cursor()).ID).AsBlock()
}

// IsTerminated reports whether what stands before the cursor ends its block.
func (b *Builder) IsTerminated() bool {
	b.c.Enter()
	at := b.c.Cursor()
	return at.EnclosingFunction().Exists() && b.c.Open(at) && b.c.Before(at).Op().IsTerminator()
}

// Local adds an alloca at the start of the function that the cursor is in, where LLVM wants it. The cursor stays.
func (b *Builder) Local(t module.Type) Op {
	defer b.c.Pin()()
	at, location := b.c.Cursor(), b.c.Location
	if !b.c.Open(at) {
		return Op{}
	}
	b.c.MoveCursor(b.c.After(b.c.Entry(at.EnclosingFunction())))
	b.c.Location = 0
	slot := b.Alloca(t)
	b.c.MoveCursor(at)
	b.c.Location = location
	return slot
}

// Change returns an instruction of the module with the methods that change it.
func (b *Builder) Change(instruction Operand) Op {
	b.c.Enter()
	v := b.c.Needed(instruction)
	if v.Exists() && !v.IsInstruction() {
		b.c.Fault(rule.OperandType, "%v is no instruction", v)
		return Op{}
	}
	return b.c.Op(v)
}

// ChangeGlobal is Change for a function, a variable, an alias or an ifunc.
func (b *Builder) ChangeGlobal(global Operand) Global {
	b.c.Enter()
	v := b.c.Needed(global)
	if v.Exists() && !v.IsGlobal() {
		b.c.Fault(rule.OperandType, "%v is no global", v)
	}
	return b.c.Global(v.AsGlobal())
}

// Not returns what takes an attribute away, whatever its argument, where others are added.
func Not(a Attribute) Attribute { return making.Not(a) }

// Erase takes an instruction, a debug record, a block or a global out of the module. A use of it that remains is a finding.
func (b *Builder) Erase(value Operand) {
	b.c.Enter()
	if v := b.c.Operand(value); v.IsGlobal() {
		b.c.Remove(v.AsGlobal())
	} else {
		b.c.Erase(v)
	}
}

// ReplaceUses lets one value stand for another in all the uses that this has now, those in metadata too. Later uses stay.
func (b *Builder) ReplaceUses(old, by Operand) {
	b.c.Enter()
	b.c.Replace(b.c.Needed(old), b.c.Needed(by))
}

// Split moves an instruction and those after it to a new block, which it returns. The old block branches to it, and the phis that named the old one follow.
func (b *Builder) Split(first Operand, name string) module.Block {
	defer b.c.Pin()()
	v := b.c.Operand(first)
	if v.IsBlock() {
		v = b.c.M.Value(0)
	}
	if !b.c.Open(v) {
		return module.Block{}
	}
	head := v.Block()
	tail := b.c.ValueHandle(b.c.Split(v, name).ID).AsBlock()
	b.within(head, func() { b.Br(tail).Attach("dbg", b.c.MetadataHandle(v.Attached("dbg").ID)) })
	return tail
}

// within builds at the end of a block, and puts the cursor back.
func (b *Builder) within(block ir.Value, build func()) {
	at := b.c.Cursor()
	b.c.MoveCursor(block)
	build()
	b.c.RestoreCursor(at)
}

// StripDebugInfo takes all of it out of the module.
func (b *Builder) StripDebugInfo() {
	b.Module()
	b.c.Enter()
	b.c.Location = 0
	build.StripDebugInfo(b.c.M)
}
