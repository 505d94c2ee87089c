package printer

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"unsafe"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/runtime/ir"
)

// merger finds the metadata that LLVM holds as one: equal nodes that are not distinct.
type merger struct {
	m *ir.Module
	// firsts holds, for metadata that has been visited, the first that was equal to it. While its operands are visited, it is open.
	firsts []ir.MetadataID
	// byKey finds the first metadata with a key, and keys holds the text of those.
	byKey ir.Names[ir.MetadataID]
	keys  *ir.Module
	key   []byte
	stack []visit
	// fields spells a node with stand-ins for its operands.
	fields *printer
}

const open = ^ir.MetadataID(0)

type visit struct {
	id   ir.MetadataID
	next int
}

func newMerger(m *ir.Module) *merger {
	g := &merger{m: m, firsts: make([]ir.MetadataID, m.Nodes.Len()), keys: ir.NewModule(m.Release)}
	g.fields = &printer{m: m, room: math.MaxInt32 - 1, standIn: g.standIn}
	return g
}

// mayRepeat reports whether metadata can be equal to other metadata. Bitcode holds each node once, but for the locations of instructions.
func (g *merger) mayRepeat(md ir.Metadata) bool {
	return !g.m.KeepsTwins && md.Exists() && !md.IsDistinct() && !md.Is(mdkind.MDForward) && (!g.m.Bitcode || md.Is(mdkind.DILocation))
}

// first returns the metadata that stands for all that is equal to some.
func (g *merger) first(id ir.MetadataID) ir.MetadataID {
	if !g.mayRepeat(g.m.Metadata(id)) {
		return id
	}
	if first := g.firsts[id]; first != 0 {
		return first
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

func (g *merger) intern(md ir.Metadata) ir.MetadataID {
	if slices.Contains(md.Refs(), uint32(md.ID)) {
		return md.ID
	}
	key := binary.LittleEndian.AppendUint64(g.key[:0], uint64(md.Kind()))
	switch d := md.Data(); md.Kind() {
	case mdkind.MDString:
		key = append(key, md.Text()...)
	case mdkind.MDNumber:
		key = append(key, md.Literal()...)
	case mdkind.MDValue:
		text, whole := quote(md.Module(), longestMerged, func(p *printer) { p.Operand(md.Value()) })
		if !whole || !md.Value().IsConstant() || md.Value().Kind() >= ir.AggregateValue && strings.Contains(text, "...") {
			return md.ID
		}
		key = append(key, text...)
		if v := md.Value(); v.Kind() == ir.IntValue && v.Type().Bits() > widestQuoted {
			key = append(key, v.Literal()...)
		}
	case mdkind.DIExpression:
		key = appendWords(key, g.m.Words.Run(d.First, 2*d.Count))
	case mdkind.MDTuple, mdkind.DIArgList:
		key = g.appendOperands(key, md)
	case mdkind.DILocation:
		// The word after the operands only says which fields were written.
		key = appendWords(g.appendOperands(key, md), g.m.Words.Run(d.First, md.Kind().Words())[d.Count+1:])
	default:
		// A field may have several values that all print as its default.
		g.fields.out = key
		g.fields.content(md)
		key = g.fields.out
	}
	g.key = key
	text := unsafe.String(unsafe.SliceData(key), len(key))
	if first := g.byKey.Get(g.keys, text); first != 0 {
		return first
	}
	*g.byKey.Slot(g.keys, g.keys.AddText(text)) = md.ID
	return md.ID
}

// standIn returns the first metadata that is equal to an operand, as far as that is known.
func (g *merger) standIn(id ir.MetadataID) ir.MetadataID {
	if first := g.firsts[id]; first != 0 && first != open {
		return first
	}
	return id
}

func (g *merger) appendOperands(key []byte, md ir.Metadata) []byte {
	for _, ref := range md.Refs() {
		key = binary.LittleEndian.AppendUint32(key, uint32(g.standIn(ir.MetadataID(ref))))
	}
	return key
}

func appendWords(key []byte, words []uint32) []byte {
	for _, word := range words {
		key = binary.LittleEndian.AppendUint32(key, word)
	}
	return key
}

// longestMerged is the length of the longest constant that is compared with others.
const longestMerged = 1 << 10
