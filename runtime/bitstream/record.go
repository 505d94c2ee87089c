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
	value    uint64 // of a literal; for the others, the mask of the bits that hold data
	// rare has the bits that send a number the long way: the one that says that a chunk follows, or all.
	rare uint64
}

type abbreviation struct {
	code    field
	scalars []field
	// literals counts the scalars that take no bits.
	literals uint64
	tail     encoding
	element  field  // of an array
	fault    string // why no record can use it; a faulty definition alone is no error
}

// define reads the definition of an abbreviation.
func (r *Reader) define() *abbreviation {
	count := r.vbr(5)
	if count == 0 {
		r.fail("an abbreviation has no operands")
	}
	fields := make([]field, 0, min(count, 64))
	for ; count > 0 && r.err == nil; count-- {
		fields = append(fields, r.defineField())
		if len(fields) > maxFields && r.err == nil {
			r.exceed(fmt.Sprintf("an abbreviation has more than %d operands", maxFields))
		}
	}
	if r.err != nil {
		return nil
	}
	a := &abbreviation{code: fields[0], scalars: fields[1:]}
	at := slices.IndexFunc(fields, field.isSequence)
	for _, f := range a.scalars {
		if f.encoding == asLiteral {
			a.literals++
		}
	}
	if at < 0 {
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
	}
	return a
}

func (f field) isSequence() bool { return f.encoding == asArray || f.encoding == asBlob }

func (r *Reader) defineField() field {
	if r.fixed(1) == 1 {
		return field{value: r.vbr(8), rare: ^uint64(0)}
	}
	switch e := encoding(r.fixed(3)); e {
	case asArray, asBlob:
		return field{encoding: e}
	case asChar6:
		return field{e, 6, 63, ^uint64(0)}
	case asFixed, asVBR:
		switch width := r.vbr(5); {
		case width > maxWidth:
			r.fail("an abbreviation has an operand of %d bits", width)
		case width > 0 && e == asFixed:
			return field{e, uint8(width), 1<<width - 1, 0}
		case width > 0:
			return field{e, uint8(width), 1<<(width-1) - 1, 1 << (width - 1)}
		}
	default:
		r.fail("an abbreviation has the unknown encoding %d", e)
	}
	return field{}
}

// plain reads a record that has no abbreviation.
func (r *Reader) plain() Entry {
	var count uint64
	if w := r.in.window(r.pos); w&0o4040 == 0 {
		r.Code, count, r.pos = uint32(w&31), w>>6&31, r.pos+12
	} else if w&0o404040 == 0o40 {
		r.Code, count, r.pos = uint32(w&31|w>>1&(31<<5)), w>>12&31, r.pos+18
	} else {
		r.Code, count = uint32(r.vbr(6)), r.vbr(6)
	}
	if count > r.size || count*6 > r.Remaining() {
		return r.cutOff()
	}
	r.resize(int(count))
	if w := r.in.window(r.pos); count <= 8 && w&0o4040404040404040&(1<<(6*count&63)-1) == 0 {
		// A few small numbers need no loop, whose end the processor could not predict.
		ops := (*[8]uint64)(r.Ops[:8])
		ops[0], ops[1], ops[2], ops[3] = w&31, w>>6&31, w>>12&31, w>>18&31
		ops[4], ops[5], ops[6], ops[7] = w>>24&31, w>>30&31, w>>36&31, w>>42&31
		r.pos += 6 * count
	} else if done := r.short6s(r.Ops); done < len(r.Ops) {
		r.vbr6s(r.Ops[done:])
	}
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
	r.Code = uint32(a.code.value)
	if a.code.encoding != asLiteral {
		r.Code = uint32(r.scalar(&a.code))
	}
	r.resize(len(a.scalars))
	if done := r.quickScalars(a.scalars, r.Ops); done < len(a.scalars) {
		r.otherScalars(a.scalars[done:], r.Ops[done:])
	}
	switch a.tail {
	case asArray:
		r.array(&a.element)
	case asBlob:
		r.blob()
	}
	return r.finish()
}

// quickScalars reads fields up to the first that is rare or long, and returns how many.
// Having no calls, its loop keeps all in registers.
func (r *Reader) quickScalars(fields []field, ops []uint64) (done int) {
	in, pos := r.in, r.pos
	for ops = ops[:len(fields)]; done < len(fields) && !in.near(pos); done++ {
		f, w := &fields[done], in.load(pos)
		if (w|1<<63)&f.rare == 0 {
			ops[done], pos = w&f.value, pos+uint64(f.width)
			continue
		}
		if last := lastChunks(w); f.rare == 32 && last != 0 {
			value, length := gather6(w, last)
			ops[done], pos = value, pos+length
		} else if next := w >> (f.width & 63); f.rare == 128 && next&128 == 0 {
			ops[done], pos = w&127|next&127<<7, pos+16
		} else if f.rare == 128 && next&(128<<8) == 0 {
			ops[done], pos = w&127|next&127<<7|next>>8&127<<14, pos+24
		} else if f.encoding == asLiteral {
			ops[done] = f.value
		} else {
			break
		}
	}
	r.pos = pos
	return done
}

func (r *Reader) otherScalars(fields []field, ops []uint64) {
	for done := 0; done < len(fields); done += r.quickScalars(fields[done:], ops[done:]) {
		ops[done] = r.scalar(&fields[done])
		done++
	}
}

func (r *Reader) array(element *field) {
	count, width := r.vbr(6), uint64(element.width)
	if count > r.size || count*width > r.Remaining() {
		r.cutOff()
		return
	}
	first := len(r.Ops)
	r.resize(first + int(count))
	ops := r.Ops[first:]
	switch {
	case element.encoding == asVBR && width == 6:
		r.vbr6s(ops)
	case element.encoding == asVBR:
		for i := range ops {
			ops[i] = r.vbr(width)
		}
	default:
		in, pos, mask := r.in, r.pos, element.value
		for i := range ops {
			ops[i] = in.window(pos) & mask
			pos += width
		}
		r.pos = pos
		if element.encoding == asChar6 {
			for i, op := range ops {
				ops[i] = uint64(char6Alphabet[op&63])
			}
		}
	}
}

func (r *Reader) blob() {
	length := r.vbr(6)
	r.align()
	if r.pos > r.size || length > r.Remaining()/8 {
		r.cutOff()
		return
	}
	r.Blob = r.data[r.pos/8:][:length:length]
	r.pos += length * 8
	r.align()
}

// resize makes Ops so long, and keeps what it holds.
func (r *Reader) resize(length int) {
	if length > cap(r.Ops) {
		r.Ops = slices.Grow(r.Ops, length)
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
	for length := [1]uint64{}; count > 0; count-- {
		r.vbr6s(length[:])
		if r.pos > r.size || r.err != nil || !use(length[0]) {
			return false
		}
	}
	return true
}
