package bitcode

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// upgradeCall gives a call from an older release what this one expects.
func (r *bodyReader) upgradeCall(call view.Call) {
	m := r.M
	if callee := call.Callee(); r.untyped == nil && !callee.IsAsm() && callee.AsFunction().Intrinsic() == "" &&
		len(call.Attributes().Sets()) <= ir.FirstParamAttrs+call.ArgCount() {
		return
	}
	pointee := func(param int) ir.Type { return r.ArgPointee(call, param) }
	if surplus := len(call.Attributes().Sets()) - ir.FirstParamAttrs - call.ArgCount(); surplus > 0 {
		r.spend(int64(surplus), attributeLists)
	}
	if callee := call.Callee(); callee.IsAsm() {
		r.spend(int64(len(callee.Text())/bytesPerItem), "the constraints of inline assembly")
	}
	list := r.typedAttributes(call.Attributes().ID, pointee)
	if callee := call.Callee(); callee.IsAsm() && m.Has(release.AsmElementTypes) {
		var indirect []int
		for i, constraint := range argumentConstraints(strings.Split(callee.Text(), ",")) {
			if i < call.ArgCount() && strings.HasPrefix(strings.TrimPrefix(*constraint, "="), "*") {
				indirect = append(indirect, i)
			}
		}
		list = r.withType(list, attr.Elementtype, indirect, pointee)
	} else if name := call.Intrinsic(); name != "" {
		if place := records.ElementTypePlace(name); place != 0 && m.Has(release.IntrinsicElementTypes) {
			list = r.withType(list, attr.Elementtype, []int{place - 1}, pointee)
		}
	}
	call.Data().Imm[view.CallAttributesSlot] = uint32(list)
	if call.Op() == op.CallBr && m.Has(release.CallbrLabelConstraints) {
		r.upgradeCallBr(call)
	}
}

// argumentConstraints returns those of the constraints of inline assembly that take an argument.
func argumentConstraints(all []string) (some []*string) {
	for i, constraint := range all {
		if constraint != "" && !strings.ContainsAny(constraint[:1], "~!=") || strings.HasPrefix(constraint, "=*") {
			some = append(some, &all[i])
		}
	}
	return some
}

// upgradeCallBr turns the blockaddress arguments of an old callbr into label constraints.
func (r *bodyReader) upgradeCallBr(call view.Call) {
	m, asm := r.M, *call.Callee().Data()
	all, labels := strings.Split(call.Callee().Text(), ","), call.Indirect().Len()
	taking, kept := argumentConstraints(all), call.ArgCount()-labels
	hasLabels := slices.ContainsFunc(all, func(constraint string) bool { return strings.HasPrefix(constraint, "!") })
	if asm.Kind != ir.AsmValue || labels == 0 || kept < 0 || hasLabels {
		return
	}
	for i := range labels {
		arg, target := call.Arg(kept+i), call.Indirect().At(i)
		if arg.Kind() != ir.BlockAddressValue || arg.Operand(0).ID != m.Body.Function || arg.Data().Name.Offset != uint32(target.ID-r.FirstBlock) {
			r.Failf("it has no label constraints, so argument %d must be the address of indirect target %d", kept+i+1, i+1)
		}
	}
	if len(taking) != call.ArgCount() || call.Signature().Count() < kept {
		return
	}
	for _, constraint := range taking[kept:] {
		*constraint = "!" + *constraint
	}
	signature := call.Signature().Result().Function(call.Signature().MemberIDs()[:kept], call.Signature().IsVariadic())
	parts := call.Callee().Asm()
	parts.Signature, parts.Constraints = signature.ID, m.AddText(strings.Join(all, ","))
	asm.SetAsm(parts)
	asm.Type = signature.PointerIn(0).ID
	callee := m.AddValue(asm)
	uses, d := call.UseList(), call.Data()
	uses[view.CallCalleeSlot].Value = callee
	first := len(uses) - call.Rest().Len() + kept
	copy(uses[first:], uses[first+labels:])
	d.Count -= uint32(labels)
	d.Imm[view.CallSignatureSlot], d.Imm[view.CallArgCountSlot] = uint32(signature.ID), uint32(kept)
}
