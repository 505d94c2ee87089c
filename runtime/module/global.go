package module

import (
	"iter"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/ir"
)

// Global is a variable, a function, an alias or an ifunc.
type Global struct{ Value }

func (g Global) global() ir.Global { return g.ir().AsGlobal() }

// ValueType returns a function's type, or the type of what another global holds.
func (g Global) ValueType() Type {
	return Type(handle.Value(g.Value).Module().Type(g.global().ValueType().ID))
}

// IsDeclaration reports whether the global is defined in another module.
func (g Global) IsDeclaration() bool { return g.Exists() && g.global().IsDeclaration() }

// IsReadOnly reports whether a variable is a `constant`.
func (g Global) IsReadOnly() bool { return g.global().Header().Constant }

// Initializer returns a variable's initializer, what an alias stands for, or an ifunc's resolver.
func (g Global) Initializer() Value { return g.other(g.global().Initializer().ID) }

// Linkage returns the global's linkage.
func (g Global) Linkage() enum.Linkage { return g.global().Linkage() }

// Visibility returns the global's visibility.
func (g Global) Visibility() enum.Visibility { return g.global().Header().Visibility }

// DLLStorage returns whether the global is imported from a DLL or exported from one.
func (g Global) DLLStorage() enum.DLLStorage { return g.global().Header().DLLStorage }

// ThreadModel returns the model of a thread-local variable.
func (g Global) ThreadModel() enum.ThreadModel { return g.global().Header().Thread }

// AddressUse returns whether the global is unnamed_addr or local_unnamed_addr.
func (g Global) AddressUse() enum.AddressUse { return g.global().Header().AddressUse }

// Align returns the alignment in bytes, or 0 if none is given.
func (g Global) Align() uint64 { return g.global().Align() }

// Section returns the name of the global's section, or "".
func (g Global) Section() string { return g.global().Section() }

// Comdat returns the name of the global's comdat and its selection kind, which is 0 if it has none.
func (g Global) Comdat() (name string, selection enum.Selection) {
	index := g.global().Header().Comdat
	if index == 0 {
		return "", 0
	}
	comdat := g.loaded().Comdats[index-1]
	return comdat.Name, comdat.Selection
}

// Attributes returns those of a function or a variable itself, with those of its groups.
func (g Global) Attributes() Attributes { return g.attributes(g.global().Attributes().Function()) }

// Function is a function, with or without a body.
type Function struct{ Global }

func (f Function) body() *ir.Body {
	if body := f.global().Body(); body != nil {
		return body
	}
	return &ir.Body{}
}

// Intrinsic returns the name of the intrinsic that the function is, without its type suffixes, or "".
func (f Function) Intrinsic() string { return f.global().Intrinsic() }

// Convention returns the calling convention.
func (f Function) Convention() enum.CallConv { return f.global().Convention() }

// GC returns the name of the garbage collector, or "".
func (f Function) GC() string { return f.global().GC() }

// Personality returns the function that handles exceptions for this one.
func (f Function) Personality() Value { return f.other(f.global().Personality().ID) }

// ReturnAttributes returns those of the result.
func (f Function) ReturnAttributes() Attributes {
	return f.attributes(f.global().ReturnAttributes())
}

// ParamAttributes returns those of a parameter, counted from 0.
func (f Function) ParamAttributes(index int) Attributes {
	return f.attributes(f.global().ParamAttributes(index))
}

// Args returns the arguments of a function that has a body.
func (f Function) Args() []Value { return f.others(f.body().Args) }

func (v Value) others(ids []ir.ValueID) []Value {
	values := make([]Value, len(ids))
	for i, id := range ids {
		values[i] = v.other(id)
	}
	return values
}

// Blocks yields the blocks, the entry first.
func (f Function) Blocks() iter.Seq[Block] { return f.blocks(f.body().Blocks) }

// Instructions yields those of all the blocks.
func (f Function) Instructions() iter.Seq[Instruction] { return f.instructions(f.body().Insts) }

func (v Value) blocks(ids []ir.ValueID) iter.Seq[Block] {
	return func(yield func(Block) bool) {
		for _, id := range ids {
			if !yield(Block{v.other(id)}) {
				return
			}
		}
	}
}

func (v Value) instructions(ids []ir.ValueID) iter.Seq[Instruction] {
	return func(yield func(Instruction) bool) {
		for _, id := range ids {
			if !yield(Instruction{v.other(id)}) {
				return
			}
		}
	}
}
