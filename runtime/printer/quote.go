package printer

import (
	"strings"

	"github.com/llvet/llvet/runtime/ir"
)

// A quote is one line about a part of a module, which need not be loaded. Nothing is numbered
// for it: values keep the numbers that they were read with, and attributes and nodes stand in place.

// quote returns what a function writes, cut short past a length, and whether it is whole.
func quote(m *ir.Module, longest int, write func(*printer)) (text string, whole bool) {
	p := &printer{m: m, room: longest, glued: true, oneLine: true, function: m.Function()}
	write(p)
	if len(p.out) > longest || p.err != nil {
		return strings.ToValidUTF8(string(p.out[:min(longest, len(p.out))]), "") + "...", false
	}
	return string(p.out), true
}

// Value quotes an instruction, a debug record, the header of a global, or any other value with its type.
// An instruction has its !dbg only on request.
func Value(v ir.Value, longest int, withLocation bool) string {
	text, _ := quote(v.Module(), longest, func(p *printer) {
		p.showsLocation = withLocation
		switch {
		case v.IsInstruction() || v.Kind() == ir.RecordValue:
			p.instruction(v)
		case v.IsGlobal():
			p.header(v.AsGlobal())
		default:
			p.Operand(v)
		}
	})
	return text
}

// Metadata quotes metadata.
func Metadata(md ir.Metadata, longest int) string {
	text, _ := quote(md.Module(), longest, func(p *printer) { p.Metadata(md) })
	return text
}

// Type quotes a type.
func Type(t ir.Type, longest int) string {
	text, _ := quote(t.Module(), longest, func(p *printer) { p.Type(t) })
	return text
}

// Attributes quotes some attributes.
func Attributes(m *ir.Module, list []ir.AttrData, longest int) string {
	text, _ := quote(m, longest, func(p *printer) { p.attributeList(list) })
	return text
}

// Operand quotes a value as an operand, without its type.
func Operand(v ir.Value, longest int) string {
	text, _ := quote(v.Module(), longest, func(p *printer) { p.Value(v) })
	return text
}

// Number quotes an element of an ir.DataValue, with its type.
func Number(t ir.Type, bits uint64) string {
	const longest = 64
	text, _ := quote(t.Module(), longest, func(p *printer) { p.dataElement(t, bits) })
	return text
}
