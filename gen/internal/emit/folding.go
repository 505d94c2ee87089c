package emit

import (
	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
)

// integerFolding writes op.Code.Fold.
func (e *emitter) integerFolding(f *File) {
	doc(f.Group, "Fold returns the bits that LLVM makes of a constant expression on integers of up to 64 bits. signed is a with its sign. For a signed division, b has its sign too.").
		Func().Params(Id("c").Id("Code")).Id("Fold").Params(List(Id("a"), Id("b")).Uint64(), Id("signed").Int64()).Params(Id("bits").Uint64(), Id("folds").Bool()).Block(
		Switch(Id("c")).BlockFunc(func(g *Group) {
			for _, pair := range e.Folding.Operations {
				folding := pair.Value
				if folding.Integers.Line == 0 {
					continue
				}
				result := Return(e.expr(folding.Integers), True())
				if folding.Unless.Line != 0 {
					result = If(Op("!").Parens(e.expr(folding.Unless))).Block(result)
				}
				g.Case(opcode(folding.Op)).Block(result)
			}
		}), Return(Lit(0), False()))
}

func (e *emitter) folding() {
	f := e.file(generated+"folding", "folding.go", "folding.yaml", "Package folding says what LLVM makes of constant expressions.")
	doc(f.Group, "Constant names a constant of whatever type is wanted.").Type().Id("Constant").Uint8()
	doc(f.Group, "The constants. None says that the expression stays.").Const().DefsFunc(func(g *Group) {
		g.Id("None").Id("Constant").Op("=").Iota()
		for _, word := range model.FoldedConstants {
			g.Id(model.GoName(word))
		}
	})
	doc(f.Group, "Laws holds what folding.yaml says of an opcode.").Type().Id("Laws").Struct(
		List(Id("Signed"), Id("Shifts"), Id("Commutes")).Bool(),
		List(Id("Identity"), Id("Absorbing"), Id("UndefLeft"), Id("UndefRight"), Id("UndefBoth")).Id("Constant"))
	code := Id("code").Qual(opPkg, "Code")
	doc(f.Group, "Of returns the laws of an opcode.").Func().Id("Of").Params(code).Id("Laws").Block(
		Switch(Id("code")).BlockFunc(func(g *Group) {
			for _, pair := range e.Folding.Operations {
				g.Case(opcode(pair.Value.Op)).Block(Return(laws(pair.Value)))
			}
		}), Return(Id("Laws").Values()))
	doc(f.Group, "Floats returns the result of an operation on floating-point numbers, before it is rounded to its type.").
		Func().Id("Floats").Params(code, List(Id("a"), Id("b")).Float64()).Params(Id("result").Float64(), Id("folds").Bool()).Block(
		Switch(Id("code")).BlockFunc(func(g *Group) {
			for _, pair := range e.Folding.Operations {
				if pair.Value.Floats.Line != 0 {
					g.Case(opcode(pair.Value.Op)).Block(Return(e.expr(pair.Value.Floats), True()))
				}
			}
		}), Return(Lit(0), False()))
	doc(f.Group, "Holds compares two integers, given without their signs and with them.").
		Func().Id("Holds").Params(Id("predicate").Qual(enumPkg, "IntPredicate"), List(Id("a"), Id("b")).Uint64(), List(Id("sa"), Id("sb")).Int64()).Bool().Block(
		Switch(Id("predicate")).BlockFunc(func(g *Group) {
			for _, predicate := range e.Folding.Predicates {
				g.Case(e.expr(predicate.Key)).Block(Return(e.expr(predicate.Value)))
			}
		}), Return(False()))
}

func laws(folding *model.Folding) Code {
	fields := Dict{}
	for name, holds := range map[string]bool{"Signed": folding.Signed, "Shifts": folding.Shifts, "Commutes": folding.Commutes} {
		if holds {
			fields[Id(name)] = True()
		}
	}
	for name, word := range map[string]string{
		"Identity": folding.Identity, "Absorbing": folding.Absorbing,
		"UndefLeft": folding.Undef.Left, "UndefRight": folding.Undef.Right, "UndefBoth": folding.Undef.Both,
	} {
		if word != "" {
			fields[Id(name)] = Id(model.GoName(word))
		}
	}
	return Id("Laws").Values(fields)
}
