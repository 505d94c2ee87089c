package emit

import . "github.com/dave/jennifer/jen"

// attribute takes an attribute to the checks of its keyword or its key.
func (d *dispatcher) attribute(g *Group) {
	a := binding{"a", irType("Attribute"), Id("a")}
	d.emit(g, "a", d.on("attribute"))
	d.scoped(g, Switch(Id("a").Dot("Kind")), func(g *Group) {
		for _, keyword := range d.keys("attribute") {
			g.Case(attrKind(keyword)).BlockFunc(func(g *Group) { d.call(g, "attribute "+keyword, d.keyed("attribute", keyword), a) })
		}
		d.scoped(g, Case(Qual(attrPkg, "String")), func(g *Group) { d.byName(g, "string-attribute", Id("a").Dot("Name").Call(), a) })
	})
}

// arguments takes each argument of a call to the checks of the keywords that the call or the callee gives it.
func (d *dispatcher) arguments(g *Group, call binding) {
	lists := List(Id("own"), Id("declared")).Op(":=").List(Id("call").Dot("Attributes").Call(), Id("call").Dot("Function").Call().Dot("Attributes").Call())
	count := Min(Id("call").Dot("Signature").Call().Dot("Count").Call(), Id("call").Dot("ArgCount").Call())
	mask := func(list string) *Statement { return Id(list).Dot("Param").Call(Id("index")).Dot("Mask").Call() }
	d.scoped(g, If(lists, Id("own").Dot("ID").Op("|").Id("declared").Dot("ID").Op("!=").Lit(0)), func(g *Group) {
		d.scoped(g, each("index", count), func(g *Group) {
			g.List(Id("ours"), Id("theirs")).Op(":=").List(mask("own"), mask("declared"))
			for _, keyword := range d.keys("argument") {
				g.If(Id("ours").Dot("Has").Call(attrKind(keyword)).Op("||").Id("theirs").Dot("Has").Call(attrKind(keyword))).BlockFunc(func(g *Group) {
					d.call(g, "argument "+keyword, d.keyed("argument", keyword),
						binding{"argument", irType("Value"), Id("call").Dot("Arg").Call(Id("index"))}, binding{"index", Int(), Id("index")}, call)
				})
			}
		})
	})
}
