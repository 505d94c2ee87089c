package ir

import (
	"iter"
	"strings"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/intrinsic"
)

// GlobalData is the header of a function, a variable, an alias or an ifunc. The
// operands of its value are those that the GlobalOperand constants name.
type GlobalData struct {
	Value ValueID
	// ValueType is the type of what the global's address points to.
	ValueType TypeID
	// Name is empty for a numbered global.
	Name string
	// Intrinsic is the name, without its type suffixes, of the intrinsic that a function is.
	Intrinsic string
	Signature intrinsic.Signature
	Fit       Fit

	Linkage    enum.Linkage
	Preemption enum.Preemption
	Visibility enum.Visibility
	DLLStorage enum.DLLStorage
	Thread     enum.ThreadModel
	AddressUse enum.AddressUse
	Convention enum.CallConv
	CodeModel  enum.CodeModel
	Sanitizers enum.Sanitizer
	Align      Align
	PrefAlign  Align
	// Attributes holds those of a variable as its function attributes.
	Attributes AttrListID
	// Written holds, for a function named llvm.* in text, those that its header spells
	// out. LLVM's parser sees them before auto-upgrade replaces them.
	Written AttrListID
	// Comdat is one more than an index of Module.Comdats, or 0.
	Comdat                 uint32
	Section, Partition, GC Str

	// Defined says that a function has a body, or another global its first operand.
	Defined, Constant, ExternallyInitialized bool

	// body is nil unless a load has stored it.
	body *Body
}

// Fit says how the type of a function suits the intrinsic that it names.
type Fit uint8

// The ways to suit an intrinsic.
const (
	Fits     Fit = iota
	Upgraded     // it has a former signature, so auto-upgrade rewrites its calls
	Misfit
)

// The operands of a global's value.
const (
	GlobalOperandInitializer = iota // also the aliasee and the resolver
	GlobalOperandPrefix
	GlobalOperandPrologue
	GlobalOperandPersonality
	GlobalOperands
)

// Global is a handle on a function, a variable, an alias or an ifunc.
type Global struct{ Value }

// AsGlobal returns the value if it is a global.
func (v Value) AsGlobal() Global {
	if !v.IsGlobal() {
		return Global{v.none()}
	}
	return Global{v}
}

// AsFunction returns the value if it is a function.
func (v Value) AsFunction() Global {
	if v.Kind() != FunctionValue {
		return Global{v.none()}
	}
	return Global{v}
}

// Lookup returns the global of that name.
func (m *Module) Lookup(name string) Global { return m.Value(m.Symbols.Get(m, name)).AsGlobal() }

// AllGlobals yields the globals in the order in which they are defined.
func (m *Module) AllGlobals() iter.Seq[Global] {
	return func(yield func(Global) bool) {
		for i := uint32(1); i < m.Globals.Len(); i++ {
			if i == m.Globals.Shared() {
				i = m.Globals.First()
			}
			if i < m.Globals.Len() && !yield(Global{m.Value(m.Globals.At(i).Value)}) {
				return
			}
		}
	}
}

// HasGlobalWith reports whether the name of a global starts with a prefix.
func (m *Module) HasGlobalWith(prefix string) bool {
	for global := range m.AllGlobals() {
		if strings.HasPrefix(global.Name(), prefix) {
			return true
		}
	}
	return false
}

// SetGlobals gives a loaded module these globals, in this order, under the names that their values have.
// One that is left out must be unused, and becomes undef.
func (m *Module) SetGlobals(order []ValueID) {
	headers := make([]GlobalData, len(order))
	isKept := make([]bool, m.Globals.Len())
	for i, id := range order {
		g := m.Value(id).AsGlobal()
		headers[i], isKept[g.HeaderIndex()] = *g.Header(), true
	}
	for g := range m.AllGlobals() {
		if !isKept[g.HeaderIndex()] {
			*g.Data() = ValueData{Kind: UndefValue, Type: g.Type().ID}
		}
	}
	m.Globals.Truncate(1)
	m.Symbols.Reset()
	m.Symbols.Reserve(len(order))
	for i, id := range order {
		d := m.Value(id).Data()
		d.SetHeader(m.Globals.AddCopy(&headers[i]))
		if d.Name.Len != 0 {
			*m.Symbols.Slot(m, d.Name) = id
		}
	}
}

// Header returns the global's record. The pointer is good until a global is added.
func (g Global) Header() *GlobalData { return &g.m.Globals.all[g.HeaderIndex()] }

// Name returns the global's name, without the @.
func (g Global) Name() string { return g.Header().Name }

// Intrinsic returns the name, without type suffixes, of the intrinsic that the function is, or "".
func (g Global) Intrinsic() string { return g.Header().Intrinsic }

// ValueType returns a function's type, or the type of what another global holds.
func (g Global) ValueType() Type { return Type{g.m, g.Header().ValueType} }

// IfTyped returns the global if that is its value type.
func (g Global) IfTyped(t Type) Global {
	if g.ValueType() != t {
		return Global{g.none()}
	}
	return g
}

// Linkage returns the global's linkage.
func (g Global) Linkage() enum.Linkage { return g.Header().Linkage }

// Convention returns a function's calling convention.
func (g Global) Convention() enum.CallConv { return g.Header().Convention }

// Align returns the alignment in bytes, or 0.
func (g Global) Align() uint64 { return g.Header().Align.Bytes() }

// Section returns the name of the global's section, or "".
func (g Global) Section() string { return g.m.Text(g.Header().Section) }

// GC returns the name of a function's garbage collector, or "".
func (g Global) GC() string { return g.m.Text(g.Header().GC) }

// IsDeclaration reports whether the global is defined in another module.
func (g Global) IsDeclaration() bool { return !g.Header().Defined }

// Attributes returns the global's attributes.
func (g Global) Attributes() AttrList { return g.m.AttrList(g.Header().Attributes) }

// ReturnAttributes returns those of a function's result.
func (g Global) ReturnAttributes() AttrSet { return g.Attributes().Return() }

// ParamAttributes returns those of a function's parameter, counted from 0.
func (g Global) ParamAttributes(index int) AttrSet { return g.Attributes().Param(index) }

// Initializer returns a variable's initializer, an alias's aliasee or an ifunc's resolver.
func (g Global) Initializer() Value { return g.Operand(GlobalOperandInitializer) }

// Personality returns a function's personality.
func (g Global) Personality() Value { return g.Operand(GlobalOperandPersonality) }

// IsRewritten reports whether LLVM replaces a call of an intrinsic before it verifies it.
func (v Value) IsRewritten() bool { return v.Operand(0).AsFunction().Header().Fit == Upgraded }
