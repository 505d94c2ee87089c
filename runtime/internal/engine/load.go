package engine

import (
	"context"
	"runtime/debug"
	"sync"

	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Load reads all the bodies of a module into the module itself, and runs no rules. It adds the reader's findings to the module's.
// If the ends of several runs of bodies are given, it reads those at the same time, as far as it can.
func Load(ctx context.Context, reader Reader, options Options, ends ...int) {
	m := reader.Module()
	if len(m.Faults) > 0 {
		spreadBroken(m)
	}
	first := 0
	if len(ends) > 1 {
		first = loadRuns(ctx, reader, ends)
	}
	var faults diag.List
	bodies := reader.NewBodyReader(m, &faults)
	for i := first; i < reader.Bodies() && ctx.Err() == nil; i++ {
		faults.Findings = nil
		m.ShareAll()
		bodies.ReadBody(i)
		if len(faults.Findings) > 0 {
			spreadBroken(m)
			placeInBody(m, faults.Findings)
			quoteBitcode(m, faults.Findings)
		}
		m.StoreBody()
		if options.Spent != nil && i%(reader.Bodies()/8+1) == 0 {
			options.Spent(len(m.Source))
		}
		m.Faults = append(m.Faults, faults.Findings...)
	}
	faults.Findings = nil
	reader.Finish(m, &faults)
	quoteBitcode(m, faults.Findings)
	m.Faults = append(m.Faults, faults.Findings...)
	m.EndLoad()
}

// loadRuns gives each run an annex, and returns how many bodies the module has got from them. Those are the ones
// before the first that an annex could not store, so values are in the same order for any number of runs.
func loadRuns(ctx context.Context, reader Reader, ends []int) (loaded int) {
	m, starts := reader.Module(), append([]int{0}, ends...)
	overlay, annexes := m.Divide(len(ends)), make([]*ir.Annex, len(ends))
	var group sync.WaitGroup
	for i := range ends {
		group.Go(func() {
			annexes[i] = m.NewAnnex(overlay(i))
			loadRun(ctx, reader, annexes[i], starts[i], ends[i])
		})
	}
	group.Wait()
	for i, annex := range annexes {
		loaded += annex.Stored()
		if loaded < ends[i] {
			annexes = annexes[:i+1]
			break
		}
	}
	m.Join(annexes)
	return loaded
}

func loadRun(ctx context.Context, reader Reader, annex *ir.Annex, from, to int) {
	// Load meets the same panic, where its caller can recover. So it does a mapped file that has been cut short.
	debug.SetPanicOnFault(true)
	defer func() { _ = recover() }()
	var faults diag.List
	bodies := reader.NewBodyReader(annex.Module, &faults)
	for i := from; i < to && ctx.Err() == nil; i++ {
		bodies.ReadBody(i)
		if len(faults.Findings) > 0 || !annex.StoreBody() {
			return
		}
	}
}
