package bitcode

import (
	"errors"
	"fmt"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/decode"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// reader feeds the records of a stream to a decoder. It stops at the first fault.
type reader struct {
	*decode.Decoder
	*file
	stream *bitstream.Reader
	faults *diag.List
	entry  bitstream.Entry
	// place is that of the current record, and firstSkipped that of the first which only a later release knows.
	place, firstSkipped place
	// class is that of the fault, if it is worse than an error, and help goes with it.
	class   diag.Class
	help    string
	waiting waitingConstants
	// unsettled, unless 0, is the first node whose operands are still numbers of the file.
	unsettled ir.MetadataID
	// attached is a buffer for the attachments of one value.
	attached []ir.Attachment
	// allowance is what spend has left.
	allowance int64
}

// place names a record. Where a fault shows only later, the block and the code are unknown.
type place struct {
	bit         uint64
	block, code uint32
}

const noCode = ^uint32(0)

// next reads an entry, and loads it if it is a record.
func (r *reader) next() bitstream.Entry {
	if !r.Sound() {
		return bitstream.Failed
	}
	entry := r.stream.Next()
	s, d := r.stream, r.Decoder
	r.entry, r.place.bit = entry, s.Start()
	if entry != bitstream.Record {
		r.place.code = noCode
		d.Load(s.Code, ir.Pos(s.Start()/8), nil)
		return entry
	}
	r.place.block, r.place.code = s.Block(), s.Code
	d.Load(s.Code, ir.Pos(s.Start()/8), s.Ops)
	if s.Blob != nil {
		d.Blob = ir.Str{Offset: uint32(s.Offset()/8) - (uint32(len(s.Blob))+3)&^3, Len: uint32(len(s.Blob))}
	}
	return entry
}

// records reads the block that has been met, and passes over those inside it.
// It calls read for each record that the release knows.
func (r *reader) records(read func()) {
	r.stream.Enter()
	for r.nextRecord() {
		if r.checkKnown() {
			read()
		}
	}
}

func (r *reader) nextRecord() bool {
	for r.next() == bitstream.SubBlock {
		r.stream.Skip()
	}
	return r.entry == bitstream.Record && r.Fault == nil
}

// checkKnown reports whether the release has the current record, and fails if its block cannot do without.
func (r *reader) checkKnown() bool {
	name, releases := records.Record(r.place.block, r.Code)
	if r.M.Has(releases) {
		return true
	}
	switch _, strict := records.Block(r.place.block); {
	case strict && releases == 0:
		r.Fail("no release has such a record")
	case strict:
		r.Needs(releases, "the record `"+name+"`")
	case releases != 0 && r.firstSkipped.bit == 0:
		r.firstSkipped = r.place
	}
	return false
}

// sizeHint returns the bits of the block that was just entered, up to a bound, to guess the sizes of pools from.
func (r *reader) sizeHint() int { return int(min(r.stream.Stated(), 1<<27)) }

// blame makes an earlier record the place of a fault that has just been found.
func (r *reader) blame(block uint32, at ir.Pos) { r.place = place{uint64(at) * 8, block, noCode} }

func (p place) String() string {
	block, _ := records.Block(p.block)
	switch record, _ := records.Record(p.block, p.code); {
	case p.block == bitstream.TopLevel || block == "" && p.code == noCode:
		return fmt.Sprintf("the stream at bit %d", p.bit)
	case block == "":
		return fmt.Sprintf("record %d of block %d, at bit %d", p.code, p.block, p.bit)
	case p.code == noCode:
		return fmt.Sprintf("the %s block, near bit %d", block, p.bit)
	case record == "":
		return fmt.Sprintf("record %d of the %s block, at bit %d", p.code, block, p.bit)
	default:
		return fmt.Sprintf("the %s record of the %s block, at bit %d", record, block, p.bit)
	}
}

// report makes a finding of the fault, and says whether there is one.
func (r *reader) report() bool {
	var broken *bitstream.Error
	if !errors.As(r.stream.Err(), &broken) && r.Sound() {
		return false
	}
	where, fault := r.place, r.Fault
	switch {
	case broken != nil:
		where, fault = place{broken.Bit, broken.Block, noCode}, &decode.Fault{Problem: broken.Problem}
		if broken.Limit {
			r.class = diag.Unchecked
		}
	case r.firstSkipped.bit != 0 && fault.Needs == 0:
		// Passing over that record is what has led here.
		name, releases := records.Record(r.firstSkipped.block, r.firstSkipped.code)
		where, fault = r.firstSkipped, &decode.Fault{Problem: "the record `" + name + "`", Needs: releases}
	}
	finding := r.faults.Errorf(rule.MalformedBitcode, ir.Pos(where.bit/8), "cannot read %v: %s", where, fault.Problem)
	finding.Help = r.help
	switch {
	case r.class == diag.Unchecked:
		finding.Rule, finding.Class = diag.RuleLimit, r.class
	case broken != nil && broken.Truncated:
		finding.Message = fmt.Sprintf("the file is cut off: it ends after %s, inside what starts at bit %d", diag.Count(len(r.M.Source), "byte"), where.bit)
	case fault.Needs != 0:
		finding.Rule, finding.Message, finding.Once = rule.OtherRelease, diag.Lacks(r.M.Release, fault.Problem, fault.Needs), true
		if (r.M.Release - 1).In(fault.Needs) {
			finding.Message = fmt.Sprintf("LLVM %v cannot read %s", r.M.Release, fault.Problem)
		}
		finding.Help = "write the file with LLVM " + r.M.Release.String() + " or an earlier release, or rewrite it with `llvet convert --to " + r.M.Release.String() + "`"
		finding.Note(0, fmt.Sprint("it is in ", where))
	}
	if r.producer != "" {
		finding.Note(0, "the file was written by "+diag.Clip(ir.QuoteName(r.producer)))
	}
	return true
}
