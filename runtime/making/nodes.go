package making

import (
	"math/big"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
)

// Fields is what a node is made of: a struct of package generated/di, or a Tuple.
type Fields interface{ LayOut(*Core) ir.NodeData }

// Tuple is a node written !{...}. The zero Metadata among its items is null.
type Tuple struct {
	Distinct bool
	Items    []module.Metadata
}

// LayOut is for the builder.
func (t Tuple) LayOut(c *Core) ir.NodeData {
	node := ir.NodeData{Distinct: t.Distinct, Pos: c.At, First: c.M.Words.Len(), Count: uint32(len(t.Items))}
	node.SetKind(mdkind.MDTuple)
	for _, item := range t.Items {
		c.M.Words.Add(uint32(c.Metadata(item)))
	}
	return node
}

// Words is a specialised node that is being laid out.
type Words struct {
	c    *Core
	refs int
}

// BeginNode starts one of so many words, of which so many refer to metadata.
func (c *Core) BeginNode(refs, words int) Words {
	c.words = append(c.words[:0], make([]uint32, words)...)
	return Words{c, refs}
}

// Mark says that the field of a bit is given.
func (w Words) Mark(bit uint32) { w.c.words[w.refs] |= bit }

// Set gives a field.
func (w Words) Set(slot int, bit, word uint32) {
	w.c.words[slot] = word
	w.Mark(bit)
}

// SetWide gives a field of two words.
func (w Words) SetWide(slot int, bit uint32, number uint64) {
	ir.SetWide(w.c.words[slot:], number)
	w.Mark(bit)
}

// End returns the node.
func (w Words) End(kind mdkind.Kind, distinct bool) ir.NodeData {
	node := ir.NodeData{Distinct: distinct, Pos: w.c.At, First: w.c.M.Words.AddAll(w.c.words), Count: uint32(w.refs)}
	node.SetKind(kind)
	return node
}

// String adds one.
func (c *Core) String(text string) ir.MetadataID {
	kept := c.Text(text)
	return c.M.AddNode(mdkind.MDString, c.At, kept.Offset, kept.Len)
}

// StringField is String for a field, in which an empty one is null.
func (c *Core) StringField(text string) ir.MetadataID {
	if text == "" {
		return 0
	}
	return c.String(text)
}

// ListField adds a tuple.
func (c *Core) ListField(items []module.Metadata) ir.MetadataID {
	return ir.MetadataID(c.M.Nodes.Add(Tuple{Items: items}.LayOut(c)))
}

// SizeField adds a number without a sign.
func (c *Core) SizeField(size uint64) ir.MetadataID { return c.M.AddNumber(c.At, size, false) }

// BigField adds a number of any size.
func (c *Core) BigField(number *big.Int) ir.MetadataID {
	switch {
	case number.IsUint64():
		return c.SizeField(number.Uint64())
	case number.IsInt64():
		return c.M.AddNumber(c.At, uint64(number.Int64()), true)
	}
	return c.M.AddLongNumber(c.At, c.Text(ir.SpellInteger(number)), number.Sign() < 0)
}
