package typetable

import (
	"fmt"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/diag"
)

// Finish judges the references between the types, and returns the table or its first fault.
func (d *Decoder) Finish() (*Table, error) {
	d.record = -1
	if uint64(len(d.Types)) != d.entries {
		d.failf("the type table declares %s, but has %d", diag.Count(d.entries, "type"), len(d.Types))
	}
	forward := false
	for i := 0; i < len(d.uses) && d.fault == nil; i++ {
		forward = forward || d.uses[i].id >= d.uses[i].user
		d.judge(d.uses[i])
	}
	switch {
	case d.fault != nil || !forward:
	case d.unordered:
		d.order = d.sort("contains itself, with no struct on the way", func(t *Type) bool { return !t.Identified })
	case !d.release.In(release.RecursiveStructs):
		d.sort("holds itself, with no pointer on the way", func(t *Type) bool { return t.Kind != typekind.Pointer })
	}
	if d.fault != nil {
		return nil, d.fault
	}
	return &Table{d.Types, d.order}, nil
}

func (d *Decoder) judge(u use) {
	d.record = d.records[u.user]
	if int64(u.id) >= int64(len(d.Types)) {
		d.failf("type %d refers to type %d, but the table has %d", u.user, u.id, len(d.Types))
		return
	}
	switch t := &d.Types[u.id]; {
	case u.id == u.user && !d.unordered:
		d.failf("type %d refers to itself", u.id)
	case u.id > u.user && !t.Identified && !d.unordered:
		d.failf("type %d refers to type %d before it is defined, which only an identified struct allows", u.user, u.id)
	case !u.checked || t.Kind.Fits(u.role, d.release):
	case u.role == typekind.Lane && t.Kind == typekind.Target && typekind.OfTarget(t.Name, d.release).Lane:
	default:
		d.failf("in type %d, type %d (%v) cannot be %v", u.user, u.id, t.Kind, u.role)
	}
}

// sort returns the ids, each after what it contains. Only types that it follows count as
// containing anything, and a cycle of those is a fault.
func (d *Decoder) sort(fault string, follow func(*Type) bool) []uint32 {
	const open, done = 1, 2
	type frame struct {
		id   uint32
		rest []uint32
	}
	var stack []frame
	order, state := make([]uint32, 0, len(d.Types)), make([]uint8, len(d.Types))
	enter := func(id uint32) {
		state[id], stack = open, append(stack, frame{id: id})
		if t := &d.Types[id]; follow(t) {
			stack[len(stack)-1].rest = t.Contained
		}
	}
	for root := range uint32(len(d.Types)) {
		if state[root] == 0 {
			enter(root)
		}
		for len(stack) > 0 {
			top := &stack[len(stack)-1]
			if len(top.rest) == 0 {
				state[top.id], order, stack = done, append(order, top.id), stack[:len(stack)-1]
				continue
			}
			next := top.rest[0]
			top.rest = top.rest[1:]
			switch state[next] {
			case 0:
				enter(next)
			case open:
				d.fault = &Error{Record: d.records[next], Cause: fmt.Sprintf("type %d %s", next, fault)}
				return nil
			}
		}
	}
	return order
}
