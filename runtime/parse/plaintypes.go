package parse

import (
	"strings"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
)

// PlainType is Type for a type that is no function's.
func (p *Parser) PlainType(at int) (ir.TypeID, int) {
	if load(p.Source, at)&0xffffffffff == 'p'|'t'<<8|'r'<<16|' '<<24|'%'<<32 && !p.M.TypedPointers {
		return p.M.PointerType(0).ID, at + len("ptr ")
	}
	t, end := p.plainBase(at)
	for ; p.Char(end) == '*' && t.Exists(); end++ {
		if !p.M.TypedPointers || !t.Fits(typekind.Pointee) {
			return 0, 0
		}
		t = t.PointerIn(0)
	}
	if !t.Exists() || t.IsVoid() {
		return 0, 0
	}
	return t.ID, p.Past(end)
}

// plainBase returns a type without its stars, which may be absent, and its end.
func (p *Parser) plainBase(at int) (ir.Type, int) {
	if p.Char(at)-'a' >= 26 {
		return p.knownType(at)
	}
	word, end := p.PlainWord(at)
	switch {
	case word == nil:
	case word.Kind == token.IntegerType:
		return p.M.IntType(uint32(word.Width)), end
	case word.Kind == token.KwPtr && !p.M.TypedPointers:
		return p.plainPointer(end)
	default:
		if kind := typekind.ForToken(word.Kind); kind != typekind.None && p.Release.In(kind.Releases()) && word.Kind != token.KwPtr {
			return p.M.Primitive(kind), end
		}
	}
	return p.M.Type(0), at
}

func (p *Parser) plainPointer(at int) (ir.Type, int) {
	const opening = " addrspace("
	if p.Source[at:at+len(opening)] != opening {
		return p.M.PointerType(0), at
	}
	space, end := p.PlainDigits(at + len(opening))
	if end == 0 || p.Char(end) != ')' {
		return p.M.Type(0), at
	}
	return p.M.PointerType(uint32(space)), end + 1
}

// spellings holds some of the types with a name or in brackets that have been read without a fault.
// What is sound at one place of a text is so at every later one.
type spellings [512]struct {
	text string
	t    ir.TypeID
}

// RememberTypes lets PlainType read those. The parser must from now on only go forward, and meet no definition of a type.
// With names, it will not ask the Host about each one.
func (p *Parser) RememberTypes(names bool) { p.remembers, p.remembersNames = true, names }

// spellingSlot picks a slot by the start of a type: all of a name, or the text up to a closing bracket.
func (p *Parser) spellingSlot(at int) int {
	length := 0
	switch c := p.Char(at); {
	case c == '%' && p.Char(at+1) != '"':
		length = nameEnd(p.Source, at+1) - at
	case c == '%':
		length = strings.IndexByte(p.Source[at+2:min(at+longestSpelling, len(p.Source))], '"') + 2
	case c == '[' || c == '{' || c == '<':
		// Each of them has its closing one two places on.
		length = strings.IndexByte(p.Source[at:min(at+longestSpelling, len(p.Source))], c+2)
	}
	hash := uint64(length)
	if length >= windowSize {
		hash += load(p.Source, at+length-windowSize) + 31*load(p.Source, at+length/2-windowSize/2)
	} else if length > 0 {
		hash += load(p.Source, at) << (64 - 8*length)
	}
	return int(hash * 0x9e3779b97f4a7c15 >> 55)
}

const longestSpelling = 512

// knownType returns the type that has been spelled so before, and its end. A name may go on there.
func (p *Parser) knownType(at int) (ir.Type, int) {
	if p.spellings != nil {
		if known := &p.spellings[p.spellingSlot(at)]; strings.HasPrefix(p.Source[at:], known.text) {
			return p.M.Type(known.t), at + len(known.text)
		}
	}
	return p.M.Type(0), at
}

// rememberType notes the type that has just been read from an offset on.
func (p *Parser) rememberType(at int, t ir.Type) {
	if !p.remembers || p.depth > 0 || !p.IsPlain() {
		return
	}
	text := p.Source[at:p.Previous]
	if strings.ContainsRune(text, '\n') || !p.remembersNames && strings.ContainsRune(text, '%') {
		return
	}
	if p.spellings == nil {
		p.spellings = new(spellings)
	}
	known := &p.spellings[p.spellingSlot(at)]
	known.text, known.t = text, t.ID
}
