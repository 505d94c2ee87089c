package engine

import (
	"context"
	"slices"
	"sort"
	"strings"

	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/proofread"
	"github.com/llvet/llvet/runtime/ir"
)

// stored is the Reader of a module that has been loaded. It holds a copy, which is as a check would have read the module.
type stored struct {
	m *ir.Module
	// bodies is in file order.
	bodies []*ir.Body
}

// CheckStored returns the findings on a loaded module, with those of its reader. It does not change the module.
func CheckStored(ctx context.Context, m *ir.Module, options Options) []diag.Finding {
	read := slices.Clone(m.Faults)
	if options.Packs == nil || ctx.Err() != nil || hasClass(read, diag.Unchecked) {
		return read
	}
	s := &stored{}
	if isLoad := options.Keep != nil; isLoad && len(read) == 0 && !declaresDebugCalls(m) {
		s.m = m.CloneHeaders()
	} else {
		s.m = m.Clone()
	}
	s.resolveIntrinsics()
	if m.IsEdited {
		read = append(read, s.proofread(m)...)
	}
	p := newPass(s, options)
	p.stored = s
	s.prepare(p)
	return p.runToEnd(ctx, read, options)
}

// resolveIntrinsics gives them the attributes that LLVM does. An edit may have changed their names, or the release.
func (s *stored) resolveIntrinsics() {
	for fn := range s.m.AllGlobals() {
		if s.m.IsEdited {
			fn.Header().Name = fn.Text()
		}
		if fn.Kind() == ir.FunctionValue && strings.HasPrefix(fn.Name(), "llvm.") {
			build.ResolveIntrinsic(fn, false)
		}
	}
}

// proofread returns what a reader would find in the module. It quotes the original, where nothing is marked or left out.
func (s *stored) proofread(original *ir.Module) []diag.Finding {
	var faults diag.List
	checker, overlay := proofread.New(s.m, &faults), original.Fork()
	checker.Globals()
	for b := range s.m.Bodies() {
		before := len(faults.Findings)
		if !checker.Body(b) {
			s.m.Rewrite(b, func() { s.m.Body.Tangled = true })
		}
		if len(faults.Findings) > before {
			overlay.Enter(b)
			placeInBody(overlay, faults.Findings[before:])
		}
	}
	if len(faults.Findings) > 0 {
		spreadBroken(s.m)
	}
	return faults.Findings
}

func (s *stored) prepare(p *pass) {
	m := s.m
	if m.IsEdited || m.Bitcode && len(m.Unread) > 0 {
		s.hideDead()
	}
	if m.IsEdited || !m.Bitcode && len(m.Faults) > 0 {
		s.hideHoldersOfBroken()
	}
	for fn := range m.AllGlobals() {
		if fn.Body() == nil {
			continue
		}
		if p.hasDebugCalls && !m.Unread[fn.ID] {
			m.Rewrite(fn.Body(), (&worker{pass: p, m: m}).convertDebugCalls)
		}
		s.bodies = append(s.bodies, fn.Body())
	}
	p.hasDebugCalls = false
	sort.SliceStable(s.bodies, func(i, j int) bool { return s.bodies[i].End < s.bodies[j].End })
}

// hideHoldersOfBroken keeps from the rules the statements that name a broken node, as a check's reader does.
func (s *stored) hideHoldersOfBroken() {
	isBroken := func(a ir.Attachment) bool { return s.m.Metadata(a.Node).IsBroken() }
	holdsBroken := func(operand ir.Value) bool { return operand.Metadata().IsBroken() }
	for b := range s.m.Bodies() {
		for v := range s.m.Statements(b) {
			if slices.ContainsFunc(v.Attachments(), isBroken) || v.Operands().Find(holdsBroken).Exists() {
				v.Data().Broken = true
			}
		}
	}
}

// hideDead keeps from the rules what nothing leads to.
func (s *stored) hideDead() {
	m, live := s.m, s.m.FindLive()
	for id, isLive := range live.Values {
		if v := m.Value(ir.ValueID(id)); !isLive && (v.IsConstant() || v.IsAsm()) {
			v.Data().Broken = true
		}
	}
	for global := range m.AllGlobals() {
		if !live.Values[global.ID] {
			global.Header().Name, global.Header().Intrinsic = "", ""
		}
	}
	for id, isLive := range live.Nodes {
		if !isLive && id != 0 {
			m.Nodes.At(uint32(id)).Broken = true
		}
	}
}

func (s *stored) Module() *ir.Module { return s.m }

func (s *stored) Bodies() int { return len(s.bodies) }

func (s *stored) NewBodyReader(overlay *ir.Module, _ *diag.List) BodyReader {
	return storedBodies{s, overlay}
}

func (s *stored) Finish(*ir.Module, *diag.List) {}

type storedBodies struct {
	*stored
	overlay *ir.Module
}

func (r storedBodies) ReadBody(index int) {
	b := r.bodies[index]
	if r.m.Bitcode && r.m.Unread[b.Function] {
		b = &ir.Body{Function: b.Function}
	}
	r.overlay.Enter(b)
}

// place does for findings on constants, nodes and declarations what the check of a body does for its own,
// as a load does not keep those apart from the module's.
func (s *stored) place(overlay *ir.Module, findings []diag.Finding) {
	for i := range findings {
		at := s.m.Origin(findings[i].Pos).Offset
		index := sort.Search(len(s.bodies), func(i int) bool { return s.bodies[i].End >= at })
		if index == len(s.bodies) || at < s.bodies[index].Start {
			continue
		}
		if overlay.Body.Function != s.bodies[index].Function {
			storedBodies{s, overlay}.ReadBody(index)
		}
		placeInBody(overlay, findings[i:i+1])
	}
}
