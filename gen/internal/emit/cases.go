package emit

import (
	"fmt"
	"slices"
	"strings"

	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
)

func (e *emitter) cases() {
	f := e.file(generated+"cases", "cases.go", "cases.yaml", "Package cases holds what the tables of casts and attributes predict for small modules. runtime/conform unfolds it.")
	doc(f.Group, "Grid is a module with the places $row and $column, and the ways to fill them. In all three, ptr<T> stands for a pointer to T.").Type().Id("Grid").Struct(
		Comment("// Topic names the entry of a table that the cases are about."),
		Id("Topic").String(), Id("Releases").Qual(releasePkg, "Set"), Id("Module").String(), List(Id("Rows"), Id("Columns")).Index().String(),
		Comment("// Outcomes has a byte for each case, row by row, which Rule explains."),
		Id("Outcomes").String())

	// Grids name their lists of rows, since many share one.
	var rules []string
	var lists [][]string
	list := func(items []string) Code {
		if items == nil {
			return Nil()
		}
		i := slices.IndexFunc(lists, func(known []string) bool { return slices.Equal(known, items) })
		if i < 0 {
			i, lists = len(lists), append(lists, items)
		}
		return Id(fmt.Sprint("list", i))
	}
	doc(f.Group, "Grids holds the grids of all releases, in order of their topics.").Var().Id("Grids").Op("=").Index(Op("...")).Id("Grid").CustomFunc(lines, func(g *Group) {
		for _, grid := range e.Grids() {
			var outcomes strings.Builder
			for _, outcome := range grid.Outcomes {
				switch {
				case outcome == model.Passes:
					outcomes.WriteByte('.')
				case outcome == model.NoCase:
					outcomes.WriteByte(' ')
				case !slices.Contains(rules, outcome):
					rules = append(rules, outcome)
					fallthrough
				default:
					outcomes.WriteByte('a' + byte(slices.Index(rules, outcome)))
				}
			}
			g.Values(Lit(grid.Topic), e.releaseSet(grid.Releases), Lit(grid.Module), list(grid.Rows), list(grid.Columns), Lit(outcomes.String()))
		}
	})
	doc(f.Group, "Rule returns the rule that the case with an outcome breaks, or \"\" if it is valid. A cell may have no case.").
		Func().Id("Rule").Params(Id("outcome").Byte()).Params(Id("id").String(), Id("isCase").Bool()).Block(
		Switch(Id("outcome")).BlockFunc(func(g *Group) {
			for i, rule := range rules {
				g.Case(LitRune('a' + rune(i))).Block(Return(Lit(rule), True()))
			}
		}), Return(Lit(""), Id("outcome").Op("==").LitRune('.')))
	for i, items := range lists {
		f.Line().Var().Id(fmt.Sprint("list", i)).Op("=").Index().String().ValuesFunc(func(g *Group) {
			for _, item := range items {
				g.Lit(item)
			}
		})
	}
}
