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
// An attribute with another word stays.
func JoinDenormals(m *ir.Module, list []ir.AttrData, keys, words []string) (rest []ir.AttrData, modes uint64) {
	var pair uint64
	for i, key := range keys {
		place := slices.IndexFunc(list, func(a ir.AttrData) bool { return a.Kind == attr.String && m.Text(a.Key) == key })
		if place >= 0 {
			result, operand, _ := strings.Cut(m.Text(list[place].Value), ",")
			result = cmp.Or(result, words[0])
			if low, high := slices.Index(words, result), slices.Index(words, cmp.Or(operand, result)); low >= 0 && high >= 0 {
				pair, list = uint64(low|high<<2), slices.Delete(list, place, place+1)
			}
		}
		modes |= pair << (4 * i)
	}
	return list, modes
}
