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
	m, call := inst.Module(), view.Call{Value: inst}
	if code, releases := op.ForCall(call.Callee().AsFunction().Name()); m.Has(releases) && (call.Function().Exists() || readsAsRecords(m)) {
		return code
	}
	return op.None
}

// declaresDebugCalls reports whether one of a module's or an overlay's own functions is an llvm.dbg.*.
func declaresDebugCalls(m *ir.Module) bool {
	globals := m.Globals.Own()
	for i := range globals {
		if code, _ := op.ForCall(globals[i].Name); code != op.None {
			return true
		}
	}
	return false
}

func readsAsRecords(m *ir.Module) bool {
	return m.Has(release.DebugRecordsOnly) || m.Bitcode && m.Has(release.DebugRecordsInBitcode)
}

// convertDebugCalls adds a record for each call of llvm.dbg.*, so that one set of
// rules serves both forms. The calls stay only where LLVM verifies them as calls.
func (w *worker) convertDebugCalls() {
	m := w.m
	written, found, stay := len(m.Body.Records), false, !m.Has(op.DbgValue.Releases())
	for inst := range m.Instructions() {
		code, call := recordFor(inst), view.Call{Value: inst}
		if found = found || code != op.None; code != op.None && !isObsolete(code, call) {
			stay = addRecord(code, call).SetsCallFormat() || stay
		}
	}
	if !found {
		return
	}
	if written > 0 {
		slices.SortStableFunc(m.Body.Records, func(a, b ir.ValueID) int { return cmp.Compare(m.Value(a).Index(), m.Value(b).Index()) })
	}
	stay = stay && w.keepsDebugInfo && !readsAsRecords(m)
	m.Sift(func(inst ir.Value) bool {
		code := recordFor(inst)
		return code == op.None || stay && !isObsolete(code, view.Call{Value: inst})
	})
}

func hasOffset(code op.Code, call view.Call) bool { return code == op.DbgValue && call.ArgCount() == 4 }

// isObsolete reports whether LLVM drops a call for an offset that it can no longer express.
func isObsolete(code op.Code, call view.Call) bool {
	return hasOffset(code, call) && !call.Arg(1).IsNull() && !call.Module().Has(release.DebugValueOffsets)
}

func addRecord(code op.Code, call view.Call) view.VariableRecord {
	m := call.Module()
	var buffer [7]ir.Use
	operands := buffer[:0]
	for i, arg := range call.Args().Slice(0, len(buffer)-1).All() {
		if i != 1 || !hasOffset(code, call) {
			operands = append(operands, ir.Use{Value: unwrapped(arg), Pos: arg.Pos()})
		}
	}
	dbg, place := call.Attachment("dbg"), view.LocationSlot(code)
	operands = slices.Insert(buffer[:max(len(operands), place)], place, ir.Use{Value: wrap(m.Metadata(dbg.Node)), Pos: cmp.Or(dbg.At, call.Pos())})
	record := *call.Data()
	record.Kind, record.Op, record.Attachments = ir.RecordValue, code, 0
	record.SetRecordCallee(call.Callee().ID)
	id := m.AddUser(record, operands...)
	m.Body.Records = append(m.Body.Records, id)
	return view.AsVariableRecord(m.Value(id))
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
	return md.Module().AddMetadataValue(md.ID, 0)
}
