// Package parallel shares out work whose pieces do not depend on each other.
package parallel

import (
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Each calls a function for each index, on so many goroutines at most. A panic reaches the caller.
func Each(count, workers int, work func(index int)) {
	var running sync.WaitGroup
	var next atomic.Int64
	panics := make(chan func(), max(workers, 1))
	take := func() {
		// A mapped file that is cut short under us faults.
		defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
		defer func() {
			if cause := recover(); cause != nil {
				panics <- func() { panic(cause) }
			}
		}()
		for i := int(next.Add(1) - 1); i < count; i = int(next.Add(1) - 1) {
			work(i)
		}
	}
	for range min(workers, count) - 1 {
		running.Go(take)
	}
	take()
	running.Wait()
	if len(panics) > 0 {
		(<-panics)()
	}
}
