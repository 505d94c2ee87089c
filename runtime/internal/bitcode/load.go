package bitcode

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/engine"
	"github.com/llvet/llvet/runtime/ir"
)

// Load reads all the modules of a stream and keeps them. It runs no rules. If the
// stream is too damaged to hold one, the only module is empty, and has the faults.
func Load(ctx context.Context, source string, r release.Release) (modules []*ir.Module) {
	streamFaults := eachModule(ctx, source, r, func(f *file, name string) {
		f.kept = f.module.M.StartKeeping()
		f.kept.Member = name
		f.load(ctx)
		f.kept.EndLoad()
		modules = append(modules, f.kept)
	})
	if modules == nil {
		modules = append(modules, ir.NewModule(r).StartKeeping())
	}
	modules[0].Faults = append(streamFaults, modules[0].Faults...)
	return modules
}

func (f *file) load(ctx context.Context) {
	var faults diag.List
	complete := f.readModuleLevel(ctx, &faults)
	f.kept.Faults = faults.Findings
	for id, entry := range f.module.TypeTable {
		if entry.Identified && entry.Name == "" {
			f.kept.Numbered[f.module.Types[id]] = true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(f.kinds)) {
		f.kept.AttachmentKinds = append(f.kept.AttachmentKinds, f.kinds[id])
	}
	if complete {
		reserveForBodies(f.module.M, f.share, densestModule)
		engine.Load(ctx, f)
		return
	}
	// The operands of the metadata may not have been settled.
	f.kept.Named = nil
	for global := range f.kept.AllGlobals() {
		global.Data().Attachments = 0
	}
}

// keepRecord reads a record of the module block that no rule needs.
func (r *moduleReader) keepRecord() {
	switch m := r.M; r.Code {
	case records.ModuleSourceFilename:
		r.kept.SourceName, r.kept.HasSourceName = m.Text(r.Text(uint64(r.Len()))), true
	case records.ModuleAsmProperty:
		name, value, _ := strings.Cut(m.Text(r.Text(uint64(r.Len()))), "\x00")
		r.asmProperties = append(r.asmProperties, [2]string{name, value})
	case records.ModuleAsm:
		r.kept.AddAsm(r.asmProperties, m.Text(r.Text(uint64(r.Len()))))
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
		r.kept.KeepUseOrder(v, r.At, indices)
	}
}

// keepFaultyBody makes what has been read of a body fit to be walked.
func (r *bodyReader) keepFaultyBody() {
	for id := r.unsettled; id != 0 && uint32(id) < r.M.Nodes.Len(); id++ {
		clear(r.M.Metadata(id).Refs())
	}
	r.unsettled = 0
	r.numberLocals()
	r.kept.Unread[r.M.Body.Function] = true
}
