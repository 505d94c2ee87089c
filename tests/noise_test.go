package tests

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
)

// programsRelease is the release whose clang wrote testdata/programs.
const programsRelease release.Release = 22

// programs returns compilers' output by file name: that of testdata/programs, or the files that LLVET_PROGRAMS matches.
func programs(t *testing.T) map[string]string {
	pattern := os.Getenv("LLVET_PROGRAMS")
	if pattern == "" {
		pattern = "testdata/programs/*.ll"
	}
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files match %s: %v", pattern, err)
	}
	texts := map[string]string{}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(content)
	}
	return texts
}

func errorsIn(t *testing.T, text string) (errors []verify.Diagnostic) {
	for _, d := range verify.String(t.Context(), "", text, verify.Options{Release: programsRelease}).Diagnostics {
		if d.Severity == verify.Error {
			errors = append(errors, d)
		}
	}
	return errors
}

var tokenOrComment = regexp.MustCompile(`;.*|[%@!#$]?"[^"\n]*"|[%@!#$]?[-\w.$]+:?|\S`)

// editToken removes a token, repeats it, or puts another of the text in its place.
func editToken(text string, tokens [][]int, random *rand.Rand) (edited string, at int) {
	own, other := tokens[random.IntN(len(tokens))], tokens[random.IntN(len(tokens))]
	word := text[own[0]:own[1]]
	replacement := []string{"", word + " " + word, text[other[0]:other[1]]}[random.IntN(3)]
	return text[:own[0]] + replacement + text[own[1]:], own[0]
}

// TestOneEditMakesOneError holds the share of refused one-token edits that get more than one error under 2%. With -v it lists them.
func TestOneEditMakesOneError(t *testing.T) {
	texts := programs(t)
	refused, noisy := 0, 0
	for path, text := range texts {
		if len(errorsIn(t, text)) > 0 {
			continue
		}
		var tokens [][]int
		for _, token := range tokenOrComment.FindAllStringIndex(text, -1) {
			if text[token[0]] != ';' {
				tokens = append(tokens, token)
			}
		}
		random := rand.New(rand.NewPCG(1, uint64(len(text))))
		for range 4000 / len(texts) {
			edited, at := editToken(text, tokens, random)
			errors := errorsIn(t, edited)
			refused += min(len(errors), 1)
			if len(errors) > 1 {
				noisy++
				t.Logf("%s: %d errors after the edit in %s", path, len(errors), describeEdit(edited, at, errors[:2]))
			}
		}
	}
	t.Logf("%d of %d refused edits get more than one error", noisy, refused)
	if refused < 1000 || noisy*50 >= refused {
		t.Fail()
	}
}

func describeEdit(text string, at int, errors []verify.Diagnostic) string {
	before := text[strings.LastIndexByte(text[:at], '\n')+1 : at]
	after, _, _ := strings.Cut(text[at:], "\n")
	line := strings.Count(text[:at], "\n") + 1
	description := fmt.Sprintf("%q", before[max(len(before)-50, 0):]+"»"+after[:min(len(after), 40)])
	for _, d := range errors {
		description += fmt.Sprintf("; %+d: %.70s", d.Line-line, d.Message)
	}
	return description
}

func TestACutOffFileGetsOneError(t *testing.T) {
	for path, text := range programs(t) {
		cuts, noisy := 0, 0
		for end := strings.Index(text, "\ndefine"); end > 0 && end < len(text); end += len(text) / 300 {
			cuts++
			if errors := errorsIn(t, text[:end]); len(errors) > 1 {
				noisy++
				t.Logf("%s: %d errors after the cut at %s", path, len(errors), describeEdit(text[:end], end, errors[:2]))
			}
		}
		if noisy*50 >= cuts {
			t.Errorf("%s: %d of %d cuts give more than one error", path, noisy, cuts)
		}
	}
}
