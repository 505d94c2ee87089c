package emit

import (
	"cmp"
	"strings"

	. "github.com/dave/jennifer/jen"
)

const (
	formPkg   = generated + "form"
	modulePkg = module + "runtime/module"
	handlePkg = module + "runtime/handle"
)

// viewed is a form of instruction or a kind of node, with its accessors.
type viewed struct {
	name, about string
	// wraps is "Value" or "Metadata", and receiver the name that the accessors' bodies have for the view.
	wraps, receiver string
	accessors       []accessor
}

// declare writes the type with its accessors twice: over the handles of runtime/ir, which rules have, and over
// those of runtime/module, which programs have. The second only converts what the first gives.
func (e *emitter) declare(views, forms *File, v viewed, as ...Code) {
	self, x := Id(v.receiver).Id(v.name), Id(v.receiver).Dot(v.wraps)
	own := func(of Code) *Statement { return Qual(handlePkg, v.wraps).Call(of) }
	view := func(of Code) *Statement { return Qual(viewPkg, "As"+v.name).Call(own(of).Dot("IR").Call()) }

	doc(views.Group, "%s %s", v.name, v.about).Type().Id(v.name).Struct(irType(v.wraps))
	doc(views.Group, "As%s views its argument as a %[1]s.", v.name).Func().Id("As" + v.name).Params(Id("x").Add(irType(v.wraps))).Id(v.name).Block(as...)
	doc(forms.Group, "%s %s", v.name, v.about).Type().Id(v.name).Struct(Qual(modulePkg, v.wraps))
	doc(forms.Group, "As%s views its argument as a %[1]s, and reports whether it is one.", v.name).
		Func().Id("As"+v.name).Params(Id("x").Qual(modulePkg, v.wraps)).Params(Id(v.name), Bool()).Block(
		If(Op("!").Add(view(Id("x"))).Dot("Exists").Call()).Block(Return(Id(v.name).Values(), False())),
		Return(Id(v.name).Values(Id("x")), True()))

	for _, a := range v.accessors {
		header := func(f *File) *Statement {
			return doc(f.Group, "%s %s", a.name, a.about).Func().Params(self).Id(a.name).Params(e.goText(a, a.params))
		}
		header(views).Add(e.goText(a, a.result)).Block(Return(a.body))
		if !a.isHidden {
			result, body := e.shown(a, view(x).Dot(a.name).Call(a.arguments()...), own(x).Dot("Module").Call())
			header(forms).Add(result).Block(Return(body))
		}
	}
}

// shown returns the type that programs get from an accessor, and what makes it of the result that rules get.
func (e *emitter) shown(a accessor, got, m *Statement) (result, body Code) {
	public := func(name string) *Statement { return Qual(modulePkg, name) }
	switch kind := cmp.Or(a.shownAs, a.result); kind {
	case "ir.Value", "ir.Type", "ir.Metadata":
		name := strings.TrimPrefix(kind, "ir.")
		return public(name), public(name).Call(m.Dot(name).Call(got.Dot("ID")))
	case "block":
		return public("Block"), public("Value").Call(m.Dot("Value").Call(got.Dot("ID"))).Dot("AsBlock").Call()
	case "ir.Global":
		return public("Function"), public("Value").Call(m.Dot("Value").Call(got.Dot("ID"))).Dot("AsFunction").Call()
	case "ir.Operands":
		return Index().Add(public("Value")), Id("values").Call(m, got)
	case "ir.AttrSet":
		return public("Attributes"), Parens(Op("*").Add(public("Module"))).Call(m).Dot("AttributesOf").Call(got)
	case "scope":
		return String(), m.Dot("Loaded").Call().Dot("ScopeName").Call(got)
	case "text":
		return String(), got.Dot("Text").Call()
	case "[]uint32":
		return Index().Uint32(), Qual("slices", "Clone").Call(got)
	}
	return e.goText(a, a.result), got
}

// valuesFunction writes what converts a list of operands.
func valuesFunction(f *File) {
	value := Qual(modulePkg, "Value")
	f.Line().Func().Id("values").Params(Id("m").Op("*").Qual(handlePkg, "Module"), Id("list").Add(irType("Operands"))).Params(Id("all").Index().Add(value)).Block(
		For(List(Id("_"), Id("x")).Op(":=").Range().Id("list").Dot("All").Call()).Block(
			Id("all").Op("=").Append(Id("all"), Add(value).Call(Id("m").Dot("Value").Call(Id("x").Dot("ID"))))),
		Return(Id("all")))
}
