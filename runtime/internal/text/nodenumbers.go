package text

import (
	"slices"
	"sort"
	"strings"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// Compilers number their nodes from 0 on, and define them in that order. So the last definition tells how many
// there are, and each can have its place before any is read. A reference then needs no table and no placeholder.
// But it leaves no trace either, so if one leads to a place that stays empty, the file is read again without that guess.

// nodeNumbers maps the numbers of nodes to their IDs.
type nodeNumbers struct {
	// placed counts the numbers whose ID is one more than they are.
	placed uint64
	others numbered[ir.MetadataID]
}

func (n *nodeNumbers) get(number uint64) ir.MetadataID {
	if number < n.placed {
		return ir.MetadataID(number + 1)
	}
	return n.others.get(number - n.placed)
}

func (n *nodeNumbers) set(number uint64, id ir.MetadataID) { n.others.set(number-n.placed, id) }

// placeNodes gives a module without nodes an empty one for each number that it seems to have.
func (f *file) placeNodes() {
	if count := guessNodeCount(f.m); count < uint64(f.m.Nodes.Room()) {
		f.m.Nodes.Claim(int(count))
		f.nodes.placed = count
	}
}

func guessNodeCount(m *ir.Module) uint64 {
	const longestLine = 1 << 16
	// Only the entries of a summary follow the nodes.
	end := len(m.Source)
	if tail := m.Source[max(end-longestLine, 0):]; strings.Contains(tail, "\n^") {
		end = sort.Search(end, func(at int) bool {
			_, line, _ := strings.Cut(m.Source[at:], "\n")
			return line == "" || line[0] == '^'
		})
	}
	start := max(end-longestLine, 0)
	l := parse.Lexer{Source: m.Source, Release: m.Release}
	l.Seek(start + strings.LastIndex(m.Source[start:end], "\n!") + 1)
	if l.Tok != token.MetadataNumber || l.Long {
		return 0
	}
	return l.Number + 1
}

// settlePlaces takes the numbers of the empty places for undefined, and reports whether nothing refers to one.
// A statement with a fault may have lost its references.
func (f *file) settlePlaces(hasFaults bool) bool {
	m, places := f.m, f.m.Nodes.Run(1, uint32(f.nodes.placed))
	if !slices.ContainsFunc(places, isEmptyPlace) {
		return true
	}
	if hasFaults {
		return false
	}
	isEmpty := func(id ir.MetadataID) bool { return id != 0 && isEmptyPlace(*m.Metadata(id).Data()) }
	for id := range ir.MetadataID(m.Nodes.Len()) {
		if slices.ContainsFunc(m.Metadata(id).Refs(), func(ref uint32) bool { return isEmpty(ir.MetadataID(ref)) }) {
			return false
		}
	}
	if slices.ContainsFunc(m.Attachments.Own(), func(a ir.Attachment) bool { return isEmpty(a.Node) }) ||
		slices.ContainsFunc(m.Named, func(named ir.NamedMetadata) bool { return slices.ContainsFunc(named.Nodes, isEmpty) }) {
		return false
	}
	all := nodeNumbers{others: numbered[ir.MetadataID]{dense: f.nodes.others.dense}}
	for i, place := range places {
		if !isEmptyPlace(place) {
			all.set(uint64(i), ir.MetadataID(i+1))
		}
	}
	for number, id := range f.nodes.others.all() {
		all.set(f.nodes.placed+number, id)
	}
	f.nodes = all
	return true
}

func isEmptyPlace(node ir.NodeData) bool { return node.Kind() == mdkind.MDNull && !node.Broken }
