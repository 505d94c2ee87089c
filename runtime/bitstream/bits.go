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

// windowBits is what eight bytes hold from any bit of the first on.
const windowBits = 57

// window returns at least windowBits bits from pos on. Past the end of the input they are
// zero, so that a record is checked against the end once, after it is read.
func (in input) window(pos uint64) uint64 {
	at := min(pos>>3, in.last)
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(in.base, at))[:]) >> (pos - at<<3)
}

// near reports whether a position is too near the end for load.
func (in input) near(pos uint64) bool { return pos>>3 > in.last }

// load is window for a position that is not near the end.
func (in input) load(pos uint64) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(in.base, pos>>3))[:]) >> (pos & 7)
}

func (r *Reader) fixed(width uint64) uint64 {
	r.pos += width
	return r.in.window(r.pos-width) & (1<<(width&63) - 1)
}

// vbr reads a number in chunks of width bits, whose top bit says that another follows.
func (r *Reader) vbr(width uint64) (value uint64) {
	more := uint64(1) << ((width - 1) & 63)
	w, left := uint64(0), uint64(0)
	for shift := uint64(0); shift < 64; shift += width - 1 {
		if left < width {
			w, left = r.in.window(r.pos), windowBits
		}
		value |= (w & (more - 1)) << (shift & 63)
		r.pos += width
		if w&more == 0 {
			return value
		}
		w, left = w>>(width&63), left-width
	}
	r.fail("a number has more than 64 bits")
	return 0
}

// lastChunks marks, among the first five chunks of six bits in a window, those that end a number.
func lastChunks(w uint64) uint32 { return ^uint32(w) & 0o4040404040 }

// gather6 returns the number at the start of a window, and its length. It has no branch.
func gather6(w uint64, last uint32) (value, length uint64) {
	v := uint32(w) & (last ^ (last - 1))
	v = v&0o3700370037 | v>>1&0o0017401740
	return uint64(v&0x3ff | v>>2&(0x3ff<<10) | v>>4&(0x3ff<<20)), uint64(bits.TrailingZeros32(last)) + 1
}

// vbr6s reads the commonest kind of operand.
func (r *Reader) vbr6s(ops []uint64) {
	for done := r.short6s(ops); done < len(ops); done += r.short6s(ops[done:]) {
		ops[done] = r.vbr(6)
		done++
	}
}

// short6s reads numbers up to the first that is long or near the end, and returns how many.
// Having no calls, its loop keeps all in registers.
func (r *Reader) short6s(ops []uint64) (done int) {
	in, pos := r.in, r.pos
	for ; done < len(ops) && !in.near(pos); done++ {
		w := in.load(pos)
		if w&32 == 0 {
			ops[done], pos = w&31, pos+6
			continue
		}
		last := lastChunks(w)
		if last == 0 {
			break
		}
		value, length := gather6(w, last)
		ops[done], pos = value, pos+length
	}
	r.pos = pos
	return done
}

func (r *Reader) align() { r.pos = (r.pos + 31) &^ 31 }
