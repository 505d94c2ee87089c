package making

import (
	"math"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// replacement lets a value stand for another in the uses that were made before a position.
type replacement struct {
	by     ir.ValueID
	before ir.Pos
}

// always is the position of a replacement that holds for later uses too.
const always = ir.Pos(math.MaxUint32)

// Replace lets one value stand for another in the uses that this has now. A stand-in for a later value is replaced in all that it will get too.
func (c *Core) Replace(old, by ir.Value) {
	r := replacement{by.ID, c.At}
	if old.Kind() == ir.ForwardValue {
		r.before = always
	}
	switch {
	case !old.Exists() || !by.Exists():
	case old.IsConstant() && !old.IsGlobal():
		c.Fault(rule.OperandType, "%v is a constant, and equal ones elsewhere would not be replaced", old)
	case old.Type() != by.Type():
		c.Fault(rule.OperandType, diag.WrongType, by, by.Type(), old.Type())
	case old.Kind() == ir.ForwardValue && (c.replacements[old.ID] != nil || c.resolved(c.Use(by)).Value == old.ID):
		c.Fault(rule.DuplicateName, "a value that was used before it was made is resolved twice, or to itself")
	case old.IsBlock() && !c.Open(old):
	default:
		c.replacements[old.ID] = append(c.replacements[old.ID], r)
	}
}

// resolved returns what a use has become. It takes the position of the last replacement, which is blamed for it.
func (c *Core) resolved(use ir.Use) ir.Use {
	for isReplaced := true; isReplaced; {
		isReplaced = false
		for _, r := range c.replacements[use.Value] {
			if isReplaced = use.Pos < r.before; !isReplaced {
				continue
			}
			if use.Value = r.by; r.before != always {
				use.Pos = r.before
			}
			break
		}
	}
	return use
}

// replaceUses makes all the replacements in one pass.
func (c *Core) replaceUses() {
	if len(c.replacements) == 0 {
		return
	}
	isReplaced := make([]bool, c.M.Values.Len())
	for id := range c.replacements {
		isReplaced[id] = true
	}
	uses := c.M.Uses.Run(0, c.M.Uses.Len())
	for i, use := range uses {
		if int(use.Value) < len(isReplaced) && isReplaced[use.Value] {
			uses[i] = c.resolved(use)
		}
	}
	for id := range c.M.Nodes.Len() {
		if node := c.M.Nodes.At(id); node.Kind() == mdkind.MDValue && isReplaced[node.First] {
			node.First = uint32(c.resolved(ir.Use{Value: ir.ValueID(node.First), Pos: node.Pos}).Value)
		}
	}
	for id := range c.replacements {
		if c.M.Value(id).Kind() != ir.ForwardValue {
			delete(c.replacements, id)
		}
	}
}
