package convert

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/internal/fallback"
	"github.com/llvet/llvet/runtime/ir"
)

// weakenPromises drops the hints from which the wanted release would conclude more than they say.
func (c *converter) weakenPromises() { c.dropPromises(false) }

// weakenDefinitions drops those that it cannot bear on a function with a body, once they have its spelling.
func (c *converter) weakenDefinitions() { c.dropPromises(true) }

func (c *converter) dropPromises(ofDefinitions bool) {
	for i := range fallbacks.Promises {
		promise := &fallbacks.Promises[i]
		if promise.Defined != ofDefinitions || c.to >= c.from || !c.from.In(promise.From) || !c.to.In(promise.Releases) {
			continue
		}
		for _, g := range c.globals {
			if g.Kind() == ir.FunctionValue && g.Intrinsic() == "" && !(promise.Defined && g.IsDeclaration()) {
				c.weakenAttributes(promise, g.Value)
			}
		}
		for _, b := range c.bodies {
			if promise.Defined || promise.Beside != "" && !c.callsAny(b, promise.Beside) {
				continue
			}
			for _, id := range b.Insts {
				c.weakenInstruction(promise, c.m.Value(id))
			}
		}
	}
}

func (c *converter) weakenInstruction(promise *fallback.Promise, inst ir.Value) {
	if promise.Attachments == nil {
		if call := view.AsCall(inst); call.Exists() && call.Intrinsic() == "" {
			c.weakenAttributes(promise, inst)
		}
		return
	}
	isBacked := func(kind attr.Kind) bool { return inst.Attached(kind.String()).Exists() }
	c.filterAttachments(inst, func(a ir.Attachment) bool {
		stays := !slices.Contains(promise.Attachments, a.Name) || slices.ContainsFunc(promise.Unless, isBacked)
		if !stays {
			c.drop("attachment", "!"+a.Name)
		}
		return stays
	})
}

func (c *converter) weakenAttributes(promise *fallback.Promise, owner ir.Value) {
	list := attributesOf(owner)
	var sets []uint32
	for place, id := range list.Sets() {
		set, kinds := c.m.AttrSet(ir.AttrSetID(id)), promise.Parameters
		if place == 0 {
			kinds = promise.Functions
		}
		if !slices.ContainsFunc(kinds, set.Has) || slices.ContainsFunc(promise.Unless, set.Has) {
			continue
		}
		if callee := view.AsCall(owner).Callee().AsFunction(); place == 0 && slices.ContainsFunc(promise.Unless, callee.Attributes().Function().Has) {
			continue
		}
		if sets == nil {
			sets = slices.Clone(list.Sets())
		}
		sets[place] = c.newSet(slices.DeleteFunc(slices.Clone(set.All()), func(a ir.AttrData) bool {
			goes := slices.Contains(kinds, a.Kind)
			if goes {
				c.drop("attribute", a.Kind.String())
			}
			return goes
		}))
	}
	if sets != nil {
		setAttributes(owner, c.m.AddAttrList(sets))
	}
}
