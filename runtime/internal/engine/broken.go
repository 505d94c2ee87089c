package engine

import (
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/runtime/ir"
)

// spreadBroken marks the constants and the nodes that hold something broken.
func spreadBroken(m *ir.Module) {
	for id := m.Values.First(); id < m.Values.Len(); id++ {
		v := m.Value(ir.ValueID(id))
		for _, operand := range v.Operands().All() {
			if operand.Kind() == ir.ForwardValue || operand.IsBroken() && operand.IsConstant() && (!operand.IsGlobal() || !operand.Type().Exists()) {
				v.Data().Broken = true
			}
		}
	}
	var holders []ir.Metadata
	for id := m.Nodes.First(); id < m.Nodes.Len(); id++ {
		node := m.Metadata(ir.MetadataID(id))
		if node.Value().IsBroken() && !node.Value().IsGlobal() {
			node.Data().Broken = true
		}
		for _, ref := range node.Refs() {
			if m.Nodes.At(ref).Broken {
				holders = append(holders, node)
				break
			}
		}
	}
	for _, node := range holders {
		node.Data().Broken = true
	}
	if len(holders) > 0 {
		spreadThroughTuples(m, holders)
	}
}

// spreadThroughTuples marks the tuples that lead to a broken one. Rules follow
// those to any depth. Of debug info, which is all connected, they look only at neighbours.
func spreadThroughTuples(m *ir.Module, broken []ir.Metadata) {
	holders := map[ir.Metadata][]ir.Metadata{}
	for id := m.Nodes.First(); id < m.Nodes.Len(); id++ {
		tuple := m.Metadata(ir.MetadataID(id)).If(mdkind.MDTuple)
		for _, operand := range tuple.All() {
			if operand.Is(mdkind.MDTuple) {
				holders[operand] = append(holders[operand], tuple)
			}
		}
	}
	for i := 0; i < len(broken); i++ {
		for _, holder := range holders[broken[i]] {
			if !holder.IsBroken() {
				holder.Data().Broken = true
				broken = append(broken, holder)
			}
		}
	}
}
