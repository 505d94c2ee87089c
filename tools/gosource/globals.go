package gosource

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/llvet/llvet/runtime/ir"
)

// globals declares them all, and then gives them what may refer to others.
func (w *writer) globals() {
	for g := range w.m.AllGlobals() {
		w.values[g.ID] = w.names.newOuter(stemOf(g.Name(), "global"))
		w.headerLines = append(w.headerLines, line{w.values[g.ID], w.header(g)})
	}
	// A constant may take the address of a block, so those of its function are declared outside that.
	for v := range w.m.AllValues() {
		if block := v.AddressedBlock(); v.Kind() == ir.BlockAddressValue && block.Exists() && w.values[block.ID] == nil {
			w.headerLines = append(w.headerLines, w.blocks(block.EnclosingFunction().Body(), w.names.newOuter)...)
		}
	}
	for g := range w.m.AllGlobals() {
		if chain := w.operandsOf(g, false) + w.attachments(g.Value); chain != "" {
			w.valueLines = append(w.valueLines, line{text: w.value(g.Value) + chain})
		}
	}
}

// operandsOf writes the chain of calls that give a global those of its operands which have no parts, or the others.
func (w *writer) operandsOf(g ir.Global, plain bool) (chain string) {
	methods := [ir.GlobalOperands]string{
		ir.GlobalOperandInitializer: "Initializer", ir.GlobalOperandPrefix: "Prefix", ir.GlobalOperandPrologue: "Prologue", ir.GlobalOperandPersonality: "Personality",
	}
	for i, v := range g.Operands().All() {
		if v.Exists() && plain == (v.Operands().Len() == 0) {
			chain += "." + call(methods[i], w.value(v))
		}
	}
	return chain
}

func (w *writer) header(g ir.Global) string {
	h, layout := g.Header(), w.m.Layout
	method, usualSpace := "b.Function", layout.ProgramSpace
	switch g.Kind() {
	case ir.VariableValue:
		method, usualSpace = "b.Variable", layout.GlobalSpace
	case ir.AliasValue:
		method, usualSpace = "b.Alias", 0
	case ir.IFuncValue:
		method = "b.IFunc"
	}
	text := call(method, strconv.Quote(g.Name()), w.typeOf(g.ValueType()))
	add := func(isSet bool, method string, args ...string) {
		if isSet {
			text += "." + call(method, args...)
		}
	}
	addEnum := func(method, enum string, code uint32) {
		if code != 0 {
			add(true, method, w.enum(enum, code))
		}
	}
	add(g.Type().Space() != usualSpace, "Space", fmt.Sprint(g.Type().Space()))
	addEnum("Linkage", "Linkage", uint32(h.Linkage))
	addEnum("Preemption", "Preemption", uint32(h.Preemption))
	addEnum("Visibility", "Visibility", uint32(h.Visibility))
	addEnum("DLLStorage", "DLLStorage", uint32(h.DLLStorage))
	addEnum("ThreadLocal", "ThreadModel", uint32(h.Thread))
	addEnum("AddressUse", "AddressUse", uint32(h.AddressUse))
	addEnum("Convention", "CallConv", uint32(h.Convention))
	addEnum("CodeModel", "CodeModel", uint32(h.CodeModel))
	addEnum("Sanitizers", "Sanitizer", uint32(h.Sanitizers))
	add(h.ExternallyInitialized, "ExternallyInitialized")
	add(h.Constant, "ReadOnly")
	add(h.Section.Len != 0, "Section", strconv.Quote(g.Section()))
	add(h.Partition.Len != 0, "Partition", strconv.Quote(w.m.Text(h.Partition)))
	add(h.GC.Len != 0, "GC", strconv.Quote(g.GC()))
	add(h.Align != 0, "Align", fmt.Sprint(h.Align.Bytes()))
	add(h.PrefAlign != 0, "PreferredAlign", fmt.Sprint(h.PrefAlign.Bytes()))
	if h.Comdat != 0 {
		comdat := w.m.Comdats[h.Comdat-1]
		add(true, "Comdat", strconv.Quote(comdat.Name), w.enum("Selection", uint32(comdat.Selection)))
	}
	names := w.argNames(g)
	add(slices.ContainsFunc(names, func(name string) bool { return name != `""` }), "NameArgs", names...)
	return text + w.operandsOf(g, true) + w.attributes(g.Attributes(), g.ValueType().Count(), "ParamAttributes")
}

func (w *writer) argNames(fn ir.Global) (names []string) {
	if fn.Body() == nil {
		return nil
	}
	for _, arg := range fn.Body().Args {
		names = append(names, strconv.Quote(w.m.Value(arg).Text()))
	}
	return names
}
