package editor

import (
	"cmp"
	"slices"
	"sort"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
	"github.com/llvet/llvet/runtime/source"
)

// Hint is a number that the text leaves to be counted, spelled as it would stand at an offset.
type Hint struct {
	Offset int
	Text   string
	// Follows says that the hint belongs to the token before it, and not to the one after.
	Follows bool
}

// Hints returns those in a span, in file order.
func (f *File) Hints(span Span) (hints []Hint) {
	first := sort.Search(len(f.functions), func(i int) bool { return f.statement(f.functions[i]).End >= span.Start })
	for _, function := range f.functions[first:] {
		if f.statement(function).Start > span.End {
			break
		}
		for _, v := range f.numberedLocals(f.m.Value(function).AsGlobal().Body()) {
			if f.m.IsNameWritten(v) {
				continue
			}
			if hint := f.definitionOf(v, f.m.NameOf(v)); span.Start <= hint.Offset && hint.Offset <= span.End {
				hints = append(hints, hint)
			}
		}
	}
	slices.SortStableFunc(hints, func(a, b Hint) int { return cmp.Compare(a.Offset, b.Offset) })
	return hints
}

// numberedLocals returns the arguments, then the blocks, then the results that have numbers.
// It leaves out those whose number is only a guess after a fault, and belongs to another.
func (f *File) numberedLocals(body *ir.Body) (locals []ir.Value) {
	for _, id := range slices.Concat(body.Args, body.Blocks, body.Insts) {
		v := f.m.Value(id)
		if v.Text() != "" || v.Type().IsVoid() || !v.Type().Exists() {
			continue
		}
		if name, mentioned := f.names.Find(f.m.NameOf(v)); !mentioned || f.value(name).Is(v) {
			locals = append(locals, v)
		}
	}
	return locals
}

// definitionOf returns what would give a name to a value whose definition has none.
func (f *File) definitionOf(v ir.Value, name source.Name) Hint {
	at := int(v.Pos())
	switch {
	case v.IsArgument():
		return Hint{Offset: f.parameterEnd(at), Text: spell(name), Follows: true}
	case v.IsBlock() && v.Index() == 0:
		brace := f.lexer(f.header(name.Function).End)
		return Hint{Offset: min(brace.End, at), Text: bare(name) + ":", Follows: true}
	case v.IsBlock():
		return Hint{Offset: at, Text: bare(name) + ":"}
	}
	return Hint{Offset: at, Text: spell(name) + " ="}
}

// parameterEnd returns the offset after the type and the attributes of the parameter that starts at an offset.
func (f *File) parameterEnd(start int) int {
	l := f.lexer(start)
	for depth := 0; l.Tok != token.End; l.Next() {
		depth += parse.Nesting(l.Tok)
		if depth < 0 || depth == 0 && l.Tok == token.Comma {
			break
		}
	}
	return l.Previous
}
