package emit

import (
	"slices"

	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
)

func written(method string, args ...Code) *Statement { return Id("w").Dot(method).Call(args...) }

// instructionSpelling emits a package that has been released. The printer uses that of writers.go.
func (e *emitter) instructionSpelling() {
	f := e.file(generated+"spelling", "spelling.go", "instructions.yaml", "Package spelling takes an instruction apart into the words of its text.")
	f.PackageComment("//\n// Deprecated: it leaves out attributes and attachments. Load the module with runtime/module, whose values print themselves.")
	doc(f.Group, "Writer receives the words.").Type().Id("Writer").Interface(
		Comment("// Word takes a keyword, a punctuation mark, a type or a number, or an empty string."),
		Id("Word").Params(String()),
		Comment("// Operand takes a value, which is written with its type or without."),
		Id("Operand").Params(Id("v").Add(irType("Value")), Id("typed").Bool()),
		Comment("// Irregular writes the syntax of that name, and returns how many operands of the instruction's list it took."),
		Id("Irregular").Params(Id("name").String(), Id("v").Add(irType("Value"))).Int())
	doc(f.Group, "Instruction writes an instruction from its first keyword on.").Func().Id("Instruction").Params(Id("w").Id("Writer"), Id("v").Add(irType("Value"))).Block(
		Id("listed").Op(":=").Lit(0),
		Switch(Id("v").Dot("Op").Call()).BlockFunc(func(g *Group) {
			for _, op := range e.Ops() {
				if op.Form.Record {
					continue
				}
				g.Case(opcode(op)).BlockFunc(func(g *Group) {
					if before := op.Form.Field(op.Before); before != nil {
						g.If(fieldOf(op, before).Op("!=").Lit(0)).Block(written("Word", fieldOf(op, before).Dot("String").Call()))
					}
					g.Add(written("Word", Lit(op.Word)))
					spellItems(g, op, op.Grammar)
				})
			}
		}))
}

func fieldOf(op *model.Op, field *model.Field) *Statement {
	return Parens(formView(op.Form, Id("v"))).Dot(model.GoName(field.Name)).Call()
}

func spellItems(g *Group, op *model.Op, items []model.Item) {
	for i, item := range items {
		switch item.Kind {
		case model.LiteralItem:
			g.Add(written("Word", Lit(item.Word)))
		case model.FlagItem:
			g.If(Id("v").Dot("Has").Call(flag(item.Word))).Block(written("Word", Lit(item.Word)))
		case model.FlagsItem:
			g.Add(written("Word", Id("v").Dot("Flags").Call().Dot("String").Call()))
		case model.HookItem:
			call := written("Irregular", Lit(item.Word), Id("v"))
			if slices.ContainsFunc(items[i:], func(later model.Item) bool { return later.Kind == model.GroupItem && listIn(later.Choices[0]) >= 0 }) {
				call = Id("listed").Op("=").Add(call)
			}
			if !isTest(item.Word) {
				g.Add(call)
			}
		case model.FieldItem:
			spellField(g, op, item)
		case model.GroupItem:
			spellGroup(g, op, item)
		}
	}
}

func spellField(g *Group, op *model.Op, item model.Item) {
	field, value := item.Field, fieldOf(op, item.Field)
	formatted := func(format string, value Code) Code {
		return written("Word", Qual("fmt", "Sprintf").Call(Lit(format), value))
	}
	switch typed := Lit(item.TypeOf == nil && item.Word == ""); {
	case field.Storage == model.InOperand:
		g.Add(written("Operand", value, typed))
	case field.Storage == model.InList:
		g.Add(written("Operand", value.Dot("At").Call(Id("i")), typed))
	case field.Kind == "align":
		g.Add(formatted("align %d", value))
	case field.Kind == "addrspace":
		g.Add(formatted("addrspace(%d)", value))
	case field.Kind == "indices":
		g.For(List(Id("_"), Id("index")).Op(":=").Range().Add(value)).Block(written("Word", Lit(",")), formatted("%d", Id("index")))
	case field.Kind == "type" || field.Enum != nil:
		g.Add(written("Word", value.Dot("String").Call()))
	}
}

// present returns the test for whether an instruction has what the items spell, or nil if they always may be written.
func present(op *model.Op, items []model.Item) *Statement {
	for _, item := range items {
		switch {
		case item.Kind == model.IfFlagItem || item.Kind == model.FlagItem:
			return Id("v").Dot("Has").Call(flag(item.Word))
		case item.Kind == model.FieldItem && item.Field.Storage == model.InOperand:
			return fieldOf(op, item.Field).Dot("Exists").Call()
		case item.Kind == model.FieldItem:
			return fieldOf(op, item.Field).Op("!=").Lit(0)
		}
	}
	return nil
}

// listIn returns the index of the first item that is a field of the operation's list, or -1.
func listIn(items []model.Item) int {
	return slices.IndexFunc(items, func(item model.Item) bool { return item.Field != nil && item.Field.Storage == model.InList })
}

func spellGroup(g *Group, op *model.Op, group model.Item) {
	items := group.Choices[0]
	if i := listIn(items); i >= 0 {
		g.For(Id("i").Op(":=").Id("listed"), Id("i").Op("<").Add(fieldOf(op, items[i].Field)).Dot("Len").Call(), Id("i").Op("++")).BlockFunc(func(g *Group) {
			if group.Word[0] == ',' {
				g.If(Id("i").Op(">").Id("listed")).Block(written("Word", Lit(",")))
			}
			spellItems(g, op, items)
		})
		return
	}
	// A later choice says more than an earlier one.
	g.Switch().BlockFunc(func(g *Group) {
		for _, choice := range slices.Backward(group.Choices) {
			label := Default()
			if test := present(op, choice); test != nil {
				label = Case(test)
			}
			g.Add(label.BlockFunc(func(g *Group) { spellItems(g, op, choice) }))
		}
	})
}
