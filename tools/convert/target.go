package convert

import (
	"slices"

	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/triple"
	"github.com/llvet/llvet/runtime/fallback"
	"github.com/llvet/llvet/runtime/ir"
)

// targetsOf returns the one that a release takes a triple for or, without a triple, those that the module may be for.
func targetsOf(text string, r release.Release) []ir.Target {
	if text == "" {
		return fallbacks.Hosts
	}
	m := ir.NewModule(r)
	m.Triple = text
	return []ir.Target{m.Target()}
}

// mayBeFor reports whether one of the module's targets is picked.
func (c *converter) mayBeFor(on fallback.On) bool { return slices.ContainsFunc(c.targets, on.Picks) }

// isFor reports whether all of them are.
func (c *converter) isFor(on fallback.On) bool {
	return !slices.ContainsFunc(c.targets, func(t ir.Target) bool { return !on.Picks(t) })
}

// onTarget says where a refusal holds.
func (c *converter) onTarget() string {
	if c.m.Triple == "" {
		return "on some targets, and the module has no `target triple`"
	}
	return "on this target"
}

// checkTriple refuses one that the wanted release would compile for something else. One that it does not know at all is left to its llc.
func (c *converter) checkTriple() {
	own, read := c.targets[0], targetsOf(c.m.Triple, c.to)[0]
	if own.Arch == triple.ArchUnknown || read.Arch == triple.ArchUnknown {
		return
	}
	if own.Arch != read.Arch || own.SubArch != read.SubArch || own.Format != read.Format {
		c.refuse(0, "LLVM %v takes the triple %s for another target than LLVM %v does", c.to, ir.Quote(c.m.Triple), c.from)
	}
}
