package builder

import (
	"math"
	"slices"

	"github.com/llvet/llvet/generated/di"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/module"
)

// DebugVariable is a parameter or a local variable of the source. A debugger shows it once [Debug.Declare] or [Debug.Value] says where it is.
type DebugVariable struct {
	module.Metadata
	location module.Metadata
}

// Parameter describes one, counted from 0, of the function that the cursor is in.
func (d *Debug) Parameter(index int, name string, line int, t module.Metadata) DebugVariable {
	defer d.b.c.Pin()()
	number := numberUpTo(index+1, math.MaxUint32)
	if number == 0 {
		d.b.c.Fault(rule.OperandType, "no function has a parameter %d", index)
	}
	scope, _ := d.scope()
	return d.variable(scope.subprogram, number, name, line, t)
}

// Local describes a variable of the current scope.
func (d *Debug) Local(name string, line int, t module.Metadata) DebugVariable {
	defer d.b.c.Pin()()
	scope, _ := d.scope()
	return d.variable(scope.node, 0, name, line, t)
}

func (d *Debug) variable(scope module.Metadata, arg uint32, name string, line int, t module.Metadata) DebugVariable {
	if !scope.Exists() {
		return DebugVariable{}
	}
	b := d.b
	node := b.Node(di.LocalVariable{Scope: scope, Name: name, Arg: arg, File: d.file, Line: lineNumber(line), Type: b.c.MetadataHandle(b.neededNode(t))})
	return DebugVariable{node, d.location(scope, line, 0)}
}

// Declare says at the cursor that a variable lives at an address, such as that of a [Builder.Local], for all its life.
func (d *Debug) Declare(variable DebugVariable, address Operand) {
	defer d.b.c.Pin()()
	d.track(op.DbgDeclare, d.b.DbgDeclare, variable, address)
}

// Value says that a variable which has no address has a value from the cursor on.
func (d *Debug) Value(variable DebugVariable, value Operand) {
	defer d.b.c.Pin()()
	d.track(op.DbgValue, d.b.DbgValue, variable, value)
}

// track makes a debug record or, in a release without those, the call that stands for it.
func (d *Debug) track(code op.Code, record func(described, variable, expression, location module.Metadata) Op, variable DebugVariable, operand Operand) {
	b := d.b
	if !variable.Exists() {
		b.c.Fault(rule.Syntax, "a variable is missing")
		return
	}
	described, expression := b.AsMetadata(operand), b.Expression()
	if b.c.M.Release.In(code.Releases()) {
		record(described, variable.Metadata, expression, variable.location)
		return
	}
	callee := fallbacks.RecordCall(code, b.c.M.Release)
	args := []Operand{b.AsOperand(described), b.AsOperand(variable.Metadata), b.AsOperand(expression)}
	if upgrade := op.UpgradeOf(callee); upgrade.Offset != 0 && !b.c.M.Release.In(upgrade.Releases) {
		args = slices.Insert(args, upgrade.Offset, Operand(b.Int(b.IntType(64), 0)))
	}
	b.Intrinsic(b.VoidType(), callee, args...).Attach("dbg", variable.location)
}
