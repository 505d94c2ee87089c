package bitstream

import "math/bits"

// Nearly every entry is a sound record, far from the end of the input. The functions here read just those, from
// a window of bits in a register and with no test for the end. At anything else they give up, having changed
// nothing that counts, and the general way reads the entry again.

const (
	// longestNumber is the most bits that these functions take for one operand.
	longestNumber = 80
	// longestPlan is the most operands that an abbreviation with a plan has before its array.
	longestPlan = 40
	// margin is the most bits that they read before they look at the length of an array or a plain record.
	margin = (longestPlan + 4) * longestNumber
)

// step reads one operand of an abbreviation.
type step struct {
	// stops has the bits of the window that make the step load it anew: more, or all if too few may be left.
	stops uint64
	// mask has the bits of data in a chunk, and more the one which says that another follows.
	mask, more uint64
	literal    uint64
	width      uint64
}

func stepOf(f field) step {
	s := step{literal: f.value, width: uint64(f.width), mask: 1<<f.width - 1}
	if f.encoding == asVBR {
		s.mask, s.more = s.mask>>1, 1<<(f.width-1)
	}
	s.stops = s.more
	return s
}

// planOf compiles a sound abbreviation, or returns nil. Operands of one chunk each share a window.
func planOf(a *abbreviation) []step {
	if a.code.encoding != asLiteral || a.tail == asBlob || len(a.scalars) > longestPlan {
		return nil
	}
	plan, used := make([]step, len(a.scalars)), uint64(0)
	for i, f := range a.scalars {
		if f.encoding == asChar6 {
			return nil
		}
		plan[i] = stepOf(f)
		used += plan[i].width
		if used > windowBits {
			plan[i].stops, used = ^uint64(0), plan[i].width
		}
	}
	return plan
}

func (r *Reader) allowQuick() { r.quickEnd = max(8*r.in.last, margin) - margin }

// Next reads one entry. Once it has failed, it fails again. The top level has
// no end marker: there the caller stops by [Reader.Remaining].
func (r *Reader) Next() Entry {
	if r.pos >= r.quickEnd {
		return r.anyEntry()
	}
	r.start = r.pos
	id, pos := r.in.load(r.pos)&(1<<(r.width&63)-1)-idFirst, r.pos+r.width
	var a *abbreviation
	switch own := id - uint64(len(r.inherited)); {
	case id < uint64(len(r.inherited)):
		a = r.inherited[id]
	case own < uint64(len(r.own)):
		a = r.own[own]
	case id+idFirst == idPlain:
		return r.quickPlain(pos)
	}
	if a == nil || a.plan == nil {
		return r.anyEntry()
	}
	r.Code, r.Ops = uint32(a.code.value), r.Ops[:len(a.plan)]
	pos = r.in.planned(a.plan, r.Ops, pos)
	if a.tail == asArray && pos != 0 {
		pos = r.quickArray(&a.element, pos)
	}
	if pos-1 >= r.size || r.paidUpTo+a.literals > r.start+spareLiterals {
		return r.anyEntry()
	}
	r.pos, r.paidUpTo = pos, r.paidUpTo+a.literals
	return Record
}

// planned follows a plan, and returns where the operands end, or 0.
//
//go:noinline
func (in input) planned(plan []step, ops []uint64, pos uint64) uint64 {
	w := in.load(pos)
	ops = ops[:len(plan)]
	for i := range plan {
		s := &plan[i]
		if (w|1<<63)&s.stops != 0 {
			w = in.load(pos)
			if w&s.more != 0 {
				var length uint64
				if last := lastChunks(w); s.width == 6 && last != 0 {
					ops[i], length = gather6(w, last)
				} else if ops[i], length = s.gather(w); length > windowBits {
					return 0
				}
				pos += length
				w = in.load(pos)
				continue
			}
		}
		ops[i] = w&s.mask | s.literal
		w >>= s.width & 63
		pos += s.width
	}
	return pos
}

// gather returns the number of several chunks at the start of a window, and its length, which may be past the window's.
func (s *step) gather(w uint64) (value, length uint64) {
	value, length = w&s.mask, s.width
	for shift := s.width - 1; w&s.more != 0; shift += s.width - 1 {
		w >>= s.width & 63
		value |= w & s.mask << (shift & 63)
		length += s.width
	}
	return value, length
}

// lastChunks marks, among the first four chunks of six bits in a window, those that end a number.
func lastChunks(w uint64) uint32 { return ^uint32(w) & 0o40404040 }

// gather6 returns the number at the start of a window, and its length. It has no branch.
func gather6(w uint64, last uint32) (value, length uint64) {
	v := uint32(w) & (last ^ (last - 1)) & 0o37373737
	v -= v & 0o37003700 >> 1
	v -= v >> 12 * (3 << 10)
	return uint64(v), uint64(bits.TrailingZeros32(last)) + 1
}

// quickPlain reads a record that has no abbreviation.
func (r *Reader) quickPlain(pos uint64) Entry {
	w := r.in.load(pos)
	code := w & 31
	if w&32 != 0 {
		w, pos = w>>6, pos+6
		code |= w & 63 << 5
	}
	if code >= 1<<10 {
		return r.anyEntry()
	}
	r.Code, r.Ops = uint32(code), r.Ops[:0]
	if pos = r.quickArray(&field{encoding: asVBR, width: 6}, pos+6); pos-1 >= r.size {
		return r.anyEntry()
	}
	r.pos = pos
	return Record
}

// quickArray adds a length and so many elements to Ops, and returns where they end, or 0.
func (r *Reader) quickArray(element *field, pos uint64) uint64 {
	w := r.in.load(pos)
	count := w & 31
	if w&32 != 0 {
		pos += 6
		count |= w >> 6 & 63 << 5
	}
	first := len(r.Ops)
	if count >= 1<<10 || int(count) > cap(r.Ops)-first || pos+count*longestNumber >= r.quickEnd {
		return 0
	}
	r.Ops = r.Ops[:first+int(count)]
	return r.in.run(element, r.Ops[first:], pos+6)
}

// run reads numbers that are all alike, and returns where they end, or 0.
func (in input) run(element *field, ops []uint64, pos uint64) uint64 {
	if element.encoding == asVBR && element.width == 6 {
		return in.vbr6s(ops, pos)
	}
	s := stepOf(*element)
	for i := range ops {
		w, length := in.load(pos), s.width
		ops[i] = w & s.mask
		if w&s.more != 0 {
			if ops[i], length = s.gather(w); length > windowBits {
				return 0
			}
		}
		pos += length
	}
	if element.encoding == asChar6 {
		for i, op := range ops {
			ops[i] = uint64(char6Alphabet[op&63])
		}
	}
	return pos
}

// vbr6s is run for the commonest kind of number.
//
//go:noinline
func (in input) vbr6s(ops []uint64, pos uint64) uint64 {
	// Ones stand above the nine chunks of a window and move in behind them, so a spent window looks like a long number.
	const ones = -1 << 54
	w := int64(in.load(pos)) | ones
	for i := range ops {
		if w&32 != 0 {
			w = int64(in.load(pos)) | ones
			if last := lastChunks(uint64(w)); last != 0 {
				value, length := gather6(uint64(w), last)
				ops[i], w, pos = value, w>>(length&63), pos+length
				continue
			}
			if ops[i], pos = in.long6(pos); pos == 0 {
				return 0
			}
			continue
		}
		ops[i], w, pos = uint64(w&31), w>>6, pos+6
	}
	return pos
}

// long6 reads a number of any length, and returns where it ends, or 0.
func (in input) long6(pos uint64) (value, end uint64) {
	for shift := 0; shift < 64; shift += 5 {
		w := in.load(pos)
		value, pos = value|w&31<<shift, pos+6
		if w&32 == 0 {
			return value, pos
		}
	}
	return 0, 0
}
