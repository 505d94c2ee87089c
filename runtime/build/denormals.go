package build

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/runtime/ir"
)

// JoinDenormals takes from a list the string attributes that denormal_fpenv replaced, given their keys and their words
// for the modes, and returns the number of that. It has four bits for each key: two for results, and two for operands.
func JoinDenormals(m *ir.Module, list []ir.AttrData, keys, words []string) (rest []ir.AttrData, modes uint64) {
	var pair uint64
	for i, key := range keys {
		place := slices.IndexFunc(list, func(a ir.AttrData) bool { return a.Kind == attr.String && m.Text(a.Key) == key })
		if place >= 0 {
			result, operand, _ := strings.Cut(m.Text(list[place].Value), ",")
			pair = uint64(max(slices.Index(words, result), 0) | max(slices.Index(words, cmp.Or(operand, result)), 0)<<2)
			list = slices.Delete(list, place, place+1)
		}
		modes |= pair << (4 * i)
	}
	return list, modes
}
