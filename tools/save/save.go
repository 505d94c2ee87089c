// Package save is the one way in which llvet writes a file: whole or not at all, and with the mode, owner
// and links that it had. docs/fix.md says what users may rely on.
package save

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
)

// The reasons for which a file is left alone.
var (
	ErrChanged     = errors.New("it changed while it was being mended")
	ErrInterrupted = errors.New("llvet was interrupted")
	ErrReadOnly    = errors.New("it is read-only")
	ErrSpecial     = errors.New("it is not a regular file; to filter a stream, use -")
)

// IsRegular reports whether a path leads to a regular file.
func IsRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// IsStream reports whether a path leads to a device, a pipe or an open descriptor such as /dev/stdout.
func IsStream(path string) bool {
	target, err := find(path)
	return err == nil && target.isStream()
}

// File gives a path what a function writes. If that fails, a regular file stays as it was, or absent.
// A stream gets the text as it comes.
func File(path string, write func(io.Writer) error) error {
	target, err := find(path)
	if err != nil {
		return err
	}
	if target.isStream() {
		return writeStream(target, write)
	}
	d, err := startDraft(target)
	if err != nil {
		return err
	}
	defer d.end()
	if err := writeBuffered(d.file, write); err != nil {
		return err
	}
	return d.commit()
}

// Replace gives a regular file the text after, if it still has the text before.
func Replace(path string, before, after []byte) error {
	target, err := find(path)
	if err != nil {
		return err
	}
	if target.isStream() {
		return ErrSpecial
	}
	d, err := startDraft(target)
	if err != nil {
		return err
	}
	defer d.end()
	if _, err := d.file.Write(after); err != nil {
		return err
	}
	switch now, err := os.ReadFile(target.path); {
	case err != nil:
		return err
	case bytes.Equal(now, after):
		// It has been mended under another of its names.
		return nil
	case !bytes.Equal(now, before):
		return ErrChanged
	}
	return d.commit()
}

// Cause returns what has gone wrong without the path, which may be that of a draft.
func Cause(err error) error {
	if failure, hasPath := err.(*fs.PathError); hasPath {
		return failure.Err
	}
	return err
}

func writeStream(t target, write func(io.Writer) error) error {
	stream, err := t.open()
	if err != nil {
		return err
	}
	return cmp.Or(writeBuffered(stream, write), stream.Close())
}

func writeBuffered(file *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(file, 1<<16)
	return cmp.Or(write(buffered), buffered.Flush())
}
