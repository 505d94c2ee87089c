package module

import (
	"iter"
	"slices"

	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/source"
)

// Span is a part of a module's text: the bytes from the offset Start up to End. In bitcode every span is empty.
type Span struct{ Start, End int }

func spanOf(span ir.Span) Span { return Span{int(span.Start), int(span.End)} }

// Source returns the text that spans refer to, or "" for bitcode. What LLVM refuses as
// litter, such as a byte-order mark, has become spaces.
func (m *Module) Source() string {
	if m.loaded().Spans == nil {
		return ""
	}
	return m.loaded().Source
}

// Position returns the line and the column of an offset. Both count from 1, and the column counts bytes.
func (m *Module) Position(offset int) (line, column int) {
	if offset < 0 || offset > len(m.Source()) {
		return 0, 0
	}
	return m.loaded().Lines().Position(offset)
}

// Name is a name or a number in a module's text, such as %sum, @main, %struct.S, !7, #0 or $group.
// Equal locals of different functions are different names.
type Name struct {
	m *Module
	// index counts from 1.
	index uint32
}

// NameKind says what a [Name] is the name of.
type NameKind uint8

// The kinds of name.
const (
	LocalName  = NameKind(source.LocalName) // of an argument, a block or a result
	GlobalName = NameKind(source.GlobalName)
	TypeName   = NameKind(source.TypeName)
	NodeName   = NameKind(source.NodeName)
	GroupName  = NameKind(source.GroupName) // of attributes
	ComdatName = NameKind(source.ComdatName)
)

// Mention is a token that defines or uses a name.
type Mention struct {
	Name         Name
	Span         Span
	IsDefinition bool
}

func (m *Module) mention(own source.Mention) Mention {
	return Mention{Name{m, own.Name + 1}, spanOf(own.Span), own.IsDefinition}
}

// Mentions yields each definition and each use of every name, in the order of the text. It finds them in faulty lines too.
func (m *Module) Mentions() iter.Seq[Mention] {
	return func(yield func(Mention) bool) {
		for _, own := range m.loaded().Names().Mentions {
			if !yield(m.mention(own)) {
				return
			}
		}
	}
}

// MentionAt returns the mention that an offset is in or at the end of, and whether there is one.
func (m *Module) MentionAt(offset int) (Mention, bool) {
	own, found := m.loaded().Names().At(ir.Pos(offset))
	if !found || offset < 0 || offset > len(m.Source()) {
		return Mention{}, false
	}
	return m.mention(own), true
}

// Mentions returns where the text names a global, an argument, a block or an instruction.
func (v Value) Mentions() []Mention {
	if v.Kind() < KindArgument || v.Kind() > KindInstruction && !v.AsGlobal().Exists() || v.ir().Type().IsVoid() {
		return nil
	}
	index, found := v.loaded().Names().Find(v.loaded().NameOf(v.ir()))
	if !found {
		return nil
	}
	return Name{v.Module(), index + 1}.Mentions()
}

// Exists reports whether the name is not the zero Name.
func (n Name) Exists() bool { return n != Name{} }

func (n Name) loaded() source.Name {
	if !n.Exists() {
		return source.Name{}
	}
	return n.m.loaded().Names().All[n.index-1]
}

// Kind returns what the name is the name of.
func (n Name) Kind() NameKind { return NameKind(n.loaded().Kind) }

// Text returns the name without its sigil, quotes and escapes, or the digits of a number.
func (n Name) Text() string { return n.loaded().Text }

// IsNumber reports whether the name is a number, as %1 is and %"1" is not.
func (n Name) IsNumber() bool { return n.loaded().Numbered }

// Mentions returns the name's definition, unless that is missing or implied, and its uses, in the order of the text.
func (n Name) Mentions() (mentions []Mention) {
	if !n.Exists() {
		return nil
	}
	for _, own := range n.m.loaded().Names().Of(n.index - 1) {
		mentions = append(mentions, n.m.mention(own))
	}
	return mentions
}

// target returns the ID of what the name stands for, if it is of one of some kinds.
func (n Name) target(kinds ...NameKind) uint32 {
	if !slices.Contains(kinds, n.Kind()) {
		return 0
	}
	return n.m.loaded().Names().Targets[n.index-1]
}

// Value returns what a local or a global name stands for.
func (n Name) Value() Value { return n.m.value(ir.ValueID(n.target(LocalName, GlobalName))) }

// Type returns what the name of a type stands for.
func (n Name) Type() Type { return Type(n.m.handle().Type(ir.TypeID(n.target(TypeName)))) }

// Metadata returns what the number of a node stands for.
func (n Name) Metadata() Metadata {
	return Metadata(n.m.handle().Metadata(ir.MetadataID(n.target(NodeName))))
}

// Attributes returns those of a group.
func (n Name) Attributes() Attributes {
	return n.m.AttributesOf(n.m.loaded().AttrSet(ir.AttrSetID(n.target(GroupName))))
}
