package link

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/llvet/llvet/generated/mdkind"
	rules "github.com/llvet/llvet/generated/packs/link"
	"github.com/llvet/llvet/internal/symbols"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// summarizer copies out of a module what a linker sees of it.
type summarizer struct {
	m       *ir.Module
	summary *symbols.Module
	types   map[ir.TypeID]*symbols.Type
	calls   map[ir.ValueID]*firstCall
	// places holds those whose lines are yet to be counted.
	places []*symbols.Place
}

// summarize needs the facts that noteCall has left.
func summarize(m *ir.Module) *symbols.Module {
	s := &summarizer{m: m, summary: &symbols.Module{Release: m.Release}, types: map[ir.TypeID]*symbols.Type{}, calls: firstCalls(m.Facts)}
	s.target()
	for flag := range m.NamedNodes("llvm.module.flags") {
		s.flag(flag)
	}
	for global := range m.AllGlobals() {
		if !global.IsBroken() && rules.IsShared(global) {
			s.symbol(global)
		}
	}
	if !m.Bitcode {
		countLines(m.Source, s.places)
	}
	return s.summary
}

func (s *summarizer) place(place *symbols.Place, at diag.Pos) {
	*place = symbols.Place{Module: s.summary, At: at}
	s.places = append(s.places, place)
}

func (s *summarizer) target() {
	triple, layout := &s.summary.Triple, &s.summary.Layout
	triple.Text = strings.Clone(s.m.Triple)
	triple.Target = s.m.NormalTarget()
	triple.ArchWord = strings.Clone(triple.ArchWord)
	s.place(&triple.Place, triplePos(s.m))
	if s.m.Layout.Text != "" {
		layout.Traits = rules.LayoutTraits(s.m)
	}
	s.place(&layout.Place, s.m.Layout.Pos())
}

var tripleLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^|[\r\n])[ \t]*target\s+triple\s*=\s*"`) })

// triplePos finds the triple's string in text, as the reader keeps no position for it.
func triplePos(m *ir.Module) diag.Pos {
	if m.Bitcode || m.Triple == "" {
		return 0
	}
	found := tripleLine().FindStringIndex(m.Source)
	if found == nil {
		return 0
	}
	return diag.Pos(found[1] - 1)
}

func (s *summarizer) flag(node ir.Metadata) {
	if !rules.IsMerged(node) {
		return
	}
	var value strings.Builder
	spellValue(&value, node.At(2))
	flag := &symbols.Flag{
		Key: strings.Clone(node.At(1).Text()), Behavior: rules.MergedBy(node), Value: rules.MergedValue(node, value.String()),
	}
	s.place(&flag.Place, node.Pos())
	s.summary.Flags = append(s.summary.Flags, flag)
}

// longestValue is how much of a flag's tuple is compared. It may hold itself.
const longestValue = 1 << 10

func spellValue(out *strings.Builder, value ir.Metadata) {
	switch {
	case value.Is(mdkind.MDString):
		out.WriteString("!" + ir.Quote(value.Text()))
	case value.Is(mdkind.MDValue):
		out.WriteString(value.Value().Typed())
	case value.Is(mdkind.MDTuple):
		out.WriteString("!{")
		for i := 0; i < value.Len() && out.Len() < longestValue; i++ {
			if i > 0 {
				out.WriteString(", ")
			}
			spellValue(out, value.At(i))
		}
		out.WriteString("}")
	default:
		out.WriteString(value.Kind().String())
	}
}

func (s *summarizer) symbol(global ir.Global) {
	call := s.calls[global.ID]
	symbol := &symbols.Symbol{
		Name: strings.Clone(global.Name()), Linkage: global.Linkage(),
		IsDefined: !global.IsDeclaration(), IsThreadLocal: global.Header().Thread != 0, IsCalled: call != nil,
	}
	// An alias is what it stands for, under another name.
	object := global
	if global.Kind() == ir.AliasValue {
		object = global.Initializer().StripCasts().AsGlobal()
	}
	if index := int(object.Header().Comdat); index != 0 && index <= len(s.m.Comdats) {
		comdat := s.m.Comdats[index-1]
		symbol.Comdat, symbol.Selection = strings.Clone(comdat.Name), comdat.Selection
	}
	isObject := object.Kind() == ir.FunctionValue || object.Kind() == ir.VariableValue
	if isObject && object.ValueType() == global.ValueType() {
		symbol.Type = s.typeOf(object.ValueType())
		symbol.HasSection = object.Section() != ""
		symbol.Convention = object.Convention()
		symbol.Passing = passingOf(object, call)
	}
	s.place(&symbol.Place, global.Pos())
	s.summary.Symbols = append(s.summary.Symbols, symbol)
}

// countLines gives each place its line. Lines end in LF, CRLF or CR.
func countLines(source string, places []*symbols.Place) {
	slices.SortFunc(places, func(a, b *symbols.Place) int { return cmp.Compare(a.At, b.At) })
	line, counted := 1, 0
	for _, place := range places {
		passed := source[counted:min(int(place.At), len(source))]
		line += strings.Count(passed, "\n") + strings.Count(passed, "\r") - strings.Count(passed, "\r\n")
		counted += len(passed)
		place.Line = line
	}
}
