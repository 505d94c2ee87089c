package engine

import (
	"cmp"
	"slices"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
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
		if code == op.None {
			continue
		}
		found = true
		if record := build.DebugRecord(code, call, m.Release); record.Exists() {
			record.Data().SetRecordCallee(call.Callee().ID)
			m.Body.Records = append(m.Body.Records, record.ID)
			stay = stay || view.AsVariableRecord(record).SetsCallFormat()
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
		return code == op.None || stay && !m.Has(build.UpgradeOfCall(code, view.Call{Value: inst}).Releases)
	})
}
