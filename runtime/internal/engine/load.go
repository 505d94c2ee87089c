package engine

import (
	"context"

	"github.com/llvet/llvet/runtime/diag"
)

// Load reads all the bodies of a module into the module itself, and runs no rules. It adds the reader's findings to the module's.
func Load(ctx context.Context, reader Reader) {
	m := reader.Module()
	if len(m.Faults) > 0 {
		spreadBroken(m)
	}
	var faults diag.List
	bodies := reader.NewBodyReader(m, &faults)
	sweep := newSweeper(m)
	for i := 0; i < reader.Bodies() && ctx.Err() == nil; i++ {
		faults.Findings = nil
		m.ShareAll()
		bodies.ReadBody(i)
		if len(faults.Findings) > 0 {
			spreadBroken(m)
			placeInBody(m, faults.Findings)
			quoteBitcode(m, faults.Findings)
		}
		if m.Bitcode && !m.Unread[m.Body.Function] {
			sweep.body()
		}
		m.StoreBody()
		m.Faults = append(m.Faults, faults.Findings...)
	}
	if m.Bitcode {
		sweep.finish()
	}
	faults.Findings = nil
	reader.Finish(m, &faults)
	quoteBitcode(m, faults.Findings)
	m.Faults = append(m.Faults, faults.Findings...)
	m.EndLoad()
}
