package printer

import (
	"encoding/binary"
	"strings"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/internal/loaded"
	"github.com/llvet/llvet/runtime/ir"
)

// merger finds the metadata that LLVM holds as one: equal nodes that are not distinct.
type merger struct {
	m *loaded.Module
	// firsts holds, for metadata that has been visited, the first that was equal to it. While its operands are visited, it is open.
	firsts []ir.MetadataID
	byKey  map[string]ir.MetadataID
	key    []byte
	stack  []visit
}

const open = ^ir.MetadataID(0)

type visit struct {
	id   ir.MetadataID
	next int
}

func newMerger(m *loaded.Module) *merger {
	return &merger{m: m, firsts: make([]ir.MetadataID, m.Nodes.Len()), byKey: map[string]ir.MetadataID{}}
}

// mayRepeat reports whether metadata can be equal to other metadata. Bitcode holds each node once, but for the locations of instructions.
func (g *merger) mayRepeat(md ir.Metadata) bool {
	return md.Exists() && !md.IsDistinct() && !md.Is(mdkind.MDForward) && (!g.m.Bitcode || md.Is(mdkind.DILocation))
}

// first returns the metadata that stands for all that is equal to some.
func (g *merger) first(id ir.MetadataID) ir.MetadataID {
	if !g.mayRepeat(g.m.Metadata(id)) {
		return id
	}
	for g.push(id); len(g.stack) > 0; {
		top := &g.stack[len(g.stack)-1]
		md := g.m.Metadata(top.id)
		if refs := md.Refs(); top.next < len(refs) {
			top.next++
			g.push(ir.MetadataID(refs[top.next-1]))
			continue
		}
		g.stack = g.stack[:len(g.stack)-1]
		g.firsts[md.ID] = g.intern(md)
	}
	return g.firsts[id]
}

func (g *merger) push(id ir.MetadataID) {
	if g.firsts[id] == 0 && g.mayRepeat(g.m.Metadata(id)) {
		g.firsts[id], g.stack = open, append(g.stack, visit{id: id})
	}
}

// intern looks metadata up by its content. Its operands have been visited, unless they are part of a cycle with it.
func (g *merger) intern(md ir.Metadata) ir.MetadataID {
	d := md.Data()
	key := binary.LittleEndian.AppendUint64(g.key[:0], uint64(d.Kind()))
	for _, ref := range md.Refs() {
		if first := g.firsts[ref]; first != 0 && first != open {
			ref = uint32(first)
		} else if ref == uint32(md.ID) {
			return md.ID
		}
		key = binary.LittleEndian.AppendUint32(key, ref)
	}
	var words []uint32
	switch kind := d.Kind(); {
	case kind == mdkind.MDString:
		key = append(key, md.Text()...)
	case kind == mdkind.MDNumber:
		key = md.Big().Append(key, 16)
	case kind == mdkind.MDValue:
		text, whole := quote(md.Module(), longestMerged, func(p *printer) { p.Operand(md.Value()) })
		if !whole || !md.Value().IsConstant() || md.Value().Kind() >= ir.AggregateValue && strings.Contains(text, "...") {
			return md.ID
		}
		key = append(key, text...)
	case kind == mdkind.DIExpression:
		words = g.m.Words.Run(d.First, 2*d.Count)
	case kind.Words() != 0:
		// The word after the operands only says which fields were written.
		words = g.m.Words.Run(d.First, kind.Words())[d.Count+1:]
	}
	for _, word := range words {
		key = binary.LittleEndian.AppendUint32(key, word)
	}
	g.key = key
	if first, known := g.byKey[string(key)]; known {
		return first
	}
	g.byKey[string(key)] = md.ID
	return md.ID
}

// longestMerged is the length of the longest constant that is compared with others.
const longestMerged = 1 << 10
