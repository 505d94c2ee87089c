package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/llvet/llvet/gen/internal/model"
)

// mostInstances bounds the choices of types for one intrinsic. Past it, its overloads are varied together.
const mostInstances = 24

// intrinsicProbes lists the target's own intrinsics and the generic ones that are asked about, by name.
func intrinsicProbes(spec *model.Spec, target *model.Target, release model.Releases) (probes []probe) {
	for _, group := range spec.Intrinsics.Current {
		for _, intrinsic := range group.Intrinsics {
			if intrinsic.Releases&release == 0 {
				continue
			}
			types, generic, wanted := typesToTry(spec, target, intrinsic.Name)
			if !wanted {
				continue
			}
			for _, chosen := range instances(overloads(group.Patterns), typesNamed(types)) {
				p := intrinsicProbe(target.Survey, intrinsic.Name, group.Patterns, chosen)
				if generic {
					p.generic, p.modules = true, p.modules[:1]
				}
				probes = append(probes, p)
			}
		}
	}
	slices.SortFunc(probes, func(a, b probe) int { return strings.Compare(a.name, b.name) })
	return slices.CompactFunc(probes, func(a, b probe) bool { return a.name == b.name })
}

func typesToTry(spec *model.Spec, target *model.Target, name string) (types string, generic, wanted bool) {
	owner, _, _ := strings.Cut(name, ".")
	if slices.Contains(target.Intrinsics, owner) {
		for _, pair := range target.Survey.Types {
			if regexp.MustCompile(pair.Key.Value).MatchString(name) {
				return pair.Value, false, pair.Value != "none"
			}
		}
	}
	for _, group := range spec.Targets.Intrinsics {
		if slices.Contains(strings.Fields(group.Names), name) {
			return group.Types, true, true
		}
	}
	return "", false, false
}

// instances lists ways to choose a type for each overload.
func instances(overloads []model.Pattern, types []valueType) [][]valueType {
	var candidates [][]valueType
	product, longest := 1, 0
	for _, overload := range overloads {
		fitting := slices.DeleteFunc(slices.Clone(types), func(t valueType) bool {
			return slices.ContainsFunc(overload.Operands, func(class model.Pattern) bool { return !t.is(class.Word) })
		})
		candidates = append(candidates, fitting)
		product, longest = product*len(fitting), max(longest, len(fitting))
	}
	together := product > mostInstances
	if together {
		product = longest
	}
	all := make([][]valueType, product)
	for i := range all {
		rest := i
		for _, fitting := range candidates {
			all[i] = append(all[i], fitting[rest%len(fitting)])
			if !together {
				rest /= len(fitting)
			}
		}
	}
	return all
}

// intrinsicProbe calls an intrinsic with several constants for its immediates, and then for its other integers too.
func intrinsicProbe(survey model.Survey, name string, patterns []model.Pattern, chosen []valueType) probe {
	p := probe{name: "llvm." + name}
	for _, t := range chosen {
		p.name += "." + t.suffix()
	}
	b := binder{chosen: chosen}
	var types []string
	for _, pattern := range patterns {
		types = append(types, b.text(pattern))
	}
	for _, form := range []struct {
		constant int
		all      bool
	}{{0, false}, {4, false}, {1, false}, {1, true}} {
		var arguments []string
		for i, pattern := range patterns[1:] {
			argument := fmt.Sprintf("%s %%a%d", types[1+i], i)
			if pattern.Word == "immarg" || form.all && types[1+i] == "i32" {
				argument = types[1+i] + " " + constant(pattern, types[1+i], form.constant)
			}
			arguments = append(arguments, argument)
		}
		call := fmt.Sprintf("call %s @%s(%s)", types[0], p.name, strings.Join(arguments, ", "))
		module := function(survey, types[0], call, types[1:]...) + fmt.Sprintf("declare %s @%s(%s)\n", types[0], p.name, strings.Join(types[1:], ", "))
		if !slices.Contains(p.modules, module) {
			p.modules = append(p.modules, module)
		}
	}
	return p
}

// constant writes the value nearest to the wanted one that a parameter takes.
func constant(pattern model.Pattern, t string, wanted int) string {
	switch {
	case !model.IntegerWord.MatchString(t):
		return "zeroinitializer"
	case t == "i1":
		return strconv.Itoa(wanted % 2)
	case pattern.Word == "immarg" && len(pattern.Operands) == 3:
		low, _ := strconv.Atoi(pattern.Operands[1].Word)
		high, _ := strconv.Atoi(pattern.Operands[2].Word)
		wanted = min(max(wanted, low), high)
	}
	return strconv.Itoa(wanted)
}
