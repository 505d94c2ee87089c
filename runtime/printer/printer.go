// Package printer spells a module as text, as its release's llvm-dis does. The regular syntax
// is generated from the specs; this package has the numbering and what is irregular.
package printer

import (
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
	"strconv"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
)

// ErrTooLong is the error for a module whose shared constants or types would take too much text.
var ErrTooLong = errors.New("the text would nest more than 10,000 deep or be 1,000 times as long as the input, which is llvet's limit")

const (
	deepest = 10_000
	// A module may take freeBytes of text, and bytesPerByte for each byte of its input.
	freeBytes, bytesPerByte = 64 << 20, 1000
	// flushSize is how much text is gathered before it is written.
	flushSize = 1 << 16
)

// printer implements writers.Printer.
type printer struct {
	m *ir.Module
	// whole and numbering are nil for a quote from a module that is being checked.
	whole *ir.Module
	*numbering
	spellings
	// isHelper says that the printer leaves holes, and must not change the numbering.
	isHelper bool
	holes    []hole

	out []byte
	// sink is nil if all the text stays in out.
	sink io.Writer
	// room is how many more bytes may be flushed or, without a sink, how long out may get.
	room int
	err  error

	// glued says that no space comes next, and inFields that a node's first field has been written.
	glued, inFields bool
	// oneLine says that an instruction is not broken into lines.
	oneLine bool
	// inGroup says that attributes are being written between braces.
	inGroup bool
	// inMask says that the lanes of a shufflevector's mask are being written.
	inMask bool
	// showsLocation says that a quote has the !dbg of its instruction.
	showsLocation bool
	// depth counts the enclosing types and constants, and nodeDepth the enclosing nodes.
	depth, nodeDepth int
	// function is the one whose body is being written.
	function ir.Global
	// standIn, unless nil, gives the number to write in place of any metadata.
	standIn func(ir.MetadataID) ir.MetadataID
}

// flush writes what has been gathered, if that is enough, and notices a text that has grown too long.
func (p *printer) flush(least int) {
	if len(p.out) > p.room && p.err == nil {
		p.err = ErrTooLong
	}
	if p.sink == nil || len(p.out) < least {
		return
	}
	if p.err == nil {
		_, p.err = p.sink.Write(p.out)
	}
	p.room -= len(p.out)
	p.out = p.out[:0]
}

// enter counts a level of nesting, and reports whether to go on. If so, leave must follow.
func (p *printer) enter() bool {
	if p.depth >= deepest || len(p.out) > p.room {
		p.err = ErrTooLong
	}
	if p.err != nil {
		return false
	}
	p.depth++
	return true
}

func (p *printer) leave() { p.depth-- }

func (p *printer) space() {
	if !p.glued {
		p.out = append(p.out, ' ')
	}
	p.glued = false
}

func (p *printer) raw(text string) { p.out = append(p.out, text...) }

// rawNumber works out up to eight digits side by side, as numbers are a tenth of the work on debug info.
func (p *printer) rawNumber(number uint64) {
	if number >= 1e8 {
		p.out = strconv.AppendUint(p.out, number, 10)
		return
	}
	// Each step splits every lane into its quotient and its remainder: by 10,000, by 100 and by 10.
	fours := number/1e4 | number%1e4<<32
	hundreds := fours * 10486 >> 20 & 0x0000007f_0000007f
	twos := hundreds | (fours-100*hundreds)<<16
	tens := twos * 103 >> 10 & 0x000f_000f_000f_000f
	digits := tens | (twos-10*tens)<<8
	zeros := bits.TrailingZeros64(digits|1<<56) / 8
	p.out = binary.LittleEndian.AppendUint64(p.out, (digits|0x30303030_30303030)>>(8*zeros&63))
	p.out = p.out[:len(p.out)-zeros]
}

// endLine ends a line of the module.
func (p *printer) endLine() {
	p.out, p.glued = append(p.out, '\n'), true
	p.flush(flushSize)
}

func (p *printer) Word(word string) {
	p.space()
	p.raw(word)
}

func (p *printer) Mark(mark string) {
	p.glued = false
	if len(mark) == 1 {
		p.out = append(p.out, mark[0])
	} else {
		p.raw(mark)
	}
}

// open writes a bracket that touches both its neighbours.
func (p *printer) open(bracket string) {
	p.raw(bracket)
	p.glued = true
}

// comma writes the one before each item of a list but the first.
func (p *printer) comma(index int) {
	if index > 0 {
		p.Mark(",")
	}
}

func (p *printer) Glue() { p.glued = true }

func (p *printer) Break(indent int) {
	if !p.oneLine {
		p.raw("\n          "[:1+indent])
		p.glued = true
	}
}

func (p *printer) Number(number uint64) {
	p.space()
	p.rawNumber(number)
}

func (p *printer) Signed(number int64) {
	p.space()
	p.out = strconv.AppendInt(p.out, number, 10)
}

func (p *printer) Quoted(text string) {
	p.space()
	p.rawQuoted(text)
}

// clipped returns as much of a text as there is room for, and a little more.
func (p *printer) clipped(text string) string { return text[:min(len(text), max(p.room, 0)+1)] }

func (p *printer) rawQuoted(text string) {
	p.out = ir.AppendQuoted(p.out, p.clipped(text), p.m.Has(release.PrintedDoubleBackslashes))
}

// rawName writes a name without its sigil, in quotes if it needs them.
func (p *printer) rawName(name string) {
	p.out = ir.AppendName(p.out, p.clipped(name), p.m.Has(release.PrintedDoubleBackslashes))
}

func (p *printer) metadataName(name string) {
	p.Word("!")
	p.out = ir.AppendMetadataName(p.out, p.clipped(name))
}
