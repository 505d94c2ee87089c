package builder

import (
	"math/big"
	"slices"

	"github.com/llvet/llvet/generated/di"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/module"
)

const bitsPerByte = 8

func (d *Debug) bits(layout module.Type) uint64 { return d.b.SizeOf(layout) * bitsPerByte }

// Basic describes a number, a character or a truth value that is stored as an LLVM type.
func (d *Debug) Basic(name string, layout module.Type, encoding enum.Encoding) module.Metadata {
	defer d.b.c.Pin()()
	return d.b.Node(di.BasicType{Name: name, Size: d.bits(layout), Encoding: encoding})
}

// Pointer describes one into address space 0. The zero Metadata is void.
func (d *Debug) Pointer(to module.Metadata) module.Metadata {
	b := d.b
	defer b.c.Pin()()
	return b.Node(di.DerivedType{Tag: enum.DW_TAG_pointer_type, BaseType: to, Size: d.bits(b.PointerTo(b.IntType(8), 0))})
}

// Typedef describes another name for a type.
func (d *Debug) Typedef(name string, line int, of module.Metadata) module.Metadata {
	defer d.b.c.Pin()()
	return d.b.Node(di.DerivedType{Tag: enum.DW_TAG_typedef, Name: name, File: d.file, Line: lineNumber(line), BaseType: of})
}

// Array describes one that is stored as an LLVM array type.
func (d *Debug) Array(layout module.Type, element module.Metadata) module.Metadata {
	b := d.b
	defer b.c.Pin()()
	if layout.Exists() && layout.Kind() != typekind.Array {
		b.c.Fault(rule.OperandType, "%v is no array", layout)
	}
	bounds := b.Node(di.Subrange{Count: b.Number(int64(layout.Len()))})
	return b.Node(di.CompositeType{Tag: enum.DW_TAG_array_type, BaseType: element, Size: d.bits(layout), Elements: b.Tuple(bounds)})
}

// FunctionType describes the result and the parameters of a function. The zero Metadata as the result is void,
// and as the last parameter stands for any further arguments.
func (d *Debug) FunctionType(result module.Metadata, params ...module.Metadata) module.Metadata {
	defer d.b.c.Pin()()
	return d.b.Node(di.SubroutineType{Types: d.b.Tuple(append([]module.Metadata{result}, params...)...)})
}

// DebugStruct is a struct or a union of the source.
type DebugStruct struct {
	Name string
	Line int
	// Layout is the LLVM type that holds it.
	Layout module.Type
	// Members has, in a struct, one for each field of the layout. The zero DebugMember leaves out a field, such as padding.
	Members []DebugMember
	// Later, if it is given, is the [Builder.LaterNode] by which the members refer to this type. It becomes the result.
	Later module.Metadata
}

// DebugMember is a part of a [DebugStruct].
type DebugMember struct {
	Name string
	Line int
	Type module.Metadata
	// Layout is the LLVM type of a union's member. A struct's has that of its field.
	Layout module.Type
}

// Struct describes one. Its members get the sizes and the offsets of its layout's fields.
func (d *Debug) Struct(s DebugStruct) module.Metadata {
	b := d.b
	defer b.c.Pin()()
	layout, fields := b.measured(s.Layout), s.Layout.Members()
	if !layout.IsStruct() || len(fields) != len(s.Members) {
		b.c.Fault(rule.OperandType, "the layout must be a struct with a field for each member, of which there are %d, and it is %v", len(s.Members), layout)
		s.Members = nil
		return d.composite(enum.DW_TAG_structure_type, s, nil)
	}
	s.Members = slices.Clone(s.Members)
	for i := range s.Members {
		s.Members[i].Layout = fields[i]
	}
	return d.composite(enum.DW_TAG_structure_type, s, slices.Collect(fieldOffsets(layout)))
}

// Union describes one, whose members all start where it does.
func (d *Debug) Union(u DebugStruct) module.Metadata {
	defer d.b.c.Pin()()
	return d.composite(enum.DW_TAG_union_type, u, make([]uint64, len(u.Members)))
}

func (d *Debug) composite(tag enum.Tag, s DebugStruct, offsets []uint64) module.Metadata {
	b, node := d.b, s.Later
	if !node.Exists() {
		node = b.LaterNode()
	}
	var members []module.Metadata
	for i, member := range s.Members {
		if member.Name == "" && !member.Type.Exists() {
			continue
		}
		members = append(members, b.Node(di.DerivedType{
			Tag: enum.DW_TAG_member, Name: member.Name, Scope: node, File: d.file, Line: lineNumber(member.Line),
			BaseType: b.c.MetadataHandle(b.neededNode(member.Type)), Size: d.bits(member.Layout), Offset: offsets[i] * bitsPerByte,
		}))
	}
	b.Define(node, di.CompositeType{
		Distinct: true, Tag: tag, Name: s.Name, File: d.file, Line: lineNumber(s.Line), Size: d.bits(s.Layout), Elements: b.Tuple(members...),
	})
	return node
}

// DebugEnumerator is a named value of an enumeration.
type DebugEnumerator struct {
	Name  string
	Value int64
}

// Enumeration describes one that is stored as an LLVM integer type, which base describes. It lists it in the unit.
func (d *Debug) Enumeration(name string, line int, layout module.Type, base module.Metadata, values ...DebugEnumerator) module.Metadata {
	b := d.b
	defer b.c.Pin()()
	var enumerators []module.Metadata
	for _, value := range values {
		enumerators = append(enumerators, b.Node(di.Enumerator{Name: value.Name, Value: big.NewInt(value.Value)}))
	}
	node := b.Node(di.CompositeType{
		Tag: enum.DW_TAG_enumeration_type, Name: name, File: d.file, Line: lineNumber(line),
		BaseType: base, Size: d.bits(layout), Elements: b.Tuple(enumerators...),
	})
	d.enums.add(b, node)
	return node
}
