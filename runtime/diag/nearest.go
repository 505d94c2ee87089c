package diag

import (
	"iter"
)

// farthest is the most edits that count as a slip.
const farthest = 4

// Nearest returns the candidate that a word is most likely a slip for, or "".
// Among equally near ones it takes the first, or else one from which letters were only left out.
func Nearest(word string, candidates iter.Seq[string]) string {
	if len(word) > longest {
		return ""
	}
	best, least := "", min(len(word)/3, farthest)
	for candidate := range candidates {
		missing := len(candidate) - len(word)
		if candidate == word || max(missing, -missing) > least {
			continue
		}
		d := distance(word, candidate, least)
		if d < least || d == least && (best == "" || d == missing && d != len(best)-len(word)) {
			best, least = candidate, d
		}
	}
	return best
}

func alike(a, b byte) bool { return a == b || a^b == 0x20 && a|0x20-'a' < 26 }

// distance counts the insertions, deletions, changes and swaps that turn a into b, whatever
// their case. Past a bound it returns one more than that.
func distance(a, b string, most int) int {
	for a != "" && b != "" && alike(a[0], b[0]) {
		a, b = a[1:], b[1:]
	}
	var rows [3][longest + farthest + 2]uint8
	for i := range len(a) + 1 {
		row, above, second := &rows[i%3], &rows[(i+2)%3], &rows[(i+1)%3]
		// Only the cells near the diagonal can be within the bound.
		from, to := max(i-most-1, 0), min(i+most+1, len(b))
		least := uint8(most + 1)
		for j := from; j <= to; j++ {
			switch {
			case max(i-j, j-i) > most:
				row[j] = uint8(most + 1)
			case i == 0 || j == 0:
				row[j] = uint8(i + j)
			case alike(a[i-1], b[j-1]):
				row[j] = above[j-1]
			case i > 1 && j > 1 && alike(a[i-1], b[j-2]) && alike(a[i-2], b[j-1]):
				row[j] = 1 + min(above[j], row[j-1], second[j-2])
			default:
				row[j] = 1 + min(above[j], row[j-1], above[j-1])
			}
			least = min(least, row[j])
		}
		if int(least) > most {
			return most + 1
		}
	}
	return min(int(rows[len(a)%3][len(b)]), most+1)
}
