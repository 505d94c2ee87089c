package convert

import (
	"path"
	"slices"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/runtime/ir"
)

// checkThreadLocals refuses a thread's variables where the wanted release would look for them in another place than other code does.
func (c *converter) checkThreadLocals() {
	fits := func(pattern string) bool {
		matches, _ := path.Match(pattern, c.m.Triple)
		return matches
	}
	for _, entry := range fallbacks.ThreadLocals {
		if !entry.Alike.Parts(c.from, c.to) || !c.mayBeFor(entry.On) || entry.Triples != nil && !slices.ContainsFunc(entry.Triples, fits) {
			continue
		}
		for _, g := range c.globals {
			if g.Header().Thread != 0 {
				c.refuse(g.Pos(), "LLVM %v keeps a thread's variables in another way than LLVM %v on this target", c.to, c.from)
			}
		}
	}
}

// checkLinking refuses what the wanted release cannot tell the linker.
func (c *converter) checkLinking() {
	check := func(name string, at ir.Pos) {
		if k := (key{linkingKeys, name, ""}); c.fateOf(k) == lost {
			c.convertKey(k, at)
		}
	}
	for _, g := range c.globals {
		if g.Header().Comdat != 0 {
			comdat := c.m.Comdats[g.Header().Comdat-1]
			check(comdat.Selection.String(), comdat.Pos())
		}
		if g.Linkage() != enum.Appending {
			continue
		}
		for _, listed := range g.Initializer().Operands().All() {
			if member := listed.StripCasts().AsGlobal(); member.Kind() == ir.VariableValue && member.Section() != "" {
				check(g.Name(), member.Pos())
			}
		}
	}
}
