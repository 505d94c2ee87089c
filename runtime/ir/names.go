package ir

import (
	"hash/maphash"
	"math/bits"
)

// Names maps names to numbers. Unlike a Go map it has no pointers, grows without
// hashing again, and is emptied at no cost. Its zero value is empty.
type Names[ID ~uint32] struct {
	slots []nameSlot[ID]
	used  int
}

type nameSlot[ID ~uint32] struct {
	name Str
	hash uint32
	id   ID
}

var nameSeed = maphash.MakeSeed()

// Reset empties the table.
func (t *Names[ID]) Reset() { t.slots, t.used = t.slots[:0], 0 }

// Len returns the number of names.
func (t *Names[ID]) Len() int { return t.used }

// Get returns the number of a name, or 0.
func (t *Names[ID]) Get(m *Module, name string) ID {
	if t.used == 0 {
		return 0
	}
	slot, _ := t.find(m, name)
	return slot.id
}

// Slot returns where the number of a name is kept, which is 0 for a new one.
// The name is not empty, and the pointer is good until the next call.
func (t *Names[ID]) Slot(m *Module, name Str) *ID {
	if 3*t.used >= 2*len(t.slots) {
		t.Reserve(t.used + 1)
	}
	slot, hash := t.find(m, m.Text(name))
	if slot.name.Len == 0 {
		slot.name, slot.hash = name, hash
		t.used++
	}
	return &slot.id
}

func (t *Names[ID]) find(m *Module, name string) (slot *nameSlot[ID], hash uint32) {
	hash = uint32(maphash.String(nameSeed, name))
	for i := int(hash); ; i++ {
		if slot := &t.slots[i&(len(t.slots)-1)]; slot.name.Len == 0 || slot.hash == hash && m.Text(slot.name) == name {
			return slot, hash
		}
	}
}

// Reserve makes room for so many names in all. It builds the larger table in the same buffer, if that has room.
func (t *Names[ID]) Reserve(count int) {
	old := len(t.slots)
	size := 1 << bits.Len(uint(max(count*3/2, old, 31)))
	if cap(t.slots) < old+size {
		t.slots = append(make([]nameSlot[ID], 0, old+size), t.slots...)
	}
	t.slots = t.slots[:old+size]
	copy(t.slots[size:], t.slots[:old])
	clear(t.slots[:size])
	for _, slot := range t.slots[size:] {
		for i := int(slot.hash); slot.name.Len != 0; i++ {
			if free := &t.slots[i&(size-1)]; free.name.Len == 0 {
				*free = slot
				break
			}
		}
	}
	t.slots = t.slots[:size]
}
