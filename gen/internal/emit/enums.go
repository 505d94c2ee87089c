package emit

import (
	"path"
	"strings"

	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
)

func (e *emitter) enums() {
	files := map[string]*File{}
	about := "Package enum holds the closed sets of words in LLVM IR, each word with the number that bitcode has for it."
	for _, enum := range e.Enums {
		source := path.Base(enum.Pos.File)
		if files[source] == nil {
			files[source] = e.file(enumPkg, strings.TrimSuffix(source, ".yaml")+".go", "enums/"+source, about)
			about = ""
		}
		e.enum(files[source], enum)
	}
}

func (e *emitter) enum(f *File, enum *model.Enum) {
	name, set := enum.Name, Qual(releasePkg, "Set")
	doc(f.Group, "%s is %s.", name, enum.What).Type().Id(name).Uint32()
	doc(f.Group, "The values of %s.", name).Const().DefsFunc(func(g *Group) {
		for _, value := range enum.Values {
			g.Id(value.Value.Name).Id(name).Op("=").Lit(int(value.Value.Code))
		}
	})
	x := Id("x").Id(name)
	doc(f.Group, "String returns the word, or the number if there is none.").Func().Params(x).Id("String").Params().String().Block(
		Switch(Id("x")).BlockFunc(func(g *Group) {
			for _, value := range enum.Values {
				if !value.Value.Alias {
					g.Case(Id(value.Value.Name)).Block(Return(Lit(value.Key.Value)))
				}
			}
		}), Return(Qual("strconv", "Itoa").Call(Int().Call(Id("x")))))

	var words []string
	releases := map[uint32]model.Releases{}
	for _, value := range enum.Values {
		if releases[value.Value.Code] |= value.Value.Releases; !value.Value.Implied {
			words = append(words, value.Key.Value)
		}
	}
	doc(f.Group, "Releases returns the releases that have the value: none, if it is unknown.").Func().Params(x).Id("Releases").Params().Add(set).Block(
		Switch(Id("x")).BlockFunc(func(g *Group) {
			for _, value := range enum.Values {
				if !value.Value.Alias {
					g.Case(Id(value.Value.Name)).Block(Return(e.releaseSet(releases[value.Value.Code])))
				}
			}
		}), Return(Lit(0)))
	doc(f.Group, "%sWords lists the spellings of %s.", name, name).Const().Id(name + "Words").Op("=").Lit(strings.Join(words, " "))

	key, spelling := Qual(tokenPkg, "Kind"), e.token
	if enum.Spelt == "word" {
		key, spelling = String(), func(word string) *Statement { return Lit(word) }
	}
	doc(f.Group, "%sOf returns the value that a word spells, and the releases that have the word: none, if it is unknown.", name).
		Func().Id(name+"Of").Params(Id("word").Add(key)).Params(Id(name), set).Block(
		Switch(Id("word")).BlockFunc(func(g *Group) {
			for _, value := range enum.Values {
				if !value.Value.Implied {
					g.Case(spelling(value.Key.Value)).Block(Return(Id(value.Value.Name), e.releaseSet(value.Value.Releases)))
				}
			}
		}), Return(Lit(0), Lit(0)))
}
