package bitstream

import (
	"encoding/binary"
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

// load is window for a position that is not among the last eight bytes.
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

func (r *Reader) align() { r.pos = (r.pos + 31) &^ 31 }
