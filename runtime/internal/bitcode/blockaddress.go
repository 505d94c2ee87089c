package bitcode

import (
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

const blockAddressFact = "block-address"

// blockAddress reads a blockaddress. Its block is checked once all bodies have been read.
func (r *reader) blockAddress(v *ir.ValueData) ir.ValueID {
	r.Begin(v, 0)
	function, block := records.ReadConstantsBlockaddress(r.Decoder)
	if !function.Exists() {
		return 0
	}
	if function.Kind() != ir.FunctionValue {
		r.Failf("%v is not a function", function)
		return 0
	}
	space := uint32(0)
	if r.M.Has(release.BlockAddressSpaces) {
		space = function.Type().Space()
	}
	r.Push(function)
	v.Type = r.M.IntType(8).PointerIn(space).ID
	v.Kind, v.Name = ir.BlockAddressValue, ir.Str{Offset: block}
	r.M.Facts = append(r.M.Facts, ir.Fact{Kind: blockAddressFact, At: r.At, Subject: function.ID, Number: uint64(block)})
	r.Commit(v, r.M.Values.Len())
	return r.M.AddValue(*v)
}

func (f *file) checkBlockAddresses(facts []ir.Fact, faults *diag.List) {
	for _, fact := range facts {
		if fact.Kind != blockAddressFact {
			continue
		}
		fn := f.module.M.Value(fact.Subject)
		switch b := f.bodyOf(fn); {
		case b == nil:
			faults.Errorf(rule.BlockAddress, fact.At, diag.NoBlocks, fn)
		case fact.Number == 0:
			faults.Errorf(rule.BlockAddress, fact.At, diag.EntryAddress, fn)
		case fact.Number >= b.blocks && b.blocks > 0:
			faults.Errorf(rule.BlockAddress, fact.At, "%v has no block %d", fn, fact.Number)
		}
	}
}
