package engine

import (
	"github.com/llvet/llvet/generated/attributes"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// attributes takes each attribute of a function or a call to the table's checker, and then to the packs.
func (w *worker) attributes(owner ir.Value, signature ir.Type, list ir.AttrList) {
	for place, id := range list.Sets() {
		if id == 0 {
			continue
		}
		a := ir.Attribute{Owner: owner, Signature: signature, List: list, Index: place - ir.FirstParamAttrs}
		switch a.On = signature.Member(a.Index); {
		case place == ir.ReturnAttrs:
			a.On = signature.Result()
		case a.Index >= signature.Count() && owner.IsInstruction():
			a.On = view.Call{Value: owner}.Arg(a.Index).Type()
		}
		if place == ir.FunctionAttrs || !a.On.IsBroken() {
			w.attributeSet(a, w.m.AttrSet(ir.AttrSetID(id)))
		}
	}
}

func (w *worker) attributeSet(a ir.Attribute, set ir.AttrSet) {
	all, position, on := set.All(), a.Position(), a.On.Shape()
	for i := range all {
		a.AttrData = &all[i]
		before := len(w.faults.Findings)
		if fault := attributes.Fault(a.AttrData, set, position, on); fault != nil {
			w.faults.Findings = append(w.faults.Findings, *fault)
		} else {
			for _, p := range w.packs {
				if p.Attribute != nil {
					p.Attribute(&w.faults, w.m, a)
				}
			}
		}
		if len(w.faults.Findings) > before && !set.Keeps(a.AttrData) {
			w.faults.Findings = w.faults.Findings[:before]
		}
	}
}
