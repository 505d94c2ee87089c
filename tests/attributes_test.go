package tests

import (
	"cmp"
	"math"
	"testing"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typerecords"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/verify"
)

// attributedBitcode declares `void @llvm.own(i32)` with one group of attributes
// at a position, and defines a function that calls it with 2.
func attributedBitcode(position uint64, encoded ...uint64) []byte {
	const i32, void, signature, pointer = 0, 1, 2, 3
	const function, name, blocks, integer, call, ret = 8, 1, 1, 4, 34, 10
	var w bitstream.Writer
	w.Block(records.ModuleBlock, func() {
		w.Block(records.AttributeGroupsBlock, func() { w.Record(records.AttributeGroupsEntry, append([]uint64{1, position}, encoded...)...) })
		w.Block(records.AttributeListsBlock, func() { w.Record(records.AttributeListsEntry, 1) })
		w.Block(uint32(typerecords.New), func() {
			w.Record(typerecords.CodeNumentry, 4)
			w.Record(typerecords.CodeInteger, 32)
			w.Record(typerecords.CodeVoid)
			w.Record(typerecords.CodeFunction, 0, void, i32)
			w.Record(typerecords.CodePointer, signature)
		})
		w.Record(function, pointer, 0, 1, 0, 1, 0, 0, 0)
		w.Record(function, pointer, 0, 0, 0, 0, 0, 0, 0)
		w.Block(records.SymtabBlock, func() { w.Record(name, 0, 'l', 'l', 'v', 'm', '.', 'o', 'w', 'n') })
		w.Block(records.FunctionBlock, func() {
			w.Record(blocks, 1)
			w.Block(records.ConstantsBlock, func() { w.Record(integer, 2<<1) })
			w.Record(call, 0, 0, 0, 3)
			w.Record(ret)
		})
	})
	return w.Bytes()
}

// TestAttributesInBitcode covers what text cannot show.
func TestAttributesInBitcode(t *testing.T) {
	const keyword, bounds, first, second, whole = 0, 7, 1, 2, math.MaxUint32
	code := func(kind attr.Kind) uint64 { return uint64(kind.Code()) }
	immediate := func(from, to uint64) []byte {
		return attributedBitcode(first, keyword, code(attr.Immarg), bounds, code(attr.Range), 32, from<<1, to<<1)
	}
	for _, c := range []struct {
		name   string
		module []byte
		r      release.Release
		rule   string
	}{
		{"unfit", attributedBitcode(first, keyword, code(attr.Nonnull)), release.V12, "attribute-type"},
		{"unfit and dropped", attributedBitcode(first, keyword, code(attr.Nonnull)), release.V13, ""},
		{"rival dropped", attributedBitcode(first, keyword, code(attr.Nest), keyword, code(attr.Inreg)), release.V22, ""},
		{"dropped before the call", attributedBitcode(first, keyword, code(attr.Swifterror)), release.V22, ""},
		{"conflict", attributedBitcode(first, keyword, code(attr.Signext), keyword, code(attr.Zeroext)), release.V22, "attribute-conflict"},
		{"misplaced", attributedBitcode(first, keyword, code(attr.Nounwind)), release.V22, "attribute-position"},
		{"no such parameter", attributedBitcode(second, keyword, code(attr.Inreg)), release.V22, "attribute-position"},
		{"written but not read", attributedBitcode(whole, keyword, code(attr.Noprofile)), release.V12, "malformed-bitcode"},
		{"read", attributedBitcode(whole, keyword, code(attr.Noprofile)), release.V13, ""},
		{"within its range", immediate(1, 3), release.V22, ""},
		{"outside its range", immediate(0, 2), release.V22, "immediate-argument"},
	} {
		report, got := verify.Bytes(t.Context(), c.name, c.module, verify.Options{Release: c.r}), ""
		for _, d := range report.Diagnostics {
			if d.Severity == verify.Error {
				got = cmp.Or(got, d.Rule)
			}
		}
		if got != c.rule {
			t.Errorf("%s: want the rule %q, got %s", c.name, c.rule, describe(report))
		}
	}
}
