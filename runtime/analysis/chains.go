package analysis

import (
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// chain remembers where one kind of link between nodes leads, so that all walks
// along it together take linear time.
type chain struct {
	// recent holds the ends of some nodes. It serves until a chain is long, and has the advantage of staying in the cache.
	recent [1024]knownEnd
	// ends holds one more than the ID of each node's end, or 0 if that is unknown.
	ends   []ir.MetadataID
	serial uint32
	path   []ir.MetadataID
}

type knownEnd struct {
	node, end ir.MetadataID
	// serial is that of the body, for one of its own nodes.
	serial uint32
}

// shortChain is the length up to which chains are walked without the table of all ends.
const shortChain = 48

// end returns the node of a chain whose next is null, or null if the chain is a cycle.
func (c *chain) end(node ir.Metadata, next func(ir.Metadata) ir.Metadata) ir.Metadata {
	m, end := node.Module(), node
	c.path = c.path[:0]
	for len(c.path) < shortChain {
		known := &c.recent[end.ID%ir.MetadataID(len(c.recent))]
		if known.node == end.ID && (uint32(end.ID) < m.Nodes.Shared() || known.serial == m.Body.Serial) {
			return c.remember(m.Metadata(known.end))
		}
		following := next(end)
		if !following.Exists() {
			return c.remember(end)
		}
		c.path, end = append(c.path, end.ID), following
	}
	return c.longEnd(node, next)
}

// remember notes the end of the nodes in path, and returns it.
func (c *chain) remember(end ir.Metadata) ir.Metadata {
	for _, id := range c.path {
		c.recent[id%ir.MetadataID(len(c.recent))] = knownEnd{id, end.ID, end.Module().Body.Serial}
	}
	return end
}

func (c *chain) longEnd(node ir.Metadata, next func(ir.Metadata) ir.Metadata) ir.Metadata {
	m := node.Module()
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
	return c.remember(m.Metadata(end - 1))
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
	// Far fewer nodes are pointed to than there are locations, so the table is for those.
	switch next := towardsOwner(location); {
	case !next.Exists():
		return location
	case next.Is(mdkind.DISubprogram):
		return next
	default:
		return ownerChains.Of(location.Module()).end(next, towardsOwner)
	}
}

func towardsOwner(node ir.Metadata) ir.Metadata {
	if !node.Is(mdkind.DILocation) {
		return view.ScopeOf(node.If(lexicalBlocks))
	}
	location := view.DILocation{Metadata: node}
	if outer := location.InlinedAt(); outer.Exists() {
		return outer.If(mdkind.DILocation)
	}
	return location.Scope()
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
