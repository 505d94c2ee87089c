package upgrade

import (
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// readDebugCalls makes debug records of the calls of llvm.dbg.*, and drops their declarations.
// Text cannot mix the two, so all stay calls if it could not spell one as a record.
func (u *upgrader) readDebugCalls() {
	if !u.m.Has(release.DebugRecordsInBitcode) {
		return
	}
	codes := map[ir.ValueID]op.Code{}
	for fn := range u.m.AllGlobals() {
		if code, releases := op.ForCall(fn.Name()); u.m.Has(releases) && fn.Kind() == ir.FunctionValue && fn.IsDeclaration() {
			codes[fn.ID] = code
		}
	}
	if len(codes) == 0 {
		return
	}
	var calls, records []ir.Value
	for inst := range instructions(u.m) {
		call := view.AsCall(inst)
		code := codes[call.Callee().ID]
		// The parser takes such a call beside records, and simplifies the expression that it appends to.
		if inst.Op() != op.Call || code == op.None || build.UpgradeOfCall(code, call).Appends != 0 && !u.isText {
			continue
		}
		record := build.DebugRecord(code, call, u.m.Release)
		if record.Exists() && !canBeSpelt(record) {
			return
		}
		calls, records = append(calls, inst), append(records, record)
	}
	for i, call := range calls {
		u.edits.Remove(call)
		if records[i].Exists() {
			u.edits.InsertAfter(call, records[i].ID)
		}
		// The call is gone, and no longer counts as a use.
		call.UseList()[view.CallCalleeSlot].Value = 0
	}
	for id := range codes {
		if !u.isUsed(u.m.Value(id)) {
			u.dropped[id] = true
		}
	}
}

// canBeSpelt reports whether a record has a node wherever text needs one, and metadata in its other places.
func canBeSpelt(record ir.Value) bool {
	count := view.LocationSlot(record.Op()) + 1
	if record.Op() == op.DbgAssign {
		count = view.VariableRecordAddressExpressionSlot + 1
	}
	for i, operand := range record.Operands().All() {
		mayBeValue := record.Op() != op.DbgLabel && (i == view.VariableRecordDescribedSlot || i == view.VariableRecordAddressSlot)
		if md := operand.Metadata(); !md.Exists() || !mayBeValue && !md.Is(mdkind.AnyNode) {
			return false
		}
	}
	return record.Operands().Len() == count
}
