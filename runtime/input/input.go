// Package input brings files and streams into memory.
package input

import (
	"context"
	"errors"
	"io"
	"os"
)

// MaxSize is the size in bytes of the largest input.
const MaxSize = 1<<31 - 1

// smallestMapped is the size from which mapping a file is cheaper than reading it.
const smallestMapped = 1 << 18

// The errors of this package's own.
var (
	ErrTooLarge = errors.New("the input is 2 GiB or larger, which is llvet's limit")
	ErrChanged  = errors.New("the file changed while it was being checked; check it again once it is written")
)

// File is the content of a file, which is good until Close.
//
// A large file is mapped, so reading Data faults if the file has been cut short. Read it under
// debug.SetPanicOnFault, and trust the result only if Changed then says no.
type File struct {
	Data []byte
	// mapped is the open file, and opened its state at the start. Both are nil if Data is a copy.
	mapped *os.File
	opened os.FileInfo
}

// Open maps or reads a file.
func Open(ctx context.Context, path string) (File, error) {
	// Even opening a pipe may block.
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		data, err := ReadFile(ctx, path)
		return File{Data: data}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	content, err := load(file)
	if content.mapped == nil {
		file.Close()
	}
	return content, err
}

func load(file *os.File) (File, error) {
	info, err := file.Stat()
	switch {
	case err != nil:
		return File{}, err
	case info.Size() > MaxSize:
		return File{}, ErrTooLarge
	case info.Size() >= smallestMapped:
		return mapFile(file, info)
	}
	return copyFile(file, info)
}

func copyFile(file *os.File, info os.FileInfo) (File, error) {
	data := make([]byte, info.Size())
	_, err := io.ReadFull(file, data)
	if err == io.EOF || err == io.ErrUnexpectedEOF {
		err = ErrChanged
	}
	return File{Data: data}, err
}

// Changed reports whether Data may have changed since Open.
func (f File) Changed() bool {
	if f.mapped == nil {
		return false
	}
	now, err := f.mapped.Stat()
	return err != nil || now.Size() != f.opened.Size() || !now.ModTime().Equal(f.opened.ModTime())
}
