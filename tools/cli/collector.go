package cli

import (
	"runtime"
	"runtime/debug"
)

// The collector first runs when the heap has 4 MiB for each hundred percent.
const (
	// Little stays alive between small files, so by default the collector would run after every few.
	usualPercent = 400
	// Nearly all that one check allocates stays alive, so a collection would be wasted on it.
	firstPercent = 2400
)

// tuneCollector sets the garbage collector for a run over a number of items, if it may.
func (a *app) tuneCollector(items int) {
	switch {
	case !a.tunesCollector:
	case items > 1:
		debug.SetGCPercent(usualPercent)
	default:
		delayCollector(firstPercent)
	}
}

// tuneCollectorForLoad is tuneCollector for an input that is loaded whole. A load reserves up to 40
// times its size, which the collector counts though most of it is never touched.
func (a *app) tuneCollectorForLoad(size int) {
	const bytesPerPercent, largest = 1 << 10, 8 << 20
	if a.tunesCollector {
		delayCollector(firstPercent + min(size, largest)/bytesPerPercent)
	}
}

// delayCollector sets the percentage until the first collection.
func delayCollector(percent int) {
	debug.SetGCPercent(percent)
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usualPercent)
}
