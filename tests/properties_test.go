package tests

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/llvet/llvet/runtime/verify"
)

// seeded runs a property on the same cases each time, unless -rapid.seed names others.
func seeded(t *testing.T, property func(*rapid.T)) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		if err := seed.Value.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// graph holds the successors of each block. Block 0 is the entry, and nothing leads to it.
type graph [][]int

func drawGraph(t *rapid.T) graph {
	g := make(graph, rapid.IntRange(2, 12).Draw(t, "blocks"))
	for i := range g {
		g[i] = rapid.SliceOfN(rapid.IntRange(1, len(g)-1), 0, 3).Draw(t, "successors")
	}
	return g
}

// reaches reports whether a path leads from the entry to a block without passing another.
func (g graph) reaches(goal, avoided int) bool {
	seen := map[int]bool{avoided: true}
	for pending := []int{0}; len(pending) > 0; pending = pending[1:] {
		if block := pending[0]; !seen[block] {
			seen[block], pending = true, append(pending, g[block]...)
		}
	}
	return seen[goal]
}

// function writes the graph. Block b defines %vb, and has a line for each value that it uses.
func (g graph) function(name string, uses func(block int) []int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "define void @%s(i32 %%x) {\n", name)
	for b, successors := range g {
		fmt.Fprintf(&text, "b%d:\n  %%v%[1]d = add i32 %%x, 1\n", b)
		for _, used := range uses(b) {
			fmt.Fprintf(&text, "  %%v%d.in.%d = add i32 %%v%[1]d, 1\n", used, b)
		}
		if len(successors) == 0 {
			text.WriteString("  ret void\n")
			continue
		}
		fmt.Fprintf(&text, "  switch i32 %%x, label %%b%d [", successors[0])
		for i, target := range successors[1:] {
			fmt.Fprintf(&text, " i32 %d, label %%b%d", i, target)
		}
		text.WriteString(" ]\n")
	}
	return text.String() + "}\n"
}

func TestDominanceFollowsItsDefinition(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		g := drawGraph(t)
		var all []int
		for b := range g {
			all = append(all, b)
		}
		var want, got []string
		for user := range g {
			for definer := range g {
				if definer != user && g.reaches(user, definer) {
					want = append(want, fmt.Sprintf("dominance %%v%d in b%d", definer, user))
				}
			}
		}
		for _, d := range verify.String(t.Context(), "", g.function("f", func(int) []int { return all }), verify.Options{}).Diagnostics {
			got = append(got, d.Rule+" "+d.Excerpt.Token+" in "+d.Block)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatal(diff)
		}
	})
}

// drawFunctions returns functions of which some use a value that does not dominate the use.
func drawFunctions(t *rapid.T) []string {
	functions := make([]string, rapid.IntRange(1, 5).Draw(t, "functions"))
	for i := range functions {
		g := drawGraph(t)
		user, used := rapid.IntRange(0, len(g)-1).Draw(t, "user"), rapid.IntRange(0, len(g)-1).Draw(t, "used")
		functions[i] = g.function(fmt.Sprint("f", i), func(block int) []int { return map[int][]int{user: {used}}[block] })
	}
	return functions
}

// outcome is what must not depend on names or order.
func outcome(t *rapid.T, text string) []string {
	report := verify.String(t.Context(), "", text, verify.Options{})
	found := []string{string(report.Verdict)}
	for _, d := range report.Diagnostics {
		found = append(found, d.Function+" "+d.Rule)
	}
	slices.Sort(found)
	return found
}

func TestRenamingAndReorderingKeepTheVerdict(t *testing.T) {
	local := regexp.MustCompile(`\b[vb]\d[\w.]*`)
	seeded(t, func(t *rapid.T) {
		functions := drawFunctions(t)
		spelling := rapid.SampledFrom([]string{"a.long$name-of.%s", `"%s and \22more\22"`, "_%s", `"é%s"`}).Draw(t, "spelling")
		changed := local.ReplaceAllStringFunc(strings.Join(rapid.Permutation(functions).Draw(t, "order"), ""), func(name string) string { return fmt.Sprintf(spelling, name) })
		if diff := cmp.Diff(outcome(t, strings.Join(functions, "")), outcome(t, changed)); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestWorkersDoNotChangeTheReport(t *testing.T) {
	// The metadata is large enough to be parsed in parallel too.
	module := synthetic(500, true)
	if report := verify.String(t.Context(), "", module, verify.Options{Workers: 4}); len(report.Diagnostics) > 0 {
		t.Fatal(describe(report))
	}
	damage := []string{"", "\n", `"`, "}", "\n}\n", "!", "!7", "9", "%x", ";", "/*", "*/", "\n!9 = !{}\n", "\n!99999 = !{!\"a\n!99998 = !{}\", i8 1}\n", "distinct "}
	seeded(t, func(t *rapid.T) {
		text := module
		for range rapid.IntRange(1, 4).Draw(t, "edits") {
			// The factor spreads the small numbers that rapid favours over the whole text.
			at := int(rapid.Uint64().Draw(t, "at") * 2654435761 % uint64(len(text)-8))
			text = text[:at] + rapid.SampledFrom(damage).Draw(t, "new") + text[at+rapid.IntRange(0, 8).Draw(t, "cut"):]
		}
		alone := verify.String(t.Context(), "", text, verify.Options{Workers: 1})
		if diff := cmp.Diff(alone, verify.String(t.Context(), "", text, verify.Options{Workers: rapid.IntRange(2, 9).Draw(t, "workers")})); diff != "" {
			t.Fatal(diff)
		}
	})
}
