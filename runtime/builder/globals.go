package builder

import (
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
)

// Function declares one, which its first block defines. If the module has one of that name and type, it returns that.
// With an empty name, a global is numbered.
func (b *Builder) Function(name string, signature module.Type) Global {
	b.c.Enter()
	t := b.c.Type(signature)
	if !t.IsFunction() {
		b.c.Fault(rule.OperandType, "@%s needs a function type, but has %v", ir.QuoteName(name), t)
		t = b.c.Type(b.VoidType()).Function(nil, false)
	}
	if old := b.c.Lookup(name).AsFunction().IfTyped(t); old.Exists() {
		return b.c.Global(old)
	}
	return b.global(ir.FunctionValue, name, t, b.c.M.Layout.ProgramSpace)
}

func (b *Builder) global(kind ir.ValueKind, name string, t ir.Type, space uint32) Global {
	return b.c.AddGlobal(name, &build.Header{GlobalData: ir.GlobalData{ValueType: t.ID}, Kind: kind, Space: space})
}

// Variable declares a global one, which [making.Global.Initializer] defines. Its name gets a number behind it if another global has it.
func (b *Builder) Variable(name string, t module.Type) Global {
	b.c.Enter()
	return b.global(ir.VariableValue, b.c.UniqueName(name), b.c.Type(t), b.c.M.Layout.GlobalSpace)
}

// CString returns a private constant that holds a text and a NUL.
func (b *Builder) CString(text string) Global {
	defer b.c.Pin()()
	bytes := b.Bytes(text + "\x00")
	return b.Variable(".str", bytes.Type()).Linkage(enum.Private).AddressUse(enum.UnnamedAddr).ReadOnly().Align(1).Initializer(bytes)
}

// Alias adds another name for what holds a type. [making.Global.Initializer] gives it its aliasee.
func (b *Builder) Alias(name string, t module.Type) Global {
	b.c.Enter()
	return b.global(ir.AliasValue, name, b.c.Type(t), 0)
}

// IFunc adds a function that is chosen when the program is loaded. [making.Global.Initializer] gives it its resolver.
func (b *Builder) IFunc(name string, signature module.Type) Global {
	b.c.Enter()
	return b.global(ir.IFuncValue, name, b.c.Type(signature), b.c.M.Layout.ProgramSpace)
}

// Lookup returns the global of a name, which has no @. If there is none, its Exists is false.
func (b *Builder) Lookup(name string) Global { return b.c.Global(b.c.Lookup(name)) }
