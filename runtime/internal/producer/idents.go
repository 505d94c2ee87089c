package producer

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

const identList = "!llvm.ident"

// mostIdents is how many different idents are looked up. A module with more tells nothing.
const mostIdents = 16

// smallText is the size up to which a text is searched from its start. In a larger one that
// would take time, and would map the pages that a check takes care to give back.
const smallText = 1 << 16

// idents returns the strings of the nodes that !llvm.ident lists, with "" for each that has none.
func idents(text string) (found []string) {
	_, list, _ := strings.Cut(definition(namedMetadata(text), identList), "{")
	list, _, isClosed := strings.Cut(list, "}")
	if !isClosed {
		return nil
	}
	var seen []string
	for node := range strings.SplitSeq(list, ",") {
		node = strings.TrimSpace(node)
		if slices.Contains(seen, node) {
			continue
		}
		if len(seen) == mostIdents || !strings.HasPrefix(node, "!") {
			return nil
		}
		seen = append(seen, node)
		line := firstLine(definition(fromNode(text, node), node))
		_, quoted, _ := strings.Cut(line, `!"`)
		ident, _, _ := strings.Cut(quoted, `"`)
		found = append(found, ident)
	}
	return found
}

// definition finds the line that defines a name, and returns the text from its equals sign on.
func definition(text, name string) string {
	for at := 0; ; {
		distance := strings.Index(text[at:], name)
		if distance < 0 {
			return ""
		}
		before := strings.TrimRight(text[:at+distance], " \t")
		at += distance + len(name)
		after := strings.TrimLeft(text[at:], " \t")
		startsLine := before == "" || strings.HasSuffix(before, "\n") || strings.HasSuffix(before, "\r")
		if startsLine && strings.HasPrefix(after, "=") {
			return after
		}
	}
}

func firstLine(text string) string {
	text = text[:min(len(text), longestName)]
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		return text[:end]
	}
	return text
}

// A rank orders lines as LLVM prints them: code, named metadata, the nodes by their numbers, and a summary.
const (
	rankOfCode    = -2
	rankOfNamed   = -1
	rankOfSummary = math.MaxInt
)

// rank takes a text from the start of a line that is not empty.
func rank(text string) int {
	switch {
	case strings.HasPrefix(text, "^"):
		return rankOfSummary
	case !strings.HasPrefix(text, "!"):
		return rankOfCode
	}
	digits, _, _ := strings.Cut(firstLine(text[1:]), " ")
	if number, err := strconv.Atoi(digits); err == nil {
		return number
	}
	return rankOfNamed
}

// bisect returns the offset of the first line that has at least some rank, if the text is in LLVM's order.
func bisect(text string, least int) int {
	found := len(text)
	for low, high := 0, len(text); low < high; {
		middle := low + (high-low)/2
		lineEnd := strings.IndexByte(text[middle:high], '\n')
		if lineEnd < 0 {
			high = middle
			continue
		}
		next := len(text) - len(strings.TrimLeft(text[middle+lineEnd:], " \t\r\n"))
		if rank(text[next:]) >= least {
			found, high = next, middle
		} else {
			low = next
		}
	}
	return found
}

// namedMetadata returns the lines that define named metadata in a large text in LLVM's order, and all of any other text.
func namedMetadata(text string) string {
	if len(text) <= smallText {
		return text
	}
	start, end := bisect(text, rankOfNamed), bisect(text, 0)
	if start >= end || !strings.HasPrefix(text[end:], "!0 ") {
		return text
	}
	return text[start:end]
}

// fromNode returns a large text in LLVM's order from the line that defines a node, and all of any other text.
func fromNode(text, node string) string {
	if rest := text[bisect(text, rank(node)):]; len(text) > smallText && strings.HasPrefix(rest, node+" ") {
		return rest
	}
	return text
}
