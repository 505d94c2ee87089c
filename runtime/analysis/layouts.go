package analysis

import "github.com/llvet/llvet/runtime/ir"

// layouts remembers how aggregates lie in memory.
//
// A module without a data layout gets its target's when it is compiled, and most targets align
// wide integers more than LLVM's default does. A type that would change with that has no known size.
type layouts []*typeLayout

type typeLayout struct {
	// fields holds the offset of each field of a struct, if they are known.
	fields []uint64
	// align is the most that a target may demand, or 0 if the layout depends on the target.
	align uint64
}

// deepestLayout is how far into nested aggregates a layout is followed.
const deepestLayout = 16

// size returns the bytes that a type takes, or 0 if that is not known.
func (l *layouts) size(t ir.Type) uint64 {
	if !t.IsSized() || t.IsScalable() || t.SizeInBits() >= 8*farthest || t.Module().Layout.Text == "" && l.of(t).align == 0 {
		return 0
	}
	return t.AllocSize()
}

func (l *layouts) of(t ir.Type) *typeLayout {
	if int(t.ID) < len(*l) && (*l)[t.ID] != nil {
		return (*l)[t.ID]
	}
	return l.measure(t, 0)
}

func (l *layouts) measure(t ir.Type, depth int) *typeLayout {
	if missing := int(t.ID) + 1 - len(*l); missing > 0 {
		*l = append(*l, make(layouts, missing)...)
	}
	if known := (*l)[t.ID]; known != nil {
		return known
	}
	layout := &typeLayout{}
	(*l)[t.ID] = layout
	switch {
	case !t.IsSized() || t.IsScalable() || t.SizeInBits() >= 8*farthest || depth > deepestLayout:
	case t.IsStruct():
		*layout = l.measureStruct(t, depth)
	case t.IsArray():
		layout.align = l.measure(t.Element(), depth+1).align
	case t.IsInt() && t.Bits() > 32 && t.Module().Layout.Text == "":
		layout.align = uint64(min((t.Bits()+63)/64*8, 16))
	default:
		layout.align = t.ABIAlign()
	}
	return layout
}

func (l *layouts) measureStruct(t ir.Type, depth int) typeLayout {
	layout, offset := typeLayout{align: 1}, uint64(0)
	for _, field := range t.Members() {
		most := l.measure(field, depth+1).align
		if most == 0 {
			return typeLayout{}
		}
		if !t.IsPacked() {
			offset += -offset & (field.ABIAlign() - 1)
			if offset%most != 0 {
				return typeLayout{}
			}
			layout.align = max(layout.align, most)
		}
		layout.fields = append(layout.fields, offset)
		offset += field.AllocSize()
	}
	if t.AllocSize()%layout.align != 0 {
		layout.align = 0
	}
	return layout
}
