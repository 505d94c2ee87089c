package analysis

import (
	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/libc"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// LibraryCall is a call of a function that the module declares and spec/c-functions.yaml describes.
type LibraryCall struct {
	view.Call
	Declared ir.Global
	Known    *libc.Function
}

// Overlap is a copy of Size bytes between places that are a smaller Distance apart.
type Overlap struct {
	view.Call
	Size, Distance uint64
}

func (s *BodySurvey) call(inst view.Call) {
	callee := inst.Callee()
	if callee.Op() == op.BitCast {
		callee = callee.Operand(0)
	}
	var known *libc.Function
	header := callee.AsFunction().Header()
	if header.Intrinsic != "" {
		known = libc.Lookup(header.Intrinsic)
	} else if !header.Defined {
		known = libc.Lookup(header.Name)
	}
	if known == nil || !known.Has(libc.Inert) {
		s.escapeAll(inst.UseList())
	}
	if known == nil {
		return
	}
	if header.Intrinsic == "" && (known.Has(libc.Acts|libc.Twice|libc.Throws) || takesString(known)) {
		s.Calls = append(s.Calls, LibraryCall{inst, callee.AsFunction(), known})
	}
	s.rewinds = s.rewinds || known.Has(libc.Rewinds)
	if len(known.Params) > 0 && inst.ArgCount() >= len(known.Params) {
		s.arguments(inst, known)
	}
}

func isString(kind libc.Kind) bool {
	return kind == libc.String || kind == libc.Format || kind == libc.Pattern
}

func takesString(known *libc.Function) bool {
	for _, param := range known.Params {
		if isString(param.Kind) {
			return true
		}
	}
	return false
}

// length returns the bytes that a call covers, or 0 if that is not known, and whether it plainly covers none.
func length(inst view.Call, known *libc.Function) (size uint64, isEmpty bool) {
	size = 1
	counted := false
	for i, param := range known.Params {
		if param.Kind == libc.Length {
			size, counted = product(size, inst.Arg(i).Uint()), true
			isEmpty = isEmpty || inst.Arg(i).IsNull()
		}
	}
	if !counted {
		return 0, false
	}
	return size, isEmpty
}

// arguments notes what a call allocates, reads and writes.
func (s *BodySurvey) arguments(inst view.Call, known *libc.Function) {
	size, isEmpty := length(inst, known)
	if known.Has(libc.Allocates) && inst.Type().IsPointer() {
		block := s.allocate()
		block.size = size
		if !known.Has(libc.Unwritten) {
			block.written = allBytes
		}
	}
	if isEmpty {
		return
	}
	for i, param := range known.Params {
		does, covered := enum.AccessRead, size
		switch {
		case param.Kind == libc.Target:
			does = enum.AccessWrite
		case isString(param.Kind):
			covered = 0
		case param.Kind != libc.Source:
			continue
		}
		pointer := inst.Arg(i)
		at := s.locate(pointer)
		if at.base == 0 || !pointer.Type().IsPointer() || pointer.IsNull() && takesNull(inst, known, param) {
			continue
		}
		var align uint64
		if covered != 0 {
			align = inst.Attributes().Param(i).Int(attr.Align)
		}
		s.access(pointer, at, covered, align, does)
	}
	if known.Has(libc.Disjoint) && size != 0 {
		s.findOverlap(inst, size)
	}
}

// takesNull reports whether a null pointer may be right for a parameter: it is optional, or the call may cover no bytes.
func takesNull(inst view.Call, known *libc.Function, param libc.Param) bool {
	if param.Optional || isString(param.Kind) {
		return param.Optional
	}
	for i, count := range known.Params {
		if (count.Kind == libc.Length || count.Kind == libc.Size) && inst.Arg(i).Uint() == 0 {
			return true
		}
	}
	return false
}

// findOverlap lets a copy onto itself be, as LLVM does.
func (s *BodySurvey) findOverlap(inst view.Call, size uint64) {
	to, from := s.strip(inst.Arg(0)), s.strip(inst.Arg(1))
	distance := uint64(max(to.offset-from.offset, from.offset-to.offset))
	if to.base == from.base && distance != 0 && distance < size {
		s.Overlaps = append(s.Overlaps, Overlap{inst, size, distance})
	}
}
