//go:build unix

package fix

import (
	"io/fs"
	"os"
	"syscall"
)

// takeIdentity gives a draft the owner of a file, and reports whether it could, and the file has one name only.
func takeIdentity(draft *os.File, file fs.FileInfo) bool {
	state, known := file.Sys().(*syscall.Stat_t)
	return known && state.Nlink == 1 && draft.Chown(int(state.Uid), int(state.Gid)) == nil
}
