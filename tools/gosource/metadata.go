package gosource

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/gonames"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

func (w *writer) namedMetadata() {
	for _, named := range w.m.Named {
		args := []string{strconv.Quote(named.Name)}
		for _, id := range named.Nodes {
			args = append(args, w.metadata(w.m.Metadata(id)))
		}
		w.valueLines = append(w.valueLines, line{text: call("b.NamedMetadata", list(args))})
	}
}

// attachments writes the chain of calls that give an instruction or a global its own.
func (w *writer) attachments(v ir.Value) (chain string) {
	for _, a := range v.Attachments() {
		chain += "." + call("Attach", strconv.Quote(a.Name), w.metadata(w.m.Metadata(a.Node)))
	}
	return chain
}

func (w *writer) metadata(md ir.Metadata) string {
	switch {
	case !md.Exists():
		return w.from("runtime", "module", "Metadata{}")
	case md.Is(mdkind.MDString):
		return call("b.Text", strconv.Quote(md.Text()))
	case md.Is(mdkind.MDValue):
		return call("b.AsMetadata", w.value(md.Value()))
	case md.Is(mdkind.MDNumber):
		return call("b.Number", fmt.Sprint(md.Int()))
	case md.Is(mdkind.DIExpression):
		return w.expression(md.Elements())
	case md.Is(mdkind.DIArgList):
		var values []string
		for _, item := range md.All() {
			values = append(values, w.value(item.Value()))
		}
		return call("b.ArgList", values...)
	}
	return w.node(md)
}

// node declares one after those that it refers to. One that leads to itself is declared where the cycle closes, and defined later.
func (w *writer) node(md ir.Metadata) string {
	declare := func(text string) string {
		v := w.names.newOuter(stemOf(gonames.Node(md.Kind()).Name, "tuple"))
		w.nodes[md.ID], w.nodeLines = v, append(w.nodeLines, line{v, text})
		return v.use()
	}
	if known, isMet := w.nodes[md.ID]; known != nil {
		return known.use()
	} else if isMet {
		return declare("b.LaterNode()")
	}
	w.nodes[md.ID] = nil
	var fields, short string
	if md.Is(mdkind.MDTuple) {
		fields, short = w.tuple(md)
	} else {
		fields = w.specialised(md)
	}
	switch later := w.nodes[md.ID]; {
	case later != nil:
		w.nodeLines = append(w.nodeLines, line{text: call("b.Define", later.use(), fields)})
		return later.name
	case short != "":
		return declare(short)
	}
	return declare(call("b.Node", fields))
}

func (w *writer) items(tuple ir.Metadata) string {
	var items []string
	for _, item := range tuple.All() {
		items = append(items, w.metadata(item))
	}
	return list(items)
}

// tuple returns its fields and, unless it is distinct, the short way to make it.
func (w *writer) tuple(md ir.Metadata) (fields, short string) {
	items := w.items(md)
	if md.IsDistinct() {
		fields = "Distinct: true, "
	} else {
		short = call("b.Tuple", items)
	}
	if isLater := w.nodes[md.ID] != nil; items != "" && (short == "" || isLater) {
		fields += "Items: []" + w.from("runtime", "module", "Metadata") + "{" + items + "}"
	}
	return "builder.Tuple{" + strings.TrimSuffix(fields, ", ") + "}", short
}

func (w *writer) specialised(md ir.Metadata) string {
	node := gonames.Node(md.Kind())
	var fields []string
	if md.IsDistinct() {
		fields = append(fields, "Distinct: true")
	}
	for _, field := range node.Fields {
		word := md.Word(uint32(field.Slot))
		isSet := word != field.Default || (field.Kind == "u64" || field.Kind == "i64") && md.Wide(uint32(field.Slot)) != 0
		if field.ZeroCounts && md.Word(uint32(node.Fixed))&field.Bit != 0 || isSet {
			fields = append(fields, w.field(md, field))
		}
	}
	fields = slices.DeleteFunc(fields, func(field string) bool { return field == "" })
	return w.from("generated", "di", node.Name) + "{" + list(fields) + "}"
}

// field writes one with its name, or nothing for a size of zero.
func (w *writer) field(md ir.Metadata, field gonames.Field) string {
	slot := uint32(field.Slot)
	var text string
	switch kind := field.Kind; {
	case field.Enum:
		text = w.enum(kind, md.Word(slot))
	case kind == "size" && !md.Ref(slot).Is(mdkind.MDNumber):
		return field.Name + "Node: " + w.metadata(md.Ref(slot))
	case kind == "size" && md.Ref(slot).Uint() == 0:
		return ""
	case kind == "size":
		text = fmt.Sprint(md.Ref(slot).Uint())
	case kind == "md":
		text = w.metadata(md.Ref(slot))
	case kind == "string":
		text = strconv.Quote(md.Ref(slot).Text())
	case kind == "list":
		text = "[]" + w.from("runtime", "module", "Metadata") + "{" + w.items(md.Ref(slot)) + "}"
	case kind == "bigint":
		text = w.bigInt(md.Ref(slot).Big())
	case kind == "bool":
		text = "true"
	default:
		text = number(md, field)
	}
	if field.ZeroCounts {
		text = call("new", text)
	}
	return field.Name + ": " + text
}

func number(md ir.Metadata, field gonames.Field) string {
	slot, goType := uint32(field.Slot), "uint32"
	text := fmt.Sprint(md.Word(slot))
	switch field.Kind {
	case "i32":
		text, goType = fmt.Sprint(int32(md.Word(slot))), "int32"
	case "i64":
		text, goType = fmt.Sprint(int64(md.Wide(slot))), "int64"
	case "u64":
		text, goType = fmt.Sprint(md.Wide(slot)), "uint64"
	}
	if field.ZeroCounts {
		return call(goType, text)
	}
	return text
}

func (w *writer) expression(elements []uint64) string {
	var args []string
	operands := 0
	for _, element := range elements {
		if operands > 0 || element != uint64(uint32(element)) {
			args, operands = append(args, fmt.Sprint(element)), operands-1
			continue
		}
		args = append(args, call("uint64", w.enum("Operation", uint32(element))))
		operands, _, _ = view.OperationForm(element)
	}
	return call("b.Expression", args...)
}
