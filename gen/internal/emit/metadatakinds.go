package emit

import (
	"slices"

	. "github.com/dave/jennifer/jen"
)

func (e *emitter) metadataKinds() {
	f := e.file(mdkindPkg, "mdkind.go", "metadata.yaml", "Package mdkind lists the kinds of metadata.")
	names := e.MetadataKindNames()
	bit := func(name string) uint64 { return 2 << slices.Index(names, name) }
	doc(f.Group, "Kind is a set of kinds of metadata. Each piece of metadata has one; the classes hold several, and | joins them.").Type().Id("Kind").Uint64()
	doc(f.Group, "The kinds. MDNull is that of null and of an absent field.").Const().DefsFunc(func(g *Group) {
		g.Id("MDNull").Id("Kind").Op("=").Lit(1).Op("<<").Iota()
		for _, name := range names {
			g.Id(name)
		}
	})
	for _, class := range e.Metadata.Classes {
		var members uint64
		for _, node := range e.Metadata.Nodes {
			if slices.Contains(node.Classes, class.Key.Value) {
				members |= bit(node.Name)
			}
		}
		doc(f.Group, "%s holds the %s.", class.Key.Value, class.Value).Const().Id(class.Key.Value).Id("Kind").Op("=").Add(hex(members))
	}
	var specialised uint64
	for _, node := range e.Metadata.Nodes {
		specialised |= bit(node.Name)
	}
	doc(f.Group, "AnyNode holds the kinds that LLVM counts as nodes.").Const().Id("AnyNode").Op("=").Id("MDTuple").Op("|").Id("DIExpression").Op("|").Add(hex(specialised))
	table(f, "kinds", Struct(Id("name").String(), Id("words").Uint32(), Id("releases").Qual(releasePkg, "Set")), func(g *Group) {
		g.Values(Lit("null"), Lit(0), Qual(releasePkg, "All"))
		for _, plain := range e.Metadata.Plain {
			g.Values(Lit(plain.Key.Value), Lit(0), Qual(releasePkg, "All"))
		}
		for _, node := range e.Metadata.Nodes {
			g.Values(Lit(node.Name), Lit(node.Words), e.releaseSet(node.Releases))
		}
	})
	k, own := Id("k").Id("Kind"), Id("kinds").Index(Qual("math/bits", "TrailingZeros64").Call(Uint64().Call(Id("k"))))
	doc(f.Group, "String returns the name of the first kind in the set.").Func().Params(k).Id("String").Params().String().Block(Return(own.Clone().Dot("name")))
	doc(f.Group, "Words returns how many words hold the fields of a specialised node.").Func().Params(k).Id("Words").Params().Uint32().Block(Return(own.Clone().Dot("words")))
	doc(f.Group, "Releases returns the releases that have the kind.").Func().Params(k).Id("Releases").Params().Qual(releasePkg, "Set").Block(Return(own.Clone().Dot("releases")))
}
