package printer

import (
	"cmp"
	"slices"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/generated/writers"
	"github.com/llvet/llvet/runtime/ir"
)

// Metadata writes metadata where it is used.
func (p *printer) Metadata(md ir.Metadata) {
	switch kind := md.Kind(); {
	case kind == mdkind.MDNull:
		p.Word("null")
	case p.standIn != nil:
		p.Word("!")
		p.rawNumber(uint64(p.standIn(md.ID)))
	case kind == mdkind.MDString:
		p.Word("!")
		p.rawQuoted(md.Text())
	case kind == mdkind.MDValue:
		p.Operand(md.Value())
	case kind == mdkind.MDNumber:
		p.Word("i64")
		p.Signed(md.Int())
	case kind == mdkind.MDForward:
		p.Word("<undefined>")
	case isInline(md) && p.enter():
		p.content(md)
		p.leave()
	case p.whole != nil:
		p.Word("!")
		p.numberOf(hole{node: md.ID})
	default:
		p.node(md)
	}
}

// isInline reports whether a node is written where it is used, and has no number.
func isInline(md ir.Metadata) bool {
	return md.Is(mdkind.DIArgList) || md.Is(mdkind.DIExpression) && md.Module().Has(release.PrintedInlineExpressions)
}

// node writes what a node holds. In a quote, which has no numbers, the nodes inside it are cut short.
func (p *printer) node(md ir.Metadata) {
	if md.IsDistinct() || p.whole != nil && p.holdsItself(md) {
		p.Word("distinct")
	}
	switch {
	case p.nodeDepth == 0:
		p.nodeDepth++
		p.content(md)
		p.nodeDepth--
	case md.Is(mdkind.MDTuple):
		p.Word("!{...}")
	default:
		p.Word("!" + md.Kind().String() + "(...)")
	}
}

// holdsItself reports whether a node is one of its own operands, which makes LLVM take it as distinct.
func (p *printer) holdsItself(md ir.Metadata) bool { return slices.Contains(md.Refs(), uint32(md.ID)) }

func (p *printer) content(md ir.Metadata) {
	if md.Is(mdkind.MDTuple) {
		p.Word("!")
		p.list("{", md, "}")
		return
	}
	p.Word("!")
	p.raw(md.Kind().String())
	if md.Is(mdkind.DIArgList) {
		p.list("(", md, ")")
		return
	}
	outer := p.inFields
	p.open("(")
	if md.Is(mdkind.DIExpression) {
		p.operations(md)
	} else {
		p.inFields = false
		writers.Fields(p, md)
	}
	p.inFields = outer
	p.Mark(")")
}

func (p *printer) list(opening string, md ir.Metadata, closing string) {
	p.open(opening)
	for i := 0; i < md.Len() && len(p.out) <= p.room; i++ {
		p.comma(i)
		p.Metadata(md.At(i))
	}
	p.Mark(closing)
}

func (p *printer) Field(name string) {
	if p.inFields {
		p.out = append(p.out, ", "...)
	} else {
		p.space()
	}
	p.inFields, p.glued = true, false
	p.out = append(append(p.out, name...), ':')
}

func (p *printer) Bare(md ir.Metadata) {
	switch {
	case md.Is(mdkind.MDNumber) && !md.HasSign() && md.IsUint64():
		p.Number(md.Uint())
	case md.IsInt():
		p.Word(md.Literal())
	default:
		p.Metadata(md)
	}
}

func (p *printer) List(tuple ir.Metadata) {
	p.space()
	p.list("{", tuple, "}")
}

// operations writes the elements of a DIExpression: by name, or all as numbers if one is unknown or lacks an operand.
func (p *printer) operations(expression ir.Metadata) {
	named := true
	for i := 0; i < expression.Len() && named; {
		operands, allowed, _ := view.OperationForm(expression.Element(i))
		i += 1 + operands
		named = p.m.Has(allowed) && i <= expression.Len()
	}
	for i, next := 0, 0; i < expression.Len() && len(p.out) <= p.room; i++ {
		p.comma(i)
		switch element := expression.Element(i); {
		case named && i == next:
			operands, _, _ := view.OperationForm(element)
			next += 1 + operands
			writers.Operation(p, enum.Operation(element), p.m.Release)
		case named && i == next-1 && expression.Element(i-2) == uint64(enum.DW_OP_LLVM_convert) && element < 1<<8:
			writers.Encoding(p, enum.Encoding(element), p.m.Release)
		default:
			p.Number(element)
		}
	}
}

func (p *printer) Attachments(v ir.Value) { p.attachmentList(v, ",") }

// attachmentList writes the attachments of a value, each after a separator.
func (p *printer) attachmentList(v ir.Value, separator string) {
	for _, a := range p.sortedAttachments(v) {
		p.raw(separator)
		p.metadataName(a.Name)
		p.Metadata(p.m.Metadata(a.Node))
	}
}

func (p *printer) sortedAttachments(v ir.Value) []ir.Attachment {
	all := v.Attachments()
	if p.whole == nil {
		return slices.DeleteFunc(slices.Clone(all), func(a ir.Attachment) bool { return a.Name == "dbg" && !p.showsLocation })
	}
	byRank := func(a, b ir.Attachment) int { return cmp.Compare(p.attachmentRanks[a.Name], p.attachmentRanks[b.Name]) }
	if len(all) > 1 && !slices.IsSortedFunc(all, byRank) {
		all = slices.Clone(all)
		slices.SortStableFunc(all, byRank)
	}
	return all
}
