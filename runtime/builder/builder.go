// Package builder makes LLVM IR from Go, and edits modules that [module.Load] has read. It needs no LLVM.
//
//	b := builder.New("twice.ll", builder.Options{Triple: "x86_64-linux-gnu"})
//	i32 := b.IntType(32)
//	twice := b.Function("twice", b.FunctionType(i32, i32)).NameArgs("n")
//	b.At(twice.Block("entry"))
//	b.Ret(b.Add(twice.Arg(0), twice.Arg(0)).With(op.FlagNsw).Named("sum"))
//	m := b.Module()
//	if err := m.Report().Err(); err != nil {
//		return err
//	}
//	return m.Print(os.Stdout)
//
// A [Builder] has a method for each instruction, which takes the operands in the order of the text, works out the
// type of the result, and puts the instruction at the cursor. What is optional in the text is set on the [Op] or the
// [Global] that a method returns. Attributes are in package [github.com/llvet/llvet/generated/attrs], and the nodes
// of debug info in [github.com/llvet/llvet/generated/di].
//
// No method panics or returns an error. A mistake becomes a finding of the module's report, whose Caller is the file
// and line of the call that made it.
//
// A builder, and its module while it changes, are for one goroutine at a time.
package builder

import (
	"cmp"
	"slices"

	"github.com/llvet/llvet/generated/construct"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/making"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/convert"
)

// These are described where they are defined.
type (
	// Operand is any value, block, [Global] or [Op].
	Operand = module.Operand
	// Op is an instruction or a constant expression, with the methods that set its optional parts.
	Op = making.Op
	// Global is a function, a variable, an alias or an ifunc, with the methods that set its optional parts.
	Global = making.Global
	// Attribute is one of package attrs.
	Attribute = making.Attribute
	// Access is an exception in attrs.Memory.
	Access = making.Access
	// Denormals is a part of attrs.DenormalFpenv.
	Denormals = making.Denormals
	// Fields is a struct of package di, or a [Tuple].
	Fields = making.Fields
	// Tuple is a node written !{...}.
	Tuple = making.Tuple
)

// Builder adds to a module, and changes it.
type Builder struct {
	construct.Instructions
	construct.Types
	// Const has the methods for constant expressions.
	Const construct.Constants

	c *making.Core
	// integers holds the small constants that have been made.
	integers map[integer]ir.ValueID
	// structs holds the names of the struct types, once one is asked for.
	structs making.Names
	// isSealed says that the sizes of types are up to date.
	isSealed bool
	// intrinsics holds the full name for each name and type that has been called.
	intrinsics map[intrinsicCall]string
}

// Options are those of a new module.
type Options struct {
	// Release is the one whose IR the calls speak, and 0 the newest. Package runtime/convert makes a module of one for any other.
	Release release.Release
	// Triple names the target, which also gives the module the data layout that the release has for it.
	Triple string
	// TypedPointers is for the releases that have both kinds. Those before them have only typed ones: see [Builder.PointerTo].
	TypedPointers bool
	// NoCallers spares each call the search for its caller, and leaves the findings without one.
	NoCallers bool
	// Check holds the options of the module's checks, but for the release.
	Check verify.Options
}

// New returns a builder for an empty module. The name is only for its report and for the comment that starts its text.
func New(name string, options Options) *Builder {
	wanted := cmp.Or(options.Release, release.Newest)
	isKnown := wanted >= release.Oldest && wanted <= release.Newest
	if !isKnown {
		wanted = release.Newest
	}
	m := ir.NewModule(wanted).StartKeeping()
	m.TypedPointers = m.TypedPointers || options.TypedPointers
	m.EndLoad()
	b := newBuilder(handle.NewModule(m, verify.Report{File: name}, options.Check), options.NoCallers)
	defer b.c.Pin()()
	if !isKnown {
		b.c.Fault(rule.OtherRelease, "llvet knows LLVM %v to %v, and the builder's release is none of them", release.Oldest, release.Newest)
	}
	b.SetTarget(options.Triple, DataLayout(options.Triple, wanted))
	return b
}

// Edit returns a builder for a module that exists. Its cursor is in no block yet.
func Edit(m *module.Module) *Builder {
	if m == nil {
		return New("", Options{})
	}
	return newBuilder((*handle.Module)(m), false)
}

func newBuilder(m *handle.Module, noCallers bool) *Builder {
	b := &Builder{c: making.New(m, noCallers), integers: map[integer]ir.ValueID{}, intrinsics: map[intrinsicCall]string{}}
	b.Instructions, b.Const, b.Types = construct.For(b.c)
	return b
}

// Module returns the module, which now shows all that has been done. The builder can go on.
//
// Until then, a walk of a function sees it as it was, so a pass may edit as it goes. The module is checked when its report is first asked for.
func (b *Builder) Module() *module.Module {
	b.c.Handle.Settle()
	return (*module.Module)(b.c.Handle)
}

// Helper has the caller of the function that calls it blamed for all that is built until the result is called.
// A front end's own helpers start with defer b.Helper()(), so that findings name the lines that use them.
func (b *Builder) Helper() (done func()) { return b.c.PinAbove() }

// DataLayout returns the one that a release has for a triple, or "" for a target whose layout llvet does not know.
func DataLayout(triple string, r release.Release) string { return convert.Layout(triple, r) }

// SetTarget gives the module a triple and a data layout of your own. Either may be empty.
func (b *Builder) SetTarget(triple, dataLayout string) {
	b.c.Enter()
	m := b.c.M
	m.Triple, m.Layout, b.isSealed = triple, ir.ParseLayout(dataLayout), false
	m.Layout.At = b.c.At
}

// SetSourceFilename names the file that the front end compiles.
func (b *Builder) SetSourceFilename(name string) {
	b.c.Enter()
	b.c.M.SourceName, b.c.M.HasSourceName = name, true
}

// ModuleAsm adds lines of module-level assembly. Each property is a name and a value, in the releases that have those.
func (b *Builder) ModuleAsm(text string, properties ...[2]string) {
	b.c.Enter()
	for _, property := range properties {
		_, releases := enum.AsmPropertyOf(property[0])
		b.c.Needs("property "+ir.Quote(property[0])+" of assembly", releases&release.ModuleAsmProperties)
	}
	b.c.M.AddAsm(slices.Clone(properties), text)
}
