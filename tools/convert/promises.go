package convert

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/fallback"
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
		w := weakener{c, promise, map[setKey]uint32{}}
		for _, g := range c.globals {
			if g.Kind() == ir.FunctionValue && g.Intrinsic() == "" && !(promise.Defined && g.IsDeclaration()) {
				w.weakenAttributes(g.Value)
			}
		}
		for b := range c.m.Bodies() {
			if promise.Defined || promise.Beside != "" && !c.callsAny(b, promise.Beside) {
				continue
			}
			for _, id := range b.Insts {
				w.weakenInstruction(c.m.Value(id))
			}
		}
	}
}

// weakener drops the hints of one entry.
type weakener struct {
	*converter
	promise *fallback.Promise
	// sets holds what is left of each set that has lost some.
	sets map[setKey]uint32
}

func (w weakener) weakenInstruction(inst ir.Value) {
	promise := w.promise
	if promise.Attachments == nil {
		if call := view.AsCall(inst); call.Exists() && call.Intrinsic() == "" {
			w.weakenAttributes(inst)
		}
		return
	}
	isBacked := func(kind attr.Kind) bool { return inst.Attached(kind.String()).Exists() }
	w.filterAttachments(inst, func(a ir.Attachment) bool {
		stays := !slices.Contains(promise.Attachments, a.Name) || slices.ContainsFunc(promise.Unless, isBacked)
		if !stays {
			w.drop("attachment", "!"+a.Name)
		}
		return stays
	})
}

func (w weakener) weakenAttributes(owner ir.Value) {
	edit, callee := w.editOf(owner), view.AsCall(owner).Callee().AsFunction()
	for place, id := range attributesOf(owner).Sets() {
		set, kinds, position := w.m.AttrSet(ir.AttrSetID(id)), w.promise.Parameters, attr.OnParam
		if place == 0 {
			kinds, position = w.promise.Functions, attr.OnFunction
		}
		isBacked := slices.ContainsFunc(w.promise.Unless, set.Has) || place == 0 && slices.ContainsFunc(w.promise.Unless, callee.Attributes().Function().Has)
		if isBacked || !slices.ContainsFunc(kinds, set.Has) {
			continue
		}
		for _, kind := range kinds {
			if set.Has(kind) {
				w.drop("attribute", kind.String())
			}
		}
		key := setKey{set.ID, position}
		if _, known := w.sets[key]; !known {
			w.sets[key] = w.newSet(slices.DeleteFunc(slices.Clone(set.All()), func(a ir.AttrData) bool { return slices.Contains(kinds, a.Kind) }))
		}
		edit.put(place, w.sets[key])
	}
	edit.commit()
}
