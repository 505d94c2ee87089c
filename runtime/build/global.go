package build

import (
	"github.com/llvet/llvet/runtime/ir"
)

// Header is a function, a variable, an alias or an ifunc before it is added to its module.
type Header struct {
	ir.GlobalData
	Kind ir.ValueKind
	At   ir.Pos
	// Symbol is the name, as ir.ValueData holds one.
	Symbol   ir.Str
	Space    uint32
	Operands [ir.GlobalOperands]ir.Use
	// HasLinkage says that text spells the linkage out.
	HasLinkage bool
}

// Global adds a global. If it was used before, it takes the place of the value that stood for it.
func Global(m *ir.Module, h *Header, place ir.ValueID) ir.Global {
	if place == 0 {
		place, _ = m.NewValue(h.Kind, 0, h.At)
	}
	h.Value = place
	v := ir.ValueData{Kind: h.Kind, Pos: h.At, Name: h.Symbol, First: m.Uses.AddAll(h.Operands[:]), Count: ir.GlobalOperands}
	if h.ValueType != 0 {
		v.Type = m.Type(h.ValueType).PointerIn(h.Space).ID
	}
	v.SetHeader(m.Globals.AddCopy(&h.GlobalData))
	*m.Value(place).Data() = v
	return m.Value(place).AsGlobal()
}
