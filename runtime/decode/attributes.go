package decode

import (
	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/runtime/ir"
)

// Attributes reads a choice of attribute list. LLVM takes one that is not defined as empty.
func (d *Decoder) Attributes() ir.AttrListID {
	if index := d.Number() - 1; index < uint64(len(d.AttrLists)) {
		return d.AttrLists[index]
	}
	return 0
}

// Keyword reads the code of an attribute.
func (d *Decoder) Keyword() attr.Kind {
	code := d.Number()
	kind := attr.ForCode(code)
	if kind == attr.String {
		d.Failf("attribute %d is unknown", code)
	} else if !d.M.Has(kind.Releases()) {
		d.Needs(kind.Releases(), "the attribute `"+kind.String()+"`")
	} else if d.M.Has(kind.Unread()) {
		d.Failf("LLVM %v writes the attribute `%v`, but cannot read it back", d.M.Release, kind)
	}
	return kind
}

// Bounds reads those of a range attribute.
func (d *Decoder) Bounds(a *ir.AttrData, width uint32) {
	if width <= 64 {
		a.Int, a.Limit = uint64(d.Signed()), uint64(d.Signed())
		return
	}
	counts := d.Number()
	lower := d.Wide(counts & (1<<32 - 1))
	d.M.SetBounds(a, lower, d.Wide(counts>>32))
}

// Range reads two bounds of a width, and returns them if they fit 64 bits.
func (d *Decoder) Range(width uint32) (lower, upper int64) {
	if width <= 64 {
		return d.Signed(), d.Signed()
	}
	words := d.Number()
	d.Take(words&(1<<32-1) + words>>32)
	return 0, 0
}

// Ranges reads ranges and gives them to an attribute. It reports whether each lies above the one before, with a gap.
func (d *Decoder) Ranges(a *ir.AttrData, count uint64, width uint32) bool {
	var bounds []int64
	for range count {
		lower, upper := d.Range(width)
		if lower >= upper || bounds != nil && lower <= bounds[len(bounds)-1] {
			return false
		}
		bounds = append(bounds, lower, upper)
	}
	d.M.SetRanges(a, bounds)
	return true
}
