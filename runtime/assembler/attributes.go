package assembler

import (
	"encoding/binary"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
)

// attributeSurvey gives equal sets, groups and lists of attributes one number. Text spells each anew wherever it stands.
type attributeSurvey struct {
	// contents holds the operands of each different set, and contentOf one more than the index for each set.
	contents  [][]uint64
	contentOf []uint32
	// byOperands finds a content by its operands, in LLVM's order or in one that the input has.
	byOperands   map[string]uint32
	groupNumbers map[groupKey]uint64
	listNumbers  map[string]uint32

	operands []uint64
	key      []byte
}

// groupKey is a content at a place of a list.
type groupKey struct{ content, place uint32 }

func newAttributeSurvey(m *ir.Module) attributeSurvey {
	return attributeSurvey{
		contentOf: make([]uint32, m.AttrSets.Len()), byOperands: map[string]uint32{}, groupNumbers: map[groupKey]uint64{}, listNumbers: map[string]uint32{},
	}
}

// numberLists numbers those that the records have named.
func (s *survey) numberLists() {
	groups := make([]uint64, 0, 16)
	for _, id := range s.Met.NewLists {
		if s.AttrLists[id] != 0 {
			continue
		}
		groups = groups[:0]
		for place, set := range s.M.AttrList(id).Sets() {
			if set != 0 {
				groups = append(groups, s.groupNumber(groupKey{s.content(s.M.AttrSet(ir.AttrSetID(set))), uint32(place)}))
			}
		}
		s.AttrLists[id] = s.listNumber(groups) + 1
	}
	s.Met.NewLists = s.Met.NewLists[:0]
}

func (s *survey) keyOf(operands []uint64) []byte {
	s.key = s.key[:0]
	for _, operand := range operands {
		s.key = binary.AppendUvarint(s.key, operand)
	}
	return s.key
}

func (s *survey) listNumber(groups []uint64) uint32 {
	number, known := s.listNumbers[string(s.keyOf(groups))]
	if !known && len(groups) > 0 {
		s.lists = append(s.lists, append([]uint64(nil), groups...))
		number = uint32(len(s.lists))
		s.listNumbers[string(s.key)] = number
	}
	return number
}

func (s *survey) groupNumber(key groupKey) uint64 {
	if s.groupNumbers[key] == 0 {
		// The position of the function is the greatest number, and that of the result 0.
		records.WriteAttributeGroupsEntry(s.Encoder, uint32(len(s.groups)+1), key.place-1)
		s.groups = append(s.groups, append(append([]uint64(nil), s.Ops...), s.contents[key.content-1]...))
		s.groupNumbers[key] = uint64(len(s.groups))
	}
	return s.groupNumbers[key]
}

func (s *survey) content(set ir.AttrSet) uint32 {
	if s.contentOf[set.ID] == 0 {
		s.contentOf[set.ID] = s.byOperands[string(s.keyOf(s.encodeSet(set.All())))]
	}
	if s.contentOf[set.ID] == 0 {
		asWritten := string(s.key)
		sorted := string(s.keyOf(s.encodeSet(printer.Sorted(set))))
		if s.byOperands[sorted] == 0 {
			s.contents = append(s.contents, append([]uint64(nil), s.operands...))
			s.byOperands[sorted] = uint32(len(s.contents))
		}
		s.byOperands[asWritten], s.contentOf[set.ID] = s.byOperands[sorted], s.byOperands[sorted]
	}
	return s.contentOf[set.ID]
}

// encodeSet returns the code and the operands of each attribute, which are good until the next call.
func (s *survey) encodeSet(all []ir.AttrData) []uint64 {
	s.operands = s.operands[:0]
	for i := range all {
		if !records.EncodeAttribute(s.Encoder, &all[i]) {
			s.lacks("the attribute `" + all[i].Kind.String() + "`")
		}
		s.operands = append(append(s.operands, uint64(s.Code)), s.Ops...)
		s.noteProblem(all[i].At)
	}
	return s.operands
}

func (w *writer) attributes() {
	w.list(records.AttributeGroupsBlock, len(w.groups), func(i int) {
		w.Begin(records.AttributeGroupsEntry)
		w.Numbers(w.groups[i])
	})
	w.list(records.AttributeListsBlock, len(w.lists), func(i int) { records.WriteAttributeListsEntry(w.Encoder, w.lists[i]) })
}
