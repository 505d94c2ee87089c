// Package proofread makes, on an edited module, the checks that the readers make as they go: those of the
// rules that the specs mark `on: reader`. What the specs' syntax implies is in generated/wellformed.
package proofread

import (
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Checker checks each part of one module once. Like a reader it marks as broken what has a fault, so it needs a copy of its own.
type Checker struct {
	m      *ir.Module
	faults *diag.List
	// at is the position of what is being checked, and function the one whose body that is in, or 0.
	at       ir.Pos
	function ir.ValueID

	// constants and nodes hold those that have been met, and pendingConstants and pendingNodes those not checked so far.
	constants, nodes []bool
	pendingConstants []ir.Use
	pendingNodes     []ir.MetadataID
	// types says of each that has been met whether it is sound, and recursive whether it holds itself.
	types, recursive map[ir.TypeID]bool
	sets             map[uint32]bool
	// isFaulty says that the thing being checked has a fault, or depends on a type that has one.
	isFaulty bool
}

// New returns a Checker that adds to a list.
func New(m *ir.Module, faults *diag.List) *Checker {
	recursive := map[ir.TypeID]bool{}
	for _, t := range m.SealTypes() {
		recursive[t.ID] = true
	}
	return &Checker{
		m: m, faults: faults, constants: make([]bool, m.Values.Len()), nodes: make([]bool, m.Nodes.Len()),
		types: map[ir.TypeID]bool{}, recursive: recursive, sets: map[uint32]bool{},
	}
}

func (c *Checker) errorf(id string, at ir.Pos, format string, args ...any) *diag.Finding {
	c.isFaulty = true
	if at == 0 {
		at = c.at
	}
	return c.faults.Errorf(id, at, format, args...)
}

// Fault implements wellformed.Checker, as do the other exported methods but for Globals and Body.
func (c *Checker) Fault(id, message string) { c.errorf(id, c.at, "%s", message) }

// Needs reports a word if the release is not one of those that have it here.
func (c *Checker) Needs(word string, releases release.Set) { c.needs("`"+word+"`", releases) }

func (c *Checker) needs(what string, releases release.Set) {
	if !c.m.Has(releases) {
		c.errorf(rule.OtherRelease, c.at, "%s", diag.Lacks(c.m.Release, what, releases)).Needs = releases
	}
}

// Align reports an alignment that cannot be. 0 stands for none.
func (c *Checker) Align(bytes uint64) {
	switch most := c.m.LargestAlignment(); {
	case bytes&(bytes-1) != 0:
		c.errorf(rule.Alignment, c.at, "an alignment must be a power of two, and %d is not", bytes)
	case bytes > most:
		c.errorf(rule.NumberRange, c.at, "the alignment %d is larger than %d", bytes, most)
	}
}

// check runs the checks of one value, which it marks if they fail, and then those of what they have met.
func (c *Checker) check(v ir.Value, checks func(ir.Value)) {
	c.checkOne(v, checks)
	c.function = 0
	for len(c.pendingConstants)+len(c.pendingNodes) > 0 {
		if last := len(c.pendingConstants) - 1; last >= 0 {
			use := c.pendingConstants[last]
			c.pendingConstants = c.pendingConstants[:last]
			c.checkOne(c.m.Used(use), c.constant)
			continue
		}
		last := len(c.pendingNodes) - 1
		node := c.m.Metadata(c.pendingNodes[last])
		c.pendingNodes = c.pendingNodes[:last]
		c.node(node)
	}
}

func (c *Checker) checkOne(v ir.Value, checks func(ir.Value)) {
	c.isFaulty = false
	if v.Pos() != 0 {
		c.at = v.Pos()
	}
	checks(v)
	if c.isFaulty && v.Exists() {
		v.Data().Broken = true
	}
}
