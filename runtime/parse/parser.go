// Package parse holds the tokens and the parser state that the generated
// parsers of the text format work on.
//
// A parser does not unwind when it fails. It records one finding and turns its
// token into Stop, which nothing accepts, so the rest of the statement falls
// through with whatever was read before the fault.
package parse

import (
	"strings"

	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Host parses what refers to the names of a module, or recurs into generated parsers.
type Host interface {
	// NamedType reads a %name as a type.
	NamedType() ir.TypeID
	// PeekType returns the type that the %name which comes next stands for, or 0.
	PeekType() ir.TypeID
	// Value reads a value of a type.
	Value(ir.TypeID) ir.Use
	// Metadata reads metadata other than null.
	Metadata() ir.MetadataID
	// NumberedLocal returns the value that %N names, if that is defined and may stand here, or else 0.
	NumberedLocal(number uint64) ir.ValueID
	// NumberedNode returns the node that a !N at a position names, or 0 to have Metadata read it.
	NumberedNode(number uint64, at ir.Pos) ir.MetadataID
	// PlainValue and PlainCall are Value and Call without tokens.
	PlainValue(at int, t ir.TypeID) (ir.Use, int)
	PlainCall(v *ir.ValueData, at int) int
	// Call reads the part that call, invoke and callbr share.
	Call(v *ir.ValueData, base int)
}

// Parser is a Lexer that builds into a module and reports faults.
type Parser struct {
	Lexer
	M      *ir.Module
	Faults *diag.List
	// Host may be nil for text without values, metadata or named types.
	Host Host
	// Statement is where the current statement starts.
	Statement int
	// Tainted says that the current statement has a fault, or depends on one.
	Tainted bool
	// Reported says that it has a fault of its own, after which a syntax error is likely noise.
	Reported bool
	// Abandoned says that the input is past a limit, and no more of it should be read.
	Abandoned bool

	// PlacedNodes counts the nodes whose ID is one more than their number, with the bits of PlacedMark.
	PlacedNodes uint64
	PlacedMark  ir.MetadataID

	// lastParam is the type that Fitting has read last, which the attributes after it are about.
	lastParam ir.TypeID
	// lastParamAt is where that type starts.
	lastParamAt int
	// pointee is the T of the last T* that has been read, and pointeeEnd the offset after its star.
	pointee    ir.TypeID
	pointeeEnd int
	// These remember what takes a search, and are empty until a fault needs them.
	voidSpelling string
	oddNames     map[string]bool
	advised      map[slip]advice

	// plainEnd is the end of the last line that can be read without tokens.
	plainEnd int
	// spellings is nil until the parser remembers a type.
	spellings                 *spellings
	remembers, remembersNames bool

	comma   bool
	depth   int
	uses    []ir.Use
	types   []ir.TypeID
	words   []uint32
	scratch diag.Finding
}

// New returns a parser at the first token of a module's source.
func New(m *ir.Module, faults *diag.List) *Parser {
	p := &Parser{Lexer: Lexer{Source: m.Source, Release: m.Release}, M: m, Faults: faults}
	p.Seek(0)
	return p
}

// Pos returns the position of the token.
func (p *Parser) Pos() ir.Pos { return ir.Pos(p.Start) }

// StartStatement forgets the faults of the statement before.
func (p *Parser) StartStatement() {
	p.Statement, p.Tainted, p.Reported, p.comma, p.depth = p.Start, false, false, false, 0
	p.uses, p.types, p.words = p.uses[:0], p.types[:0], p.words[:0]
}

// Stopped reports whether the statement has failed.
func (p *Parser) Stopped() bool { return p.Tok == token.Stop }

// Stop gives up on the statement. Start stays at the token that it stopped on.
func (p *Parser) Stop() { p.Tok, p.Tainted = token.Stop, true }

// Errorf reports a fault after which the statement can still be read. After
// Stop it reports nothing.
func (p *Parser) Errorf(id string, at ir.Pos, format string, args ...any) *diag.Finding {
	p.Tainted = true
	if p.Stopped() {
		p.scratch = diag.Finding{}
		return &p.scratch
	}
	p.Reported = true
	return p.Faults.Errorf(id, at, format, args...)
}

// Failf reports a fault and stops.
func (p *Parser) Failf(id string, at ir.Pos, format string, args ...any) *diag.Finding {
	finding := p.Errorf(id, at, format, args...)
	p.Stop()
	return finding
}

// Accept takes the token if it is of a kind.
func (p *Parser) Accept(kind token.Kind) bool {
	if p.Tok != kind {
		return false
	}
	p.Next()
	return true
}

// AcceptWord is Accept for a keyword that only some releases have.
func (p *Parser) AcceptWord(kind token.Kind) bool {
	if p.Tok == kind {
		p.Needs(kind.Releases())
	}
	return p.Accept(kind)
}

// Expect takes a token of a kind, or fails.
func (p *Parser) Expect(kind token.Kind) {
	if p.Tok != kind {
		p.expectedToken(kind)
	}
	p.Next()
}

// AtComma reports whether a comma comes next. It reads past it, so that the
// caller can look at the token behind; Comma then takes it.
func (p *Parser) AtComma() bool {
	if p.comma {
		return p.Tok != token.Stop
	}
	if p.Tok == token.Comma {
		p.comma = true
		p.Next()
	}
	return p.comma
}

// TookComma reports whether AtComma has read past one.
func (p *Parser) TookComma() bool { return p.comma }

// Comma takes a comma, or fails.
func (p *Parser) Comma() {
	if !p.comma {
		p.Expect(token.Comma)
	}
	p.comma = false
}

// Another takes the comma between two items of a list, but not one before an attachment.
func (p *Parser) Another() bool {
	if !p.AtComma() || p.Tok == token.MetadataName {
		return false
	}
	p.comma = false
	return true
}

// Before reports whether a list goes on before its closing token.
func (p *Parser) Before(closing token.Kind) bool { return p.Tok != closing && p.Tok != token.Stop }

// Nesting returns 1 for a bracket that opens, and -1 for one that closes.
func Nesting(kind token.Kind) int {
	switch kind {
	case token.LeftParen, token.LeftBracket, token.LeftBrace, token.Less:
		return 1
	case token.RightParen, token.RightBracket, token.RightBrace, token.Greater:
		return -1
	}
	return 0
}

// MaxNesting is how deep brackets may nest.
const MaxNesting = 1000

// Enter counts a level of nesting, and reports whether that is within the limit.
// Leave must follow if it is.
func (p *Parser) Enter() bool {
	if p.Stopped() {
		return false
	}
	if p.depth <= MaxNesting {
		p.depth++
		return true
	}
	p.Exceed(p.Pos(), "brackets nest more than %d deep", MaxNesting)
	return false
}

// Exceed reports that the input is past a limit, and abandons it.
func (p *Parser) Exceed(at ir.Pos, format string, args ...any) {
	p.Failf(diag.RuleLimit, at, format+", which is llvet's limit", args...).Class = diag.Unchecked
	p.Abandoned = true
}

// Leave ends a level of nesting.
func (p *Parser) Leave() { p.depth-- }

// Inner returns a string literal, a name or a label without its sigil, colon and quotes.
func (p *Parser) Inner() ir.Str {
	start, end := p.Start, p.End
	switch p.Tok {
	case token.Label:
		end--
	case token.String:
	default:
		start++
	}
	if p.Source[start] == '"' {
		start, end = start+1, end-1
	} else if p.Tok != token.MetadataName || !p.escaped {
		return ir.Str{Offset: uint32(start), Len: uint32(end - start)}
	}
	if text := p.Source[start:end]; strings.IndexByte(text, '\\') >= 0 {
		return p.M.AddText(ir.Unescape(text))
	}
	return ir.Str{Offset: uint32(start), Len: uint32(end - start)}
}

// String reads a string literal.
func (p *Parser) String() (text ir.Str) {
	if p.Tok == token.String {
		text = p.Inner()
	}
	p.Expect(token.String)
	return text
}
