//go:build unix

package verify

import (
	"os"
	"syscall"
)

func mapFile(file *os.File, size int) (data []byte, release func(), err error) {
	data, err = syscall.Mmap(int(file.Fd()), 0, size, syscall.PROT_READ, syscall.MAP_PRIVATE)
	if err != nil {
		// Not every file system can map files.
		return readFile(file, size)
	}
	return data, func() { _ = syscall.Munmap(data) }, nil
}
