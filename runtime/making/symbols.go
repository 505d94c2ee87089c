package making

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// symbols holds the globals and the comdats by their names. The module's own table of them is made anew at a commit.
type symbols struct {
	globals map[string]ir.ValueID
	names   Names
	comdats map[string]uint32
	// removed holds the globals that are to go, each with the call that said so.
	removed map[ir.ValueID]ir.Pos
}

func (c *Core) findSymbols() {
	if c.globals != nil {
		return
	}
	c.symbols = symbols{map[string]ir.ValueID{}, Names{}, map[string]uint32{}, map[ir.ValueID]ir.Pos{}}
	for g := range c.M.AllGlobals() {
		c.declare(g)
	}
	for i, comdat := range c.M.Comdats {
		c.comdats[comdat.Name] = uint32(i + 1)
	}
}

func (c *Core) declare(g ir.Global) {
	if g.Name() != "" && c.globals[g.Name()] == 0 {
		c.globals[g.Name()] = g.ID
		c.names.Take(g.Name())
	}
}

func (c *Core) undeclare(g ir.Global) {
	if c.findSymbols(); c.globals[g.Name()] == g.ID {
		delete(c.globals, g.Name())
		delete(c.names, g.Name())
	}
}

// Lookup returns the global of a name.
func (c *Core) Lookup(name string) ir.Global {
	c.findSymbols()
	return c.M.Value(c.globals[name]).AsGlobal()
}

// UniqueName returns a name for a global, with a number behind it if another has it.
func (c *Core) UniqueName(name string) string {
	c.findSymbols()
	return c.names.Unique(name)
}

// AddGlobal adds one. If another has its name, the check will say so.
func (c *Core) AddGlobal(name string, h *build.Header) Global {
	c.findSymbols()
	h.At = c.At
	g := build.Global(c.M, h, 0)
	c.name(g, name)
	return c.Global(g)
}

func (c *Core) name(g ir.Global, name string) {
	g.Data().Name, g.Header().Name = c.Name(name), name
	c.declare(g)
	g.Header().Intrinsic = ""
	if g.Kind() == ir.FunctionValue && strings.HasPrefix(name, "llvm.") {
		build.ResolveIntrinsic(g, true)
	}
}

// rename gives a global another name, and its comdat too if that had the old one.
func (c *Core) rename(g ir.Global, name string) {
	c.undeclare(g)
	if index := g.Header().Comdat; index != 0 && c.comdats[g.Name()] == index && name != g.Name() {
		if c.comdats[name] != 0 || name == "" {
			c.Fault(rule.DuplicateName, "the comdat of %v cannot follow it to the name %s", g, ir.Quote(name))
		}
		delete(c.comdats, g.Name())
		c.comdats[name], c.M.Comdats[index-1].Name = index, name
	}
	c.name(g, name)
}

// Remove has the commit take a global out of the module. What it refers to loses that use at once.
func (c *Core) Remove(g ir.Global) {
	c.undeclare(g)
	c.removed[g.ID] = c.At
	if g.Kind() == ir.FunctionValue {
		for _, block := range slices.Collect(c.statements(c.open(g))) {
			c.M.Value(block).Data().Block = 0
		}
		c.isOpen = false
	}
	clear(g.UseList())
	g.DropBody()
}

// storeGlobals makes the module's table of them. One that is still used is not removed, as that would change its users.
func (c *Core) storeGlobals() {
	var order []ir.ValueID
	var users *ir.Users
	if len(c.removed) > 0 {
		users = c.M.FindUsers()
	}
	for g := range c.M.AllGlobals() {
		if h := g.Header(); g.Kind() == ir.FunctionValue && strings.HasPrefix(h.Name, "llvm.") {
			h.Written = h.Attributes
		}
		switch at, isRemoved := c.removed[g.ID]; {
		case !isRemoved:
			order = append(order, g.ID)
		case len(users.Of(g.ID)) > 0:
			c.faultAt(at, rule.UndefinedName, "%v is removed, but is still used", g)
			order = append(order, g.ID)
		}
	}
	c.M.SetGlobals(order)
	// The module may change in other ways before the builder goes on.
	c.symbols = symbols{}
}
