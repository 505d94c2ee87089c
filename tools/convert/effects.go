package convert

import (
	"math/bits"
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/fallback"
	"github.com/llvet/llvet/runtime/ir"
)

// anyAccess allows all accesses to every kind of memory.
const anyAccess = 0xfff

// convertEffects says what a function does to memory, in the words of the wanted release.
func (c *converter) convertEffects(list []ir.AttrData) []ir.AttrData {
	if !c.from.In(attr.Memory.Releases()) && !c.to.In(attr.Memory.Releases()) {
		return list
	}
	byKeywords, byMemory, effects := uint64(anyAccess), uint64(anyAccess), slices.Concat(fallbacks.Effects...)
	list = slices.DeleteFunc(list, func(a ir.AttrData) bool {
		if a.Kind == attr.Memory {
			byMemory = a.Int
			return true
		}
		i := slices.IndexFunc(effects, func(e fallback.Effect) bool { return e.Kind == a.Kind })
		if i >= 0 {
			byKeywords &= effects[i].Mask
		}
		return i >= 0
	})
	allowed := byKeywords
	if allowed == anyAccess {
		allowed = c.mergeLocations(byMemory)
	}
	if allowed == anyAccess {
		return list
	}
	if c.to.In(attr.Memory.Releases()) {
		return append(list, ir.AttrData{Kind: attr.Memory, Int: allowed})
	}
	for _, group := range fallbacks.Effects {
		i := slices.IndexFunc(group, func(e fallback.Effect) bool { return allowed&^e.Mask == 0 })
		if i >= 0 {
			list = append(list, ir.AttrData{Kind: group[i].Kind})
		}
		if allowed == 0 {
			break
		}
	}
	return list
}

// mergeLocations counts each kind of memory that a release lacks as the one that it lies within.
func (c *converter) mergeLocations(allowed uint64) uint64 {
	moved := func(from, to uint64) uint64 {
		return allowed & from >> bits.TrailingZeros64(from) << bits.TrailingZeros64(to)
	}
	for _, l := range fallbacks.Locations {
		switch {
		case !c.from.In(l.Releases):
			allowed = allowed&^l.Mask | moved(l.Within, l.Mask)
		case !c.to.In(l.Releases):
			allowed |= moved(l.Mask, l.Within)
		}
	}
	return allowed
}

// joinDenormals makes denormal_fpenv of the string attributes that it replaced.
func (c *converter) joinDenormals(list []ir.AttrData) []ir.AttrData {
	if releases := attr.DenormalFpenv.Releases(); c.from.In(releases) || !c.to.In(releases) {
		return list
	}
	list, modes := build.JoinDenormals(c.m, list, fallbacks.DenormalKeys, fallbacks.DenormalModes)
	if modes == 0 {
		return list
	}
	return append(list, ir.AttrData{Kind: attr.DenormalFpenv, Int: modes})
}

func (c *converter) splitDenormals(list []ir.AttrData) []ir.AttrData {
	place := slices.IndexFunc(list, func(a ir.AttrData) bool { return a.Kind == attr.DenormalFpenv })
	if place < 0 || !c.loses(attr.DenormalFpenv.Releases()) {
		return list
	}
	modes := list[place].Int
	list = slices.Delete(list, place, place+1)
	for i, key := range fallbacks.DenormalKeys {
		pair := modes >> (4 * i)
		value := fallbacks.DenormalModes[pair&3] + "," + fallbacks.DenormalModes[pair>>2&3]
		list = append(list, ir.AttrData{Kind: attr.String, Key: c.m.AddText(key), Value: c.m.AddText(value)})
	}
	return list
}
