package convert

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/fallback"
	"github.com/llvet/llvet/runtime/ir"
)

// convertHeaders does what the printer would get wrong in silence. What it prints and the release lacks, the check of the result finds.
func (c *converter) convertHeaders() {
	processors := setChanges{}
	for _, g := range c.globals {
		if g.Intrinsic() != "" {
			continue
		}
		if g.Kind() == ir.FunctionValue && !g.IsDeclaration() {
			c.changeOnce(processors, g, func() { c.convertProcessor(g) })
		}
		c.convertAttributes(g.Value)
		h := g.Header()
		if h.Preemption == enum.DsoLocal && !c.to.In(enum.DsoLocal.Releases()) {
			c.drop("keyword", h.Preemption.String())
			h.Preemption = enum.DsoPreemptable
		}
		if g.Kind() != ir.FunctionValue {
			continue
		}
		c.checkConvention(g.Value, h.Convention)
		if g.Type().Space() != 0 && !c.to.In(release.FunctionAddressSpaces) {
			c.lacks(g.Pos(), "a function in an address space", release.FunctionAddressSpaces)
		}
	}
	for _, asm := range c.m.Asm {
		for _, property := range asm.Properties {
			c.convertAsmProperty(property[0])
		}
	}
	if c.m.Summary != nil && c.from != c.to {
		c.drop("summary", "^N")
		c.m.Summary = nil
	}
	c.nameAddressedBlocks()
}

// convertAsmProperty accounts for one that the printer will leave out.
func (c *converter) convertAsmProperty(name string) {
	switch {
	case c.to.In(release.ModuleAsmProperties):
	case slices.ContainsFunc(fallbacks.AsmPropertyValues, func(v fallback.Value) bool { return v.Name == name }):
		c.drop("property of module asm", name)
	default:
		c.lacks(0, "the property `"+name+"` of `module asm`", release.ModuleAsmProperties)
	}
}

func (c *converter) checkConvention(owner ir.Value, convention enum.CallConv) {
	if c.loses(convention.Releases()) {
		c.lacks(owner.Pos(), fmt.Sprintf("the calling convention `%v`", convention), convention.Releases())
	}
}

// nameAddressedBlocks names each block whose address is taken, as text cannot give that of a numbered one after its function.
func (c *converter) nameAddressedBlocks() {
	taken := map[ir.ValueID]map[string]bool{}
	for v := range c.values() {
		if v.Kind() != ir.BlockAddressValue {
			continue
		}
		block, function := v.AddressedBlock(), v.Operand(0).ID
		if block.Exists() && block.Text() == "" {
			if taken[function] == nil {
				taken[function] = c.localNames(function)
			}
			block.Data().Name = c.m.AddText(freeName("addressed"+strconv.Itoa(block.Index()), taken[function]))
		}
		v.Data().Name = block.Data().Name
	}
}

func freeName(name string, taken map[string]bool) string {
	for taken[name] {
		name += "_"
	}
	return name
}

func (c *converter) localNames(function ir.ValueID) map[string]bool {
	b, names := c.m.Value(function).AsGlobal().Body(), map[string]bool{}
	for _, list := range [][]ir.ValueID{b.Args, b.Blocks, b.Insts} {
		for _, id := range list {
			names[c.m.Value(id).Text()] = true
		}
	}
	return names
}
