// Package module reads LLVM IR, as text or bitcode of any release from 5 to 23, so that a
// program can walk it. It needs no LLVM.
//
// [Load] gives a [Module] together with the findings of llvet's check. A module that breaks
// a rule loads like any other, and of one that LLVM cannot read you get all that can be.
//
//	m, err := module.LoadFile(ctx, "out.bc", verify.Options{})
//	if err != nil {
//		return err
//	}
//	for fn := range m.Functions() {
//		for inst := range fn.Instructions() {
//			fmt.Println(fn.Name(), inst.Op())
//		}
//	}
//
// A module holds [Global] values, of which a [Function] holds [Block]s of [Instruction]s.
// Each of these is a [Value], as arguments and constants are, and has a [Type], operands and
// users. Package [github.com/llvet/llvet/generated/form] names the operands of each
// instruction, and the fields of each node of debug info.
//
// Values, types and [Metadata] are small handles: pass them by value, compare them with ==,
// and use them as keys. No method panics or fails. Where there is nothing to return, such as
// the initializer of a declaration, you get the zero handle, whose Exists is false and whose
// methods give zeros in turn.
//
// A module shares no memory with its input, and changes only when [Edits] are committed.
// Until then it may be read by many goroutines at once.
//
// You see text as it is written. LLVM would also rewrite old intrinsics and attributes, merge equal
// constants and nodes, and fill in alignments that are left out. You see bitcode as the release's reader
// leaves it, and as llvet print writes it: an intrinsic has its present name, for one, and a constant
// expression that the release lacks is instructions. The findings are on the bitcode as it is written.
package module

import (
	"context"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/input"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
	"github.com/llvet/llvet/runtime/source"
	"github.com/llvet/llvet/runtime/verify"
)

// Module is a module of LLVM IR.
type Module handle.Module

func (m *Module) handle() *handle.Module { return (*handle.Module)(m) }

func (m *Module) loaded() *source.Index { return m.handle().Loaded() }

// ErrSeveral is the error of [Load] for an input that holds more than one module.
var ErrSeveral = errors.New("the input holds several modules")

// Load reads text, bitcode, or an object file that holds bitcode, and checks it. The name is only for the report.
//
// The options are those of a check, except that a Release of 0 means the one that [verify.Detect] finds.
// Faults of the input are no error: see [Module.Report].
func Load(ctx context.Context, name string, data []byte, options verify.Options) (*Module, error) {
	modules, err := LoadAll(ctx, name, data, options)
	if err != nil {
		return nil, err
	}
	if len(modules) > 1 {
		return nil, ErrSeveral
	}
	return modules[0], nil
}

// LoadFile is [Load] for a file.
func LoadFile(ctx context.Context, path string, options verify.Options) (*Module, error) {
	data, err := input.ReadFile(ctx, path)
	if err != nil {
		return nil, err
	}
	return Load(ctx, path, data, options)
}

// LoadAll is [Load] for an input that may hold several modules, such as an archive. They share one report.
func LoadAll(ctx context.Context, name string, data []byte, options verify.Options) ([]*Module, error) {
	all, report, err := verify.Load(ctx, name, string(data), options)
	if err != nil {
		return nil, err
	}
	modules := make([]*Module, len(all))
	for i, m := range all {
		modules[i] = (*Module)(handle.NewModule(m, report, options))
	}
	return modules, nil
}

// Report returns LLVM's verdict on the input, and llvet's findings. Do not change what it refers to.
func (m *Module) Report() verify.Report { return m.handle().Report() }

// IsComplete reports whether all of the module could be read. It may still break rules.
func (m *Module) IsComplete() bool { return m.loaded().IsComplete() }

// Release returns the release of LLVM that the module was read for.
func (m *Module) Release() release.Release { return m.loaded().Release }

// Member returns the module's name inside an archive or a file of several, or "".
func (m *Module) Member() string { return m.loaded().Member }

// SourceFilename returns the name of the file that the front end compiled, or "".
func (m *Module) SourceFilename() string { return m.loaded().SourceName }

// Triple returns the target triple, or "".
func (m *Module) Triple() string { return m.loaded().Triple }

// DataLayout returns the data layout string, or "".
func (m *Module) DataLayout() string { return m.loaded().Layout.Text }

// Asm returns the module-level assembly.
func (m *Module) Asm() string {
	var text strings.Builder
	for _, asm := range m.loaded().Asm {
		text.WriteString(asm.Text)
	}
	return text.String()
}

func (m *Module) value(id ir.ValueID) Value { return Value(m.handle().Value(id)) }

// Globals yields the variables, functions, aliases and ifuncs, in the order of the input.
func (m *Module) Globals() iter.Seq[Global] {
	return func(yield func(Global) bool) {
		for global := range m.loaded().AllGlobals() {
			if !yield(Global{m.value(global.ID)}) {
				return
			}
		}
	}
}

// Functions yields the functions, whether they are defined or only declared.
func (m *Module) Functions() iter.Seq[Function] {
	return func(yield func(Function) bool) {
		for global := range m.Globals() {
			if fn := global.AsFunction(); fn.Exists() && !yield(fn) {
				return
			}
		}
	}
}

// Global returns the global of a name, which has no @.
func (m *Module) Global(name string) Global { return Global{m.value(m.loaded().Lookup(name).ID)} }

// Function returns the function of a name, which has no @.
func (m *Module) Function(name string) Function { return m.Global(name).AsFunction() }

// Structs returns the struct types with a name or a number that the module uses.
func (m *Module) Structs() []Type {
	var types []Type
	for _, t := range printer.Structs(m.loaded().Module) {
		types = append(types, Type(m.handle().Type(t.ID)))
	}
	return types
}

// NamedMetadata yields each node of each named list, such as llvm.module.flags, with the list's name.
func (m *Module) NamedMetadata() iter.Seq2[string, Metadata] {
	return func(yield func(string, Metadata) bool) {
		for _, named := range m.loaded().Named {
			for _, id := range named.Nodes {
				if !yield(named.Name, Metadata(m.handle().Metadata(id))) {
					return
				}
			}
		}
	}
}

// Flag returns the value of the module flag with a key, such as "PIC Level".
func (m *Module) Flag(key string) Metadata {
	return Metadata(m.handle().Metadata(m.loaded().Flag(key).ID))
}

// Print writes the module as text, as its release's llvm-dis does.
func (m *Module) Print(w io.Writer) error {
	m.handle().Settle()
	return printer.Module(w, m.loaded().Module, m.handle().Name())
}
