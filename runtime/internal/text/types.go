package text

import (
	"strconv"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
)

// namedType is a %name of a type: an identified struct, or another name for any other type.
type namedType struct {
	id ir.TypeID
	// at is the definition, or the first use until there is one.
	at             ir.Pos
	defined, alias bool
}

// numberedTypeMark stands before a number in the keys of file.types. No name has it.
const numberedTypeMark = "\x00"

// typeKey returns the key in file.types of the name that the token is.
func (p *parser) typeKey() string {
	if p.Numbered {
		return numberedTypeMark + strconv.FormatUint(uint64(p.number()), 10)
	}
	return p.text(p.name())
}

func (p *parser) newStruct(key string) *namedType {
	name := key
	if p.Numbered {
		name = key[1:]
	}
	p.types[key] = &namedType{id: p.M.NewStruct(name).ID, at: p.Pos()}
	return p.types[key]
}

// NamedType implements parse.Host.
func (p *parser) NamedType() (id ir.TypeID) {
	key := p.typeKey()
	p.keepTypeName()
	switch named := p.types[key]; {
	case p.atDefinition():
		p.Expected("a type")
	case named == nil && p.fn == nil:
		id = p.newStruct(key).id
	case named == nil && p.definedLocal(p.name()):
		typed := p.M.Value(p.localValue(p.name())).Typed()
		finding := p.Failf(rule.Syntax, p.Pos(), "%s needs its type before it", p.Text())
		finding.Help = "write " + typed
		p.respell(finding, false, typed)
	case named == nil:
		p.Tainted = true
		p.undefinedType(p.Pos(), p.spell("%", p.name()), key)
	case named.alias && named.at > p.Pos():
		p.notStruct(p.Pos(), named.at)
	default:
		id = named.id
	}
	p.Next()
	return id
}

// PeekType implements parse.Host.
func (p *parser) PeekType() ir.TypeID {
	if named := p.types[p.typeKey()]; named != nil && named.at < p.Pos() {
		return named.id
	}
	return 0
}

func (p *parser) notStruct(use, definition ir.Pos) {
	finding := p.Errorf(rule.TypeDefinition, use, "only a struct type can be used before its definition")
	finding.Note(definition, "it is defined here")
}

func (p *parser) typeDefinition() {
	at, key, name := p.Pos(), p.typeKey(), p.name()
	named, used := p.types[key]
	p.keepTypeName()
	if !used {
		named = p.newStruct(key)
	}
	p.Next()
	if p.Tok == token.Equal && p.peek() != token.KwType {
		p.lostNames++
		p.Failf(rule.Syntax, at, "an instruction cannot stand outside a function").Help = "to define a type, write `" + p.spell("%", name) + " = type`"
	}
	p.Expect(token.Equal)
	p.Expect(token.KwType)
	if named.defined {
		p.duplicate(at, "the type "+p.spell("%", name), named.at)
		named = &namedType{id: p.M.NewStruct("").ID}
	}
	firstUse, t := named.at, p.M.Type(named.id)
	named.at, named.defined = at, true
	p.definedTypes = append(p.definedTypes, key)
	switch packed := p.Tok == token.Less && p.peek() == token.LeftBrace; {
	case p.Accept(token.KwOpaque):
	case packed || p.Tok == token.LeftBrace:
		p.Accept(token.Less)
		t.SetBody(packed, p.Fields(), at)
		if packed {
			p.Expect(token.Greater)
		}
	default:
		if used {
			p.notStruct(firstUse, at)
		}
		p.typeAlias(key, named)
	}
	if p.Tainted {
		t.MarkBroken()
	}
	if p.isKeeping() {
		p.kept.Spans.SetTypeDefinition(t.ID, p.statementSpan())
	}
}

// typeAlias reads the definition of another name for a type.
func (p *parser) typeAlias(key string, named *namedType) {
	at, isVector := named.at, p.Tok == token.Less
	named.alias, named.at = true, ir.Pos(len(p.Source))
	t := p.M.Type(p.Type())
	named.id, named.at = t.ID, at
	switch {
	case p.Tainted:
	case isVector && !t.IsVector():
		p.Errorf(rule.TypeDefinition, at, "LLVM ends this definition at the `>` of its vector").Help = "name the vector first, and define this type with that name"
	case t.IsStruct():
		// LLVM forgets such a definition.
		delete(p.types, key)
		p.forgottenTypes[key] = t.ID
	}
}
