package bitstream

import (
	"fmt"
	"slices"
)

// maxFields bounds an abbreviation, since its literals cost a record no bits.
// Those of LLVM have under 40.
const maxFields = 1024

// spareLiterals is how many more literals than bits a reader may have met since it started or was put somewhere.
// That keeps the number of all operands within twice that of the bits.
const spareLiterals = maxFields

const char6Alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"

// encoding is how an abbreviation stores one operand, numbered as in the stream.
type encoding uint8

const (
	asLiteral encoding = iota
	asFixed
	asVBR
	asArray
	asChar6
	asBlob
)

type field struct {
	encoding encoding
	width    uint8
	value    uint64 // of a literal
}

type abbreviation struct {
	// fields is the whole definition.
	fields  []field
	code    field
	scalars []field
	// literals counts the scalars that take no bits.
	literals uint64
	tail     encoding
	element  field  // of an array
	fault    string // why no record can use it; a faulty definition alone is no error
	// plan is nil for an abbreviation whose records only the general way reads.
	plan []step
}

// define reads the definition of an abbreviation.
func (r *Reader) define() *abbreviation {
	count := r.vbr(5)
	if count == 0 {
		r.fail("an abbreviation has no operands")
	}
	fields := r.fields[:0]
	for ; count > 0 && r.err == nil; count-- {
		fields = append(fields, r.defineField())
		if len(fields) > maxFields && r.err == nil {
			r.exceed(fmt.Sprintf("an abbreviation has more than %d operands", maxFields))
		}
	}
	if r.err != nil {
		return nil
	}
	r.fields = fields
	// Each function's block of metadata defines the same few again.
	for _, known := range r.recent {
		if known != nil && slices.Equal(known.fields, fields) {
			return known
		}
	}
	copy(r.recent[1:], r.recent[:])
	r.recent[0] = newAbbreviation(slices.Clone(fields))
	return r.recent[0]
}

func newAbbreviation(fields []field) *abbreviation {
	a := &abbreviation{fields: fields, code: fields[0], scalars: fields[1:]}
	at := slices.IndexFunc(fields, field.isSequence)
	for _, f := range a.scalars {
		if f.encoding == asLiteral {
			a.literals++
		}
	}
	if at < 0 {
		a.plan = planOf(a)
		return a
	}
	a.scalars, a.tail, a.element = fields[1:max(at, 1)], fields[at].encoding, fields[len(fields)-1]
	switch after := len(fields) - at - 1; {
	case at == 0:
		a.fault = "starts with an array or a blob"
	case a.tail == asBlob && after != 0, a.tail == asArray && after != 1:
		a.fault = "does not end with its array or blob"
	case a.tail == asArray && (a.element.encoding == asLiteral || a.element.isSequence()):
		a.fault = "has an array whose elements are not numbers"
	default:
		a.plan = planOf(a)
	}
	return a
}

func (f field) isSequence() bool { return f.encoding == asArray || f.encoding == asBlob }

func (r *Reader) defineField() field {
	if r.fixed(1) == 1 {
		return field{value: r.vbr(8)}
	}
	switch e := encoding(r.fixed(3)); e {
	case asArray, asBlob:
		return field{encoding: e}
	case asChar6:
		return field{encoding: e, width: 6}
	case asFixed, asVBR:
		switch width := r.vbr(5); {
		case width > maxWidth:
			r.fail("an abbreviation has an operand of %d bits", width)
		case width > 0:
			return field{encoding: e, width: uint8(width)}
		}
	default:
		r.fail("an abbreviation has the unknown encoding %d", e)
	}
	return field{}
}

// plain reads a record that has no abbreviation.
func (r *Reader) plain() Entry {
	r.Code = uint32(r.vbr(6))
	count := r.vbr(6)
	r.Ops = r.Ops[:0]
	r.elements(&field{encoding: asVBR, width: 6}, count)
	return r.finish()
}

func (r *Reader) scalar(f *field) uint64 {
	switch f.encoding {
	case asFixed:
		return r.fixed(uint64(f.width))
	case asVBR:
		return r.vbr(uint64(f.width))
	case asChar6:
		return uint64(char6Alphabet[r.fixed(6)])
	}
	return f.value
}

func (r *Reader) abbreviated(a *abbreviation) Entry {
	if a.fault != "" {
		return r.fail("the abbreviation of a record %s", a.fault)
	}
	r.paidUpTo += a.literals
	if r.paidUpTo > r.pos+spareLiterals {
		return r.exceed("abbreviations supply more operands than their records have bits")
	}
	r.Code = uint32(r.scalar(&a.code))
	r.resize(len(a.scalars))
	for i := range a.scalars {
		r.Ops[i] = r.scalar(&a.scalars[i])
	}
	switch a.tail {
	case asArray:
		r.elements(&a.element, r.vbr(6))
	case asBlob:
		r.blob()
	}
	return r.finish()
}

// elements adds so many to Ops.
func (r *Reader) elements(element *field, count uint64) {
	if count > r.size || count*uint64(element.width) > r.Remaining() {
		r.cutOff()
		return
	}
	if count >= shortestSkimmed && r.Skims != nil && r.Skims(r.block, r.Code) {
		r.skim(element, count)
		return
	}
	first := len(r.Ops)
	r.resize(first + int(count))
	r.numbers(element, r.Ops[first:])
}

// numbers reads a run of them, all alike. A long one may start far from the end of the input, and reach it.
func (r *Reader) numbers(element *field, ops []uint64) {
	const batch = 64
	for len(ops) >= batch && r.pos+batch*longestNumber < r.quickEnd {
		end := r.in.run(element, ops[:batch], r.pos)
		if end == 0 {
			break
		}
		r.pos, ops = end, ops[batch:]
	}
	for i := range ops {
		ops[i] = r.scalar(element)
	}
}

func (r *Reader) blob() {
	length := r.vbr(6)
	r.align()
	if r.pos > r.size || length > r.Remaining()/8 {
		r.cutOff()
		return
	}
	r.Blob, r.quickEnd = r.data[r.pos/8:][:length:length], 0
	r.pos += length * 8
	r.align()
}

// resize makes Ops so long, and keeps what it holds.
func (r *Reader) resize(length int) {
	if length > cap(r.Ops) {
		r.Ops = append(make([]uint64, 0, 2*length), r.Ops...)
	}
	r.Ops = r.Ops[:length]
}

func (r *Reader) finish() Entry {
	if r.err != nil || r.pos > r.size {
		return r.cutOff()
	}
	return Record
}

// Lengths reads count numbers in chunks of six bits from the start of data, as
// blobs store the lengths of strings, and passes each to use. It reports
// whether they were all there and use accepted them.
func Lengths(data []byte, count uint64, use func(length uint64) bool) bool {
	r := Reader{in: inputOf(data), size: uint64(len(data)) * 8}
	r.allowQuick()
	for batch := [256]uint64{}; count > 0; {
		lengths := batch[:min(count, uint64(len(batch)))]
		count -= uint64(len(lengths))
		r.numbers(&field{encoding: asVBR, width: 6}, lengths)
		if r.pos > r.size || r.err != nil || slices.ContainsFunc(lengths, func(length uint64) bool { return !use(length) }) {
			return false
		}
	}
	return true
}
