package bitstream

import "encoding/binary"

// Magic is how bitcode starts.
const Magic = "BC\xc0\xde"

// Writer writes a bitstream without abbreviations. Its zero value is ready.
type Writer struct {
	data []byte
	pos  uint64 // in bits
}

// idWidth is the width of abbreviation IDs at the top level, and enough inside blocks too.
const idWidth = 2

func (w *Writer) fixed(value, width uint64) {
	for bit := range width {
		if w.pos%32 == 0 {
			w.data = append(w.data, 0, 0, 0, 0)
		}
		w.data[w.pos/8] |= byte(value >> bit & 1 << (w.pos % 8))
		w.pos++
	}
}

func (w *Writer) vbr(value, width uint64) {
	more := uint64(1) << (width - 1)
	for ; value >= more; value >>= width - 1 {
		w.fixed(value|more, width)
	}
	w.fixed(value, width)
}

func (w *Writer) align() { w.pos = uint64(len(w.data)) * 8 }

// Block writes a block, with what content writes inside it.
func (w *Writer) Block(id uint32, content func()) {
	w.fixed(idEnter, idWidth)
	w.vbr(uint64(id), 8)
	w.vbr(idWidth, 4)
	w.align()
	w.fixed(0, 32)
	start := len(w.data)
	content()
	w.fixed(idEnd, idWidth)
	w.align()
	binary.LittleEndian.PutUint32(w.data[start-4:], uint32((len(w.data)-start)/4))
}

// Record writes a record.
func (w *Writer) Record(code uint32, operands ...uint64) {
	w.fixed(idPlain, idWidth)
	w.vbr(uint64(code), 6)
	w.vbr(uint64(len(operands)), 6)
	for _, operand := range operands {
		w.vbr(operand, 6)
	}
}

// Bytes returns the stream, with the magic number of bitcode before it.
func (w *Writer) Bytes() []byte { return append([]byte(Magic), w.data...) }
