package convert

import (
	"cmp"
	"slices"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// differenceFrom returns something in a module's text that another release would make another program of, or "".
// That an older release assumes more is none: the module's own reading is then one of those that it allows.
func differenceFrom(m *ir.Module, other release.Release) string {
	c := newConverter(m, other)
	c.checkTriple()
	c.checkOffsets()
	c.checkPassing()
	c.checkThreadLocals()
	if c.refusals != nil {
		return c.refusals[0].Message
	}
	if defaults := c.flagDefaults(); defaults != nil {
		return "only one of them gives functions the attribute " + ir.Quote(defaults[0].Key) + " for a module flag"
	}
	return cmp.Or(c.unsharedKey(), c.changedIntrinsic())
}

// unsharedKey describes one that is no hint, and that only one of the releases reads.
func (c *converter) unsharedKey() string {
	var keys []key
	for _, a := range c.m.Attrs.Run(0, c.m.Attrs.Len()) {
		k := c.attributeKey(a)
		if _, isSeen := c.entries[k]; isSeen {
			continue
		}
		c.entryOf(k)
		keys = append(keys, k)
		if k.name == featuresKey {
			keys = append(keys, enabledFeatures(k.value)...)
		}
	}
	for flag := range c.m.NamedNodes(moduleFlags) {
		keys = append(keys, flagKey(flag))
	}
	for _, list := range c.m.Named {
		keys = append(keys, key{listKeys, list.Name, ""})
	}
	i := slices.IndexFunc(keys, func(k key) bool { return c.fateOf(k) == lost || c.fateOf(k) == ignored && !c.entryOf(k).Hint })
	if i < 0 {
		return ""
	}
	return "only one of them reads the " + keys[i].what + " " + ir.Quote(keys[i].name)
}

func enabledFeatures(list string) (keys []key) {
	for _, item := range splitFeatures(list) {
		if item[0] == '+' {
			keys = append(keys, key{featureKeys, item[1:], ""})
		}
	}
	return keys
}

// changedIntrinsic describes a call that means something else to the other release.
func (c *converter) changedIntrinsic() string {
	seen := map[planKey]bool{}
	for inst := range c.statements() {
		call := view.AsCall(inst)
		if call.Intrinsic() == "" || seen[keyOf(call)] {
			continue
		}
		seen[keyOf(call)] = true
		if entry := c.entryFor(keyOf(call), 0, true); entry != nil && entry.From != 0 {
			return "@" + call.Intrinsic() + " does not do the same in both"
		}
	}
	return ""
}
