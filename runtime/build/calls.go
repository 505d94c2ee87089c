package build

import (
	"math"
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/fallback"
	"github.com/llvet/llvet/runtime/ir"
)

// FirstArgument is the place of a call's first argument among its operands.
const FirstArgument = view.CallUnwindSlot + 1

// Rearrange gives a call the arguments of an entry, each with its attributes.
func Rearrange(call view.Call, entry *fallback.Operation) {
	m, list := call.Module(), call.Attributes()
	operands, sets := slices.Clone(call.UseList()[:FirstArgument]), []uint32{uint32(list.Function().ID), uint32(list.Return().ID)}
	passesAlignment := slices.ContainsFunc(entry.Arguments, func(a fallback.Argument) bool { return a.AlignOf != nil })
	var params []ir.TypeID
	for _, argument := range entry.Arguments {
		v, set := call.Arg(argument.From), ir.AttrSetID(0)
		switch {
		case argument.AlignOf != nil:
			v = m.Value(m.AddInt(m.IntType(32).ID, 0, leastAlignment(list, argument.AlignOf), false))
		case argument.Bits != 0:
			v = m.Value(m.AddInt(m.IntType(argument.Bits).ID, 0, uint64(argument.Number), argument.Number < 0))
		case entry.OnAllocas:
			v = v.StripCasts()
		case passesAlignment:
			set = withAlignment(list.Param(argument.From), 0)
		case slices.Contains(entry.Aligned, argument.From) && call.Arg(entry.AlignedBy).Uint() != 0:
			set = withAlignment(list.Param(argument.From), call.Arg(entry.AlignedBy).Uint())
		case slices.Contains(entry.Aligned, argument.From) && v.Type().IsVector():
			set = withAlignment(list.Param(argument.From), laneAlignment(call))
		default:
			set = list.Param(argument.From).ID
		}
		operands, sets, params = append(operands, ir.Use{Value: v.ID}), append(sets, uint32(set)), append(params, v.Type().ID)
	}
	operands = append(operands, call.UseList()[FirstArgument+call.ArgCount():]...)
	d := call.Data()
	d.First, d.Count = m.Uses.AddAll(operands), uint32(len(operands))
	d.Imm[view.CallAttributesSlot] = uint32(m.AddAttrList(sets))
	d.Imm[view.CallSignatureSlot] = uint32(call.Type().Function(params, false).ID)
	d.Imm[view.CallArgCountSlot] = uint32(len(params))
}

// withAlignment returns a set with another `align` or, for 0, without one.
func withAlignment(set ir.AttrSet, bytes uint64) ir.AttrSetID {
	all := slices.DeleteFunc(slices.Clone(set.All()), func(a ir.AttrData) bool { return a.Kind == attr.Align })
	if bytes != 0 {
		all = append(all, ir.AttrData{Kind: attr.Align, Int: bytes})
	}
	return set.Module().EndAttrSet(set.Module().Attrs.AddAll(all))
}

func leastAlignment(list ir.AttrList, params []int) uint64 {
	least := uint64(math.MaxInt32+1) / 2
	for _, i := range params {
		least = min(least, max(list.Param(i).Int(attr.Align), 1))
	}
	return least
}

// laneAlignment returns that of what a call gathers or scatters, which is what an alignment of 0 stands for there.
func laneAlignment(call view.Call) uint64 {
	if call.Type().IsVoid() {
		return call.Arg(0).Type().Lane().ABIAlign()
	}
	return call.Type().Lane().ABIAlign()
}
