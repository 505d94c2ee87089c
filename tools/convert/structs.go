package convert

import (
	"fmt"

	"github.com/llvet/llvet/runtime/ir"
)

// newStruct makes an identified one that stands for another, with a word in its name that says why.
func (c *converter) newStruct(old ir.Type, word string, packed bool, fields []ir.TypeID) ir.Type {
	if c.structNames == nil {
		c.structNames = map[string]bool{}
		for id := range c.typeCount() {
			c.structNames[c.m.Type(id).Name()] = true
		}
	}
	stem := word
	if old.IsIdentified() && !c.m.Numbered[old.ID] {
		stem = old.Name() + "." + word
	}
	name := stem
	for number := len(c.structNames); c.structNames[name]; number++ {
		name = fmt.Sprint(stem, ".", number)
	}
	c.structNames[name] = true
	made := c.m.NewStruct(name)
	made.SetBody(packed, fields, 0)
	return made
}

// mostParts is how many types a literal struct may be spelt with before it gets a name. Typed pointers spell it at each use.
const mostParts = 256

// nameWideStructs makes identified structs of the literal ones that are long to spell.
func (c *converter) nameWideStructs() {
	parts, isAnyWide := make([]int, c.typeCount()), false
	spelt := func(id ir.TypeID) int {
		if c.m.Type(id).IsStruct() && parts[id] > mostParts {
			return 1
		}
		return parts[id]
	}
	for id := range parts {
		t := c.m.Type(ir.TypeID(id))
		parts[id] = 1
		switch {
		case t.IsArray():
			parts[id] += spelt(t.Element().ID)
		case t.IsStruct() && !t.IsIdentified():
			for _, member := range t.MemberIDs() {
				parts[id] += spelt(member)
			}
			isAnyWide = isAnyWide || parts[id] > mostParts
		}
	}
	if !isAnyWide {
		return
	}
	c.mapTypes(func(old, made ir.Type) ir.Type {
		if !old.IsStruct() || int(old.ID) >= len(parts) || parts[old.ID] <= mostParts {
			return made
		}
		return c.newStruct(old, "wide", made.IsPacked(), made.MemberIDs())
	})
}
