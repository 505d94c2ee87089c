package link

import (
	"strings"

	rules "github.com/llvet/llvet/generated/packs/link"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/symbols"
)

// comdatOf returns the summary of a global's comdat, or nil. Its place is the first member's, or a shared one's if it has that.
func (s *summarizer) comdatOf(global ir.Global) *symbols.Comdat {
	index := int(s.objectOf(global).Header().Comdat)
	if index == 0 || index > len(s.m.Comdats) {
		return nil
	}
	c := s.comdats[index-1]
	if c == nil {
		c = s.newComdat(s.m.Comdats[index-1])
		s.comdats[index-1] = c
		s.place(&c.Place, global.Pos())
		s.summary.Comdats = append(s.summary.Comdats, c)
	}
	if rules.IsShared(global) && !c.HasShared {
		c.HasShared, c.At = true, global.Pos()
	}
	return c
}

func (s *summarizer) newComdat(comdat ir.Comdat) *symbols.Comdat {
	c := &symbols.Comdat{Name: strings.Clone(comdat.Name), Selection: comdat.Selection}
	if key := s.objectOf(s.m.Lookup(comdat.Name)).Global; key.Kind() == ir.VariableValue {
		c.HasVariable, c.Bytes = true, fixedSize(key.ValueType())
		if rules.ComparesContent(c) {
			c.Content = s.content(key)
		}
	}
	return c
}

// compareComdats also marks those that a linker discards.
func compareComdats(modules []*module) {
	prevailing := map[string]*symbols.Comdat{}
	for _, m := range modules {
		for _, own := range m.Comdats {
			other := prevailing[own.Name]
			if other == nil {
				prevailing[own.Name] = own
				continue
			}
			rules.CheckComdat(&m.faults, m.Module, own, other)
			switch {
			case rules.KeepsBoth(own, other):
				own.IsRepeated = true
			case rules.ComdatPrevails(own, other):
				prevailing[own.Name], other.IsDiscarded = own, true
			default:
				own.IsDiscarded = true
			}
		}
	}
}
