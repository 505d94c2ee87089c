// Package printer spells a module as text, as its release's llvm-dis does. The regular syntax
// is generated from the specs; this package has the numbering and what is irregular.
package printer

import (
	"errors"
	"io"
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

func (p *printer) rawNumber(number uint64) { p.out = strconv.AppendUint(p.out, number, 10) }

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
	p.raw(mark)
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

const hexDigits = "0123456789ABCDEF"

func (p *printer) rawEscape(c byte) { p.out = append(p.out, '\\', hexDigits[c>>4], hexDigits[c&15]) }

// clipped returns as much of a text as there is room for, and a little more.
func (p *printer) clipped(text string) string { return text[:min(len(text), max(p.room, 0)+1)] }

func (p *printer) rawQuoted(text string) {
	text = p.clipped(text)
	p.out = append(p.out, '"')
	start := 0
	for i := range len(text) {
		c := text[i]
		if c-' ' <= '~'-' ' && c != '"' && c != '\\' {
			continue
		}
		p.raw(text[start:i])
		if c == '\\' && p.m.Has(release.PrintedDoubleBackslashes) {
			p.raw(`\\`)
		} else {
			p.rawEscape(c)
		}
		start = i + 1
	}
	p.raw(text[start:])
	p.out = append(p.out, '"')
}

func isPlain(c byte) bool { return c|0x20-'a' < 26 || c-'0' < 10 || c == '_' || c == '.' || c == '-' }

// needsQuotes is 1 for the characters that are not plain. Mangled names are much of a text, and a table spares them the branches.
var needsQuotes = func() (table [256]byte) {
	for c := range table {
		if !isPlain(byte(c)) {
			table[c] = 1
		}
	}
	return table
}()

// rawName writes a name without its sigil, in quotes if it needs them.
func (p *printer) rawName(name string) {
	name = p.clipped(name)
	quoted, rest := byte(0), name
	for ; len(rest) >= 4; rest = rest[4:] {
		quoted |= needsQuotes[rest[0]] | needsQuotes[rest[1]] | needsQuotes[rest[2]] | needsQuotes[rest[3]]
	}
	for i := range len(rest) {
		quoted |= needsQuotes[rest[i]]
	}
	if quoted == 0 && name != "" && name[0]-'0' >= 10 {
		p.raw(name)
	} else {
		p.rawQuoted(name)
	}
}

// metadataName writes the name of an attachment or of named metadata, which has escapes and no quotes.
func (p *printer) metadataName(name string) {
	p.Word("!")
	for i, c := range []byte(p.clipped(name)) {
		if (isPlain(c) || c == '$') && (i > 0 || c-'0' >= 10) {
			p.out = append(p.out, c)
		} else {
			p.rawEscape(c)
		}
	}
}
