package convert

import (
	"errors"
	"fmt"
	"slices"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/generated/writers"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/ir"
)

// FinishReading does to bitcode of an earlier release what LLVM's bitcode reader does and its parser
// does not, so that the module's text reads back as the same module. It leaves any other module as it is.
func FinishReading(m *ir.Module) error {
	if !m.Bitcode || !m.IsComplete() {
		return nil
	}
	c := newConverter(m, m.Release)
	if m.Has(release.ExpandedExpressions) {
		first := m.Values.Len()
		c.expandConstants()
		c.commitEdits()
		c.nameExpansions(ir.ValueID(first))
	}
	c.redeclareIntrinsics()
	c.commitEdits()
	if c.refusals != nil {
		return errors.New(c.refusals[0].Message)
	}
	return c.err
}

// nameExpansions names the instructions from an ID on as LLVM does, so that the others keep their numbers.
func (c *converter) nameExpansions(first ir.ValueID) {
	if uint32(first) == c.m.Values.Len() {
		return
	}
	for b := range c.m.Bodies() {
		taken := map[string]bool{}
		for _, id := range slices.Concat(b.Args, b.Blocks, b.Insts) {
			taken[c.m.Value(id).Text()] = true
		}
		count := 0
		for _, id := range b.Insts {
			if id < first {
				continue
			}
			name := "constexpr"
			for taken[name] {
				count++
				name = fmt.Sprint("constexpr", count)
			}
			taken[name] = true
			c.m.Value(id).Data().Name = c.m.AddText(name)
		}
	}
}

// redeclareIntrinsics moves to the end the declarations that the reader makes anew: first those
// that it renames, and then those that it makes only when it meets their first call.
func (c *converter) redeclareIntrinsics() {
	byName := map[string]ir.Global{}
	for _, fn := range c.globals {
		if fn.Intrinsic() != "" {
			byName[fn.Name()] = fn
		}
	}
	var atFirstCall []ir.ValueID
	for _, fn := range c.globals {
		switch header := fn.Header(); {
		case header.Intrinsic == "" || header.Defined:
		case header.Fit == ir.Fits:
			c.rename(fn, byName)
		case header.Fit != ir.Upgraded:
		case writers.LeavesStray(header.Intrinsic, c.to):
			c.declareStray(fn, byName)
			atFirstCall = append(atFirstCall, fn.ID)
		case header.Signature.Types().Len() == 0:
			atFirstCall = append(atFirstCall, fn.ID)
		}
	}
	c.m.Last = append(c.m.Last, c.byFirstCaller(atFirstCall)...)
}

// rename gives an intrinsic its present name and type suffixes.
func (c *converter) rename(fn ir.Global, byName map[string]ir.Global) {
	name := mangled(fn)
	if name == fn.Name() || c.takesUnnamedStruct(fn) {
		return
	}
	if writers.RemakesCalls(fn.Intrinsic(), c.to) {
		c.stripCalls(fn)
	}
	switch other, taken := byName[name]; {
	case !taken:
		fn.Data().Name, byName[name] = c.m.AddText(name), fn
		c.m.Last = append(c.m.Last, fn.ID)
	case other.ValueType() == fn.ValueType():
		c.edits.Replace(fn.Value, other.Value)
		c.m.Undeclared[fn.ID] = true
	}
}

// takesUnnamedStruct reports whether a function has a type that LLVM spells in no suffix, but counts at the end of the name.
func (c *converter) takesUnnamedStruct(fn ir.Global) bool {
	isUnnamed := func(id ir.TypeID) bool {
		t := c.m.Type(id)
		for t.Pointee().Exists() {
			t = t.Pointee()
		}
		return c.m.Numbered[t.ID]
	}
	return isUnnamed(fn.ValueType().Result().ID) || slices.ContainsFunc(fn.ValueType().MemberIDs(), isUnnamed)
}

// stripCalls takes the attributes and the tail marker from the calls of a function.
func (c *converter) stripCalls(fn ir.Global) {
	for b := range c.m.Bodies() {
		for _, id := range b.Insts {
			if call := view.AsCall(c.m.Value(id)); call.Callee().Is(fn.Value) {
				call.Data().Imm[view.CallAttributesSlot] = 0
				call.Data().Imm[view.CallTailSlot] = 0
			}
		}
	}
}

func (c *converter) declareStray(former ir.Global, byName map[string]ir.Global) {
	first := former.ValueType().Member(0)
	name := string(analysis.AppendSuffix([]byte(former.Intrinsic()+"."), first))
	if _, taken := byName[name]; taken {
		return
	}
	stray := c.declare(declaration{function: former.ValueType().Result().Function([]ir.TypeID{first.ID}, false), former: name})
	stray.Data().Name, byName[name] = c.m.AddText(name), stray
	c.m.Undeclared[stray.ID] = false
	c.m.Last = append(c.m.Last, stray.ID)
}

// byFirstCaller sorts functions by the first body that calls them.
func (c *converter) byFirstCaller(functions []ir.ValueID) []ir.ValueID {
	if len(functions) < 2 {
		return functions
	}
	firstCaller := map[ir.ValueID]int{}
	for place, b := range slices.Backward(slices.Collect(c.m.Bodies())) {
		for _, id := range b.Insts {
			if call := view.AsCall(c.m.Value(id)); call.Intrinsic() != "" {
				firstCaller[call.Callee().ID] = place
			}
		}
	}
	slices.SortStableFunc(functions, func(a, b ir.ValueID) int { return firstCaller[a] - firstCaller[b] })
	return functions
}
