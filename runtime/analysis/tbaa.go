package analysis

import (
	"fmt"
	"math"
	"sort"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
)

var scalarChains = ir.NewCache[chain]()

// IsScalarType reports whether a TBAA type is a scalar, as all its parents are up to a root.
func IsScalarType(t ir.Metadata) bool {
	end := scalarChains.Of(t.Module()).end(t, func(t ir.Metadata) ir.Metadata {
		if t.At(0).Is(mdkind.MDString) && (t.Len() == 2 || t.Len() == 3 && t.At(2).IsInt() && t.At(2).Value().IsNull()) {
			return t.At(1).If(mdkind.AnyNode)
		}
		return t.Module().Metadata(0)
	})
	return end.Exists() && end != t && isRoot(end)
}

func isRoot(t ir.Metadata) bool { return t.Arity() < 2 }

// PathFault is what is wrong on the way from a TBAA tag's base type to its access type.
type PathFault struct {
	// Type is the node at fault, or null if the tag is.
	Type ir.Metadata
	// Problem is empty where LLVM gives up on a path without refusing it.
	Problem string
}

// access is what a tag asks of the types on its path.
type access struct {
	// width is that of the offsets, and sized the format of the types.
	width uint32
	sized bool
}

type typeAccess struct {
	t ir.MetadataID
	access
}

// pathStep is a type that a path enters at offset 0. From there all paths go the
// same way, so the steps form trees, and jump makes a search for an ancestor logarithmic.
type pathStep struct {
	parent, jump *pathStep
	depth        int
	// own is the type's fault, and first the first one from here on.
	own, first *PathFault
}

type pathTable struct {
	uniquer
	faults map[typeAccess]*PathFault
	steps  map[typeAccess]*pathStep
	// serial is that of the body whose own nodes the table holds, or 0.
	serial uint32
	// sound marks the shared tags that have passed.
	sound []bool
}

var pathTables = ir.NewCache[pathTable]()

// PathFaults returns the fault, if any, on the path of a tag whose operands are of the right kinds.
func PathFaults(tag ir.Metadata) []PathFault {
	m, table := tag.Module(), pathTables.Of(tag.Module())
	if table.sound == nil {
		table.sound = make([]bool, m.Nodes.Shared())
	}
	isShared := int(tag.ID) < len(table.sound)
	if isShared && table.sound[tag.ID] {
		return nil
	}
	if table.steps == nil || table.serial != 0 && table.serial != m.Body.Serial {
		*table = pathTable{
			uniquer: uniquer{chosen: map[ir.MetadataID]ir.MetadataID{}, byShape: map[string]ir.MetadataID{}},
			faults:  map[typeAccess]*PathFault{}, steps: map[typeAccess]*pathStep{}, sound: table.sound,
		}
	}
	if int(max(tag.At(0).If(mdkind.AnyNode).ID, tag.At(1).ID)) >= len(table.sound) {
		table.serial = m.Body.Serial
	}
	if fault := table.check(tag); fault != nil && fault.Problem != "" {
		return []PathFault{*fault}
	}
	if isShared {
		table.sound[tag.ID] = true
	}
	return nil
}

func (p *pathTable) check(tag ir.Metadata) *PathFault {
	if !tag.At(0).Is(mdkind.AnyNode) {
		// LLVM makes a tag at an i64 offset from a scalar type.
		return p.step(p.unique(tag.At(1)), access{width: 64}).first
	}
	m, t, target, offset := tag.Module(), p.unique(tag.At(0)), p.unique(tag.At(1)), tag.At(2).Uint()
	a := access{tag.At(2).Value().Type().Bits(), m.Has(release.SizedTbaa) && target.Len() >= 3 && target.At(0).Is(mdkind.AnyNode)}
	passed, fault := map[ir.Metadata]bool{}, (*PathFault)(nil)
	for offset != 0 && !isRoot(t) {
		if passed[t] {
			return cycleAt(t)
		}
		fault = p.faultOf(t, a)
		if fault != nil {
			return fault
		}
		if t == target || IsScalarType(t) {
			return &PathFault{m.Metadata(0), fmt.Sprintf("the offset of this tag is not that of a field: it ends %d bytes into a scalar or the access type", offset)}
		}
		passed[t] = true
		t, offset, fault = p.field(t, offset, a)
		if fault != nil {
			return fault
		}
	}
	from := p.step(t, a)
	to := p.steps[typeAccess{target.ID, a}]
	switch found := from.leadsTo(to) && !isRoot(target); {
	case found && a.sized && to.own == nil:
		return nil
	case from.first != nil:
		return from.first
	case !found:
		return &PathFault{m.Metadata(0), "the base type of this tag does not hold the access type at that offset"}
	}
	for t := range passed {
		if from.leadsTo(p.steps[typeAccess{t.ID, a}]) {
			return &PathFault{m.Metadata(0), "the path of this tag goes through a type that holds itself"}
		}
	}
	return nil
}

func cycleAt(t ir.Metadata) *PathFault { return &PathFault{t, "this TBAA type holds itself"} }

// step returns the step of a type, and makes those that follow it.
func (p *pathTable) step(start ir.Metadata, a access) *pathStep {
	var fresh []*pathStep
	for t := start; p.steps[typeAccess{t.ID, a}] == nil; {
		s := &pathStep{depth: -1}
		p.steps[typeAccess{t.ID, a}] = s
		fresh = append(fresh, s)
		if isRoot(t) {
			break
		}
		s.own = p.faultOf(t, a)
		if s.own != nil {
			s.first = s.own
			break
		}
		var offset uint64
		t, offset, s.first = p.field(t, 0, a)
		if s.first != nil || offset != 0 {
			break
		}
		s.parent = p.steps[typeAccess{t.ID, a}]
		if s.parent != nil && s.parent.depth < 0 {
			s.parent, s.first = nil, cycleAt(t)
		}
	}
	for i := len(fresh) - 1; i >= 0; i-- {
		s := fresh[i]
		if i+1 < len(fresh) {
			s.parent = fresh[i+1]
		}
		s.depth, s.jump = 0, s
		if s.parent != nil {
			up := s.parent
			s.depth, s.jump, s.first = up.depth+1, up, up.first
			if up.depth-up.jump.depth == up.jump.depth-up.jump.jump.depth {
				s.jump = up.jump.jump
			}
		}
	}
	return p.steps[typeAccess{start.ID, a}]
}

func (s *pathStep) leadsTo(other *pathStep) bool {
	for other != nil && s.depth > other.depth {
		if s.jump.depth >= other.depth {
			s = s.jump
		} else {
			s = s.parent
		}
	}
	return s == other
}

// layout returns the operand at which a type's fields start, and how many operands each has.
func (a access) layout() (first, stride int) {
	if a.sized {
		return 3, 3
	}
	return 1, 2
}

// field returns the field of a sound type that holds an offset, and the offset within it.
func (p *pathTable) field(t ir.Metadata, offset uint64, a access) (ir.Metadata, uint64, *PathFault) {
	if t.Len() == 2 {
		return p.unique(t.At(1)), offset, nil
	}
	first, stride := a.layout()
	count := (t.Len() - first) / stride
	before := sort.Search(count, func(i int) bool { return t.At(first+i*stride+1).Uint() > offset })
	if before == 0 && count > 0 {
		return t, 0, &PathFault{t, fmt.Sprintf("this TBAA type has no field at offset %d or before it", offset)}
	}
	// A sized type without fields leads on to its parent, which is its first operand.
	at := first + (before-1)*stride
	if !t.At(at).Is(mdkind.AnyNode) {
		return t, 0, &PathFault{t, "the parent of this TBAA type is not a node"}
	}
	return p.unique(t.At(at)), (offset - t.At(at+1).Uint()) & (math.MaxUint64 >> (64 - min(a.width, 64))), nil
}

func (p *pathTable) faultOf(t ir.Metadata, a access) *PathFault {
	fault, known := p.faults[typeAccess{t.ID, a}]
	if !known {
		if problem, sound := a.judge(t); !sound {
			fault = &PathFault{t, problem}
		}
		p.faults[typeAccess{t.ID, a}] = fault
	}
	return fault
}

func (a access) judge(t ir.Metadata) (problem string, sound bool) {
	first, stride := a.layout()
	switch {
	case t.Len() == 2:
		return "", IsScalarType(t)
	case a.sized && (t.Len()%stride != 0 || !t.At(1).IsInt()):
		return "a sized TBAA type is a parent, a size and a name, and then a type, an offset and a size for each field", false
	case !a.sized && (t.Len()%stride != 1 || !t.At(0).Is(mdkind.MDString)):
		return "a TBAA type is a name, and then a type and an offset for each field", false
	}
	for at := first; at < t.Len(); at += stride {
		switch offset := t.At(at + 1); {
		case !t.At(at).Is(mdkind.AnyNode):
			return fmt.Sprintf("the type of a TBAA field must be a node, not %v", t.At(at)), false
		case !offset.IsInt() || a.sized && !t.At(at+2).IsInt():
			return "the offset and any size of a TBAA field must be integer constants", false
		case offset.Value().Type().Bits() != a.width:
			return fmt.Sprintf("the offset %v of this TBAA type is not an i%d, as that of its tag is", offset, a.width), false
		case at > first && offset.Uint() < t.At(at+1-stride).Uint():
			return fmt.Sprintf("the fields of this TBAA type are out of order: %v comes after %v", offset, t.At(at+1-stride)), false
		}
	}
	return "", true
}
