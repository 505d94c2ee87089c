package assembler

import (
	"slices"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/encode"
	"github.com/llvet/llvet/runtime/ir"
)

// LLVM puts each new use of a value at the front of a list, which a use-list order then shuffles. For a local both readers make
// the same list, so its orders pass as they are. Those of a global or a constant are worked out anew, if only instructions use it.

// sharedValue is a global or a constant that has orders.
type sharedValue struct {
	orders []ir.UseOrder
	// uses holds the position of the instruction for each use, and last the body that has the last.
	uses         []ir.Pos
	last         *body
	hasOtherUser bool
}

// planOrders hands each use-list order to the body at whose end it is to be applied.
func (s *survey) planOrders() {
	if len(s.M.UseOrders) == 0 {
		return
	}
	bodyOf, shared := s.bodiesByFunction(), map[encode.Slot]*sharedValue{}
	var slots []encode.Slot
	for _, order := range s.M.UseOrders {
		v := s.M.Value(order.Value)
		if b := bodyOf[v.EnclosingFunction().ID]; b != nil {
			b.orders = append(b.orders, order)
			s.keptOrders++
		} else if slot := s.SlotOf(v); slot != 0 {
			if shared[slot] == nil {
				shared[slot], slots = &sharedValue{}, append(slots, slot)
			}
			shared[slot].orders = append(shared[slot].orders, order)
		}
	}
	s.findUses(shared)
	for _, slot := range slots {
		own := shared[slot]
		if places := s.placesOf(own); places != nil {
			s.keptOrders += len(own.orders)
			if !slices.IsSorted(places) {
				own.last.orders = append(own.last.orders, ir.UseOrder{Value: own.orders[0].Value, Places: places})
			}
		}
	}
}

func (s *survey) findUses(shared map[encode.Slot]*sharedValue) {
	var eachOperand func(user ir.Value, visit func(*sharedValue))
	eachOperand = func(user ir.Value, visit func(*sharedValue)) {
		for _, v := range user.Operands().All() {
			if v.Kind() == ir.BundleValue {
				eachOperand(v, visit)
			} else if v.IsConstant() && shared[s.Values[v.ID]] != nil {
				visit(shared[s.Values[v.ID]])
			}
		}
	}
	for i := range s.bodies {
		for _, id := range s.bodies[i].Insts {
			inst := s.M.Value(id)
			eachOperand(inst, func(own *sharedValue) { own.uses, own.last = append(own.uses, inst.Pos()), &s.bodies[i] })
		}
	}
	noteOtherUser := func(own *sharedValue) { own.hasOtherUser = true }
	for _, g := range s.globals {
		eachOperand(g.Value, noteOtherUser)
	}
	for _, v := range s.Constants {
		eachOperand(v, noteOtherUser)
	}
}

// placesOf returns the order that gives the reader of bitcode the list which the input's reader ends with, or nil.
func (s *survey) placesOf(own *sharedValue) []uint32 {
	if own.hasOtherUser || !slices.IsSorted(own.uses) {
		return nil
	}
	// list holds the indices of the uses, from the back to the front.
	var list []int
	addUpTo := func(at ir.Pos) {
		for len(list) < len(own.uses) && own.uses[len(list)] < at {
			list = append(list, len(list))
		}
	}
	v := s.M.Value(own.orders[0].Value)
	if v.IsGlobal() && !s.M.Bitcode && (s.M.Has(release.ForwardGlobalsReplaced) || v.Kind() >= ir.AliasValue) {
		// The uses before the definition move over from a stand-in, one by one.
		addUpTo(v.Pos())
		slices.Reverse(list)
	}
	for _, order := range own.orders {
		if addUpTo(order.At); len(list) != len(order.Places) {
			return nil
		}
		before, last := slices.Clone(list), len(list)-1
		for i, place := range order.Places {
			list[last-int(place)] = before[last-i]
		}
	}
	addUpTo(^ir.Pos(0))
	places, last := make([]uint32, len(list)), len(list)-1
	for i, use := range list {
		places[last-use] = uint32(last - i)
	}
	return places
}

func (w *writer) useOrders(orders []ir.UseOrder) {
	w.list(records.UseListsBlock, len(orders), func(i int) {
		var indices []uint64
		for _, place := range orders[i].Places {
			indices = append(indices, uint64(place))
		}
		if v := w.M.Value(orders[i].Value); v.IsBlock() {
			records.WriteUseListsLabel(w.Encoder, indices, uint64(v.Index()))
		} else {
			records.WriteUseListsValue(w.Encoder, indices, uint64(w.NumberOf(v)))
		}
	})
}
