package analysis

import (
	"math"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// place is where a pointer leads: so many bytes from a base. The base is absent if nothing is known of it.
type place struct {
	base ir.ValueID
	// object indexes BodySurvey.objects, or is 0 or usedEarly.
	object int32
	offset int64
}

const (
	unknownOffset = math.MinInt64
	// usedEarly marks the place of an instruction that was used above its definition.
	usedEarly = -1
	// farthest bounds the sizes and offsets that count as known, so that no sum or product overflows.
	farthest = 1 << 31
	// longestWalk is how many casts and getelementptrs strip looks through.
	longestWalk = 8
)

// product multiplies sizes, of which 0 is unknown.
func product(a, b uint64) uint64 {
	if a >= farthest || b >= farthest || a*b >= farthest {
		return 0
	}
	return a * b
}

func (s *BodySurvey) locate(pointer ir.Value) place {
	switch d := pointer.Data(); d.Kind {
	case ir.InstructionValue:
		return s.places[d.Index]
	case ir.ArgumentValue:
		if s.promises.restricts(d.Index) {
			return place{base: pointer.ID, offset: unknownOffset}
		}
		return place{}
	}
	return s.strip(pointer)
}

// strip looks through casts and constant offsets.
func (s *BodySurvey) strip(pointer ir.Value) place {
	var offset int64
	for range longestWalk {
		code := pointer.Op()
		if code != op.GetElementPtr && code != op.BitCast && code != op.AddrSpaceCast {
			break
		}
		further := s.advance(offset, pointer)
		if further == unknownOffset {
			break
		}
		offset, pointer = further, pointer.Operand(0)
	}
	return place{base: pointer.ID, offset: offset}
}

// derive gives a cast or a getelementptr its place.
func (s *BodySurvey) derive(inst ir.Value) {
	from, own := inst.Operand(0), &s.places[inst.Index()]
	if own.object == usedEarly || from.IsInstruction() && from.Index() >= inst.Index() {
		s.escape(from)
	}
	at := s.locate(from)
	if at.base == 0 {
		return
	}
	if at.offset != unknownOffset {
		at.offset = s.advance(at.offset, inst)
	}
	*own = at
}

// advance adds to an offset what a cast or a getelementptr adds.
func (s *BodySurvey) advance(offset int64, step ir.Value) int64 {
	if step.Op() != op.GetElementPtr {
		return offset
	}
	gep := view.GetElementPtr{Value: step}
	t, indices := gep.Source(), gep.Indices()
	for i := range indices.Len() {
		index := indices.At(i)
		if !index.IsInt() {
			return unknownOffset
		}
		n := index.Int()
		isField := i > 0 && t.IsStruct()
		if i > 0 && !isField {
			t = t.Element()
		}
		switch {
		case n == 0:
		case n <= -farthest || n >= farthest:
			return unknownOffset
		case isField:
			fields := s.layouts.of(t).fields
			if n < 0 || n >= int64(len(fields)) {
				return unknownOffset
			}
			offset += int64(fields[n])
		default:
			size := s.layouts.size(t)
			if size == 0 {
				return unknownOffset
			}
			offset += n * int64(size)
		}
		if isField {
			t = t.Member(int(n))
		}
		if offset <= -farthest || offset >= farthest {
			return unknownOffset
		}
	}
	return offset
}
