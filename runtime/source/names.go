package source

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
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
	ir.Span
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
	// byName holds the indices of the mentions, a run for each name, and starts where each run begins.
	byName, starts []uint32
	// nodes holds, by number, one more than the index of each node. Those of huge numbers are in index, with all other names.
	nodes []uint32
	index map[Name]uint32
	// typeNames is Text.TypeNames in order.
	typeNames     []ir.Pos
	typeNamesOnce sync.Once
}

// Names finds the names by a pass over the tokens, and so also in statements that could not be read. For bitcode there are none.
func (m *Index) Names() *Names {
	m.namesOnce.Do(func() {
		m.names.index = map[Name]uint32{}
		if m.Spans != nil {
			newNameScanner(m).scan()
		}
		m.names.group()
	})
	return &m.names
}

// group sorts the mentions by name.
func (n *Names) group() {
	starts := make([]uint32, len(n.All)+2)
	for _, mention := range n.Mentions {
		starts[mention.Name+2]++
	}
	for i := 2; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	n.byName = make([]uint32, len(n.Mentions))
	for i, mention := range n.Mentions {
		n.byName[starts[mention.Name+1]] = uint32(i)
		starts[mention.Name+1]++
	}
	n.starts = starts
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
	run := n.byName[n.starts[name]:n.starts[name+1]]
	mentions := make([]Mention, len(run))
	for i, index := range run {
		mentions[i] = n.Mentions[index]
	}
	return mentions
}

// Find returns the index of a name, if the text has it.
func (n *Names) Find(name Name) (uint32, bool) {
	if name.Kind == NodeName {
		number, err := strconv.ParseUint(name.Text, 10, 64)
		if err == nil && number < uint64(len(n.nodes)) && n.nodes[number] != 0 {
			return n.nodes[number] - 1, true
		}
	}
	index, found := n.index[name]
	return index, found
}

// NameOf returns that of a global or a local, which the text may leave unsaid if it is a number.
func (m *Index) NameOf(v ir.Value) Name {
	name := Name{Kind: GlobalName, Text: v.Text()}
	if fn := v.EnclosingFunction(); fn.Exists() {
		name.Kind, name.Function = LocalName, fn.ID
	}
	if name.Text == "" {
		name.Text, name.Numbered = strconv.FormatUint(uint64(v.Data().Name.Offset), 10), true
	}
	return name
}

// IsNameWritten reports whether the definition of a global or a local has its name or number, which may be left to be counted.
func (m *Index) IsNameWritten(v ir.Value) bool {
	if v.Text() != "" {
		return true
	}
	l := m.Lexer(v.Definition().Pos())
	switch {
	case v.IsBlock():
		return l.Tok == token.Label
	case v.IsGlobal():
		return l.Tok == token.Global
	case v.IsArgument():
		// One without a name stands at its type, which may be a number too.
		return l.Tok == token.Local && !m.isTypeName(ir.Pos(l.Start))
	}
	return l.Tok == token.Local
}

// isTypeName reports whether the parser has read the %name at a position as a type.
func (m *Index) isTypeName(at ir.Pos) bool {
	n := &m.names
	n.typeNamesOnce.Do(func() { n.typeNames = slices.Sorted(slices.Values(m.Spans.TypeNames)) })
	_, found := slices.BinarySearch(n.typeNames, at)
	return found
}
