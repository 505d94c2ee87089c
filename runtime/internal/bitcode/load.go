package bitcode

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/engine"
	"github.com/llvet/llvet/runtime/internal/upgrade"
	"github.com/llvet/llvet/runtime/ir"
)

// load reads all of a module, and returns the findings.
func (f *file) load(ctx context.Context, options engine.Options) []diag.Finding {
	f.kept = f.module.M.StartKeeping()
	var faults diag.List
	complete := f.readModuleLevel(ctx, &faults)
	f.kept.Faults = faults.Findings
	for id, entry := range f.module.TypeTable {
		if entry.Identified && entry.Name == "" {
			f.kept.Numbered[f.module.Types[id]] = true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(f.kinds.all)) {
		f.kept.AttachmentKinds = append(f.kept.AttachmentKinds, f.kinds.all[id])
	}
	if complete {
		reserveForBodies(f.module.M, f.share, densestModule)
		// A character of a local's name takes six bits.
		f.module.M.ReserveText(int(min(f.share/6, 1<<25)))
		engine.Load(ctx, f, options, f.splitBodies(options.Workers)...)
		upgrade.DropUnfitAttributes(f.kept)
		findings := engine.CheckStored(ctx, f.kept, options)
		return append(findings, upgrade.Module(ctx, f.kept)...)
	}
	// The operands of the metadata may not have been settled.
	f.kept.Named = nil
	for global := range f.kept.AllGlobals() {
		global.SetAttachments(nil)
	}
	f.kept.EndLoad()
	return slices.Clone(faults.Findings)
}

// shortestRun is the fewest bits of bodies that are worth a goroutine.
const shortestRun = 1 << 19

// splitBodies returns the ends of so many runs of bodies at most, which have about as many bits.
func (f *file) splitBodies(most int) (ends []int) {
	// Such a body writes to its function.
	if len(f.bodies) < 2 || slices.ContainsFunc(f.bodies, func(b body) bool { return b.personalityInBody }) {
		return nil
	}
	first, last := f.bodies[0].offset, f.bodies[len(f.bodies)-1].offset
	size := max(last, first) - first
	runs := min(uint64(most), size/shortestRun)
	for i, b := range f.bodies {
		if next := uint64(len(ends) + 1); next < runs && b.offset >= first+size*next/runs {
			ends = append(ends, i)
		}
	}
	return append(ends, len(f.bodies))
}

// keepRecord reads a record of the module block that no rule needs.
func (r *moduleReader) keepRecord() {
	switch m := r.M; r.Code {
	case records.ModuleSourceFilename:
		r.kept.SourceName, r.kept.HasSourceName = m.Text(records.ReadModuleSourceFilename(r.Decoder)), true
	case records.ModuleAsmProperty:
		name, value, _ := strings.Cut(m.Text(records.ReadModuleAsmProperty(r.Decoder)), "\x00")
		r.asmProperties = append(r.asmProperties, [2]string{name, value})
	case records.ModuleAsm:
		r.kept.AddAsm(r.asmProperties, m.Text(records.ReadModuleAsm(r.Decoder)))
		r.asmProperties = nil
	}
}

// useOrder reads a record of a use-list block. Those of blocks and of other values have the same operands.
func (r *reader) useOrder() {
	indices, number := records.ReadUseListsValue(r.Decoder)
	if r.kept == nil || !r.Sound() {
		return
	}
	var v ir.ValueID
	switch isBlock := r.Code == records.UseListsLabel; {
	case isBlock && number < r.Blocks:
		v = r.FirstBlock + ir.ValueID(number)
	case !isBlock && number < uint64(len(r.Values)):
		v = r.Values[number]
	}
	if v != 0 {
		r.M.KeepUseOrder(v, r.At, indices)
	}
}

// keepFaultyBody makes what has been read of a body fit to be walked.
func (r *bodyReader) keepFaultyBody() {
	for id := r.unsettled; id != 0 && uint32(id) < r.M.Nodes.Len(); id++ {
		clear(r.M.Metadata(id).Refs())
	}
	r.unsettled = 0
	r.M.NumberLocals(&r.M.Body)
	r.M.Unread[r.M.Body.Function] = true
}
