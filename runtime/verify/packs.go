package verify

import (
	"slices"

	"github.com/llvet/llvet/generated/packs"
	"github.com/llvet/llvet/runtime/internal/engine"
	"github.com/llvet/llvet/runtime/pack"
)

// AllPacks returns LLVM's own rules, the built-in packs and those of the options.
func (o Options) AllPacks() []*pack.Pack { return append(packs.Builtin(), o.Packs...) }

func (o Options) enabledPacks() []*pack.Pack {
	all := packs.Builtin()
	for _, p := range o.Packs {
		all = append(all, engine.Guard(p))
	}
	enabled := all[:1]
	for _, p := range all[1:] {
		if !slices.Contains(o.Disable, p.Name) {
			enabled = append(enabled, p)
		}
	}
	return enabled
}

// unwanted returns what is disabled, and the ids of the rules that are off by default and not enabled.
// Rules that share an id are on if one of them is.
func (o Options) unwanted() []string {
	var on, off []string
	for _, p := range o.AllPacks()[1:] {
		for _, rule := range p.Rules {
			if !rule.OptIn || slices.Contains(o.Enable, rule.ID) || slices.Contains(o.Enable, p.Name) {
				on = append(on, rule.ID)
			} else {
				off = append(off, rule.ID)
			}
		}
	}
	off = slices.DeleteFunc(off, func(id string) bool { return slices.Contains(on, id) })
	return append(off, o.Disable...)
}
