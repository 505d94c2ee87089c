package engine

import (
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// Following all metadata from its roots is dear, and matters only where a node has
// a fault or a location is out of place. These checks rule out the second for
// nearly every module: locations stand only under !dbg, in records and in the
// distinct tuples of loops, and those tuples only under !llvm.loop.

// longestLoop is the most operands that a distinct tuple is searched for a location.
const longestLoop = 32

// bearsLocation reports whether a node is a location, or may be a loop's tuple that holds one.
func bearsLocation(node ir.Metadata) bool {
	d := node.Data()
	return d.Kind() == mdkind.DILocation || d.Distinct && d.Kind() == mdkind.MDTuple && (d.Count > longestLoop || !node.AllAre(^mdkind.DILocation))
}

// mayMisplace reports whether a node holds a location, or a loop's tuple, though it is neither a location nor that tuple.
func mayMisplace(node ir.Metadata) bool {
	m := node.Module()
	for _, ref := range node.Refs() {
		if m.Metadata(ir.MetadataID(ref)).Is(mdkind.DILocation|mdkind.MDTuple) && isMisplaced(m.Metadata(ir.MetadataID(ref)), node) {
			return true
		}
	}
	return false
}

func isMisplaced(operand, holder ir.Metadata) bool {
	if operand.Is(mdkind.DILocation) {
		return !holder.IsDistinct() || !holder.Is(mdkind.MDTuple)
	}
	return operand.IsDistinct() && operand != holder && bearsLocation(operand)
}

func globalMayMisplace(global ir.Global) bool {
	for _, a := range global.Attachments() {
		if bearsLocation(global.Module().Metadata(a.Node)) {
			return true
		}
	}
	return false
}

// bodyMayMisplace looks at the attachments and the operands of the loaded body.
func bodyMayMisplace(m *ir.Module) bool {
	if m.Body.AttachedNames != 0 {
		for _, a := range m.Attachments.Own() {
			if a.Name != "dbg" && a.Name != "llvm.loop" && bearsLocation(m.Metadata(a.Node)) {
				return true
			}
		}
	}
	if m.Body.Operands&(1<<ir.MetadataValue) != 0 {
		for i, summary := range m.Body.Summaries {
			if summary&(1<<ir.MetadataValue) != 0 && operandsBearLocation(m.Value(m.Body.Insts[i]), -1) {
				return true
			}
		}
	}
	for _, id := range m.Body.Records {
		if record := m.Value(id); operandsBearLocation(record, view.LocationSlot(record.Op())) {
			return true
		}
	}
	return false
}

func operandsBearLocation(user ir.Value, except int) bool {
	for i, use := range user.UseList() {
		if node := user.Module().Used(use).Metadata(); node.Is(mdkind.DILocation|mdkind.MDTuple) && i != except && bearsLocation(node) {
			return true
		}
	}
	return false
}
