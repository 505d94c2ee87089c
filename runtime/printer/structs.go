package printer

import (
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/generated/writers"
	"github.com/llvet/llvet/runtime/ir"
)

// structFinder lists the identified structs that a module uses, in the order in which LLVM meets them.
type structFinder struct {
	m     *ir.Module
	found []ir.Type
	// The tables say what has been seen, by its ID.
	types, values, nodes, lists []bool
}

// Structs returns the identified structs that a module uses.
func Structs(m *ir.Module) []ir.Type { return findStructs(m, sortGlobals(m)) }

func findStructs(m *ir.Module, globals [4][]ir.Global) []ir.Type {
	f := structFinder{m: m, lists: make([]bool, m.Words.Len()), values: make([]bool, m.Values.Len()), nodes: make([]bool, m.Nodes.Len())}
	for t := range m.TypesAfter(0) {
		f.types = append(f.types, make([]bool, int(t.ID)+1-len(f.types))...)
	}
	for _, g := range slices.Concat(globals[:]...) {
		f.global(g)
	}
	for _, g := range slices.Concat(globals[:]...) {
		f.attachments(g.Value)
	}
	for _, named := range m.Named {
		for _, id := range named.Nodes {
			f.node(id)
		}
	}
	return f.found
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
	if f.nodes[root] {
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

func (f *structFinder) visitType(root ir.Type) {
	if !f.types[root.ID] {
		f.newType(root)
	}
}

func (f *structFinder) newType(root ir.Type) {
	f.types[root.ID] = true
	for pending := []ir.Type{root}; len(pending) > 0; {
		t := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if t.IsIdentified() && !t.IsBroken() || t.IsIdentified() && t.Count() > 0 {
			f.found = append(f.found, t)
		}
		inner := []ir.TypeID{t.Element().ID, t.Pointee().ID, t.Result().ID}
		for _, id := range slices.Backward(append(inner, t.MemberIDs()...)) {
			if !f.types[id] {
				f.types[id], pending = true, append(pending, f.m.Type(id))
			}
		}
	}
}
