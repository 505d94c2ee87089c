package bitstream

import (
	"fmt"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	var w Writer
	w.Block(8, func() {
		w.Record(1, 0, 31, 32, math.MaxUint64)
		w.Block(300, func() { w.Record(2, 5) })
		w.Block(17, func() { w.Record(70) })
	})
	var got []string
	for r := NewReader(w.Bytes()); r.Remaining() > 0; {
		switch r.Next() {
		case Record:
			got = append(got, fmt.Sprint(r.Code, r.Ops))
		case SubBlock:
			// Skipping relies on the length that was written.
			got = append(got, fmt.Sprint("block ", r.Code))
			if r.Code == 300 {
				r.Skip()
			} else {
				r.Enter()
			}
		case EndBlock:
			got = append(got, "end")
		default:
			t.Fatal(r.Err())
		}
	}
	want := []string{"block 8", "1 [0 31 32 18446744073709551615]", "block 300", "block 17", "70 []", "end", "end"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// fixed writes the low bits of a number, of any width.
func (w *Writer) fixed(value, width uint64) {
	for bit := range width {
		w.put(value>>bit&1, 1)
	}
}

func TestARecordTakesTheFirstAbbreviationThatFits(t *testing.T) {
	scheme := NewScheme(9, []Abbreviation{
		{Code: 1, Scalars: []Field{Fixed(3), Literal(7)}},
		{Code: 1, Scalars: []Field{VBR(4)}, Rest: Char6()},
		{Code: 2, Scalars: []Field{Fixed(32)}, Rest: Blob()},
	})
	for _, isShared := range []bool{false, true} {
		w := NewFile()
		if isShared {
			w.Share(scheme)
		}
		w.Enter(scheme)
		var lengths []uint64
		write := func(code uint32, text string, operands ...uint64) {
			before := w.Offset()
			w.Write(code, operands, text)
			lengths = append(lengths, w.Offset()-before)
		}
		write(1, "", 5, 7)
		write(1, "a_", 8)
		write(1, "", 5, 8)
		write(2, "bytes", 0)
		w.Leave()
		var got []string
		for r := NewReader(w.Data()); r.Remaining() > 0 && r.Err() == nil; {
			switch r.Next() {
			case SubBlock:
				r.Enter()
			case Record:
				got = append(got, fmt.Sprint(r.Code, r.Ops, string(r.Blob)))
			}
		}
		if diff := cmp.Diff([]string{"1 [5 7]", "1 [8 97 95]", "1 [5 8]", "2 [0]bytes"}, got); diff != "" {
			t.Error(diff)
		}
		if diff := cmp.Diff([]uint64{3 + 3, 3 + 8 + 6 + 12, 3 + 6 + 6 + 12}, lengths[:3]); diff != "" {
			t.Error(diff)
		}
	}
}
