//go:build unix

package input

import (
	"os"

	"golang.org/x/sys/unix"
)

func mapFile(file *os.File, info os.FileInfo) (File, error) {
	data, err := unix.Mmap(int(file.Fd()), 0, int(info.Size()), unix.PROT_READ, unix.MAP_PRIVATE)
	if err != nil {
		// Not every file system can map files.
		return copyFile(file, info)
	}
	return File{Data: data, mapped: file, opened: info}, nil
}

// Close ends the use of Data.
func (f File) Close() {
	if f.mapped != nil {
		_ = unix.Munmap(f.Data)
		f.mapped.Close()
	}
}

// Evict gives back the pages up to an offset. They are mapped again if they are read.
func (f File) Evict(end int) {
	if f.mapped != nil {
		_ = unix.Madvise(f.Data[:end], unix.MADV_DONTNEED)
	}
}
