package analysis

import (
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// RepeatedCase is a case of a switch with the value of an earlier one.
type RepeatedCase struct{ Case, First ir.Value }

// RepeatedCases returns the cases of a switch that repeat a value.
func RepeatedCases(inst view.Switch) (found []RepeatedCase) {
	cases, rising := inst.Cases(), true
	for i := 1; i < cases.Len() && rising; i++ {
		rising = cases.At(i-1).Uint() < cases.At(i).Uint()
	}
	if rising {
		return nil
	}
	type key struct {
		low  uint64
		wide string
	}
	first := make(map[key]int, cases.Len())
	for i, value := range cases.All() {
		k := key{low: value.Uint()}
		if value.Type().Bits() > 64 {
			k.wide = value.SignedBig().Text(16)
		}
		if !value.IsInt() || value.Type() != inst.Condition().Type() {
			continue
		} else if earlier, seen := first[k]; seen {
			found = append(found, RepeatedCase{value, cases.At(earlier)})
		} else {
			first[k] = i
		}
	}
	return found
}

// BadIndex is an index of a getelementptr that leads nowhere, and the type that it is applied to.
type BadIndex struct {
	Index ir.Value
	Into  ir.Type
}

// BadIndices returns the first such index, if there is one.
func BadIndices(gep view.GetElementPtr) []BadIndex {
	t, indices := gep.Source(), gep.Indices()
	for i := 1; i < indices.Len(); i++ {
		inner := t.Index(indices.At(i))
		if !inner.Exists() {
			return []BadIndex{{indices.At(i), t}}
		}
		t = inner
	}
	return nil
}
