//go:build unix

package save

import (
	"io/fs"
	"os"
	"syscall"
	"time"
)

// takeOwner gives a draft the owner of a file, and reports whether it could, and the file has one name only.
func takeOwner(draft *os.File, file fs.FileInfo) bool {
	state, known := file.Sys().(*syscall.Stat_t)
	return known && state.Nlink == 1 && draft.Chown(int(state.Uid), int(state.Gid)) == nil
}

func duplicate(descriptor int, name string) (*os.File, error) {
	own, err := syscall.Dup(descriptor)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(own), name), nil
}

// raise lets a signal that was caught have its usual effect, by which a shell knows to stop its script too.
func raise(kind os.Signal) {
	if syscall.Kill(os.Getpid(), kind.(syscall.Signal)) == nil {
		// Another thread may get it, and the process is not to exit in another way meanwhile.
		time.Sleep(time.Second)
	}
}
