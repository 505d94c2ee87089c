package emit

import (
	"go/ast"
	goparser "go/parser"
	"go/token"
	"slices"

	"github.com/llvet/llvet/gen/internal/model"
)

// ownNames holds what a pack declares itself, which goes before the bare names of enums.
type ownNames struct {
	// values holds constants and variables, and callables functions and types.
	values, callables []string
	// onlyInCalls keeps what format 1 meant by a callable's name where it is not called.
	onlyInCalls bool
}

func ownNamesOf(pack *model.Pack) ownNames {
	own := ownNames{values: pack.HostValues, callables: slices.Clone(pack.HostCallables), onlyInCalls: pack.Format < 2}
	for _, helper := range pack.Helpers {
		name, _ := model.Signature(helper.Key)
		own.callables = append(own.callables, name)
	}
	return own
}

// has reports whether the first of some tokens is one of the names.
func (o ownNames) has(tokens []goToken) bool {
	isCall := len(tokens) > 1 && tokens[1].kind == token.LPAREN
	return slices.Contains(o.values, tokens[0].text) || slices.Contains(o.callables, tokens[0].text) && (isCall || !o.onlyInCalls)
}

// declare adds local variables to the pack's own names, and returns what ends their scope.
func (e *emitter) declare(names []string) (end func()) {
	outer := e.own.values
	e.own.values = slices.Concat(outer, names)
	return func() { e.own.values = outer }
}

func stepNames(steps []model.Step) (names []string) {
	for _, step := range steps {
		names = append(names, step.Names...)
	}
	return names
}

// localNames returns the parameters and variables that the functions inside an expression declare.
func localNames(source string) (names []string) {
	parsed, err := goparser.ParseExpr(source)
	if err != nil {
		return nil
	}
	for node := range ast.Preorder(parsed) {
		switch node := node.(type) {
		case *ast.Field:
			for _, name := range node.Names {
				names = append(names, name.Name)
			}
		case *ast.AssignStmt:
			for _, left := range node.Lhs {
				if name, isName := left.(*ast.Ident); isName {
					names = append(names, name.Name)
				}
			}
		}
	}
	return names
}
