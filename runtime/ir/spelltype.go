package ir

import (
	"strconv"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/shape"
)

// String spells the type, clipped to fit a message.
func (t Type) String() string { return diag.Clip(t.Spell(spelt)) }

// Spell writes the type as the text format does, and gives up some way past a length.
func (t Type) Spell(limit int) string {
	s := TypeSpeller{Room: limit, Depth: limit + 1}
	s.Type(t)
	return string(s.Out)
}

// IsIntOrOpaquePointer reports whether a type is one of the commonest, which their shape spells.
func (t Type) IsIntOrOpaquePointer() bool {
	kind := t.Kind()
	return kind == typekind.Integer || kind == typekind.Pointer && !t.Pointee().Exists()
}

// TypeSpeller appends the text of types, for messages and for the printer.
type TypeSpeller struct {
	Out []byte
	// It gives up some way after Out is longer than Room, or where types nest deeper than Depth. IsCut then says so.
	Room, Depth int
	IsCut       bool
	// Numbers holds those of the structs without a name, in the text of a whole module.
	// Without it, names are spelled as in messages.
	Numbers map[TypeID]int
}

func (s *TypeSpeller) write(text string) { s.Out = append(s.Out, text...) }

// Type spells a type where it is used.
func (s *TypeSpeller) Type(t Type) {
	switch d := t.data(); {
	case t.IsIntOrOpaquePointer():
		s.Out = d.Shape.AppendScalar(s.Out)
	case d.identified:
		s.name(t)
	case len(s.Out) > s.Room || s.Depth <= 0:
		s.IsCut = true
	default:
		s.Depth--
		s.Definition(t)
		s.Depth++
	}
}

func (s *TypeSpeller) name(t Type) {
	s.write("%")
	switch name := head(t.Name(), s.Room); {
	case s.Numbers == nil:
		s.write(QuoteName(name))
	case t.m.Numbered[t.ID]:
		s.Out = strconv.AppendInt(s.Out, int64(s.Numbers[t.ID]), 10)
	default:
		s.Out = AppendName(s.Out, name, t.m.Has(release.PrintedDoubleBackslashes))
	}
}

// Definition spells what a type is made of, even if it has a name.
func (s *TypeSpeller) Definition(t Type) {
	switch d := t.data(); {
	case d.Kind == typekind.Array:
		s.Out = shape.AppendCount(append(s.Out, '['), t.Len())
		s.Type(t.Element())
		s.write("]")
	case t.IsVector():
		s.Out = d.Shape.AppendLanes(s.Out)
		s.Type(t.Element())
		s.write(">")
	case t.Pointee().Exists():
		s.Type(t.Pointee())
		if d.Space != 0 {
			s.Out = shape.AppendSpace(append(s.Out, ' '), d.Space)
		}
		s.write("*")
	case d.Kind == typekind.Function:
		s.function(t)
	case d.opaque:
		s.write(token.KwOpaque.String())
	case d.Kind == typekind.Struct:
		s.fields(t)
	case d.Kind == typekind.Target:
		s.target(t)
	default:
		s.Out = d.Shape.AppendScalar(s.Out)
	}
}

func (s *TypeSpeller) function(t Type) {
	s.Type(t.Result())
	s.write(" (")
	s.members(t, "")
	if t.IsVariadic() && t.Count() > 0 {
		s.write(", ")
	}
	if t.IsVariadic() {
		s.write(token.Ellipsis.String())
	}
	s.write(")")
}

func (s *TypeSpeller) fields(t Type) {
	opening, closing := t.Braces()
	s.write(opening)
	s.members(t, " ")
	if t.Count() > 0 {
		s.write(" ")
	}
	s.write(closing)
}

// Braces returns those around the fields of a struct, or around their values.
func (t Type) Braces() (opening, closing string) {
	if t.IsPacked() {
		return "<{", "}>"
	}
	return "{", "}"
}

func (s *TypeSpeller) target(t Type) {
	s.write(token.KwTarget.String())
	s.write("(")
	s.Out = AppendQuoted(s.Out, head(t.Name(), s.Room), t.m.Has(release.PrintedDoubleBackslashes))
	s.members(t, ", ")
	for _, number := range t.Ints() {
		s.write(", ")
		s.Out = strconv.AppendUint(s.Out, uint64(number), 10)
	}
	s.write(")")
}

// members spells the fields or the parameters of a type. The separator is that before the first.
func (s *TypeSpeller) members(t Type, separator string) {
	for _, member := range t.MemberIDs() {
		if len(s.Out) > s.Room {
			s.IsCut = true
			return
		}
		s.write(separator)
		s.Type(t.m.Type(member))
		separator = ", "
	}
}
