package conform

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"
)

// TestMain lets the test binary play a tool, which does what its file's name says.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "play" {
		os.Exit(m.Run())
	}
	switch filepath.Base(os.Args[2]) {
	case "refuse":
		fmt.Fprint(os.Stderr, os.Args[2], ": no\n", strings.Repeat("more", 1<<18))
		os.Exit(1)
	case "abort":
		fmt.Fprintln(os.Stderr, "LLVM ERROR: no")
		os.Exit(134)
	case "crash":
		os.Exit(139)
	case "hang":
		time.Sleep(time.Hour)
	}
}

func player(t *testing.T, limit time.Duration) *Tool {
	tool, err := NewTool(shellquote.Join(os.Args[0], "play"), limit)
	if err != nil {
		t.Fatal(err)
	}
	return tool
}

func TestOutcomes(t *testing.T) {
	for name, want := range map[string]Answer{
		"accept": {Accepted, ""}, "refuse": {Refused, "refuse: no"}, "abort": {Refused, "LLVM ERROR: no"}, "crash": {Crashed, ""}, "hang": {Hung, ""},
	} {
		limit := time.Minute
		if want.Outcome == Hung {
			limit = 50 * time.Millisecond
		}
		if got, err := player(t, limit).Run(t.Context(), name); got != want || err != nil {
			t.Errorf("%s: got %v and %v, want %v", name, got, err, want)
		}
	}
}

func TestAnEndedContextIsNoOutcome(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got, err := player(t, time.Minute).Run(ctx, "hang"); err == nil {
		t.Errorf("got %v", got)
	}
}
