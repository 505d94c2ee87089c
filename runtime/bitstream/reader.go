// Package bitstream reads and writes the container format of LLVM bitcode:
// nested blocks of records, packed into bits with the help of abbreviations.
// It knows nothing of what the records mean.
package bitstream

import (
	"fmt"
	"slices"
)

// Entry is what [Reader.Next] met.
type Entry uint8

const (
	Failed   Entry = iota // the stream is malformed; see [Reader.Err]
	Record                // a record, in Code, Ops and Blob
	SubBlock              // the start of the block Code; call Enter or Skip
	EndBlock              // the end of the current block, which is now left
)

// TopLevel is the block that a reader is in before it enters any.
const TopLevel = ^uint32(0)

// The abbreviation IDs that every block has, and the block that defines abbreviations for others.
const (
	idEnd = iota
	idEnter
	idDefine
	idPlain
	idFirst

	blockInfoID     = 0
	blockInfoSelect = 1
)

// Reader walks a bitstream. BLOCKINFO blocks and the definitions of
// abbreviations are consumed on the way and never surface.
type Reader struct {
	// Code is the code of the last record, or the ID of the last block met.
	Code uint32
	// Ops holds the operands of the last record, until the next call of Next. The caller must not replace it.
	Ops []uint64
	// Blob is the last record's blob, a slice of the input; nil if it has none.
	Blob []byte

	// Skims, unless nil, is asked whether the long array of a record may be left out of Ops. Skimmed then sums it up.
	Skims   func(block, code uint32) bool
	Skimmed Skimmed

	data []byte
	in   input
	pos  uint64 // in bits; past size once a read has run off the end
	size uint64
	// quickEnd is where the entries end that Next tries the quick way. It is 0 after a failure, a blob or an array that was skimmed.
	quickEnd uint64
	// paidUpTo is where the reader would be if each literal operand had taken one bit, and all else none.
	paidUpTo uint64
	// confined says that size is the end of a block, and outerInfo is what info was at its start.
	confined  bool
	outerInfo map[uint32][]*abbreviation
	// stated is the length of the block that was entered last.
	stated uint64
	start  uint64 // of the last entry
	scope
	outer []scope
	info  map[uint32][]*abbreviation // never changed once set, so forks share it
	err   *Error
	// recent holds the latest abbreviations, and fields is a buffer for the next.
	recent [8]*abbreviation
	fields []field
}

// scope is the state of one open block.
type scope struct {
	block          uint32
	width          uint64 // of an abbreviation ID
	inherited, own []*abbreviation
}

// Error says where and why a stream is malformed.
type Error struct {
	Bit       uint64 // the offset of the entry that could not be read
	Block     uint32 // the ID of the block that holds it, or TopLevel
	Truncated bool   // the input ends too early
	Limit     bool   // the stream may be sound, but is past a limit of this package
	Problem   string
}

func (e *Error) Error() string { return fmt.Sprintf("%s, at bit %d", e.Problem, e.Bit) }

// NewReader returns a reader at the top level of data, after the four bytes of
// its magic number, which the caller checks.
func NewReader(data []byte) *Reader {
	return &Reader{Ops: make([]uint64, 0, 64), data: data, in: inputOf(data), pos: 32, size: uint64(len(data)) * 8, scope: scope{block: TopLevel, width: 2}}
}

// Fork returns a reader of the same stream that knows the same BLOCKINFO, for
// another goroutine. It starts with [Reader.Seek].
func (r *Reader) Fork() *Reader {
	fork := NewReader(r.data)
	fork.info = r.info
	return fork
}

// Seek puts the reader where another was when Next had just returned SubBlock
// for this block, at that reader's Offset. It forgets errors and open blocks.
func (r *Reader) Seek(offset uint64, block uint32) {
	r.pos, r.start, r.Code, r.err = offset, offset, block, nil
	r.scope, r.outer = scope{block: TopLevel, width: 2}, r.outer[:0]
	r.paidUpTo = offset
	if r.confined {
		r.confined, r.size, r.info = false, uint64(len(r.data))*8, r.outerInfo
	}
}

// Confine keeps the reader within the stated length of the block that it has just entered.
// The next Seek ends that, and forgets any BLOCKINFO that the block holds.
func (r *Reader) Confine() {
	r.confined, r.size, r.outerInfo = true, min(r.size, r.pos+r.stated), r.info
}

// Offset returns the position of the next bit to read.
func (r *Reader) Offset() uint64 { return r.pos }

// Start returns the position of the first bit of the last entry.
func (r *Reader) Start() uint64 { return r.start }

// Remaining returns the number of bits left to read.
func (r *Reader) Remaining() uint64 { return r.size - min(r.pos, r.size) }

// Stated returns the length in bits that the block entered last gives itself, as far as the input goes.
func (r *Reader) Stated() uint64 { return r.stated }

// Block returns the ID of the innermost open block.
func (r *Reader) Block() uint32 { return r.block }

// Err returns the first failure, which is an [*Error], or nil.
func (r *Reader) Err() error {
	if r.err == nil {
		return nil
	}
	return r.err
}

func (r *Reader) fail(format string, args ...any) Entry {
	if r.pos > r.size {
		return r.cutOff()
	}
	r.quickEnd = 0
	if r.err == nil {
		r.err = &Error{Bit: r.start, Block: r.block, Problem: fmt.Sprintf(format, args...)}
	}
	return Failed
}

// exceed fails on a limit of this package.
func (r *Reader) exceed(problem string) Entry {
	if r.err == nil && r.pos <= r.size {
		r.err = &Error{Bit: r.start, Block: r.block, Limit: true, Problem: problem + ", which is past llvet's limit"}
	}
	return r.cutOff()
}

func (r *Reader) cutOff() Entry {
	r.quickEnd = 0
	switch {
	case r.err != nil:
	case r.confined:
		r.err = &Error{Bit: r.start, Block: r.block, Problem: "it runs past the length that its module or function states"}
	default:
		r.err = &Error{Bit: r.start, Block: r.block, Truncated: true, Problem: "the input is cut off"}
	}
	return Failed
}

// anyEntry is Next for any entry, anywhere.
func (r *Reader) anyEntry() Entry {
	r.Blob, r.Skimmed = nil, Skimmed{}
	for r.err == nil {
		r.allowQuick()
		r.start = r.pos
		switch id := r.fixed(r.width); id {
		case idEnd:
			return r.leave()
		case idEnter:
			r.Code = uint32(r.vbr(8))
			if r.pos > r.size {
				return r.cutOff()
			}
			if r.Code != blockInfoID {
				return SubBlock
			}
			r.blockInfo()
		case idDefine:
			r.own = append(r.own, r.define())
		case idPlain:
			return r.plain()
		default:
			id -= idFirst
			if id < uint64(len(r.inherited)) {
				return r.abbreviated(r.inherited[id])
			}
			if own := id - uint64(len(r.inherited)); own < uint64(len(r.own)) {
				return r.abbreviated(r.own[own])
			}
			return r.fail("abbreviation %d is not defined", id+idFirst)
		}
	}
	return Failed
}

// header reads what follows a block's ID: the width of its abbreviation IDs, and its length in bits.
func (r *Reader) header() (width, length uint64) {
	width = r.vbr(4)
	r.align()
	return width, r.fixed(32) * 32
}

// Enter opens the block that Next has met. A failure shows in the next call of Next.
func (r *Reader) Enter() {
	width, length := r.header()
	r.stated = min(length, r.Remaining())
	if width == 0 || width > maxWidth || r.pos > r.size {
		r.fail("block %d has abbreviation IDs of %d bits", r.Code, width)
		return
	}
	// The list of an earlier block at this depth is reused.
	r.outer = slices.Grow(r.outer, 2)
	depth := len(r.outer)
	r.outer = append(r.outer, r.scope)
	r.scope = scope{block: r.Code, width: width, inherited: r.info[r.Code], own: r.outer[:depth+2][depth+1].own[:0]}
}

// Skip passes over the block that Next has met, by its stated length. A failure
// shows in the next call of Next.
func (r *Reader) Skip() {
	_, length := r.header()
	if r.pos >= r.size || length > r.size-r.pos {
		r.cutOff()
		return
	}
	r.pos += length
}

func (r *Reader) leave() Entry {
	if r.pos > r.size {
		return r.cutOff()
	}
	if len(r.outer) == 0 {
		return r.fail("a block ends, but none is open")
	}
	r.align()
	depth := len(r.outer) - 1
	r.outer[:depth+2][depth+1].own = r.own
	r.scope, r.outer = r.outer[depth], r.outer[:depth]
	return EndBlock
}

// blockInfo reads a BLOCKINFO block, which replaces any before it.
func (r *Reader) blockInfo() {
	r.Enter()
	info := map[uint32][]*abbreviation{}
	target, selected := uint32(0), false
	for r.err == nil {
		r.start = r.pos
		switch id := r.fixed(r.width); id {
		case idEnd:
			r.leave()
			r.info = info
			return
		case idEnter:
			r.vbr(8)
			r.Skip()
		case idDefine:
			if !selected {
				r.fail("an abbreviation is defined for no block")
			}
			info[target] = append(info[target], r.define())
		case idPlain:
			if r.plain() == Record && r.Code == blockInfoSelect {
				selected = len(r.Ops) > 0
				if !selected {
					r.fail("a record selects no block")
					return
				}
				target = uint32(r.Ops[0])
			}
		default:
			r.fail("abbreviation %d is not defined", id)
		}
	}
}
