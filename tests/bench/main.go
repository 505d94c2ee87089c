//go:build unix

// Command bench times llvet beside an installed LLVM, as whole processes taken in turn.
//
//	go run ./tests/bench -llvm DIR -llvet PROGRAM FILE...
package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"syscall"
	"time"
)

// cost holds the wall-clock time, the CPU time and the peak memory of a run, or ratios of them.
type cost [3]float64

func (c cost) String() string {
	return fmt.Sprintf("wall %.1fx  cpu %.1fx  memory %.1fx", c[0], c[1], c[2])
}

func main() {
	llvm := flag.String("llvm", "", "the `folder` that holds llvm-as and opt")
	llvet := flag.String("llvet", "llvet", "the `program` to time")
	runs := flag.Int("runs", 5, "how many runs count, after one to warm up")
	flag.Parse()
	if err := compare(*llvm, *llvet, *runs, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func compare(llvm, llvet string, runs int, files []string) error {
	if llvm == "" || len(files) == 0 || runs < 1 {
		return errors.New("name LLVM's folder and some valid files: make bench LLVM=/usr/lib/llvm-22/bin FILES='a.ll b.bc'")
	}
	version, err := exec.Command(filepath.Join(llvm, "llvm-as"), "--version").Output()
	if err != nil {
		return err
	}
	release := string(regexp.MustCompile(`\d+\.\d+\.\d+`).Find(version))
	mean := cost{1, 1, 1}
	for _, file := range files {
		peer := "llvm-as"
		if filepath.Ext(file) == ".bc" {
			peer = "opt"
		}
		ratios, err := race([]string{filepath.Join(llvm, peer), "-disable-output", file}, []string{llvet, "--llvm", release, file}, runs)
		if err != nil {
			return err
		}
		fmt.Printf("%-24s %v\n", filepath.Base(file), ratios)
		for i := range mean {
			mean[i] *= math.Pow(ratios[i], 1/float64(len(files)))
		}
	}
	fmt.Printf("%-24s %v  against LLVM %s\n", "geometric mean", mean, release)
	return nil
}

// race returns the medians of one command's cost over another's.
func race(theirs, ours []string, runs int) (medians cost, err error) {
	var ratios [len(medians)][]float64
	for range runs + 1 {
		above, aboveErr := measure(theirs)
		below, belowErr := measure(ours)
		if err := errors.Join(aboveErr, belowErr); err != nil {
			return medians, err
		}
		for i := range ratios {
			ratios[i] = append(ratios[i], above[i]/below[i])
		}
	}
	for i := range ratios {
		medians[i] = slices.Sorted(slices.Values(ratios[i][1:]))[runs/2]
	}
	return medians, nil
}

func measure(words []string) (cost, error) {
	command, start := exec.Command(words[0], words[1:]...), time.Now()
	if err := command.Run(); err != nil {
		return cost{}, fmt.Errorf("%v: %w", command, err)
	}
	state := command.ProcessState
	return cost{time.Since(start).Seconds(), (state.UserTime() + state.SystemTime()).Seconds(), float64(state.SysUsage().(*syscall.Rusage).Maxrss)}, nil
}
