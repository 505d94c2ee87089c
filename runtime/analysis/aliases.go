package analysis

import (
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// Indirection is where an alias or an ifunc leads.
type Indirection struct {
	Global ir.Global
	// Base is what lies under all the casts and aliases.
	Base ir.Value
	// Undefined is a global that another module defines. For an alias it is one
	// that the aliasee names, and for an ifunc it is the Base.
	Undefined ir.Global
	// Circular marks one alias of each cycle.
	Circular bool
	// Repeated is an alias that the aliasee leads to twice, which LLVM takes for a cycle.
	Repeated ir.Value
}

// destination is what is known of a constant that an alias or an ifunc reaches.
type destination struct {
	base, undefined        ir.ValueID
	open, circular, broken bool
	// hasAlias says that it is or leads to an alias, and forks that two operands of one constant on the way do.
	hasAlias, forks bool
}

var indirectionCache = ir.NewCache[[]Indirection]()

// Indirections follows each alias and ifunc. It leaves out those that lead to a reported fault.
func Indirections(m *ir.Module) []Indirection {
	found := indirectionCache.Of(m)
	if *found != nil {
		return *found
	}
	*found = []Indirection{}
	reached := map[ir.ValueID]*destination{}
	var walker aliasWalker
	for global := range m.AllGlobals() {
		if global.Kind() < ir.AliasValue || global.IsBroken() {
			continue
		}
		follow(global.Initializer(), reached)
		target := reached[global.Initializer().ID]
		own := Indirection{Global: global, Base: m.Value(target.base), Undefined: m.Value(target.undefined).AsGlobal(), Repeated: m.Value(0)}
		if global.Kind() == ir.IFuncValue {
			own.Undefined = m.Value(elsewhere(own.Base)).AsGlobal()
		} else if self := reached[global.ID]; self != nil {
			own.Circular = self.circular
		}
		if global.Kind() == ir.AliasValue && target.forks {
			own.Repeated = walker.repeated(global.Initializer())
		}
		if !target.broken {
			*found = append(*found, own)
		}
	}
	return *found
}

// elsewhere returns the value if it is a global that another module defines.
func elsewhere(v ir.Value) ir.ValueID {
	if global := v.AsGlobal(); global.Exists() && (global.IsDeclaration() || global.Linkage() == enum.AvailableExternally) {
		return v.ID
	}
	return 0
}

// follow works out the destinations of a constant and its parts, depth first.
func follow(root ir.Value, reached map[ir.ValueID]*destination) {
	type frame struct {
		ir.Value
		next int
	}
	var stack []frame
	enter := func(v ir.Value) {
		if known := reached[v.ID]; known != nil {
			known.circular = known.circular || known.open
			return
		}
		reached[v.ID] = &destination{base: v.ID, undefined: elsewhere(v), open: true, broken: v.IsBroken(), hasAlias: v.Kind() == ir.AliasValue}
		stack = append(stack, frame{Value: v})
	}
	enter(root)
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		parts := followedParts(top.Value)
		if top.next < parts.Len() {
			top.next++
			enter(parts.At(top.next - 1))
			continue
		}
		own := reached[top.ID]
		for i, part := range parts.All() {
			inner := reached[part.ID]
			own.broken = own.broken || inner.broken
			own.forks = own.forks || inner.forks || i > 0 && own.hasAlias && inner.hasAlias
			own.hasAlias = own.hasAlias || inner.hasAlias
			if own.undefined == 0 && !top.IsGlobal() {
				own.undefined = inner.undefined
			}
			if i == 0 && keepsBase(top.Value) {
				own.base = inner.base
			}
		}
		own.open, stack = false, stack[:len(stack)-1]
	}
}

// followedParts returns the operands of a constant. Of the globals, only an alias leads further.
func followedParts(v ir.Value) ir.Operands {
	switch {
	case v.Kind() == ir.AliasValue:
		return v.Operands().Slice(0, 1)
	case v.IsGlobal():
		return v.Operands().Slice(0, 0)
	}
	return v.Operands()
}

// keepsBase reports whether a constant has the base of its first operand.
func keepsBase(v ir.Value) bool {
	if v.Op() == op.GetElementPtr {
		moves := view.GetElementPtr{Value: v}.Indices().Find(func(index ir.Value) bool { return !index.IsNull() })
		return !moves.Exists() || v.Module().Has(release.ResolversAtOffsets)
	}
	if v.Op() == op.IntToPtr {
		return v.Module().Has(release.ResolversThroughIntegers)
	}
	return v.Kind() == ir.AliasValue || v.Op().IsCast()
}
