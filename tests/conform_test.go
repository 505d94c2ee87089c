package tests

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/packs"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/typecases"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/spec"
	"github.com/llvet/llvet/tools/conform"
)

func eachRelease(t *testing.T, test func(t *testing.T, r release.Release, all []conform.Case)) {
	for r := release.Oldest; r <= release.Newest; r++ {
		t.Run(r.String(), func(t *testing.T) {
			t.Parallel()
			test(t, r, conform.Cases(r))
		})
	}
}

func TestCasesFailForTheirOwnRule(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release.Release, all []conform.Case) {
		options, failures := verify.Options{Release: r}, 0
		for _, c := range all {
			if err := c.Check(t.Context(), options); err != nil {
				t.Errorf("%s: %v\n%q", c.Name, err, c.Module)
				failures++
			}
			if failures == 5 {
				t.FailNow()
			}
		}
	})
}

func TestEverythingHasCases(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release.Release, all []conform.Case) {
		accepted, rejected, modules, names := map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}
		for _, c := range all {
			accepted[c.Topic], rejected[c.Topic] = accepted[c.Topic] || c.Rule == "", rejected[c.Topic] || c.Rule != ""
			if strings.HasSuffix(c.Name, ".bc") {
				// Text cannot show this rule, so the cases in bitcode stand for its examples.
				const id = rule.MalformedBitcode
				accepted[id], rejected[id] = accepted[id] || c.Rule == "", rejected[id] || c.Rule == id
			}
			modules[c.Module], names[strings.ToLower(c.Name)] = true, true
		}
		if len(modules) < 5000 || len(names) != len(all) {
			t.Errorf("%d cases have %d distinct modules and %d distinct names", len(all), len(modules), len(names))
		}
		want := func(topic string, releases release.Set, bothWays bool) {
			if r.In(releases) && (!accepted[topic] || bothWays && !rejected[topic]) {
				t.Errorf("%s: accepted case %v, rejected case %v", topic, accepted[topic], rejected[topic])
			}
		}
		for _, p := range packs.Builtin() {
			for _, rule := range p.Rules {
				if rule.Linked == nil {
					want(rule.ID, rule.Releases, true)
				}
			}
		}
		for code := op.None + 1; code <= op.Last; code++ {
			if code.IsCast() {
				want("cast "+code.String(), code.Releases(), true)
			}
		}
		for kind := attr.String + 1; kind <= attr.Last; kind++ {
			// One that stands anywhere, on any type, cannot be misused.
			want("attribute "+kind.String(), kind.Releases(), !r.In(kind.On(attr.OnFunction)&kind.On(attr.OnParam)&kind.On(attr.OnReturn)))
		}
		for _, c := range typecases.All() {
			want("type record "+c.Record, c.Format.Releases()&c.Known, c.Name == "short")
		}
		for _, key := range stringAttributeKeys(t) {
			want("attribute "+strconv.Quote(key), release.All, false)
		}
	})
}

// stringAttributeKeys reads the keys from the spec, so that the test does not depend on the generator.
func stringAttributeKeys(t *testing.T) (keys []string) {
	text, err := spec.Files.ReadFile("attributes.yaml")
	for _, match := range regexp.MustCompile(`\{key: ([\w-]+)`).FindAllSubmatch(text, -1) {
		keys = append(keys, string(match[1]))
	}
	if err != nil || keys == nil {
		t.Fatalf("no string attributes in the spec: %v", err)
	}
	return keys
}

func TestCheckNoticesADeparture(t *testing.T) {
	const module = "declare void @f(i32 nonnull)\n"
	for name, c := range map[string]conform.Case{
		"another verdict": {Verdict: verify.Valid, Module: module},
		"another rule":    {Rule: "attribute-position", Verdict: verify.Invalid, Module: module},
		"a second error":  {Rule: "attribute-type", Verdict: verify.Invalid, Module: module + "@g = global i32 1.0\n"},
	} {
		if err := c.Check(t.Context(), verify.Options{}); err == nil || !strings.Contains(err.Error(), "[attribute-type]") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
