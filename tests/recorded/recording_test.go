package recorded

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
)

const (
	recordingFile = "verdicts.tsv"
	howToRenew    = "ask real LLVM with `make record LLVMS='/path/to/llvm-{}'`, as docs/architecture.md explains"
)

// The letters that stand for LLVM's verdicts.
const (
	valid   = 'v'
	dropped = 'd'
	invalid = 'i'
	crashed = '?'
	// textOnly marks a valid part whose bitcode the release cannot read back.
	textOnly = 't'
)

// subject is a probe, or the source of a bitcode file, in one release.
type subject struct {
	topic, key string
	release    release.Release
}

// recording holds a letter for each module of each subject. In its file, a line has a
// topic, a key, and for each run of releases that answer alike, FIRST-LAST:LETTERS.
type recording map[subject]string

func (p *probe) in(r release.Release) subject { return subject{p.topic, p.key, r} }

func readRecording(t *testing.T) recording {
	recorded := recording{}
	for line := range strings.Lines(readText(t, recordingFile)) {
		columns := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		for _, run := range columns[min(2, len(columns)):] {
			var first, last release.Release
			var letters string
			_, err := fmt.Sscanf(run, "%d-%d:%s", &first, &last, &letters)
			if err != nil {
				t.Fatalf("%s: %q: %v", recordingFile, run, err)
			}
			for r := first; r <= last; r++ {
				recorded[subject{columns[0], columns[1], r}] = letters
			}
		}
	}
	return recorded
}

// String returns the content of the file.
func (rec recording) String() string {
	lines := map[string]bool{}
	for s := range rec {
		lines[s.topic+"\t"+s.key] = true
	}
	var text strings.Builder
	for _, line := range slices.Sorted(maps.Keys(lines)) {
		topic, key, _ := strings.Cut(line, "\t")
		text.WriteString(line)
		for _, r := range supported() {
			letters := rec[subject{topic, key, r}]
			if letters != "" && letters != rec[subject{topic, key, r - 1}] {
				text.WriteString("\t" + strconv.Itoa(int(r)))
			}
			if letters != "" && letters != rec[subject{topic, key, r + 1}] {
				fmt.Fprintf(&text, "-%d:%s", r, letters)
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}
