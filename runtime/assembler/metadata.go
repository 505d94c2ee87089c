package assembler

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/writers"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/encode"
	"github.com/llvet/llvet/runtime/ir"
)

// nodeSurvey numbers the metadata that the module leads to. All of it is written at the module level, but for what names a local.
type nodeSurvey struct {
	nodeTwins    twins
	pendingNodes []ir.MetadataID
}

// kind is the name of an attachment.
type kind struct {
	number uint32
	// first is where the input has it first.
	first ir.Pos
}

// numberNodes gives a slot to all that the records so far have named, and to what that leads to.
func (s *survey) numberNodes(ctx context.Context) {
	s.numberMetNodes()
	for i := 0; i < len(s.Distinct) && (i%1024 != 0 || ctx.Err() == nil); i++ {
		md := s.M.Metadata(s.Distinct[i])
		s.node(md)
		s.noteProblem(md.Pos())
		s.numberMetNodes()
	}
	for _, v := range s.Wrapped {
		if slot := s.SlotOf(v); slot.Class() == encode.ConstantSlot {
			s.share(slot.Place())
		}
	}
}

func (s *survey) pushMetNodes() {
	slices.Reverse(s.Met.NewNodes)
	s.pendingNodes, s.Met.NewNodes = append(s.pendingNodes, s.Met.NewNodes...), s.Met.NewNodes[:0]
}

// numberMetNodes numbers each after its operands, except in a cycle. Equal ones get the same slot.
func (s *survey) numberMetNodes() {
	for s.pushMetNodes(); len(s.pendingNodes) > 0; {
		md := s.M.Metadata(pop(&s.pendingNodes))
		switch slot := s.Nodes[md.ID]; {
		case slot != 0 && slot != encode.OpenSlot:
		case md.Is(mdkind.MDValue):
			s.numberValue(md.Value().ID)
			s.Wrap(md, md.Value())
			s.Met.Constants, s.Met.NewValues = s.Met.Constants[:0], s.Met.NewValues[:0]
		default:
			s.tryNode(md)
		}
	}
}

// tryNode gives a node its slot, or puts it back under those of its operands that lack theirs.
func (s *survey) tryNode(md ir.Metadata) {
	s.Nodes[md.ID], s.Met.IsInCycle = encode.OpenSlot, false
	s.node(md)
	s.noteProblem(md.Pos())
	if len(s.Met.NewNodes) > 0 {
		s.pendingNodes = append(s.pendingNodes, md.ID)
		s.pushMetNodes()
		return
	}
	slot := new(encode.Slot)
	if !s.Met.IsInCycle {
		slot = s.nodeTwins.find(s.Encoder, func(other encode.Slot) { s.node(s.M.Metadata(s.Uniqued[other.Place()])) })
	}
	if *slot == 0 {
		*slot, s.Uniqued = encode.UniquedSlot|encode.Slot(len(s.Uniqued)), append(s.Uniqued, md.ID)
	}
	s.Nodes[md.ID] = *slot
}

func (w *writer) node(md ir.Metadata) {
	if md.Is(mdkind.MDValue) {
		records.WriteMetadataValue(w.Encoder, md.Value())
	} else if !records.EncodeMetadataNode(w.Encoder, md) && !records.EncodeMetadataOther(w.Encoder, md) {
		w.Begin(0)
		w.lacks(md.String())
	}
}

// attach adds the kind and the node of some attachments to the record.
func (w *writer) attach(all ...ir.Attachment) {
	for _, a := range all {
		own := w.kinds[a.Name]
		if own == nil {
			own = &kind{first: a.At}
			w.kinds[a.Name] = own
		} else if w.survey != nil {
			own.first = min(own.first, a.At)
		}
		w.Number(uint64(own.number))
		w.Node(w.M.Metadata(a.Node))
	}
}

// numberKinds gives the names that LLVM knows its numbers. The others keep the order of the input, in which it prints them.
func (s *survey) numberKinds() {
	known := writers.KnownAttachments(s.M.Release)
	declared := map[string]int{}
	for i, name := range s.M.AttachmentKinds {
		declared[name] = i - len(s.M.AttachmentKinds)
	}
	inOrder := func(a, b string) int {
		return cmp.Or(cmp.Compare(declared[a], declared[b]), cmp.Compare(s.kinds[a].first, s.kinds[b].first), strings.Compare(a, b))
	}
	next := len(known)
	for _, name := range slices.SortedFunc(maps.Keys(s.kinds), inOrder) {
		number := slices.Index(known, name)
		if number < 0 {
			number = next
			next++
		}
		s.kinds[name].number = uint32(number)
	}
}

func (w *writer) kindNames() {
	names := slices.SortedFunc(maps.Keys(w.kinds), func(a, b string) int { return cmp.Compare(w.kinds[a].number, w.kinds[b].number) })
	w.list(records.MetadataKindsBlock, len(names), func(i int) {
		records.WriteMetadataKindsKind(w.Encoder, w.kinds[names[i]].number, w.M.AddText(names[i]))
	})
}

// leastIndexed is the fewest records for which an index pays.
const leastIndexed = 32

// metadata writes the block of the module.
func (w *writer) metadata() {
	count := len(w.Wrapped) + len(w.Distinct) + len(w.Uniqued)
	if count+len(w.Strings)+len(w.M.Named) == 0 {
		return
	}
	const mostBytesPerNode = 48
	size := mostBytesPerNode * count
	for _, text := range w.Strings {
		size += len(text) + 2
	}
	w.out.Grow(size)
	w.block(records.MetadataBlock, func() {
		w.strings()
		if count >= leastIndexed {
			w.indexedNodes(count)
		} else {
			w.nodes(func() {})
		}
		w.namedMetadata()
	})
}

func (w *writer) strings() {
	if len(w.Strings) == 0 {
		return
	}
	lengths := bitstream.AppendLengths(nil, w.Strings)
	records.WriteMetadataStrings(w.Encoder, uint64(len(w.Strings)), uint64(len(lengths)), string(lengths))
	w.out.Write(w.Code, w.Ops, w.Tail, w.Strings...)
	w.spend()
}

// nodes writes the records that have numbers, and calls a function before each.
func (w *writer) nodes(before func()) {
	for _, v := range w.Wrapped {
		before()
		records.WriteMetadataValue(w.Encoder, v)
		w.emit(0)
	}
	for _, ids := range [...][]ir.MetadataID{w.Distinct, w.Uniqued} {
		for _, id := range ids {
			before()
			w.node(w.M.Metadata(id))
			w.emit(0)
		}
	}
}

func (w *writer) indexedNodes(count int) {
	records.WriteMetadataIndexOffset(w.Encoder, 0, 0)
	w.emit(0)
	start, distances := w.out.Offset(), make([]uint64, 0, count)
	last := start
	w.nodes(func() { distances, last = append(distances, w.out.Offset()-last), w.out.Offset() })
	length := w.out.Offset() - start
	w.out.Patch(start-64, uint32(length))
	w.out.Patch(start-32, uint32(length>>32))
	records.WriteMetadataIndex(w.Encoder, distances)
	w.emit(0)
}

// namedMetadata writes the named lists, and the attachments of the globals that have no body.
func (w *writer) namedMetadata() {
	for _, named := range w.M.Named {
		records.WriteMetadataName(w.Encoder, named.Name)
		w.emit(0)
		var numbers []uint64
		for _, id := range named.Nodes {
			numbers = append(numbers, uint64(w.NodeNumber(w.M.Metadata(id))))
		}
		records.WriteMetadataNamedNode(w.Encoder, numbers)
		w.emit(0)
	}
	for _, g := range w.globals {
		if all := g.Attachments(); len(all) > 0 && g.Body() == nil {
			records.WriteMetadataGlobalAttachment(w.Encoder, uint64(w.NumberOf(g.Value)))
			w.attach(all...)
			w.emit(0)
		}
	}
}
