// Package making is what a Builder of runtime/builder is made of. It stands apart so that the methods which are
// generated from the specs can use it too. Programs use its Op, Global and Attribute through that package.
package making

import (
	"context"
	"math/bits"
	"runtime"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
)

// Core holds a module, and what has been done to it since the last commit.
//
// Values and nodes go straight into the module's arrays. Only what would make each call slow waits for the commit:
// the order of a body's statements, the uniqueness of local names, replacements, and the list of globals.
type Core struct {
	M      *ir.Module
	Handle *handle.Module
	// At is the position of the call that is being served. Each call has its own, and a later call a greater one.
	At ir.Pos

	noCallers bool
	// pinned, if isPinned, is the call that is blamed for all that it does through other methods.
	pinned   uintptr
	isPinned bool
	isDirty  bool

	bodies
	symbols
	replacements map[ir.ValueID][]replacement
	// operation and operands are the one that is being made, and words the node.
	operation ir.ValueData
	operands  []ir.Use
	words     []uint32
	// room holds how many operands fit the place of an operation that has had some added.
	room map[ir.ValueID]uint32
	// addresses holds the block of each blockaddress that it has made.
	addresses map[ir.ValueID]ir.ValueID
}

// New returns the core of a builder for a module.
func New(m *handle.Module, noCallers bool) *Core {
	return &Core{
		M: m.Loaded().Module, Handle: m, noCallers: noCallers,
		bodies:       bodies{drafts: map[ir.ValueID]*draft{}, declaredArgs: map[ir.ValueID][]ir.ValueID{}},
		replacements: map[ir.ValueID][]replacement{}, room: map[ir.ValueID]uint32{}, addresses: map[ir.ValueID]ir.ValueID{},
	}
}

// caller returns the call of the method that has called the one which calls it, or one so many frames further out.
func (c *Core) caller(further int) uintptr {
	if c.isPinned || c.noCallers {
		return c.pinned
	}
	const framesAbove = 4
	var caller [1]uintptr
	runtime.Callers(framesAbove+further, caller[:])
	return caller[0]
}

// Enter starts a method of the builder, which must call it directly.
func (c *Core) Enter() {
	// Each frame that the search passes takes as long as the rest of a method, so this does not go through caller.
	const framesAbove = 3
	caller := [1]uintptr{c.pinned}
	if !c.isPinned && !c.noCallers {
		runtime.Callers(framesAbove, caller[:])
	}
	c.enter(caller[0])
}

// Pin is Enter for a method that calls others. Its caller is blamed for all that they do, until the result is called.
func (c *Core) Pin() (unpin func()) { return c.pin(c.caller(0)) }

// PinAbove is Pin for the function that has called the method.
func (c *Core) PinAbove() (unpin func()) { return c.pin(c.caller(1)) }

func (c *Core) pin(caller uintptr) (unpin func()) {
	c.enter(caller)
	if c.isPinned {
		return func() {}
	}
	c.pinned, c.isPinned = caller, true
	return func() { c.pinned, c.isPinned = 0, false }
}

// touch says that there is something to commit.
func (c *Core) touch() {
	if !c.isDirty {
		c.Handle.Defer(c.commit)
		c.isDirty = true
	}
}

func (c *Core) enter(caller uintptr) {
	c.touch()
	c.At = c.M.AddOrigin(ir.Origin{Caller: caller})
	// Room that is not written to costs no memory, and each move of an array does.
	const nearlyFull, growth = 64, 7
	if c.M.Values.Room() < nearlyFull {
		c.M.Values.Reserve(growth*int(c.M.Values.Len()) + nearlyFull)
	}
	if c.M.Uses.Room() < nearlyFull {
		c.M.Uses.Reserve(growth*int(c.M.Uses.Len()) + nearlyFull)
	}
}

// commit makes the module show all that has been done.
func (c *Core) commit() {
	c.replaceUses()
	c.storeBodies()
	for address, block := range c.addresses {
		c.M.Value(address).SetAddressedBlock(c.M.Value(block))
	}
	c.storeGlobals()
	c.M.SealTypes()
	c.M.IsEdited, c.M.UseOrders, c.isDirty = true, nil, false
	c.Handle.Outdate(context.Background())
}

// Fault reports a mistake of the call that the module cannot hold, so that no rule would find it.
func (c *Core) Fault(id, format string, args ...any) { c.faultAt(c.At, id, format, args...) }

func (c *Core) faultAt(at ir.Pos, id, format string, args ...any) {
	var faults diag.List
	faults.Errorf(id, at, format, args...)
	c.M.Faults = append(c.M.Faults, faults.Findings...)
}

// Operand is any value. nil stands for an optional one that is left out.
type Operand = module.Operand

// Operand returns a value of the module.
func (c *Core) Operand(operand Operand) ir.Value { return c.Value(module.ValueOf(operand)) }

// Value is Operand for a handle.
func (c *Core) Value(v module.Value) ir.Value {
	switch own := handle.Value(v); {
	case own.Module() == nil:
	case own.Module() != c.Handle:
		c.Fault(rule.UndefinedName, "%v belongs to another module", own.IR())
	case own.ElementIndex() >= 0:
		return c.element(own.IR(), own.ElementIndex())
	default:
		return own.IR()
	}
	return c.M.Value(0)
}

// Needed is Operand for one that cannot be left out.
func (c *Core) Needed(operand Operand) ir.Value {
	if !module.ValueOf(operand).Exists() {
		c.Fault(rule.Syntax, "an operand is missing")
	}
	return c.Operand(operand)
}

// Use returns a value as an operand of what the call makes.
func (c *Core) Use(v ir.Value) ir.Use { return ir.Use{Value: v.ID, Pos: c.At} }

// Uses returns operands that cannot be left out.
func (c *Core) Uses(operands []Operand) []ir.Use {
	uses := make([]ir.Use, len(operands))
	for i, operand := range operands {
		uses[i] = c.Use(c.Needed(operand))
	}
	return uses
}

// Type returns a type of the module, which cannot be left out.
func (c *Core) Type(t module.Type) ir.Type {
	switch own := handle.Type(t); own.Module() {
	case c.Handle:
		return own.IR()
	case nil:
		c.Fault(rule.Syntax, "a type is missing")
	default:
		c.Fault(rule.UndefinedName, "the type %v belongs to another module", own.IR())
	}
	return c.M.Type(0)
}

// Metadata returns metadata of the module, or null.
func (c *Core) Metadata(md module.Metadata) ir.MetadataID {
	own := handle.Metadata(md)
	if own.Module() != nil && own.Module() != c.Handle {
		c.Fault(rule.UndefinedName, "this metadata belongs to another module")
		return 0
	}
	return own.IR().ID
}

// ValueHandle returns a value as programs have it.
func (c *Core) ValueHandle(id ir.ValueID) module.Value { return module.Value(c.Handle.Value(id)) }

// TypeHandle returns a type as programs have it.
func (c *Core) TypeHandle(t ir.Type) module.Type { return module.Type(c.Handle.Type(t.ID)) }

// MetadataHandle returns metadata as programs have it.
func (c *Core) MetadataHandle(id ir.MetadataID) module.Metadata {
	return module.Metadata(c.Handle.Metadata(id))
}

// Name is Text for the name of a value, a type or a comdat.
func (c *Core) Name(name string) ir.Str {
	if strings.Contains(name, "\x00") {
		c.Fault(rule.Syntax, "a name cannot hold a zero byte, as %s does", ir.Quote(name))
	}
	return c.Text(name)
}

// CheckMetadataName reports that of an attachment or a list if it is empty.
func (c *Core) CheckMetadataName(name string) {
	if name == "" {
		c.Fault(rule.Syntax, "the name of the metadata is missing")
	}
}

// Needs reports something unless the module's release is one of those that have it.
func (c *Core) Needs(what string, releases release.Set) {
	if !c.M.Has(releases) {
		c.Fault(rule.OtherRelease, "LLVM %v has no %s", c.M.Release, what)
	}
}

// Text keeps a string.
func (c *Core) Text(text string) ir.Str {
	if text == "" {
		return ir.Str{}
	}
	return c.M.AddText(text)
}

// Space returns an address space, or 0 for a number that cannot be one.
func (c *Core) Space(space uint32) uint32 {
	if space >= ir.AddressSpaces {
		c.Fault(rule.NumberRange, "an address space has %d bits, and %d does not fit them", bits.Len(ir.AddressSpaces-1), space)
		return 0
	}
	return space
}

// align encodes an alignment.
func (c *Core) align(bytes uint64) ir.Align {
	if bytes&(bytes-1) != 0 {
		c.Fault(rule.Alignment, "an alignment must be a power of two, and %d is not", bytes)
		return 0
	}
	return ir.AlignOf(bytes)
}

// blame makes the call the origin of a value that it changes, which keeps its place in the input.
func (c *Core) blame(v ir.Value) {
	d := v.Data()
	if offset := c.M.Origin(d.Pos).Offset; offset != 0 {
		d.Pos = c.M.AddOrigin(ir.Origin{Offset: offset, Caller: c.M.Origin(c.At).Caller})
	}
}
