// Command survey asks the code generators of one LLVM release what their CPUs have and
// what each operation needs, and writes the answers into spec/targets:
//
//	go run ./gen/survey [-spec DIR] RELEASE PREFIX [TARGET...]
//
// PREFIX holds that release's headers and shared library. docs/spec.md has the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/llvet/llvet/gen/internal/model"
)

func main() {
	folder := flag.String("spec", "spec", "the `folder` of the specs")
	flag.Parse()
	err := run(*folder, flag.Args())
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(folder string, args []string) error {
	if len(args) < 2 {
		return errors.New("name a release and the folder that it is installed in, as in: 22 /usr/lib/llvm-22")
	}
	name, prefix, only := args[0], args[1], args[2:]
	spec, err := model.Load(os.DirFS(folder))
	if err != nil {
		return err
	}
	release := model.Releases(1) << (slices.Index(spec.ReleaseNames(), name) + 1) & spec.SupportedSet()
	if release == 0 {
		return fmt.Errorf("add the release %q to releases.yaml first", name)
	}
	scratch, err := os.MkdirTemp("", "survey")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	program, err := buildOracle(prefix, scratch)
	if err != nil {
		return err
	}
	for _, target := range spec.Targets.Targets {
		if len(only) > 0 && !slices.Contains(only, target.Name) {
			continue
		}
		probes := slices.Concat(genericProbes(spec, target.Survey, release), intrinsicProbes(spec, target, release))
		c, needs, err := surveyTarget(program, target, probes)
		if err != nil {
			return fmt.Errorf("%s: %w", target.Name, err)
		}
		err = os.WriteFile(filepath.Join(folder, "targets", target.Name+".yaml"), []byte(answersFile(name, c, needs)), 0o644)
		if err != nil {
			return err
		}
	}
	return nil
}

func surveyTarget(program string, target *model.Target, probes []probe) (*catalog, map[need][]string, error) {
	survey := target.Survey
	c, err := describe(program, survey.Triples[0])
	if err != nil {
		return nil, nil, err
	}
	if survey.Unlisted != "" {
		unlisted := regexp.MustCompile(survey.Unlisted)
		maps.DeleteFunc(c.cpus, func(cpu string, _ []string) bool { return unlisted.MatchString(cpu) })
	}
	cpus := []string{survey.Base}
	if survey.Samples != nil {
		cpus = c.cpuNames()
	}
	o, err := startOracle(program, survey.Triples[0], cpus)
	if err != nil {
		return nil, nil, err
	}
	needs := learnAll(o, c, target, probes)
	fmt.Printf("%s: %d probes, %d questions\n", target.Name, len(probes), o.asked)
	return c, needs, o.stop()
}

// learnAll returns the names of the probes that have each need.
func learnAll(generator codeGenerator, c *catalog, target *model.Target, probes []probe) map[need][]string {
	survey := target.Survey
	var learn func(probe) (need, bool)
	if survey.Samples != nil {
		learn = newCPULearner(generator, c, target).learn
	} else {
		learn = newFeatureLearner(generator, c, survey).learn
	}
	needs := map[need][]string{}
	for _, p := range probes {
		n, found := learn(p)
		if found {
			needs[n] = append(needs[n], p.name)
		}
	}
	return needs
}
