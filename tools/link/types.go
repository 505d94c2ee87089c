package link

import (
	"fmt"
	"strings"

	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/symbols"
)

// typeOf returns one summary for all uses of a type.
func (s *summarizer) typeOf(t ir.Type) *symbols.Type {
	if known := s.types[t.ID]; known != nil {
		return known
	}
	summary := &symbols.Type{Kind: t.Kind(), Text: strings.Clone(t.String()), Bytes: fixedSize(t)}
	s.types[t.ID] = summary
	var parts partList
	if t.IsFunction() {
		summary.Result, summary.Params, summary.IsVariadic = s.typeOf(t.Result()), t.Count(), t.IsVariadic()
		parts.addMembers(t)
	} else {
		parts.add(t)
	}
	summary.Parts = parts.text.String()
	return summary
}

func fixedSize(t ir.Type) uint64 {
	if !t.IsSized() || t.IsScalable() {
		return 0
	}
	return t.AllocSize()
}

// mostParts is how far two types are compared. A struct of structs may stand for any number of scalars.
const mostParts = 256

// partList writes symbols.Type.Parts.
type partList struct {
	text strings.Builder
	seen int
}

func (p *partList) add(t ir.Type) {
	p.seen++
	switch {
	case p.seen > mostParts:
	case t.IsStruct():
		p.addMembers(t)
	case t.IsArray() || t.IsVector():
		fmt.Fprintf(&p.text, "%v %d of (", t.Kind(), t.Len())
		p.add(t.Element())
		p.text.WriteString(") ")
	case t.IsPointer():
		fmt.Fprintf(&p.text, "ptr%d ", t.Space())
	default:
		p.text.WriteString(t.String() + " ")
	}
}

func (p *partList) addMembers(t ir.Type) {
	for i := 0; i < t.Count() && p.seen < mostParts; i++ {
		p.add(t.Member(i))
	}
}

// buildOf returns symbols.List.Build.
func buildOf(t ir.Type) string {
	var p partList
	p.addBuild(t)
	return p.text.String()
}

func (p *partList) addBuild(t ir.Type) {
	p.seen++
	fmt.Fprintf(&p.text, "%v %d %d %v %v %v(", t.Kind(), t.Len(), t.Space(), t.IsIdentified(), t.IsPacked(), t.IsVariadic())
	switch {
	case p.seen > mostParts:
	case t.IsArray() || t.IsVector():
		p.addBuild(t.Element())
	case t.IsPointer():
		// A named struct may be opaque in one module, or lead back to itself.
		if t.Pointee().Exists() && !t.Pointee().IsIdentified() {
			p.addBuild(t.Pointee())
		}
	case t.IsStruct() || t.IsFunction():
		if t.IsFunction() {
			p.addBuild(t.Result())
		}
		for i := 0; i < t.Count() && p.seen < mostParts; i++ {
			p.addBuild(t.Member(i))
		}
	default:
		p.text.WriteString(t.String())
	}
	p.text.WriteString(")")
}
