package bitcode

import (
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

const blockAddressFact = "block-address"

// blockAddress reads a blockaddress. Its block is checked once all bodies have been read.
func (r *reader) blockAddress() ir.ValueID {
	function, block := records.ReadConstantsBlockaddress(r.Decoder)
	if !function.Exists() {
		return 0
	}
	if function.Kind() != ir.FunctionValue {
		r.Failf("%v is not a function", function)
		return 0
	}
	r.M.Facts = append(r.M.Facts, ir.Fact{Kind: blockAddressFact, At: r.At, Subject: function.ID, Number: uint64(block)})
	return build.BlockAddress(r.M, r.At, ir.Use{Value: function.ID, Pos: r.At}, ir.Str{Offset: block}, function.Type().Space()).ID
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
