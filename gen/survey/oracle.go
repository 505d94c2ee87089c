package main

import (
	"bufio"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed oracle/oracle.cpp
var oracleSource string

// buildOracle compiles the oracle into a folder, against the LLVM under a prefix.
func buildOracle(prefix, folder string) (program string, err error) {
	program, libraries := filepath.Join(folder, "oracle"), filepath.Join(prefix, "lib")
	shared, _ := filepath.Glob(filepath.Join(libraries, "libLLVM.so.*"))
	if shared == nil {
		return "", fmt.Errorf("%s has no libLLVM.so", libraries)
	}
	compiler := exec.Command("c++", "-std=c++17", "-I", filepath.Join(prefix, "include"), "-o", program,
		"-x", "c++", "-", "-x", "none", shared[0], "-L", libraries, "-Wl,-rpath,"+libraries)
	compiler.Stdin = strings.NewReader(oracleSource)
	output, err := compiler.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("compiling the oracle: %w\n%s", err, output)
	}
	return program, nil
}

// answer is what the code generator makes of a module.
type answer string

const (
	compiles answer = "compiles"
	refuses  answer = "refuses"
	invalid  answer = "invalid"
)

// setting is what llc takes as -mtriple, -mcpu and -mattr.
type setting struct{ triple, cpu, features string }

// codeGenerator answers the survey's questions.
type codeGenerator interface {
	ask(s setting, module string) answer
}

// oracle talks to the program of that name.
type oracle struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Reader
	asked   int
	// err is the first failure to get an answer. Answers mean nothing after it.
	err error
}

// startOracle starts the program, with the code generators of a triple's CPUs set up.
func startOracle(program, triple string, cpus []string) (*oracle, error) {
	process := exec.Command(program, append([]string{triple}, cpus...)...)
	in, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &oracle{process: process, in: in, out: bufio.NewReader(out)}, process.Start()
}

func (o *oracle) stop() error {
	return errors.Join(o.err, o.in.Close(), o.process.Wait())
}

func (o *oracle) ask(s setting, module string) answer {
	if o.err != nil {
		return invalid
	}
	fmt.Fprintf(o.in, "compile\t%s\t%s\t%s\t%d\n%s", s.triple, s.cpu, s.features, len(module), module)
	var line string
	line, o.err = o.out.ReadString('\n')
	o.asked++
	return answer(strings.TrimSpace(line))
}

// describe lists a target's features and CPUs.
func describe(program, triple string) (*catalog, error) {
	command := exec.Command(program)
	command.Stdin = strings.NewReader("describe\t" + triple + "\n")
	listing, err := command.Output()
	if err != nil || !strings.HasSuffix(string(listing), "end\n") {
		return nil, errors.Join(fmt.Errorf("this LLVM cannot describe %s", triple), err)
	}
	c := &catalog{features: map[string][]string{}, cpus: map[string][]string{}}
	for line := range strings.Lines(string(listing)) {
		switch words := strings.Fields(line); words[0] {
		case "feature":
			c.features[words[1]] = words[2:]
		case "cpu":
			c.cpus[words[1]] = words[2:]
		}
	}
	return c, nil
}
