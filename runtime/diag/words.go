package diag

import (
	"iter"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/release"
)

// longest is the most bytes of the user's text that a message quotes.
const longest = 160

// Clip shortens a text that is too long for a message.
func Clip(text string) string {
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "..."
}

// Count writes a number with its noun, as in "1 operand" or "2 operands".
func Count[N ~int | ~uint32 | ~uint64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.FormatUint(uint64(n), 10) + " " + noun
}

// Join writes a list, as in "a, b or c".
func Join(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + conjunction + " " + items[len(items)-1]
}

// Releases describes the supported releases of a set, as in "13 and 15 to 23".
func Releases(set release.Set) string {
	var spans []string
	for r := release.Oldest; r <= release.Newest; r++ {
		first := r
		if !r.In(set) {
			continue
		}
		for r < release.Newest && (r + 1).In(set) {
			r++
		}
		if spans = append(spans, first.String()); r != first {
			spans[len(spans)-1] += " to " + r.String()
		}
	}
	return Join(spans, "and")
}

// Lacks says that a release does not have something which those of a set do.
func Lacks(r release.Release, what string, set release.Set) string {
	for first := release.Oldest; first <= release.Newest; first++ {
		if first.In(set) {
			if first > r {
				return what + " needs LLVM " + first.String()
			}
			break
		}
	}
	return "LLVM " + r.String() + " has no " + what
}

// Nearest returns the candidate that a word is most likely a slip for, or "".
// Among equally near ones it takes the first.
func Nearest(word string, candidates iter.Seq[string]) string {
	best, limit := "", min(len(word)/3, 4)+1
	if len(word) > longest {
		return ""
	}
	for candidate := range candidates {
		if candidate == word || max(len(candidate)-len(word), len(word)-len(candidate)) >= limit {
			continue
		}
		if d := distance(strings.ToLower(word), strings.ToLower(candidate)); d < limit {
			best, limit = candidate, d
		}
	}
	return best
}

// distance counts the insertions, deletions, changes and swaps that turn a into b.
func distance(a, b string) int {
	var rows [3][]int
	for i := range rows {
		rows[i] = make([]int, len(b)+1)
	}
	for i := range len(a) + 1 {
		row, above, second := rows[i%3], rows[(i+2)%3], rows[(i+1)%3]
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = above[j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				row[j] = 1 + min(above[j], row[j-1], second[j-2])
			default:
				row[j] = 1 + min(above[j], row[j-1], above[j-1])
			}
		}
	}
	return rows[len(a)%3][len(b)]
}
