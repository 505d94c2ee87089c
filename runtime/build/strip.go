package build

import (
	"slices"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// StripDebugInfo takes it out of a loaded module, as a reader does, and reports whether there was any.
// What other metadata still leads to, every release discards as long as the module lacks the version flag.
func StripDebugInfo(m *ir.Module) (found bool) {
	edits, wasEdited := m.Edit(), m.IsEdited
	isDebugInfo := func(a ir.Attachment) bool {
		_, releases := enum.DebugAttachmentOf(a.Name)
		return releases != 0
	}
	strip := func(v ir.Value) {
		if all := v.Attachments(); slices.ContainsFunc(all, isDebugInfo) {
			v.SetAttachments(slices.DeleteFunc(slices.Clone(all), isDebugInfo))
			found = true
		}
	}
	for g := range m.AllGlobals() {
		strip(g.Value)
	}
	for b := range m.Bodies() {
		for _, id := range b.Records {
			edits.Remove(m.Value(id))
		}
		for _, id := range b.Insts {
			inst := m.Value(id)
			if strip(inst); isDebugCall(inst) {
				edits.Remove(inst)
			}
		}
	}
	m.Named = slices.DeleteFunc(slices.Clone(m.Named), func(list ir.NamedMetadata) bool { return view.IsDebugList(list.Name) })
	if err := edits.Commit(); err != nil {
		panic(err) // each removal is of a statement in its body
	}
	m.IsEdited = wasEdited
	return found
}

func isDebugCall(inst ir.Value) bool {
	if inst.Op() != op.Call {
		return false
	}
	_, releases := op.ForCall(view.Call{Value: inst}.Callee().AsFunction().Name())
	return inst.Module().Has(releases)
}
