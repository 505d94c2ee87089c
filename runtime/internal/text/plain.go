package text

import (
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
)

// The methods here read without tokens, as those of parse.Parser whose names start with Plain.

// checkpoint holds what must be undone if such a reading fails. Other values that it has added are never used.
type checkpoint struct {
	uses, nodes uint32
	forward     int
}

func (p *parser) checkpoint() checkpoint {
	return checkpoint{p.M.Uses.Len(), p.M.Nodes.Len(), len(p.forward)}
}

func (p *parser) undo(to checkpoint) {
	p.M.Uses.Truncate(to.uses)
	p.M.Nodes.Truncate(to.nodes)
	p.forward = p.forward[:to.forward]
}

// plainAttachments reads as many as it can, each with its comma.
func (p *parser) plainAttachments(at int) int {
	for p.Source[at:at+len(", !")] == ", !" {
		start := at + len(", ")
		name, end := ir.Str{Offset: uint32(start + 1), Len: uint32(len("dbg"))}, start+len("!dbg")
		if p.Source[start:end+1] != "!dbg " {
			if name, end = p.PlainName(start); end == 0 || p.Char(start+1) == '"' {
				break
			}
		}
		if p.Source[end:end+len(" !")] != " !" {
			break
		}
		node, next := p.plainReference(end + 1)
		if next == 0 {
			break
		}
		p.attach(ir.Attachment{Name: p.M.Text(name), Node: node, At: ir.Pos(start)})
		at = next
	}
	return at
}

// plainReference reads the !N of a node that is defined and sound.
func (p *parser) plainReference(at int) (ir.MetadataID, int) {
	number, end := p.PlainDigits(at + 1)
	if id := p.NodeOf(number, ir.Pos(at)); id != 0 && end != 0 {
		return id, p.Past(end)
	}
	return 0, 0
}

// PlainValue implements parse.Host.
func (p *parser) PlainValue(at int, t ir.TypeID) (use ir.Use, next int) {
	use.Pos = ir.Pos(at)
	switch c := p.Char(at); {
	case t == ir.TypeID(typekind.Metadata):
		use.Value, next = p.plainMetadata(at)
	case c == '%':
		return p.plainLocal(at, t)
	case c == '@':
		name, end := p.PlainName(at)
		if end != 0 {
			use.Value, next = p.globalValue(name), p.Past(end)
		}
		if global := p.M.Used(use); !global.IsGlobal() || global.Type().ID != t {
			next = 0
		}
	case c-'a' < 26:
		use.Value, next = p.plainWord(at, p.M.Type(t))
	default:
		use.Value, next = p.plainInteger(at, p.M.Type(t))
	}
	return use, next
}

func (p *parser) plainLocal(at int, t ir.TypeID) (ir.Use, int) {
	use := ir.Use{Pos: ir.Pos(at)}
	number, end := p.PlainDigits(at + 1)
	name := ir.Str{Offset: uint32(number)}
	if end != 0 {
		use.Value = p.fn.numbers.get(number)
	} else if name, end = p.PlainName(at); end != 0 {
		use.Value = *p.fn.names.Slot(p.M, name)
	} else {
		return use, 0
	}
	next := p.Past(end)
	switch d := p.M.Used(use).Data(); {
	case d.Kind > ir.ForwardValue && d.Type == t:
		return use, next
	case d.Kind > ir.ForwardValue || d.Broken || next == 0:
		return use, 0
	case use.Value == 0:
		use.Value = p.placeholder(name, use.Pos)
		p.setLocal(name, use.Value)
	}
	return p.unsettled(use, t), next
}

// plainInteger reads one that fits its type.
func (p *parser) plainInteger(at int, t ir.Type) (ir.ValueID, int) {
	start, isNegative := at, p.Char(at) == '-'
	if isNegative {
		at++
	}
	number, next := p.PlainUnsigned(at)
	magnitude, room := number, t.Bits()
	if isNegative {
		// Minus zero is left with a magnitude that nothing holds.
		number, magnitude, room = -number, number-1, min(room, 64)-1
	}
	if next == 0 || !t.IsInt() || magnitude>>room != 0 {
		return 0, 0
	}
	return p.M.AddInt(t.ID, ir.Pos(start), number, isNegative), next
}

// plainWord reads the commonest constants that are a keyword.
func (p *parser) plainWord(at int, t ir.Type) (ir.ValueID, int) {
	word, next := p.PlainKeyword(at)
	kind := ir.NoValue
	switch {
	case next == 0 || !p.M.Has(word.Releases()):
	case (word == token.KwTrue || word == token.KwFalse) && t.IsIntOf(1):
		return p.M.AddInt(t.ID, ir.Pos(at), pack.Pick[uint64](word == token.KwTrue, 1, 0), false), next
	case word == token.KwNull && t.IsPointer():
		kind = ir.NullValue
	case !t.IsFirstClassAt(ir.Pos(at)) || t.IsLabel():
	case word == token.KwPoison:
		kind = ir.PoisonValue
	case word == token.KwUndef:
		kind = ir.UndefValue
	}
	if kind == ir.NoValue {
		return 0, 0
	}
	return build.Plain(kind, t, ir.Pos(at)).ID, next
}

// plainMetadata reads an operand of a call or a debug record: a numbered node, an expression or a value.
func (p *parser) plainMetadata(at int) (ir.ValueID, int) {
	const opening = "!DIExpression("
	var node ir.MetadataID
	next := 0
	switch {
	case !p.wantsMetadata():
	case p.Source[at:at+len(opening)] == opening:
		node, next = p.plainExpression(ir.Pos(at), at+len(opening))
	case p.Char(at) == '!':
		node, next = p.plainReference(at)
	default:
		if t, value := p.PlainType(at); value != 0 && t != ir.TypeID(typekind.Metadata) {
			var use ir.Use
			use, next = p.PlainValue(value, t)
			node = p.M.AddNode(mdkind.MDValue, ir.Pos(at), uint32(use.Value), 0)
		}
	}
	if next == 0 {
		return 0, 0
	}
	return p.M.AddMetadataValue(node, ir.Pos(at)), next
}

// plainExpression reads the elements of a !DIExpression and its closing bracket.
func (p *parser) plainExpression(start ir.Pos, at int) (ir.MetadataID, int) {
	first, count := p.M.Words.Len(), uint32(0)
	for ; p.Char(at) != ')'; count++ {
		if count > 0 {
			if p.Source[at:at+len(", ")] != ", " {
				return 0, 0
			}
			at += len(", ")
		}
		element, next := p.PlainUnsigned(at)
		if p.Char(at) == 'D' {
			name, end := p.PlainName(at - 1)
			if operation, releases := enum.OperationOf(p.M.Text(name)); p.M.Has(releases) {
				element, next = uint64(operation), p.Past(end)
			}
		}
		if next == 0 {
			return 0, 0
		}
		ir.SetWide(p.M.Words.Extend(2), element)
		at = next
	}
	return p.M.AddNode(mdkind.DIExpression, start, first, count), p.Past(at + 1)
}
