package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/llvet/llvet/gen/internal/model"
)

// featureLearner finds the features that a probe needs. It takes it that one more feature never hurts.
type featureLearner struct {
	generator codeGenerator
	catalog   *catalog
	survey    model.Survey
	// pool has the features that may matter, each after those that it implies.
	pool []string
	// bundles has, for each triple, the largest sets of the pool that go together.
	bundles map[string][][]string
	// known has the needs found so far, the latest first. Neighbours mostly share theirs.
	known []clauses
}

// clauses lists choices: one feature of each must be there.
type clauses [][]string

// guesses is how many known needs are tried before a search.
const guesses = 8

const emptyModule = "define void @f() {\n  ret void\n}\n"

func newFeatureLearner(generator codeGenerator, c *catalog, survey model.Survey) *featureLearner {
	l := &featureLearner{generator: generator, catalog: c, survey: survey, bundles: map[string][][]string{}}
	for _, feature := range c.matching(regexp.MustCompile(survey.Features)) {
		// One that cannot stand alone comes only with those that imply it.
		if slices.ContainsFunc(survey.Triples, func(triple string) bool { return l.compiles(triple, []string{feature}, emptyModule) }) {
			l.pool = append(l.pool, feature)
		}
	}
	for _, triple := range slices.Concat(survey.Triples, survey.Systems) {
		l.bundles[triple] = l.bundle(triple)
	}
	return l
}

func (l *featureLearner) compiles(triple string, features []string, module string) bool {
	return l.generator.ask(setting{triple, l.survey.Base, enabling(features)}, module) == compiles
}

// bundle shares out the pool, some of whose features exclude each other.
func (l *featureLearner) bundle(triple string) (bundles [][]string) {
	if l.compiles(triple, l.pool, emptyModule) {
		return [][]string{l.pool}
	}
	for _, seed := range l.pool {
		placed := slices.ContainsFunc(bundles, func(bundle []string) bool { return slices.Contains(bundle, seed) })
		if placed || !l.compiles(triple, []string{seed}, emptyModule) {
			continue
		}
		bundle := []string{seed}
		for _, feature := range l.pool {
			larger := append(slices.Clip(bundle), feature)
			if l.compiles(triple, larger, emptyModule) {
				bundle = larger
			}
		}
		bundles = append(bundles, bundle)
	}
	return bundles
}

func (l *featureLearner) learn(p probe) (n need, found bool) {
	triples := p.triples(l.survey)
	for _, triple := range triples {
		for _, module := range p.modules {
			if l.compiles(triple, nil, module) {
				return need{}, false
			}
		}
	}
	for _, triple := range triples {
		for _, module := range p.modules {
			t := trial{l, triple, module}
			if t.compilesWith(l.pool) {
				return need{features: l.recallOrSearch(t).String()}, true
			}
		}
	}
	return need{}, p.isRefusedAsWritten(l.generator, setting{triples[0], l.survey.Base, ""})
}

func (l *featureLearner) recallOrSearch(t trial) clauses {
	for i, guess := range l.known[:min(len(l.known), guesses)] {
		if t.confirms(guess) {
			l.known = slices.Insert(slices.Delete(l.known, i, i+1), 0, guess)
			return guess
		}
	}
	l.known = slices.Insert(l.known, 0, t.search())
	return l.known[0]
}

// trial is a module that compiles with all features, and not without any.
type trial struct {
	*featureLearner
	triple, module string
}

// compilesWith reports whether some of these features, that go together, are enough.
func (t trial) compilesWith(features []string) bool {
	features = t.catalog.closure(features...)
	return slices.ContainsFunc(t.bundles[t.triple], func(bundle []string) bool {
		both := slices.DeleteFunc(slices.Clone(features), func(feature string) bool { return !slices.Contains(bundle, feature) })
		return t.compiles(t.triple, both, t.module)
	})
}

// without returns the pool, less some features and all that imply them.
func (t trial) without(features []string) []string {
	return slices.DeleteFunc(slices.Clone(t.pool), func(feature string) bool { return t.catalog.implies(feature, features) })
}

// confirms reports whether the first of each choice is enough, and no choice can be done without.
func (t trial) confirms(guess clauses) bool {
	var firsts []string
	for _, choice := range guess {
		firsts = append(firsts, choice[0])
	}
	return t.compilesWith(firsts) && !slices.ContainsFunc(guess, func(choice []string) bool { return t.compilesWith(t.without(choice)) })
}

func (t trial) search() (found clauses) {
	var have []string
	for !t.compilesWith(have) {
		choice := t.missing(have)
		if choice == nil {
			break
		}
		found = append(found, choice)
		have = t.catalog.closure(append(have, choice[0])...)
	}
	return found.simplified(t.catalog)
}

// missing adds to a set that is not enough all that leaves it so, and returns the least of the rest.
func (t trial) missing(have []string) (choice []string) {
	var add func(features []string)
	add = func(features []string) {
		features = slices.DeleteFunc(slices.Clone(features), func(feature string) bool {
			return slices.Contains(have, feature) || t.catalog.implies(feature, choice)
		})
		switch larger := t.catalog.closure(slices.Concat(have, features)...); {
		case len(features) == 0:
		case !t.compilesWith(larger):
			have = larger
		case len(features) == 1:
			choice = append(choice, features[0])
		default:
			add(features[:len(features)/2])
			add(features[len(features)/2:])
		}
	}
	add(t.pool)
	return choice
}

// simplified leaves out each choice that a later one settles.
func (all clauses) simplified(c *catalog) (kept clauses) {
	for i, choice := range all {
		settles := func(later []string) bool {
			return !slices.ContainsFunc(later, func(feature string) bool { return !c.implies(feature, choice) })
		}
		if !slices.ContainsFunc(all[i+1:], settles) {
			kept = append(kept, choice)
		}
	}
	return kept
}

func (all clauses) String() string {
	var words []string
	for _, choice := range all {
		words = append(words, strings.Join(choice, "|"))
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}
