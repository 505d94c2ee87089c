package builder

import (
	"github.com/llvet/llvet/generated/di"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/module"
)

// debugScope is a subprogram or a lexical block, with its file and the subprogram that it lies in.
type debugScope struct{ node, file, subprogram module.Metadata }

// Function describes one that the module defines, under its name in the source, and returns its subprogram.
// That is then the function's scope, and its line the location. The type comes from [Debug.FunctionType];
// the zero Metadata takes and returns nothing. Give the function its linkage first.
func (d *Debug) Function(function Operand, name string, line int, t module.Metadata) module.Metadata {
	b := d.b
	defer b.c.Pin()()
	global := b.ChangeGlobal(function)
	if !global.AsFunction().Exists() {
		if global.Exists() {
			b.c.Fault(rule.OperandType, "%s is no function", global.Ref())
		}
		return module.Metadata{}
	}
	if !t.Exists() {
		t = d.FunctionType(module.Metadata{})
	}
	fields := di.Subprogram{
		Distinct: true, Name: name, LinkageName: linkageName(global, name), Scope: d.file, File: d.file,
		Line: lineNumber(line), ScopeLine: lineNumber(line), Type: t, Flags: enum.DIFlagPrototyped, Unit: d.unit,
	}
	d.markDefinition(&fields, d.isLocal(global))
	subprogram := b.Node(fields)
	global.Attach("dbg", subprogram)
	id := b.c.Operand(global).ID
	d.scopes[id] = debugScope{subprogram, d.file, subprogram}
	b.c.SetLocationIn(id, b.c.Metadata(d.location(subprogram, line, 0)))
	return subprogram
}

// markDefinition says what kind a subprogram is, in the fields that the release has.
func (d *Debug) markDefinition(fields *di.Subprogram, isLocal bool) {
	flags := enum.DISPFlagDefinition
	if !d.b.c.M.Release.In(flags.Releases()) {
		fields.IsLocal, fields.IsOptimized = isLocal, d.isOptimized
		return
	}
	if isLocal {
		flags |= enum.DISPFlagLocalToUnit
	}
	if d.isOptimized {
		flags |= enum.DISPFlagOptimized
	}
	fields.SpFlags = &flags
}

// Block opens a lexical block in the function that the cursor is in, and makes its start the location.
// The result closes it, and brings back the scope and the location from before.
func (d *Debug) Block(line, column int) (end func()) {
	b := d.b
	defer b.c.Pin()()
	outer, exists := d.scope()
	if !exists {
		return func() {}
	}
	function, before := b.c.Cursor().EnclosingFunction().ID, b.c.Location
	block := b.Node(di.LexicalBlock{Distinct: true, Scope: outer.node, File: d.file, Line: lineNumber(line), Column: columnNumber(column)})
	d.scopes[function] = debugScope{block, d.file, outer.subprogram}
	d.At(line, column)
	return func() {
		d.scopes[function] = outer
		b.c.SetLocationIn(function, before)
	}
}

// At gives a place in the current scope to the instructions that are made from now on in the function that the cursor is in.
func (d *Debug) At(line, column int) {
	b := d.b
	defer b.c.Pin()()
	scope, exists := d.scope()
	if !exists {
		return
	}
	if scope.file != d.file {
		scope.node = b.Node(di.LexicalBlockFile{Scope: scope.node, File: d.file})
	}
	b.SetLocation(d.location(scope.node, line, column))
}

func (d *Debug) location(scope module.Metadata, line, column int) module.Metadata {
	return d.b.Node(di.Location{Line: lineNumber(line), Column: columnNumber(column), Scope: scope})
}

// scope returns the current one. That there is none is a finding.
func (d *Debug) scope() (scope debugScope, exists bool) {
	c := d.b.c
	scope, exists = d.scopes[c.Cursor().EnclosingFunction().ID]
	if !exists {
		c.Fault(rule.Syntax, "this needs a scope: put the cursor in a function that Debug.Function has described")
	}
	return scope, exists
}
