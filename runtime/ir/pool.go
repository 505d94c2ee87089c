package ir

// Pool is an array that only grows. In an overlay, its first elements are the
// module's, shared and frozen, and the rest are the overlay's own.
type Pool[T any] struct {
	shared, own []T
}

// At returns an element. The pointer is good until the pool grows.
func (p *Pool[T]) At(i uint32) *T {
	if own := uint(i) - uint(len(p.shared)); own < uint(len(p.own)) {
		return &p.own[own]
	}
	return &p.shared[i]
}

// Run returns elements that were added one after another.
func (p *Pool[T]) Run(first, count uint32) []T {
	from := p.shared
	if uint(first) >= uint(len(from)) {
		from, first = p.own, first-uint32(len(from))
	}
	return from[first : first+count]
}

// Len returns the index that the next element will get.
func (p *Pool[T]) Len() uint32 { return uint32(len(p.shared) + len(p.own)) }

// Shared returns how many elements an overlay shares with its module.
func (p *Pool[T]) Shared() uint32 { return uint32(len(p.shared)) }

// Add appends an element and returns its index.
func (p *Pool[T]) Add(element T) uint32 {
	p.own = append(p.own, element)
	return p.Len() - 1
}

// AddAll appends elements and returns the index of the first.
func (p *Pool[T]) AddAll(elements []T) uint32 {
	first := p.Len()
	p.own = append(p.own, elements...)
	return first
}

// Extend appends zero elements, and returns them.
func (p *Pool[T]) Extend(count int) []T {
	p.own = append(p.own, make([]T, count)...)
	return p.own[len(p.own)-count:]
}

// Reserve makes room for more elements. Unlike append it writes nothing to the
// room, so a generous guess costs address space and little memory.
func (p *Pool[T]) Reserve(more int) {
	if cap(p.own)-len(p.own) < more {
		p.own = append(make([]T, 0, max(len(p.own)+more, 2*len(p.own))), p.own...)
	}
}

// Truncate drops the newest elements, from an index on.
func (p *Pool[T]) Truncate(length uint32) { p.own = p.own[:length-p.Shared()] }

func (p *Pool[T]) fork() Pool[T] { return Pool[T]{shared: p.own} }

func (p *Pool[T]) reset() { p.own = p.own[:0] }
