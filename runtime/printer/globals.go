package printer

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/writers"
	"github.com/llvet/llvet/runtime/ir"
)

// header writes a variable, an alias or an ifunc, or a function up to its body.
func (p *printer) header(g ir.Global) {
	h := g.Header()
	if g.Kind() == ir.FunctionValue {
		p.functionHeader(g)
		return
	}
	p.Value(g.Value)
	p.Word("=")
	writers.Storage(p, g, h)
	switch g.Kind() {
	case ir.AliasValue:
		writers.Alias(p, g, h)
	case ir.IFuncValue:
		writers.IFunc(p, g, h)
	default:
		writers.Variable(p, g, h)
	}
}

func (p *printer) functionHeader(fn ir.Global) {
	if fn.IsDeclaration() {
		p.Word("declare")
		p.attachmentList(fn.Value, "")
		writers.Function(p, fn, fn.Header())
		return
	}
	p.Word("define")
	writers.Function(p, fn, fn.Header())
	p.attachmentList(fn.Value, "")
}

// global writes one with its body, on lines of its own.
func (p *printer) global(g ir.Global) {
	body := g.Body()
	switch {
	case p.whole.Unread[g.ID] && !p.m.Bitcode:
		p.unread(g.ID)
	case g.Kind() == ir.FunctionValue:
		p.attributeComment(g.Attributes().Function())
		p.header(g)
	default:
		p.header(g)
	}
	if body == nil || p.whole.Unread[g.ID] && !p.m.Bitcode {
		p.endLine()
		return
	}
	p.Word("{")
	p.endLine()
	p.body(body)
}

// attributeComment lists the keywords of a function's group before the function.
func (p *printer) attributeComment(set ir.AttrSet) {
	if set.ID == 0 {
		return
	}
	text, known := p.comments[set.ID]
	if !known {
		keywords := slices.DeleteFunc(Sorted(set), func(a ir.AttrData) bool { return a.Kind == attr.String })
		text = p.capture(func() { p.attributeList(keywords) })
		p.comments[set.ID] = text
	}
	if text != "" {
		p.raw("; Function Attrs: " + text)
		p.endLine()
	}
}

// The methods below are the hooks of spec/headers.yaml.

func (p *printer) WriteVariableSpace(g ir.Global) {
	p.addressSpace(g.Type().Space(), g.Type().Space() != 0)
}

func (p *printer) WriteContent(g ir.Global) {
	p.Type(g.ValueType())
	if !g.IsDeclaration() {
		p.Value(g.Initializer())
	}
}

func (p *printer) WriteComdat(g ir.Global) {
	if name := p.m.Comdats[g.Header().Comdat-1].Name; name != g.Name() || name == "" {
		p.raw("($")
		p.rawName(name)
		p.raw(")")
	}
}

func (p *printer) WriteVariableAttributes(g ir.Global) { p.group(g.Attributes().Function()) }

// WriteTarget leaves out the type of the expressions that the parser takes without one.
func (p *printer) WriteTarget(g ir.Global) {
	p.Type(g.ValueType())
	p.Mark(",")
	switch target := g.Initializer(); target.Op() {
	case op.BitCast, op.GetElementPtr, op.AddrSpaceCast, op.IntToPtr:
		p.Value(target)
	default:
		p.Operand(target)
	}
}

func (p *printer) WriteSignature(fn ir.Global) {
	attributes, signature := fn.Attributes(), fn.ValueType()
	p.convention(fn.Convention())
	p.attributes(attributes.Return())
	p.Type(signature.Result())
	p.Value(fn.Value)
	p.open("(")
	var args []ir.ValueID
	if p.whole != nil && fn.Body() != nil {
		args = fn.Body().Args
	}
	for i := 0; i < signature.Count() && len(p.out) <= p.room; i++ {
		p.comma(i)
		p.Type(signature.Member(i))
		p.attributes(attributes.Param(i))
		if i < len(args) && (p.m.Has(release.NumberedParameters) || p.m.Value(args[i]).Text() != "") {
			p.Value(p.m.Value(args[i]))
		}
	}
	p.ellipsis(signature)
	p.Mark(")")
}

func (p *printer) WriteFunctionSpace(fn ir.Global) { p.programSpace(fn.Type().Space()) }

func (p *printer) WriteFunctionAttributes(fn ir.Global) { p.group(fn.Attributes().Function()) }
