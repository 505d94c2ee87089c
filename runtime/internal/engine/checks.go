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
	operations [op.Last + 1][]pack.Check
	// operandKinds has a bit for each kind of operand that a pack wants to see.
	operandKinds ir.OperandSummary
	attachments  []pack.Check
	nodes        []func(*diag.List, *ir.Module, ir.Metadata)
	attributes   []func(*diag.List, *ir.Module, ir.Attribute)
	// keywords holds the attributes that a pack wants to see.
	keywords attr.Mask
}

func newChecks(packs []*pack.Pack) *checks {
	c := &checks{packs: packs}
	all := make([]pack.Check, 0, 2*len(c.operations))
	add := func(check pack.Check, applies bool) {
		if check != nil && applies {
			all = append(all, check)
		}
	}
	for code := range op.Last + 1 {
		first := len(all)
		for _, p := range packs {
			if p.Operation != nil {
				add(p.Operation(code), true)
			}
			add(p.Instruction, !code.IsRecord())
			add(p.Call, code.IsCall())
		}
		c.operations[code] = all[first:]
	}
	for _, p := range packs {
		if p.Operand != nil {
			c.operandKinds |= p.OperandKinds
		}
		if p.Attachments != nil {
			c.attachments = append(c.attachments, p.Attachments)
		}
		if p.Attribute != nil {
			c.attributes = append(c.attributes, p.Attribute)
		}
		if p.Node != nil {
			c.nodes = append(c.nodes, p.Node)
		}
	}
	for kind := range attr.Last + 1 {
		if c.wantsAttribute(kind, "") {
			c.keywords.Add(kind)
		}
	}
	return c
}

func (c *checks) wantsAttribute(kind attr.Kind, key string) bool {
	for _, p := range c.packs {
		if p.Attribute != nil && p.WantsAttribute(kind, key) {
			return true
		}
	}
	return false
}
