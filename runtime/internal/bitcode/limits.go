package bitcode

import "github.com/llvet/llvet/runtime/diag"

// A record of a few bits can refer to something large, such as a name or a list of
// parameters, which must then be copied or walked once more. The module level and each
// body have an allowance for that, which follows from their own size. So the work stays
// in proportion to the file, and no verdict depends on which worker reads a body.

const (
	// spareItems is the allowance of a block without any bits.
	spareItems = 1024
	// bytesPerItem is how much text counts as one item.
	bytesPerItem = 64
)

// enterConfined opens a module or a body, and allows it an item for each of its bits and of so many more.
func (r *reader) enterConfined(moreBits uint64) {
	if r.stream.Skims == nil {
		r.stream.Skims = r.skims
	}
	r.stream.Enter()
	r.stream.Confine()
	r.allowance = int64(r.stream.Stated() + moreBits + spareItems)
}

// spend takes so many items from the allowance, and reports whether it had them.
func (r *reader) spend(items int64, what string) bool {
	r.allowance -= items
	if r.allowance < 0 {
		r.exceed(what + " expand to more items than there are bits")
	}
	return r.allowance >= 0
}

// exceed fails on one of llvet's limits.
func (r *reader) exceed(problem string) {
	if r.Fault == nil {
		r.Fail(problem + ", which is past llvet's limit")
		r.class = diag.Unchecked
	}
}
