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
