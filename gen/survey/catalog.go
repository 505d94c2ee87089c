package main

import (
	"cmp"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// catalog has the features that each feature and each CPU of a target implies directly.
type catalog struct{ features, cpus map[string][]string }

// closure returns some features and all that they imply, sorted.
func (c *catalog) closure(features ...string) []string {
	found := map[string]bool{}
	for pending := slices.Clone(features); len(pending) > 0; pending = pending[1:] {
		if !found[pending[0]] {
			found[pending[0]] = true
			pending = append(pending, c.features[pending[0]]...)
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// implies reports whether a feature is, or implies, one of some others.
func (c *catalog) implies(feature string, others []string) bool {
	return slices.Contains(others, feature) ||
		slices.ContainsFunc(c.features[feature], func(implied string) bool { return c.implies(implied, others) })
}

// matching returns the features that match a pattern and those that they imply, each after all that it implies.
func (c *catalog) matching(pattern *regexp.Regexp) []string {
	var features []string
	for feature := range c.features {
		if pattern.MatchString(feature) {
			features = append(features, feature)
		}
	}
	features = c.closure(features...)
	slices.SortStableFunc(features, func(a, b string) int {
		return cmp.Or(len(c.closure(a))-len(c.closure(b)), len(a)-len(b))
	})
	return features
}

var firstNumber = regexp.MustCompile(`\d+`)

func (c *catalog) cpuNames() []string { return byNumber(maps.Keys(c.cpus)) }

// byNumber sorts names by the number in them, so that sm_90 comes before sm_100.
func byNumber(names iter.Seq[string]) []string {
	number := func(name string) int {
		n, _ := strconv.Atoi(firstNumber.FindString(name))
		return n
	}
	return slices.SortedFunc(names, func(a, b string) int { return cmp.Or(number(a)-number(b), strings.Compare(a, b)) })
}

// enabling writes features as -mattr takes them.
func enabling(features []string) string {
	if len(features) == 0 {
		return ""
	}
	return "+" + strings.Join(slices.Sorted(slices.Values(features)), ",+")
}
