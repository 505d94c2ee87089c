package proofread

import (
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/wellformed"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

func (c *Checker) attachments(v ir.Value) {
	for _, a := range v.Attachments() {
		c.listedNode(a.Node)
	}
}

// listedNode checks one that is attached, or in named metadata.
func (c *Checker) listedNode(id ir.MetadataID) {
	if c.m.Metadata(id).Is(mdkind.DIArgList) && !c.m.Has(release.FreeArgumentLists) {
		c.errorf(rule.LocalInConstant, c.at, diag.ListedArguments)
	}
	c.needsNode(c.m.Metadata(id))
	c.meetNode(c.m.Metadata(id))
}

// Node reports an operand that wraps none.
func (c *Checker) Node(v ir.Value) {
	if v.Exists() {
		c.needsNode(v.Metadata())
	}
}

func (c *Checker) needsNode(md ir.Metadata) {
	if !md.Exists() || md.Is(mdkind.MDString|mdkind.MDValue|mdkind.MDNumber) {
		c.errorf(rule.Syntax, c.at, "only a node can stand here, and %v is none", md)
	}
}

// metadataOperand checks one of a statement, which unlike a node may hold the locals of its function.
func (c *Checker) metadataOperand(md ir.Metadata, at ir.Pos) {
	switch {
	case md.Is(mdkind.MDValue):
		c.wrapped(md, at)
	case md.Is(mdkind.DIArgList):
		c.Needs("!DIArgList", release.ArgumentLists)
		for _, item := range md.All() {
			c.wrapped(item, at)
		}
	default:
		c.notNumber(md)
		c.meetNode(md)
	}
}

// notNumber reports one that stands outside the fields which take it.
func (c *Checker) notNumber(md ir.Metadata) {
	if md.Is(mdkind.MDNumber) {
		c.errorf(rule.Syntax, c.at, "a number needs a type here")
	}
}

// wrapped checks the value that metadata stands for, if any.
func (c *Checker) wrapped(md ir.Metadata, at ir.Pos) {
	if md.Is(mdkind.MDValue) {
		md.Data().First = uint32(c.inReach(c.m.Used(ir.Use{Value: md.Value().ID, Pos: at})))
	}
}

// meetNode has one checked.
func (c *Checker) meetNode(md ir.Metadata) {
	if md.Exists() && !c.nodes[md.ID] {
		c.nodes[md.ID] = true
		c.pendingNodes = append(c.pendingNodes, md.ID)
	}
}

func (c *Checker) node(md ir.Metadata) {
	c.isFaulty = false
	if md.Pos() != 0 {
		c.at = md.Pos()
	}
	if md.Is(mdkind.DIArgList) {
		c.Needs("!DIArgList", release.ArgumentLists)
	}
	if md.Is(mdkind.MDForward) {
		c.errorf(rule.UndefinedName, c.at, "this node is used, but never defined")
	}
	c.wrapped(md, c.at)
	wellformed.Node(c, md)
	for _, ref := range md.Refs() {
		if md.Is(mdkind.MDTuple) {
			c.notNumber(c.m.Metadata(ir.MetadataID(ref)))
		}
		c.meetNode(c.m.Metadata(ir.MetadataID(ref)))
	}
	if c.isFaulty {
		md.Data().Broken = true
	}
}
