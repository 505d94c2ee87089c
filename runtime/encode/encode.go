// Package encode is what the generated encoders of bitcode records call: the operands of
// one record, and the numbers that stand in them for types, values and metadata.
//
// A writer encodes everything twice. In a survey, an encoder gives out numbers and notes
// what it meets; its operands then only serve to tell equal things. After that the tables are
// frozen, and any number of encoders may read them.
package encode

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/runtime/ir"
)

// Tables holds the numbers of a module's parts.
type Tables struct {
	// M is an overlay of the module, which a survey may add to.
	M *ir.Module
	typeTable
	valueTable
	nodeTable
	// AttrLists holds one more than the number of each list of attributes, by its ID.
	AttrLists []uint32
	// Scopes, Sections and Collectors hold those that are named.
	Scopes, Sections, Collectors List
	// Comdats holds one more than the number of each, by what ir.GlobalData has for it.
	Comdats []uint32
	// Strtab holds the names of globals, comdats and partitions.
	Strtab  strings.Builder
	symbols ir.Names[uint32]
	// isFrozen says that the survey is over.
	isFrozen bool
}

// Encoder makes records.
type Encoder struct {
	*Tables
	// Code, Ops and Tail are the current record. The characters of Tail come after the numbers.
	Code uint32
	Ops  []uint64
	Tail string
	// Problem is the first reason why a record cannot be written, or "".
	Problem string
	// Met is what a survey has to look at. Begin does not empty it.
	Met Met

	bodyNumbers
}

// Met lists what the records of a survey have named.
type Met struct {
	// Constants holds the index of each that has one, and NewValues the constants and globals that have none.
	Constants []uint32
	NewValues []ir.ValueID
	NewNodes  []ir.MetadataID
	NewLists  []ir.AttrListID
	// IsInCycle says that a node has been named whose operands are being numbered.
	IsInCycle bool
}

// NewSurvey returns the encoder that surveys a loaded module, which it does not change.
func NewSurvey(m *ir.Module) *Encoder {
	t := &Tables{M: m.Fork(), AttrLists: make([]uint32, m.Words.Len()), Comdats: make([]uint32, len(m.Comdats)+1)}
	names := 0
	for g := range m.AllGlobals() {
		names += int(g.Data().Name.Len)
	}
	t.Strtab.Grow(names + names/8)
	t.symbols.Reserve(int(m.Globals.Len()))
	t.startValues()
	t.startNodes()
	return &Encoder{Tables: t, bodyNumbers: provisionalNumbers()}
}

// Begin starts a record.
func (e *Encoder) Begin(code uint32) { e.Code, e.Ops, e.Tail = code, e.Ops[:0], "" }

// Fail records why the release's bitcode cannot hold something, unless there is a reason already.
func (e *Encoder) Fail(problem string) {
	if e.Problem == "" {
		e.Problem = problem
	}
}

// Number writes an operand.
func (e *Encoder) Number(number uint64) { e.Ops = append(e.Ops, number) }

// Numbers writes several.
func (e *Encoder) Numbers(numbers []uint64) { e.Ops = append(e.Ops, numbers...) }

// Bit returns 1 for true.
func Bit(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}

// Narrow returns a number that must fit a field of so many bits.
func (e *Encoder) Narrow(number uint64, width uint, name string) uint64 {
	if number>>width != 0 {
		e.Fail(fmt.Sprintf("the %s %d does not fit %d bits", name, number, width))
	}
	return number
}

// Signed writes a number with its sign in the lowest bit.
func (e *Encoder) Signed(number int64) {
	if number >= 0 {
		e.Number(uint64(number) << 1)
	} else {
		e.Number(uint64(-number)<<1 | 1)
	}
}

// WordsOf returns the words of a number of some width, the lowest first, without the highest ones that are zero.
func WordsOf(number *big.Int, width uint32) []uint64 {
	if number.Sign() < 0 {
		number = new(big.Int).Add(number, new(big.Int).Lsh(big.NewInt(1), uint(width)))
	}
	words := make([]uint64, max((number.BitLen()+63)/64, 1))
	bytes := number.Bytes()
	for i, b := range bytes {
		place := len(bytes) - 1 - i
		words[place/8] |= uint64(b) << (place % 8 * 8)
	}
	return words
}

// Wide writes the words of a number.
func (e *Encoder) Wide(words []uint64) {
	for _, word := range words {
		e.Signed(int64(word))
	}
}

// Range writes two bounds of a width.
func (e *Encoder) Range(lower, upper *big.Int, width uint32) {
	if width <= 64 {
		e.Signed(lower.Int64())
		e.Signed(upper.Int64())
		return
	}
	low, high := WordsOf(lower, width), WordsOf(upper, width)
	e.Number(uint64(len(low)) | uint64(len(high))<<32)
	e.Wide(low)
	e.Wide(high)
}

// Text ends the record with a text.
func (e *Encoder) Text(text string) { e.Tail = text }

// Counted writes the length of a text, and the text.
func (e *Encoder) Counted(text ir.Str) {
	e.Number(uint64(text.Len))
	for _, character := range []byte(e.M.Text(text)) {
		e.Number(uint64(character))
	}
}

// Terminated writes a text and a zero.
func (e *Encoder) Terminated(text ir.Str) {
	for _, character := range []byte(e.M.Text(text)) {
		if character == 0 {
			e.Fail("a zero byte would end the text " + ir.Quote(e.M.Text(text)))
		}
		e.Number(uint64(character))
	}
	e.Number(0)
}

// Symbol writes the offset and the length of a name in the string table.
func (e *Encoder) Symbol(name ir.Str) {
	offset := uint32(0)
	if name.Len != 0 {
		end := e.symbols.Slot(e.M, name)
		if *end == 0 {
			e.Strtab.WriteString(e.M.Text(name))
			*end = uint32(e.Strtab.Len())
		}
		offset = *end - name.Len
	}
	e.Number(uint64(offset))
	e.Number(uint64(name.Len))
}

// List numbers names in the order in which they are met.
type List struct {
	Names   []ir.Str
	numbers map[string]uint64
}

// Place returns the number of a name, from 0.
func (l *List) Place(m *ir.Module, name ir.Str) uint64 {
	number, known := l.numbers[m.Text(name)]
	if !known {
		if l.numbers == nil {
			l.numbers = map[string]uint64{}
		}
		number = uint64(len(l.Names))
		l.Names, l.numbers[m.Text(name)] = append(l.Names, name), number
	}
	return number
}

// Listed writes a choice from a list, where 0 is none and 1 the first.
func (e *Encoder) Listed(list *List, name ir.Str) {
	if name.Len == 0 {
		e.Number(0)
	} else {
		e.Number(list.Place(e.M, name) + 1)
	}
}

// Scope writes a sync scope.
func (e *Encoder) Scope(scope uint32) { e.Number(e.Scopes.Place(e.M, e.M.ScopeText(scope))) }

// Attributes writes a choice of attribute list.
func (e *Encoder) Attributes(list ir.AttrListID) {
	if list != 0 && e.AttrLists[list] == 0 {
		e.Met.NewLists = append(e.Met.NewLists, list)
	}
	e.Number(uint64(max(e.AttrLists[list], 1) - 1))
}

// Keyword writes the code of an attribute.
func (e *Encoder) Keyword(kind attr.Kind) {
	if e.M.Has(kind.Unread()) {
		e.Fail(fmt.Sprintf("LLVM %v cannot read the attribute `%v` from bitcode", e.M.Release, kind))
	}
	e.Number(uint64(kind.Code()))
}

// Bounds writes those of a range attribute.
func (e *Encoder) Bounds(a *ir.AttrData) {
	lower, upper := e.M.Bounds(a)
	e.Range(lower, upper, e.M.Type(a.Type).Bits())
}

// Ranges writes the bounds of an attribute's list of ranges.
func (e *Encoder) Ranges(a *ir.AttrData) {
	for _, bound := range e.M.Ranges(a) {
		e.Signed(bound)
	}
}

// none is what LLVM writes for an operand that a debug record lacks.
const none = math.MaxUint32
