// Package loaded holds a module with all that a check throws away. The readers fill
// it, and the printer, runtime/module and the tools read it.
package loaded

import (
	"slices"
	"sync"

	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Module is a module with its bodies. Its ir.Module has no Body of its own, so the
// methods of ir that walk a body are of no use here: use those of Body.
type Module struct {
	*ir.Module
	// Member names the module, in an input of several.
	Member string
	// Faults holds what kept parts of the input from being read.
	Faults []diag.Finding

	SourceName    string
	HasSourceName bool
	Asm           []Asm
	// Summary holds the ^N entries of text, as they are written.
	Summary []string
	// AttachmentKinds holds the names of attachments, in the order in which bitcode declares them.
	AttachmentKinds []string
	// Numbered holds the identified structs that have no name.
	Numbered map[ir.TypeID]bool
	// Undeclared holds the intrinsics that text calls without a declaration, and those whose declarations the bitcode reader drops.
	Undeclared map[ir.ValueID]bool
	// Last holds the functions that are printed after all others, in that order.
	Last []ir.ValueID
	// Unread holds the instructions and globals of which only a part could be read.
	Unread map[ir.ValueID]bool
	// KeepsTwins spares the printer the search for equal nodes of a text, which LLVM merges as it reads them.
	KeepsTwins bool
	// Text is nil for bitcode.
	Text *Text

	bodies map[ir.ValueID]*Body
	// addressed holds the block of each blockaddress of text.
	addressed map[ir.ValueID]ir.ValueID

	// These are worked out when they are first asked for.
	usersOnce, namesOnce, linesOnce sync.Once
	users                           userIndex
	names                           Names
	lineStarts                      []ir.Pos
}

// New returns a Module that a reader is about to fill.
func New(m *ir.Module) *Module {
	return &Module{
		Module: m, Numbered: map[ir.TypeID]bool{}, Undeclared: map[ir.ValueID]bool{}, Unread: map[ir.ValueID]bool{},
		bodies: map[ir.ValueID]*Body{},
	}
}

// IsComplete reports whether all of the module could be read.
func (m *Module) IsComplete() bool {
	return !slices.ContainsFunc(m.Faults, func(f diag.Finding) bool { return f.Class >= diag.Error })
}

// Asm is a run of module-level assembly.
type Asm struct {
	// Properties holds pairs of a name and a value.
	Properties [][2]string
	// Text has a line break after each line.
	Text string
}

// AddAsm appends some lines of assembly.
func (m *Module) AddAsm(properties [][2]string, text string) {
	if text == "" {
		return
	}
	if text[len(text)-1] != '\n' {
		text += "\n"
	}
	m.Asm = append(m.Asm, Asm{properties, text})
}

// Text holds what only the text format has: where statements end, and what its names stand for.
type Text struct {
	// TypeNames holds the position of each %name that stands for a type, in no order.
	TypeNames []ir.Pos
	// Type, Node, Global and Group look a name or a number up, and give 0 for one without a definition.
	Type   func(name string, numbered bool) ir.TypeID
	Node   func(number uint64) ir.MetadataID
	Global func(number uint64) ir.ValueID
	Group  func(number uint64) ir.AttrSetID

	statements []Span
	// types holds the definition of each identified struct.
	types map[ir.TypeID]Span
}

// Span is a part of the text, from the offset Start up to End.
type Span struct{ Start, End ir.Pos }

// SetStatement notes where an instruction, a debug record or a global is written.
func (t *Text) SetStatement(id ir.ValueID, span Span) {
	if missing := int(id) + 1 - len(t.statements); missing > 0 {
		t.statements = append(t.statements, make([]Span, missing)...)
	}
	t.statements[id] = span
}

// Statement returns where an instruction, a debug record or a global is written, or an empty span.
func (t *Text) Statement(id ir.ValueID) Span {
	if t == nil || int(id) >= len(t.statements) {
		return Span{}
	}
	return t.statements[id]
}

// SetTypeDefinition notes where an identified struct is defined.
func (t *Text) SetTypeDefinition(id ir.TypeID, span Span) {
	if t.types == nil {
		t.types = map[ir.TypeID]Span{}
	}
	t.types[id] = span
}

// TypeDefinition returns where an identified struct is defined, or an empty span.
func (t *Text) TypeDefinition(id ir.TypeID) Span {
	if t == nil {
		return Span{}
	}
	return t.types[id]
}
