package build

import (
	"cmp"
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// mostRecordOperands bounds those of a record that is made of a call with too many arguments.
const mostRecordOperands = 7

// DebugRecord adds the record of an opcode that a call of llvm.dbg.* stands for, as a release reads the call.
// It is absent if the release drops the call. It has the call's place, but no body lists it.
func DebugRecord(code op.Code, call view.Call, reader release.Release) ir.Value {
	m, upgrade := call.Module(), UpgradeOfCall(code, call)
	if upgrade.Offset != 0 && reader.In(upgrade.Releases) && !call.Arg(upgrade.Offset).IsNull() {
		return m.Value(0)
	}
	var buffer [mostRecordOperands]ir.Use
	operands := buffer[:0]
	for i, arg := range call.Args().Slice(0, len(buffer)-1).All() {
		if i == 0 || i != upgrade.Offset {
			operands = append(operands, ir.Use{Value: unwrapped(arg), Pos: arg.Pos()})
		}
	}
	if upgrade.Appends != 0 && reader.In(upgrade.Releases) {
		expression := &buffer[view.VariableRecordExpressionSlot]
		expression.Value = withOperation(m.Used(*expression), uint64(upgrade.Appends))
	}
	dbg, place := call.Attachment("dbg"), view.LocationSlot(code)
	location := ir.Use{Value: m.AddMetadataValue(dbg.Node, 0), Pos: cmp.Or(dbg.At, call.Pos())}
	operands = slices.Insert(buffer[:max(len(operands), place)], place, location)
	d := call.Data()
	record := ir.ValueData{Kind: ir.RecordValue, Op: code, Broken: d.Broken, Type: d.Type, Pos: d.Pos, Block: d.Block, Index: d.Index}
	return m.Value(m.AddUser(record, operands...))
}

// UpgradeOfCall returns that of a call which stands for a debug record. One without an offset to drop has none.
func UpgradeOfCall(code op.Code, call view.Call) op.Upgrade {
	upgrade := op.UpgradeOf(call.Callee().AsFunction().Name())
	// The arguments are the operands before the location, and the offset.
	if upgrade.Offset != 0 && call.ArgCount() != view.LocationSlot(code)+1 {
		return op.Upgrade{}
	}
	return upgrade
}

// unwrapped reads an argument as LLVM does: a tuple of one constant is the constant, and !{null} is !{}.
func unwrapped(arg ir.Value) ir.ValueID {
	switch md, m := arg.Metadata(), arg.Module(); {
	case !md.Is(mdkind.MDTuple) || md.Len() != 1:
	case md.At(0).Is(mdkind.MDValue):
		return m.AddMetadataValue(md.At(0).ID, 0)
	case !md.At(0).Exists():
		return m.AddMetadataValue(m.AddNode(mdkind.MDTuple, md.Pos(), 0, 0), 0)
	}
	return arg.ID
}

// withOperation returns an operand whose expression ends with one more operation. One that holds no whole expression stays.
func withOperation(operand ir.Value, operation uint64) ir.ValueID {
	m, expression := operand.Module(), operand.Metadata()
	elements := expression.Elements()
	place := FindOperation(elements, view.IsTrailing)
	if !expression.Is(mdkind.DIExpression) || expression.IsBroken() || place > len(elements) {
		return operand.ID
	}
	return m.AddMetadataValue(m.AddExpression(expression.Pos(), slices.Insert(elements, place, operation)), 0)
}

// FindOperation returns the place of the first operation of an expression that matches, or else
// that after the last, which is past the end if the expression lacks an operand.
func FindOperation(elements []uint64, matches func(operation uint64) bool) (place int) {
	for place < len(elements) && !matches(elements[place]) {
		operands, _, _ := view.OperationForm(elements[place])
		place += 1 + operands
	}
	return place
}
