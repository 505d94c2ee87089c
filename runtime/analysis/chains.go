package analysis

import (
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// chain remembers where one kind of link between nodes leads, so that all walks
// along it together take linear time.
type chain struct {
	// ends holds one more than the ID of each node's end, or 0 if that is unknown.
	ends   []ir.MetadataID
	serial uint32
	path   []ir.MetadataID
}

// shortChain is the length up to which chains are walked without a table.
const shortChain = 6

// end returns the node of a chain whose next is null, or null if the chain is a cycle.
func (c *chain) end(node ir.Metadata, next func(ir.Metadata) ir.Metadata) ir.Metadata {
	m := node.Module()
	if c.ends == nil {
		for at, steps := node, 0; steps < shortChain; steps++ {
			following := next(at)
			if !following.Exists() {
				return at
			}
			at = following
		}
		// A fresh page that is read before it is written faults twice.
		c.ends = ir.Alongside(c.ends, &m.Nodes)
		clear(c.ends[:m.Nodes.Shared()])
	}
	if c.serial != m.Body.Serial || len(c.ends) < int(m.Nodes.Len()) {
		c.ends, c.serial = ir.Alongside(c.ends, &m.Nodes), m.Body.Serial
	}
	for c.path = c.path[:0]; c.ends[node.ID] == 0; {
		if following := next(node); following.Exists() {
			c.ends[node.ID], c.path, node = 1, append(c.path, node.ID), following
		} else {
			c.ends[node.ID] = node.ID + 1
		}
	}
	end := c.ends[node.ID]
	for _, id := range c.path {
		c.ends[id] = end
	}
	return m.Metadata(end - 1)
}

var (
	scopeChains = ir.NewCache[chain]()
	ownerChains = ir.NewCache[chain]()
	typeChains  = ir.NewCache[chain]()
)

const lexicalBlocks = mdkind.DILexicalBlock | mdkind.DILexicalBlockFile

// SubprogramOf returns what is round the outermost lexical block of a scope: in sound debug info, a subprogram.
func SubprogramOf(scope ir.Metadata) ir.Metadata {
	if !scope.Is(lexicalBlocks) {
		return scope
	}
	return scopeChains.Of(scope.Module()).end(scope, func(scope ir.Metadata) ir.Metadata { return view.ScopeOf(scope.If(lexicalBlocks)) })
}

// OwnerOf returns the subprogram that a location is in, after all inlining. It is null for a cycle.
func OwnerOf(location ir.Metadata) ir.Metadata {
	return ownerChains.Of(location.Module()).end(location, func(node ir.Metadata) ir.Metadata {
		if outer := view.AsDILocation(node).InlinedAt(); outer.Exists() {
			return outer.If(mdkind.DILocation)
		}
		return view.ScopeOf(node.If(mdkind.DILocation | lexicalBlocks))
	})
}

// sizeOf returns the bits of a type, or of the first of its base types that has a size, or 0.
func sizeOf(t ir.Metadata) uint64 {
	return view.SizeOf(typeChains.Of(t.Module()).end(t, func(t ir.Metadata) ir.Metadata {
		if view.SizeOf(t).Uint() != 0 {
			return t.Module().Metadata(0)
		}
		return view.AsDIDerivedType(t).BaseType()
	})).Uint()
}
