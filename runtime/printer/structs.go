package printer

import (
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/generated/writers"
	"github.com/llvet/llvet/runtime/internal/parallel"
	"github.com/llvet/llvet/runtime/ir"
)

// structFinder lists the types that a part of a module names, in the order in which LLVM meets them.
type structFinder struct {
	m     *ir.Module
	named []ir.Type
	// The tables say what has been seen, by its ID. That of nodes is nil if none leads to a struct.
	types, values, nodes, lists []bool
}

// Structs returns the identified structs that a module uses.
func Structs(m *ir.Module) []ir.Type {
	globals := sortGlobals(m)
	return findStructs(m, slices.Concat(globals[:]...))
}

func findStructs(m *ir.Module, globals []ir.Global) []ir.Type {
	inNodes := hasStructsInNodes(m)
	parts := splitEvenly(globals)
	finders := make([]*structFinder, len(parts))
	parallel.Each(len(parts), len(parts), func(i int) {
		finders[i] = newStructFinder(m, inNodes)
		for _, g := range parts[i] {
			finders[i].global(g)
		}
	})
	last := finders[len(finders)-1]
	for _, g := range globals {
		last.attachments(g.Value)
	}
	for _, named := range m.Named {
		for _, id := range named.Nodes {
			last.node(id)
		}
	}
	return structsIn(finders...)
}

func newStructFinder(m *ir.Module, followsNodes bool) *structFinder {
	f := &structFinder{m: m, lists: make([]bool, m.Words.Len()), values: make([]bool, m.Values.Len())}
	for t := range m.TypesAfter(0) {
		f.types = append(f.types, make([]bool, int(t.ID)+1-len(f.types))...)
	}
	if followsNodes {
		f.nodes = make([]bool, m.Nodes.Len())
	}
	return f
}

func hasStructsInNodes(m *ir.Module) bool {
	f := newStructFinder(m, false)
	for id := range ir.MetadataID(m.Nodes.Len()) {
		if md := m.Metadata(id); md.Is(mdkind.MDValue) && md.Value().IsConstant() {
			f.constant(md.Value())
		}
	}
	return len(structsIn(f)) > 0
}

func (f *structFinder) global(g ir.Global) {
	f.visitType(g.ValueType())
	f.attributes(g.Attributes())
	for _, operand := range g.Operands().All() {
		f.constant(operand)
	}
	body := g.Body()
	if body == nil {
		return
	}
	for _, id := range body.Insts {
		f.instruction(f.m.Value(id))
	}
	for _, id := range body.Records {
		f.instruction(f.m.Value(id))
	}
}

func (f *structFinder) instruction(inst ir.Value) {
	f.visitType(inst.Type())
	call := view.AsCall(inst)
	if call.Exists() {
		// LLVM holds the callee after the arguments.
		for _, operand := range call.Rest().All() {
			f.operand(operand)
		}
	}
	for _, use := range inst.UseList() {
		if operand := f.m.Used(use); operand.Kind() > ir.InstructionValue {
			f.operand(operand)
		}
	}
	writers.EachType(inst, f.visitType)
	if call.Exists() {
		f.attributes(call.Attributes())
	}
	f.attachments(inst)
}

func (f *structFinder) operand(v ir.Value) {
	switch {
	case v.Kind() == ir.MetadataValue:
		f.node(v.Metadata().ID)
	case v.Kind() == ir.BundleValue:
		for _, inner := range v.Operands().All() {
			f.operand(inner)
		}
	case v.Kind() > ir.IntValue:
		f.constant(v)
	}
}

func (f *structFinder) attributes(list ir.AttrList) {
	if list.ID == 0 || f.lists[list.ID] {
		return
	}
	f.lists[list.ID] = true
	for _, set := range list.Sets() {
		for _, a := range f.m.AttrSet(ir.AttrSetID(set)).All() {
			f.visitType(f.m.Type(a.Type))
		}
	}
}

func (f *structFinder) attachments(v ir.Value) {
	if f.nodes == nil {
		return
	}
	for _, a := range v.Attachments() {
		f.node(a.Node)
	}
}

func (f *structFinder) constant(root ir.Value) {
	var buffer [16]ir.ValueID
	for pending := append(buffer[:0], root.ID); len(pending) > 0; {
		v := f.m.Value(pending[len(pending)-1])
		pending = pending[:len(pending)-1]
		if !v.IsConstant() || v.IsGlobal() || f.values[v.ID] {
			continue
		}
		f.values[v.ID] = true
		f.visitType(v.Type())
		writers.EachType(v, f.visitType)
		for _, use := range slices.Backward(v.UseList()) {
			pending = append(pending, use.Value)
		}
	}
}

func (f *structFinder) node(root ir.MetadataID) {
	if f.nodes == nil || f.nodes[root] {
		return
	}
	var buffer [16]ir.MetadataID
	for pending := append(buffer[:0], root); len(pending) > 0; {
		md := f.m.Metadata(pending[len(pending)-1])
		pending = pending[:len(pending)-1]
		if f.nodes[md.ID] {
			continue
		}
		f.nodes[md.ID] = true
		if md.Is(mdkind.MDValue) {
			f.constant(md.Value())
		}
		for _, ref := range slices.Backward(md.Refs()) {
			if !f.nodes[ref] {
				pending = append(pending, ir.MetadataID(ref))
			}
		}
	}
}

func (f *structFinder) visitType(t ir.Type) {
	if !f.types[t.ID] {
		f.types[t.ID], f.named = true, append(f.named, t)
	}
}

// structsIn returns the identified structs in the types that some finders have met, in turn.
func structsIn(finders ...*structFinder) (found []ir.Type) {
	m, seen := finders[0].m, make([]bool, len(finders[0].types))
	var pending []ir.Type
	push := func(id ir.TypeID) {
		if !seen[id] {
			seen[id], pending = true, append(pending, m.Type(id))
		}
	}
	for _, f := range finders {
		for _, root := range f.named {
			for push(root.ID); len(pending) > 0; {
				t := pending[len(pending)-1]
				pending = pending[:len(pending)-1]
				if t.IsIdentified() && (!t.IsBroken() || t.Count() > 0) {
					found = append(found, t)
				}
				inner := []ir.TypeID{t.Element().ID, t.Pointee().ID, t.Result().ID}
				for _, id := range slices.Backward(append(inner, t.MemberIDs()...)) {
					push(id)
				}
			}
		}
	}
	return found
}
