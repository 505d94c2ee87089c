package builder

import (
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/cabi"
	"github.com/llvet/llvet/runtime/module"
)

// CType returns the LLVM type that holds a C type in memory, where a Bool is an i8.
// A struct may get fields of padding, so [Builder.COffsetOf] is the sure way to a field.
func (b *Builder) CType(t cabi.Type) module.Type {
	defer b.c.Pin()()
	abi := b.abiFor(t)
	if abi == nil || !b.holdsC(abi, t) {
		return b.IntType(8)
	}
	return b.c.TypeHandle(abi.InMemory(b.c.M, t))
}

// CSizeOf returns C's sizeof on the module's target.
func (b *Builder) CSizeOf(t cabi.Type) uint64 {
	defer b.c.Pin()()
	return b.abiFor(t).Size(t)
}

// CAlignOf returns C's alignof on the module's target.
func (b *Builder) CAlignOf(t cabi.Type) uint64 {
	defer b.c.Pin()()
	return b.abiFor(t).Align(t)
}

// COffsetOf returns the bytes before a member of a struct or a union, or an element of an array or a complex number, counted from 0.
func (b *Builder) COffsetOf(t cabi.Type, field int) uint64 {
	defer b.c.Pin()()
	abi := b.abiFor(t)
	if abi != nil && (field < 0 || field >= max(t.Len(), len(t.Members()))) {
		b.c.Fault(rule.OperandType, "`%v` has no field %d", t, field)
	}
	return abi.Offset(t, field)
}

// abi returns that of the module's target, or reports that there is none and returns nil.
func (b *Builder) abi() *cabi.ABI {
	b.seal()
	abi, isKnown := cabi.For(b.c.M.Triple)
	if !isKnown {
		b.c.Fault(rule.OperandType, "llvet does not know C's types and calls for the module's triple, %q", b.c.M.Triple)
	}
	return abi
}

// abiFor is abi for work on a type, which must be one that an object can have.
func (b *Builder) abiFor(t cabi.Type) *cabi.ABI {
	abi := b.abi()
	if abi == nil {
		return nil
	}
	if err := abi.Check(t); err != nil {
		b.c.Fault(rule.OperandType, "this is no C type: %v", err)
		return nil
	}
	return abi
}

// holdsC reports whether the module's data layout gives a type the size that it has in C, as one for another target may not.
func (b *Builder) holdsC(abi *cabi.ABI, t cabi.Type) bool {
	size := abi.InMemory(b.c.M, t).AllocSize()
	if size != abi.Size(t) {
		b.c.Fault(rule.OperandType, "`%v` has %d bytes on %v, but %d in the module's data layout", t, abi.Size(t), abi, size)
	}
	return size == abi.Size(t)
}
