package engine

import (
	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
)

// checks holds the packs' functions by what they are wanted for, in the order of the packs.
type checks struct {
	packs      []*pack.Pack
	operations [op.Last + 1]pack.Check
	// operandKinds has a bit for each kind of operand that a pack wants to see.
	operandKinds ir.OperandSummary
	operands     []*pack.Pack
	checkNode    func(*diag.List, *ir.Module, ir.Metadata)
	attributes   []func(*diag.List, *ir.Module, ir.Attribute)
}

func newChecks(packs []*pack.Pack, m *ir.Module) *checks {
	c := &checks{packs: packs}
	all := make([]pack.Check, 0, 2*len(c.operations))
	add := func(check pack.Check, applies bool) {
		if check != nil && applies {
			all = append(all, check)
		}
	}
	wantsCalls := make([]bool, len(packs))
	for i, p := range packs {
		wantsCalls[i] = p.WantsCalls == nil || p.WantsCalls(m)
	}
	for code := range op.Last + 1 {
		first := len(all)
		for i, p := range packs {
			if p.Operation != nil {
				add(p.Operation(code), wantsCalls[i] || !code.IsCall())
			}
			add(p.Instruction, !code.IsRecord())
			add(p.Call, wantsCalls[i] && code.IsCall())
		}
		if len(all) > first {
			c.operations[code] = inTurn(all[first:])
		}
	}
	var nodes []func(*diag.List, *ir.Module, ir.Metadata)
	for _, p := range packs {
		if p.Operand != nil {
			c.operandKinds |= p.OperandKinds
			c.operands = append(c.operands, p)
		}
		if p.Attribute != nil {
			c.attributes = append(c.attributes, p.Attribute)
		}
		if p.Node != nil {
			nodes = append(nodes, p.Node)
		}
	}
	c.checkNode = inTurn(nodes)
	return c
}

// inTurn makes one check of any number.
func inTurn[Subject any, Check ~func(*diag.List, *ir.Module, Subject)](checks []Check) Check {
	if len(checks) == 1 {
		return checks[0]
	}
	return func(faults *diag.List, m *ir.Module, subject Subject) {
		for _, check := range checks {
			check(faults, m, subject)
		}
	}
}

func (c *checks) wantsAttribute(kind attr.Kind, key string, position attr.Position) bool {
	for _, p := range c.packs {
		if p.Attribute != nil && p.WantsAttribute(kind, key, position) {
			return true
		}
	}
	return false
}
