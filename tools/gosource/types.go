package gosource

import (
	"fmt"
	"strconv"

	"github.com/llvet/llvet/generated/gonames"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
)

// longestType is how long the text of a type may be before it gets a variable.
const longestType = 60

func (w *writer) typeOf(t ir.Type) string {
	known, isMet := w.types[t.ID]
	switch {
	case !t.Exists():
		return w.from("runtime", "module", "Type{}")
	case known != nil:
		return known.use()
	case isMet || t.IsOpaque():
		// It is opaque, or leads to itself.
		return w.declareType(t, structStem(t), call("b.OpaqueStruct", w.structName(t)))
	case t.IsIdentified():
		return w.namedStruct(t)
	}
	text, stem := w.literalType(t)
	if stem == "" && len(text) <= longestType {
		return text
	}
	return w.declareType(t, stemOf(stem, "shape"), text)
}

func (w *writer) declareType(t ir.Type, stem, text string) string {
	v := w.names.newOuter(stem)
	w.types[t.ID], w.typeLines = v, append(w.typeLines, line{v, text})
	return v.use()
}

func structStem(t ir.Type) string { return stemOf(t.Name(), "struct") }

func (w *writer) structName(t ir.Type) string {
	if w.m.Numbered[t.ID] {
		return `""`
	}
	return strconv.Quote(t.Name())
}

func (w *writer) namedStruct(t ir.Type) string {
	w.types[t.ID] = nil
	fields, _ := w.literalType(t)
	if opaque := w.types[t.ID]; opaque != nil {
		w.typeLines = append(w.typeLines, line{text: call("b.SetFields", opaque.use(), fields)})
		return opaque.name
	}
	return w.declareType(t, structStem(t), call("b.NamedStruct", w.structName(t), fields))
}

func (w *writer) members(t ir.Type) (all []string) {
	for _, member := range t.Members() {
		all = append(all, w.typeOf(member))
	}
	return all
}

// literalType returns the call that makes a type and, for one that is to have a variable, what that is named after.
func (w *writer) literalType(t ir.Type) (text, stem string) {
	length, space := strconv.FormatUint(t.Len(), 10), fmt.Sprint(t.Space())
	switch {
	case gonames.Type(t.Kind()) != "":
		return call("b." + gonames.Type(t.Kind())), t.String()
	case t.IsInt():
		return call("b.IntType", fmt.Sprint(t.Bits())), t.String()
	case t.IsByte():
		return call("b.ByteType", fmt.Sprint(t.Bits())), t.String()
	case t.IsPointer() && t.Pointee().Exists():
		return call("b.PointerTo", w.typeOf(t.Pointee()), space), ""
	case t.IsPointer() && t.Space() != 0:
		return call("b.PointerTypeIn", space), "ptr" + space
	case t.IsPointer():
		return call("b.PointerType"), "ptr"
	case t.IsArray():
		return call("b.ArrayType", length, w.typeOf(t.Element())), ""
	case t.IsScalableVector():
		return call("b.ScalableVectorType", length, w.typeOf(t.Element())), ""
	case t.IsVector():
		return call("b.VectorType", length, w.typeOf(t.Element())), ""
	case t.IsVariadic():
		return call("b.VariadicType", list(append([]string{w.typeOf(t.Result())}, w.members(t)...))), ""
	case t.IsFunction():
		return call("b.FunctionType", list(append([]string{w.typeOf(t.Result())}, w.members(t)...))), ""
	case t.Kind() == typekind.Target:
		args := []string{strconv.Quote(t.Name()), w.from("runtime", "module", "Type{"+list(w.members(t))+"}")}
		args[1] = "[]" + args[1]
		for _, number := range t.Ints() {
			args = append(args, fmt.Sprint(number))
		}
		return call("b.TargetType", args...), ""
	case t.IsPacked():
		return call("b.PackedStructType", list(w.members(t))), ""
	}
	return call("b.StructType", list(w.members(t))), ""
}
