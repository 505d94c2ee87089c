package tests

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/llvet/llvet/runtime/cli"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
)

// mappedFile writes a module that is large enough to be mapped, with a fault at its end.
func mappedFile(t *testing.T) string {
	if runtime.GOOS == "windows" {
		t.Skip("files are copied there, not mapped")
	}
	path := filepath.Join(t.TempDir(), "large.ll")
	text := strings.Repeat("; padding\n", 50_000) + synthetic(200, false) + "\ndefine i32 @faulty() {\n  ret i64 0\n}\n"
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func cutShort(t *testing.T, path string) {
	if err := os.Truncate(path, 10); err != nil {
		t.Error(err)
	}
}

func TestAFileCutShortDuringItsCheckIsUnchecked(t *testing.T) {
	for moment, packFor := range map[string]func(cut func()) *pack.Pack{
		"among the bodies": func(cut func()) *pack.Pack {
			return &pack.Pack{Name: "cutter", Body: func(*diag.List, *ir.Module, ir.Global) { cut() }}
		},
		"before lines are counted": func(cut func()) *pack.Pack {
			return &pack.Pack{Name: "cutter", Module: func(*diag.List, *ir.Module) { cut() }}
		},
	} {
		t.Run(moment, func(t *testing.T) {
			path := mappedFile(t)
			cutter := packFor(sync.OnceFunc(func() { cutShort(t, path) }))
			report := verify.File(t.Context(), path, verify.Options{Packs: []*pack.Pack{cutter}, TryOtherRelease: true})
			wantRule(t, report, verify.Unchecked, diag.RuleUnreadable, "the file changed")
		})
	}
}

// stuckReader cancels a context when it is read, and then blocks until it is released.
type stuckReader struct {
	cancel   func()
	released <-chan struct{}
}

func (s stuckReader) Read([]byte) (int, error) {
	s.cancel()
	<-s.released
	return 0, io.EOF
}

func TestCancellingStopsACommandThatWaitsForInput(t *testing.T) {
	for _, command := range []string{"check", "compat", "types"} {
		ctx, cancel := context.WithCancel(t.Context())
		var out strings.Builder
		code := cli.Run(ctx, []string{command, "-"}, stuckReader{cancel, t.Context().Done()}, &out, &out)
		if code != 2 || out.String() != "llvet: context canceled\n" {
			t.Errorf("%s: got %d and %q", command, code, &out)
		}
	}
}

func TestCancellingStopsARunOfManyFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.ll")
	if err := os.WriteFile(path, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	var checked atomic.Int32
	canceller := &pack.Pack{Name: "canceller", Module: func(*diag.List, *ir.Module) {
		cancel()
		checked.Add(1)
	}}
	var args []string
	for range 1000 {
		args = append(args, path)
	}
	var out strings.Builder
	code := cli.Run(ctx, args, nil, &out, &out, canceller)
	if code != 2 || out.String() != "llvet: context canceled\n" || int(checked.Load()) > runtime.GOMAXPROCS(0) {
		t.Errorf("got %d and %q after %d files", code, &out, checked.Load())
	}
}
