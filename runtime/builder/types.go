package builder

import (
	"iter"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/making"
	"github.com/llvet/llvet/runtime/module"
)

// IntType returns iN.
func (b *Builder) IntType(bits uint32) module.Type { return b.c.TypeHandle(b.c.M.IntType(bits)) }

// ByteType returns bN.
func (b *Builder) ByteType(bits uint32) module.Type { return b.c.TypeHandle(b.c.M.ByteType(bits)) }

// PointerType returns ptr.
func (b *Builder) PointerType() module.Type { return b.c.TypeHandle(b.c.M.PointerType(0)) }

// PointerTypeIn returns ptr addrspace(N).
func (b *Builder) PointerTypeIn(space uint32) module.Type {
	b.c.Enter()
	return b.c.TypeHandle(b.c.M.PointerType(b.c.Space(space)))
}

// PointerTo returns a typed pointer into an address space or, where pointers are opaque, ptr.
func (b *Builder) PointerTo(pointee module.Type, space uint32) module.Type {
	b.c.Enter()
	return b.c.TypeHandle(b.c.Type(pointee).PointerIn(b.c.Space(space)))
}

// ArrayType returns [length x element].
func (b *Builder) ArrayType(length uint64, element module.Type) module.Type {
	b.c.Enter()
	return b.c.TypeHandle(b.c.Type(element).Array(length))
}

// VectorType returns <lanes x element>.
func (b *Builder) VectorType(lanes uint32, element module.Type) module.Type {
	b.c.Enter()
	return b.vector(lanes, element, false)
}

// ScalableVectorType returns <vscale x lanes x element>.
func (b *Builder) ScalableVectorType(lanes uint32, element module.Type) module.Type {
	b.c.Enter()
	return b.vector(lanes, element, true)
}

func (b *Builder) vector(lanes uint32, element module.Type, scalable bool) module.Type {
	if lanes == 0 {
		b.c.Fault(rule.NumberRange, "a vector needs at least one lane")
	}
	return b.c.TypeHandle(b.c.Type(element).Vector(max(lanes, 1), scalable))
}

// typeIDs leaves out those that are missing, which it reports.
func (b *Builder) typeIDs(types []module.Type) (ids []ir.TypeID) {
	for _, t := range types {
		if own := b.c.Type(t); own.Exists() {
			ids = append(ids, own.ID)
		}
	}
	return ids
}

// FunctionType returns result (params...).
func (b *Builder) FunctionType(result module.Type, params ...module.Type) module.Type {
	b.c.Enter()
	return b.c.TypeHandle(b.c.Type(result).Function(b.typeIDs(params), false))
}

// VariadicType returns the type of a function that takes any further arguments.
func (b *Builder) VariadicType(result module.Type, params ...module.Type) module.Type {
	b.c.Enter()
	return b.c.TypeHandle(b.c.Type(result).Function(b.typeIDs(params), true))
}

// StructType returns the literal { fields... }.
func (b *Builder) StructType(fields ...module.Type) module.Type {
	b.c.Enter()
	return b.c.TypeHandle(b.c.M.StructType(false, b.typeIDs(fields)))
}

// PackedStructType returns the literal <{ fields... }>.
func (b *Builder) PackedStructType(fields ...module.Type) module.Type {
	b.c.Enter()
	return b.c.TypeHandle(b.c.M.StructType(true, b.typeIDs(fields)))
}

// TargetType returns target("name", types..., numbers...).
func (b *Builder) TargetType(name string, types []module.Type, numbers ...uint32) module.Type {
	b.c.Enter()
	return b.c.TypeHandle(b.c.M.TargetType(name, b.typeIDs(types), numbers))
}

// OpaqueStruct returns a new struct type whose fields are not known, or not yet: see [Builder.SetFields].
// Its name gets a number behind it if another has it. With an empty one, it is numbered.
func (b *Builder) OpaqueStruct(name string) module.Type {
	b.c.Enter()
	b.c.Name(name)
	m := b.c.M
	if b.structs == nil {
		b.structs = making.Names{}
		for t := range m.TypesAfter(0) {
			if t.IsIdentified() && !m.Numbered[t.ID] {
				b.structs.Take(t.Name())
			}
		}
	}
	t := m.NewStruct(b.structs.Unique(name))
	if name == "" {
		m.Numbered[t.ID] = true
	}
	return b.c.TypeHandle(t)
}

// NamedStruct is OpaqueStruct with the fields of a literal struct type.
func (b *Builder) NamedStruct(name string, literal module.Type) module.Type {
	defer b.c.Pin()()
	t, wasSealed := b.OpaqueStruct(name), b.isSealed
	b.SetFields(t, literal)
	b.isSealed = wasSealed
	return t
}

// SetFields gives an opaque struct those of a literal struct type.
func (b *Builder) SetFields(opaque, literal module.Type) {
	b.c.Enter()
	t, fields := b.c.Type(opaque), b.c.Type(literal)
	if !t.IsOpaque() || !fields.IsStruct() {
		b.c.Fault(rule.OperandType, "this needs an opaque struct and a literal one, but has %v and %v", t, fields)
		return
	}
	t.SetBody(fields.IsPacked(), fields.MemberIDs(), 0)
	b.isSealed = false
}

// seal brings the sizes of types up to date.
func (b *Builder) seal() {
	if !b.isSealed {
		b.c.M.SealTypes()
		b.isSealed = true
	}
}

// measured returns a type whose size is known, and reports one that is not.
func (b *Builder) measured(of module.Type) ir.Type {
	b.seal()
	t := b.c.Type(of)
	switch {
	case b.c.M.Layout.Text == "":
		b.c.Fault(rule.OperandType, "the size of %v depends on a data layout, and the module has none: give it a triple that llvet knows, or a layout", t)
	case t.Exists() && (!t.IsSized() || t.IsScalable() || !t.IsMeasured()):
		b.c.Fault(rule.OperandType, "%v has no size that is fixed and known", t)
	}
	return t
}

// SizeOf returns the bytes that a value of a type takes in an array, as C's sizeof does.
func (b *Builder) SizeOf(t module.Type) uint64 {
	b.c.Enter()
	return b.measured(t).AllocSize()
}

// AlignOf returns the alignment in bytes that the data layout gives a type.
func (b *Builder) AlignOf(t module.Type) uint64 {
	b.c.Enter()
	return b.measured(t).ABIAlign()
}

// OffsetOf returns the bytes before a field of a struct, counted from 0.
func (b *Builder) OffsetOf(of module.Type, field int) (offset uint64) {
	b.c.Enter()
	t := b.measured(of)
	if !t.IsStruct() || field < 0 || field >= t.Count() {
		b.c.Fault(rule.OperandType, "%v has no field %d", t, field)
		return 0
	}
	for offset = range fieldOffsets(t) {
		if field == 0 {
			break
		}
		field--
	}
	return offset
}

// fieldOffsets yields the bytes before each field of a struct.
func fieldOffsets(t ir.Type) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		var offset uint64
		for _, member := range t.Members() {
			if !t.IsPacked() {
				offset = ir.RoundUp(offset, max(member.ABIAlign(), 1))
			}
			if !yield(offset) {
				return
			}
			offset += member.AllocSize()
		}
	}
}
