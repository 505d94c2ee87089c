package recorded

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
)

// exceptions holds patterns for the modules that a test does not hold to its demand.
type exceptions []*regexp.Regexp

// readExceptions returns those of one release. A line has FIRST-LAST or FIRST-, a pattern and a reason.
func readExceptions(t *testing.T, file string, r release.Release) (patterns exceptions) {
	for line := range strings.Lines(readText(t, file)) {
		if line == "\n" || line[0] == '#' {
			continue
		}
		columns := strings.Split(line, "\t")
		first, last := release.Oldest, release.Newest
		count, _ := fmt.Sscanf(columns[0], "%d-%d", &first, &last)
		if count == 0 || len(columns) != 3 {
			t.Fatalf("%s: want releases, a pattern and a reason in %q", file, line)
		}
		if first <= r && r <= last {
			patterns = append(patterns, regexp.MustCompile(columns[1]))
		}
	}
	return patterns
}

// index returns the place of the first pattern that matches, or -1.
func (e exceptions) index(text string) int {
	return slices.IndexFunc(e, func(pattern *regexp.Regexp) bool { return pattern.MatchString(text) })
}
