package text

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// resolve settles the forward references of the module level, once all of it is read.
func (p *parser) resolve() {
	m := p.M
	for _, name := range slices.Sorted(func(yield func(string) bool) {
		for name, named := range p.types {
			if !named.defined && !yield(name) {
				return
			}
		}
	}) {
		named := p.types[name]
		m.Type(named.id).MarkBroken()
		p.undefinedType(named.at, m.Type(named.id).String(), name)
	}
	if p.options.Fragment {
		p.assumeTypes()
	}
	for _, t := range m.SealTypes() {
		if !m.Has(release.RecursiveStructs) {
			p.Faults.Errorf(rule.TypeDefinition, t.Pos(), diag.HoldsItself, t).Help = "hold a pointer to it instead"
			t.MarkBroken()
		}
	}
	if len(p.Faults.Findings) > 0 {
		m.SealTypes()
	}
	for i, comdat := range m.Comdats {
		if !p.top.definedComdats[i] {
			name := ir.QuoteName(comdat.Name)
			finding := p.undefined(comdat.At, diag.Cause{Kind: diag.MissingComdat, Name: "$" + diag.Clip(name)})
			finding.Help = "add `$" + name + " = comdat any`"
			finding.Guess("define the comdat", diag.Below(ir.Pos(len(strings.TrimRight(p.Source, "\r\n"))), "$"+name+" = comdat any"))
		}
	}
	p.settleForwardUses()
	p.undefinedNodes()
	p.joinHeaderGroups()
	for global := range m.AllGlobals() {
		if global.ValueType().IsBroken() {
			global.Data().Broken = true
		}
		if global.Kind() == ir.FunctionValue {
			takeAlignment(global)
			if strings.HasPrefix(global.Name(), "llvm.") && global.ValueType().Exists() {
				build.ResolveIntrinsic(global, p.kept != nil)
			}
		}
	}
}

// joinHeaderGroups adds to the attributes of each global the groups that it names.
func (p *parser) joinHeaderGroups() {
	m, uses := p.M, p.top.groupUses
	p.usesGroups = len(uses) > 0
	for i, use := range uses {
		global := m.Value(m.Globals.At(use.global).Value).AsGlobal()
		// Most methods of C++ have `#0 align 2`, and share their group if the alignment goes first.
		isLast := i == len(uses)-1 || uses[i+1].global != use.global
		if isLast && global.Kind() == ir.FunctionValue && !m.AttrSet(p.groups[use.number]).Has(attr.Align) {
			takeAlignment(global)
		}
		sets := global.Attributes().Sets()
		sets[ir.FunctionAttrs] = uint32(p.joinGroup(ir.AttrSetID(sets[ir.FunctionAttrs]), use))
	}
}

func (p *parser) undefinedNodes() {
	var undefined []ir.MetadataID
	for _, id := range p.nodes.others.all() {
		if !isDefined(p.M.Metadata(id)) {
			undefined = append(undefined, id)
		}
	}
	slices.Sort(undefined)
	for _, id := range undefined {
		node := p.M.Metadata(id).Data()
		node.Broken = true
		p.undefinedNode(node.Pos)
	}
}

// takeAlignment makes an align among a function's attributes its alignment.
func takeAlignment(fn ir.Global) {
	m, set := fn.Module(), fn.Attributes().Function()
	if !set.Has(attr.Align) {
		return
	}
	fn.Header().Align = ir.AlignOf(set.Int(attr.Align))
	first := m.Attrs.Len()
	for _, a := range set.All() {
		if a.Kind != attr.Align {
			m.Attrs.Add(a)
		}
	}
	others := m.EndAttrSet(first)
	fn.Attributes().Sets()[ir.FunctionAttrs] = uint32(others)
}
