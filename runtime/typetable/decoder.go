package typetable

import (
	"fmt"
	"math"
	"slices"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/diag"
)

// Decoder is the state of the generated decoder, which calls Begin for each record and then a
// method for each operand and trait. It keeps the first fault.
type Decoder struct {
	Table
	release   release.Release
	unordered bool
	fault     *Error
	// record counts the records, and current is the type that the last one defines.
	record  int
	current *Type
	// records gives the record of each type.
	records []int
	// entries is the declared size. Nothing is allocated by it.
	entries  uint64
	declared bool
	name     []byte
	uses     []use
	// contained ends with the Contained of the current type.
	contained []uint32
	// firstOfKind is how far Unmixed has searched. Only one record is unmixed.
	firstOfKind int
}

// use is a reference to a type, which is judged once all types are known.
type use struct {
	user, id uint32
	role     typekind.Role
	checked  bool
}

// NewDecoder starts a table of so many records. In an unordered one, any type may be used before its record.
func NewDecoder(r release.Release, records int, unordered bool) *Decoder {
	return &Decoder{
		Table: Table{Types: make([]Type, 0, records)}, records: make([]int, 0, records), uses: make([]use, 0, 4*records), release: r, unordered: unordered, record: -1,
	}
}

func (d *Decoder) failf(format string, args ...any) {
	if d.fault == nil {
		d.fault = &Error{Record: d.record, Cause: fmt.Sprintf(format, args...)}
	}
}

// Unknown takes a record whose code the table lacks.
func (d *Decoder) Unknown(code uint32) {
	d.record++
	d.failf("no record of this type table has the code %d", code)
}

// Begin starts a record, which defines a type unless kind is None, and reports whether to read its operands.
func (d *Decoder) Begin(name string, releases release.Set, kind typekind.Kind, operands, least int, exact bool) bool {
	d.record++
	switch {
	case d.fault != nil:
	case !d.release.In(releases):
		d.failf("%s", diag.Lacks(d.release, "the type record "+name, releases))
		d.fault.Needs, d.fault.Lacked = releases, "the type record "+name
	case operands < least:
		d.failf("%s needs %s, but has %d", name, diag.Count(least, "operand"), operands)
	case operands > least && exact:
		d.failf("%s takes %s, but has %d", name, diag.Count(least, "operand"), operands)
	case kind == typekind.None:
	case !d.declared:
		d.failf("%s comes before any record that gives the size of the table", name)
	case uint64(len(d.Types)) >= d.entries:
		d.failf("the table declares %s, but has more", diag.Count(d.entries, "type"))
	default:
		d.Types, d.records = append(d.Types, Type{Kind: kind}), append(d.records, d.record)
		d.current = &d.Types[len(d.Types)-1]
	}
	return d.fault == nil
}

// Entries reads the size of the table.
func (d *Decoder) Entries(count uint64) { d.entries, d.declared = count, true }

// Width reads a width in bits.
func (d *Decoder) Width(bits uint64) {
	if widest := d.current.Kind.Widest(d.release); bits == 0 || bits > uint64(widest) {
		d.failf("the width is %d, but must be from 1 to %d", bits, widest)
	}
	d.current.Bits = uint32(bits)
}

// Length reads the length of an array.
func (d *Decoder) Length(length uint64) { d.current.Len = length }

// Lanes reads the length of a vector.
func (d *Decoder) Lanes(lanes uint64) {
	d.current.Len = lanes
	if lanes == 0 {
		d.failf("a vector needs at least one element")
	}
}

// Space reads an address space, of which LLVM keeps 24 bits.
func (d *Decoder) Space(space uint64) { d.current.Space = uint32(space % (1 << 24)) }

// Packed reads whether a struct is packed.
func (d *Decoder) Packed(flag uint64) { d.current.Packed = flag != 0 }

// Variadic reads whether a function takes more arguments than it names.
func (d *Decoder) Variadic(flag uint64) { d.current.Variadic = flag != 0 }

// Scalable reads whether a vector is scalable.
func (d *Decoder) Scalable(flag uint64) {
	if flag != 0 {
		d.current.Kind = typekind.ScalableVector
	}
}

// Character reads a byte of the name that the next named record takes.
func (d *Decoder) Character(character uint64) { d.name = append(d.name, byte(character)) }

// Count reads how many of the remaining operands are counted.
func (d *Decoder) Count(count uint64, remaining int) int {
	if count > uint64(remaining) {
		d.failf("the record counts %s, but has only %s more", diag.Count(count, "type"), diag.Count(remaining, "operand"))
		return 0
	}
	return int(count)
}

// Integer reads an integer parameter.
func (d *Decoder) Integer(value uint64) {
	if value > math.MaxUint32 {
		d.failf("the parameter %d does not fit 32 bits", value)
	}
	d.current.Ints = append(d.current.Ints, uint32(value))
}

// Type reads the id of any type.
func (d *Decoder) Type(id uint64) { d.Fitting(id, 0, 0) }

// Fitting reads the id of a type, which in the checked releases must fit a role.
func (d *Decoder) Fitting(operand uint64, role typekind.Role, checked release.Set) {
	id := uint32(operand)
	if uint64(id) >= d.entries {
		d.failf("type %d refers to type %d, but the table declares %s", len(d.Types)-1, id, diag.Count(d.entries, "type"))
	}
	count := len(d.current.Contained)
	if len(d.contained) == cap(d.contained) {
		// The earlier types keep the array that they are in.
		d.contained = append(make([]uint32, 0, 2*count+256), d.current.Contained...)
	}
	d.contained = append(d.contained, id)
	d.current.Contained = slices.Clip(d.contained[len(d.contained)-count-1:])
	d.uses = append(d.uses, use{uint32(len(d.Types) - 1), id, role, d.release.In(checked)})
}

// Complete demands that a type be defined already, and not as a struct without a body.
func (d *Decoder) Complete(operand uint64) {
	if id, own := uint32(operand), len(d.Types)-1; int64(id) >= int64(own) || d.Types[id].Opaque {
		d.failf("type %d needs all of type %d, which has no body at this point", own, id)
	}
}

// Unmixed demands that the first type of the current one's kind have as many parts as it has.
func (d *Decoder) Unmixed() {
	for d.Types[d.firstOfKind].Kind != d.current.Kind {
		d.firstOfKind++
	}
	if len(d.Types[d.firstOfKind].Contained) != len(d.current.Contained) {
		d.failf("LLVM %v cannot read this form of %v after the other, which type %d has", d.release, d.current.Kind, d.firstOfKind)
	}
}

// Identified makes the type an identified struct.
func (d *Decoder) Identified() { d.current.Identified = true }

// Opaque makes the type a struct without a body.
func (d *Decoder) Opaque() { d.current.Opaque = true }

// Named gives the type the characters that have been read since the last named record.
func (d *Decoder) Named() {
	t := d.current
	t.Name, d.name = string(d.name), d.name[:0]
	if t.Kind != typekind.Target {
		return
	}
	if want := typekind.OfTarget(t.Name, d.release); want.Types >= 0 && (want.Types != len(t.Contained) || want.Ints != len(t.Ints)) {
		d.failf("target(%q) takes %s and %s", t.Name, diag.Count(want.Types, "type"), diag.Count(want.Ints, "integer"))
	}
}
