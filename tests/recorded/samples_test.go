package recorded

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/llvet/llvet/generated/release"
)

var (
	choicePattern    = regexp.MustCompile(`(?s)\[\[ (.*?) \]\]`)
	localNamePattern = regexp.MustCompile(`[@$%!]\.\w+`)
)

// readText returns a file of testdata, with the line ends that it was committed with.
func readText(t *testing.T, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// partProbes returns the samples that make up each release's bitcode.
func partProbes(t *testing.T) []*probe { return sampleProbes(t, "parts.txtar") }

// spellingProbes returns the samples that are only judged.
func spellingProbes(t *testing.T) []*probe {
	all := sampleProbes(t, "spellings.txtar")
	for _, p := range all {
		p.parts = nil
	}
	return all
}

// sampleProbes unfolds each template of a file. Every release judges every sample, so none states a span.
func sampleProbes(t *testing.T, file string) (all []*probe) {
	lists, shared := readWordLists(t), readText(t, "shared.ll")
	for _, template := range txtar.Parse([]byte(readText(t, file))).Files {
		parts := unfold(t, string(template.Data), lists)
		var modules []string
		for _, part := range parts {
			modules = append(modules, join(shared, part))
		}
		p := newProbe(template.Name, release.All, modules...)
		p.parts = parts
		all = append(all, p)
	}
	return all
}

// unfold returns a template with each way to make its choices.
func unfold(t *testing.T, template string, lists wordLists) (texts []string) {
	at := choicePattern.FindStringSubmatchIndex(template)
	if at == nil {
		return []string{template}
	}
	before, choice, after := template[:at[0]], template[at[2]:at[3]], template[at[1]:]
	rests := unfold(t, after, lists)
	for alternative := range strings.SplitSeq(choice, "|") {
		for _, word := range lists.expand(t, strings.TrimSpace(alternative)) {
			for _, rest := range rests {
				texts = append(texts, before+word+rest)
			}
		}
	}
	return texts
}

// firstOwnNode is past the numbers of the shared nodes.
const firstOwnNode = 100

// join makes a module of parts, in which each has names of its own. The shared nodes follow if there is any metadata.
func join(shared string, parts ...string) string {
	var module strings.Builder
	numbers := map[string]int{}
	for i, part := range parts {
		module.WriteString(localNamePattern.ReplaceAllStringFunc(part, func(name string) string {
			own := name[:1] + name[2:] + strconv.Itoa(i)
			if name[0] != '!' {
				return own
			}
			if numbers[own] == 0 {
				numbers[own] = firstOwnNode + len(numbers)
			}
			return fmt.Sprint("!", numbers[own])
		}))
	}
	if strings.Contains(module.String(), "!") {
		module.WriteString(shared)
	}
	return module.String()
}
