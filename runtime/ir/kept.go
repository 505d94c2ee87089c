package ir

import (
	"slices"

	"github.com/llvet/llvet/runtime/diag"
)

// Kept is what a load keeps of a module, and no rule needs.
type Kept struct {
	// Member names the module, in an input of several.
	Member string
	// Faults holds what kept parts of the input from being read.
	Faults []diag.Finding

	SourceName    string
	HasSourceName bool
	Asm           []ModuleAsm
	// HasSummary says that the module has one for link-time optimization. Summary holds the ^N entries of text, as they are written.
	HasSummary bool
	Summary    []string
	// AttachmentKinds holds the names of attachments, in the order in which bitcode declares them.
	AttachmentKinds []string
	// UseOrders is in the order of the input, in which LLVM applies them. An edit drops those that it may make wrong.
	UseOrders []UseOrder
	// Numbered holds the identified structs that have no name.
	Numbered map[TypeID]bool
	// Undeclared holds the intrinsics that text calls without a declaration.
	Undeclared map[ValueID]bool
	// Withheld holds the attachments of bitcode that no check sees, until its upgrade attaches or drops them.
	Withheld []Withheld
	// Unread holds the instructions and globals of which only a part could be read.
	Unread map[ValueID]bool
	// KeepsTwins spares the printer the search for equal nodes of a text, which LLVM merges as it reads them.
	KeepsTwins bool
	// Spans is nil for bitcode.
	Spans *Spans

	// addressed holds the block of each blockaddress.
	addressed     map[ValueID]ValueID
	origins       []storedOrigin
	callers       []uintptr
	callerIndices map[uintptr]uint32
	// gaps holds the runs of values between those of annexes.
	gaps []span
}

// Withheld is an attachment that is not yet on its instruction.
type Withheld struct {
	Instruction ValueID
	Attachment
}

// StartKeeping prepares a new module for a load, and returns it.
func (m *Module) StartKeeping() *Module {
	m.Kept = &Kept{Numbered: map[TypeID]bool{}, Undeclared: map[ValueID]bool{}, Unread: map[ValueID]bool{}, addressed: map[ValueID]ValueID{}}
	return m
}

// IsComplete reports whether all of the module could be read.
func (k *Kept) IsComplete() bool {
	return !slices.ContainsFunc(k.Faults, func(f diag.Finding) bool { return f.Class >= diag.Error })
}

// ModuleAsm is a run of module-level assembly.
type ModuleAsm struct {
	// Properties holds pairs of a name and a value.
	Properties [][2]string
	// Text has a line break after each line.
	Text string
}

// AddAsm appends some lines of assembly.
func (k *Kept) AddAsm(properties [][2]string, text string) {
	if text == "" {
		return
	}
	if text[len(text)-1] != '\n' {
		text += "\n"
	}
	k.Asm = append(k.Asm, ModuleAsm{properties, text})
}

// Spans holds what only the text format has: where statements end, and what its names stand for.
type Spans struct {
	// TypeNames holds the position of each %name that stands for a type, in no order.
	TypeNames []Pos
	// Type, Node, Global and Group look a name or a number up, and give 0 for one without a definition.
	Type   func(name string, numbered bool) TypeID
	Node   func(number uint64) MetadataID
	Global func(number uint64) ValueID
	Group  func(number uint64) AttrSetID

	statements []Span
	// types holds the definition of each identified struct.
	types map[TypeID]Span
}

// Span is a part of the text, from the offset Start up to End.
type Span struct{ Start, End Pos }

// Reserve makes room for the statements of so many values.
func (s *Spans) Reserve(values int) {
	s.statements = append(make([]Span, 0, max(values, len(s.statements))), s.statements...)
}

// SetStatement notes where an instruction, a debug record or a global is written.
func (s *Spans) SetStatement(id ValueID, span Span) {
	if missing := int(id) + 1 - len(s.statements); missing > 0 {
		s.statements = append(s.statements, make([]Span, missing)...)
	}
	s.statements[id] = span
}

// Statement returns where an instruction, a debug record or a global is written, or an empty span.
func (s *Spans) Statement(id ValueID) Span {
	if s == nil || int(id) >= len(s.statements) {
		return Span{}
	}
	return s.statements[id]
}

// SetTypeDefinition notes where an identified struct is defined.
func (s *Spans) SetTypeDefinition(id TypeID, span Span) {
	if s.types == nil {
		s.types = map[TypeID]Span{}
	}
	s.types[id] = span
}

// TypeDefinition returns where an identified struct is defined, or an empty span.
func (s *Spans) TypeDefinition(id TypeID) Span {
	if s == nil {
		return Span{}
	}
	return s.types[id]
}
