package text

import (
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

const (
	stretchSize = 1 << 16
	// mostScouts is about as many as the module's parser can keep up with.
	mostScouts = 6
)

// scouts parse numbered nodes, which are most of a file with debug info, ahead of
// the module's parser. The text is cut into stretches, which go to the parser and
// the scouts in turn. A scout guesses that a line which starts with !N starts a
// statement. The parser adopts the result only if it arrives at that very place,
// and so builds just the module that it would have built alone.
type scouts struct {
	// from is where the first stretch starts.
	from int
	// done and spare hold, for each scout, the stretches that it has parsed and those that it may fill.
	done, spare []chan *stretch
	// taken is the number of the stretch that the parser is in, and current that stretch if a scout had it.
	taken   int
	current *stretch
	stop    chan struct{}
	running sync.WaitGroup
}

// stretch holds the statements that a scout could parse with no fault, value or escaped string.
// A reference to a node that has its place is its ID under placedMark, and one to another an MDForward with the number as its First.
type stretch struct {
	m          *ir.Module
	placed     uint64
	statements []scouted
	// used counts the statements that the parser has adopted or passed.
	used int
	// ids holds what each of m's nodes has become.
	ids []ir.MetadataID
}

const placedMark = 1 << 31

type scouted struct {
	node   ir.NodeData
	number uint32
	// end is the offset after the statement, and next that of the following token.
	end, next uint32
	// inner bounds the nodes that the statement holds.
	inner [2]uint32
}

func startScouts(m *ir.Module, placed uint64, from, count int) *scouts {
	s := &scouts{from: from, stop: make(chan struct{})}
	for i := range count {
		done, spare := make(chan *stretch, 2), make(chan *stretch, 2)
		for range cap(spare) {
			own := ir.NewModule(m.Release)
			own.Source = m.Source
			spare <- &stretch{m: own.Fork(), placed: placed}
		}
		s.done, s.spare = append(s.done, done), append(s.spare, spare)
		s.running.Go(func() {
			for at := from + (i+1)*stretchSize; at <= len(m.Source); at += (count + 1) * stretchSize {
				select {
				case part := <-spare:
					part.fill(at)
					done <- part
				case <-s.stop:
					return
				}
			}
		})
	}
	return s
}

func (s *scouts) dismiss() {
	if s != nil {
		close(s.stop)
		s.running.Wait()
	}
}

// at returns the stretch that an offset is in, or nil if that is the parser's own.
func (s *scouts) at(offset int) *stretch {
	for turns := len(s.done) + 1; s.taken < (offset-s.from)/stretchSize; {
		if s.current != nil {
			s.spare[s.taken%turns-1] <- s.current
		}
		s.taken, s.current = s.taken+1, nil
		if s.taken%turns != 0 {
			s.current = <-s.done[s.taken%turns-1]
		}
	}
	return s.current
}

func (s *stretch) fill(from int) {
	faults := diag.List{Silent: true}
	// The module's parser meets the same trouble, and reports it.
	defer diag.Recover(&faults)
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	s.m.Reset()
	s.statements, s.used = s.statements[:0], 0
	p := (&file{m: s.m}).newParser(s.m, &faults)
	p.scouting, p.Source = true, p.Source[:min(from+stretchSize, len(p.Source))]
	p.PlacedNodes, p.PlacedMark = s.placed, placedMark
	p.AllowPlain()
	for at := from; ; at = p.Start {
		line := strings.Index(p.Source[at:], "\n!")
		if line < 0 {
			return
		}
		for p.Seek(at + line); p.Tok == token.MetadataNumber && s.scout(p); {
		}
		if p.Tok == token.End {
			return
		}
	}
}

// scout reads one statement, and reports whether the next one may follow.
func (s *stretch) scout(p *parser) bool {
	p.StartStatement()
	found := scouted{node: ir.NodeData{Pos: p.Pos()}, number: uint32(p.nodeNumber()), inner: [2]uint32{s.m.Nodes.Len()}}
	p.nodeDefined(&found.node)
	found.inner[1], found.end, found.next = s.m.Nodes.Len(), uint32(p.Previous), uint32(p.Start)
	escaped := func(node ir.NodeData) bool { return node.Kind() == mdkind.MDString && int(node.First) > len(p.Source) }
	if !p.Tainted && !slices.ContainsFunc(s.m.Nodes.Run(found.inner[0], found.inner[1]-found.inner[0]), escaped) {
		s.statements = append(s.statements, found)
	}
	return !p.Stopped()
}

// adoptScouted takes over the statements that a scout has read from here on, and reports whether there was one.
func (p *parser) adoptScouted() bool {
	if p.top.scouts == nil {
		if p.options.Workers < 2 || len(p.Source)-p.Start < 4*stretchSize {
			return false
		}
		p.top.scouts = startScouts(p.M, p.nodes.placed, p.Start, min(p.options.Workers-1, mostScouts))
	}
	s := p.top.scouts.at(p.Start)
	if s == nil {
		return false
	}
	for s.used < len(s.statements) && s.statements[s.used].node.Pos < p.Pos() {
		s.used++
	}
	end := uint32(0)
	for at := p.Pos(); s.used < len(s.statements) && s.statements[s.used].node.Pos == at; s.used++ {
		found := &s.statements[s.used]
		id := p.numberedNode(uint64(found.number), at)
		if isDefined(p.M.Metadata(id)) {
			break
		}
		p.adopt(s, found, id)
		p.nodesEnd = max(p.nodesEnd, uint64(found.number)+1)
		end, at = found.end, ir.Pos(found.next)
	}
	if end != 0 {
		p.Seek(int(end))
	}
	return end != 0
}

func (p *parser) adopt(s *stretch, found *scouted, id ir.MetadataID) {
	s.ids = s.ids[:0]
	for _, node := range s.m.Nodes.Run(found.inner[0], found.inner[1]-found.inner[0]) {
		if node.Kind() == mdkind.MDForward {
			s.ids = append(s.ids, p.numberedNode(uint64(node.First), node.Pos))
		} else {
			s.ids = append(s.ids, ir.MetadataID(p.M.Nodes.Add(p.moved(s, node, found.inner[0]))))
		}
	}
	*p.M.Metadata(id).Data() = p.moved(s, found.node, found.inner[0])
}

// moved copies a node's words into the module. Its operands, from the first of its statement on, are there already.
func (p *parser) moved(s *stretch, node ir.NodeData, first uint32) ir.NodeData {
	words, refs := node.Kind().Words(), node.Count
	switch {
	case node.Kind()&(mdkind.MDString|mdkind.MDNumber) != 0:
		return node
	case node.Kind() == mdkind.DIExpression:
		words, refs = 2*node.Count, 0
	case words == 0:
		words = node.Count
	}
	run := s.m.Words.Run(node.First, words)
	for i, ref := range run[:refs] {
		if ref >= placedMark {
			run[i] = ref - placedMark
		} else if ref != 0 {
			run[i] = uint32(s.ids[ref-first])
		}
	}
	node.First = p.M.Words.AddAll(run)
	return node
}
