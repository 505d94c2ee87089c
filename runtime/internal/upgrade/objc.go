package upgrade

import (
	"slices"

	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/ir"
)

// upgradeObjectiveC brings the marker of retained results, and the calls of the runtime, up to date.
func (u *upgrader) upgradeObjectiveC() {
	hasMarker := u.upgradeMarker()
	if !u.m.Has(release.RuntimeCallsUpgraded) {
		return
	}
	for _, name := range records.RuntimeFunctions(hasMarker) {
		if fn := u.m.Lookup(name).AsFunction(); fn.Exists() {
			u.callIntrinsic(fn, records.RuntimeIntrinsic(name))
		}
	}
}

// upgradeMarker reports whether there is one in the old form.
func (u *upgrader) upgradeMarker() bool {
	m, name := u.m, records.RetainMarker()
	place := slices.IndexFunc(m.Named, func(list ir.NamedMetadata) bool { return list.Name == name && len(list.Nodes) > 0 })
	if place < 0 || !m.Has(release.MarkerCommentsUpgraded) {
		return false
	}
	old := m.Metadata(m.Named[place].Nodes[0]).At(0)
	if !old.Is(mdkind.MDString) {
		return false
	}
	marker := u.newString(records.UpgradeMarker(old.Text()))
	if !m.Has(release.MarkerFlags) {
		m.Named[place].Nodes[0] = u.newTuple(marker)
		return true
	}
	m.Named = slices.Delete(m.Named, place, place+1)
	const errorBehavior = 1
	behavior := m.AddNode(mdkind.MDValue, 0, uint32(m.AddInt(m.IntType(32).ID, 0, errorBehavior, false)), 0)
	flag := u.newTuple(uint32(behavior), u.newString(name), marker)
	m.Named = append(m.Named, ir.NamedMetadata{Name: "llvm.module.flags", Nodes: []ir.MetadataID{flag}})
	return true
}

func (u *upgrader) newString(text string) uint32 {
	kept := u.m.AddText(text)
	return uint32(u.m.AddNode(mdkind.MDString, 0, kept.Offset, kept.Len))
}

// callIntrinsic lets the calls of a function call an intrinsic of the same type.
func (u *upgrader) callIntrinsic(fn ir.Global, name string) {
	if known, _, fit := analysis.Identify(u.m.Release, name, fn.ValueType()); known == "" || fit != ir.Fits {
		return
	}
	callee := u.declare(name, fn.ValueType(), fn)
	for inst := range instructions(u.m) {
		if call := view.AsCall(inst); inst.Op() == op.Call && call.Function().Is(fn.Value) {
			remake(call, func(part intrinsic.CallPart) bool { return part == intrinsic.CallTail })
			call.UseList()[view.CallCalleeSlot].Value = callee.ID
		}
	}
	if !u.isUsed(fn.Value) {
		u.dropped[fn.ID] = true
	}
}
