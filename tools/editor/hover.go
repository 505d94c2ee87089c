package editor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
	"github.com/llvet/llvet/runtime/source"
)

// Hover describes a token. All that comes from the file is in Code, so that Prose can be shown as Markdown.
type Hover struct {
	Span
	// Code holds lines of IR and of comments, and Prose paragraphs.
	Code, Prose []string
}

const (
	// longestExcerpt bounds a definition that is shown.
	longestExcerpt = 1000
	// mostListed bounds the predecessors of a block, the nodes under a node, and the places where a location is inlined.
	mostListed = 8
)

// Hover describes the name or the word at an offset.
func (f *File) Hover(offset int) (Hover, bool) {
	if mention, found := f.names.At(ir.Pos(offset)); found {
		h := Hover{Span: spanOf(mention.Span), Code: f.describe(mention.Name)}
		return h, h.Code != nil
	}
	l, found := f.tokenAt(offset)
	if !found {
		return Hover{}, false
	}
	h := f.explain(l)
	if mention, isAttachment := f.attachedAt(offset); isAttachment {
		h.Code, h.Prose = f.describe(mention.Name), nil
	}
	return h, h.Code != nil || h.Prose != nil
}

func spellType(t ir.Type, longest int) string {
	if !t.Exists() {
		return ""
	}
	return printer.Type(t, longest)
}

func (f *File) describe(index uint32) []string {
	name, v := f.names.All[index], f.value(index)
	switch {
	case v.IsBlock():
		return []string{spell(name), "; " + f.predecessors(v)}
	case v.IsArgument():
		return []string{f.typed(v), fmt.Sprintf("; parameter %d of %s", v.Index()+1, f.spellValue(f.m.Value(name.Function)))}
	case v.IsInstruction():
		return []string{f.typed(v), f.excerpt(f.statement(v.ID), longestExcerpt)}
	case v.IsGlobal() && !f.m.Undeclared[v.ID]:
		return append([]string{f.excerpt(f.header(v.ID), longestExcerpt)}, f.describeIntrinsic(name.Text)...)
	case name.Kind == source.GlobalName:
		return f.describeIntrinsic(name.Text)
	}
	definition := f.definitionText(index, longestExcerpt)
	switch {
	case definition == "":
		return nil
	case name.Kind == source.NodeName:
		return slices.Concat([]string{definition}, describeOrigins(f.node(index)), f.nodesUnder(index))
	case name.Kind == source.GroupName:
		return []string{token.KwAttributes.String() + " " + definition}
	}
	return []string{definition}
}

func (f *File) typed(v ir.Value) string {
	return strings.TrimSpace(spellType(v.Type(), longestExcerpt) + " " + f.spellValue(v))
}

// definitionText returns a name's definition from the name on, or "".
func (f *File) definitionText(name uint32, longest int) string {
	definitions := f.definitions(name)
	if definitions == nil {
		return ""
	}
	return f.excerpt(f.restOfStatement(definitions[0].Start, longest), longest)
}

func (f *File) predecessors(block ir.Value) string {
	var names []string
	all := slices.CompactFunc(slices.Clone(block.Predecessors()), func(a, b ir.Edge) bool { return a.Block == b.Block })
	for _, edge := range all[:min(len(all), mostListed)] {
		names = append(names, f.spellValue(f.m.Value(block.EnclosingFunction().Body().Blocks[edge.Block])))
	}
	if more := len(all) - len(names); more > 0 {
		names = append(names, fmt.Sprint(more, " more"))
	}
	switch {
	case names != nil:
		return "reached from " + diag.Join(names, "and")
	case block.Index() == 0:
		return "the entry block"
	}
	return "no block leads here"
}

// describeOrigins gives the source of a node and, for a location, of the calls that it was inlined at.
func describeOrigins(md ir.Metadata) (lines []string) {
	for words := "; at "; md.Exists() && len(lines) < mostListed; words = "; inlined at " {
		origin, known := originOf(md)
		if !known || md.Is(mdkind.DIFile) {
			break
		}
		lines = append(lines, words+strings.Join(strings.Fields(origin.String()), " "))
		md = view.AsDILocation(md).InlinedAt()
	}
	return lines
}

// nodesUnder returns the definitions of the first nodes that a node names, cut short.
func (f *File) nodesUnder(name uint32) (lines []string) {
	shown := []uint32{name}
	span := f.restOfStatement(f.definitions(name)[0].Start, longestExcerpt)
	for _, mention := range f.mentionsIn(span) {
		if f.names.All[mention.Name].Kind != source.NodeName || slices.Contains(shown, mention.Name) || len(lines) == mostListed {
			continue
		}
		shown = append(shown, mention.Name)
		if text := f.definitionText(mention.Name, longestDetail); text != "" {
			lines = append(lines, text)
		}
	}
	if lines == nil {
		return nil
	}
	return append([]string{""}, lines...)
}
