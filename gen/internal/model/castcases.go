package model

import (
	"slices"
	"strings"
)

// defaultPointerBits is the width of a pointer in a module without a data layout, as the cases are.
const defaultPointerBits = 64

// castGrids predicts each cast of a release between each two sample types.
func (s *Spec) castGrids(r Releases) (grids []Grid) {
	for _, op := range s.CastOps() {
		add := func(module string, types []*SampleType, folded bool) {
			module = strings.NewReplacer("$op", op.Word, "$from", "$row", "$to", "$column").Replace(module)
			grids = append(grids, newGrid("cast "+op.Word, module, sampleTexts(types), sampleTexts(types), func(row, column int) string {
				switch from, to := types[row], types[column]; {
				case !s.stands(from, "param", r) || !s.stands(to, "param", r):
					return NoCase
				case slices.ContainsFunc(s.Casts.Casts, func(c *Cast) bool { return s.allows(c, op.Word, from, to, r, folded) }):
					return Passes
				}
				return "cast"
			}))
		}
		if op.Releases&r != 0 {
			add(s.Cases.Instruction, s.Cases.CastTypes, false)
		}
		if op.Releases&op.Constant&r != 0 {
			add(s.Cases.Constant, s.Cases.CommonTypes, true)
		}
	}
	return grids
}

func (s *Spec) allows(c *Cast, op string, from, to *SampleType, r Releases, folded bool) bool {
	if c.Releases&s.ReleasesOf(c.Ops, op)&r == 0 || !s.hasScalar(c.From, r, from) || !s.hasScalar(c.To, r, to) {
		return false
	}
	return !slices.ContainsFunc(c.Conditions(), func(condition Condition) bool {
		return !s.holds(condition.Words, r, func(word string) bool { return related(condition.Key+" "+word, from, to, folded) })
	})
}

// related reports whether a word of a cast's conditions holds. LLVM folds a
// constant before it looks at the data layout.
func related(relation string, from, to *SampleType, folded bool) bool {
	size := func(t *SampleType) int { return t.Bits * max(t.Lanes, 1) }
	switch relation {
	case "shape same":
		return from.Lanes == to.Lanes && from.Scalable == to.Scalable
	case "shape same-count":
		return from.Lanes == to.Lanes
	case "shape one-lane":
		return max(from.Lanes, to.Lanes) <= 1 && !from.Scalable && !to.Scalable
	case "shape one-count":
		return max(from.Lanes, to.Lanes) <= 1
	case "shape scalar-to-vector":
		return from.Lanes == 0
	case "shape vectors":
		return min(from.Lanes, to.Lanes) > 0
	case "width narrower":
		return to.Bits < from.Bits
	case "width wider":
		return to.Bits > from.Bits
	case "width address":
		return folded || to.Bits == defaultPointerBits
	case "size same":
		return size(from) == size(to) && from.Scalable == to.Scalable
	case "size same-least":
		return size(from) == size(to)
	case "space same":
		return from.Space == to.Space
	case "space other":
		return from.Space != to.Space
	}
	return relation == "space same-size"
}
