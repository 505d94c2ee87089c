package parse

import (
	"math"
	"strings"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// NodeName returns the name of the specialised node that comes next.
func (p *Parser) NodeName() string {
	if p.escaped {
		return ir.Unescape(p.Text()[1:])
	}
	return p.Text()[1:]
}

// OpenFields reads a specialised node's name and bracket, and reports whether a field follows. AtPlainField must come next.
func (p *Parser) OpenFields() bool {
	if at(p.Source, p.End) == '(' && p.standAtField(p.End+1) {
		p.End++
		return true
	}
	return p.OpenList()
}

// OpenList is OpenFields for a node whose parts have no names.
func (p *Parser) OpenList() bool {
	if at(p.Source, p.End) == '(' {
		p.End++
		p.Next()
	} else {
		p.Next()
		p.Expect(token.LeftParen)
	}
	return p.Before(token.RightParen)
}

// AnotherField takes the comma between two fields. AtPlainField must come next.
func (p *Parser) AnotherField() bool {
	return p.Tok == token.Comma && at(p.Source, p.End) == ' ' && p.standAtField(p.End+1) || p.Accept(token.Comma)
}

// CloseFields reads the closing bracket, and gives the node its kind and its words.
func (p *Parser) CloseFields(node *ir.NodeData, kind mdkind.Kind, refs uint32, words []uint32) {
	p.Expect(token.RightParen)
	node.SetKind(kind)
	node.First, node.Count = p.M.Words.AddAll(words), refs
}

// FieldName returns the name of the field that comes next, or "".
func (p *Parser) FieldName() string {
	if p.Tok == token.Label && peek(p.Source, p.Start) != '"' {
		return p.Source[p.Start : p.End-1]
	}
	if p.Tok == token.Label {
		return p.M.Text(p.Inner())
	}
	return ""
}

// Field takes the name of a field, and marks its bit among those written.
func (p *Parser) Field(written *uint32, bit uint32) {
	if *written&bit != 0 {
		p.Errorf(rule.MetadataField, p.Pos(), "the field %s is given twice", p.Quoted())
	}
	*written |= bit
	p.Next()
}

// UnknownField fails on what is no field of a node.
func (p *Parser) UnknownField(node, fields string) {
	name := p.FieldName()
	if name == "" {
		p.Expected("a field of !" + node)
		return
	}
	finding := p.Failf(rule.MetadataField, p.Pos(), "!%s has no field `%s`", node, diag.Clip(name))
	finding.Help = "its fields are " + strings.ReplaceAll(fields, " ", ", ")
	if p.Faults.WantsDetail() {
		if near := diag.Nearest(name, strings.FieldsSeq(fields)); near != "" {
			finding.Help = "did you mean `" + near + "`?"
			p.guessWords(finding, name, near)
		}
	}
}

// MissingField reports a required field that was not written.
func (p *Parser) MissingField(at ir.Pos, node, field string) {
	if p.Tok == token.RightParen {
		p.Errorf(rule.MetadataField, at, "!%s needs the field `%s`", node, field)
	}
}

// NotDistinct reports a node that must be distinct.
func (p *Parser) NotDistinct() {
	finding := p.Errorf(rule.MetadataDistinct, p.Pos(), "%s must be distinct", p.Text())
	finding.Help = "write `distinct " + p.Text() + "`"
	finding.Guess("add `distinct`", diag.Insert(p.Start, "distinct "))
}

// NotNull reports a field whose value, which comes next, is null or empty.
func (p *Parser) NotNull(field string) {
	if p.Tok == token.KwNull || p.Tok == token.String && p.End-p.Start == len(`""`) {
		p.Errorf(rule.MetadataField, p.Pos(), "the field `%s` cannot be %s", field, p.Text())
	}
}

// NotLong reports a number, which comes next, that does not fit 64 bits.
func (p *Parser) NotLong() {
	if p.Tok == token.Integer && p.Long && p.Text() != "-0" {
		p.outOfRange(math.MinInt64, math.MaxUint64)
	}
}

// NodeFault reports fields that do not go together.
func (p *Parser) NodeFault(id string, at ir.Pos, near, message, help string) {
	finding := p.Errorf(id, at, "%s", message)
	finding.Near, finding.Help = near, help
}

// Bool reads true or false, as 1 or 0.
func (p *Parser) Bool() uint32 {
	switch {
	case p.Accept(token.KwTrue):
		return 1
	case !p.Accept(token.KwFalse):
		p.ExpectedOneOf("true or false", "true false")
	}
	return 0
}

// OptionalMetadata reads metadata or null.
func (p *Parser) OptionalMetadata() ir.MetadataID {
	if p.Accept(token.KwNull) {
		return 0
	}
	return p.Host.Metadata()
}

// StringField reads a string, which is null if it is empty.
func (p *Parser) StringField() ir.MetadataID {
	at := p.Pos()
	if text := p.String(); text.Len != 0 {
		return p.M.AddNode(mdkind.MDString, at, text.Offset, text.Len)
	}
	return 0
}

// BigField reads an integer of any size.
func (p *Parser) BigField() (id ir.MetadataID) {
	if p.Tok == token.Integer && p.Long {
		id = p.M.AddLongNumber(p.Pos(), ir.Str{Offset: uint32(p.Start), Len: uint32(p.End - p.Start)}, p.Negative)
	} else {
		id = p.M.AddNumber(p.Pos(), p.Number, p.Negative)
	}
	p.Expect(token.Integer)
	return id
}

// ListField reads {a, b} as a tuple.
func (p *Parser) ListField() ir.MetadataID {
	at := p.Pos()
	first, count := p.MetadataList(token.LeftBrace, token.RightBrace)
	return p.M.AddNode(mdkind.MDTuple, at, first, count)
}

// MetadataList reads metadata between brackets into a run of the module's words.
func (p *Parser) MetadataList(opening, closing token.Kind) (first, count uint32) {
	base := len(p.words)
	p.Expect(opening)
	for more := p.Before(closing); more; more = p.Accept(token.Comma) {
		if p.Tok != token.MetadataNumber || !p.plainList() {
			operand := p.OptionalMetadata()
			p.words = append(p.words, uint32(operand))
		}
	}
	p.Expect(closing)
	operands := p.popWords(base)
	return p.M.Words.AddAll(operands), uint32(len(operands))
}

func (p *Parser) popWords(base int) []uint32 {
	words := p.words[base:]
	p.words = p.words[:base]
	return words
}
