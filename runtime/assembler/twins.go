package assembler

import (
	"hash/maphash"
	"slices"
	"unsafe"

	"github.com/llvet/llvet/runtime/encode"
)

// twins finds equal records. It keeps none of them, but has an earlier one encoded again if the hash is the same.
type twins struct {
	slots []twinSlot
	used  int
	// ops is a copy of those of the record that is looked for.
	ops []uint64
}

type twinSlot struct {
	hash uint32
	slot encode.Slot
}

var twinSeed = maphash.MakeSeed()

// find returns where the slot of the encoder's record is kept, which is 0 for a new one. The encoder is left with any record.
func (t *twins) find(e *encode.Encoder, encodeAgain func(encode.Slot)) *encode.Slot {
	if 3*t.used >= 2*len(t.slots) {
		t.grow()
	}
	code, tail := e.Code, e.Tail
	t.ops = append(t.ops[:0], e.Ops...)
	hash := uint32(maphash.Bytes(twinSeed, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(t.ops))), 8*len(t.ops)))) + code
	if tail != "" {
		hash += uint32(maphash.String(twinSeed, tail))
	}
	for i := int(hash); ; i++ {
		own := &t.slots[i&(len(t.slots)-1)]
		if own.slot == 0 {
			own.hash = hash
			t.used++
			return &own.slot
		}
		if own.hash == hash {
			if encodeAgain(own.slot); e.Code == code && e.Tail == tail && slices.Equal(e.Ops, t.ops) {
				return &own.slot
			}
		}
	}
}

func (t *twins) grow() {
	old := t.slots
	t.slots = make([]twinSlot, max(4*len(old), 64))
	for _, own := range old {
		for i := int(own.hash); own.slot != 0; i++ {
			if free := &t.slots[i&(len(t.slots)-1)]; free.slot == 0 {
				*free = own
				break
			}
		}
	}
}
