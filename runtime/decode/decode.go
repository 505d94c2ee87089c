// Package decode is what the generated decoders of bitcode records call: a
// cursor over one record's operands, and the tables that those refer to. The
// methods are total. After a fault they give absent things, and the first is kept.
package decode

import (
	"encoding/binary"
	"fmt"
	"math/big"
	"unsafe"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/typetable"
)

// Tables holds what the module block declares. Bodies only read it.
type Tables struct {
	// Types has the module's type for each entry of TypeTable.
	Types     []ir.TypeID
	TypeTable []typetable.Type
	// Erased says that the file has typed pointers and the module does not.
	Erased bool
	// Strtab holds the names of the globals if HasStrtab.
	Strtab                 ir.Str
	HasStrtab, RelativeIDs bool
	Sections, Collectors   []ir.Str
	AttrLists              []ir.AttrListID
	// Scopes holds each sync scope as ir.Module.AddScope returns it.
	Scopes []uint32
	// Identified holds the composite types that old files refer to by their identifiers.
	Identified map[string]ir.MetadataID
}

// Fault says why a record cannot be read.
type Fault struct {
	Problem string
	// Needs, unless empty, holds the releases that can read it. Problem then names the thing that this one lacks.
	Needs release.Set
}

// Decoder reads records into a module, or into an overlay.
type Decoder struct {
	*Tables
	M *ir.Module
	// Code and At are those of the current record.
	Code uint32
	At   ir.Pos
	// Blob is that of the record, if it has one.
	Blob ir.Str
	// Fault is the first fault, or nil.
	Fault *Fault

	ops   []uint64
	next  int
	chars []byte
	words []uint32

	valueTable
	nodeTable
}

// Global is a function, a variable, an alias or an ifunc as its record has it.
type Global struct {
	ir.GlobalData
	Kind   ir.ValueKind
	Symbol ir.Str
	Space  uint32
	// These are one more than the number of a value, or 0.
	Initializer, Prefix, Prologue, Personality uint64
	// PersonalityInBody marks a function from before LLVM 3.7, whose landing pads name the personality.
	PersonalityInBody bool
}

// Asm is inline assembly as its record has it.
type Asm struct {
	Signature                                     ir.Type
	SideEffect, AlignStack, IntelDialect, Unwinds bool
	Text, Constraints                             ir.Str
}

// Load makes a record the current one.
func (d *Decoder) Load(code uint32, at ir.Pos, ops []uint64) {
	d.Code, d.At, d.ops, d.next, d.Blob = code, at, ops, 0, ir.Str{}
}

// Len returns the number of the record's operands.
func (d *Decoder) Len() int { return len(d.ops) }

// Left returns the number of operands not yet read. It is negative once too many have been.
func (d *Decoder) Left() int { return len(d.ops) - d.next }

// Operand returns any operand, or 0.
func (d *Decoder) Operand(i int) uint64 {
	if uint(i) < uint(len(d.ops)) {
		return d.ops[i]
	}
	return 0
}

// Number reads an operand.
func (d *Decoder) Number() uint64 {
	i := d.next
	d.next = i + 1
	return d.Operand(i)
}

// Signed reads a number that has its sign in the lowest bit.
func (d *Decoder) Signed() int64 {
	switch number := d.Number(); {
	case number&1 == 0:
		return int64(number >> 1)
	case number == 1:
		return -1 << 63
	default:
		return -int64(number >> 1)
	}
}

// Wide reads a number without a sign from so many words, the lowest first.
func (d *Decoder) Wide(words uint64) *big.Int {
	kept := min(words, uint64(max(d.Left(), 0)))
	highestFirst := make([]byte, 8*kept)
	for i := range kept {
		binary.BigEndian.PutUint64(highestFirst[8*(kept-1-i):], uint64(d.Signed()))
	}
	d.Take(words - kept)
	return new(big.Int).SetBytes(highestFirst)
}

// Fit32 returns a number that must fit 32 bits.
func (d *Decoder) Fit32(number uint64) uint32 {
	if number>>32 != 0 {
		d.Failf("%d does not fit 32 bits", number)
	}
	return uint32(number)
}

// Take reads so many operands. They are good until the next record.
func (d *Decoder) Take(count uint64) []uint64 {
	if d.Left() < 0 || count > uint64(d.Left()) {
		d.next = len(d.ops) + 1
		return nil
	}
	d.next += int(count)
	return d.ops[d.next-int(count) : d.next]
}

// Rest reads all the operands that are left.
func (d *Decoder) Rest() []uint64 { return d.Take(uint64(max(d.Left(), 0))) }

// Text reads so many characters, and keeps them in the module.
func (d *Decoder) Text(count uint64) ir.Str {
	ops := d.Take(count)
	if cap(d.chars) < len(ops) {
		d.chars = make([]byte, 2*len(ops))
	}
	chars := d.chars[:len(ops)]
	for i, op := range ops {
		chars[i] = byte(op)
	}
	return d.M.AddText(unsafe.String(unsafe.SliceData(chars), len(chars)))
}

// Terminated reads characters up to a zero.
func (d *Decoder) Terminated() ir.Str {
	count := 0
	for d.Operand(d.next+count) != 0 {
		count++
	}
	text := d.Text(uint64(count))
	d.Number()
	return text
}

// Symbol reads the offset and the length of a name in the string table.
func (d *Decoder) Symbol() ir.Str {
	offset, length := d.Number(), d.Number()
	if size := uint64(d.Strtab.Len); offset > size || length > size-offset {
		if size == 0 {
			d.Fail("its name is in the string table, which is missing: the file may be cut off")
		}
		d.Failf("its name lies outside the string table of %s", diag.Count(size, "byte"))
		return ir.Str{}
	}
	return ir.Str{Offset: d.Strtab.Offset + uint32(offset), Len: uint32(length)}
}

// Listed reads a choice from a list, where 0 is none and 1 the first.
func (d *Decoder) Listed(list []ir.Str, what string) ir.Str {
	switch number := d.Number(); {
	case number > uint64(len(list)):
		d.Failf("%s %d is not defined", what, number)
	case number > 0:
		return list[number-1]
	}
	return ir.Str{}
}

// Comdat reads a choice of comdat.
func (d *Decoder) Comdat() uint32 {
	number := d.Number()
	if number > uint64(len(d.M.Comdats)) {
		d.Failf("comdat %d is not defined", number)
		return 0
	}
	return uint32(number)
}

// Scope reads a sync scope. A file that lists none has only that of a single thread, 0, and the system's.
func (d *Decoder) Scope(singleThread string) uint32 {
	switch number := d.Number(); {
	case number < uint64(len(d.Scopes)):
		return d.Scopes[number]
	case number == 0:
		return d.M.AddScope(d.M.AddText(singleThread))
	}
	return 0
}

// Align checks an alignment.
func (d *Decoder) Align(number uint64) ir.Align {
	if number > 30 && (number > 33 || !d.M.Has(release.HugeAlignments)) {
		d.Failf("an alignment of 2^%d is too large", number-1)
		return 0
	}
	return ir.Align(number)
}

// Known returns the value of an enum, which the release must have.
func Known[E interface {
	~uint32
	fmt.Stringer
	Releases() release.Set
}](d *Decoder, number uint64, what string) E {
	value := E(number)
	if releases := value.Releases(); releases == 0 {
		d.Failf("%s %d is unknown", what, number)
	} else if !d.M.Has(releases) {
		d.Needs(releases, "the "+what+" `"+value.String()+"`")
	}
	return value
}

// Sound reports whether all has gone well so far. Call it after each record.
func (d *Decoder) Sound() bool {
	if d.next > len(d.ops) {
		d.Fail("")
	}
	return d.Fault == nil
}

// Fail records a fault, unless there is one, or the cause is that the record is too short.
func (d *Decoder) Fail(problem string) {
	if d.Left() < 0 {
		problem = "it has too few operands, only " + fmt.Sprint(len(d.ops))
	}
	if d.Fault == nil {
		d.Fault = &Fault{Problem: problem}
	}
}

// Failf is Fail with a format.
func (d *Decoder) Failf(format string, args ...any) {
	if d.Fault == nil {
		d.Fail(fmt.Sprintf(format, args...))
	}
}

// Needs fails on something that only other releases read.
func (d *Decoder) Needs(releases release.Set, what string) {
	if d.Fault == nil {
		d.Fault = &Fault{Problem: what, Needs: releases}
	}
}

// Surplus fails on the operands that are left.
func (d *Decoder) Surplus() { d.Failf("it has %s too many", diag.Count(d.Left(), "operand")) }
