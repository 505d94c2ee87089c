package loaded

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// NameKind tells apart the spaces in which text has its names.
type NameKind uint8

// The kinds of name. A LocalName is that of an argument, a block or a result.
const (
	LocalName NameKind = iota + 1
	GlobalName
	TypeName
	NodeName
	GroupName
	ComdatName
)

// Name is a name or a number of the text.
type Name struct {
	Kind NameKind
	// Text is the name without its sigil, quotes and escapes or, if it is Numbered, its digits.
	Text     string
	Numbered bool
	// Function is the one that a local belongs to.
	Function ir.ValueID
}

// Mention is a token that defines or uses a name.
type Mention struct {
	Span
	// Name is an index of Names.All.
	Name         uint32
	IsDefinition bool
}

// Names lists each name of a text, and where it stands.
type Names struct {
	All []Name
	// Mentions is in file order.
	Mentions []Mention
	// Targets holds what each name stands for: a ValueID, a TypeID, a MetadataID or an AttrSetID. It is 0 for a comdat, and without a definition.
	Targets []uint32
	// byName holds the indices of each name's mentions.
	byName [][]uint32
	index  map[Name]uint32
}

// Names finds the names by a pass over the tokens, and so also in statements that could not be read. For bitcode there are none.
func (m *Module) Names() *Names {
	m.namesOnce.Do(func() {
		m.names.index = map[Name]uint32{}
		if m.Text != nil {
			newNameScanner(m).scan()
		}
	})
	return &m.names
}

// At returns the mention that an offset is in or at the end of.
func (n *Names) At(at ir.Pos) (Mention, bool) {
	i, _ := slices.BinarySearchFunc(n.Mentions, at+1, func(mention Mention, at ir.Pos) int { return cmp.Compare(mention.Start, at) })
	if i == 0 || n.Mentions[i-1].End < at {
		return Mention{}, false
	}
	return n.Mentions[i-1], true
}

// Of returns the mentions of a name, in file order.
func (n *Names) Of(name uint32) []Mention {
	mentions := make([]Mention, len(n.byName[name]))
	for i, index := range n.byName[name] {
		mentions[i] = n.Mentions[index]
	}
	return mentions
}

// Find returns the index of a name, if the text has it.
func (n *Names) Find(name Name) (uint32, bool) {
	index, found := n.index[name]
	return index, found
}

// NameOf returns that of a global or a local, which the text may leave unsaid if it is a number.
func (m *Module) NameOf(v ir.Value) Name {
	name := Name{Kind: GlobalName, Text: v.Text()}
	if body := m.Around(v); body != nil {
		name.Kind, name.Function = LocalName, body.Function
	}
	if name.Text == "" {
		name.Text, name.Numbered = strconv.FormatUint(uint64(v.Data().Name.Offset), 10), true
	}
	return name
}

// nameScanner fills a module's Names.
type nameScanner struct {
	*Module
	parse.Lexer
	// ahead holds the functions with bodies that have not ended yet.
	ahead     []ir.ValueID
	typeNames []ir.Pos
	// locals holds those of the functions that have been met.
	locals  map[Name]ir.ValueID
	indexed map[ir.ValueID]bool
	// previous holds the kinds of the tokens before this one, the nearest first, and lastGlobal the last @name's value.
	previous   [4]token.Kind
	lastGlobal ir.ValueID
}

func newNameScanner(m *Module) *nameScanner {
	s := &nameScanner{Module: m, Lexer: m.Lexer(0), typeNames: slices.Sorted(slices.Values(m.Text.TypeNames)), locals: map[Name]ir.ValueID{}, indexed: map[ir.ValueID]bool{}}
	for global := range m.AllGlobals() {
		if m.bodies[global.ID] != nil {
			s.ahead = append(s.ahead, global.ID)
		}
	}
	return s
}

func (s *nameScanner) scan() {
	for ; s.Tok != token.End; s.Next() {
		at := ir.Pos(s.Start)
		for len(s.ahead) > 0 && s.Module.Text.Statement(s.ahead[0]).End <= at {
			s.ahead = s.ahead[1:]
		}
		switch s.Tok {
		case token.Local, token.Label:
			s.local(at)
		case token.Global:
			s.global(at)
		case token.MetadataNumber:
			node := s.Metadata(s.Module.Text.Node(s.Number))
			if node.Is(mdkind.MDForward) && !s.beforeEqual() {
				node.ID = 0
			}
			s.add(s.name(NodeName), uint32(node.ID), s.beforeEqual())
		case token.Group:
			s.add(s.name(GroupName), uint32(s.Module.Text.Group(s.Number)), s.previous[0] == token.KwAttributes)
		case token.Comdat:
			s.add(s.name(ComdatName), 0, s.beforeEqual())
		}
		s.previous = [...]token.Kind{s.Tok, s.previous[0], s.previous[1], s.previous[2]}
	}
}

func (s *nameScanner) beforeEqual() bool {
	ahead := s.Lexer
	return ahead.Next() == token.Equal
}

// name returns the one that the token spells.
func (s *nameScanner) name(kind NameKind) Name {
	text := s.Lexer.Text()
	if s.Tok == token.Label {
		text = text[:len(text)-1]
	} else {
		text = text[1:]
	}
	switch isNumber := s.Lexer.Numbered || kind == NodeName || kind == GroupName; {
	case text[0] == '"':
		return Name{Kind: kind, Text: ir.Unescape(text[1 : len(text)-1])}
	case !isNumber || s.Tok == token.Label && !s.Has(release.NumberedLabels):
		return Name{Kind: kind, Text: text}
	case text[0] == '0':
		return Name{Kind: kind, Text: strconv.FormatUint(s.Number, 10), Numbered: true}
	}
	return Name{Kind: kind, Text: text, Numbered: true}
}

func (s *nameScanner) add(name Name, target uint32, isDefinition bool) {
	n := &s.names
	index, known := n.index[name]
	if !known {
		index = uint32(len(n.All))
		n.index[name] = index
		n.All, n.Targets, n.byName = append(n.All, name), append(n.Targets, target), append(n.byName, nil)
	}
	n.byName[index] = append(n.byName[index], uint32(len(n.Mentions)))
	n.Mentions = append(n.Mentions, Mention{Span{ir.Pos(s.Start), ir.Pos(s.End)}, index, isDefinition})
}

func (s *nameScanner) global(at ir.Pos) {
	name := s.name(GlobalName)
	global := s.Lookup(name.Text)
	if name.Numbered {
		global = s.Value(s.Module.Text.Global(s.Number)).AsGlobal()
	}
	s.lastGlobal = global.ID
	s.add(name, uint32(global.ID), global.Exists() && global.Pos() == at)
}

func (s *nameScanner) local(at ir.Pos) {
	if _, isType := slices.BinarySearch(s.typeNames, at); isType {
		name := s.name(TypeName)
		s.add(name, uint32(s.Module.Text.Type(name.Text, name.Numbered)), s.beforeEqual())
		return
	}
	name := s.name(LocalName)
	switch p := s.previous; {
	case p[0] == token.Comma && p[1] == token.Global && (p[3] == token.KwBlockaddress || p[2] == token.KwUselistorderBb):
		name.Function = s.lastGlobal
	case len(s.ahead) > 0 && s.Module.Text.Statement(s.ahead[0]).Start <= at:
		name.Function = s.ahead[0]
	default:
		// It is a parameter of a declaration, or the field of a node.
		return
	}
	s.indexLocals(name.Function)
	local := s.Value(s.locals[name])
	if isDefinition := local.Exists() && local.Pos() == at; isDefinition || s.Tok != token.Label {
		s.add(name, uint32(local.ID), isDefinition)
	}
}

func (s *nameScanner) indexLocals(function ir.ValueID) {
	body := s.bodies[function]
	if body == nil || s.indexed[function] {
		return
	}
	s.indexed[function] = true
	for _, id := range slices.Concat(body.Args, body.Blocks, body.Insts) {
		v := s.Value(id)
		if name := s.NameOf(v); !v.Type().IsVoid() && s.locals[name] == 0 {
			s.locals[name] = id
		}
	}
}
