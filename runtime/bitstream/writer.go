package bitstream

import "encoding/binary"

// Magic is how bitcode starts.
const Magic = "BC\xc0\xde"

// Writer writes a bitstream. Its zero value is ready, at the top level.
type Writer struct {
	// data holds whole words, and pending the count bits after them.
	data    []byte
	pending uint64
	count   uint
	// scheme is that of the innermost block, and nil at the top level.
	scheme *Scheme
	outer  []openBlock
}

type openBlock struct {
	// around is the scheme to go back to, and start the length of the data after the block's header.
	around *Scheme
	start  int
}

// NewFile returns a writer whose stream starts with the magic number, as Data returns it.
func NewFile() *Writer { return &Writer{data: []byte(Magic)} }

// Data returns what has been written, without a copy.
func (w *Writer) Data() []byte { return w.data }

// topWidth is the width of abbreviation IDs at the top level.
const topWidth = 2

// put writes up to 32 bits.
func (w *Writer) put(value uint64, width uint) {
	w.pending |= value << (w.count & 63)
	w.count += width
	if w.count >= 32 {
		w.data = binary.LittleEndian.AppendUint32(w.data, uint32(w.pending))
		w.pending, w.count = w.pending>>32, w.count-32
	}
}

func (w *Writer) vbr(value uint64, width uint) {
	more := uint64(1) << ((width - 1) & 63)
	for ; value >= more; value >>= (width - 1) & 63 {
		w.put(value&(more-1)|more, width)
	}
	w.put(value, width)
}

func (w *Writer) align() { w.put(0, -w.count%32) }

func (w *Writer) id(id uint64) {
	if w.scheme == nil {
		w.put(id, topWidth)
	} else {
		w.put(id, w.scheme.width)
	}
}

// Offset returns how many bits have been written.
func (w *Writer) Offset() uint64 { return 8*uint64(len(w.data)) + uint64(w.count) }

// Grow makes room for so many more bytes. Room that stays unused costs no memory.
func (w *Writer) Grow(bytes int) {
	if cap(w.data)-len(w.data) < bytes {
		w.data = append(make([]byte, 0, len(w.data)+bytes), w.data...)
	}
}

// Patch sets 32 bits that were written as zeros, once a whole word follows them.
func (w *Writer) Patch(offset uint64, value uint32) {
	at := w.data[offset/8:]
	for i, bits := 0, uint64(value)<<(offset%8); bits != 0; i, bits = i+1, bits>>8 {
		at[i] |= byte(bits)
	}
}

// Enter starts a block, and defines its abbreviations unless Share has.
func (w *Writer) Enter(scheme *Scheme) {
	w.id(idEnter)
	w.vbr(uint64(scheme.block), 8)
	w.vbr(uint64(scheme.width), 4)
	w.align()
	w.put(0, 32)
	w.outer, w.scheme = append(w.outer, openBlock{w.scheme, len(w.data)}), scheme
	if !scheme.isShared {
		w.define(scheme)
	}
}

// Leave ends the innermost block.
func (w *Writer) Leave() {
	w.id(idEnd)
	w.align()
	block := w.outer[len(w.outer)-1]
	w.outer, w.scheme = w.outer[:len(w.outer)-1], block.around
	binary.LittleEndian.PutUint32(w.data[block.start-4:], uint32((len(w.data)-block.start)/4))
}

// Block writes a block without abbreviations, with what content writes inside it.
func (w *Writer) Block(id uint32, content func()) {
	w.Enter(NewScheme(id, nil))
	content()
	w.Leave()
}

// Share writes a BLOCKINFO block, which defines the abbreviations of some schemes for all the blocks that follow.
func (w *Writer) Share(schemes ...*Scheme) {
	w.Block(blockInfoID, func() {
		for _, scheme := range schemes {
			w.Record(blockInfoSelect, uint64(scheme.block))
			w.define(scheme)
			scheme.isShared = true
		}
	})
}

// Fork returns a writer of blocks that are to stand inside the current one, for another goroutine.
func (w *Writer) Fork() *Writer { return &Writer{scheme: w.scheme} }

// Join adds the blocks of a fork, after a block that has ended.
func (w *Writer) Join(fork *Writer) { w.data = append(w.data, fork.data...) }

// Record writes a record of numbers.
func (w *Writer) Record(code uint32, operands ...uint64) { w.Write(code, operands, "") }

// Write writes a record of numbers and then characters, with the first abbreviation that fits it, if any does.
// Only a blob may go on in more texts.
func (w *Writer) Write(code uint32, operands []uint64, text string, more ...string) {
	for _, a := range w.scheme.forCode(code) {
		if a.fits(operands, text) {
			w.abbreviated(a, operands, text, more)
			return
		}
	}
	w.id(idPlain)
	w.vbr(uint64(code), 6)
	w.vbr(uint64(len(operands)+len(text)), 6)
	for _, operand := range operands {
		w.vbr(operand, 6)
	}
	for i := range len(text) {
		w.vbr(uint64(text[i]), 6)
	}
}

func (w *Writer) abbreviated(a *numbered, operands []uint64, text string, more []string) {
	w.put(a.id, w.scheme.width)
	for i := range a.Scalars {
		w.scalar(&a.Scalars[i], operands[i])
	}
	rest := operands[len(a.Scalars):]
	switch a.Rest.encoding {
	case asLiteral:
	case asBlob:
		w.blob(text, more)
	default:
		w.vbr(uint64(len(rest)+len(text)), 6)
		for _, operand := range rest {
			w.scalar(&a.Rest, operand)
		}
		for i := range len(text) {
			w.scalar(&a.Rest, uint64(text[i]))
		}
	}
}

func (w *Writer) blob(text string, more []string) {
	length := len(text)
	for _, part := range more {
		length += len(part)
	}
	w.vbr(uint64(length), 6)
	w.align()
	w.data = append(w.data, text...)
	for _, part := range more {
		w.data = append(w.data, part...)
	}
	w.data = append(w.data, make([]byte, -length&3)...)
}

func (w *Writer) scalar(f *Field, value uint64) {
	switch f.encoding {
	case asFixed:
		w.put(value, uint(f.width))
	case asVBR:
		w.vbr(value, uint(f.width))
	case asChar6:
		w.put(uint64(char6Codes[uint8(value)]-1), 6)
	}
}

func (w *Writer) define(scheme *Scheme) {
	for _, a := range scheme.all {
		fields := append([]Field{Literal(uint64(a.Code))}, a.Scalars...)
		switch a.Rest.encoding {
		case asLiteral:
		case asBlob:
			fields = append(fields, a.Rest)
		default:
			fields = append(fields, Field{encoding: asArray}, a.Rest)
		}
		w.id(idDefine)
		w.vbr(uint64(len(fields)), 5)
		for _, f := range fields {
			w.defineField(f)
		}
	}
}

func (w *Writer) defineField(f Field) {
	if f.encoding == asLiteral {
		w.put(1, 1)
		w.vbr(f.value, 8)
		return
	}
	w.put(uint64(f.encoding)<<1, 4)
	if f.encoding == asFixed || f.encoding == asVBR {
		w.vbr(uint64(f.width), 5)
	}
}

// Bytes returns the stream, with the magic number of bitcode before it.
func (w *Writer) Bytes() []byte { return append([]byte(Magic), w.data...) }

// AppendLengths is the inverse of Lengths.
func AppendLengths(data []byte, texts []string) []byte {
	w := Writer{data: data}
	for _, text := range texts {
		w.vbr(uint64(len(text)), 6)
	}
	w.align()
	return w.data
}
