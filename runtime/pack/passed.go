package pack

import "github.com/llvet/llvet/runtime/ir"

// Passed remembers the latest nodes that have passed some checks.
type Passed struct{ ids [1024]ir.MetadataID }

// Has reports whether a node is known to pass.
func (p *Passed) Has(node ir.Metadata) bool {
	return p.ids[int(node.ID)%len(p.ids)] == node.ID && node.Exists()
}

// Add remembers a node, unless it is a body's own, whose ID another will get.
func (p *Passed) Add(node ir.Metadata) {
	if uint32(node.ID) < node.Module().Nodes.Shared() {
		p.ids[int(node.ID)%len(p.ids)] = node.ID
	}
}
