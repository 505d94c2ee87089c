// Package ir holds a module in flat arrays, the same for text and bitcode.
//
// Readers fill the arrays, whose elements refer to each other by 32-bit IDs. ID 0
// is always "absent". Rules read them through handles (Type, Value, Global,
// Metadata) whose methods are total: on an absent thing, or one of another kind,
// they give absent things and zeros.
package ir

import (
	"iter"
	"unsafe"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
)

// Pos is an index into the table of origins: see [Origin].
type Pos = diag.Pos

// Module is a module, or one worker's overlay on it.
type Module struct {
	Release release.Release
	// TypedPointers says whether pointer types have a pointee.
	TypedPointers bool
	Bitcode       bool
	// Source is the input. Names are slices of it.
	Source string
	Triple string
	Layout *Layout
	// CPU and Features are what the check was told to assume of the functions that name none.
	CPU, Features string

	Values      Pool[ValueData]
	Uses        Pool[Use]
	Globals     Pool[GlobalData]
	Nodes       Pool[NodeData]
	Words       Pool[uint32]
	Attrs       Pool[AttrData]
	AttrSets    Pool[AttrSetData]
	Attachments Pool[Attachment]
	Comdats     []Comdat
	Named       []NamedMetadata
	// Symbols finds a global by its name.
	Symbols Names[ValueID]

	// Body is the function that this overlay is reading or checking.
	Body Body
	// Facts is what bodies leave for the rules about the whole module, in file order.
	Facts []Fact

	// Kept is nil in a check.
	*Kept
	// IsEdited says that the module is no longer what a reader has made, and so has checked.
	IsEdited bool

	// isStored says that the functions own their bodies, and Body is empty.
	isStored bool
	bytes    Pool[byte]
	types    typeTable
	caches   []any
}

// zeroWords is the run of zeros that the fields of absent things are read from.
const zeroWords = 64

// NewModule returns an empty module.
func NewModule(r release.Release) *Module {
	m := &Module{Release: r, TypedPointers: r.In(release.TypedPointers) || r < release.Oldest, Layout: ParseLayout("")}
	m.Values.Add(ValueData{})
	m.Uses.Add(Use{})
	m.Globals.Add(GlobalData{})
	m.Nodes.Add(NodeData{})
	m.AttrSets.Add(AttrSetData{})
	m.Words.AddAll(make([]uint32, zeroWords))
	m.initTypes()
	return m
}

// Has reports whether the module's release has a feature.
func (m *Module) Has(feature release.Set) bool { return m.Release.In(feature) }

// Pos is where a finding about the whole module points.
func (m *Module) Pos() Pos { return 0 }

// Fork returns an overlay that shares what m holds and adds to it privately. m
// must not change while the overlay is in use. The overlay copies each array that
// it adds to, which those of Divide seldom do.
func (m *Module) Fork() *Module { return m.overlay(0, 0) }

// Divide shares out m's spare room, and returns what makes each of so many
// overlays. Those of an earlier call must be out of use.
func (m *Module) Divide(count int) (overlay func(index int) *Module) {
	for _, pool := range m.pools() {
		pool.makeRoom(count)
	}
	return func(index int) *Module { return m.overlay(index, count) }
}

func (m *Module) overlay(index, count int) *Module {
	fork := *m
	for _, pool := range fork.pools() {
		pool.narrow(index, count)
	}
	fork.types.shared, fork.types.index, fork.types.key = m.types.index, map[string]TypeID{}, nil
	fork.Body, fork.Facts, fork.caches, fork.isStored = Body{}, nil, nil, false
	return &fork
}

const poolCount, valuesPool = 13, 0

func (m *Module) pools() [poolCount]stretches {
	return [...]stretches{
		valuesPool: &m.Values, &m.Uses, &m.Globals, &m.Nodes, &m.Words, &m.Attachments, &m.Attrs, &m.AttrSets, &m.bytes,
		&m.types.all, &m.types.members, &m.types.numbers, &m.types.names,
	}
}

// Reset empties an overlay, but for its types, and keeps its buffers.
func (m *Module) Reset() {
	m.Values.reset()
	m.Uses.reset()
	m.Globals.reset()
	m.Nodes.reset()
	m.Words.reset()
	m.Attachments.reset()
	m.Attrs.reset()
	m.AttrSets.reset()
	m.bytes.reset()
	m.Body.reset()
	m.Facts = nil
}

// Str is a string that needs no pointer: a span of the source, or of the bytes
// that AddText has kept.
type Str struct{ Offset, Len uint32 }

const keptText = 1 << 31

// AddText keeps a string that the source does not hold as it is.
func (m *Module) AddText(text string) Str {
	return Str{m.bytes.AddAll(unsafe.Slice(unsafe.StringData(text), len(text))) | keptText, uint32(len(text))}
}

// ReserveText makes room for AddText.
func (m *Module) ReserveText(size int) { m.bytes.Reserve(size) }

// Text returns a string. One that an overlay keeps is good until its Reset.
func (m *Module) Text(s Str) string {
	if s.Offset&keptText == 0 {
		return m.Source[s.Offset : s.Offset+s.Len]
	}
	return unsafe.String(unsafe.SliceData(m.bytes.Run(s.Offset&^keptText, s.Len)), s.Len)
}

// AddCounted keeps a list of numbers, and returns what Counted takes.
func (m *Module) AddCounted(numbers []uint32) uint32 {
	at := m.Words.Add(uint32(len(numbers)))
	m.Words.AddAll(numbers)
	return at
}

// Counted returns a list that AddCounted has kept.
func (m *Module) Counted(at uint32) []uint32 { return m.Words.Run(at+1, *m.Words.At(at)) }

// Comdat is a comdat group.
type Comdat struct {
	Name      string
	Selection enum.Selection
	At        Pos
}

// Pos returns where the comdat is defined.
func (c Comdat) Pos() Pos { return c.At }

// AllComdats yields the comdats in file order.
func (m *Module) AllComdats() iter.Seq[Comdat] {
	return func(yield func(Comdat) bool) {
		for _, comdat := range m.Comdats {
			if !yield(comdat) {
				return
			}
		}
	}
}

// Fact is something that a body tells the rules about the whole module. The IDs
// in it must be the module's own, not an overlay's.
type Fact struct {
	// Kind is a name that the writer and the reader of the fact agree on.
	Kind              string
	At                Pos
	Function, Subject ValueID
	Node              MetadataID
	Number            uint64
	Text              string
}

// Pos returns where the fact was seen.
func (f Fact) Pos() Pos { return f.At }

// Cache gives each module and each overlay a T of its own, in which an analysis
// keeps buffers and results. Make it in a package-level variable.
type Cache[T any] struct{ index int }

var cacheCount int

// NewCache reserves a place for a T in every module.
func NewCache[T any]() Cache[T] {
	cacheCount++
	return Cache[T]{cacheCount - 1}
}

// Of returns m's T, which starts as the zero value.
func (c Cache[T]) Of(m *Module) *T {
	if m.caches == nil {
		m.caches = make([]any, cacheCount)
	}
	value, made := m.caches[c.index].(*T)
	if !made {
		value = new(T)
		m.caches[c.index] = value
	}
	return value
}
