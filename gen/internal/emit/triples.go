package emit

import (
	"strings"

	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
)

const triplePkg = generated + "triple"

func (e *emitter) triples() {
	f := e.file(triplePkg, "triple.go", "triples.yaml", "Package triple holds the words of target triples. The numbers of its constants may change.")
	for _, part := range e.Triples.Parts {
		e.tripleType(f, part.Key.Value, part.Value)
		e.tripleParser(f, part.Key.Value, part.Value)
	}
	e.tripleShorthands(f)
	e.defaultFormats(f)
}

func (e *emitter) tripleType(f *File, part string, values []*model.TripleValue) {
	doc(f.Group, "%s is a part of a triple.", part).Type().Id(part).Uint8()
	doc(f.Group, "The values of %s.", part).Const().DefsFunc(func(g *Group) {
		g.Id(e.Triples.Constant(part, model.UnknownWord)).Id(part).Op("=").Iota()
		for _, value := range values {
			g.Id(value.Name)
		}
	})
	doc(f.Group, "String returns the usual word.").Func().Params(Id("x").Id(part)).Id("String").Params().String().Block(
		Switch(Id("x")).BlockFunc(func(g *Group) {
			for _, value := range values {
				g.Case(Id(value.Name)).Block(Return(Lit(value.Word)))
			}
		}), Return(Lit(model.UnknownWord)))
}

func (e *emitter) tripleParser(f *File, part string, values []*model.TripleValue) {
	cases := func(g *Group, wild bool) {
		for _, value := range values {
			var conditions []Code
			for _, spelling := range value.Spellings {
				if strings.Contains(spelling.Pattern, "*") == wild {
					conditions = append(conditions, e.during(spelling.Releases, matchesWord(spelling.Pattern)))
				}
			}
			if conditions != nil {
				g.Case(conditions...).Block(Return(Id(value.Name)))
			}
		}
	}
	doc(f.Group, "%sOf returns the value that a release reads a word as.", part).
		Func().Id(part+"Of").Params(Id("word").String(), Id("r").Qual(releasePkg, "Release")).Id(part).Block(
		Switch().BlockFunc(func(g *Group) {
			cases(g, false)
			cases(g, true)
		}), Return(Id(e.Triples.Constant(part, model.UnknownWord))))
}

// during limits a condition to some releases of the variable r.
func (e *emitter) during(releases model.Releases, condition *Statement) *Statement {
	if e.everywhere(releases) {
		return condition
	}
	return condition.Op("&&").Add(e.inReleases(Id("r"), releases))
}

// matchesWord tests the variable word against a pattern.
func matchesWord(pattern string) *Statement {
	prefix, suffix, wild := strings.Cut(pattern, "*")
	starts := Qual("strings", "HasPrefix").Call(Id("word"), Lit(prefix))
	ends := Qual("strings", "HasSuffix").Call(Id("word"), Lit(suffix))
	switch {
	case !wild:
		return Id("word").Op("==").Lit(pattern)
	case suffix == "":
		return starts
	case prefix == "":
		return ends
	}
	return starts.Op("&&").Add(ends)
}

func (e *emitter) tripleShorthands(f *File) {
	t := &e.Triples
	doc(f.Group, "Shorthand returns what normalizing a triple turns a word such as mingw32 into. Both are unknown for any other word.").
		Func().Id("Shorthand").Params(Id("word").String()).Params(Id("OS"), Id("Environment")).Block(
		Switch().BlockFunc(func(g *Group) {
			for _, shorthand := range t.Shorthands {
				g.Case(matchesWord(shorthand.Pattern)).Block(
					Return(Id(t.Constant("OS", shorthand.System.Value)), Id(t.Constant("Environment", shorthand.Environment.Value))))
			}
		}), Return(Id(t.Constant("OS", model.UnknownWord)), Id(t.Constant("Environment", model.UnknownWord))))
}

func (e *emitter) defaultFormats(f *File) {
	t := &e.Triples
	isAmong := func(variable, part string, words model.Words) *Statement {
		if words == nil {
			return True()
		}
		return Parens(CustomFunc(Options{Separator: "||"}, func(g *Group) {
			for _, item := range words {
				word, span := model.Split(item)
				g.Add(e.during(e.Span(span), Id(variable).Op("==").Id(t.Constant(part, word))))
			}
		}))
	}
	doc(f.Group, "DefaultFormat returns the format of object files where a triple names none.").
		Func().Id("DefaultFormat").Params(Id("arch").Id("Arch"), Id("system").Id("OS"), Id("r").Qual(releasePkg, "Release")).Id("Format").Block(
		Switch().BlockFunc(func(g *Group) {
			for _, entry := range t.Formats {
				fits := isAmong("arch", "Arch", entry.Architectures)
				if entry.Systems != nil {
					fits.Op("&&").Add(isAmong("system", "OS", entry.Systems))
				}
				g.Case(fits).Block(Return(Id(t.Constant("Format", entry.Format.Value))))
			}
		}), Return(Id(t.Constant("Format", model.UnknownWord))))
}
