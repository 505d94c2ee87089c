package emit

import (
	"slices"
	"strings"

	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
)

const (
	modulePkg = module + "runtime/module"
	handlePkg = module + "runtime/handle"
)

// forms emits the views again for runtime/module, whose types hide how a module is stored.
func (e *emitter) forms() {
	f := e.file(generated+"form", "instructions.go", "instructions.yaml",
		"Package form names the parts of each instruction and of each specialised metadata node, for a module that runtime/module has loaded. "+
			"Each As function reports whether its argument has that form. If not, the parts of its result are all absent.")
	e.formConversions(f)
	for _, form := range e.Forms {
		var words []string
		for _, op := range form.Ops {
			words = append(words, op.Key.Value)
		}
		w := formWriter{f, form.Name, "Value", "v"}
		w.declare("is an operation with the opcode " + strings.Join(words, ", ") + ". " + form.Doc)
		for _, field := range form.Fields {
			if !slices.Contains(form.Hidden, field.Name) {
				w.accessor(model.GoName(field.Name), "returns that part.", fieldResult(field))
			}
		}
		for _, method := range form.Methods {
			name, signature := model.Signature(method.Key)
			if result, takesNothing := strings.CutPrefix(signature.Value, "func() "); takesNothing && !slices.Contains(form.Hidden, name) {
				w.accessor(name, "follows from the parts.", result)
			}
		}
	}
	f = e.file(generated+"form", "metadata.go", "metadata.yaml", "")
	for _, node := range e.Metadata.Nodes {
		w := formWriter{f, node.Name, "Metadata", "md"}
		w.declare("is that kind of node.")
		for _, pair := range node.Fields {
			w.nodeField(pair.Value)
		}
	}
}

// formConversions writes what turns the results of views into those of runtime/module.
func (e *emitter) formConversions(f *File) {
	m := Id("m").Op("*").Qual(handlePkg, "Module")
	for _, name := range []string{"Value", "Type", "Metadata"} {
		f.Line().Func().Id("to"+name).Params(m, Id("x").Add(irType(name))).Qual(modulePkg, name).Block(
			Return(Qual(modulePkg, name).Call(Id("m").Dot(name).Call(Id("x").Dot("ID")))))
	}
	f.Line().Func().Id("toValues").Params(m, Id("list").Add(irType("Operands"))).Params(Id("values").Index().Qual(modulePkg, "Value")).Block(
		For(List(Id("_"), Id("x")).Op(":=").Range().Id("list").Dot("All").Call()).Block(Id("values").Op("=").Append(Id("values"), Id("toValue").Call(Id("m"), Id("x")))),
		Return(Id("values")))
}

// fieldResult names what the view of a field gives.
func fieldResult(field *model.Field) string {
	if field.Enum != nil {
		return "enum." + field.Kind
	}
	return map[string]string{
		"value": "ir.Value", "label": "label", "values": "ir.Operands", "labels": "ir.Operands", "metadata": "ir.Metadata", "type": "ir.Type",
		"align": "uint64", "addrspace": "uint32", "syncscope": "scope", "number": "int", "indices": "indices", "offset": "int64",
	}[field.Kind]
}

// formWriter writes the type of one form or node. It wraps a module.Value or a module.Metadata.
type formWriter struct {
	f                       *File
	name, wrapped, receiver string
}

func (w formWriter) handle(of Code) *Statement { return Qual(handlePkg, w.wrapped).Call(of) }

func (w formWriter) view(of Code) *Statement {
	return Qual(viewPkg, "As"+w.name).Call(w.handle(of).Dot("IR").Call())
}

func (w formWriter) declare(about string) {
	x := Id(w.receiver)
	doc(w.f.Group, "%s %s", w.name, about).Type().Id(w.name).Struct(Qual(modulePkg, w.wrapped))
	doc(w.f.Group, "As%s views its argument as a %[1]s, and reports whether it is one.", w.name).
		Func().Id("As"+w.name).Params(Add(x).Qual(modulePkg, w.wrapped)).Params(Id(w.name), Bool()).Block(
		If(Op("!").Add(w.view(x)).Dot("Exists").Call()).Block(Return(Id(w.name).Values(), False())),
		Return(Id(w.name).Values(x), True()))
}

// accessor writes a method that converts the result of the view's. It leaves out one whose result users have no type for.
func (w formWriter) accessor(name, about, result string) {
	own := Id(w.receiver).Dot(w.wrapped)
	got, m := w.view(own).Dot(name).Call(), w.handle(own).Dot("Module").Call()
	public := func(name string) *Statement { return Qual(modulePkg, name) }
	var returns, body Code
	switch enum, isEnum := strings.CutPrefix(result, "enum."); {
	case isEnum:
		returns, body = Qual(enumPkg, enum), got
	case result == "ir.Value" || result == "ir.Type" || result == "ir.Metadata":
		returns, body = public(result[len("ir."):]), Id("to"+result[len("ir."):]).Call(m, got)
	case result == "label":
		returns, body = public("Block"), Id("toValue").Call(m, got).Dot("AsBlock").Call()
	case result == "ir.Global":
		returns, body = public("Function"), Id("toValue").Call(m, got.Dot("Value")).Dot("AsFunction").Call()
	case result == "ir.Operands":
		returns, body = Index().Add(public("Value")), Id("toValues").Call(m, got)
	case result == "scope":
		returns, body = String(), m.Dot("Loaded").Call().Dot("ScopeName").Call(got)
	case result == "text":
		returns, body = String(), got.Dot("Text").Call()
	case result == "indices":
		returns, body = Index().Uint32(), Qual("slices", "Clone").Call(got)
	case result != "" && !strings.Contains(result, "."):
		returns, body = Id(result), got
	default:
		return
	}
	doc(w.f.Group, "%s %s", name, about).Func().Params(Id(w.receiver).Id(w.name)).Id(name).Params().Add(returns).Block(Return(body))
}

func (w formWriter) nodeField(field *model.NodeField) {
	result := "uint32"
	switch {
	case field.Kind == "string":
		result = "text"
	case field.IsRef():
		result = "ir.Metadata"
	case field.Enum != nil:
		result = "enum." + field.Kind
	case field.Kind == "bool":
		result = "bool"
	case field.Kind == "i32" || field.IsWide():
		result = strings.NewReplacer("i", "int", "u", "uint").Replace(field.Kind)
	}
	w.accessor(fieldName(field.Name), "returns the field "+field.Name+".", result)
}
