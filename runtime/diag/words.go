package diag

import (
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/shape"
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

// Zero writes the zero of a type.
func Zero(s shape.Shape) string {
	switch {
	case s.Kind == typekind.Integer:
		return "0"
	case s.Kind == typekind.Pointer:
		return "null"
	}
	return "zeroinitializer"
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
