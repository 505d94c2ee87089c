package upgrade

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/fallback"
	"github.com/llvet/llvet/runtime/ir"
)

// successor says what takes the place of the declaration of an intrinsic.
type successor struct {
	// name has no type suffixes.
	name      string
	signature intrinsic.Signature
	function  ir.Type
	// steps lead from the arguments of an old call to those of a new one.
	steps []*fallback.Operation
}

func (s *successor) nameFor(function ir.Type) string {
	return s.name + analysis.Suffixes(s.signature, function)
}

// upgradeIntrinsics declares anew, at the end of the module, the intrinsics that have another name or other parameters
// now, and rewrites their calls. Those whose calls LLVM expands into other code stay for its parser to expand. They go
// to the place of their first call among the new declarations, which is where the reader declares what that code needs.
func (u *upgrader) upgradeIntrinsics() {
	var declared []ir.Global
	successors, isExpanded := map[ir.ValueID]*successor{}, map[ir.ValueID]bool{}
	for fn := range u.m.AllGlobals() {
		switch header := fn.Header(); {
		case header.Intrinsic == "" || header.Defined || header.Fit == ir.Misfit:
		case header.Fit == ir.Upgraded && header.Signature.Types().Len() == 0:
			isExpanded[fn.ID] = true
		default:
			declared = append(declared, fn)
			if s := u.successorOf(fn); s != nil {
				successors[fn.ID] = s
			}
		}
	}
	if len(successors)+len(isExpanded) == 0 {
		return
	}
	var calls []view.Call
	for inst := range instructions(u.m) {
		if call := view.AsCall(inst); call.Intrinsic() != "" {
			calls = append(calls, call)
			if !call.Function().Exists() || call.Op() != op.Call && call.Fit() == ir.Upgraded {
				delete(successors, call.Callee().ID)
			}
		}
	}
	for _, fn := range declared {
		if successors[fn.ID] != nil {
			*u.m.Symbols.Slot(u.m, fn.Data().Name) = 0
		}
	}
	// The reader declares all successors before it comes to a call. The parser finishes one intrinsic after another, each from its last call back.
	callsOf := map[ir.ValueID][]view.Call{}
	if u.isText {
		for _, call := range slices.Backward(calls) {
			callsOf[call.Callee().ID] = append(callsOf[call.Callee().ID], call)
		}
		calls = nil
	}
	for _, fn := range declared {
		if s := successors[fn.ID]; s != nil {
			u.redeclare(fn, s)
			for _, call := range callsOf[fn.ID] {
				u.rewriteCall(call, s)
			}
		}
	}
	for _, call := range calls {
		if callee := call.Callee().ID; successors[callee] != nil {
			u.rewriteCall(call, successors[callee])
		} else if isExpanded[callee] {
			u.moved = append(u.moved, callee)
			delete(isExpanded, callee)
		}
	}
}

// successorOf returns nil for an intrinsic that is up to date, or whose calls llvet cannot rewrite.
func (u *upgrader) successorOf(fn ir.Global) *successor {
	signature, exists := analysis.CurrentSignature(u.m.Release, fn.Intrinsic())
	if record, _ := op.ForCall(fn.Name()); !exists || record != op.None || u.takesUnnamedStruct(fn.ValueType()) {
		return nil
	}
	s := &successor{name: fn.Intrinsic(), signature: signature, function: fn.ValueType()}
	if fn.Header().Fit == ir.Upgraded {
		s.rearrange()
	}
	name := s.nameFor(s.function)
	if name == fn.Name() && s.steps == nil || len(name) > analysis.LongestName {
		return nil
	}
	if _, _, fit := analysis.Identify(u.m.Release, name, s.function); fit != ir.Fits {
		return nil
	}
	return s
}

// rearrange takes the steps of spec/conversions/operations.yaml that lead to the present number of parameters.
func (s *successor) rearrange() {
	name, wanted := strings.TrimPrefix(s.name, "llvm."), s.signature.Types().Len()-1
	for i := range fallbacks.Operations {
		step := &fallbacks.Operations[i]
		if step.Count != s.function.Count() || step.Arguments == nil || !slices.Contains(step.Names, name) || !step.LeadsTowards(wanted) {
			continue
		}
		var params []ir.TypeID
		for _, argument := range step.Arguments {
			param := s.function.Member(argument.From)
			if argument.Bits != 0 {
				param = param.Module().IntType(argument.Bits)
			}
			params = append(params, param.ID)
		}
		s.function, s.steps = s.function.Result().Function(params, false), append(s.steps, step)
	}
}

// takesUnnamedStruct reports whether a function has a type that LLVM spells in no suffix, but counts at the end of the name.
func (u *upgrader) takesUnnamedStruct(function ir.Type) bool {
	isUnnamed := func(id ir.TypeID) bool {
		t := u.m.Type(id)
		for t.Pointee().Exists() {
			t = t.Pointee()
		}
		return u.m.Numbered[t.ID]
	}
	return isUnnamed(function.Result().ID) || slices.ContainsFunc(function.MemberIDs(), isUnnamed)
}

func (u *upgrader) redeclare(old ir.Global, s *successor) {
	name, function := s.nameFor(s.function), s.function
	if s.steps != nil && records.LeavesStray(s.name, u.m.Release) {
		first := old.ValueType().Member(0)
		name, function = s.name+"."+analysis.TypeSuffix(first), function.Result().Function([]ir.TypeID{first.ID}, false)
	}
	u.edits.Replace(old.Value, u.declare(name, function, old).Value)
	u.dropped[old.ID] = true
}

// declare returns the function of a name. A new one goes to the end, and has the attributes of an old one of its type.
func (u *upgrader) declare(name string, function ir.Type, old ir.Global) ir.Global {
	if known := u.m.Lookup(name); known.Exists() {
		return known
	}
	header := build.Header{Kind: ir.FunctionValue, At: old.Pos(), Symbol: u.m.AddText(name), Space: old.Type().Space()}
	header.Name, header.ValueType = name, function.ID
	if function == old.ValueType() && old.Intrinsic() != "" {
		header.Attributes = old.Attributes().ID
	}
	fn := build.Global(u.m, &header, 0)
	build.ResolveIntrinsic(fn, true)
	*u.m.Symbols.Slot(u.m, header.Symbol) = fn.ID
	u.moved = append(u.moved, fn.ID)
	return fn
}

// rewriteCall does what it takes besides a new callee, which all uses get.
func (u *upgrader) rewriteCall(call view.Call, s *successor) {
	old := call.Function()
	if call.Fit() == ir.Upgraded {
		remake(call, func(part intrinsic.CallPart) bool { return analysis.Keeps(call, part) })
	} else if records.RemakesCalls(s.name, u.m.Release) {
		remake(call, keepsNothing)
	}
	if s.steps == nil {
		return
	}
	for _, step := range s.steps {
		build.Rearrange(call, step)
		if step.OnAllocas && call.Arg(0).Op() != op.Alloca {
			u.edits.Remove(call.Value)
			return
		}
	}
	callee := u.declare(s.nameFor(call.Signature()), call.Signature(), old)
	call.UseList()[view.CallCalleeSlot].Value = callee.ID
}

func keepsNothing(intrinsic.CallPart) bool { return false }

// remake leaves of a call what LLVM carries over to one that it makes in its place.
func remake(call view.Call, keeps func(intrinsic.CallPart) bool) {
	d := call.Data()
	d.Flags, d.Imm[view.CallConventionSlot] = 0, 0
	if !keeps(intrinsic.CallAttributes) {
		d.Imm[view.CallAttributesSlot] = 0
	}
	if !keeps(intrinsic.CallTail) {
		d.Imm[view.CallTailSlot] = 0
	}
	if !keeps(intrinsic.CallAttachments) {
		dropAttachments(call.Value, func(a ir.Attachment) bool { return a.Name != "dbg" })
	}
	dropBundles(call, ir.Value.Exists)
}
