//go:build unix

package verify

import (
	"os"

	"golang.org/x/sys/unix"
)

func mapFile(file *os.File, size int) (input, error) {
	data, err := unix.Mmap(int(file.Fd()), 0, size, unix.PROT_READ, unix.MAP_PRIVATE)
	if err != nil {
		// Not every file system can map files.
		return readFile(file, size)
	}
	return input{data: data, mapped: true}, nil
}

func (in input) close() {
	if in.mapped {
		_ = unix.Munmap(in.data)
	}
}

// evict gives back the pages up to an offset. They are mapped again if they are read.
func (in input) evict(end int) {
	if in.mapped {
		_ = unix.Madvise(in.data[:end], unix.MADV_DONTNEED)
	}
}
