package cabi

import (
	"errors"
	"fmt"
	"iter"

	"github.com/llvet/llvet/generated/ccall"
	"github.com/llvet/llvet/runtime/ir"
)

// Check says why no object can have a type. Size, Align, Offset and InMemory return zero for such a type.
func (a *ABI) Check(t Type) error {
	if a == nil || a.word() == 0 {
		return errors.New("the ABI does not come from cabi.For")
	}
	if err := t.checkObject(); err != nil {
		return err
	}
	if size, _ := a.measure(t); size > maxSize {
		return fmt.Errorf("a type may have at most %d bytes", maxSize)
	}
	return nil
}

// Size returns C's sizeof.
func (a *ABI) Size(t Type) uint64 {
	if a.Check(t) != nil {
		return 0
	}
	size, _ := a.measure(t)
	return size
}

// Align returns C's alignof.
func (a *ABI) Align(t Type) uint64 {
	if a.Check(t) != nil {
		return 0
	}
	_, align := a.measure(t)
	return align
}

// Offset returns the byte at which a field or an element starts, or 0 if there is no such field.
func (a *ABI) Offset(t Type, field int) uint64 {
	if a.Check(t) != nil || field < 0 {
		return 0
	}
	if field < t.Len() {
		return uint64(field) * a.Size(t.inner()[0])
	}
	for offset := range a.fields(t) {
		if field == 0 {
			return offset
		}
		field--
	}
	return 0
}

// measure returns a size and an alignment. The size stops growing just beyond maxSize.
func (a *ABI) measure(t Type) (size, align uint64) {
	if t.kind == ScalarKind {
		return a.layout(t).Size, a.layout(t).Align
	}
	for _, member := range t.inner() {
		memberSize, memberAlign := a.measure(member)
		align = max(align, memberAlign)
		if t.kind == StructKind {
			size = ir.RoundUp(size, memberAlign) + memberSize
		} else {
			size = max(size, memberSize*max(t.length, 1))
		}
	}
	return min(ir.RoundUp(size, align), maxSize+1), align
}

// fields yields the offset and the type of each member of a struct or a union.
func (a *ABI) fields(t Type) iter.Seq2[uint64, Type] {
	return func(yield func(uint64, Type) bool) {
		var end uint64
		for _, member := range t.inner() {
			size, align := a.measure(member)
			offset := ir.RoundUp(end, align)
			if !yield(offset, member) {
				return
			}
			if t.kind == StructKind {
				end = offset + size
			}
		}
	}
}

// placed is a type at an offset inside another.
type placed struct {
	Type
	offset uint64
}

// children returns the members or all the elements of a small type that starts at an offset.
func (a *ABI) children(p placed) (all []placed) {
	for i := range p.Len() {
		all = append(all, placed{p.inner()[0], p.offset + a.Offset(p.Type, i)})
	}
	if all != nil {
		return all
	}
	for offset, member := range a.fields(p.Type) {
		all = append(all, placed{member, p.offset + offset})
	}
	return all
}

// leaves returns the scalars of a small type, with those of every member of a union.
func (a *ABI) leaves(p placed) (all []placed) {
	if p.kind == ScalarKind {
		return []placed{p}
	}
	for _, child := range a.children(p) {
		all = append(all, a.leaves(child)...)
	}
	return all
}

// representative returns the member that stands for a union in memory: the first of the largest among the most aligned.
func (a *ABI) representative(union Type) (best Type) {
	var bestSize, bestAlign uint64
	for _, member := range union.inner() {
		size, align := a.measure(member)
		if align > bestAlign || align == bestAlign && size > bestSize {
			best, bestSize, bestAlign = member, size, align
		}
	}
	return best
}

// InMemory returns the LLVM type that holds a value in memory. A Bool is an i8, and a union
// is a struct of one of its members and padding. Where the module's data layout aligns a type
// less than C does, as old releases do i128, a struct gets fields of padding too, so
// [ABI.Offset] is the sure way to a field, and [ABI.Align] the alignment to ask for.
func (a *ABI) InMemory(m *ir.Module, t Type) ir.Type {
	if m == nil || a.Check(t) != nil {
		return ir.Type{}
	}
	switch t.kind {
	case ArrayKind:
		return a.InMemory(m, t.inner()[0]).Array(t.length)
	case ComplexKind:
		return a.record(m, Struct(t.inner()[0], t.inner()[0]), a.Size(t))
	case UnionKind:
		return a.record(m, Struct(a.representative(t)), a.Size(t))
	case StructKind:
		return a.record(m, t, a.Size(t))
	}
	if a.layout(t).Class == ccall.Boolean {
		return integer(m, a.Size(t))
	}
	return a.value(m, t)
}

// record returns a literal struct of the fields of t, padded to a size.
func (a *ABI) record(m *ir.Module, t Type, size uint64) ir.Type {
	var fields []ir.TypeID
	end, align := uint64(0), uint64(1)
	padTo := func(offset, naturalAlign uint64) {
		if ir.RoundUp(end, naturalAlign) < offset {
			fields = append(fields, integer(m, 1).Array(offset-end).ID)
		}
	}
	for offset, member := range a.fields(t) {
		field := a.InMemory(m, member)
		fieldAlign := min(max(field.ABIAlign(), 1), a.Align(member))
		padTo(offset, fieldAlign)
		fields = append(fields, field.ID)
		end = offset + a.Size(member)
		align = max(align, fieldAlign)
	}
	padTo(size, align)
	return m.StructType(false, fields)
}

// value returns the LLVM type of a scalar outside memory.
func (a *ABI) value(m *ir.Module, t Type) ir.Type {
	switch layout := a.layout(t); layout.Class {
	case ccall.Boolean:
		return m.IntType(1)
	case ccall.Signed, ccall.Unsigned:
		return integer(m, layout.Size)
	case ccall.Address:
		return integer(m, 1).PointerIn(0)
	default:
		return m.Primitive(layout.Format)
	}
}

func integer(m *ir.Module, bytes uint64) ir.Type { return m.IntType(uint32(8 * bytes)) }
