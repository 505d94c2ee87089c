package convert

import (
	"slices"

	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/fallback"
)

// defaultIn returns the value that a release takes from the module's flags for a function without the key, or nil.
func (c *converter) defaultIn(r release.Release, entry fallback.Default) *fallback.FlagValue {
	upgrade := fallbacks.UpgradedDefaults
	isDone := func(flag string) bool { return c.m.Flag(flag).Uint() == upgrade.Done }
	isUpgraded := r.In(upgrade.Releases) && !slices.ContainsFunc(upgrade.Flags, isDone)
	isUnset := func(flag string) bool {
		if isUpgraded {
			return c.m.Flag(flag).Uint() != upgrade.Asked
		}
		return c.m.Flag(flag).Uint() == 0
	}
	if !isUpgraded && !r.In(entry.Releases) {
		return nil
	}
	for i, value := range entry.Values {
		if !slices.ContainsFunc(value.Flags, isUnset) {
			return &entry.Values[i]
		}
	}
	return nil
}

// gainsUpgrade reports whether only the wanted release's reader hands out defaults.
func (c *converter) gainsUpgrade() bool {
	return c.to.In(fallbacks.UpgradedDefaults.Releases) && !c.from.In(fallbacks.UpgradedDefaults.Releases)
}

// flagDefaults returns the attributes that a function needs if it has none of their keys, as the releases would give it different ones.
func (c *converter) flagDefaults() (all []fallback.Attribute) {
	for _, entry := range fallbacks.Defaults {
		had, gets := c.defaultIn(c.from, entry), c.defaultIn(c.to, entry)
		if c.gainsUpgrade() {
			gets = nil // by settleDefaults
		}
		switch {
		case had == gets || !c.mayBeFor(entry.On):
		case had != nil:
			all = append(all, fallback.Attribute{Key: entry.Key, Value: had.Value})
		case c.fateOf(key{flagKeys, gets.Flags[0], ""}) == kept:
			all = append(all, fallback.Attribute{Key: entry.Key, Value: entry.Off})
		}
	}
	return all
}

// settleDefaults tells the wanted release's reader that each function has its attributes already.
func (c *converter) settleDefaults() {
	upgrade := fallbacks.UpgradedDefaults
	if !c.gainsUpgrade() || !slices.ContainsFunc(fallbacks.Defaults, func(entry fallback.Default) bool { return c.mayBeFor(entry.On) }) {
		return
	}
	for flag := range c.m.NamedNodes(moduleFlags) {
		if slices.Contains(upgrade.Flags, flag.At(1).Text()) && flag.At(2).Uint() == upgrade.Asked {
			done := c.integer(32, int64(upgrade.Done))
			flag.Refs()[2] = uint32(c.m.AddNode(mdkind.MDValue, flag.Pos(), uint32(done.ID), 0))
		}
	}
}
