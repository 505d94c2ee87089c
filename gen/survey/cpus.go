package main

import (
	"maps"
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/llvet/llvet/gen/internal/model"
)

// cpuLearner finds the CPUs that compile a probe, for targets whose features are not chosen one by one.
type cpuLearner struct {
	generator codeGenerator
	catalog   *catalog
	survey    model.Survey
	cpus      []string
	// versions has the features that name one, the oldest first.
	versions []string
	// lastVersion is the index of the one that the latest probe needed.
	lastVersion int
	// features has all that each CPU implies.
	features map[string][]string
	// kinds has the same text for CPUs that compile the same.
	kinds map[string]string
	// known has the lists found so far, the latest first.
	known [][]string
}

func newCPULearner(generator codeGenerator, c *catalog, target *model.Target) *cpuLearner {
	survey := target.Survey
	if survey.With == nil {
		survey.With = []string{""}
	}
	l := &cpuLearner{generator: generator, catalog: c, survey: survey, cpus: c.cpuNames(), features: map[string][]string{}, kinds: map[string]string{}}
	for _, cpu := range l.cpus {
		l.features[cpu] = c.closure(c.cpus[cpu]...)
		l.kinds[cpu] = cpu
		if survey.Immaterial != "" {
			material := slices.DeleteFunc(slices.Clone(l.features[cpu]), regexp.MustCompile(survey.Immaterial).MatchString)
			l.kinds[cpu] = strings.Join(material, " ")
		}
	}
	for _, feature := range byNumber(maps.Keys(c.features)) {
		if target.Versions != "" && strings.HasPrefix(feature, target.Versions) {
			l.versions = append(l.versions, feature)
		}
	}
	l.noteDefaultVersions()
	return l
}

// noteDefaultVersions has each CPU imply the oldest version that it takes, which it gets unless it is told another.
func (l *cpuLearner) noteDefaultVersions() {
	for _, cpu := range l.cpus {
		oldest := slices.IndexFunc(l.versions, func(version string) bool {
			return l.generator.ask(setting{l.survey.Triples[0], cpu, "+" + version}, emptyModule) == compiles
		})
		if oldest >= 0 {
			l.catalog.cpus[cpu] = append(l.catalog.cpus[cpu], l.versions[oldest])
		}
	}
}

// tester returns what tells whether a CPU compiles a module. It asks once for all CPUs of a kind.
func (l *cpuLearner) tester(triple, module string) func(cpu string) bool {
	answers := map[string]bool{}
	return func(cpu string) bool {
		kind := l.kinds[cpu]
		works, asked := answers[kind]
		if !asked {
			works = slices.ContainsFunc(l.survey.With, func(features string) bool {
				return l.generator.ask(setting{triple, cpu, features}, module) == compiles
			})
			answers[kind] = works
		}
		return works
	}
}

func (l *cpuLearner) learn(p probe) (n need, found bool) {
	triples := p.triples(l.survey)
	for _, triple := range triples {
		for _, module := range p.modules {
			works := l.tester(triple, module)
			if !slices.ContainsFunc(l.survey.Samples, works) {
				continue
			}
			cpus := l.supporters(works)
			n.version = l.oldestVersion(triple, cpus[0], module)
			if len(cpus) < len(l.cpus) {
				n.cpus, n.features = strings.Join(cpus, " "), l.explain(triple, module, cpus)
			}
			return n, n != need{}
		}
	}
	return need{}, p.isRefusedAsWritten(l.generator, setting{triples[0], l.survey.Samples[0], l.survey.With[0]})
}

func (l *cpuLearner) supporters(works func(string) bool) []string {
	fails := func(cpu string) bool { return !works(cpu) }
	if l.survey.Ordered && works(l.cpus[0]) || !slices.ContainsFunc(l.survey.Samples, fails) {
		return l.cpus
	}
	if l.survey.Ordered {
		for i, guess := range l.known {
			if l.confirms(guess, works) {
				l.known = slices.Insert(slices.Delete(l.known, i, i+1), 0, guess)
				return guess
			}
		}
	}
	cpus := slices.DeleteFunc(slices.Clone(l.cpus), fails)
	l.known = slices.Insert(l.known, 0, cpus)
	return cpus
}

// confirms tries the ends of a guess, and of the CPUs that it leaves out the samples, the one before it and each newer one.
func (l *cpuLearner) confirms(guess []string, works func(string) bool) bool {
	first := slices.Index(l.cpus, guess[0])
	return works(guess[0]) && works(guess[len(guess)-1]) &&
		!slices.ContainsFunc(slices.Concat(l.survey.Samples, l.cpus[max(first-1, 0):]), func(cpu string) bool { return !slices.Contains(guess, cpu) && works(cpu) })
}

// oldestVersion returns the first version with which a CPU compiles a module, or "" if that is the oldest that the CPU takes.
func (l *cpuLearner) oldestVersion(triple, cpu, module string) string {
	if l.versions == nil || l.generator.ask(setting{triple, cpu, ""}, module) == compiles {
		return ""
	}
	works := func(i int) bool {
		return l.generator.ask(setting{triple, cpu, "+" + l.versions[i]}, module) == compiles
	}
	if l.lastVersion == 0 || works(l.lastVersion-1) || !works(l.lastVersion) {
		l.lastVersion = sort.Search(len(l.versions)-1, works)
	}
	return l.versions[l.lastVersion]
}

// explain returns a feature that just these CPUs have, and with which another compiles the module too, or "".
func (l *cpuLearner) explain(triple, module string, cpus []string) string {
	if l.survey.Ordered {
		return ""
	}
	others := slices.DeleteFunc(slices.Clone(l.cpus), func(cpu string) bool { return slices.Contains(cpus, cpu) })
	candidates := slices.DeleteFunc(slices.Clone(l.features[cpus[0]]), func(feature string) bool {
		has := func(cpu string) bool { return slices.Contains(l.features[cpu], feature) }
		lacks := func(cpu string) bool { return !has(cpu) }
		return slices.ContainsFunc(cpus, lacks) || slices.ContainsFunc(others, has)
	})
	sample := slices.IndexFunc(l.survey.Samples, func(cpu string) bool { return slices.Contains(others, cpu) })
	if len(candidates) > mostCandidates || sample < 0 {
		return ""
	}
	for _, feature := range candidates {
		if l.generator.ask(setting{triple, l.survey.Samples[sample], "+" + feature}, module) == compiles {
			return feature
		}
	}
	return ""
}

// mostCandidates is how many features may fit a list of CPUs before none is looked into.
const mostCandidates = 4
