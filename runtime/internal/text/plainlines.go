package text

import (
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/syntax"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
)

// plainLines reads instructions and debug records, from the token on, as long as each is plain and has a line of its own.
// It reports whether it has read one.
func (p *parser) plainLines() (hasRead bool) {
	if p.Tok == token.Label || !p.IsPlain() || p.fn.numbersInDoubt || p.fn.notPlainAt == p.Start {
		return false
	}
	var head plainHead
	head.read(p, p.Start)
	if head.end != 0 && !p.fn.open {
		p.startBlock(unnamed, false)
	}
	for head.end != 0 && !p.Tainted && !p.fn.numbersInDoubt {
		v, before := p.startOperation(head.code, ir.Pos(head.start)), p.checkpoint()
		name, end := head.name, p.plainOperation(v, head)
		if end == 0 || p.Char(end-1) == ' ' || !p.endPlainLine(end, &head, v.Op.IsTerminator()) {
			p.undo(before)
			p.attached, p.fn.notPlainAt = p.attached[:0], int(v.Pos)
			break
		}
		hasRead, p.Statement, p.Previous = true, int(v.Pos), end
		if v.Op.IsRecord() {
			p.endRecord(v)
		} else {
			p.endInstruction(v, name)
		}
		if !p.goesOn() {
			break
		}
	}
	if hasRead && p.Start < p.Previous {
		p.End = p.Previous
		p.Next()
	}
	return hasRead
}

// plainHead is a statement up to its operands. If end is 0, it is not plain.
type plainHead struct {
	start, end int
	name       ir.Str
	word       token.Kind
	code       op.Code
}

func (h *plainHead) read(p *parser, at int) {
	h.start, h.end, h.name = at, 0, unnamed
	isRecord := p.Char(at) == '#'
	if isRecord {
		at++
	} else if p.Char(at) == '%' {
		number, end := p.PlainDigits(at + 1)
		h.name = ir.Str{Offset: uint32(number)}
		if end == 0 {
			h.name, end = p.PlainName(at)
		}
		if end == 0 || p.Source[end:end+len(" = ")] != " = " || h.name.Len > ir.LongestLocalName {
			return
		}
		at = end + len(" = ")
	}
	word, end := p.PlainWord(at)
	if word == nil {
		return
	}
	h.word, h.code = word.Kind, op.ForToken(word.Kind)
	switch {
	case h.code == op.None || h.code.IsRecord() != isRecord || !p.M.Has(h.code.Releases()):
	case isRecord:
		h.end = end
	default:
		h.end = p.Past(end)
	}
}

// plainOperation returns the end of the operands and the attachments.
func (p *parser) plainOperation(v *ir.ValueData, head plainHead) int {
	at := syntax.Plain(&p.Parser, v, head.word, head.end)
	v.Count = p.M.Uses.Len() - v.First
	if at != 0 && p.Char(at) == ',' && v.Kind == ir.InstructionValue {
		return p.plainAttachments(at)
	}
	return at
}

// endPlainLine reports whether a statement surely ends at an offset. It reads the head of the next one or, if that is not plain, its token.
func (p *parser) endPlainLine(end int, next *plainHead, endsBlock bool) bool {
	if p.Char(end) > '\r' {
		return false
	}
	if !endsBlock && p.Source[end:end+len("\n  ")] == "\n  " && p.HasPlainLineAfter(end) {
		at := end + len("\n  ")
		if p.Source[at:at+len("  #")] == "  #" {
			at += len("  ")
		}
		next.read(p, at)
		if next.end != 0 {
			return true
		}
	}
	ahead := p.Lexer
	ahead.End, next.end = end, 0
	// Any other token may go on with the statement.
	if kind := ahead.Next(); kind != token.Local && kind != token.Label && kind != token.RightBrace && kind != token.Hash && op.ForToken(kind) == op.None {
		return false
	}
	p.Lexer = ahead
	return true
}
