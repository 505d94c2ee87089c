package convert

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// attributesOf returns those of a global or a call.
func attributesOf(owner ir.Value) ir.AttrList {
	if owner.IsGlobal() {
		return owner.AsGlobal().Attributes()
	}
	return view.AsCall(owner).Attributes()
}

func setAttributes(owner ir.Value, id ir.AttrListID) {
	if owner.IsGlobal() {
		owner.AsGlobal().Header().Attributes = id
	} else {
		owner.Data().Imm[view.CallAttributesSlot] = uint32(id)
	}
}

func (c *converter) newSet(list []ir.AttrData) uint32 {
	return uint32(c.m.EndAttrSet(c.m.Attrs.AddAll(list)))
}

// attributeEdit gathers changes to the attributes of one owner, so that a long list is copied once.
type attributeEdit struct {
	*converter
	owner ir.Value
	sets  []uint32
}

func (c *converter) editOf(owner ir.Value) *attributeEdit {
	return &attributeEdit{converter: c, owner: owner}
}

// put gives the owner another set in a place of its list.
func (e *attributeEdit) put(place int, set uint32) {
	if e.sets == nil {
		e.sets = slices.Clone(attributesOf(e.owner).Sets())
	}
	for len(e.sets) <= place {
		e.sets = append(e.sets, 0)
	}
	e.sets[place] = set
}

// replaceOn puts some attributes in the place of a keyword. It takes -1 for the result.
func (e *attributeEdit) replaceOn(param int, kind attr.Kind, by ...ir.AttrData) {
	place, sets := ir.FirstParamAttrs+param, e.sets
	if sets == nil {
		sets = attributesOf(e.owner).Sets()
	}
	var others []ir.AttrData
	if place < len(sets) {
		others = slices.DeleteFunc(slices.Clone(e.m.AttrSet(ir.AttrSetID(sets[place])).All()), func(old ir.AttrData) bool { return old.Kind == kind })
	}
	e.put(place, e.newSet(append(others, by...)))
}

// setOn gives a parameter or an argument a keyword, in the place of any of that kind.
func (e *attributeEdit) setOn(param int, a ir.AttrData) { e.replaceOn(param, a.Kind, a) }

func (e *attributeEdit) commit() {
	if e.sets != nil {
		setAttributes(e.owner, e.m.AddAttrList(e.sets))
	}
}

// editAttributes changes those that a function or a call has as a whole.
func (c *converter) editAttributes(owner ir.Value, change func([]ir.AttrData) []ir.AttrData) {
	c.putFunctionSet(owner, c.newSet(change(slices.Clone(attributesOf(owner).Function().All()))))
}

func (c *converter) putFunctionSet(owner ir.Value, set uint32) {
	if uint32(attributesOf(owner).Function().ID) != set {
		edit := c.editOf(owner)
		edit.put(0, set)
		edit.commit()
	}
}

// setChanges holds what a change has made of each set of function attributes, which many functions may share.
type setChanges map[ir.AttrSetID]ir.AttrSetID

// changeOnce runs a change that depends only on those attributes of a function, unless it has been run on them before.
func (c *converter) changeOnce(known setChanges, fn ir.Global, change func()) {
	old := fn.Attributes().Function().ID
	if _, isKnown := known[old]; !isKnown {
		change()
		known[old] = fn.Attributes().Function().ID
	}
	c.putFunctionSet(fn.Value, uint32(known[old]))
}

func (c *converter) addKeyword(owner ir.Value, kind attr.Kind) {
	if !attributesOf(owner).Function().Has(kind) {
		c.editAttributes(owner, func(list []ir.AttrData) []ir.AttrData { return append(list, ir.AttrData{Kind: kind}) })
	}
}

// addString adds a string attribute, unless there is one of that key.
func (c *converter) addString(owner ir.Value, name, value string) {
	if !attributesOf(owner).Function().HasKey(name) {
		c.setString(owner, name, value)
	}
}

func (c *converter) setString(owner ir.Value, name, value string) {
	added := ir.AttrData{Kind: attr.String, Key: c.m.AddText(name), Value: c.m.AddText(value)}
	c.given[added.Key] = true
	c.editAttributes(owner, func(list []ir.AttrData) []ir.AttrData { return append(c.withoutString(list, name), added) })
}

func (c *converter) withoutString(list []ir.AttrData, name string) []ir.AttrData {
	return slices.DeleteFunc(list, func(a ir.AttrData) bool { return a.Kind == attr.String && c.m.Text(a.Key) == name })
}
