package lsp

import (
	"context"
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// watchProcess calls ended when a process ends. One that cannot be seen at first, as from inside a container, is not watched.
func watchProcess(ctx context.Context, id int, ended func()) {
	if id <= 0 {
		return
	}
	process, err := os.FindProcess(id)
	if err != nil || hasEnded(process) {
		return
	}
	go func() {
		if awaitEnd(ctx, process) {
			ended()
		}
	}()
}

func hasEnded(process *os.Process) bool {
	return errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}

// awaitEnd asks again and again, since only Windows can wait for a process that is not a child.
func awaitEnd(ctx context.Context, process *os.Process) bool {
	if runtime.GOOS == "windows" {
		_, err := process.Wait()
		return err == nil
	}
	for ticks := time.Tick(time.Second); !hasEnded(process); {
		select {
		case <-ticks:
		case <-ctx.Done():
			return false
		}
	}
	return true
}
