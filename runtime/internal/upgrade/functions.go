package upgrade

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// listChanges holds what one change has made of each list of attributes, which many owners may share.
type listChanges map[ir.AttrListID]ir.AttrListID

// apply returns a list with other function attributes. The change gets a copy of them.
func (known listChanges) apply(list ir.AttrList, change func([]ir.AttrData) []ir.AttrData) ir.AttrListID {
	if known[list.ID] == 0 {
		m, sets := list.Function().Module(), slices.Clone(list.Sets())
		changed := change(slices.Clone(list.Function().All()))
		sets[ir.FunctionAttrs] = uint32(m.EndAttrSet(m.Attrs.AddAll(changed)))
		known[list.ID] = m.AddAttrList(sets)
	}
	return known[list.ID]
}

// upgradeFunctions replaces the string attributes of functions that are now said in another way.
func (u *upgrader) upgradeFunctions() {
	section, atomics := records.SectionKey(u.m), records.UnsafeAtomicsKey(u.m)
	withoutSection, withoutAtomics, joined := listChanges{}, listChanges{}, listChanges{}
	for fn := range u.m.AllGlobals() {
		if fn.Kind() != ir.FunctionValue {
			continue
		}
		if a, found := fn.Attributes().Function().Keyed(section); section != "" && found {
			fn.Header().Section = a.Value
			fn.Header().Attributes = withoutSection.apply(fn.Attributes(), u.without(section))
		}
		if a, found := fn.Attributes().Function().Keyed(atomics); atomics != "" && found && fn.Body() != nil {
			if u.m.Text(a.Value) == "true" {
				u.markAtomics(fn.Body())
			}
			fn.Header().Attributes = withoutAtomics.apply(fn.Attributes(), u.without(atomics))
		}
		if u.m.Has(attr.DenormalFpenv.Releases()) && slices.ContainsFunc(fallbacks.DenormalKeys, fn.Attributes().Function().HasKey) {
			fn.Header().Attributes = joined.apply(fn.Attributes(), u.joinDenormals)
		}
	}
}

// without returns the change that takes a string attribute out.
func (u *upgrader) without(key string) func([]ir.AttrData) []ir.AttrData {
	return func(list []ir.AttrData) []ir.AttrData {
		return slices.DeleteFunc(list, func(a ir.AttrData) bool { return a.Kind == attr.String && u.m.Text(a.Key) == key })
	}
}

func (u *upgrader) joinDenormals(list []ir.AttrData) []ir.AttrData {
	rest, modes := build.JoinDenormals(u.m, list, fallbacks.DenormalKeys, fallbacks.DenormalModes)
	if len(rest) == len(list) {
		return rest
	}
	return append(rest, ir.AttrData{Kind: attr.DenormalFpenv, Int: modes})
}

func withoutStrictness(list []ir.AttrData) []ir.AttrData {
	list = slices.DeleteFunc(list, func(a ir.AttrData) bool { return a.Kind == attr.Strictfp })
	return append(list, ir.AttrData{Kind: attr.Nobuiltin})
}

func (u *upgrader) markAtomics(b *ir.Body) {
	for _, id := range b.Insts {
		inst := view.AsAtomicRMW(u.m.Value(id))
		for _, name := range records.UnsafeAtomicsAttachments(inst) {
			if !slices.Contains(u.m.AttachmentKinds, name) {
				u.m.AttachmentKinds = append(u.m.AttachmentKinds, name)
			}
			dropAttachments(inst.Value, func(a ir.Attachment) bool { return a.Name == name })
			inst.SetAttachments(append(slices.Clone(inst.Attachments()), ir.Attachment{Name: name, Node: u.newTuple()}))
		}
	}
}

// upgradeInstructions does all that looks at one instruction alone.
func (u *upgrader) upgradeInstructions() {
	lenient, firstValues := listChanges{}, map[ir.ValueID]ir.ValueID{}
	for inst := range instructions(u.m) {
		dropForgiven(inst)
		switch code := inst.Op(); {
		case code == op.Phi && u.m.Has(release.PhiValuesMerged):
			mergeValues(inst, firstValues)
		case code == op.CmpXchg && inst.Type().Exists() && inst.Type() != view.ResultType(inst):
			u.extractOldValue(inst)
		case code.IsCall() && records.LosesStrictness(view.Call{Value: inst}, inst.EnclosingFunction()):
			list := lenient.apply(view.Call{Value: inst}.Attributes(), withoutStrictness)
			inst.Data().Imm[view.CallAttributesSlot] = uint32(list)
		}
	}
}

// mergeValues gives a phi the first value that it lists for a block, each time that it lists the block. It leaves the map empty.
func mergeValues(phi ir.Value, firstValues map[ir.ValueID]ir.ValueID) {
	uses := phi.UseList()
	if len(uses) == 4 && uses[1].Value != uses[3].Value {
		return // as most are
	}
	for i := 0; i+1 < len(uses); i += 2 {
		if first, isRepeated := firstValues[uses[i+1].Value]; isRepeated {
			uses[i].Value = first
		} else {
			firstValues[uses[i+1].Value] = uses[i].Value
		}
	}
	for i := 1; i < len(uses); i += 2 {
		delete(firstValues, uses[i].Value)
	}
}

// extractOldValue replaces a cmpxchg that gives the old value alone by one that gives a pair, and an extractvalue.
func (u *upgrader) extractOldValue(old ir.Value) {
	exchange, extract := *old.Data(), *old.Data()
	exchange.Type, exchange.Name = view.ResultType(old).ID, ir.Str{}
	u.m.Attach(&exchange)
	pair := u.m.AddValue(exchange)
	extract.Op, extract.Flags = op.ExtractValue, 0
	clear(extract.Imm[:])
	extract.Imm[view.ExtractValueIndicesSlot] = u.m.AddCounted([]uint32{0})
	value := u.m.AddUser(extract, ir.Use{Value: pair})
	u.edits.Remove(old)
	u.edits.InsertAfter(old, pair, value)
	u.edits.Replace(old, u.m.Value(value))
	u.misnumbered[old.EnclosingFunction().ID] = true
}
