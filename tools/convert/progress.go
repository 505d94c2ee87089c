package convert

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/fallback"
	"github.com/llvet/llvet/runtime/ir"
)

// keepProgress gives an effect to each loop and recursion that may never end, for a release that would remove one without.
func (c *converter) keepProgress() {
	if c.from.In(fallbacks.Progress.Releases) || !c.to.In(fallbacks.Progress.Releases) {
		return
	}
	bodies := slices.DeleteFunc(slices.Collect(c.m.Bodies()), func(b *ir.Body) bool {
		return slices.ContainsFunc(fallbacks.Progress.Unless, c.m.Value(b.Function).AsGlobal().Attributes().Function().Has)
	})
	recurs := c.recurring(bodies)
	for i, b := range bodies {
		before := c.loopEnds(b, promisesEnd)
		if recurs[i] {
			first := slices.IndexFunc(b.Insts, func(id ir.ValueID) bool { return c.m.Value(id).Op() != op.Alloca })
			before[b.Insts[first]] = true
		}
		c.insertBefore(b, before, c.newEffect)
	}
}

func promisesEnd(branch ir.Value) bool {
	for _, property := range branch.Attached("llvm.loop").All() {
		if property.At(0).Text() == fallbacks.Progress.Loop {
			return true
		}
	}
	return false
}

// loopEnds returns a terminator of each cycle in a body, but for those that are exempt.
func (c *converter) loopEnds(b *ir.Body, isExempt func(ir.Value) bool) map[ir.ValueID]bool {
	edges, ends := make([][]int, len(b.Blocks)), map[ir.ValueID]bool{}
	for i := range b.Blocks {
		for _, next := range b.Successors(uint32(i)) {
			edges[i] = append(edges[i], int(next.Block))
		}
	}
	backEdges(edges, func(from, _ int) {
		// Nothing may stand before a catchswitch, and a cycle through one has an invoke.
		if end := c.m.Value(b.Blocks[from]).Terminator(); end.Op() != op.CatchSwitch && !isExempt(end) {
			ends[end.ID] = true
		}
	})
	return ends
}

// recurring picks one of some bodies from each cycle of calls among them.
func (c *converter) recurring(bodies []*ir.Body) []bool {
	// One more node stands for a call through a pointer, and leads to each function whose address is taken.
	pointer, addressed := len(bodies), c.addressedFunctions()
	edges, places := make([][]int, pointer+1), map[ir.ValueID]int{}
	for i, b := range bodies {
		if c.m.Value(b.Function).AsGlobal().Attributes().Function().Has(attr.Norecurse) {
			continue
		}
		places[b.Function] = i
		if addressed[b.Function] {
			edges[pointer] = append(edges[pointer], i)
		}
	}
	for i, b := range bodies {
		for _, id := range b.Insts {
			callee := view.AsCall(c.m.Value(id)).Callee()
			if place, listed := places[callee.ID]; listed {
				edges[i] = append(edges[i], place)
			} else if callee.Exists() && callee.Kind() != ir.FunctionValue && !callee.IsAsm() {
				edges[i] = append(edges[i], pointer)
			}
		}
	}
	picked := make([]bool, pointer)
	backEdges(edges, func(from, to int) { picked[min(from, to)] = true })
	return picked
}

// backEdges finds some edges of a graph, of which each cycle has one.
func backEdges(edges [][]int, found func(from, to int)) {
	const open, done = 1, 2
	state, taken := make([]uint8, len(edges)), make([]int, len(edges))
	var path []int
	for root := range edges {
		if state[root] == 0 {
			state[root], path = open, append(path, root)
		}
		for len(path) > 0 {
			from := path[len(path)-1]
			if taken[from] == len(edges[from]) {
				state[from], path = done, path[:len(path)-1]
				continue
			}
			to := edges[from][taken[from]]
			taken[from]++
			switch state[to] {
			case 0:
				state[to], path = open, append(path, to)
			case open:
				found(from, to)
			}
		}
	}
}

func (c *converter) insertBefore(b *ir.Body, places map[ir.ValueID]bool, made func(at ir.Value) ir.Value) {
	c.function = c.m.Value(b.Function).AsGlobal()
	for _, id := range b.Insts {
		if inst := c.m.Value(id); places[id] {
			c.edits.InsertBefore(inst, made(inst).ID)
		}
	}
	c.function = c.m.Value(0).AsGlobal()
}

// newEffect makes a call that does nothing, and that no optimizer removes.
func (c *converter) newEffect(at ir.Value) ir.Value {
	if _, exists := c.current(fallbacks.Progress.Call); exists {
		return c.newCall(at, intrinsicPrefix+fallbacks.Progress.Call, nil)
	}
	return c.newAsm(at, "")
}

// newAsm makes a call of empty inline assembly.
func (c *converter) newAsm(at ir.Value, constraints string) ir.Value {
	call := c.newCall(at, intrinsicPrefix+fallbacks.Progress.Call, nil)
	asm := ir.ValueData{Type: c.m.PointerType(0).ID}
	asm.SetAsm(ir.Asm{Signature: view.AsCall(call).Signature().ID, Constraints: c.m.AddText(constraints), SideEffect: true})
	setOperand(call, view.CallCalleeSlot, c.m.Value(c.m.AddValue(asm)))
	c.addKeyword(call, attr.Nounwind)
	c.calls = append(c.calls, call)
	return call
}

// guardLibrary keeps a release that cannot be told so from changing a function's calls of the C library, and from making such calls of its loops.
func (c *converter) guardLibrary() {
	for b := range c.m.Bodies() {
		if _, isLost := c.standIn(c.m.Value(b.Function).AsGlobal(), fallback.Guards); !isLost {
			continue
		}
		stores := false
		for _, id := range b.Insts {
			inst := c.m.Value(id)
			stores = stores || inst.Op() == op.Store
			if call := view.AsCall(inst); call.Exists() && call.Intrinsic() == "" && !call.Callee().IsAsm() && !call.Attributes().Function().Has(attr.Builtin) {
				c.addKeyword(inst, attr.Nobuiltin)
			}
		}
		ends := c.loopEnds(b, func(ir.Value) bool { return !stores })
		c.insertBefore(b, ends, func(at ir.Value) ir.Value { return c.newAsm(at, "~{memory}") })
	}
}
