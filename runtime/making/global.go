package making

import (
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
)

// Global is a function, a variable, an alias or an ifunc that a builder can change.
// Each method that does returns it, so calls chain. On the zero Global they do nothing.
type Global struct {
	module.Value
	c *Core
}

// Global returns one as programs have it.
func (c *Core) Global(g ir.Global) Global { return Global{c.ValueHandle(g.ID), c} }

func (g Global) ir() ir.Global { return handle.Value(g.Value).IR().AsGlobal() }

func (g Global) isFunction() bool { return g.ir().Kind() == ir.FunctionValue }

func (g Global) isVariable() bool { return g.ir().Kind() == ir.VariableValue }

func (g Global) isObject() bool { return g.isFunction() || g.isVariable() }

// change starts a method, which must call it directly. It returns the header, or nil unless the global has what the method sets.
func (g Global) change(what string, has bool) *ir.GlobalData {
	if g.c == nil || !g.ir().Exists() {
		return nil
	}
	g.c.enter(g.c.caller(0))
	if !has {
		g.c.Fault(rule.Syntax, "%v takes no %s", g.ir(), what)
		return nil
	}
	g.c.blame(g.ir().Value)
	return g.ir().Header()
}

// Named gives it another name. A comdat of the old name follows.
func (g Global) Named(name string) Global {
	if g.change("name", true) != nil {
		g.c.rename(g.ir(), name)
	}
	return g
}

// Linkage gives it another than external. One that is private or internal gets default visibility, as it must have.
func (g Global) Linkage(linkage enum.Linkage) Global {
	if h := g.change("linkage", true); h != nil {
		h.Linkage = linkage
		if linkage == enum.Private || linkage == enum.Internal {
			h.Visibility, h.DLLStorage = 0, 0
		}
	}
	return g
}

// Preemption marks it as dso_local, or not.
func (g Global) Preemption(preemption enum.Preemption) Global {
	if h := g.change("preemption", true); h != nil {
		h.Preemption = preemption
	}
	return g
}

// Visibility makes it hidden or protected.
func (g Global) Visibility(visibility enum.Visibility) Global {
	if h := g.change("visibility", true); h != nil {
		h.Visibility = visibility
	}
	return g
}

// DLLStorage marks it as dllimport or dllexport.
func (g Global) DLLStorage(storage enum.DLLStorage) Global {
	if h := g.change("DLL storage", true); h != nil {
		h.DLLStorage = storage
	}
	return g
}

// ThreadLocal gives each thread its own variable.
func (g Global) ThreadLocal(model enum.ThreadModel) Global {
	if h := g.change("`thread_local`", !g.isFunction()); h != nil {
		h.Thread = model
	}
	return g
}

// AddressUse marks it as unnamed_addr or local_unnamed_addr.
func (g Global) AddressUse(use enum.AddressUse) Global {
	if h := g.change("`unnamed_addr`", true); h != nil {
		h.AddressUse = use
	}
	return g
}

// Convention gives a function its calling convention, which the calls that are made of it later take.
func (g Global) Convention(convention enum.CallConv) Global {
	if h := g.change("calling convention", g.isFunction()); h != nil {
		h.Convention = convention
	}
	return g
}

// CodeModel gives a variable its own.
func (g Global) CodeModel(model enum.CodeModel) Global {
	if h := g.change("code model", g.isVariable()); h != nil {
		h.CodeModel = model
	}
	return g
}

// Sanitizers says what they do with a variable.
func (g Global) Sanitizers(sanitizers enum.Sanitizer) Global {
	if h := g.change("word for sanitizers", g.isVariable()); h != nil {
		h.Sanitizers = sanitizers
	}
	return g
}

// Align gives a function or a variable its alignment in bytes.
func (g Global) Align(bytes uint64) Global {
	if h := g.change("alignment", g.isObject()); h != nil {
		h.Align = g.c.align(bytes)
	}
	return g
}

// PreferredAlign gives a function its prefalign.
func (g Global) PreferredAlign(bytes uint64) Global {
	if h := g.change("`prefalign`", g.isFunction()); h != nil {
		h.PrefAlign = g.c.align(bytes)
	}
	return g
}

// Section puts a function or a variable in one.
func (g Global) Section(name string) Global {
	if h := g.change("section", g.isObject()); h != nil {
		h.Section = g.c.Text(name)
	}
	return g
}

// Partition puts it in one.
func (g Global) Partition(name string) Global {
	if h := g.change("partition", true); h != nil {
		h.Partition = g.c.Text(name)
	}
	return g
}

// GC names a function's garbage collector.
func (g Global) GC(name string) Global {
	if h := g.change("garbage collector", g.isFunction()); h != nil {
		h.GC = g.c.Text(name)
	}
	return g
}

// ReadOnly makes a variable a constant.
func (g Global) ReadOnly() Global {
	if h := g.change("`constant`", g.isVariable()); h != nil {
		h.Constant = true
	}
	return g
}

// ExternallyInitialized says that a variable may change before the program starts.
func (g Global) ExternallyInitialized() Global {
	if h := g.change("`externally_initialized`", g.isVariable()); h != nil {
		h.ExternallyInitialized = true
	}
	return g
}

// Space puts a function or a variable in another address space than the data layout names. Call it before the global is used.
func (g Global) Space(space uint32) Global {
	if h := g.change("address space", true); h != nil {
		g.ir().Data().Type = g.c.M.Type(h.ValueType).PointerIn(g.c.Space(space)).ID
	}
	return g
}

// Initializer defines a variable, or gives an alias its aliasee or an ifunc its resolver. With nil, a variable is only declared.
func (g Global) Initializer(value Operand) Global {
	if h := g.change("initializer", !g.isFunction()); h != nil {
		h.Defined = g.setOperand(ir.GlobalOperandInitializer, value)
	}
	return g
}

// Personality gives a function its own.
func (g Global) Personality(value Operand) Global {
	if g.change("personality", g.isFunction()) != nil {
		g.setOperand(ir.GlobalOperandPersonality, value)
	}
	return g
}

// Prefix gives a function the data that lies before it.
func (g Global) Prefix(value Operand) Global {
	if g.change("`prefix`", g.isFunction()) != nil {
		g.setOperand(ir.GlobalOperandPrefix, value)
	}
	return g
}

// Prologue gives a function the data that it starts with.
func (g Global) Prologue(value Operand) Global {
	if g.change("`prologue`", g.isFunction()) != nil {
		g.setOperand(ir.GlobalOperandPrologue, value)
	}
	return g
}

// Attributes adds some to a function or a variable itself.
func (g Global) Attributes(added ...Attribute) Global {
	if h := g.change("attributes", g.isObject()); h != nil {
		h.Attributes = g.c.withAttributes(g.ir().Attributes(), ir.FunctionAttrs, added)
	}
	return g
}

// ReturnAttributes adds some to a function's result.
func (g Global) ReturnAttributes(added ...Attribute) Global {
	if h := g.change("result", g.isFunction()); h != nil {
		h.Attributes = g.c.withAttributes(g.ir().Attributes(), ir.ReturnAttrs, added)
	}
	return g
}

// ParamAttributes adds some to a parameter, counted from 0.
func (g Global) ParamAttributes(index int, added ...Attribute) Global {
	if h := g.change("parameter of that index", g.hasParam(index)); h != nil {
		h.Attributes = g.c.withAttributes(g.ir().Attributes(), ir.FirstParamAttrs+index, added)
	}
	return g
}

// Attach adds metadata under a name without its !. Unlike an instruction, a global may have several of one name; the zero Metadata takes them all away.
func (g Global) Attach(name string, md module.Metadata) Global {
	if g.change("metadata", g.ir().Kind() != ir.AliasValue) != nil {
		g.c.attach(g.ir().Value, name, md, md.Exists())
	}
	return g
}

func (g Global) hasParam(index int) bool {
	return g.isFunction() && index >= 0 && index < g.ir().ValueType().Count()
}

// setOperand reports whether the value is there.
func (g Global) setOperand(slot int, value Operand) bool {
	use := g.c.Use(g.c.Operand(value))
	g.ir().UseList()[slot] = use
	return use.Value != 0
}

// Comdat puts a function or a variable in the comdat of a name, which it makes if need be. An empty name takes it out.
func (g Global) Comdat(name string, selection enum.Selection) Global {
	h, c := g.change("comdat", g.isObject()), g.c
	if h == nil {
		return g
	}
	c.findSymbols()
	if c.comdats[name] == 0 && name != "" {
		c.Name(name)
		c.Needs("comdat that is `"+selection.String()+"`", selection.Releases())
		c.M.Comdats = append(c.M.Comdats, ir.Comdat{Name: name, Selection: selection, At: c.At})
		c.comdats[name] = uint32(len(c.M.Comdats))
	}
	if h.Comdat = c.comdats[name]; h.Comdat != 0 && c.M.Comdats[h.Comdat-1].Selection != selection {
		c.Fault(rule.DuplicateName, "the comdat $%s is `%v` already", ir.QuoteName(name), c.M.Comdats[h.Comdat-1].Selection)
	}
	return g
}

// Arg returns an argument of a function, counted from 0.
func (g Global) Arg(index int) module.Value {
	if g.c == nil || !g.ir().Exists() {
		return module.Value{}
	}
	if !g.hasParam(index) {
		g.change("parameter of that index", false)
		return module.Value{}
	}
	g.c.touch()
	return g.c.ValueHandle(g.c.Args(g.ir())[index])
}

// NameArgs gives a function's first arguments their names. An empty one leaves its argument a number.
func (g Global) NameArgs(names ...string) Global {
	if len(names) > 0 && g.change("parameter for each name", g.hasParam(len(names)-1)) != nil {
		for i, arg := range g.c.Args(g.ir())[:len(names)] {
			g.c.M.Value(arg).Data().Name = g.c.Name(names[i])
		}
	}
	return g
}

// Block adds one at the end of a function, which is then defined. The first is its entry. The cursor stays where it is.
func (g Global) Block(name string) module.Block {
	if g.change("block", g.isFunction()) == nil {
		return module.Block{}
	}
	return g.c.ValueHandle(g.c.AddBlock(g.ir(), name)).AsBlock()
}
