package editor

import (
	"cmp"
	"slices"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/source"
)

// Reference is a token that defines or uses a name.
type Reference struct {
	Span
	IsDefinition bool
}

// mentionAt returns the mention at an offset. A bare `comdat` is one of the comdat that has its global's name.
func (f *File) mentionAt(offset int) (source.Mention, bool) {
	if mention, found := f.names.At(ir.Pos(offset)); found {
		return mention, true
	}
	l, found := f.tokenAt(offset)
	if !found || l.Tok != token.KwComdat {
		return source.Mention{}, false
	}
	for global := range f.m.AllGlobals() {
		if span := f.statement(global.ID); span.Start > offset || span.End < offset {
			continue
		}
		word, isBare := f.bareComdat(global)
		name, exists := f.names.Find(source.Name{Kind: source.ComdatName, Text: global.Name()})
		return source.Mention{Span: ir.Span{Start: ir.Pos(word.Start), End: ir.Pos(word.End)}, Name: name}, isBare && exists
	}
	return source.Mention{}, false
}

// bareComdat returns the word `comdat` in a global's header, if it has no name after it.
func (f *File) bareComdat(global ir.Global) (word Span, found bool) {
	header := f.header(global.ID)
	for l := f.lexer(header.Start); l.Tok != token.End && l.Start < header.End; l.Next() {
		if l.Tok == token.KwComdat {
			word = tokenSpan(l)
			return word, l.Next() != token.LeftParen
		}
	}
	return Span{}, false
}

// value returns what a local or a global name stands for, or the absent value.
func (f *File) value(name uint32) ir.Value {
	if kind := f.names.All[name].Kind; kind != source.LocalName && kind != source.GlobalName {
		return f.m.Value(0)
	}
	return f.m.Value(ir.ValueID(f.names.Targets[name]))
}

// node returns what the number of a node stands for, or null.
func (f *File) node(name uint32) ir.Metadata {
	if f.names.All[name].Kind != source.NodeName {
		return f.m.Metadata(0)
	}
	return f.m.Metadata(ir.MetadataID(f.names.Targets[name]))
}

// Definitions returns where the name at an offset is defined: once, unless that is a fault.
// For a number that is only counted, it is the first token of what has it. From `!dbg` it goes to the node.
func (f *File) Definitions(offset int) []Span {
	mention, found := f.mentionAt(offset)
	if !found {
		mention, found = f.attachedAt(offset)
	}
	if !found {
		return nil
	}
	return f.definitions(mention.Name)
}

// attachedAt returns the node after the name of an attachment at an offset.
func (f *File) attachedAt(offset int) (source.Mention, bool) {
	l, found := f.tokenAt(offset)
	if !found || l.Tok != token.MetadataName || l.Next() != token.MetadataNumber {
		return source.Mention{}, false
	}
	return f.names.At(ir.Pos(l.Start))
}

func (f *File) definitions(name uint32) (spans []Span) {
	for _, mention := range f.names.Of(name) {
		if mention.IsDefinition {
			spans = append(spans, spanOf(mention.Span))
		}
	}
	if v := f.value(name); spans == nil && v.Exists() && !f.m.Undeclared[v.ID] {
		spans = []Span{f.firstToken(v)}
	}
	return spans
}

// firstToken returns the name of a value or, where that is left out, the start of its definition.
func (f *File) firstToken(v ir.Value) Span { return tokenSpan(f.m.Lexer(v.Definition().Pos())) }

// References returns each place that has the name at an offset, in file order.
func (f *File) References(offset int) (references []Reference) {
	at, found := f.mentionAt(offset)
	if !found {
		return nil
	}
	for _, mention := range f.names.Of(at.Name) {
		references = append(references, Reference{spanOf(mention.Span), mention.IsDefinition})
	}
	if name := f.names.All[at.Name]; name.Kind == source.ComdatName {
		if word, isBare := f.bareComdat(f.m.Lookup(name.Text)); isBare {
			references = append(references, Reference{Span: word})
			slices.SortFunc(references, func(a, b Reference) int { return cmp.Compare(a.Start, b.Start) })
		}
	}
	return references
}
