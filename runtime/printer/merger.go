package printer

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
	"math"
	"math/bits"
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
	// locations does the same for those, which are most of the nodes, and keeps no keys.
	locations []locationSlot
	seed      maphash.Seed
	otherKey  []byte
	stack     []visit
	// fields spells a node with stand-ins for its operands.
	fields *printer
}

const open = ^ir.MetadataID(0)

type locationSlot struct {
	hash uint32
	id   ir.MetadataID
}

type visit struct {
	id   ir.MetadataID
	next int
}

func newMerger(m *ir.Module) *merger {
	g := &merger{m: m, firsts: make([]ir.MetadataID, m.Nodes.Len()), keys: ir.NewModule(m.Release)}
	g.fields = &printer{m: m, room: math.MaxInt32 - 1, standIn: g.standIn}
	count := uint(0)
	for _, node := range m.Nodes.Run(0, m.Nodes.Len()) {
		if node.Kind() == mdkind.DILocation {
			count++
		}
	}
	g.locations, g.seed = make([]locationSlot, 1<<bits.Len(count+count/4)), maphash.MakeSeed()
	return g
}

// mergeBitcode does ahead, and in the order of memory, what first would do. In text the order decides how cycles merge.
func (g *merger) mergeBitcode() {
	if !g.m.Bitcode {
		return
	}
	for id, node := range g.m.Nodes.Run(0, g.m.Nodes.Len()) {
		if node.Kind() == mdkind.DILocation {
			g.first(ir.MetadataID(id))
		}
	}
}

// mayRepeat reports whether metadata can be equal to other metadata. Bitcode holds each node once, but for
// the locations of instructions, and the empty tuples that its upgrade adds.
func (g *merger) mayRepeat(md ir.Metadata) bool {
	if g.m.Bitcode && !md.Is(mdkind.DILocation) && (!md.Is(mdkind.MDTuple) || md.Len() > 0) {
		return false
	}
	return !g.m.KeepsTwins && md.Exists() && !md.IsDistinct() && !md.Is(mdkind.MDForward)
}

// first returns the metadata that stands for all that is equal to some.
func (g *merger) first(id ir.MetadataID) ir.MetadataID {
	if first := g.firsts[id]; first != 0 {
		return first
	}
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
		return g.internLocation(md)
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

func (g *merger) internLocation(md ir.Metadata) ir.MetadataID {
	g.key = g.locationKey(g.key, md)
	hash := uint32(maphash.Bytes(g.seed, g.key))
	for i := int(hash); ; i++ {
		slot := &g.locations[i&(len(g.locations)-1)]
		if slot.id == 0 {
			*slot = locationSlot{hash, md.ID}
			return md.ID
		}
		if slot.hash == hash {
			if g.otherKey = g.locationKey(g.otherKey, g.m.Metadata(slot.id)); bytes.Equal(g.key, g.otherKey) {
				return slot.id
			}
		}
	}
}

func (g *merger) locationKey(buffer []byte, md ir.Metadata) []byte {
	d := md.Data()
	// The word after the operands only says which fields were written.
	return appendWords(g.appendOperands(buffer[:0], md), g.m.Words.Run(d.First, mdkind.DILocation.Words())[d.Count+1:])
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
