package gosource

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/gonames"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

func (w *writer) add(v *variable, text string) { w.bodyLines = append(w.bodyLines, line{v, text}) }

// localStem names a variable after a local, or after its number.
func localStem(v ir.Value, prefix string) string {
	if v.Text() == "" {
		return prefix + fmt.Sprint(v.Data().Name.Offset)
	}
	return stemOf(v.Text(), prefix)
}

func (w *writer) blocks(b *ir.Body, declare func(stem string) *variable) (lines []line) {
	for _, id := range b.Blocks {
		block := w.m.Value(id)
		w.values[id] = declare(localStem(block, "block"))
		lines = append(lines, line{w.values[id], call(w.values[b.Function].use()+".Block", strconv.Quote(block.Text()))})
	}
	return lines
}

func (w *writer) block(v ir.Value) string {
	if !v.IsBlock() {
		return w.from("runtime", "module", "Block{}")
	}
	return w.value(v)
}

// body writes one in a block of Go, so that each has its own names.
func (w *writer) body(b *ir.Body) {
	w.names.startBlock()
	w.m.NumberLocals(b)
	w.add(nil, "{")
	for i, id := range b.Args {
		arg := w.names.newInner(localStem(w.m.Value(id), "v"))
		w.values[id], arg.isIdle = arg, true
		w.add(arg, call(w.values[b.Function].use()+".Arg", strconv.Itoa(i)))
	}
	if len(b.Blocks) > 0 && w.values[b.Blocks[0]] == nil {
		w.bodyLines = append(w.bodyLines, w.blocks(b, w.names.newInner)...)
	}
	var openPhis []view.Phi
	for v := range w.m.Statements(b) {
		if v.IsBlock() {
			w.add(nil, "\n"+call("b.At", w.value(v)))
			continue
		}
		w.statement(v)
		if phi := view.AsPhi(v); phi.Exists() && phi.Values().Len() > 0 {
			openPhis = append(openPhis, phi)
		}
	}
	for _, phi := range openPhis {
		w.add(nil, w.value(phi.Value)+w.pairs("AddIncoming", phi.Values(), phi.Blocks()))
	}
	w.add(nil, "}\n")
}

func (w *writer) statement(v ir.Value) {
	text := w.operation("b.", v)
	if v.Text() != "" && v.IsInstruction() {
		text += "." + call("Named", strconv.Quote(v.Text()))
	}
	text += w.attachments(v)
	if call := view.AsCall(v); call.Exists() {
		text += w.attributes(call.Attributes(), call.ArgCount(), "ArgAttributes")
	}
	if v.Type().IsVoid() {
		w.add(nil, text)
		return
	}
	result := w.names.newInner(localStem(v, "v"))
	w.values[v.ID] = result
	w.add(result, text)
	if later := w.standIns[v.ID]; later != nil {
		w.add(nil, call("b.Resolve", later.use(), result.use()))
	}
}

// standIn writes an instruction that comes later.
func (w *writer) standIn(v ir.Value) string {
	if w.standIns[v.ID] == nil {
		w.standIns[v.ID] = w.names.newInner(localStem(v, "v") + "Later")
		w.add(w.standIns[v.ID], call("b.Later", w.typeOf(v.Type())))
	}
	return w.standIns[v.ID].use()
}

// pairs writes a chain of calls, each with a value and a block.
func (w *writer) pairs(method string, values, blocks ir.Operands) (chain string) {
	for i, v := range values.All() {
		if chain += "."; values.Len() > 2 {
			chain += "\n"
		}
		chain += call(method, w.value(v), w.block(blocks.At(i)))
	}
	return chain
}

// operation writes an instruction, a debug record or a constant expression as a call of a receiver's method.
func (w *writer) operation(receiver string, v ir.Value) string {
	if v.Op().IsCall() {
		return w.call(view.AsCall(v)) + w.options(v)
	}
	method := methodFor(v)
	var args []string
	for _, field := range method.Fields {
		args = append(args, w.arguments(v, field, method.Fixed)...)
	}
	return call(receiver+method.Name, list(args)) + w.options(v)
}

// methodFor returns the one that takes just the operands which an operation has, or else the first.
func methodFor(v ir.Value) gonames.Maker {
	methods := gonames.Methods(v.Op())
	for _, method := range methods {
		fits := true
		for slot := range method.Fixed {
			takes := func(field gonames.Field) bool {
				return field.Slot == slot && (field.Kind == "value" || field.Kind == "label")
			}
			fits = fits && slices.ContainsFunc(method.Fields, takes) == v.Operand(slot).Exists()
		}
		if fits {
			return method
		}
	}
	return methods[0]
}

func (w *writer) arguments(v ir.Value, field gonames.Field, fixed int) (args []string) {
	switch field.Kind {
	case "value":
		return []string{w.value(v.Operand(field.Slot))}
	case "label":
		return []string{w.block(v.Operand(field.Slot))}
	case "metadata":
		return []string{w.metadata(v.Operand(field.Slot).Metadata())}
	case "values", "labels":
		return w.valuesOf(v.Operands().Slice(fixed, v.Operands().Len()))
	case "type":
		return []string{w.typeOf(w.m.Type(ir.TypeID(v.Data().Imm[field.Slot])))}
	case "indices":
		for _, index := range w.m.Counted(v.Data().Imm[field.Slot]) {
			args = append(args, fmt.Sprint(index))
		}
		return args
	}
	return []string{w.enum(field.Kind, v.Data().Imm[field.Slot])}
}

// options writes the chain of calls that set what an operation's method does not take.
func (w *writer) options(v ir.Value) (chain string) {
	flags, words := v.Flags(), v.Data().Imm
	if slot := view.SpaceSlot(v.Op()); slot >= 0 && words[slot] != w.m.Layout.AllocaSpace {
		chain += "." + call("Space", fmt.Sprint(words[slot]))
	}
	if v.Has(op.FlagAtomic) {
		chain += "." + call("Atomic", w.enum("Ordering", words[view.OrderingSlot(v.Op())]))
	}
	if names, _ := flagsOf(gonames.Flags, uint32(flags&^op.FlagAtomic)); names != nil {
		chain += "." + call("With", w.joined("op", names))
	}
	if slot := view.ScopeSlot(v.Op()); slot >= 0 && words[slot] != 0 {
		chain += "." + call("Scope", strconv.Quote(w.m.ScopeName(words[slot])))
	}
	if slot := view.AlignSlot(v.Op()); slot >= 0 && words[slot] != 0 {
		chain += "." + call("Align", fmt.Sprint(ir.Align(words[slot]).Bytes()))
	}
	if gep := view.AsGetElementPtr(v); gep.HasRange() {
		chain += "." + call("InRange", fmt.Sprint(gep.RangeStart()), fmt.Sprint(gep.RangeEnd()))
	}
	cases := view.AsSwitch(v)
	return chain + w.pairs("AddCase", cases.Cases(), cases.Targets())
}

func (w *writer) call(c view.Call) (text string) {
	callee := w.value(c.Callee())
	if !c.Callee().IsAsm() && c.Callee().AsGlobal().ValueType() != c.Signature() {
		callee = call("builder.As", w.typeOf(c.Signature()), callee)
	}
	method, args := "b.Call", []string{callee}
	switch c.Op() {
	case op.Invoke:
		method, args = "b.Invoke", append(args, w.block(c.Normal()), w.block(c.Unwind()))
	case op.CallBr:
		method, args = "b.CallBr", append(args, w.block(c.Normal()), "[]"+w.from("runtime", "module", "Block")+"{"+list(w.valuesOf(c.Indirect()))+"}")
	}
	text = call(method, list(append(args, w.valuesOf(c.Args())...)))
	if c.Tail() != enum.TailKind(0) {
		text += "." + call("Tail", w.enum("TailKind", uint32(c.Tail())))
	}
	if c.Convention() != c.Callee().AsFunction().Header().Convention {
		text += "." + call("Convention", w.enum("CallConv", uint32(c.Convention())))
	}
	for _, bundle := range c.Bundles().All() {
		text += "." + call("Bundle", append([]string{strconv.Quote(bundle.Text())}, w.valuesOf(bundle.Operands())...)...)
	}
	return text
}
