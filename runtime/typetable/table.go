// Package typetable holds a decoded bitcode type table, and the part of its decoding that is
// the same for every record. Package generated/typerecords is the way in.
package typetable

import (
	"fmt"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
)

// Type is one entry of a table, as its record gives it.
type Type struct {
	Kind typekind.Kind
	// Identified structs are distinct even when their fields are equal, and Opaque ones have no body.
	Identified, Opaque, Packed, Variadic bool
	// Bits is the width of an integer or a byte, and Space the address space of a pointer.
	Bits, Space uint32
	// Len is the length of an array or a vector.
	Len uint64
	// Contained holds the ids of the pointee, the element, the fields, the result and then the
	// parameters, or a target type's type parameters. An opaque pointer has none.
	Contained []uint32
	// Ints holds a target type's integer parameters.
	Ints []uint32
	// Name is that of an identified struct, if it has one, or of a target type.
	Name string
}

// Table is a sound type table.
type Table struct {
	// Types is indexed by type id.
	Types []Type
	// order has each type after those that it contains, identified structs aside. It is nil
	// if the ids are in such an order.
	order []uint32
}

// Error is a fault of a table.
type Error struct {
	// Record is the index of the record at fault, or -1 for the table as a whole.
	Record int
	Cause  string
	// Needs, unless empty, holds the releases that have what Lacked names.
	Needs  release.Set
	Lacked string
}

func (e *Error) Error() string {
	if e.Record < 0 {
		return e.Cause
	}
	return fmt.Sprintf("record %d: %s", e.Record, e.Cause)
}

// Name applies a record of a symbol table: a type id, then characters.
func (t *Table) Name(record int, operands []uint64) error {
	if len(operands) == 0 {
		return &Error{Record: record, Cause: "a type's name lacks the id of its type"}
	}
	id := uint32(operands[0])
	if int64(id) >= int64(len(t.Types)) {
		return &Error{Record: record, Cause: fmt.Sprintf("a name is given to type %d, but the table has %d", id, len(t.Types))}
	}
	if named := &t.Types[id]; named.Identified && named.Name == "" {
		name := make([]byte, len(operands)-1)
		for i, character := range operands[1:] {
			name[i] = byte(character)
		}
		named.Name = string(name)
	}
	return nil
}

// Build makes the types in a module and returns them by id. primitive gives the type for a kind
// without operands. A struct without a name is called by its id.
func (t *Table) Build(m *ir.Module, primitive func(typekind.Kind) ir.Type) []ir.TypeID {
	built := make([]ir.TypeID, len(t.Types))
	for id := range t.Types {
		switch entry := &t.Types[id]; {
		case entry.Identified && entry.Name == "":
			built[id] = m.NewStruct(fmt.Sprint(id)).ID
		case entry.Identified:
			built[id] = m.NewStruct(entry.Name).ID
		}
	}
	var parts []ir.TypeID
	partsOf := func(entry *Type) []ir.TypeID {
		parts = parts[:0]
		for _, id := range entry.Contained {
			parts = append(parts, built[id])
		}
		return parts
	}
	for id := range uint32(len(t.Types)) {
		if t.order != nil {
			id = t.order[id]
		}
		if entry := &t.Types[id]; !entry.Identified {
			built[id] = entry.build(m, partsOf(entry), primitive).ID
		}
	}
	for id := range t.Types {
		if entry := &t.Types[id]; entry.Identified && !entry.Opaque {
			m.Type(built[id]).SetBody(entry.Packed, partsOf(entry), 0)
		}
	}
	return built
}

func (t *Type) build(m *ir.Module, parts []ir.TypeID, primitive func(typekind.Kind) ir.Type) ir.Type {
	switch t.Kind {
	case typekind.Integer:
		return m.IntType(t.Bits)
	case typekind.Byte:
		return m.ByteType(t.Bits)
	case typekind.Pointer:
		if len(parts) == 0 {
			return m.PointerType(t.Space)
		}
		return m.Type(parts[0]).PointerIn(t.Space)
	case typekind.Array:
		return m.Type(parts[0]).Array(t.Len)
	case typekind.Vector, typekind.ScalableVector:
		return m.Type(parts[0]).Vector(max(uint32(t.Len), 1), t.Kind == typekind.ScalableVector)
	case typekind.Function:
		return m.Type(parts[0]).Function(parts[1:], t.Variadic)
	case typekind.Struct:
		return m.StructType(t.Packed, parts)
	case typekind.Target:
		return m.TargetType(t.Name, parts, t.Ints)
	}
	return primitive(t.Kind)
}
