package parse

import (
	"math"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Type reads a type other than void.
func (p *Parser) Type() ir.TypeID {
	at := p.Pos()
	t := p.typeOrVoid()
	if t == ir.TypeID(typekind.Void) {
		p.Errorf(rule.TypePlacement, at, "void can only be the result of a function")
		return 0
	}
	return t
}

// typeOrVoid reads any type. It gives 0 for one that has a fault.
func (p *Parser) typeOrVoid() ir.TypeID {
	at := p.Pos()
	var t ir.Type
	switch p.Tok {
	case token.KwPtr:
		if p.M.TypedPointers {
			p.strayPointer()
		}
		if next := p.Next(); next == token.KwAddrspace || next == token.Star {
			t = p.pointerTail(at)
		} else {
			t = p.M.PointerType(0)
		}
		if p.Tok == token.KwAddrspace {
			// Only typed pointers can be pointed to, so it is for the caller to refuse.
			return t.ID
		}
	case token.IntegerType:
		t = p.M.IntType(p.width(typekind.Integer))
	default:
		t = p.otherType()
	}
	if p.Tok == token.Star || p.Tok == token.KwAddrspace || p.Tok == token.LeftParen {
		return p.suffixes(t, at)
	}
	return t.ID
}

// strayPointer checks a `ptr` in a module whose pointers are typed.
func (p *Parser) strayPointer() {
	p.Needs(token.KwPtr.Releases())
	if p.M.Has(release.PointersByFirstSpelling) {
		p.Errorf(rule.OtherRelease, p.Pos(), "LLVM %v cannot read `ptr` in a file whose first pointer is typed", p.Release).Help = "spell all pointers alike"
	}
}

// pointerTail reads what follows `ptr`.
func (p *Parser) pointerTail(at ir.Pos) ir.Type {
	t := p.M.PointerType(p.OptionalAddrSpace(0))
	if p.Tok == token.Star {
		finding := p.Errorf(rule.TypePlacement, at, "`ptr*` is not a type")
		finding.Help = "a pointer to a pointer is just `ptr`"
		var stars []diag.Edit
		for p.Tok == token.Star {
			stars = append(stars, p.withoutStar())
			p.Next()
		}
		// With an address space, the star would mean a pointer in another.
		finding.Offer(t.Space() == 0, "write ptr", stars...)
	}
	return t
}

// suffixes reads the stars and parameter lists that follow a type.
func (p *Parser) suffixes(t ir.Type, at ir.Pos) ir.TypeID {
	for {
		switch p.Tok {
		case token.Star, token.KwAddrspace:
			p.fit(t, typekind.Pointee, at)
			p.pointee = t.ID
			t = t.PointerIn(p.OptionalAddrSpace(0))
			p.pointeeEnd = p.End
			p.Expect(token.Star)
		case token.LeftParen:
			t = p.functionType(p.fit(t, typekind.Result, at))
		default:
			return t.ID
		}
	}
}

// width reads iN or bN.
func (p *Parser) width(kind typekind.Kind) uint32 {
	bits := p.Number
	if bits-1 >= 128 && (bits == 0 || bits > uint64(kind.Widest(p.Release))) || p.Long {
		p.Errorf(rule.NumberRange, p.Pos(), "%s is not a type: the width must be from 1 to %d", p.Quoted(), kind.Widest(p.Release))
		bits = 1
	}
	p.Next()
	return uint32(bits)
}

func (p *Parser) otherType() (t ir.Type) {
	t, at := p.M.Type(0), p.Start
	switch kind := typekind.ForToken(p.Tok); {
	case kind != typekind.None:
		p.Needs(kind.Releases())
		p.Next()
		return p.M.Primitive(kind)
	case p.Tok == token.ByteType:
		p.Needs(typekind.Byte.Releases())
		return p.M.ByteType(p.width(typekind.Byte))
	case p.Tok == token.Local && p.Host != nil:
		t = p.M.Type(p.Host.NamedType())
	case p.Enter():
		t = p.bracketedType()
		p.Leave()
	}
	p.Tainted = p.Tainted || t.IsBroken()
	p.rememberType(at, t)
	return t
}

func (p *Parser) bracketedType() ir.Type {
	switch p.Tok {
	case token.LeftBracket:
		p.Next()
		p.refuseLongZero(64)
		length := p.Unsigned(math.MaxUint64)
		p.Expect(token.KwX)
		element := p.inner(typekind.Element)
		p.Expect(token.RightBracket)
		return element.Array(length)
	case token.Less:
		p.Next()
		if p.Tok != token.LeftBrace {
			return p.vectorTail()
		}
		t := p.M.StructType(true, p.Fields())
		p.Expect(token.Greater)
		return t
	case token.LeftBrace:
		return p.M.StructType(false, p.Fields())
	case token.KwTarget:
		return p.targetType()
	}
	next := p.Tok
	p.guessType(p.Expected("a type"), next)
	return p.M.Type(0)
}

// vectorTail reads a vector type after its "<".
func (p *Parser) vectorTail() ir.Type {
	scalable := p.AcceptWord(token.KwVscale)
	if scalable {
		p.Expect(token.KwX)
	}
	if p.Tok == token.Integer && p.Number == 0 {
		p.Errorf(rule.NumberRange, p.Pos(), "a vector needs at least one element")
	}
	lanes := p.Unsigned(math.MaxUint32)
	p.Expect(token.KwX)
	element := p.inner(typekind.Lane)
	p.Expect(token.Greater)
	return element.Vector(uint32(lanes), scalable)
}

// inner reads a type that has a role inside another.
func (p *Parser) inner(role typekind.Role) ir.Type {
	at := p.Pos()
	return p.fit(p.M.Type(p.typeOrVoid()), role, at)
}

// Fitting reads a type that must fit a role.
func (p *Parser) Fitting(role typekind.Role) ir.TypeID {
	p.lastParamAt = p.Start
	p.lastParam = p.inner(role).ID
	return p.lastParam
}

// Result reads the result type of a function, or for a call perhaps its whole type.
func (p *Parser) Result(orFunction bool) ir.Type {
	at := p.Pos()
	t := p.M.Type(p.typeOrVoid())
	if orFunction && t.IsFunction() {
		return t
	}
	return p.fit(t, typekind.Result, at)
}

func (p *Parser) fit(t ir.Type, role typekind.Role, at ir.Pos) ir.Type {
	if !t.Exists() || t.Fits(role) && (role != typekind.Param || t.IsFirstClassAt(at)) {
		return t
	}
	finding := p.Errorf(rule.TypePlacement, at, "%v cannot be %v", t, role)
	switch {
	case t.IsVoid() && role == typekind.Pointee:
		finding.Help = "write " + p.voidPointer()
		finding.Mend(finding.Help, diag.Replace(at, "void*", p.voidPointer()))
	case t.IsVoid() && role == typekind.Param:
		finding.Help = "write () for no parameters"
	case t.IsOpaqueAt(at):
		finding.Help = "give the type a body before this line, or use a pointer to it"
	case t.IsFunction():
		finding.Help = "use a pointer to the function"
	}
	return p.M.Type(0)
}

// Fields reads the braces of a struct type. The result is good until the next type is read.
func (p *Parser) Fields() []ir.TypeID {
	base := len(p.types)
	p.Expect(token.LeftBrace)
	for more := p.Before(token.RightBrace); more; more = p.Accept(token.Comma) {
		field := p.inner(typekind.Member).ID
		p.types = append(p.types, field)
	}
	p.Expect(token.RightBrace)
	return p.popTypes(base)
}

func (p *Parser) popTypes(base int) []ir.TypeID {
	types := p.types[base:]
	p.types = p.types[:base]
	return types
}

func (p *Parser) functionType(result ir.Type) ir.Type {
	if !p.Enter() {
		return p.M.Type(0)
	}
	var numbers ParameterNumbers
	base, variadic := len(p.types), false
	p.Next()
	for more := p.Before(token.RightParen); more; more = !variadic && p.Accept(token.Comma) {
		variadic = p.Accept(token.Ellipsis)
		if !variadic {
			param := p.inner(typekind.Param).ID
			numbers.Count(p, len(p.types)-base)
			if p.Tok == token.Local && p.Numbered {
				p.Next()
			}
			p.types = append(p.types, param)
		}
	}
	p.Expect(token.RightParen)
	p.Leave()
	return result.Function(p.popTypes(base), variadic)
}

// ParameterNumbers checks the numbers that are written for the parameters of one list.
type ParameterNumbers struct{ next uint32 }

// Count looks at the place for the name of the parameter with that index.
func (n *ParameterNumbers) Count(p *Parser, index int) {
	switch number := uint32(p.Number); {
	case p.Tok != token.Local:
		if index > 0 || !p.M.Has(release.UncountedFirstParameter) {
			n.next++
		}
	case !p.Numbered:
	case !p.M.Has(release.NumberedParameters):
		p.Needs(release.NumberedParameters)
	case p.M.Has(release.CheckedParameterNumbers):
		if number < n.next || number > n.next && !p.M.Has(release.LocalNumberGaps) {
			p.Errorf(rule.Numbering, p.Pos(), "%%%d is out of order: the next free number is %d", number, n.next)
		}
		n.next = number + 1
	}
}

func (p *Parser) targetType() ir.Type {
	at, base := p.Pos(), len(p.types)
	p.Needs(typekind.Target.Releases())
	p.Next()
	p.Expect(token.LeftParen)
	name := p.M.Text(p.String())
	var ints []uint32
	for p.Accept(token.Comma) {
		if p.Tok == token.Integer || ints != nil {
			ints = append(ints, uint32(p.Unsigned(math.MaxUint32)))
		} else {
			param := p.typeOrVoid()
			p.types = append(p.types, param)
		}
	}
	p.Expect(token.RightParen)
	t := p.M.TargetType(name, p.popTypes(base), ints)
	if want := t.Target(); want.Types >= 0 && (want.Types != t.Count() || want.Ints != len(ints)) {
		p.Errorf(rule.TargetTypeParameters, at, diag.WrongTargetParameters, name, diag.Count(want.Types, "type"), diag.Count(want.Ints, "integer"))
	}
	return t
}

// OptionalAddrSpace reads addrspace(N) if it comes next.
func (p *Parser) OptionalAddrSpace(otherwise uint32) uint32 {
	if p.Tok != token.KwAddrspace {
		return otherwise
	}
	return p.AddrSpace()
}

// AddrSpace reads addrspace(N).
func (p *Parser) AddrSpace() (space uint32) {
	p.Expect(token.KwAddrspace)
	p.Expect(token.LeftParen)
	switch {
	case p.Text() == `""` && p.M.Has(release.DeclaredAddressSpaceNames):
		p.Next()
	case p.Tok == token.String:
		p.Needs(release.NamedAddressSpaces)
		var known bool
		space, known = p.M.Layout.NamedSpace(p.M.Text(p.Inner()))
		if !known {
			p.Errorf(rule.Syntax, p.Pos(), "the data layout names no address space %s", p.Quoted()).Help = `write a number, "A", "G" or "P"`
		}
		p.Next()
	case p.M.Has(release.WideAddressSpaces):
		space = uint32(p.Unsigned(math.MaxUint32)) % ir.AddressSpaces
	default:
		space = uint32(p.Unsigned(ir.AddressSpaces - 1))
	}
	p.Expect(token.RightParen)
	return space
}
