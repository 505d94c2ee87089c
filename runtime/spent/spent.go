// Package spent carries, from whoever has mapped a file to the check of it, the way to give its memory back.
package spent

import (
	"context"
	"runtime"
)

// Func is told that little of the input up to an offset will be read again soon. Several goroutines may call it at once.
type Func func(end int)

type key struct{}

// With returns the context for the check of one input. The function may be nil.
func With(ctx context.Context, f Func) context.Context { return context.WithValue(ctx, key{}, f) }

// From returns what With was given, or nil.
func From(ctx context.Context) Func {
	f, _ := ctx.Value(key{}).(Func)
	return f
}

type collectsKey struct{}

// Collecting returns the context for several checks of one large input, in a process that does nothing else.
func Collecting(ctx context.Context) context.Context {
	return context.WithValue(ctx, collectsKey{}, true)
}

// EndCheck lets the next of those checks take the memory of the last. Left to itself, the collector lets several pile up.
func EndCheck(ctx context.Context) {
	if ctx.Value(collectsKey{}) != nil {
		runtime.GC()
	}
}
