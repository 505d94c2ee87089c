package printer

import (
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/llvet/llvet/runtime/ir"
)

// Helpers write parts of a list at the same time. The numbers of nodes and groups follow the
// order of the text, so a helper leaves holes for them, which the module's printer fills in.

const (
	// partWeight is about how many lines a part has.
	partWeight = 1 << 10
	// longestPart is the most text that a helper holds. The module's printer writes a longer part itself.
	longestPart = 4 << 20
	mostHelpers = 6
)

// hole is the place in a helper's text for the number of a node or, if that is 0, of a group.
type hole struct {
	at    uint32
	node  ir.MetadataID
	group ir.AttrSetID
}

// part is a stretch of a list, from one index up to another.
type part struct{ from, to int }

func splitIntoParts(count int, weight func(index int) int) (parts []part) {
	from, sum := 0, 0
	for i := range count {
		sum += weight(i)
		if sum >= partWeight || i == count-1 {
			parts = append(parts, part{from, i + 1})
			from, sum = i+1, 0
		}
	}
	return parts
}

// linesOf returns about how many a global has.
func linesOf(g ir.Global) int {
	if body := g.Body(); body != nil {
		return 1 + len(body.Insts) + len(body.Records)
	}
	return 1
}

// splitEvenly returns a stretch of some globals for each processor that is worth using, and at least one.
func splitEvenly(globals []ir.Global) (parts [][]ir.Global) {
	left := 0
	for _, g := range globals {
		left += linesOf(g)
	}
	for count := min(runtime.GOMAXPROCS(0), mostHelpers, left/(8*partWeight)); count > 1; count-- {
		length := 0
		for rest := left - left/count; left > rest; length++ {
			left -= linesOf(globals[length])
		}
		parts, globals = append(parts, globals[:length]), globals[length:]
	}
	return append(parts, globals)
}

// inParts gives the same text as calling write for each index in turn.
func (p *printer) inParts(count int, weight func(index int) int, write func(p *printer, index int)) {
	parts := splitIntoParts(count, weight)
	writePart := func(p *printer, own part) {
		for i := own.from; i < own.to && p.err == nil; i++ {
			write(p, i)
		}
	}
	if len(parts) < 2 {
		writePart(p, part{0, count})
		return
	}
	// Each lane takes every so many parts, and has two helpers: one writes while the other is copied.
	lanes := make([]struct{ idle, done chan *printer }, min(runtime.GOMAXPROCS(0), mostHelpers))
	var running sync.WaitGroup
	defer running.Wait()
	for first := range lanes {
		idle, done := make(chan *printer, 2), make(chan *printer, 2)
		lanes[first].idle, lanes[first].done = idle, done
		idle <- p.newHelper()
		idle <- p.newHelper()
		defer close(idle)
		running.Go(func() {
			next := first
			for helper := range idle {
				if next < len(parts) {
					helper.try(func() { writePart(helper, parts[next]) })
					done <- helper
				}
				next += len(lanes)
			}
		})
	}
	for i := 0; i < len(parts) && p.err == nil; i++ {
		lane := lanes[i%len(lanes)]
		helper := <-lane.done
		if helper.err == nil {
			p.copyFrom(helper)
		} else {
			writePart(p, parts[i])
		}
		lane.idle <- helper
	}
}

func (p *printer) newHelper() *printer {
	return &printer{m: p.m, whole: p.whole, numbering: p.numbering, spellings: newSpellings(), isHelper: true}
}

// try starts a helper afresh, and leaves it an error if the module's printer has to do the work again.
func (p *printer) try(work func()) {
	// A mapped file that is cut short under us faults.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		// The module's printer meets the same panic, where its caller can recover.
		if recover() != nil || len(p.out) > p.room {
			p.err = ErrTooLong
		}
	}()
	if p.err != nil {
		*p = *p.newHelper()
	}
	p.out, p.holes, p.room, p.glued, p.function = p.out[:0], p.holes[:0], longestPart, true, p.m.Value(0).AsGlobal()
	work()
}

// numberOf writes the number of a node or a group.
func (p *printer) numberOf(h hole) {
	switch {
	case p.isHelper:
		h.at = uint32(len(p.out))
		p.holes = append(p.holes, h)
	case h.node != 0:
		p.rawNumber(uint64(p.nodeNumber(h.node)))
	default:
		p.rawNumber(uint64(p.groupNumber(p.m.AttrSet(h.group))))
	}
}

func (p *printer) copyFrom(helper *printer) {
	copied := uint32(0)
	for _, h := range helper.holes {
		p.out = append(p.out, helper.out[copied:h.at]...)
		p.numberOf(h)
		copied = h.at
	}
	p.out = append(p.out, helper.out[copied:]...)
	p.flush(flushSize)
}
