package emit

import (
	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
)

const attributesPkg = generated + "attributes"

func (e *emitter) attributeParser() {
	f := e.file(attributesPkg, "read.go", "attributes.yaml", "Package attributes reads and checks the attributes of functions, parameters and results. Parse and Check need no module.")
	f.Comment("// kinds holds the attribute that each token starts, plus one.")
	f.Var().Id("kinds").Op("=").Index(Qual(tokenPkg, "LastKeyword").Op("+").Lit(1)).Qual(attrPkg, "Kind").CustomFunc(lines, func(g *Group) {
		g.Qual(tokenPkg, "String").Op(":").Qual(attrPkg, "String").Op("+").Lit(1)
		for _, a := range e.Attributes.Keywords {
			g.Add(e.token(a.Keyword)).Op(":").Add(attrKind(a.Keyword)).Op("+").Lit(1)
		}
	})
	p, next := Id("p"), Id("kinds").Index(Id("p").Dot("Tok"))
	params := []Code{Id("p").Op("*").Qual(parsePkg, "Parser"), Id("position").Qual(attrPkg, "Position")}
	doc(f.Group, "Read reads attributes into the parser's module, up to a token that starts none. It gives 0 for no attributes.").
		Func().Id("Read").Params(params...).Add(irType("AttrSetID")).Block(
		If(Add(next).Op("==").Lit(0)).Block(Return(Lit(0))),
		Return(Id("read").Call(p, Id("position"))))
	doc(f.Group, "Comes reports whether the parser is at a keyword that may stand in a position.").Func().Id("Comes").Params(params...).Bool().Block(
		Return(Add(next).Op(">").Qual(attrPkg, "String").Op("+").Lit(1).Op("&&").Add(p).Dot("Release").Dot("In").Call(Parens(Add(next).Op("-").Lit(1)).Dot("On").Call(Id("position")))))
	f.Line().Func().Id("read").Params(params...).Add(irType("AttrSetID")).Block(
		Id("first").Op(":=").Add(p).Dot("M").Dot("Attrs").Dot("Len").Call(),
		For(Add(next).Op("!=").Lit(0)).Block(
			Id("a").Op(":=").Add(irType("AttrData")).Values(Dict{Id("Kind"): Add(next).Op("-").Lit(1), Id("At"): Add(p).Dot("Pos").Call()}),
			If(Id("a").Dot("Kind").Op("==").Qual(attrPkg, "String")).Block(Add(p).Dot("StringAttribute").Call(Op("&").Id("a")), Continue()),
			Add(p).Dot("Next").Call(),
			Id("end").Op(":=").Add(p).Dot("Previous"),
			Switch(Id("a").Dot("Kind")).BlockFunc(e.argumentCases),
			Add(p).Dot("EndAttribute").Call(Op("&").Id("a"), Id("position"), Add(p).Dot("Previous").Op("!=").Id("end"))),
		Return(Add(p).Dot("M").Dot("EndAttrSet").Call(Id("first"))))
	doc(f.Group, "Parse reads the attributes of one position, as a release spells them. The error is a *diag.Finding, whose Pos is an offset into the text.").
		Func().Id("Parse").Params(Id("text").String(), params[1], Id("r").Qual(releasePkg, "Release")).Params(irType("AttrSet"), Error()).Block(
		List(Id("m"), Id("faults")).Op(":=").List(irType("NewModule").Call(Id("r")), Op("&").Qual(diagPkg, "List").Values()),
		Id("m").Dot("Source").Op("=").Id("text"),
		Id("p").Op(":=").Qual(parsePkg, "New").Call(Id("m"), Id("faults")),
		Id("set").Op(":=").Id("Read").Call(p, Id("position")),
		If(Add(p).Dot("Tok").Op("!=").Qual(tokenPkg, "End")).Block(Add(p).Dot("Expected").Call(Lit("an attribute"))),
		If(Len(Id("faults").Dot("Findings")).Op(">").Lit(0)).Block(Return(Id("m").Dot("AttrSet").Call(Lit(0)), Op("&").Id("faults").Dot("Findings").Index(Lit(0)))),
		Return(Id("m").Dot("AttrSet").Call(Id("set")), Nil()))
}

// argumentCases takes each keyword that may have an argument to the reader of its form.
func (e *emitter) argumentCases(g *Group) {
	for _, form := range e.Attributes.Forms {
		var kinds []Code
		for _, a := range e.Attributes.Keywords {
			if a.Argument != nil && a.Argument.Form == form.Key.Value {
				kinds = append(kinds, attrKind(a.Keyword))
			}
		}
		read := Id("p").Dot(model.GoName(form.Key.Value) + "Argument")
		if form.Value.Irregular {
			g.Case(kinds...).Block(read.Call(Op("&").Id("a"), Id("position")))
		} else {
			g.Case(kinds...).Block(If(Id("p").Dot("Accept").Call(e.token("("))).Block(read.Call(Op("&").Id("a")), Id("p").Dot("Expect").Call(e.token(")"))))
		}
	}
}
