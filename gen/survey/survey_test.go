package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/gen/internal/model"
)

// toyGenerator compiles a module if the function of that name holds for the CPU and its features.
type toyGenerator struct {
	catalog *catalog
	modules map[string]func(cpu string, has func(string) bool) bool
}

func (g toyGenerator) ask(s setting, module string) answer {
	named := strings.FieldsFunc(s.features, func(c rune) bool { return c == '+' || c == ',' })
	features := g.catalog.closure(slices.Concat(named, g.catalog.cpus[s.cpu])...)
	has := func(feature string) bool { return slices.Contains(features, feature) }
	switch works, known := g.modules[module]; {
	case has("soft") && has("vec"), s.cpu == "c10" && has("v1"):
		return refuses
	case module == emptyModule, known && works(s.cpu, has):
		return compiles
	}
	return refuses
}

// checkNeeds surveys the modules in order, so that each meets the guesses that the earlier ones left.
func checkNeeds(t *testing.T, g toyGenerator, target *model.Target, names []string, want map[string]need) {
	t.Helper()
	var probes []probe
	for _, name := range names {
		probes = append(probes, probe{name: name, modules: []string{name}, generic: name != "own"})
	}
	got := map[string]need{}
	for n, names := range learnAll(g, g.catalog, target, probes) {
		for _, name := range names {
			got[name] = n
		}
	}
	for _, name := range names {
		wanted, listed := want[name]
		if n, found := got[name]; found != listed || n != wanted {
			t.Errorf("%s: got %+v (%v), want %+v (%v)", name, n, found, wanted, listed)
		}
	}
}

func TestLearningFeatures(t *testing.T) {
	g := toyGenerator{
		&catalog{features: map[string][]string{"vec": nil, "wide": {"vec"}, "crypt": nil, "bits": nil, "soft": nil}},
		map[string]func(string, func(string) bool) bool{
			"plain":  func(string, func(string) bool) bool { return true },
			"wide":   func(_ string, has func(string) bool) bool { return has("wide") },
			"vec":    func(_ string, has func(string) bool) bool { return has("vec") },
			"both":   func(_ string, has func(string) bool) bool { return has("wide") && has("crypt") },
			"either": func(_ string, has func(string) bool) bool { return has("bits") || has("crypt") },
			"apart":  func(_ string, has func(string) bool) bool { return has("soft") || has("vec") },
		},
	}
	target := &model.Target{Survey: model.Survey{Triples: []string{"toy"}, Features: "."}}
	checkNeeds(t, g, target, []string{"plain", "wide", "vec", "both", "either", "apart", "never", "own"}, map[string]need{
		"wide": {features: "wide"}, "vec": {features: "vec"}, "both": {features: "crypt wide"},
		"either": {features: "bits|crypt"}, "apart": {features: "vec|soft"}, "never": {},
	})
}

func TestLearningCPUs(t *testing.T) {
	among := func(cpus ...string) func(string, func(string) bool) bool {
		return func(cpu string, _ func(string) bool) bool { return slices.Contains(cpus, cpu) }
	}
	g := toyGenerator{
		&catalog{
			features: map[string][]string{"v1": nil, "v2": nil, "v3": nil},
			cpus:     map[string][]string{"c8": nil, "c9a": nil, "c10": nil, "c10a": nil},
		},
		map[string]func(string, func(string) bool) bool{
			"plain": among("c8", "c9a", "c10", "c10a"), "newest": among("c10a"), "special": among("c9a", "c10a"),
			"version": func(_ string, has func(string) bool) bool { return has("v2") || has("v3") },
		},
	}
	survey := model.Survey{Triples: []string{"toy"}, Samples: []string{"c10a", "c8", "c9a"}, With: []string{"+v3"}, Ordered: true}
	checkNeeds(t, g, &model.Target{Versions: "v", Survey: survey}, []string{"plain", "newest", "special", "version", "never", "own"}, map[string]need{
		"newest": {cpus: "c10a"}, "special": {cpus: "c9a c10a"}, "version": {version: "v2"}, "never": {},
	})
	if implied := g.catalog.cpus["c10"]; !slices.Equal(implied, []string{"v2"}) {
		t.Errorf("c10 implies %v, and not the oldest version that it takes", implied)
	}
}
