package pack

import "github.com/llvet/llvet/runtime/ir"

// smallNode is the size, with its operands' operands, up to which checking a node again costs less than a look-up.
const smallNode = 32

// nodeCheck is a check of a node. The serial is that of a body, for what holds only there.
type nodeCheck struct {
	check  string
	node   ir.MetadataID
	serial uint32
}

var doneChecks = ir.NewCache[map[nodeCheck]bool]()

// Once is the step "once" of rules: it runs a check that depends on a node alone,
// unless the node is large and has passed, or has failed in the same body. The
// check breaks out of the loop when it fails.
func Once(check string, node ir.Metadata) func(func() bool) {
	return func(passes func() bool) {
		if isSmall(node) {
			passes()
			return
		}
		m := node.Module()
		done, here, anywhere := doneChecks.Of(m), nodeCheck{check, node.ID, m.Body.Serial}, nodeCheck{check, node.ID, 0}
		if *done == nil {
			*done = map[nodeCheck]bool{}
		}
		if (*done)[anywhere] || (*done)[here] {
			return
		}
		if passes() && uint32(node.ID) < m.Nodes.Shared() {
			(*done)[anywhere] = true
		} else if m.Function().Exists() {
			(*done)[here] = true
		}
	}
}

func isSmall(node ir.Metadata) bool {
	size := node.Len()
	for i := 0; i < node.Len() && size <= smallNode; i++ {
		size += node.At(i).Len()
	}
	return size <= smallNode
}
