//go:build unix

package save

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// TestAnInterruptLeavesNoDraft runs itself as a process that gets a signal in the middle of a write.
func TestAnInterruptLeavesNoDraft(t *testing.T) {
	if path := os.Getenv("SAVE_TEST_PATH"); path != "" {
		number, _ := strconv.Atoi(os.Getenv("SAVE_TEST_SIGNAL"))
		t.Fatal(File(path, func(io.Writer) error {
			err := syscall.Kill(os.Getpid(), syscall.Signal(number))
			time.Sleep(time.Minute)
			return err
		}))
	}
	for _, kind := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		if signal.Ignored(kind) {
			continue
		}
		path, child := oldFile(t), exec.Command(os.Args[0], "-test.run", t.Name())
		child.Env = append(os.Environ(), "SAVE_TEST_PATH="+path, "SAVE_TEST_SIGNAL="+strconv.Itoa(int(kind)))
		output, err := child.CombinedOutput()
		if child.ProcessState == nil || child.ProcessState.Sys().(syscall.WaitStatus).Signal() != kind {
			t.Errorf("%v: the process ends with %v: %s", kind, err, output)
		}
		wantAlone(t, path, "old")
	}
}
