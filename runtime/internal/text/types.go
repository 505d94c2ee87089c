package text

import (
	"iter"
	"maps"
	"slices"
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

// typeKey returns the key in file.types of the name that the token is. A number
// gets a zero byte, which no name has.
func (p *parser) typeKey() string {
	if p.Numbered {
		return "\x00" + strconv.FormatUint(p.Number, 10)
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

func (p *parser) typeNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, name := range slices.Sorted(maps.Keys(p.types)) {
			if p.types[name].defined && !yield(name) {
				return
			}
		}
	}
}

// NamedType implements parse.Host.
func (p *parser) NamedType() (id ir.TypeID) {
	key := p.typeKey()
	switch named := p.types[key]; {
	case p.atDefinition():
		p.Expected("a type")
	case named == nil && p.fn == nil:
		id = p.newStruct(key).id
	case named == nil && p.definedLocal(p.name()):
		p.Failf(rule.Syntax, p.Pos(), "%s needs its type before it", p.Text()).Help = "write " + p.M.Value(p.localValue(p.name())).Typed()
	case named == nil:
		p.Tainted = true
		p.undefined(p.Pos(), "the type "+p.spell("%", p.name()), "%", key, p.typeNames())
	case named.alias && named.at > p.Pos():
		p.notStruct(p.Pos(), named.at)
	default:
		id = named.id
	}
	p.Next()
	return id
}

func (p *parser) notStruct(use, definition ir.Pos) {
	finding := p.Errorf(rule.TypeDefinition, use, "only a struct type can be used before its definition")
	finding.Note(definition, "it is defined here")
}

func (p *parser) typeDefinition() {
	at, key, name := p.Pos(), p.typeKey(), p.name()
	named, used := p.types[key]
	if !used {
		named = p.newStruct(key)
	}
	if p.Next(); p.Tok == token.Equal && p.peek() != token.KwType {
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
	switch packed := p.Tok == token.Less && p.peek() == token.LeftBrace; {
	case p.Accept(token.KwOpaque):
	case packed || p.Tok == token.LeftBrace:
		p.Accept(token.Less)
		if t.SetBody(packed, p.Fields(), at); packed {
			p.Expect(token.Greater)
		}
	default:
		named.alias, named.at = true, ir.Pos(len(p.Source))
		if named.id, named.at = p.Type(), at; used {
			p.notStruct(firstUse, at)
		}
	}
	if p.Tainted {
		t.MarkBroken()
	}
}
