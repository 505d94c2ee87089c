package parts

import (
	"slices"
	"strings"
)

// margin is what stands before each line of a log, such as its indentation or the timestamp of a CI service.
// It is one sample: in other lines its numbers may differ, and so may the blanks that pad them.
type margin string

// mostMargins is how many banners are asked for the margin of a log, and longestMargin how many bytes one may have.
const mostMargins, longestMargin = 4, 256

// findMargin returns what stands before the banners of a log and before its IR too, or "".
func findMargin(text string) margin {
	var tried []margin
	for line := range Lines(text) {
		before, _, isBanner := strings.Cut(strings.TrimPrefix(line.Text, byteOrderMark), bannerStart)
		if !isBanner {
			continue
		}
		m := margin(strings.TrimSuffix(strings.TrimSuffix(before, "; "), "# "))
		isComment := strings.HasPrefix(strings.TrimLeft(string(m), blanks), ";") || strings.HasPrefix(string(m), "//")
		if m == "" || isComment || len(m) > longestMargin || slices.Contains(tried, m) {
			continue
		}
		if m.standsBeforeIR(text) {
			return m
		}
		if tried = append(tried, m); len(tried) == mostMargins {
			break
		}
	}
	return ""
}

func (m margin) standsBeforeIR(text string) bool {
	for line := range Lines(text) {
		width := m.widthIn(line.Text)
		line.Text = line.Text[width:]
		if width > 0 && (line.startsModule() || line.startsFunction() || strings.HasPrefix(line.Text, "# Machine code")) {
			return true
		}
	}
	return false
}

// widthIn returns how many bytes of a line are the margin. A line that ends within it is all margin, as it was empty or is cut off.
func (m margin) widthIn(line string) int {
	const digits = "0123456789"
	afterNumber := func(text string) (rest string, found bool) {
		number := strings.TrimLeft(text, " ")
		rest = strings.TrimLeft(number, digits)
		return rest, len(rest) < len(number)
	}
	sample, rest := string(m), strings.TrimPrefix(line, byteOrderMark)
	for sample != "" && rest != "" {
		sampleAfter, sampleHasNumber := afterNumber(sample)
		restAfter, restHasNumber := afterNumber(rest)
		switch {
		case sampleHasNumber && restHasNumber:
			sample, rest = sampleAfter, restAfter
		case sample[0] == rest[0]:
			sample, rest = sample[1:], rest[1:]
		default:
			return 0
		}
	}
	return len(line) - len(rest)
}

// strip returns a text without the margin, and the width that each line has lost.
func (m margin) strip(text string) (stripped string, widths []int) {
	var out strings.Builder
	out.Grow(len(text))
	for line := range Lines(text) {
		width := m.widthIn(line.Text)
		widths = append(widths, width)
		out.WriteString(line.Text[width:])
		if line.Start+len(line.Text) < line.Next {
			out.WriteByte('\n')
		}
	}
	return out.String(), widths
}
