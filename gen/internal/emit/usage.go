package emit

import (
	"strings"

	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
)

// hookUsage shows irregular syntax in a usage line.
var hookUsage = map[string]string{
	"call": "TYPE CALLEE(TYPE ARGUMENT, ...)", "return": "(void | TYPE VALUE)", "clauses": "[catch TYPE VALUE | filter TYPE VALUE]...",
}

func (e *emitter) usages(f *File) {
	tidy := strings.NewReplacer(" ,", ",", " [,", "[,", "( ", "(", " )", ")").Replace
	doc(f.Group, "Usage shows how an instruction is written.").Func().Id("Usage").Params(Id("code").Qual(opPkg, "Code")).String().Block(
		Switch(Id("code")).BlockFunc(func(g *Group) {
			for _, op := range e.Ops() {
				g.Case(opcode(op)).Block(Return(Lit(tidy(strings.TrimSpace(op.Word + " " + usage(op.Grammar))))))
			}
		}), Return(Lit("")))
}

func usage(items []model.Item) string {
	var words []string
	for _, item := range items {
		switch item.Kind {
		case model.LiteralItem:
			words = append(words, item.Word)
		case model.FlagItem:
			words = append(words, "["+item.Word+"]")
		case model.HookItem:
			words = append(words, hookUsage[item.Word])
		case model.FieldItem:
			words = append(words, fieldUsage(item))
		case model.GroupItem:
			var choices []string
			for _, choice := range item.Choices {
				choices = append(choices, usage(choice))
			}
			inner := strings.Join(choices, " | ")
			switch {
			case item.Word == "":
				inner = "(" + inner + ")"
			case item.Word == "?" && strings.HasPrefix(inner, "["):
			case item.Word == "?" || strings.HasSuffix(inner, "align N"):
				inner = "[" + inner + "]"
			case item.Word == "*":
				inner = "[" + inner + "]..."
			default:
				inner += ", ..."
			}
			words = append(words, inner)
		}
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func fieldUsage(item model.Item) string {
	name := strings.ToUpper(item.Field.Name)
	if item.Field.Storage == model.InList {
		name = strings.TrimSuffix(strings.Replace(name, "INDICES", "INDEX", 1), "S")
	}
	if item.TypeOf != nil || item.Word != "" {
		return name
	}
	if shown, fixed := map[string]string{
		"value": "TYPE " + name, "values": "TYPE " + name, "label": "label %BLOCK", "labels": "label %BLOCK", "type": "TYPE",
		"align": "align N", "addrspace": "addrspace(N)", "syncscope": "", "indices": ", INDEX, ...",
	}[item.Field.Kind]; fixed {
		return shown
	}
	return name
}
