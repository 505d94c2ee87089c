package source

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// nameScanner fills a module's Names. Where the parser has not read a token, it judges by the tokens around it.
type nameScanner struct {
	*Index
	parse.Lexer
	// ahead holds the functions with bodies that have not ended yet.
	ahead []ir.ValueID
	// locals holds those of the functions that have been met.
	locals map[ir.ValueID]map[spelling]*local
	// previous holds the kinds of the tokens before this one, the nearest first, and lastGlobal the last @name's value.
	previous   [4]token.Kind
	lastGlobal ir.ValueID
	// unnamedFunction says that a define or a declare has not had its @name yet. From that name to the
	// end of its parameters, parameters is one more than the brackets that are open, and elsewhere it is 0.
	unnamedFunction bool
	parameters      int
}

// spelling is the part of a Name that tells the locals of one function apart.
type spelling struct {
	text     string
	numbered bool
}

// local is an argument, a block or a result. Its name is one more than an index of Names.All, or 0 before its first mention.
type local struct {
	value ir.ValueID
	name  uint32
}

func newNameScanner(m *Index) *nameScanner {
	s := &nameScanner{Index: m, Lexer: m.Lexer(0), locals: map[ir.ValueID]map[spelling]*local{}}
	s.ahead = m.Definitions()
	// A file has at most so many sigils, and growing the list would copy it five times.
	sigils := 0
	for _, sigil := range []string{"%", "@", "!", "#"} {
		sigils += strings.Count(m.Source, sigil)
	}
	m.names.Mentions = make([]Mention, 0, sigils)
	return s
}

// Definitions returns the functions of a text that have bodies, in file order.
func (m *Index) Definitions() []ir.ValueID {
	var functions []ir.ValueID
	for body := range m.Bodies() {
		functions = append(functions, body.Function)
	}
	slices.SortFunc(functions, func(a, b ir.ValueID) int { return cmp.Compare(m.Spans.Statement(a).Start, m.Spans.Statement(b).Start) })
	return functions
}

func (s *nameScanner) scan() {
	for ; s.Tok != token.End; s.Next() {
		switch s.Tok {
		case token.Local:
			s.percent()
		case token.Label:
			s.label()
		case token.Global:
			s.global()
		case token.MetadataNumber:
			s.node()
		case token.Group:
			s.add(s.intern(s.name(GroupName), uint32(s.Spans.Group(s.Number))), s.previous[0] == token.KwAttributes)
		case token.Comdat:
			s.add(s.intern(s.name(ComdatName), 0), s.peek() == token.Equal)
		case token.KwDefine, token.KwDeclare:
			s.unnamedFunction, s.parameters = true, 0
		case token.LeftParen:
			if s.parameters > 0 {
				s.parameters++
			}
		case token.RightParen:
			s.parameters--
			if s.parameters <= 1 {
				s.parameters = 0
			}
		}
		s.previous = [...]token.Kind{s.Tok, s.previous[0], s.previous[1], s.previous[2]}
	}
}

func (s *nameScanner) peek() token.Kind {
	ahead := s.Lexer
	return ahead.Next()
}

func (s *nameScanner) startsLine() bool {
	return s.Previous == 0 || strings.ContainsAny(s.Lexer.Source[s.Previous:s.Start], "\r\n")
}

// function returns the one whose definition holds the token, or 0.
func (s *nameScanner) function() ir.ValueID {
	at := ir.Pos(s.Start)
	for len(s.ahead) > 0 && s.Spans.Statement(s.ahead[0]).End <= at {
		s.ahead = s.ahead[1:]
	}
	if len(s.ahead) == 0 || s.Spans.Statement(s.ahead[0]).Start > at {
		return 0
	}
	return s.ahead[0]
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

// intern returns the index of a name, which it lists if it is new.
func (s *nameScanner) intern(name Name, target uint32) uint32 {
	index, known := s.names.index[name]
	if !known {
		index = s.list(name, target)
		s.names.index[name] = index
	}
	return index
}

func (s *nameScanner) list(name Name, target uint32) uint32 {
	n := &s.names
	if count := len(n.All); count == cap(n.All) {
		n.All = slices.Grow(n.All, count)
	}
	n.All, n.Targets = append(n.All, name), append(n.Targets, target)
	return uint32(len(n.All) - 1)
}

func (s *nameScanner) add(name uint32, isDefinition bool) {
	s.names.Mentions = append(s.names.Mentions, Mention{ir.Span{Start: ir.Pos(s.Start), End: ir.Pos(s.End)}, name, isDefinition})
}

func (s *nameScanner) node() {
	isDefinition := s.peek() == token.Equal
	if s.Long || s.Number > uint64(len(s.Index.Source)) {
		s.add(s.intern(s.name(NodeName), s.nodeTarget()), isDefinition)
		return
	}
	n := &s.names
	if missing := int(s.Number) + 1 - len(n.nodes); missing > 0 {
		n.nodes = append(n.nodes, make([]uint32, missing)...)
	}
	if n.nodes[s.Number] == 0 {
		n.nodes[s.Number] = s.list(s.name(NodeName), s.nodeTarget()) + 1
	}
	s.add(n.nodes[s.Number]-1, isDefinition)
}

func (s *nameScanner) nodeTarget() uint32 {
	node := s.Metadata(s.Spans.Node(s.Number))
	if node.Is(mdkind.MDForward) {
		return 0
	}
	return uint32(node.ID)
}

func (s *nameScanner) global() {
	name := s.name(GlobalName)
	global := s.Lookup(name.Text)
	if name.Numbered {
		global = s.Value(s.Spans.Global(s.Number)).AsGlobal()
	}
	s.lastGlobal = global.ID
	s.add(s.intern(name, uint32(global.ID)), s.unnamedFunction || s.peek() == token.Equal || global.Exists() && global.Pos() == ir.Pos(s.Start))
	if s.unnamedFunction && s.peek() == token.LeftParen {
		s.parameters = 1
	}
	s.unnamedFunction = false
}

// percent takes a %name, which is a type or a local.
func (s *nameScanner) percent() {
	name := s.name(LocalName)
	name.Function = s.function()
	p := s.previous
	isForeignBlock := p[0] == token.Comma && p[1] == token.Global && (p[3] == token.KwBlockaddress || p[2] == token.KwUselistorderBb)
	if isForeignBlock {
		name.Function = s.lastGlobal
	}
	next := s.peek()
	if s.isTypeName(ir.Pos(s.Start)) || !isForeignBlock && s.isUnreadType(name, next) {
		name.Kind, name.Function = TypeName, 0
		s.add(s.intern(name, uint32(s.Spans.Type(name.Text, name.Numbered))), next == token.Equal)
		return
	}
	if name.Function == 0 {
		// It is a parameter of a declaration.
		return
	}
	if next == token.Equal {
		s.parameters = 0
	}
	isParameter := s.parameters == 2 && (next == token.Comma || next == token.RightParen)
	s.addLocal(name, next == token.Equal || isParameter)
}

// isUnreadType reports whether a %name is that of a type, though the parser has not said so.
func (s *nameScanner) isUnreadType(name Name, next token.Kind) bool {
	if next == token.Equal || s.Spans.Type(name.Text, name.Numbered) == 0 {
		return false
	}
	own := s.localsOf(name.Function)[spelling{name.Text, name.Numbered}]
	if own == nil {
		// The parameter of a declaration follows its type.
		return name.Function != 0 || s.parameters != 2 || s.previous[0] == token.LeftParen || s.previous[0] == token.Comma
	}
	// A type has a local's name. Only the type can have a value after it.
	ahead := s.Lexer
	ahead.Next()
	isOnThisLine := !strings.ContainsAny(ahead.Source[ahead.Previous:ahead.Start], "\r\n")
	return isOnThisLine && (next == token.Star || next == token.Local && ahead.Next() != token.Equal)
}

// label takes a word with a colon, which is a block's label or the name of a field.
func (s *nameScanner) label() {
	function := s.function()
	if function == 0 || (s.previous[0] == token.Comma || s.previous[0] == token.LeftParen) && !s.startsLine() {
		return
	}
	name := s.name(LocalName)
	name.Function = function
	own := s.localsOf(function)[spelling{name.Text, name.Numbered}]
	isRead := own != nil && s.Value(own.value).Pos() == ir.Pos(s.Start)
	if isRead || s.startsLine() && s.previous[0] != token.Comma && s.previous[0] != token.LeftParen {
		s.parameters = 0
		s.addLocal(name, true)
	}
}

func (s *nameScanner) addLocal(name Name, looksDefined bool) {
	locals, key := s.localsOf(name.Function), spelling{name.Text, name.Numbered}
	own := locals[key]
	if own == nil {
		own = &local{}
		locals[key] = own
	}
	if own.name == 0 {
		own.name = s.intern(name, uint32(own.value)) + 1
	}
	s.add(own.name-1, looksDefined || own.value != 0 && s.Value(own.value).Pos() == ir.Pos(s.Start))
}

// localsOf returns those of a function.
func (s *nameScanner) localsOf(function ir.ValueID) map[spelling]*local {
	if locals := s.locals[function]; locals != nil {
		return locals
	}
	var all []ir.ValueID
	if body := s.Value(function).AsGlobal().Body(); body != nil {
		all = slices.Concat(body.Args, body.Blocks, body.Insts)
	}
	locals, store := make(map[spelling]*local, len(all)), make([]local, len(all))
	s.locals[function] = locals
	for i, id := range all {
		v := s.Value(id)
		if v.Type().IsVoid() || v.IsInstruction() && !v.Type().Exists() && !s.IsNameWritten(v) {
			continue
		}
		name := s.NameOf(v)
		key := spelling{name.Text, name.Numbered}
		// After a fault, a number that was only counted may be wrong, and gives way to one that is written.
		if first := locals[key]; first == nil || s.IsNameWritten(v) && !s.IsNameWritten(s.Value(first.value)) {
			store[i].value = id
			locals[key] = &store[i]
		}
	}
	return locals
}
