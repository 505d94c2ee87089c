package bitstream

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// maxWidth is the widest field that the format allows.
const maxWidth = 32

// input is data of at least eight bytes. last is the offset of the last eight.
type input struct {
	base unsafe.Pointer
	last uint64
}

func inputOf(data []byte) input {
	if len(data) < 8 {
		data = append(make([]byte, 0, 8), data...)[:8]
	}
	return input{unsafe.Pointer(&data[0]), uint64(len(data) - 8)}
}

// window returns at least 57 bits from pos on. Past the end of the input they are
// zero, so that a record is checked against the end once, after it is read.
func (in input) window(pos uint64) uint64 {
	at := min(pos>>3, in.last)
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(in.base, at))[:]) >> (pos - at<<3)
}

func (r *Reader) fixed(width uint64) uint64 {
	r.pos += width
	return r.in.window(r.pos-width) & (1<<(width&63) - 1)
}

// vbr reads a number in chunks of width bits, whose top bit says that another follows.
func (r *Reader) vbr(width uint64) (value uint64) {
	more := uint64(1) << ((width - 1) & 63)
	for shift := uint64(0); shift < 64; shift += width - 1 {
		chunk := r.fixed(width)
		value |= (chunk & (more - 1)) << shift
		if chunk < more {
			return value
		}
	}
	r.fail("a number has more than 64 bits")
	return 0
}

// gather6 returns the number at the start of a window, in chunks of six bits, and its
// length. It has no branch. A length over 64 means that the number has more than six chunks.
func gather6(w uint64) (value, length uint64) {
	last := ^w & 0o404040404040
	w &= last ^ (last - 1)
	w = w&0o003700370037 | w&0o370037003700>>1
	return w&0x3ff | w>>2&(0x3ff<<10) | w>>4&(0x3ff<<20), uint64(bits.TrailingZeros64(last)) + 1
}

// vbr6s reads the commonest kind of operand.
func (r *Reader) vbr6s(ops []uint64) {
	for done := r.short6s(ops); done < len(ops); done += r.short6s(ops[done:]) {
		ops[done] = r.vbr(6)
		done++
	}
}

// short6s reads numbers up to the first that has more than six chunks, and returns how many.
// Having no calls, its loop keeps all in registers.
func (r *Reader) short6s(ops []uint64) (done int) {
	in, pos := r.in, r.pos
	for ; done < len(ops); done++ {
		w := in.window(pos)
		value, length := w&31, uint64(6)
		if w&32 != 0 {
			if value, length = gather6(w); length > 64 {
				break
			}
		}
		ops[done], pos = value, pos+length
	}
	r.pos = pos
	return done
}

func (r *Reader) align() { r.pos = (r.pos + 31) &^ 31 }
