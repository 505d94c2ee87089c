package recorded

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/llvet/llvet/generated/release"
)

var llvms = flag.String("llvms", "", "renew testdata from the LLVM under this prefix, in which {} stands for the release")

func prefixOf(r release.Release) string { return strings.ReplaceAll(*llvms, "{}", r.String()) }

// TestRenew asks real LLVM for whatever is not recorded yet, and forgets what is no longer a case.
func TestRenew(t *testing.T) {
	if *llvms == "" {
		t.Skip("only `make record` renews the recording")
	}
	probes, old, renewed := allProbes(t), readRecording(t), recording{}
	var lock sync.Mutex
	t.Run("LLVM", func(t *testing.T) {
		for _, r := range supported() {
			t.Run(r.String(), func(t *testing.T) {
				t.Parallel()
				j := &judge{T: t, release: r}
				answers := j.renewVerdicts(probes, old)
				j.renewBitcode(probes, old, answers)
				lock.Lock()
				defer lock.Unlock()
				maps.Copy(renewed, answers)
			})
		}
	})
	// A release that failed, or that -run left out, keeps what it had.
	done := map[release.Release]bool{}
	for s := range renewed {
		done[s.release] = true
	}
	maps.DeleteFunc(old, func(s subject, _ string) bool { return done[s.release] })
	maps.Copy(renewed, old)
	err := os.WriteFile("testdata/"+recordingFile, []byte(renewed.String()), 0o666)
	if err != nil {
		t.Fatal(err)
	}
}

// judge is testdata/judge.c, linked with one release when it is first needed.
type judge struct {
	*testing.T
	release release.Release
	program string
}

func (j *judge) renewVerdicts(probes []*probe, old recording) recording {
	answers := recording{}
	var due []*probe
	var modules []string
	for _, p := range probes {
		switch s := p.in(j.release); {
		case !j.release.In(p.releases):
		case old[s] != "":
			answers[s] = old[s]
		default:
			due = append(due, p)
			modules = append(modules, p.spelt(j.release)...)
		}
	}
	letters := j.ask(modules, "verify")
	j.markTextOnly(due, modules, letters)
	for _, p := range due {
		answers[p.in(j.release)] = string(letters[:len(p.modules)])
		letters = letters[len(p.modules):]
	}
	return answers
}

// markTextOnly changes the letter of each valid part whose bitcode the release does not read back.
func (j *judge) markTextOnly(probes []*probe, modules []string, letters []byte) {
	var places []int
	var parts []string
	start := 0
	for _, p := range probes {
		for i := range p.parts {
			if letters[start+i] == valid {
				places = append(places, start+i)
				parts = append(parts, modules[start+i])
			}
		}
		start += len(p.modules)
	}
	for i, letter := range j.ask(parts, "reread") {
		if letter != valid {
			letters[places[i]] = textOnly
		}
	}
}

func (j *judge) renewBitcode(probes []*probe, old, answers recording) {
	source := sourceOf(j.T, probes, answers, j.release)
	s := sourceSubject(source, j.release)
	answers[s] = old[s]
	if answers[s] == "" {
		j.writeBitcode(source)
		answers[s] = string(valid)
	}
}

func (j *judge) writeBitcode(source string) {
	file := filepath.Join(j.TempDir(), "module.bc")
	letters := j.ask([]string{source}, "write", file)
	if letters[0] != valid {
		j.Fatalf("LLVM %v accepts each of these parts, but not all together:\n%s", j.release, source)
	}
	bitcode, err := os.ReadFile(file)
	if err != nil {
		j.Fatal(err)
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err = writer.Write(bitcode)
	err = errors.Join(err, writer.Close())
	if err != nil {
		j.Fatal(err)
	}
	err = os.WriteFile(bitcodeFile(j.release), packed.Bytes(), 0o666)
	if err != nil {
		j.Fatal(err)
	}
}

func (j *judge) ask(modules []string, args ...string) []byte {
	if modules == nil {
		return nil
	}
	if j.program == "" {
		j.link()
	}
	var input bytes.Buffer
	for _, module := range modules {
		fmt.Fprintf(&input, "%d\n%s", len(module), module)
	}
	command := exec.CommandContext(j.Context(), j.program, args...)
	command.Stdin = &input
	letters, err := command.Output()
	if err != nil || len(letters) != len(modules) {
		j.Fatalf("LLVM %v judged %d of %d modules: %v", j.release, len(letters), len(modules), err)
	}
	return letters
}

// link takes the release's shared library or, where it has none, its static ones.
func (j *judge) link() {
	folder := filepath.Join(prefixOf(j.release), "lib")
	shared, _ := filepath.Glob(filepath.Join(folder, "libLLVM-"+j.release.String()+".so"))
	static, _ := filepath.Glob(filepath.Join(folder, "libLLVM*.a"))
	libraries := shared
	if shared == nil && static == nil {
		j.Fatalf("%s has no library of LLVM %v", folder, j.release)
	} else if shared == nil {
		// What stays unresolved, such as the terminal's library, is never called.
		libraries = slices.Concat([]string{"-Wl,--start-group"}, static, []string{"-Wl,--end-group", "-lstdc++", "-lm", "-Wl,--unresolved-symbols=ignore-all"})
	}
	j.program = filepath.Join(j.TempDir(), "judge")
	args := append([]string{"-o", j.program, "testdata/judge.c", "-Wl,-rpath," + folder, "-Wl,--allow-shlib-undefined"}, libraries...)
	out, err := exec.CommandContext(j.Context(), "cc", args...).CombinedOutput()
	if err != nil {
		j.Fatalf("cc: %v\n%s", err, out)
	}
}
