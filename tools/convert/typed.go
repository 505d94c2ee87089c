package convert

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// typer gives pointers their pointees. Each `ptr` becomes an i8*, which is its plain type. A value whose pointee is
// evident, such as an alloca, then gets that type, and each user casts what it is given to the type that it needs.
type typer struct {
	*converter
	plain []ir.TypeID
	// plainSignatures holds the type of each function before its attributes have had their say.
	plainSignatures map[ir.ValueID]ir.Type
}

func (c *converter) typePointers() {
	if !c.to.In(release.TypedPointers) {
		return
	}
	c.m.TypedPointers = true
	c.nameWideStructs()
	c.mapPointers(func(pointer, pointee ir.Type) ir.Type {
		if !pointee.Exists() {
			pointee = c.m.IntType(8)
		}
		return pointee.PointerIn(pointer.Space())
	})
	for _, g := range c.globals {
		c.typeFunctionTable(g)
	}
	t := typer{c, make([]ir.TypeID, c.m.Values.Len()), map[ir.ValueID]ir.Type{}}
	for v := range c.values() {
		t.plain[v.ID] = v.Type().ID
	}
	for _, g := range c.globals {
		t.typeGlobal(g)
	}
	for v := range c.values() {
		t.typeResult(v)
	}
	for v := range c.values() {
		if v.IsConstant() {
			t.castOperands(v)
		}
	}
	for b := range c.m.Bodies() {
		t.castBody(b)
	}
}

// pointerTo returns a pointer, or a vector of them, with another pointee.
func pointerTo(pointee, like ir.Type) ir.Type {
	return like.WithScalar(pointee.PointerIn(like.Space()))
}

func (c *converter) typeFunctionTable(g ir.Global) {
	field, isTable := fallbacks.FunctionTable(g.Name())
	old := g.ValueType().Element()
	if !isTable || !old.Member(field).IsPointer() {
		return
	}
	fields := slices.Clone(old.MemberIDs())
	fields[field] = pointerTo(c.m.Primitive(typekind.Void).Function(nil, false), old.Member(field)).ID
	entry := c.m.StructType(false, fields)
	g.Header().ValueType = entry.Array(g.ValueType().Len()).ID
	if g.IsDeclaration() {
		return
	}
	retyped := func(v ir.Value, t ir.Type) ir.Value {
		data := *v.Data()
		data.Type = t.ID
		return c.m.Value(c.m.AddUser(data, v.UseList()...))
	}
	table := retyped(g.Initializer(), g.ValueType())
	for i, v := range table.Operands().All() {
		setOperand(table, i, retyped(v, entry))
	}
	setOperand(g.Value, ir.GlobalOperandInitializer, table)
}

// withPointee returns the type that a parameter or an argument must have for its attributes.
func withPointee(t ir.Type, set ir.AttrSet) ir.Type {
	if set.ID == 0 || !t.IsPointer() {
		return t
	}
	for _, kind := range fallbacks.Pointees {
		if pointee := set.Type(kind); pointee.Exists() {
			return pointerTo(pointee, t)
		}
	}
	if set.Has(attr.Swifterror) && !t.Pointee().IsPointer() {
		return pointerTo(t.Module().IntType(8).PointerIn(0), t)
	}
	return t
}

func withPointees(signature ir.Type, list ir.AttrList) ir.Type {
	params := slices.Clone(signature.MemberIDs())
	for i, param := range signature.Members() {
		params[i] = withPointee(param, list.Param(i)).ID
	}
	if slices.Equal(params, signature.MemberIDs()) {
		return signature
	}
	return signature.Result().Function(params, signature.IsVariadic())
}

func (t *typer) typeGlobal(g ir.Global) {
	if g.Kind() == ir.FunctionValue {
		t.plainSignatures[g.ID] = g.ValueType()
		g.Header().ValueType = withPointees(g.ValueType(), g.Attributes()).ID
	}
	g.Data().Type = pointerTo(g.ValueType(), g.Type()).ID
	if b := g.Body(); b != nil {
		for i, arg := range b.Args {
			t.m.Value(arg).Data().Type = g.ValueType().Member(i).ID
		}
	}
}

func (t *typer) typeResult(v ir.Value) {
	var evident ir.Type
	switch gep := view.AsGetElementPtr(v); {
	case gep.Exists():
		evident = pointerTo(gep.Source().Reach(gep.Indices()), v.Type())
	case v.Op() == op.Alloca:
		evident = pointerTo(view.AsAlloca(v).Allocated(), v.Type())
	case v.Kind() == ir.EquivalentValue || v.Kind() == ir.NoCFIValue:
		evident = v.Operand(0).Type()
	default:
		return
	}
	v.Data().Type = evident.ID
}

func (t *typer) plainType(v ir.Value) ir.Type {
	if int(v.ID) < len(t.plain) {
		return t.m.Type(t.plain[v.ID])
	}
	return v.Type()
}

// needed returns the type that an operand must have.
func (t *typer) needed(user ir.Value, i int) ir.Type {
	operand := user.Operand(i)
	own := operand.Type()
	switch code, kind := user.Op(), user.Kind(); {
	case kind == ir.AggregateValue || kind == ir.SplatValue:
		return build.PartType(user.Type(), i)
	case kind == ir.VariableValue:
		return user.AsGlobal().ValueType()
	case kind == ir.AliasValue:
		return user.Type()
	case kind == ir.IFuncValue:
		return pointerTo(user.Type().Function(nil, false), own)
	case code == op.None || code.IsCast() || code.IsFuncletPad():
		return own
	case code.IsCall():
		return t.neededByCall(view.AsCall(user), i)
	case code == op.Load:
		return pointerTo(user.Type(), own)
	case code == op.Store && i == 1:
		return pointerTo(t.storedType(user.Operand(0), own), own)
	case code == op.Store:
		return t.storedType(operand, user.Operand(1).Type())
	case (code == op.CmpXchg || code == op.AtomicRMW) && i == 0:
		return pointerTo(t.plainType(user.Operand(1)), own)
	case code == op.GetElementPtr && i == 0:
		return pointerTo(view.AsGetElementPtr(user).Source(), own)
	}
	return t.plainType(operand)
}

// storedType returns the type in which a value is stored: the pointee if that is a pointer like it, which spares a cast.
func (t *typer) storedType(stored ir.Value, pointer ir.Type) ir.Type {
	own, pointee := stored.Type(), pointer.Pointee()
	if own.IsPointer() && pointee.IsPointer() && own.Space() == pointee.Space() {
		return pointee
	}
	return own
}

func (t *typer) neededByCall(call view.Call, i int) ir.Type {
	own, signature := call.Operand(i).Type(), call.Signature()
	switch arg := i - build.FirstArgument; {
	case i == view.CallCalleeSlot && !call.Callee().IsAsm() && call.Intrinsic() == "":
		return pointerTo(signature, own)
	case arg < 0 || arg >= call.ArgCount():
		return own
	case arg < signature.Count():
		return signature.Member(arg)
	default:
		return withPointee(own, call.Attributes().Param(arg))
	}
}

func (t *typer) castOperands(user ir.Value) {
	for i, operand := range user.Operands().All() {
		if operand.Type().IsPointers() {
			setOperand(user, i, t.cast(operand, t.needed(user, i), user))
		}
	}
}

func (t *typer) castBody(b *ir.Body) {
	// Nothing may stand before a phi, so what it takes is cast where that is defined.
	after := map[ir.ValueID]ir.Value{}
	for _, id := range b.Insts {
		phi := view.AsPhi(t.m.Value(id))
		for i, v := range phi.Values().All() {
			if v.IsConstant() || v.Type() == phi.Type() {
				continue
			}
			if _, known := after[v.ID]; !known {
				after[v.ID] = t.newInstruction(v.Definition(), bitcastTo(phi.Type()), uses(v)...)
			}
			setOperand(phi.Value, 2*i, after[v.ID])
		}
	}
	emitAfter := func(id ir.ValueID) {
		if cast, known := after[id]; known {
			t.emit(cast)
		}
	}
	args := b.Args
	t.rebuild(b, func(inst ir.Value) {
		for ; len(args) > 0; args = args[1:] {
			emitAfter(args[0])
		}
		if call := view.AsCall(inst); call.Exists() {
			t.typeCall(call)
		}
		t.castOperands(inst)
		t.emit(inst)
		if inst.Op().IsCall() && inst.Type() != t.plainType(inst) {
			t.castResult(inst)
		}
		emitAfter(inst.ID)
	})
}

// castResult lets a cast to the plain type take the place of a call that has just been emitted.
func (t *typer) castResult(call ir.Value) {
	moved := t.m.Value(t.m.AddValue(*call.Data()))
	moved.Data().Name = ir.Str{}
	t.emitted[len(t.emitted)-1] = moved.ID
	cast := t.newInstruction(call, bitcastTo(t.plainType(call)), uses(moved)...)
	was, d := *call.Data(), call.Data()
	*d = *cast.Data()
	d.Name, d.Block, d.Index = was.Name, was.Block, was.Index
	t.emit(call)
}

func (t *typer) typeCall(call view.Call) {
	signature, callee := call.Signature(), call.Callee().AsFunction()
	if t.plainSignatures[callee.ID] == signature {
		signature = callee.ValueType()
	}
	signature = withPointees(signature, call.Attributes())
	if callee.Intrinsic() != "" {
		signature = t.intrinsicType(callee, signature)
		setOperand(call.Value, view.CallCalleeSlot, t.declare(declarationOf(callee, signature)).Value)
	}
	call.Data().Imm[view.CallSignatureSlot], call.Data().Type = uint32(signature.ID), signature.Result().ID
}

// intrinsicType gives the pointers in the type of a call the pointees that its intrinsic asks for.
func (t *typer) intrinsicType(callee ir.Global, call ir.Type) ir.Type {
	patterns := callee.Header().Signature.Types()
	types := append([]ir.TypeID{call.Result().ID}, call.MemberIDs()...)
	var overloads []ir.Type
	for i, id := range types {
		overloads = appendOverloads(overloads, patterns.At(i), t.m.Type(id), false)
	}
	for i, id := range types {
		p, own := patterns.At(i), t.m.Type(id)
		switch {
		case !own.IsPointers() || p.Form != intrinsic.Pointer && int(p.Ref) >= len(overloads):
		case p.Form == intrinsic.Pointer:
			types[i] = t.typeOfPattern(p).ID
		case p.Form == intrinsic.To:
			types[i] = pointerTo(overloads[p.Ref], own).ID
		case p.Form == intrinsic.ToLane || p.Form == intrinsic.ToLanes:
			types[i] = pointerTo(overloads[p.Ref].Lane(), own).ID
		}
	}
	if places, listed := fallbacks.Pointer(strings.TrimPrefix(callee.Intrinsic(), intrinsicPrefix)); listed {
		types[1+places[0]] = pointerTo(call.Member(places[1]), call.Member(places[0])).ID
	}
	return t.m.Type(types[0]).Function(types[1:], call.IsVariadic())
}

// typeOfPattern returns the type of a pattern that is not overloaded, and i8 for any other.
func (t *typer) typeOfPattern(p intrinsic.Pattern) ir.Type {
	switch {
	case p.Form == intrinsic.Pointer:
		return t.typeOfPattern(p.Parts.At(0)).PointerIn(p.Number)
	case p.Form == intrinsic.Struct && p.Parts.Len() == 0:
		return t.m.StructType(false, nil)
	case p.Form == intrinsic.Integer:
		return t.m.IntType(p.Number)
	case p.Form == intrinsic.Vector:
		return t.typeOfPattern(p.Parts.At(0)).Vector(p.Number, false)
	case p.Form == intrinsic.Primitive && p.Kind != typekind.None:
		return t.m.Primitive(p.Kind)
	}
	return t.m.IntType(8)
}
