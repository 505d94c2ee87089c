package engine

import (
	"cmp"
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// recordFor returns the debug record that an instruction stands for, or op.None.
func recordFor(inst ir.Value) op.Code {
	if inst.Op() != op.Call {
		return op.None
	}
	if code, releases := op.ForCall(view.Call{Value: inst}.Function().Name()); inst.Module().Has(releases) {
		return code
	}
	return op.None
}

// convertDebugCalls adds a record for each call of llvm.dbg.*, so that one set of
// rules serves both forms. The calls stay only where LLVM verifies them as calls.
func (w *worker) convertDebugCalls() {
	m := w.m
	written, stay, converted := len(m.Body.Records), w.keepsDebugInfo && !m.Has(release.DebugRecordsOnly), false
	for inst := range m.Instructions() {
		if code := recordFor(inst); code != op.None {
			converted = true
			addRecord(code, view.Call{Value: inst})
		}
	}
	if !converted {
		return
	}
	if written > 0 {
		slices.SortStableFunc(m.Body.Records, func(a, b ir.ValueID) int { return cmp.Compare(m.Value(a).Index(), m.Value(b).Index()) })
	}
	if !stay {
		m.Sift(func(inst ir.Value) bool { return recordFor(inst) == op.None })
	}
}

func addRecord(code op.Code, call view.Call) {
	m, args := call.Module(), call.Args()
	var buffer [7]ir.Use
	operands := buffer[:0]
	for i, arg := range args.Slice(0, len(buffer)-1).All() {
		if code != op.DbgValue || args.Len() != 4 || i != 1 {
			operands = append(operands, ir.Use{Value: unwrapped(arg), Pos: arg.Pos()})
		} else if !arg.IsNull() && !m.Has(release.DebugValueOffsets) {
			return
		}
	}
	dbg, place := call.Attachment("dbg"), 3
	if code == op.DbgLabel {
		place = 1
	}
	operands = slices.Insert(buffer[:max(len(operands), place)], place, ir.Use{Value: wrap(m.Metadata(dbg.Node)), Pos: cmp.Or(dbg.At, call.Pos())})
	record := *call.Data()
	record.Kind, record.Op, record.Imm, record.Attachments = ir.RecordValue, code, [5]uint32{uint32(call.Callee().ID)}, 0
	m.Body.Records = append(m.Body.Records, m.AddUser(record, operands...))
}

// unwrapped reads an argument as LLVM does: a tuple of one constant is the constant, and !{null} is !{}.
func unwrapped(arg ir.Value) ir.ValueID {
	switch md, m := arg.Metadata(), arg.Module(); {
	case !md.Is(mdkind.MDTuple) || md.Len() != 1:
	case md.At(0).Is(mdkind.MDValue):
		return wrap(md.At(0))
	case !md.At(0).Exists():
		return wrap(m.Metadata(m.AddNode(mdkind.MDTuple, md.Pos(), 0, 0)))
	}
	return arg.ID
}

func wrap(md ir.Metadata) ir.ValueID {
	return md.Module().AddValue(ir.ValueData{Kind: ir.MetadataValue, Imm: [5]uint32{uint32(md.ID)}})
}
