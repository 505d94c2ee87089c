package recorded

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/cases"
	"github.com/llvet/llvet/generated/packs"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/tools/conform"
)

// probe is a list of modules whose verdicts are recorded together, under a digest of their content.
type probe struct {
	topic, key string
	releases   release.Set
	// modules are bitcode, or text in which ptr<T> stands for a pointer to T.
	modules []string
	// parts holds, for a probe of parts.txtar, what each module adds to the bitcode of a release.
	parts []string
	// claims holds, for conformance cases, the letter that the specs give each module in a release, or a space.
	claims map[release.Release]string
}

func newProbe(topic string, releases release.Set, modules ...string) *probe {
	return &probe{topic: topic, key: digest(modules...), releases: releases, modules: modules, claims: map[release.Release]string{}}
}

func digest(texts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\x00")))
	return fmt.Sprintf("%x", sum[:6])
}

// spelt returns the modules as a release spells them.
func (p *probe) spelt(r release.Release) (modules []string) {
	for _, module := range p.modules {
		modules = append(modules, pack.SpellPointers(module, r))
	}
	return modules
}

func supported() (all []release.Release) {
	for r := release.Oldest; r <= release.Newest; r++ {
		all = append(all, r)
	}
	return all
}

// caseProbe returns a probe of conformance cases. It adds the releases just outside their span, where a misplaced boundary shows.
func caseProbe(topic string, span release.Set, claims string, modules ...string) *probe {
	p := newProbe(topic, span|span<<1|span>>1, modules...)
	for _, r := range supported() {
		if r.In(span) {
			p.claims[r] = claims
		}
	}
	return p
}

// allProbes returns the samples and the conformance cases. Probes with the same content become one.
func allProbes(t *testing.T) (all []*probe) {
	byKey := map[string]*probe{}
	for _, p := range slices.Concat(partProbes(t), spellingProbes(t), exampleProbes(), gridProbes(), typeRecordProbes()) {
		if known := byKey[p.key]; known != nil {
			known.releases |= p.releases
			maps.Copy(known.claims, p.claims)
			continue
		}
		byKey[p.key] = p
		all = append(all, p)
	}
	return all
}

func exampleProbes() (all []*probe) {
	rejected := map[diag.Class]byte{diag.Warning: valid, diag.DebugInfo: dropped, diag.Error: invalid}
	for _, p := range packs.Builtin() {
		for _, rule := range p.Rules {
			for _, example := range rule.Examples {
				claims := []byte{rejected[example.Class], valid}
				all = append(all, caseProbe(rule.ID, example.Releases, string(claims), example.Reject, example.Accept))
			}
		}
	}
	return all
}

// gridProbes fills every cell of each grid, even those that the specs make no case of.
func gridProbes() (all []*probe) {
	for _, grid := range cases.Grids[:] {
		modules := fill(fill([]string{grid.Module}, "$row", grid.Rows), "$column", grid.Columns)
		all = append(all, caseProbe(grid.Topic, grid.Releases, strings.Map(claim, grid.Outcomes), modules...))
	}
	return all
}

// claim returns the letter of the verdict that an outcome of a grid stands for.
func claim(outcome rune) rune {
	rule, isCase := cases.Rule(byte(outcome))
	switch {
	case !isCase:
		return ' '
	case rule == "":
		return valid
	}
	return invalid
}

// fill returns each module with each word in a place. Without words, the modules stay as they are.
func fill(modules []string, place string, words []string) (filled []string) {
	if words == nil {
		return modules
	}
	for _, module := range modules {
		for _, word := range words {
			filled = append(filled, strings.ReplaceAll(module, place, word))
		}
	}
	return filled
}

func typeRecordProbes() (all []*probe) {
	for _, r := range supported() {
		for _, c := range conform.Cases(r) {
			if strings.HasSuffix(c.Name, ".bc") {
				all = append(all, caseProbe(c.Topic, 1<<r, string(pack.Pick(c.Rule == "", valid, invalid)), c.Module))
			}
		}
	}
	return all
}
