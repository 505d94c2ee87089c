package gosource

import (
	"fmt"
	"strconv"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/gonames"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
)

// attributes writes the chain of calls that give a function, a variable or a call its own. The method for a parameter is named.
func (w *writer) attributes(all ir.AttrList, params int, ofParam string) (chain string) {
	add := func(method string, set ir.AttrSet, args ...string) {
		if len(set.All()) == 0 {
			return
		}
		for _, a := range printer.Sorted(set) {
			args = append(args, w.attribute(&a))
		}
		chain += ".\n" + call(method, list(args))
	}
	add("Attributes", all.Function())
	add("ReturnAttributes", all.Return())
	for i := range params {
		add(ofParam, all.Param(i), strconv.Itoa(i))
	}
	return chain
}

func (w *writer) attribute(a *ir.AttrData) string {
	if a.Kind == attr.String {
		return call(w.from("generated", "attrs", "String"), strconv.Quote(w.m.Text(a.Key)), strconv.Quote(w.m.Text(a.Value)))
	}
	name, form := gonames.Attribute(a.Kind)
	if form == "" {
		return w.from("generated", "attrs", name)
	}
	return call(w.from("generated", "attrs", name), w.argument(form, a)...)
}

// argument writes one of the forms of spec/attributes.yaml.
func (w *writer) argument(form string, a *ir.AttrData) (args []string) {
	high, low := uint32(a.Int>>32), uint32(a.Int)
	switch form {
	case "type":
		return []string{w.typeOf(w.m.Type(a.Type))}
	case "alloc-size":
		return []string{fmt.Sprint(high), fmt.Sprint(int32(low))}
	case "vscale-range":
		return []string{fmt.Sprint(high), fmt.Sprint(low)}
	case "alloc-kind":
		return []string{w.enum("AllocKind", low)}
	case "unwind-table":
		if low != 0 {
			return []string{w.enum("UnwindTable", low)}
		}
	case "float-classes":
		return []string{w.enum("FloatClass", low)}
	case "captures":
		return []string{w.enum("Capture", low>>4&15), w.enum("Capture", low&15)}
	case "denormal-modes":
		return []string{w.denormals(low), w.denormals(low >> 4)}
	case "memory":
		return w.memory(a.Int)
	case "range":
		lower, upper := w.m.Bounds(a)
		return []string{w.integer(w.m.Type(a.Type), lower), w.integer(w.m.Type(a.Type), upper)}
	case "byte-ranges":
		for _, bound := range w.m.Ranges(a) {
			args = append(args, fmt.Sprint(bound))
		}
		return args
	}
	return []string{fmt.Sprint(a.Int)}
}

func (w *writer) denormals(modes uint32) string {
	return fmt.Sprintf("builder.Denormals{Output: %s, Input: %s}", w.enum("Denormal", modes&3), w.enum("Denormal", modes>>2&3))
}

// memory writes the access to all other memory, and then the kinds that differ.
func (w *writer) memory(effects uint64) []string {
	usual := ir.AccessTo(effects, ir.OtherMemory)
	args := []string{w.enum("Access", uint32(usual))}
	for kind := enum.Location(3); kind&ir.AllMemory != 0; kind <<= 2 {
		if own := ir.AccessTo(effects, kind); own != usual {
			args = append(args, fmt.Sprintf("builder.Access{To: %s, How: %s}", w.enum("Location", uint32(kind)), w.enum("Access", uint32(own))))
		}
	}
	return args
}
