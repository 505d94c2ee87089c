package engine

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/attributes"
	"github.com/llvet/llvet/generated/packs/llvm"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
)

// attributes checks those of a function or a call, and returns the list without what the bitcode reader drops.
func (w *worker) attributes(owner ir.Value, signature ir.Type, list ir.AttrList) (kept ir.AttrListID) {
	use := listUse{list.ID, signature.ID}
	if *w.soundLists.slot(use) == use {
		return list.ID
	}
	a, before := &ir.Attribute{Owner: owner, Signature: signature, List: list}, len(w.faults.Findings)
	w.metWanted = false
	w.attributeList(a)
	if w.m.Bitcode && !w.metWanted && len(w.faults.Findings) == before && uint32(list.ID) < w.m.Words.Shared() &&
		len(list.Sets()) <= ir.FirstParamAttrs+signature.Count() {
		*w.soundLists.slot(use) = use
	}
	if len(w.faults.Findings) > before && w.m.Bitcode && w.stored == nil && w.m.Has(release.UnfitAttributesDropped) {
		w.faults.Findings, a.List = w.faults.Findings[:before], WithoutUnfit(*a)
		w.attributeList(a)
	}
	return a.List.ID
}

// dropUnfitAttributes takes from the functions of a module what the bitcode reader drops.
func dropUnfitAttributes(m *ir.Module) {
	for fn := range m.AllGlobals() {
		if fn.Kind() == ir.FunctionValue && fn.Attributes().ID != 0 {
			fn.Header().Attributes = WithoutUnfit(ir.Attribute{Owner: fn.Value, Signature: fn.ValueType(), List: fn.Attributes()}).ID
		}
	}
}

// moveTo sets an attribute's index and type to those of a place in its list.
func moveTo(a *ir.Attribute, place int) {
	a.Index = place - ir.FirstParamAttrs
	switch a.On = a.Signature.Member(a.Index); {
	case place == ir.ReturnAttrs:
		a.On = a.Signature.Result()
	case a.Index >= a.Signature.Count() && a.Owner.IsInstruction():
		a.On = view.Call{Value: a.Owner}.Arg(a.Index).Type()
	}
}

func (w *worker) attributeList(a *ir.Attribute) {
	for place, id := range a.List.Sets() {
		if id == 0 {
			continue
		}
		moveTo(a, place)
		if place != ir.FunctionAttrs && a.On.IsBroken() {
			if w.m.Bitcode && !a.On.Exists() && a.Signature.IsFunction() {
				w.faults.Errorf(rule.AttributePosition, a.Owner.Pos(), "there are attributes for parameter %d, which does not exist", a.Index+1)
			}
			continue
		}
		w.attributeSet(a, w.m.AttrSet(ir.AttrSetID(id)))
	}
}

// attributeSet takes each attribute that counts to the table's checker and, if that has no fault with it, to the packs.
func (w *worker) attributeSet(a *ir.Attribute, set ir.AttrSet) {
	all, here := set.All(), setPlace{a.On.ID, a.Position()}
	known := w.soundSets.slot(set, here)
	if known.holds(set, here) {
		for _, i := range known.wanted {
			a.AttrData = &all[i]
			w.attribute(a, set)
		}
		return
	}
	var seen attr.Mask
	on, wanted := a.On.Shape(), w.wanted[:0]
	isSound := true
	for i := len(all) - 1; i >= 0; i-- {
		a.AttrData = &all[i]
		if a.Kind != attr.String && seen.Has(a.Kind) {
			continue
		}
		seen.Add(a.Kind)
		if fault := attributes.Fault(a.AttrData, set, here.position, on); fault != nil {
			isSound = false
			if set.Keeps(a.AttrData) {
				fault.Pos = a.Pos()
				w.faults.Findings = append(w.faults.Findings, *fault)
			}
		} else if w.wantsAttribute(a.Kind, w.m.Text(pack.Pick(a.Kind == attr.String, a.Key, ir.Str{})), here.position) {
			wanted = append(wanted, i)
			w.attribute(a, set)
		}
	}
	w.wanted = wanted
	if isSound {
		known.remember(set, here, wanted)
	}
}

func (w *worker) attribute(a *ir.Attribute, set ir.AttrSet) {
	before := len(w.faults.Findings)
	w.metWanted = true
	for _, check := range w.checks.attributes {
		check(&w.faults, w.m, *a)
	}
	if len(w.faults.Findings) > before && !set.Keeps(a.AttrData) {
		w.faults.Findings = w.faults.Findings[:before]
	}
}

// fits reports whether the bitcode reader keeps an attribute on a type.
func fits(a *ir.AttrData, set ir.AttrSet, on ir.Type) bool {
	if a.Kind == attr.Range && a.Type != on.Scalar().ID && on.Module().Has(release.UnfitRangesDropped) {
		return false
	}
	fault := attributes.Fault(a, set, attr.OnParam, on.Shape())
	return fault == nil || fault.Rule != rule.AttributeType
}

// WithoutUnfit returns an attribute's list without those that the bitcode reader drops, such as one that does not fit its type.
func WithoutUnfit(a ir.Attribute) ir.AttrList {
	m, sets := a.Owner.Module(), slices.Clone(a.List.Sets())
	for place := ir.ReturnAttrs; place < len(sets); place++ {
		moveTo(&a, place)
		set, first := m.AttrSet(ir.AttrSetID(sets[place])), m.Attrs.Len()
		isUnfit := func(data ir.AttrData) bool { return !fits(&data, set, a.On) || llvm.LosesAttribute(data, a.On) }
		if a.On.Exists() && slices.ContainsFunc(set.All(), isUnfit) {
			m.Attrs.AddAll(slices.DeleteFunc(slices.Clone(set.All()), isUnfit))
			sets[place] = uint32(m.EndAttrSet(first))
		}
	}
	if slices.Equal(sets, a.List.Sets()) {
		return a.List
	}
	return m.AttrList(m.AddAttrList(sets))
}
