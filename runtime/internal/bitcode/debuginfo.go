package bitcode

import (
	"slices"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/decode"
	"github.com/llvet/llvet/runtime/ir"
)

// learnIdentifiers notes the composite types that a file from before LLVM 3.9 refers to by name.
func (r *reader) learnIdentifiers() {
	for _, link := range r.Upgrades.Identifiers {
		if r.Identified == nil {
			r.Identified = map[string]ir.MetadataID{}
		}
		r.Identified[r.Resolve(link.To).Text()] = r.Resolve(link.From).ID
	}
}

// upgradeDebugInfo turns the links of old debug info round, in the module's metadata from an ID on.
func (r *reader) upgradeDebugInfo(first ir.MetadataID) {
	m, old := r.M, r.Upgrades
	r.Upgrades = decode.Upgrades{}
	done := map[ir.Metadata]bool{}
	for _, link := range old.Subprograms {
		if list := r.Resolve(link.To).If(mdkind.MDTuple); !done[list] {
			done[list] = true
			for _, subprogram := range list.All() {
				if subprogram.Is(mdkind.DISubprogram) {
					subprogram.Refs()[records.DISubprogramUnitSlot] = uint32(r.Resolve(link.From).ID)
				}
			}
		}
	}
	oldVariables := false
	for _, link := range old.Described {
		node, global := r.Resolve(link.From), r.Resolve(link.To).Value()
		isVariable := node.Is(mdkind.DIGlobalVariable)
		oldVariables = oldVariables || isVariable
		if isVariable && global.Kind() == ir.VariableValue || !isVariable && global.Kind() == ir.FunctionValue && !global.AsGlobal().IsDeclaration() {
			r.attach(global, []ir.Attachment{{Name: "dbg", Node: node.ID, At: global.Pos()}})
		}
	}
	if !oldVariables || !r.spend(int64(m.Attachments.Len()), "the attachments of old variables") {
		return
	}
	clear(done)
	for id, end := first, m.Nodes.Len(); uint32(id) < end; id++ {
		if list := view.AsDICompileUnit(m.Metadata(id)).Globals().If(mdkind.MDTuple); !done[list] {
			done[list] = true
			for i := range list.Len() {
				wrapped := r.withExpression(list.At(i))
				list.Refs()[i] = uint32(wrapped)
			}
		}
	}
	for i := m.Attachments.Len(); i > 0; i-- {
		a := m.Attachments.At(i - 1)
		a.Node = r.withExpression(m.Metadata(a.Node))
	}
}

// withExpression wraps a DIGlobalVariable in a DIGlobalVariableExpression.
func (r *reader) withExpression(variable ir.Metadata) ir.MetadataID {
	if !variable.Is(mdkind.DIGlobalVariable) {
		return variable.ID
	}
	const kind = mdkind.DIGlobalVariableExpression
	node := ir.NodeData{Pos: variable.Pos(), Distinct: true}
	words := r.BeginNode(&node, kind, 2, kind.Words())
	words[records.DIGlobalVariableExpressionVarSlot] = uint32(variable.ID)
	words[records.DIGlobalVariableExpressionExprSlot] = uint32(r.Resolve(r.EmptyExpression()).ID)
	return ir.MetadataID(r.M.Nodes.Add(node))
}

// upgradeExpression rewrites the operations whose meaning has changed since a version of the record.
func upgradeExpression(version uint64, elements []uint64) []uint64 {
	if version >= 3 {
		return elements
	}
	if last := len(elements) - 3; version == 0 && last >= 0 && elements[last] == uint64(enum.DW_OP_bit_piece) {
		elements[last] = uint64(enum.DW_OP_LLVM_fragment)
	}
	if version <= 1 && len(elements) > 0 && elements[0] == uint64(enum.DW_OP_deref) {
		// It was done last, but for a fragment.
		end := len(elements)
		if end >= 4 && elements[end-3] == uint64(enum.DW_OP_LLVM_fragment) {
			end -= 3
		}
		elements = slices.Concat(elements[1:end], elements[:1], elements[end:])
	}
	var upgraded []uint64
	for len(elements) > 0 {
		operation, size := enum.Operation(elements[0]), 1+int(records.OldOperationArguments(elements[0]))
		arguments := elements[1:min(size, len(elements))]
		elements = elements[1+len(arguments):]
		switch operation {
		case enum.DW_OP_plus:
			upgraded = append(append(upgraded, uint64(enum.DW_OP_plus_uconst)), arguments...)
		case enum.DW_OP_minus:
			upgraded = append(append(append(upgraded, uint64(enum.DW_OP_constu)), arguments...), uint64(operation))
		default:
			upgraded = append(append(upgraded, uint64(operation)), arguments...)
		}
	}
	return upgraded
}
