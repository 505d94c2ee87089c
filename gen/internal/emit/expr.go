package emit

import (
	"go/scanner"
	"go/token"
	"path"
	"slices"
	"strings"

	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
	"github.com/llvet/llvet/gen/internal/output"
)

// packages holds what a spec's expression may name without an import.
var packages = func() map[string]string {
	byName := map[string]string{}
	for _, pkg := range []string{
		"fmt", "strings", "strconv", "slices", "cmp", "math", "math/bits", "math/big",
		releasePkg, tokenPkg, typekindPkg, enumPkg, attrPkg, opPkg, mdkindPkg, rulePkg, viewPkg, syntaxPkg,

		decodePkg, libcPkg,

		generated + "attributes", generated + "casts",

		intrinsicPkg, triplePkg, codegenPkg,

		symbolsPkg,

		irPkg, shapePkg, diagPkg, parsePkg, packPkg, analysisPkg,
	} {
		byName[path.Base(pkg)] = pkg
	}
	return byName
}()

// firstPackages lists those that pack format 1 began with. They win over a pack's variables.
var firstPackages = strings.Fields(`fmt strings strconv slices cmp math bits big release token typekind enum attr op mdkind rule view
	syntax decode attributes casts intrinsic ir shape diag parse pack analysis`)

// hidesPackage reports whether a pack has a variable with the name of a package that came later.
func (e *emitter) hidesPackage(name string) bool {
	return !slices.Contains(firstPackages, name) && slices.Contains(e.own.values, name)
}

// bareNames lists what an expression may write without its package: the values
// of enums, and the kinds and classes of metadata.
func bareNames(s *model.Spec) map[string]string {
	names := map[string]string{"Pick": packPkg, "MDNull": mdkindPkg, "AnyNode": mdkindPkg}
	for _, enum := range s.Enums {
		for _, value := range enum.Values {
			names[value.Value.Name] = enumPkg
		}
	}
	for _, name := range metadataKindNames(s) {
		names[name] = mdkindPkg
	}
	for _, class := range s.Metadata.Classes {
		names[class.Key.Value] = mdkindPkg
	}
	return names
}

type goToken struct {
	kind token.Token
	text string
}

func goTokens(source string) (tokens []goToken) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	for {
		_, kind, text := s.Scan()
		if kind == token.EOF || kind == token.SEMICOLON && text == "\n" {
			return tokens
		}
		if text == "" {
			text = kind.String()
		}
		tokens = append(tokens, goToken{kind, text})
	}
}

// expr writes a spec's Go expression, with the imports that it needs and a
// directive that blames its line for any compile error.
func (e *emitter) expr(text model.Text) *Statement {
	out := Op(output.Directive(text.File, text.Line))
	tokens := goTokens(model.OneLine(text))
	if slices.ContainsFunc(tokens, func(t goToken) bool { return t.kind == token.FUNC }) {
		defer e.declare(localNames(model.OneLine(text)))()
	}
	for i := 0; i < len(tokens); i++ {
		word := tokens[i].text
		free := tokens[i].kind == token.IDENT && (i == 0 || tokens[i-1].kind != token.PERIOD)
		switch {
		case free && packages[word] != "" && !e.hidesPackage(word) && i+2 < len(tokens) && tokens[i+1].kind == token.PERIOD:
			out.Qual(packages[word], tokens[i+2].text)
			i += 2
		case free && e.names[word] != "" && !e.own.has(tokens[i:]):
			out.Qual(e.names[word], word)
		default:
			out.Id(word)
		}
	}
	return out
}

// template writes the string that a message stands for.
func (e *emitter) template(text model.Text) *Statement {
	format, args, _ := model.Template(text)
	return Qual(diagPkg, "Format").CallFunc(func(g *Group) {
		g.Lit(format)
		for _, arg := range args {
			g.Add(e.expr(arg))
		}
	})
}

// function writes the name, signature and body of a spec's one-expression function.
func (e *emitter) function(signature, body model.Text) *Statement {
	return e.header(signature).Block(Return(e.expr(body)))
}

// header writes the name and signature of a spec's function.
func (e *emitter) header(signature model.Text) *Statement {
	name, funcType := model.Signature(signature)
	funcType.Value = funcType.Value[len("func"):]
	return Id(name).Add(e.expr(funcType))
}
