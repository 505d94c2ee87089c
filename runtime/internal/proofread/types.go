package proofread

import (
	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Type checks a type and those inside it, at their first use.
func (c *Checker) Type(t ir.Type) {
	isSound, isKnown := c.types[t.ID]
	if !isKnown {
		before := len(c.faults.Findings)
		c.walkType(t)
		isSound = len(c.faults.Findings) == before
		c.types[t.ID] = isSound
	}
	c.isFaulty = c.isFaulty || !isSound
}

func (c *Checker) walkType(root ir.Type) {
	pending := []ir.Type{root}
	c.types[root.ID] = true
	hold := func(part ir.Type, role typekind.Role) {
		if !part.Fits(role) && c.m.Has(part.Kind().Releases()) {
			c.errorf(rule.TypePlacement, c.at, "%v cannot be %v", part, role)
		}
		if _, isKnown := c.types[part.ID]; !isKnown {
			c.types[part.ID], pending = true, append(pending, part)
		}
	}
	for len(pending) > 0 {
		t := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		c.outerType(t)
		switch {
		case t.IsArray():
			hold(t.Element(), typekind.Element)
		case t.IsVector():
			hold(t.Element(), typekind.Lane)
		case t.Pointee().Exists():
			hold(t.Pointee(), typekind.Pointee)
		case t.IsFunction():
			hold(t.Result(), typekind.Result)
		}
		for _, member := range t.Members() {
			if t.IsFunction() {
				hold(member, typekind.Param)
			} else if t.IsStruct() {
				hold(member, typekind.Member)
			}
		}
	}
}

// outerType checks a type without those inside it.
func (c *Checker) outerType(t ir.Type) {
	kind := t.Kind()
	if !c.m.Has(kind.Releases()) {
		c.needs("the type "+t.String(), kind.Releases())
		return
	}
	switch want := t.Target(); {
	case t.IsPointer() && !t.Pointee().Exists():
		c.Needs(token.KwPtr.String(), token.KwPtr.Releases())
	case c.recursive[t.ID] && !c.m.Has(release.RecursiveStructs):
		c.errorf(rule.TypeDefinition, t.Pos(), diag.HoldsItself, t)
	case (t.IsInt() || t.IsByte()) && t.Bits() > kind.Widest(c.m.Release):
		c.errorf(rule.NumberRange, c.at, "%v is not a type: the width must be from 1 to %d", t, kind.Widest(c.m.Release))
	case kind == typekind.Target && want.Types >= 0 && (want.Types != t.Count() || want.Ints != len(t.Ints())):
		c.errorf(rule.TargetTypeParameters, c.at, diag.WrongTargetParameters, t.Name(), diag.Count(want.Types, "type"), diag.Count(want.Ints, "integer"))
	}
}

// attributes checks how those of a list are spelled. The engine asks the table about the rest.
func (c *Checker) attributes(list ir.AttrList) {
	for _, id := range list.Sets() {
		if c.sets[id] {
			continue
		}
		c.sets[id] = true
		for _, a := range c.m.AttrSet(ir.AttrSetID(id)).All() {
			c.attribute(a)
		}
	}
}

func (c *Checker) attribute(a ir.AttrData) {
	if a.Kind == attr.String {
		return
	}
	c.Needs(a.Kind.String(), a.Kind.Releases())
	if a.Type != 0 {
		c.Type(c.m.Type(a.Type))
	}
	if a.Kind.Form() == attr.TypeForm && a.Type == 0 && c.m.Has(a.Kind.Releases()) && !c.m.Has(a.Kind.Bare()) {
		c.errorf(rule.AttributeArgument, a.At, diag.NeedsArgument, a.Kind, c.m.Release)
	}
	if form := a.Kind.Form(); form == attr.AlignmentForm || form == attr.StackAlignmentForm {
		c.Align(a.Int)
	}
}

// variableAttributes reports those that no group can hold. The rules look only at the attributes of functions and calls.
func (c *Checker) variableAttributes(set ir.AttrSet) {
	for _, a := range set.All() {
		if a.Kind != attr.String && c.m.Has(a.Kind.Releases()) && !c.m.Has(a.Kind.On(attr.InGroup)|a.Kind.ReadOn(attr.InGroup)) {
			c.errorf(rule.AttributePosition, a.At, "`%v` cannot stand on a variable", a.Kind)
		}
	}
}
