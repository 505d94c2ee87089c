package upgrade

import (
	"slices"

	"github.com/llvet/llvet/generated/packs/llvm"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/engine"
	"github.com/llvet/llvet/runtime/ir"
)

// attachWithheld puts the withheld attachments on their instructions, unless one of them is faulty.
func (u *upgrader) attachWithheld() {
	withheld := slices.DeleteFunc(u.m.Withheld, func(w ir.Withheld) bool {
		fn := u.m.Value(w.Instruction).EnclosingFunction()
		return !fn.Exists() || u.m.Unread[fn.ID]
	})
	u.m.Withheld = nil
	// What the rules remember stays in the overlay.
	overlay := u.m.Fork()
	var faults diag.List
	for _, w := range withheld {
		llvm.CheckAttachment(&faults, overlay, overlay.Value(w.Instruction), w.Attachment)
		if len(faults.Findings) > 0 {
			return
		}
	}
	var all []ir.Attachment
	for _, w := range withheld {
		inst := u.m.Value(w.Instruction)
		all = slices.DeleteFunc(append(all[:0], inst.Attachments()...), func(a ir.Attachment) bool { return a.Name == w.Name })
		all = append(all, w.Attachment)
		inst.SetAttachments(all)
	}
}

// signedList is a list of attributes with the type of the function that has it.
type signedList struct {
	list      ir.AttrListID
	signature ir.TypeID
}

// DropUnfitAttributes drops those that the reader does. A check of stored bodies forgives none, so it comes before that.
func DropUnfitAttributes(m *ir.Module) {
	if !m.Has(release.UnfitAttributesDropped) {
		return
	}
	known := map[signedList]ir.AttrListID{}
	fit := func(owner ir.Value, signature ir.Type, list ir.AttrList) ir.AttrListID {
		if list.ID == 0 {
			return list.ID
		}
		key := signedList{list.ID, signature.ID}
		kept, isKnown := known[key]
		if !isKnown || signature.IsVariadic() {
			kept = engine.WithoutUnfit(ir.Attribute{Owner: owner, Signature: signature, List: list}).ID
			known[key] = kept
		}
		return kept
	}
	for fn := range m.AllGlobals() {
		if fn.Kind() == ir.FunctionValue {
			fn.Header().Attributes = fit(fn.Value, fn.ValueType(), fn.Attributes())
		}
	}
	for inst := range instructions(m) {
		if call := view.AsCall(inst); call.Exists() {
			inst.Data().Imm[view.CallAttributesSlot] = uint32(fit(inst, call.Signature(), call.Attributes()))
		}
	}
}

// dropForgiven drops the bundles and the attachments of an instruction that a check of bitcode overlooks.
func dropForgiven(inst ir.Value) {
	if inst.Op().IsCall() {
		dropBundles(view.Call{Value: inst}, records.LosesBundle)
	}
	if inst.Data().HasAttachments() {
		dropAttachments(inst, func(a ir.Attachment) bool { return llvm.LosesAttachment(inst, a.Name, inst.Module().Metadata(a.Node)) })
	}
}

func dropAttachments(inst ir.Value, isDropped func(ir.Attachment) bool) {
	if all := inst.Attachments(); slices.ContainsFunc(all, isDropped) {
		inst.SetAttachments(slices.DeleteFunc(slices.Clone(all), isDropped))
	}
}

func dropBundles(call view.Call, isDropped func(bundle ir.Value) bool) {
	if !call.Bundles().Find(isDropped).Exists() {
		return
	}
	first := build.FirstArgument + call.ArgCount()
	kept := slices.DeleteFunc(call.UseList()[first:], func(use ir.Use) bool {
		v := call.Module().Used(use)
		return v.Kind() == ir.BundleValue && isDropped(v)
	})
	call.Data().Count = uint32(first + len(kept))
}
