package convert

import (
	"cmp"
	"math"
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/fallback"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
)

// losses holds what some attributes lose: keywords that are hints, keywords that are refused, and those that one release does not read.
type losses struct {
	dropped []attr.Kind
	refused []ir.AttrData
	unread  []ir.AttrData
}

// convertedList is what a list of attributes becomes.
type convertedList struct {
	id ir.AttrListID
	losses
}

// dropStructClasses drops nofpclass from structs, which count as floating-point numbers from the release on that gives them fast-math flags.
func (c *converter) dropStructClasses(owner ir.Value) {
	if !c.loses(release.FastMathStructs) {
		return
	}
	signature := view.AsCall(owner).Signature()
	if owner.IsGlobal() {
		signature = owner.AsGlobal().ValueType()
	}
	edit := c.editOf(owner)
	defer edit.commit()
	dropFrom := func(param int, set ir.AttrSet, t ir.Type) {
		if set.Has(attr.Nofpclass) && t.Innermost().IsStruct() {
			c.drop("attribute", attr.Nofpclass.String())
			edit.replaceOn(param, attr.Nofpclass)
		}
	}
	dropFrom(-1, attributesOf(owner).Return(), signature.Result())
	for i, t := range signature.Members() {
		dropFrom(i, attributesOf(owner).Param(i), t)
	}
}

func (c *converter) convertAttributes(owner ir.Value) {
	c.dropStructClasses(owner)
	list := attributesOf(owner)
	if list.ID == 0 {
		return
	}
	converted, known := c.lists[list.ID]
	if !known {
		converted = c.convertList(list)
	}
	if c.m.Bitcode {
		c.lists[list.ID] = converted
	}
	for _, kind := range converted.dropped {
		c.drop("attribute", kind.String())
	}
	for _, a := range converted.refused {
		c.lacks(cmp.Or(a.At, owner.Pos()), "the attribute `"+a.Kind.String()+"`", a.Kind.Releases())
	}
	for _, a := range converted.unread {
		c.convertKey(c.attributeKey(a), cmp.Or(a.At, owner.Pos()))
	}
	setAttributes(owner, converted.id)
}

func (c *converter) convertList(list ir.AttrList) convertedList {
	converted, sets := convertedList{id: list.ID}, slices.Clone(list.Sets())
	for place, id := range sets {
		if id == 0 {
			continue
		}
		position := [...]attr.Position{attr.OnFunction, attr.OnReturn, attr.OnParam}[min(place, ir.FirstParamAttrs)]
		key := setKey{ir.AttrSetID(id), position}
		set, known := c.sets[key]
		if !known {
			set = c.convertSet(c.m.AttrSet(key.id), position)
			c.sets[key] = set
		}
		sets[place] = set.id
		converted.dropped = append(converted.dropped, set.dropped...)
		converted.refused = append(converted.refused, set.refused...)
		converted.unread = append(converted.unread, set.unread...)
	}
	if !slices.Equal(sets, list.Sets()) {
		converted.id = c.m.AddAttrList(sets)
	}
	return converted
}

type setKey struct {
	id       ir.AttrSetID
	position attr.Position
}

type convertedSet struct {
	id uint32
	losses
}

func (c *converter) convertSet(set ir.AttrSet, position attr.Position) (converted convertedSet) {
	list := printer.Sorted(set)
	if position == attr.OnFunction {
		list = c.splitDenormals(c.convertEffects(list))
	}
	// removeIf takes out those with one of two fates, but for the ones that the conversion has added.
	removeIf := func(one, other fate) {
		list = slices.DeleteFunc(list, func(a ir.AttrData) bool {
			if a.Kind != attr.String && position != attr.OnFunction {
				return false
			}
			k := c.attributeKey(a)
			if own := c.fateOf(k); own != one && own != other || c.given[a.Key] && own <= idle {
				return false
			}
			if c.entryOf(k).Instead == 0 {
				converted.unread = append(converted.unread, a)
			}
			return true
		})
	}
	removeIf(ignored, idle)
	list = c.respell(list)
	if position == attr.OnFunction {
		list = c.joinDenormals(list)
	}
	removeIf(hinted, lost)
	list = slices.DeleteFunc(list, func(a ir.AttrData) bool {
		switch {
		case a.Kind == attr.String || c.takes(a, position):
			return false
		case !c.from.In(a.Kind.On(position)) || a.Kind == attr.Elementtype && c.m.TypedPointers:
			// Auto-upgrade removes the one, and the pointer says the other.
		case slices.Contains(fallbacks.HintAttributes, a.Kind):
			converted.dropped = append(converted.dropped, a.Kind)
		default:
			converted.refused = append(converted.refused, a)
		}
		return true
	})
	converted.id = c.newSet(list)
	return converted
}

// takes reports whether the wanted release has a keyword in a position, with all that its argument says.
func (c *converter) takes(a ir.AttrData, position attr.Position) bool {
	switch {
	case !c.to.In(a.Kind.Releases()) || !c.to.In(a.Kind.On(position)):
		return false
	case a.Kind == attr.Range:
		return a.Int != a.Limit || c.to.In(release.EmptyRangeAttribute)
	case a.Kind == attr.Elementtype:
		return !c.m.TypedPointers || c.to.In(release.AsmElementTypes)
	case a.Kind.Form() == attr.BytesForm:
		return c.to.In(a.Kind.Argued()) || a.Int == 0 || a.Int == math.MaxUint64
	}
	return true
}

// respell gives attributes the spelling of the wanted release.
func (c *converter) respell(list []ir.AttrData) []ir.AttrData {
	for _, s := range fallbacks.Spellings {
		old, wanted := s.Now, s.Was
		switch {
		case c.to.In(s.Releases) && !c.from.In(s.Releases) && s.Only != fallback.Newer:
		case c.loses(s.Releases) && c.to > c.from && s.Only != fallback.Older:
			old, wanted = s.Was, s.Now
		default:
			continue
		}
		i := slices.IndexFunc(list, func(a ir.AttrData) bool { return c.isSpelt(a, old) })
		if i < 0 || !c.mayBeFor(s.On) {
			continue
		}
		at := list[i].At
		list = slices.Delete(list, i, i+1)
		if !slices.ContainsFunc(list, func(a ir.AttrData) bool {
			return a.Kind == wanted.Kind && (a.Kind != attr.String || c.m.Text(a.Key) == wanted.Key)
		}) {
			list = append(list, ir.AttrData{Kind: wanted.Kind, At: at, Int: wanted.Number, Key: c.m.AddText(wanted.Key), Value: c.m.AddText(wanted.Value)})
		}
	}
	return list
}

func (c *converter) isSpelt(a ir.AttrData, spelling fallback.Attribute) bool {
	if a.Kind != attr.String {
		return a.Kind == spelling.Kind && a.Int == spelling.Number
	}
	return spelling.Kind == attr.String && c.m.Text(a.Key) == spelling.Key && (spelling.Value == fallback.AnyValue || c.m.Text(a.Value) == spelling.Value)
}
