package builder

import (
	"cmp"
	"math"

	"github.com/llvet/llvet/generated/di"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/triple"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
)

// DebugOptions are those of a compile unit.
type DebugOptions struct {
	// File is the source that is compiled, and Directory where a relative name starts.
	File, Directory string
	// Producer names the compiler.
	Producer string
	// Language tells a debugger how to show values and read expressions. 0 is C99.
	Language enum.Language
	// Optimized says that the code will be.
	Optimized bool
	// DwarfVersion is for the targets that use DWARF. 0 is version 4.
	DwarfVersion int
}

// Debug describes the source of one compile unit. The module is complete after each call.
//
// Lines and columns count from 1. One that is 0, or that LLVM has no room for, is unknown.
// Each function keeps its own scope and location, so the cursor may leave one and come back.
type Debug struct {
	b           *Builder
	isOptimized bool
	unit        module.Metadata
	// file is the one that lines are in.
	file           module.Metadata
	enums, globals growingTuple
	// scopes holds the innermost open one of each function that has been described.
	scopes map[ir.ValueID]debugScope
}

// Debug adds a compile unit, and the module flags that make LLVM emit it in the format of the module's target.
func (b *Builder) Debug(options DebugOptions) *Debug {
	defer b.c.Pin()()
	b.c.KeepLocationsApart()
	d := &Debug{b: b, isOptimized: options.Optimized, scopes: map[ir.ValueID]debugScope{}}
	d.enums.node, d.globals.node = b.Tuple(), b.Tuple()
	d.unit = b.Node(di.CompileUnit{
		Language: cmp.Or(options.Language, enum.DW_LANG_C99), File: d.File(options.File, options.Directory),
		Producer: options.Producer, IsOptimized: options.Optimized, EmissionKind: enum.FullDebug,
		Enums: d.enums.node, Globals: d.globals.node,
	})
	b.NamedMetadata("llvm.dbg.cu", d.unit)

	number := func(n int) module.Metadata { return b.AsMetadata(b.Int(b.IntType(32), int64(n))) }
	b.Flag(enum.BehaviorWarning, "Debug Info Version", number(3))
	if usesCodeView(b.c.M.NormalTarget()) {
		b.Flag(enum.BehaviorWarning, "CodeView", number(1))
	} else {
		b.Flag(enum.BehaviorMax, "Dwarf Version", number(cmp.Or(options.DwarfVersion, 4)))
	}
	return d
}

// usesCodeView reports whether a target has Microsoft's tools, as Windows does unless the triple names others.
func usesCodeView(target ir.Target) bool {
	return target.OS == triple.OSWindows && cmp.Or(target.Environment, triple.EnvironmentMSVC) == triple.EnvironmentMSVC
}

// Unit returns the compile unit, for nodes of package di that refer to it.
func (d *Debug) Unit() module.Metadata { return d.unit }

// File says that the lines of later calls are in another file, and returns its node.
func (d *Debug) File(name, directory string) module.Metadata {
	defer d.b.c.Pin()()
	d.file = d.b.Node(di.File{Filename: name, Directory: directory})
	return d.file
}

// Global describes a global variable, under its name in the source. Give it its linkage first.
func (d *Debug) Global(variable Operand, name string, line int, t module.Metadata) {
	b := d.b
	defer b.c.Pin()()
	global := b.ChangeGlobal(variable)
	if !global.Exists() {
		return
	}
	if global.AsFunction().Exists() {
		b.c.Fault(rule.OperandType, "%s is a function, which Debug.Function describes", global.Ref())
		return
	}
	described := b.Node(di.GlobalVariable{
		Distinct: true, Name: name, LinkageName: linkageName(global, name), Scope: d.unit,
		File: d.file, Line: lineNumber(line), Type: t, IsLocal: d.isLocal(global),
	})
	located := b.Node(di.GlobalVariableExpression{Var: described, Expr: b.Expression()})
	global.Attach("dbg", located)
	d.globals.add(b, located)
}

func (d *Debug) isLocal(global Global) bool {
	linkage := global.AsGlobal().Linkage()
	return linkage == enum.Internal || linkage == enum.Private
}

// linkageName returns that of a global, or "" if it is the name in the source.
func linkageName(global Global, name string) string {
	if global.Name() == name {
		return ""
	}
	return global.Name()
}

func lineNumber(line int) uint32     { return numberUpTo(line, math.MaxUint32) }
func columnNumber(column int) uint32 { return numberUpTo(column, math.MaxUint16) }

func numberUpTo(number int, most int64) uint32 {
	if number < 0 || int64(number) > most {
		return 0
	}
	return uint32(number)
}

// growingTuple is one whose items have room behind them, so that they seldom move.
type growingTuple struct {
	node module.Metadata
	room uint32
}

func (t *growingTuple) add(b *Builder, item module.Metadata) {
	words, tuple := &b.c.M.Words, b.c.M.Metadata(b.c.Metadata(t.node)).Data()
	if tuple.Count >= t.room {
		t.room = 2*tuple.Count + 1
		moved := make([]uint32, t.room)
		for i := range tuple.Count {
			moved[i] = *words.At(tuple.First + i)
		}
		tuple.First = words.AddAll(moved)
	}
	*words.At(tuple.First + tuple.Count) = uint32(b.c.Metadata(item))
	tuple.Count++
}
