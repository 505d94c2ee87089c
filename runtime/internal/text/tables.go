package text

import (
	"hash/maphash"
	"math/bits"
	"slices"

	"github.com/llvet/llvet/runtime/ir"
)

// numbered maps the numbers of values or nodes to their IDs.
type numbered[ID ~uint32] struct {
	// dense bounds the numbers that go into the array, so that its size follows the text's.
	dense  int
	array  []ID
	others map[uint64]ID
}

func (n *numbered[ID]) get(number uint64) ID {
	if number < uint64(len(n.array)) {
		return n.array[number]
	}
	return n.others[number]
}

func (n *numbered[ID]) set(number uint64, id ID) {
	if number >= uint64(n.dense) {
		if n.others == nil {
			n.others = map[uint64]ID{}
		}
		n.others[number] = id
		return
	}
	for uint64(len(n.array)) <= number {
		n.array = append(n.array, 0)
	}
	n.array[number] = id
}

func (n *numbered[ID]) reset(dense int) { n.dense, n.array, n.others = dense, n.array[:0], nil }

// nameTable maps a function's local names to their values. Unlike a Go map it is
// emptied in time proportional to the next body, not to the largest so far.
type nameTable struct {
	slots []nameSlot
	used  int
}

type nameSlot struct {
	name  ir.Str
	hash  uint32
	value ir.ValueID
}

var nameSeed = maphash.MakeSeed()

func (t *nameTable) reset() { t.slots, t.used = t.slots[:0], 0 }

// slot returns where the value of a name is kept, which is 0 for a new name.
// The pointer is good until the next call.
func (t *nameTable) slot(m *ir.Module, name ir.Str) *ir.ValueID {
	if 2*t.used >= len(t.slots) {
		t.grow()
	}
	text := m.Text(name)
	hash := uint32(maphash.String(nameSeed, text))
	for i := int(hash); ; i++ {
		slot := &t.slots[i&(len(t.slots)-1)]
		if slot.name.Len == 0 {
			slot.name, slot.hash = name, hash
			t.used++
			return &slot.value
		}
		if slot.hash == hash && m.Text(slot.name) == text {
			return &slot.value
		}
	}
}

// grow moves the names to a larger table, which it builds behind the old one in the same buffer.
func (t *nameTable) grow() {
	old := len(t.slots)
	size := 1 << bits.Len(uint(max(2*old, 32)))
	t.slots = slices.Grow(t.slots, size)[:old+size]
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
