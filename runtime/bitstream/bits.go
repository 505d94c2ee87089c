package bitstream

import "encoding/binary"

// maxWidth is the widest field that the format allows.
const maxWidth = 32

// window returns the bits from pos on. Past the end of data they are zero, so
// that a record is checked against the end once, after it is read.
func window(data []byte, pos uint64) uint64 {
	at := pos >> 3
	if at+8 <= uint64(len(data)) {
		return binary.LittleEndian.Uint64(data[at:at+8]) >> (pos & 7)
	}
	var word uint64
	for i := uint64(len(data)); i > at; i-- {
		word = word<<8 | uint64(data[i-1])
	}
	return word >> (pos & 7)
}

func (r *Reader) fixed(width uint64) uint64 {
	value := window(r.data, r.pos) & (1<<(width&63) - 1)
	r.pos += width
	return value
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

func (r *Reader) align() { r.pos = (r.pos + 31) &^ 31 }
