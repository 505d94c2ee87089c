package text

import "iter"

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
	if n.others == nil {
		return 0
	}
	return n.others[number]
}

func (n *numbered[ID]) set(number uint64, id ID) {
	if number == uint64(len(n.array)) && n.others == nil {
		n.array = append(n.array, id)
		return
	}
	if number >= uint64(n.dense) && number >= uint64(len(n.array)) {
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

// all yields the numbers that have an ID.
func (n *numbered[ID]) all() iter.Seq2[uint64, ID] {
	return func(yield func(uint64, ID) bool) {
		for number, id := range n.array {
			if id != 0 && !yield(uint64(number), id) {
				return
			}
		}
		for number, id := range n.others {
			if !yield(number, id) {
				return
			}
		}
	}
}
