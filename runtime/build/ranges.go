package build

import (
	"math"
	"math/big"
	"strings"

	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// SetRange gives a constant getelementptr its inrange(start, end). If the slots cannot
// hold that, they hold the widest range that they can, and the value's Name spells the bounds.
func SetRange(m *ir.Module, gep *ir.ValueData, start, end *big.Int) {
	least, most := start.Int64(), end.Int64()
	gep.Name = ir.Str{}
	if !start.IsInt64() || !end.IsInt64() {
		least, most = math.MinInt64, math.MaxInt64
		gep.Name = m.AddText(ir.SpellInteger(start) + " " + ir.SpellInteger(end))
	}
	ir.SetWide(gep.Imm[view.GetElementPtrRangeStartSlot:], uint64(least))
	ir.SetWide(gep.Imm[view.GetElementPtrRangeEndSlot:], uint64(most))
}

// Range returns what SetRange was given.
func Range(gep view.GetElementPtr) (start, end *big.Int) {
	if first, second, isWide := strings.Cut(gep.Text(), " "); isWide {
		return ir.ParseInteger(first), ir.ParseInteger(second)
	}
	return big.NewInt(gep.RangeStart()), big.NewInt(gep.RangeEnd())
}
