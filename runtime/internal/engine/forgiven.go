package engine

import (
	"slices"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/packs/llvm"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
)

// sweeper takes out of a loaded module the faults that LLVM's bitcode reader drops, and a check overlooks.
type sweeper struct {
	m           *ir.Module
	attachments pack.Check
	// fit holds what is left of a list of attributes for a signature.
	fit map[signedList]ir.AttrListID
	// forgiven holds the instructions that have a forgiven attachment, and isFaulty whether any of those is.
	forgiven []ir.ValueID
	isFaulty bool
	// hasDebugCalls says whether a body calls an llvm.dbg.* intrinsic.
	hasDebugCalls bool
}

type signedList struct {
	list      ir.AttrListID
	signature ir.TypeID
}

func newSweeper(m *ir.Module) *sweeper {
	return &sweeper{m: m, attachments: llvm.Pack().Attachments, fit: map[signedList]ir.AttrListID{}}
}

// body sweeps the body that has just been read. It is not sealed: the rules asked here need no edges.
func (s *sweeper) body() {
	for inst := range s.m.Instructions() {
		s.hasDebugCalls = s.hasDebugCalls || recordFor(inst) != op.None
		if call := view.AsCall(inst); call.Exists() {
			inst.Data().Imm[view.CallAttributesSlot] = uint32(s.fitAttributes(inst, call.Signature(), call.Attributes()))
		}
		if inst.Data().Attachments > 0 {
			dropAttachments(inst, func(a ir.Attachment) bool { return llvm.LosesAttachment(inst, a.Name, s.m.Metadata(a.Node)) })
			s.checkForgiven(inst)
		}
	}
}

// finish sweeps the headers, and all the forgiven attachments if one is faulty.
func (s *sweeper) finish() {
	for global := range s.m.AllGlobals() {
		if global.Kind() == ir.FunctionValue {
			global.Header().Attributes = s.fitAttributes(global.Value, global.ValueType(), global.Attributes())
		}
		record, _ := op.ForCall(global.Name())
		if record != op.None && readsAsRecords(s.m) && !s.hasDebugCalls && global.IsDeclaration() {
			s.m.Undeclared[global.ID] = true
		}
	}
	if !s.isFaulty {
		return
	}
	for _, id := range s.forgiven {
		dropAttachments(s.m.Value(id), isForgiven)
	}
}

func (s *sweeper) fitAttributes(owner ir.Value, signature ir.Type, list ir.AttrList) ir.AttrListID {
	if list.ID == 0 || !s.m.Has(release.UnfitAttributesDropped) {
		return list.ID
	}
	key := signedList{list.ID, signature.ID}
	fit, isKnown := s.fit[key]
	if !isKnown || signature.IsVariadic() {
		fit = withoutUnfit(ir.Attribute{Owner: owner, Signature: signature, List: list}).ID
		s.fit[key] = fit
	}
	return fit
}

func isForgiven(a ir.Attachment) bool { return records.IsForgivenAttachment(a.Name) }

// checkForgiven runs the rules on an instruction as if the forgiven attachment were its only one.
func (s *sweeper) checkForgiven(inst ir.Value) {
	place := slices.IndexFunc(inst.Attachments(), isForgiven)
	if place < 0 {
		return
	}
	s.forgiven = append(s.forgiven, inst.ID)
	if s.isFaulty {
		return
	}
	var faults diag.List
	d := inst.Data()
	first, count := d.FirstAttachment, d.Attachments
	d.FirstAttachment, d.Attachments = first+uint32(place), 1
	s.attachments(&faults, s.m, inst)
	d.FirstAttachment, d.Attachments = first, count
	s.isFaulty = len(faults.Findings) > 0
}

func dropAttachments(inst ir.Value, isDropped func(ir.Attachment) bool) {
	inst.Data().Attachments = uint32(len(slices.DeleteFunc(inst.Attachments(), isDropped)))
}
