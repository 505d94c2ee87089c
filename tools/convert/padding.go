package convert

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// padder keeps all offsets where they are while the data layout changes. Where a type describes
// memory, a struct that would change becomes a packed one with its padding written out.
type padder struct {
	*converter
	// sizes and aligns hold those of each type under the old layout.
	sizes, aligns []uint64
	padded        map[ir.Type]paddedType
	// constants holds the padded constant for each that has been visited.
	constants map[ir.ValueID]ir.Value
}

type paddedType struct {
	ir.Type
	// places holds the new index of each field of a struct.
	places []int
	// shifts says that a field of the old type would move, and lost that no padding helps.
	shifts, lost bool
}

// newPadder measures all types under one layout, and leaves the module with another. It returns nil if that changes no type.
func (c *converter) newPadder(old, next *ir.Layout) *padder {
	p := &padder{converter: c, padded: map[ir.Type]paddedType{}, constants: map[ir.ValueID]ir.Value{}}
	c.m.Layout = old
	c.m.SealTypes()
	for id := range c.typeCount() {
		p.sizes, p.aligns = append(p.sizes, c.m.Type(id).AllocSize()), append(p.aligns, c.m.Type(id).ABIAlign())
	}
	c.m.Layout = next
	c.m.SealTypes()
	for id, align := range p.aligns {
		if t := c.m.Type(ir.TypeID(id)); align != t.ABIAlign() || p.sizes[id] != t.AllocSize() {
			return p
		}
	}
	return nil
}

func (p *padder) padModule() {
	for _, g := range p.globals {
		p.padGlobal(g)
	}
	for v := range p.values() {
		if v.Kind() == ir.ExprValue && v.Op() == op.GetElementPtr {
			p.padAddress(view.AsGetElementPtr(v))
		}
	}
	for inst := range p.statements() {
		p.padInstruction(inst)
	}
}

func anyUse(ir.Value) bool { return true }

// isMeasure reports whether a value is an offset from null, which is how IR asks for a size.
func isMeasure(v ir.Value) bool { return v.Op() == op.GetElementPtr && v.Operand(0).IsNull() }

// firstMoved returns the first of some values that lays a type out in memory, whose size or offsets differ under two layouts.
func (c *converter) firstMoved(old, next layoutItems, counts func(ir.Value) bool) ir.Value {
	none, written := c.m.Value(0), c.m.Layout
	if old.joined().Text == next.joined().Text {
		return none
	}
	defer func() {
		c.m.Layout = written
		c.m.SealTypes()
	}()
	p := c.newPadder(old.joined(), next.joined())
	if p == nil {
		return none
	}
	for v := range c.values() {
		if counts(v) && slices.ContainsFunc(laidOut(v), p.moves) {
			return v
		}
	}
	return none
}

func (p *padder) moves(t ir.Type) bool {
	return int(t.ID) < len(p.sizes) && (p.of(t, 0).shifts || t.AllocSize() != p.sizes[t.ID])
}

// laidOut returns the types that a value puts into memory, or finds there.
func laidOut(v ir.Value) (types []ir.Type) {
	switch {
	case v.Kind() == ir.VariableValue:
		return []ir.Type{v.AsGlobal().ValueType()}
	case v.Op() == op.GetElementPtr:
		return []ir.Type{view.AsGetElementPtr(v).Source()}
	case v.Op() == op.Alloca:
		return []ir.Type{view.AsAlloca(v).Allocated()}
	case v.Op() == op.Load:
		return []ir.Type{v.Type()}
	case v.Op() == op.Store:
		return []ir.Type{view.AsStore(v).Accessed()}
	case v.Kind() == ir.FunctionValue || v.Op().IsCall():
		for i := range len(attributesOf(v).Sets()) - ir.FirstParamAttrs {
			for _, kind := range fallbacks.Pointees {
				if t := attributesOf(v).Param(i).Type(kind); t.Exists() {
					types = append(types, t)
				}
			}
		}
	}
	return types
}

func (p *padder) of(t ir.Type, depth int) paddedType {
	own, known := p.padded[t]
	if known {
		return own
	}
	own = paddedType{Type: t}
	switch {
	case !t.IsSized() || t.IsScalable() || int(t.ID) >= len(p.sizes):
	case depth > deepest:
		own.lost = true
	case t.IsArray():
		element := p.of(t.Element(), depth+1)
		own = paddedType{element.Array(t.Len()), nil, element.shifts || t.Element().AllocSize() != p.sizes[t.Element().ID], element.lost}
	case t.IsStruct():
		own = p.ofStruct(t, depth)
	}
	p.padded[t] = own
	return own
}

func (p *padder) ofStruct(t ir.Type, depth int) paddedType {
	own := paddedType{Type: t}
	var fields []ir.TypeID
	// offset is that of the old layout, natural that of the new, and written that in the packed struct.
	var offset, natural, written uint64
	padTo := func(end uint64) {
		if end > written {
			fields = append(fields, p.m.IntType(8).Array(end-written).ID)
		}
		own.lost = own.lost || end < written
		written = end
	}
	changes := t.AllocSize() != p.sizes[t.ID]
	for _, member := range t.Members() {
		field := p.of(member, depth+1)
		if !t.IsPacked() {
			offset, natural = ir.RoundUp(offset, p.aligns[member.ID]), ir.RoundUp(natural, member.ABIAlign())
		}
		own.shifts = own.shifts || offset != natural || field.shifts
		own.lost = own.lost || field.lost
		changes = changes || field.Type != member
		padTo(offset)
		own.places, fields = append(own.places, len(fields)), append(fields, field.ID)
		offset, natural, written = offset+p.sizes[member.ID], natural+member.AllocSize(), written+field.AllocSize()
	}
	if !changes && !own.shifts {
		return paddedType{Type: t}
	}
	padTo(p.sizes[t.ID])
	if !t.IsIdentified() {
		own.Type = p.m.StructType(true, fields)
		return own
	}
	own.Type = p.newStruct(t, "padded", true, fields)
	return own
}

// inMemory returns what stands for a type that describes memory. With isRepeated, its size is the step between several.
func (p *padder) inMemory(t ir.Type, at ir.Pos, isRepeated bool) ir.Type {
	own := p.of(t, 0)
	if own.lost || (isRepeated || t.IsArray()) && int(t.ID) < len(p.sizes) && own.AllocSize() != p.sizes[t.ID] {
		p.refuse(at, "LLVM %v gives %v another size on this target, and padding cannot keep it", p.to, t)
	}
	return own.Type
}

// keptAlignment returns an alignment, or in the place of none the old one of a type if that is no longer implied.
func (p *padder) keptAlignment(align ir.Align, t ir.Type) ir.Align {
	if align != 0 || int(t.ID) >= len(p.aligns) || p.of(t, 0).ABIAlign() == p.aligns[t.ID] {
		return align
	}
	return ir.AlignOf(p.aligns[t.ID])
}

func (p *padder) padGlobal(g ir.Global) {
	p.padAttributes(g.Value)
	if g.Kind() != ir.VariableValue {
		return
	}
	old := g.ValueType()
	g.Header().Align = p.keptAlignment(g.Header().Align, old)
	g.Header().ValueType = p.inMemory(old, g.Pos(), false).ID
	if !g.IsDeclaration() {
		setOperand(g.Value, ir.GlobalOperandInitializer, p.padConstant(g.Initializer()))
	}
}

func (p *padder) padConstant(v ir.Value) ir.Value {
	own := p.of(v.Type(), 0)
	if made, known := p.constants[v.ID]; known {
		return made
	}
	switch {
	case own.Type == v.Type() || own.lost:
		return v
	case v.Kind() != ir.AggregateValue:
		return build.Plain(v.Kind(), own.Type, v.Pos())
	}
	parts := make([]ir.Use, build.PartCount(own.Type))
	for i, field := range own.Members() {
		parts[i].Value = build.Zero(field, 0).ID
	}
	for i, part := range v.Operands().All() {
		if own.places != nil {
			i = own.places[i]
		}
		parts[i].Value = p.padConstant(part).ID
	}
	p.constants[v.ID] = p.m.Value(p.m.AddAggregate(own.ID, v.Pos(), parts))
	return p.constants[v.ID]
}

func (p *padder) padAttributes(owner ir.Value) {
	edit := p.editOf(owner)
	defer edit.commit()
	for i := range len(attributesOf(owner).Sets()) - ir.FirstParamAttrs {
		set := attributesOf(owner).Param(i)
		for _, a := range set.All() {
			if !slices.Contains(fallbacks.Pointees, a.Kind) {
				continue
			}
			old := p.m.Type(a.Type)
			if align := p.keptAlignment(0, old); align != 0 && !set.Has(attr.Align) && a.Kind != attr.Elementtype {
				edit.setOn(i, ir.AttrData{Kind: attr.Align, Int: align.Bytes()})
			}
			a.Type = p.inMemory(old, owner.Pos(), false).ID
			edit.setOn(i, a)
		}
	}
}

func (p *padder) padAddress(gep view.GetElementPtr) {
	t := gep.Source()
	gep.Data().Imm[view.GetElementPtrSourceSlot] = uint32(p.inMemory(t, gep.Pos(), true).ID)
	for i := 1; i < gep.Indices().Len(); i++ {
		index, places := gep.Indices().At(i), p.of(t, 0).places
		t = t.Index(index)
		if places != nil {
			place := p.integer(32, int64(places[index.Splat().Uint()]))
			setOperand(gep.Value, 1+i, build.Splat(index.Type(), 0, ir.Use{Value: place.ID}))
		}
	}
}

func (p *padder) padInstruction(inst ir.Value) {
	accessed := inst.Type()
	switch inst.Op() {
	case op.GetElementPtr:
		p.padAddress(view.AsGetElementPtr(inst))
		return
	case op.Call, op.Invoke, op.CallBr:
		p.padAttributes(inst)
		return
	case op.Alloca:
		accessed = view.AsAlloca(inst).Allocated()
		inst.Data().Imm[view.AllocaAllocatedSlot] = uint32(p.inMemory(accessed, inst.Pos(), view.AsAlloca(inst).Count().Uint() != 1 && view.AsAlloca(inst).Count().Exists()).ID)
	case op.Store:
		accessed = view.AsStore(inst).Accessed()
	case op.Load:
	default:
		return
	}
	if inst.Op() != op.Alloca && p.of(accessed, 0).shifts {
		p.refuse(inst.Pos(), "LLVM %v puts the fields of %v at other offsets on this target, so it cannot be accessed whole", p.to, accessed)
	}
	slot := fallbacks.Slots[inst.Op()].Align
	inst.Data().Imm[slot] = uint32(p.keptAlignment(ir.Align(inst.Data().Imm[slot]), accessed))
}
