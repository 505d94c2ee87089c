package engine

import (
	"context"

	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/loaded"
)

// Load reads all the bodies of a module into one overlay, and reports no broken rules. It adds the reader's findings to the module's.
func Load(ctx context.Context, reader Reader, kept *loaded.Module) {
	kept.Module = reader.Module().Divide(1)(0)
	kept.Facts = reader.Module().Facts
	var faults diag.List
	bodies := reader.NewBodyReader(kept.Module, &faults)
	sweep := newSweeper(kept)
	for i := 0; i < reader.Bodies() && ctx.Err() == nil; i++ {
		faults.Findings = nil
		bodies.ReadBody(i)
		if kept.Bitcode && !kept.Unread[kept.Module.Body.Function] {
			sweep.body()
		}
		kept.KeepBody()
		kept.Faults = append(kept.Faults, faults.Findings...)
	}
	if kept.Bitcode {
		sweep.finish()
	}
	faults.Findings = nil
	reader.Finish(kept.Module, &faults)
	kept.Faults = append(kept.Faults, faults.Findings...)
}
