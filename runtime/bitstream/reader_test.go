package bitstream

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// walk describes all that a reader meets.
func walk(data []byte) (string, error) {
	var out strings.Builder
	for r := NewReader(data); r.Block() != TopLevel || r.Remaining() >= 32; {
		switch r.Next() {
		case Failed:
			return out.String(), r.Err()
		case SubBlock:
			fmt.Fprintf(&out, "%d{", r.Code)
			r.Enter()
		case EndBlock:
			out.WriteString("}")
		case Record:
			fmt.Fprintf(&out, "%d%v%s ", r.Code, r.Ops, r.Blob)
		}
	}
	return out.String(), nil
}

// enter starts a block without a length, whose abbreviation IDs have four bits.
func enter(w *Writer, outerWidth, id uint64) {
	w.fixed(idEnter, outerWidth)
	w.vbr(id, 8)
	w.vbr(4, 4)
	w.align()
	w.fixed(0, 32)
}

func leave(w *Writer) {
	w.fixed(idEnd, 4)
	w.align()
}

func define(w *Writer, fields ...field) {
	w.fixed(idDefine, 4)
	w.vbr(uint64(len(fields)), 5)
	for _, f := range fields {
		if f.encoding == asLiteral {
			w.fixed(1, 1)
			w.vbr(f.value, 8)
			continue
		}
		w.fixed(uint64(f.encoding)<<1, 4)
		if f.encoding == asFixed || f.encoding == asVBR {
			w.vbr(uint64(f.width), 5)
		}
	}
}

// start returns a writer that has written the magic number.
func start() *Writer {
	w := &Writer{}
	w.Block(9, func() {})
	return w
}

// abbreviated has an abbreviation from BLOCKINFO and one of the block's own, with every encoding.
func abbreviated() []byte {
	w := start()
	enter(w, 2, blockInfoID)
	w.fixed(idPlain, 4)
	for _, number := range []uint64{blockInfoSelect, 1, 8} {
		w.vbr(number, 6)
	}
	define(w, field{value: 7}, field{encoding: asFixed, width: 3}, field{encoding: asVBR, width: 6}, field{encoding: asArray}, field{encoding: asChar6})
	leave(w)
	enter(w, 2, 8)
	define(w, field{encoding: asVBR, width: 4}, field{value: 300}, field{encoding: asBlob})
	w.fixed(idFirst, 4)
	w.fixed(5, 3)
	w.vbr(1<<63, 6)
	w.vbr(2, 6)
	w.fixed(0|63<<6, 12)
	w.fixed(idFirst+1, 4)
	w.vbr(20, 4)
	w.vbr(2, 6)
	w.align()
	w.fixed('h'|'i'<<8, 32)
	leave(w)
	return w.Bytes()
}

func TestAbbreviations(t *testing.T) {
	const want = "9{}8{7[5 9223372036854775808 97 95] 20[300]hi }"
	if got, err := walk(abbreviated()); got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestAClaimedCountIsCheckedBeforeItIsUsed(t *testing.T) {
	for _, fields := range [][]field{{{}, {encoding: asArray}, {encoding: asFixed, width: 8}}, {{}, {encoding: asBlob}}} {
		w := start()
		enter(w, 2, 8)
		define(w, fields...)
		w.fixed(idFirst, 4)
		w.vbr(1<<61, 6)
		leave(w)
		var fault *Error
		if _, err := walk(w.Bytes()); !errors.As(err, &fault) || !fault.Truncated || fault.Block != 8 {
			t.Errorf("%v: got %v", fields, err)
		}
	}
}

// FuzzReader wants every stream to end, or to fail with an Error.
func FuzzReader(f *testing.F) {
	f.Add(abbreviated())
	f.Add([]byte(Magic))
	f.Add([]byte(Magic + "\x21\x0c\x00\x00\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var fault *Error
		if _, err := walk(data); err != nil && (!errors.As(err, &fault) || fault.Bit > uint64(len(data))*8+32) {
			t.Errorf("%d bytes: %v", len(data), err)
		}
	})
}

func TestLiteralsMayNotOutnumberBits(t *testing.T) {
	for _, c := range []struct {
		literals, uses int
		limited        bool
	}{{4, 10_000, false}, {1000, 1, false}, {6, 10_000, true}, {1000, 3000, true}} {
		w := start()
		enter(w, 2, 8)
		define(w, make([]field, 1+c.literals)...)
		for range c.uses {
			w.fixed(idFirst, 4)
		}
		leave(w)
		var fault *Error
		_, err := walk(w.Bytes())
		if limited := errors.As(err, &fault) && fault.Limit; limited != c.limited || !limited && err != nil {
			t.Errorf("%d uses of %d literals: %v", c.uses, c.literals, err)
		}
	}
}
