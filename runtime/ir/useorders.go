package ir

import (
	"cmp"
	"maps"
	"slices"
)

// UseOrder is a uselistorder or uselistorder_bb directive of text, or a record of a use-list block of bitcode.
//
// It shuffles the list of a value's uses that LLVM's reader has made on coming to it. For an argument,
// an instruction or a block, the readers of both formats make the same list. For a global or another
// constant they may not: it has only the uses before At, in the order in which that reader meets them.
// LLVM refuses text, and ignores a record of bitcode, whose count is not that of the list.
type UseOrder struct {
	Value ValueID
	At    Pos
	// Places holds the new place of each use of that list, and so each number below its length once.
	Places []uint32
}

// KeepUseOrder adds an order, given the indices that the input sorts the uses by. LLVM takes some that repeat or leave gaps.
func (k *Kept) KeepUseOrder(v ValueID, at Pos, indices []uint64) {
	sorted := make([]int, len(indices))
	for use := range sorted {
		sorted[use] = use
	}
	slices.SortStableFunc(sorted, func(a, b int) int { return cmp.Compare(uint32(indices[a]), uint32(indices[b])) })
	places := make([]uint32, len(indices))
	for place, use := range sorted {
		places[use] = uint32(place)
	}
	k.UseOrders = append(k.UseOrders, UseOrder{v, at, places})
}

// dropUseOrders leaves those that the edits cannot make wrong: the orders of the locals of other functions.
func (e *Edits) dropUseOrders() {
	if len(e.m.UseOrders) == 0 || len(e.touched)+len(e.replaced)+len(e.operands) == 0 {
		return
	}
	isChanged := maps.Clone(e.touched)
	noteChange := func(old, by ValueID) {
		isChanged[e.m.Value(old).EnclosingFunction().ID] = true
		isChanged[e.m.Value(by).EnclosingFunction().ID] = true
	}
	for old, by := range e.replaced {
		noteChange(old, by)
	}
	for _, edit := range e.operands {
		noteChange(e.m.Value(edit.user).Operand(edit.index).ID, edit.value)
	}
	e.m.UseOrders = slices.DeleteFunc(e.m.UseOrders, func(order UseOrder) bool {
		v := e.m.Value(order.Value)
		function := v.EnclosingFunction()
		// A blockaddress is a use of its block, as long as anything uses it in turn.
		mayBeAddressed := v.IsBlock() && len(e.m.addressed) > 0
		return !function.Exists() || isChanged[function.ID] || mayBeAddressed
	})
}
