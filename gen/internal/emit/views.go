package emit

import (
	"maps"
	"slices"

	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
)

func irType(name string) *Statement { return Qual(irPkg, name) }

// formView wraps a value in the view of its form.
func formView(form *model.Form, value Code) *Statement {
	return Qual(viewPkg, form.Name).Values(Id("Value").Op(":").Add(value))
}

func formOpcodes(form *model.Form) (codes []Code) {
	for _, op := range form.Ops {
		codes = append(codes, opcode(op.Value))
	}
	return codes
}

func (e *emitter) instructionViews() {
	f := e.file(viewPkg, "instructions.go", "instructions.yaml",
		"Package view has typed accessors for each form of instruction and each metadata node. Rules are written in them. Every accessor is total: on the wrong kind of thing, As gives a view whose parts are all absent.")
	for _, form := range e.Forms {
		e.instructionView(f, form)
	}
	doc(f.Group, "ResultType works out the type of an operation from its fields.").Func().Id("ResultType").Params(Id("v").Add(irType("Value"))).Add(irType("Type")).Block(
		Switch(Id("v").Dot("Op").Call()).BlockFunc(func(g *Group) {
			for _, form := range e.Forms {
				if form.Result.Line != 0 {
					g.Case(formOpcodes(form)...).Block(Id("inst").Op(":=").Add(formView(form, Id("v"))), Return(e.expr(form.Result)))
				}
			}
		}), Return(Id("v").Dot("Module").Call().Dot("Primitive").Call(typeKind("void"))))
}

func (e *emitter) instructionView(f *File, form *model.Form) {
	inst := Id("inst").Id(form.Name)
	doc(f.Group, "%s is a view of an operation of that form. %s", form.Name, form.Doc).Type().Id(form.Name).Struct(irType("Value"))
	doc(f.Group, "As%s views a value as that form.", form.Name).Func().Id("As"+form.Name).Params(Id("v").Add(irType("Value"))).Id(form.Name).Block(
		Switch(Id("v").Dot("Op").Call()).Block(Case(formOpcodes(form)...).Block(Return(formView(form, Id("v"))))),
		Return(formView(form, Id("v").Dot("Module").Call().Dot("Value").Call(Lit(0)))))
	for _, field := range form.Fields {
		result, body := fieldAccessor(form, field)
		name := model.GoName(field.Name)
		if (form.Hooked() || field.Kind == "indices") && field.Storage != model.InList {
			doc(f.Group, "%s%sSlot is the field's index among the operands or the immediates, for hand-written code.", form.Name, name).
				Const().Id(form.Name + name + "Slot").Op("=").Lit(field.Slot)
		}
		doc(f.Group, "%s returns that field.", name).Func().Params(inst).Id(name).Params().Add(result).Block(Return(body))
	}
	for _, method := range form.Methods {
		name, _ := model.Signature(method.Key)
		doc(f.Group, "%s is derived from the fields.", name).Func().Params(inst).Add(e.function(method.Key, method.Value))
	}
}

func fieldAccessor(form *model.Form, field *model.Field) (result, body Code) {
	operand := Id("inst").Dot("Operand").Call(Lit(field.Slot))
	imm, m := Id("inst").Dot("Data").Call().Dot("Imm").Index(Lit(field.Slot)), Id("inst").Dot("Module").Call()
	switch {
	case field.Enum != nil:
		return Qual(enumPkg, field.Kind), Qual(enumPkg, field.Kind).Call(imm)
	case field.Kind == "metadata":
		return irType("Metadata"), operand.Dot("Metadata").Call()
	case field.Storage == model.InOperand:
		return irType("Value"), operand
	case field.Storage == model.InList:
		return irType("Operands"), Id("inst").Dot("List").Call(Lit(form.Fixed), Lit(field.Slot), Lit(form.Lists))
	}
	switch field.Kind {
	case "type":
		return irType("Type"), m.Dot("Type").Call(irType("TypeID").Call(imm))
	case "attributes":
		return irType("AttrList"), m.Dot("AttrList").Call(irType("AttrListID").Call(imm))
	case "indices":
		return Index().Uint32(), m.Dot("Counted").Call(imm)
	case "align":
		return Uint64(), irType("Align").Call(imm).Dot("Bytes").Call()
	case "number":
		return Int(), Int().Call(imm)
	case "offset":
		high := Id("inst").Dot("Data").Call().Dot("Imm").Index(Lit(field.Slot + 1))
		return Int64(), Int64().Call(high).Op("<<").Lit(32).Op("|").Int64().Call(imm)
	}
	return Uint32(), imm
}

func nodeView(node *model.Node, md Code) *Statement {
	return Qual(viewPkg, node.Name).Values(Id("Metadata").Op(":").Add(md))
}

// fieldName is the name of a field's accessor, apart from the methods of ir.Metadata.
func fieldName(field string) string {
	if name := model.GoName(field); !slices.Contains([]string{"Kind", "Operands", "Value"}, name) {
		return name
	}
	return model.GoName(field) + "Field"
}

func (e *emitter) nodeViews() {
	f := e.file(viewPkg, "metadata.go", "metadata.yaml", "")
	e.operationTable(f)
	for _, function := range e.Metadata.Functions {
		name, _ := model.Signature(function.Key)
		doc(f.Group, "%s is among the functions of metadata.yaml, which says what it means.", name).Func().Add(e.function(function.Key, function.Value))
	}
	shared := map[string][]*model.Node{}
	md := Id("md").Add(irType("Metadata"))
	for _, node := range e.Metadata.Nodes {
		view := Id("node").Id(node.Name)
		doc(f.Group, "%s is a view of that kind of node.", node.Name).Type().Id(node.Name).Struct(irType("Metadata"))
		doc(f.Group, "As%s views metadata as that kind of node.", node.Name).Func().Id("As" + node.Name).Params(md).Id(node.Name).Block(
			Return(nodeView(node, Id("md").Dot("If").Call(Qual(mdkindPkg, node.Name)))))
		for _, pair := range node.Fields {
			field, name := pair.Value, fieldName(pair.Key.Value)
			result, body := nodeAccessor(field)
			doc(f.Group, "%s returns the field %s.", name, field.Name).Func().Params(view).Id(name).Params().Add(result).Block(Return(body))
			doc(f.Group, "Has%s reports whether the field was given.", model.GoName(field.Name)).Func().Params(view).Id("Has" + model.GoName(field.Name)).Params().Bool().Block(
				Return(Id("node").Dot("Word").Call(Lit(node.Refs)).Op("&").Add(hex(1 << field.Bit)).Op("!=").Lit(0)))
			if field.IsRef() || field.Kind == "Tag" || field.Name == "line" {
				shared[field.Name] = append(shared[field.Name], node)
			}
		}
		for _, method := range node.Methods {
			name, _ := model.Signature(method.Key)
			doc(f.Group, "%s is derived from the fields.", name).Func().Params(view).Add(e.function(method.Key, method.Value))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(shared)) {
		if len(shared[name]) > 1 {
			sharedAccessor(f, name, shared[name])
		}
	}
}

// sharedAccessor reads a field that several kinds of node have.
func sharedAccessor(f *File, name string, nodes []*model.Node) {
	first, _ := model.Lookup(nodes[0].Fields, name)
	result, _ := nodeAccessor(first)
	absent := Lit(0)
	if first.IsRef() {
		absent = Id("md").Dot("If").Call(Lit(0))
	}
	doc(f.Group, "%sOf returns the field %s of any node that has it.", model.GoName(name), name).
		Func().Id(model.GoName(name)+"Of").Params(Id("md").Add(irType("Metadata"))).Add(result).Block(
		Switch(Id("md").Dot("Kind").Call()).BlockFunc(func(g *Group) {
			for _, node := range nodes {
				g.Case(Qual(mdkindPkg, node.Name)).Block(Return(nodeView(node, Id("md")).Dot(fieldName(name)).Call()))
			}
		}), Return(absent))
}

func nodeAccessor(field *model.NodeField) (result, body Code) {
	word := Id("node").Dot("Word").Call(Lit(field.Slot))
	switch {
	case field.IsRef():
		return irType("Metadata"), Id("node").Dot("Ref").Call(Lit(field.Slot))
	case field.Enum != nil:
		return Qual(enumPkg, field.Kind), Qual(enumPkg, field.Kind).Call(word)
	case field.Kind == "bool":
		return Bool(), word.Op("!=").Lit(0)
	case field.Kind == "i32":
		return Int32(), Int32().Call(word)
	case field.Kind == "i64":
		return Int64(), Int64().Call(Id("node").Dot("Wide").Call(Lit(field.Slot)))
	case field.Kind == "u64":
		return Uint64(), Id("node").Dot("Wide").Call(Lit(field.Slot))
	}
	return Uint32(), word
}

func (e *emitter) operationTable(f *File) {
	doc(f.Group, "OperationForm returns how many operands an operation of a DIExpression takes, the releases that allow it, and those that check nothing after it.").
		Func().Id("OperationForm").Params(Id("code").Uint64()).Params(Id("operands").Int(), List(Id("allowed"), Id("ends")).Qual(releasePkg, "Set")).Block(
		Switch().BlockFunc(func(g *Group) {
			for _, operation := range e.Metadata.Operations {
				g.Case(Id("code").Op(">=").Uint64().Call(e.expr(operation.First)).Op("&&").Id("code").Op("<=").Uint64().Call(e.expr(operation.Last))).Block(
					Return(Lit(operation.Operands), e.releaseSet(operation.Releases), e.releaseSet(operation.Ends)))
			}
		}), Return(Lit(0), Lit(0), Lit(0)))
}
