package conform

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"

	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/verify"
)

// Tool is a program that reads a module, and exits 0 if it accepts it.
type Tool struct {
	words []string
	limit time.Duration
}

// placeholder stands for the file in a tool's command.
const placeholder = "{}"

// NewTool splits a command into words as a shell would, but expands nothing and
// starts no shell. Each {} stands for the file, which is the last word if there is none.
func NewTool(command string, limit time.Duration) (*Tool, error) {
	words, err := shellquote.Split(command)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the command %q: %w", command, err)
	case len(words) == 0:
		return nil, errors.New("the command is empty")
	case limit <= 0:
		return nil, errors.New("the time limit must be above 0")
	case slices.ContainsFunc(words, func(word string) bool { return slices.Contains([]string{"|", "||", "&&", ";", "<", ">", "2>&1"}, word) }):
		return nil, fmt.Errorf("the command %q needs a shell, and is run without one; put it into a script", command)
	}
	if !strings.Contains(strings.Join(words[1:], " "), placeholder) {
		words = append(words, placeholder)
	}
	if words[0], err = exec.LookPath(words[0]); err != nil {
		return nil, err
	}
	return &Tool{words, limit}, nil
}

// Outcome is how a tool's run on a file ends.
type Outcome string

// The outcomes.
const (
	Accepted Outcome = "accepted"
	Refused  Outcome = "refused"
	Crashed  Outcome = "crashed"
	Hung     Outcome = "hung"
)

// Agrees reports whether the outcome is that of a tool which gives the verdict.
func (o Outcome) Agrees(verdict verify.Verdict) bool {
	return o == Refused && verdict == verify.Invalid || o == Accepted && (verdict == verify.Valid || verdict == verify.DebugInfoDropped)
}

// Answer is a tool's outcome, with the first line of its standard error.
type Answer struct {
	Outcome Outcome
	Message string
}

// Run gives the tool a file. It fails only if the tool cannot be started, or the context ends.
func (t *Tool) Run(ctx context.Context, path string) (Answer, error) {
	// No tool takes an absolute path for a flag.
	path, err := filepath.Abs(path)
	if err != nil {
		return Answer{}, err
	}
	var args []string
	for _, word := range t.words[1:] {
		args = append(args, strings.ReplaceAll(word, placeholder, path))
	}
	limited, cancel := context.WithTimeout(ctx, t.limit)
	defer cancel()
	var said head
	command := exec.CommandContext(limited, t.words[0], args...)
	command.Stderr, command.WaitDelay = &said, time.Second
	if err := command.Run(); ctx.Err() != nil || command.ProcessState == nil && limited.Err() == nil {
		return Answer{}, errors.Join(ctx.Err(), err)
	}
	line, _, _ := strings.Cut(strings.TrimSpace(strings.ReplaceAll(string(said), path, filepath.Base(path))), "\n")
	answer := Answer{Crashed, diag.Clip(strings.TrimSpace(line))}
	switch code := command.ProcessState.ExitCode(); {
	case code == 0:
		answer.Outcome = Accepted
	case limited.Err() != nil:
		answer.Outcome = Hung
	case code > 0 && code <= 128, strings.Contains(string(said), "LLVM ERROR:"):
		// A wrapper exits above 128 for a signal. LLVM aborts on purpose for some faults.
		answer.Outcome = Refused
	}
	return answer, nil
}

// head keeps the start of what is written to it.
type head []byte

func (h *head) Write(data []byte) (int, error) {
	const most = 1 << 12
	*h = append(*h, data[:min(len(data), most-len(*h))]...)
	return len(data), nil
}
