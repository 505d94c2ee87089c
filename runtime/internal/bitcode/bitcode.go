// Package bitcode reads bitcode into the IR. It owns the order of blocks, forward
// references and the reader's upgrades; the layouts of records are generated.
package bitcode

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/decode"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/engine"
	"github.com/llvet/llvet/runtime/ir"
)

// member is a module of a stream, before it is read.
type member struct {
	// offset is where its block starts, for bitstream.Reader.Seek.
	offset uint64
	// base is where the offsets inside it count from: a word before its first block.
	base     uint64
	producer string
	strtab   ir.Str
	// share is its part of the bits of the stream, if all modules get the same.
	share uint64
}

// Check returns the findings on all the modules of a stream that starts with bitstream.Magic.
// Those have names if there are several. If the stream is too damaged to hold one, a load gets none.
func Check(ctx context.Context, source string, r release.Release, options engine.Options) []diag.Finding {
	stream := bitstream.NewReader(unsafe.Slice(unsafe.StringData(source), len(source)))
	members, streamFaults := findMembers(newFile(source, r, stream, member{}))
	all := streamFaults
	for i := 0; i < len(members) && ctx.Err() == nil; i++ {
		members[i].share = 8 * uint64(len(source)) / uint64(len(members))
		name := ""
		if len(members) > 1 {
			name = fmt.Sprint("module ", i+1)
		}
		f := newFile(source, r, stream.Fork(), members[i])
		for _, finding := range f.check(ctx, options) {
			finding.Member = name
			all = append(all, finding)
		}
		if f.kept != nil && ctx.Err() == nil {
			f.kept.Member, f.kept.Faults = name, append(f.kept.Faults, streamFaults...)
			options.Keep(f.kept)
		}
	}
	return all
}

// findMembers returns the modules of a stream, and the faults outside them.
func findMembers(whole *file) ([]member, []diag.Finding) {
	var faults diag.List
	top, size := whole.newReader(&faults), len(whole.module.M.Source)
	members := top.members()
	switch {
	case top.report():
		return nil, faults.Findings
	case len(members) == 0:
		faults.Errorf(rule.MalformedBitcode, 0, "the file holds no module: it may be cut off")
	case size%4 != 0:
		faults.Errorf(rule.MalformedBitcode, 0, "the file is cut off, or has bytes added: its length, %d, is not a multiple of 4", size)
	}
	return members, slices.Clip(faults.Findings)
}

// members walks the top level. Like LLVM it ignores a tail that is too short for a block.
func (r *reader) members() (members []member) {
	named, identified := 0, uint64(0)
	for r.stream.Remaining() > 64 && r.next() != bitstream.Failed {
		switch {
		case r.entry != bitstream.SubBlock:
		case r.Code == records.IdentificationBlock:
			identified = r.stream.Start()
			r.records(r.identification)
		case r.Code == records.ModuleBlock:
			members = append(members, member{offset: r.stream.Offset(), base: cmp.Or(identified, r.stream.Start()) - 32, producer: r.producer})
			identified, r.producer = 0, ""
			r.stream.Skip()
		case r.Code == records.StrtabBlock:
			r.records(func() {
				for ; named < len(members) && r.Code == records.StrtabBlob; named++ {
					members[named].strtab = records.ReadStrtabBlob(r.Decoder)
				}
			})
		default:
			r.stream.Skip()
		}
	}
	return members
}

func (r *reader) identification() {
	switch r.Code {
	case records.IdentificationString:
		r.producer = strings.Clone(r.M.Text(records.ReadIdentificationString(r.Decoder)))
	case records.IdentificationEpoch:
		records.ReadIdentificationEpoch(r.Decoder)
	}
}

// file holds what the module level says. Bodies only read it.
type file struct {
	member
	module *decode.Decoder
	source *bitstream.Reader
	bodies []body
	// kept is nil in a check.
	kept *ir.Module
	// keepsTables says that a check keeps the numbers of arrays.
	keepsTables bool
	kinds       kindNames
	bundleTags  []ir.Str
	// untyped holds the attribute lists that lack a type which the release wants.
	untyped map[ir.AttrListID]bool
	// expanded holds the constants that the release turns into instructions.
	expanded map[ir.ValueID]bool
}

func newFile(source string, r release.Release, stream *bitstream.Reader, own member) *file {
	m := ir.NewModule(r)
	m.Source, m.Bitcode = source, true
	return &file{member: own, source: stream, module: &decode.Decoder{M: m, Tables: &decode.Tables{Strtab: own.strtab}}}
}

func (f *file) newReader(faults *diag.List) *reader {
	return &reader{Decoder: f.module, file: f, stream: f.source, faults: faults}
}

// readModuleLevel reports whether all went well enough to read the bodies.
func (f *file) readModuleLevel(ctx context.Context, faults *diag.List) bool {
	r := &moduleReader{reader: f.newReader(faults), ctx: ctx}
	r.stream.Seek(f.offset, records.ModuleBlock)
	r.read()
	return !r.report() && ctx.Err() == nil
}

func (f *file) check(ctx context.Context, options engine.Options) []diag.Finding {
	if options.Keep != nil {
		return f.load(ctx, options)
	}
	var faults diag.List
	f.keepsTables = options.KeepsTables
	if !f.readModuleLevel(ctx, &faults) {
		return faults.Findings
	}
	return engine.Check(ctx, f, slices.Clip(faults.Findings), options)
}

func (f *file) Module() *ir.Module { return f.module.M }

func (f *file) Bodies() int { return len(f.bodies) }

func (f *file) NewBodyReader(overlay *ir.Module, faults *diag.List) engine.BodyReader {
	return &bodyReader{reader: reader{Decoder: f.module.Fork(overlay), file: f, stream: f.source.Fork(), faults: faults}}
}

func (f *file) Finish(overlay *ir.Module, faults *diag.List) {
	f.checkBlockAddresses(overlay.Facts, faults)
}
