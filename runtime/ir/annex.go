package ir

import (
	"iter"
	"slices"
	"unsafe"
)

// Annex is an overlay in which a load stores a run of bodies, while other annexes store theirs.
// They lie in its stretch of the module's arrays, so the module can take them where they are.
type Annex struct {
	*Module
	owner  *Module
	bodies []*Body
	// attachments holds those of each body's function, which other annexes may be reading.
	attachments [][]Attachment
	// starts holds where its stretch of each pool begins.
	starts [poolCount]uint32
	// So many entries of these lists are from bodies that it has stored.
	facts, withheld, useOrders int
}

// NewAnnex makes one of an overlay from Divide.
func (m *Module) NewAnnex(overlay *Module) *Annex {
	a := &Annex{Module: overlay.StartKeeping(), owner: m}
	for i, pool := range a.pools() {
		a.starts[i] = pool.First()
	}
	return a
}

// StoreBody keeps the body that has just been read. It fails for one that has outgrown a stretch, or has
// made a type or a global, which other annexes would not share. The annex can then store no more.
func (a *Annex) StoreBody() bool {
	owners := a.owner.pools()
	for i, pool := range a.pools() {
		if pool.array() != owners[i].array() {
			return false
		}
	}
	if len(a.types.all.Own())+len(a.Globals.Own()) > 0 {
		return false
	}
	a.settleBody()
	a.attachments = append(a.attachments, slices.Clone(a.Body.Attachments))
	a.bodies = append(a.bodies, a.takeBody())
	a.facts, a.withheld, a.useOrders = len(a.Facts), len(a.Withheld), len(a.UseOrders)
	for _, pool := range a.pools() {
		pool.advance()
	}
	return true
}

// Stored returns how many bodies it has.
func (a *Annex) Stored() int { return len(a.bodies) }

// Join takes the bodies of some annexes, which are in the order of their stretches.
func (m *Module) Join(annexes []*Annex) {
	for _, a := range annexes {
		if len(a.bodies) > 0 {
			m.gaps = append(m.gaps, span{m.Values.Len(), a.starts[valuesPool]})
		}
		owns := m.pools()
		for i, pool := range a.pools() {
			if pool.First() > a.starts[i] {
				owns[i].Truncate(pool.First())
			}
		}
		m.Facts = append(m.Facts, a.Facts[:a.facts]...)
		m.Withheld = append(m.Withheld, a.Withheld[:a.withheld]...)
		m.UseOrders = append(m.UseOrders, a.UseOrders[:a.useOrders]...)
	}
	for _, a := range annexes {
		for i, body := range a.bodies {
			fn := m.Value(body.Function).AsGlobal()
			fn.SetAttachments(a.attachments[i])
			fn.Header().body = body
		}
	}
}

// AllValues yields the values of a loaded module, and passes over the room that annexes have left empty.
func (m *Module) AllValues() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		next := uint32(0)
		for _, gap := range append(slices.Clip(m.gaps), span{first: m.Values.Len()}) {
			for ; next < gap.first; next++ {
				if !yield(m.Value(ValueID(next))) {
					return
				}
			}
			next = max(next, gap.end)
		}
	}
}

func (p *Pool[T]) array() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(p.all)) }

// advance makes an overlay's elements so far no longer its own.
func (p *Pool[T]) advance() { p.first = p.Len() }
