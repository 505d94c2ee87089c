package link

import (
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/runtime/ir"
)

// object is the function, variable or ifunc that an address lies in. It is absent if that cannot be told.
type object struct {
	ir.Global
	// isMoved says that the address may be past its start.
	isMoved bool
}

// objectOf follows aliases, casts and offsets. It remembers each step, which also ends a cycle.
func (s *summarizer) objectOf(global ir.Global) object {
	if global.Kind() != ir.AliasValue {
		return object{Global: global}
	}
	var steps []ir.Value
	v := global.Value
	found, isKnown := s.objects[v.ID]
	for !isKnown && (v.Kind() == ir.AliasValue || v.Op().IsCast() || isOffset(v)) {
		s.objects[v.ID] = object{Global: s.m.Value(0).AsGlobal()}
		steps = append(steps, v)
		v = v.Operand(0)
		found, isKnown = s.objects[v.ID]
	}
	if !isKnown {
		found = object{Global: v.AsGlobal()}
	}
	for i := len(steps) - 1; i >= 0; i-- {
		found.isMoved = found.isMoved || moves(steps[i])
		s.objects[steps[i].ID] = found
	}
	return found
}

func isOffset(v ir.Value) bool {
	return v.Op() == op.GetElementPtr || v.Op() == op.Add || v.Op() == op.Sub
}

func moves(v ir.Value) bool {
	return isOffset(v) && v.Operands().Slice(1, v.Operands().Len()).Find(func(offset ir.Value) bool { return !offset.IsNull() }).Exists()
}
