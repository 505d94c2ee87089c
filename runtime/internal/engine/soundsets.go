package engine

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/runtime/ir"
)

// soundLists remembers some shared lists of attributes that fit a signature, and hold nothing for the packs.
type soundLists [1024]listUse

type listUse struct {
	list      ir.AttrListID
	signature ir.TypeID
}

func (s *soundLists) slot(use listUse) *listUse {
	return &s[(uint32(use.list)+uint32(use.signature)*131)%uint32(len(s))]
}

// soundSets remembers some sets of attributes that the table has had no fault with.
// Text spells a set anew wherever it stands, so there a set is known by its content.
type soundSets [512]soundSet

type soundSet struct {
	setPlace
	// id is that of a shared set, and content holds the attributes of any other.
	id      ir.AttrSetID
	content []attrContent
	// wanted holds the indices of the attributes that the packs want to see.
	wanted []int
}

type setPlace struct {
	on       ir.TypeID
	position attr.Position
}

type attrContent struct {
	kind   attr.Kind
	t      ir.TypeID
	number uint64
}

// slot returns where a set is remembered, if it is.
func (s *soundSets) slot(set ir.AttrSet, here setPlace) *soundSet {
	hash := uint64(set.ID)
	if isKnownByContent(set) {
		all := set.All()
		hash = uint64(len(all))
		for i := range all {
			hash = hash*31 + uint64(all[i].Kind) + all[i].Int*7
		}
	}
	return &s[(hash+uint64(here.on)*37+uint64(here.position)*101)%uint64(len(s))]
}

func isKnownByContent(set ir.AttrSet) bool { return !set.Module().Bitcode && !set.Has(attr.String) }

func (s *soundSet) holds(set ir.AttrSet, here setPlace) bool {
	all := set.All()
	switch {
	case s.setPlace != here:
		return false
	case s.id != 0:
		return s.id == set.ID
	case len(s.content) != len(all):
		return false
	}
	for i, known := range s.content {
		if a := &all[i]; known != (attrContent{a.Kind, a.Type, a.Int}) {
			return false
		}
	}
	return true
}

// remember makes a set the one that the slot holds, if it can be known again.
func (s *soundSet) remember(set ir.AttrSet, here setPlace, wanted []int) {
	switch all := set.All(); {
	case isKnownByContent(set) && !slices.ContainsFunc(all, hasLongArgument):
		s.id, s.content = 0, s.content[:0]
		for _, a := range all {
			s.content = append(s.content, attrContent{a.Kind, a.Type, a.Int})
		}
	case uint32(set.ID) < set.Module().AttrSets.Shared():
		s.id = set.ID
	default:
		return
	}
	s.setPlace, s.wanted = here, append(s.wanted[:0], wanted...)
}

// hasLongArgument reports whether an attribute holds more than attrContent does.
func hasLongArgument(a ir.AttrData) bool {
	return a.Kind.Form() == attr.RangeForm || a.Kind.Form() == attr.ByteRangesForm
}
