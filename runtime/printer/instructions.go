package printer

import (
	"strings"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/generated/writers"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// instruction writes one, or a debug record.
func (p *printer) instruction(inst ir.Value) {
	if hasResult(inst) {
		p.Value(inst)
		p.Word("=")
	}
	writers.Instruction(p, inst)
	p.Attachments(inst)
}

func hasResult(inst ir.Value) bool { return !inst.Type().IsVoid() && inst.Kind() != ir.RecordValue }

func (p *printer) body(b *ir.Body) {
	p.function = p.m.Value(b.Function).AsGlobal()
	for v := range p.m.Statements(b) {
		switch v.Kind() {
		case ir.BlockValue:
			p.blockLabel(v)
		case ir.RecordValue:
			p.statement("    ", v.ID)
		default:
			p.statement("  ", v.ID)
		}
	}
	if p.m.Bitcode && p.whole.Unread[b.Function] {
		p.raw("  ; the rest of this body cannot be read")
		p.endLine()
	}
	p.raw("}")
	p.endLine()
}

func (p *printer) statement(indent string, id ir.ValueID) {
	p.open(indent)
	if len(p.whole.Unread) > 0 && p.whole.Unread[id] {
		p.unread(id)
	} else {
		p.instruction(p.m.Value(id))
	}
	p.endLine()
}

// unread writes, as a comment, the text of a statement that could not be read.
func (p *printer) unread(id ir.ValueID) {
	span := p.whole.Spans.Statement(id)
	p.Word("; cannot be read:")
	p.Quoted(p.m.Source[span.Start:span.End])
}

// commentIndent reaches to where the comment after a label starts.
var commentIndent = strings.Repeat(" ", 50)

func (p *printer) blockLabel(block ir.Value) {
	isEntry, isNamed := block.Index() == 0, block.Text() != ""
	if isEntry && !isNamed {
		return
	}
	if !isEntry {
		p.endLine()
	}
	start := len(p.out)
	if !isNamed && !p.m.Has(release.NumberedLabels) {
		p.raw("; <label>:")
	}
	p.label(block)
	p.raw(":")
	if !isEntry {
		p.raw(commentIndent[:max(len(commentIndent)-(len(p.out)-start), 1)])
		p.predecessors(block.Predecessors())
	}
	p.endLine()
}

// predecessors lists them from the last, as LLVM does once it has read a module.
func (p *printer) predecessors(edges []ir.Edge) {
	if len(edges) == 0 {
		p.raw("; No predecessors!")
		return
	}
	p.Mark("; preds =")
	for i := range edges {
		p.comma(i)
		p.Value(p.m.Value(p.function.Body().Blocks[edges[len(edges)-1-i].Block]))
	}
}

// The methods below are the hooks of spec/instructions.yaml.

func (p *printer) WriteReturn(ret ir.Value) int {
	if returned := view.AsRet(ret).Returned(); returned.Exists() {
		p.Operand(returned)
	} else {
		p.Word("void")
	}
	return 0
}

func (p *printer) WriteClauses(pad ir.Value) int {
	for _, clause := range view.AsLandingPad(pad).Clauses().All() {
		p.Break(10)
		if clause.Type().IsArray() {
			p.Word("filter")
		} else {
			p.Word("catch")
		}
		p.Operand(clause)
	}
	return 0
}

func (p *printer) WriteCall(v ir.Value) int {
	call := view.Call{Value: v}
	attributes, signature := call.Attributes(), call.Signature()
	p.convention(call.Convention())
	p.attributes(attributes.Return())
	if call.Op() != op.CallBr {
		p.programSpace(call.Callee().Type().Space())
	}
	if signature.IsVariadic() || !signature.IsFunction() {
		p.Type(signature)
	} else {
		p.Type(signature.Result())
	}
	p.Value(call.Callee())
	p.open("(")
	for i, args := 0, call.Args(); i < args.Len() && len(p.out) <= p.room; i++ {
		p.comma(i)
		p.Type(args.At(i).Type())
		p.attributes(attributes.Param(i))
		p.Value(args.At(i))
	}
	if call.Tail() == enum.Musttail && p.function.ValueType().IsVariadic() {
		p.comma(call.ArgCount())
		p.Word("...")
	}
	p.Mark(")")
	p.group(attributes.Function())
	p.bundles(call.Bundles())
	return call.ArgCount() + call.Bundles().Len()
}

func (p *printer) bundles(bundles ir.Operands) {
	if bundles.Len() == 0 {
		return
	}
	p.Word("[")
	for i, bundle := range bundles.All() {
		p.comma(i)
		p.Quoted(bundle.Text())
		p.open("(")
		p.operands(bundle.Operands())
		p.Mark(")")
	}
	p.Word("]")
}

// programSpace writes the address space of a function or a callee, unless that is 0 and goes without saying.
func (p *printer) programSpace(space uint32) {
	p.addressSpace(space, (space != 0 || p.m.Layout.ProgramSpace != 0) && p.m.Has(release.FunctionAddressSpaces))
}

func (p *printer) convention(convention enum.CallConv) {
	switch length := build.VectorLengthOf(convention); {
	case convention == enum.CCDefault:
	case length != 0 && p.m.Has(enum.CCRiscvVlsCc.Releases()):
		p.Word(enum.CCRiscvVlsCc.String())
		p.bracketedNumbers(length)
	case p.m.Has(convention.Releases()):
		writers.CallConv(p, convention, p.m.Release)
	default:
		p.Word("cc")
		p.rawNumber(uint64(convention))
	}
}
