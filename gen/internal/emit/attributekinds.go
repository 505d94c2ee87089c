package emit

import (
	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
)

func (e *emitter) attributeKinds() {
	f := e.file(attrPkg, "attr.go", "attributes.yaml", "Package attr lists the attribute keywords of all releases.")
	doc(f.Group, "Kind is an attribute keyword.").Type().Id("Kind").Uint8()
	doc(f.Group, "The keywords. String is the kind of every \"key\"=\"value\" attribute.").Const().DefsFunc(func(g *Group) {
		g.Id("String").Id("Kind").Op("=").Iota()
		for _, attribute := range e.Attributes.Keywords {
			g.Id(model.GoName(attribute.Keyword))
		}
	})
	table(f, "keywords", String(), func(g *Group) {
		g.Lit("a string attribute")
		for _, attribute := range e.Attributes.Keywords {
			g.Lit(attribute.Keyword)
		}
	})
	doc(f.Group, "String returns the keyword.").Func().Params(Id("k").Id("Kind")).Id("String").Params().String().Block(Return(Id("keywords").Index(Id("k"))))

	word, bit := Id("m").Index(Id("k").Op("/").Lit(64)), Lit(1).Op("<<").Parens(Id("k").Op("%").Lit(64))
	doc(f.Group, "Mask is a set of kinds.").Type().Id("Mask").Index(Lit(len(e.Attributes.Keywords)/64 + 1)).Uint64()
	doc(f.Group, "Has reports whether the mask holds the kind.").Func().Params(Id("m").Op("*").Id("Mask")).Id("Has").Params(Id("k").Id("Kind")).Bool().Block(
		Return(Add(word).Op("&").Parens(bit).Op("!=").Lit(0)))
	doc(f.Group, "Add puts the kind into the mask.").Func().Params(Id("m").Op("*").Id("Mask")).Id("Add").Params(Id("k").Id("Kind")).Block(Add(word).Op("|=").Add(bit))
}
