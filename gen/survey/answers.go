package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// need is model.Need without its operations.
type need struct{ features, cpus, version string }

const lineWidth = 130

// answersFile writes a target's file of spec/targets.
func answersFile(release string, c *catalog, needs map[need][]string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "# Written by gen/survey; docs/spec.md describes the notation.\nrelease: %s\nfeatures:\n", release)
	for _, feature := range slices.Sorted(maps.Keys(c.features)) {
		writeWords(&out, "  "+feature, c.features[feature])
	}
	out.WriteString("cpus:\n")
	for _, cpu := range c.cpuNames() {
		writeWords(&out, "  "+cpu, c.cpus[cpu])
	}
	out.WriteString("needs:\n")
	byText := func(a, b need) int {
		return cmp.Or(strings.Compare(a.features, b.features), strings.Compare(a.cpus, b.cpus), strings.Compare(a.version, b.version))
	}
	for _, n := range slices.SortedFunc(maps.Keys(needs), byText) {
		writeWords(&out, "  - of", slices.Sorted(slices.Values(needs[n])))
		if n.features != "" {
			writeWords(&out, "    features", strings.Fields(n.features))
		}
		if n.version != "" {
			writeWords(&out, "    version", []string{n.version})
		}
		if n.cpus != "" {
			writeWords(&out, "    cpus", strings.Fields(n.cpus))
		}
	}
	return out.String()
}

func writeWords(out *strings.Builder, key string, words []string) {
	if len(words) == 0 {
		words = []string{`""`}
	}
	line := key + ":"
	for i, word := range words {
		if i > 0 && len(line)+len(word) > lineWidth {
			out.WriteString(line + "\n")
			line = "     "
		}
		line += " " + word
	}
	out.WriteString(line + "\n")
}
