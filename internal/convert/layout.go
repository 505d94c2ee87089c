package convert

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/internal/fallback"
	"github.com/llvet/llvet/runtime/ir"
)

// convertLayout gives the module the data layout that the wanted release has for its target.
func (c *converter) convertLayout() {
	m := c.m
	if m.Layout.Text == "" {
		return
	}
	at, spaces := m.Layout.At, c.usedSpaces()
	read := c.withAddedItems(slices.Clone(m.Layout.Items), c.from)
	items := slices.DeleteFunc(c.withAddedItems(slices.Clone(read), c.to), func(item ir.LayoutItem) bool { return c.dropsItem(item, spaces) })
	m.Layout = joinItems(read)
	c.keepOffsets(joinItems(items))
	m.Layout.At = at
}

func joinItems(items []ir.LayoutItem) *ir.Layout {
	var texts []string
	for _, item := range items {
		texts = append(texts, item.Text)
	}
	return ir.ParseLayout(strings.Join(texts, "-"))
}

func (c *converter) usedSpaces() map[uint64]bool {
	spaces := map[uint64]bool{0: true}
	for id := range c.typeCount() {
		spaces[uint64(c.m.Type(id).Space())] = true
	}
	return spaces
}

func (c *converter) addedLayouts() (all []fallback.Layout) {
	architecture, _, _ := strings.Cut(c.m.Triple, "-")
	for _, added := range fallbacks.Layouts {
		if slices.Contains(added.Architectures, architecture) {
			all = append(all, added)
		}
	}
	return all
}

// withAddedItems adds those that a release has for the target, unless the layout has its own.
func (c *converter) withAddedItems(items []ir.LayoutItem, r release.Release) []ir.LayoutItem {
	for _, added := range c.addedLayouts() {
		for _, item := range ir.ParseLayout(strings.Join(added.Items, "-")).Items {
			if !r.In(added.Releases) || slices.ContainsFunc(items, func(own ir.LayoutItem) bool { return own.Kind == item.Kind && own.Number(0) == item.Number(0) }) {
				continue
			}
			place := len(items)
			for place > 0 && items[place-1].Kind > item.Kind {
				place--
			}
			items = slices.Insert(items, place, item)
		}
	}
	return items
}

func (c *converter) dropsItem(item ir.LayoutItem, spaces map[uint64]bool) bool {
	isUnused := item.Kind == enum.LayoutPointer && !spaces[item.Number(0)]
	for _, added := range c.addedLayouts() {
		if c.loses(added.Releases) && slices.Contains(added.Items, item.Text) {
			return isUnused || item.Kind != enum.LayoutPointer
		}
	}
	switch {
	case !c.to.In(item.Kind.Releases()):
		return slices.ContainsFunc(fallbacks.LayoutKindValues, func(v fallback.Value) bool { return v.Code == uint32(item.Kind) })
	case item.Kind != enum.LayoutPointer:
		return false
	case item.Flags+item.Name != "" && !c.to.In(release.LayoutPointerFlags):
		return isUnused
	case item.Number(4) == 0 || item.Number(4) == item.Number(1) || !c.loses(release.LayoutIndexWidth):
		return false
	case !isUnused:
		c.lacks(item.At, "an index that is narrower than its pointer", release.LayoutIndexWidth)
	}
	return isUnused
}
