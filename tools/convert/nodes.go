package convert

import (
	"slices"
	"strconv"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/fallback"
	"github.com/llvet/llvet/runtime/ir"
)

// nodeWalker converts each node that is reached, once.
type nodeWalker struct {
	*converter
	seen    []bool
	pending []uint32
}

func (w *nodeWalker) walk(root ir.MetadataID) {
	for w.pending = append(w.pending, uint32(root)); len(w.pending) > 0; {
		id := w.pending[len(w.pending)-1]
		w.pending = w.pending[:len(w.pending)-1]
		w.seen = append(w.seen, make([]bool, max(int(id)+1-len(w.seen), 0))...)
		if w.seen[id] {
			continue
		}
		w.seen[id] = true
		md := w.m.Metadata(ir.MetadataID(id))
		if table := fallbacks.Node(md.Kind()); table != nil {
			w.convertNode(node{md, table})
		}
		w.pending = append(w.pending, md.Refs()...)
	}
}

// node is a specialised node with the table of its fields.
type node struct {
	ir.Metadata
	table *fallback.Node
}

func (n node) field(name string) *fallback.Field {
	i := slices.IndexFunc(n.table.Fields, func(f fallback.Field) bool { return f.Name == name })
	if i < 0 {
		return nil
	}
	return &n.table.Fields[i]
}

func (n node) get(f *fallback.Field) uint64 {
	if f.IsWide {
		return n.Wide(f.Slot)
	}
	return uint64(n.Word(f.Slot))
}

// set writes a field, which counts as given unless that is its default.
func (n node) set(f *fallback.Field, value uint64) {
	words := n.Module().Words.Run(n.Data().First, n.Kind().Words())
	if f.IsWide {
		ir.SetWide(words[f.Slot:], value)
	} else {
		words[f.Slot] = uint32(value)
	}
	words[n.table.Refs] &^= 1 << f.Bit
	if value != f.Default {
		words[n.table.Refs] |= 1 << f.Bit
	}
}

func (c *converter) convertNode(n node) {
	if !c.to.In(n.Kind().Releases()) && n.table.Before != 0 {
		n = c.changeKind(n)
	}
	switch n.Kind() {
	case mdkind.DISubprogram:
		c.convertSubprogramFlags(n)
	case mdkind.DIFile:
		c.convertChecksum(n)
	case mdkind.DIEnumerator:
		c.convertEnumerator(n)
	case mdkind.DIGlobalVariableExpression:
		c.convertGlobalExpression(n)
	}
	for i := range n.table.Fields {
		f := &n.table.Fields[i]
		if n.get(f) != f.Default {
			c.convertField(n, f)
		}
		if f.IfMissing != "" && c.to.In(f.Required) && n.get(f) == 0 {
			n.set(f, uint64(c.filler(f)))
		}
	}
}

// changeKind makes a node one of an older kind, with the fields that both have.
func (c *converter) changeKind(old node) node {
	c.drop("debug info", "!"+old.Kind().String())
	kind, table := old.table.Before, fallbacks.Node(old.table.Before)
	fresh := c.newNode(kind, old.Pos())
	for i := range table.Fields {
		f := &table.Fields[i]
		if same := old.field(f.Name); same != nil && same.IsRef == f.IsRef && old.get(same) != same.Default {
			fresh.set(f, old.get(same))
		}
	}
	*old.Data() = *fresh.Data()
	return node{old.Metadata, table}
}

// newNode makes one whose fields have their defaults.
func (c *converter) newNode(kind mdkind.Kind, at ir.Pos) node {
	table, first := fallbacks.Node(kind), c.m.Words.AddAll(make([]uint32, kind.Words()))
	n := node{c.m.Metadata(c.m.AddNode(kind, at, first, table.Refs)), table}
	for i := range table.Fields {
		n.set(&table.Fields[i], table.Fields[i].Default)
	}
	return n
}

func (c *converter) filler(f *fallback.Field) ir.MetadataID {
	if f.IfMissing == fallback.Empty {
		return c.newNode(f.Holds[len(f.Holds)-1].Kinds, 0).ID
	}
	if number, err := strconv.ParseInt(f.IfMissing, 10, 64); err == nil && f.IsNumber {
		return c.m.AddNumber(0, uint64(number), true)
	}
	text := c.m.AddText(f.IfMissing)
	return c.m.AddNode(mdkind.MDString, 0, text.Offset, text.Len)
}

// convertField converts one that does not have its default value.
func (c *converter) convertField(n node, f *fallback.Field) {
	instead := c.instead(f.Instead)
	if !c.to.In(f.Releases) {
		value := n.get(f)
		n.set(f, f.Default)
		switch other := n.field(instead); {
		case other != nil && c.to.In(other.Releases):
			n.set(other, value)
			c.convertField(n, other)
		case f.IsRef && c.m.Metadata(ir.MetadataID(value)).Is(mdkind.MDString) && c.m.Metadata(ir.MetadataID(value)).Text() == "":
		case instead != "":
			c.drop("debug info field", f.Name)
		case c.from.In(f.Releases):
			c.lacks(n.Pos(), "the field `"+f.Name+"` of a !"+n.Kind().String(), f.Releases)
		}
		return
	}
	if f.Values != nil {
		c.convertValue(n, f)
	}
	if f.IsRef && instead != "" || f.Holds != nil {
		c.convertContent(n, f)
	}
}

func (c *converter) convertValue(n node, f *fallback.Field) {
	for _, v := range f.Values {
		own := uint32(n.get(f))
		switch {
		case !c.loses(v.Releases) || c.instead(v.Instead) == "":
		case f.IsFlags && own&v.Code != 0:
			c.drop("debug info flag", v.Name)
			n.set(f, uint64(own&^v.Code))
		case !f.IsFlags && own == v.Code:
			n.set(f, uint64(v.Older))
		}
	}
}

// convertContent drops what a field, or its tuple, may not hold in the wanted release.
func (c *converter) convertContent(n node, f *fallback.Field) {
	held := n.Ref(f.Slot)
	var kinds, items mdkind.Kind
	for _, holding := range f.Holds {
		if c.to.In(holding.Releases) {
			kinds, items = holding.Kinds, holding.Items
		}
	}
	if f.IsNumber && !c.to.In(f.Nodes) && !held.IsInt() || kinds != 0 && !held.Is(kinds) || !c.takesExpression(held) {
		c.drop("debug info field", f.Name)
		n.set(f, 0)
		return
	}
	if items == 0 || !held.Is(mdkind.MDTuple) || held.AllAre(items) {
		return
	}
	kept := slices.DeleteFunc(slices.Clone(held.Refs()), func(id uint32) bool { return !c.m.Metadata(ir.MetadataID(id)).Is(items) })
	c.drop("debug info", "items of "+f.Name)
	n.set(f, uint64(c.m.AddNode(mdkind.MDTuple, held.Pos(), c.m.Words.AddAll(kept), uint32(len(kept)))))
}

// convertSubprogramFlags spreads spFlags over the fields that it replaced.
func (c *converter) convertSubprogramFlags(n node) {
	if !c.loses(enum.DISPFlagDefinition.Releases()) {
		return
	}
	flags := view.AsDISubprogram(n.Metadata).AllFlags()
	n.set(n.field("spFlags"), 0)
	n.set(n.field("virtuality"), uint64(flags&(enum.DISPFlagVirtual|enum.DISPFlagPureVirtual)))
	n.set(n.field("isLocal"), min(uint64(flags&enum.DISPFlagLocalToUnit), 1))
	n.set(n.field("isDefinition"), min(uint64(flags&enum.DISPFlagDefinition), 1))
	n.set(n.field("isOptimized"), min(uint64(flags&enum.DISPFlagOptimized), 1))
}

// convertGlobalExpression empties one that the release cannot say. Its variable has lost the attachment, and so has no location.
func (c *converter) convertGlobalExpression(n node) {
	if expression := view.AsDIGlobalVariableExpression(n.Metadata).Expr(); !c.takesExpression(expression) {
		n.set(n.field("expr"), uint64(onlyFragment(expression, n.Pos())))
	}
}

func (c *converter) convertChecksum(n node) {
	file := view.AsDIFile(n.Metadata)
	isWhole := file.HasChecksum() && file.HasChecksumkind() && file.Checksumkind() != enum.CSK_None
	if isWhole && c.to.In(file.Checksumkind().Releases()) {
		return
	}
	if isWhole {
		c.drop("debug info field", "checksum")
	}
	n.set(n.field("checksumkind"), 0)
	n.set(n.field("checksum"), 0)
}

// convertEnumerator writes the 64 bits of a value with a sign, for a release that has no unsigned ones.
func (c *converter) convertEnumerator(n node) {
	value := view.AsDIEnumerator(n.Metadata).ValueField()
	if !c.to.In(n.field("isUnsigned").Releases) && value.IsUint64() {
		n.set(n.field("value"), uint64(c.m.AddNumber(value.Pos(), value.Uint(), true)))
	}
}
