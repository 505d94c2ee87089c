package ir

import (
	"slices"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/typekind"
)

// Seal is what one walk of a body finds, so that the rules need walk it again only where it has something for them.
type Seal struct {
	// Summaries has an entry for each of Insts, and Operands is their union.
	Summaries []OperandSummary
	Operands  OperandSummary
	// HasTokens says that an instruction gives a token.
	HasTokens bool
	// AttachedNames lets pass the names of the instructions' attachments, but for !dbg.
	AttachedNames NameFilter
	// DebugInfo is the function's first !dbg.
	DebugInfo MetadataID

	successors, predecessors edgeList
}

// HasBundles reports whether a call has an operand bundle.
func (s *Seal) HasBundles() bool { return s.Operands&(1<<BundleValue) != 0 }

// OperandSummary has a bit for the ValueKind of each operand of an instruction, and perhaps FarOperand.
type OperandSummary uint32

// FarOperand marks an instruction with an operand that may not be defined on every path to it:
// one that comes neither from earlier in its block nor from the entry block, before the terminator.
const FarOperand OperandSummary = 1 << 31

// Edge is an edge of the control-flow graph: the index of the block at its
// other end, and where the terminator names its target.
type Edge struct {
	Block uint32
	At    Pos
}

type edgeList struct {
	starts []uint32
	edges  []Edge
}

// Successors returns the edges out of the block of that index, one for each time that a target is named.
func (b *Body) Successors(block uint32) []Edge { return b.successors.of(block) }

// Predecessors returns the edges into the block of that index.
func (b *Body) Predecessors(block uint32) []Edge { return b.predecessors.of(block) }

func (l *edgeList) of(block uint32) []Edge { return l.edges[l.starts[block]:l.starts[block+1]] }

// SealBody fills in the Seal of the loaded body.
func (m *Module) SealBody() {
	b := &m.Body
	m.findEdges(b)
	b.Summaries = Sized(b.Summaries, len(b.Insts))
	b.DebugInfo, b.AttachedNames = m.Function().Attachment("dbg").Node, 0
	m.summarize(b)
	own := m.Attachments.Own()
	for i := range own {
		if name := own[i].Name; name != "dbg" {
			b.AttachedNames |= FilterOf(name)
		}
	}
}

// Inlined, its loops would not keep their variables in registers.
//
//go:noinline
func (m *Module) summarize(b *Body) {
	values, uses, summaries := m.Values.all, m.Uses.all, b.Summaries[:len(b.Insts)]
	inEntry := uint32(max(len(m.Block(0).insts()), 1) - 1)
	b.Operands, b.HasTokens = 0, false
	block, start := ValueID(0), uint32(0)
	for i, id := range b.Insts {
		user, index := &values[id], uint32(i)
		if user.Block != block {
			block, start = user.Block, index
		}
		if user.Type == TypeID(typekind.Token) {
			b.HasTokens = true
		}
		// So many instructions before the user are in its block, and count for it.
		near := index - start
		if user.Op == op.Phi {
			near = 0
		}
		summary := OperandSummary(0)
		for use, end := uint(user.First), uint(user.First)+uint(user.Count); use < end; use++ {
			operand := &values[uses[use].Value]
			summary |= 1 << (operand.Kind & 31)
			if operand.Kind == InstructionValue && index-1-operand.Index >= near && (operand.Index >= inEntry || operand.Index >= index) {
				summary |= FarOperand
			}
		}
		summaries[i] = summary
		b.Operands |= summary
	}
}

func (m *Module) findEdges(b *Body) {
	out, in, values := &b.successors, &b.predecessors, m.Values.all
	out.starts = Sized(out.starts, len(b.Blocks)+1)
	in.starts = Sized(in.starts, len(b.Blocks)+2)
	clear(in.starts)
	out.starts[0], out.edges = 0, Sized(out.edges, 2*len(b.Blocks))[:0]
	for i, block := range b.Blocks {
		if first, end := values[block].bounds(); first < end && values[b.Insts[end-1]].Op.IsTerminator() {
			for _, use := range m.Value(b.Insts[end-1]).UseList() {
				// Faulty bitcode may name a block that it never starts, and an edit one of another function.
				if target := &values[use.Value]; target.Kind == BlockValue && int(target.Index) < len(b.Blocks) && b.Blocks[target.Index] == use.Value {
					out.edges = append(out.edges, Edge{target.Index, use.Pos})
					in.starts[target.Index+2]++
				}
			}
		}
		out.starts[i+1] = uint32(len(out.edges))
	}
	in.edges = Sized(in.edges, len(out.edges))
	in.reverse(out)
}

func (l *edgeList) clone() edgeList {
	return edgeList{starts: slices.Clone(l.starts), edges: slices.Clone(l.edges)}
}

// reverse fills a list with the edges of another, turned round. Its starts hold each block's count, two places on.
func (l *edgeList) reverse(other *edgeList) {
	starts, total := l.starts, uint32(0)
	for i, count := range starts {
		total += count
		starts[i] = total
	}
	from := 0
	for i, edge := range other.edges {
		for other.starts[from+1] <= uint32(i) {
			from++
		}
		l.edges[starts[edge.Block+1]] = Edge{uint32(from), edge.At}
		starts[edge.Block+1]++
	}
}
