package fix

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// The reasons for which Save leaves a file alone.
var (
	ErrChanged  = errors.New("it changed while it was being mended")
	ErrReadOnly = errors.New("it is read-only")
	ErrSpecial  = errors.New("it is not a regular file; to filter a stream, use -")
)

// IsRegular reports whether a path leads to a regular file.
func IsRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Save gives a file the text after, if it still has the text before. It keeps the file's mode, owner and links.
//
// The new text is first written whole beside the file, and then takes its place at once. If that would
// part the file from its other names or its owner, it is copied in, and stays beside it until that is done.
func Save(path string, before, after []byte) error {
	if !IsRegular(path) {
		return ErrSpecial
	}
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := writable(path)
	if err != nil {
		return err
	}
	draft, standsIn, err := writeDraft(filepath.Dir(path), after, info)
	if err != nil {
		return err
	}
	now, err := os.ReadFile(path)
	switch {
	case err != nil:
	case bytes.Equal(now, after):
		// It has been mended under another of its names.
	case !bytes.Equal(now, before):
		err = ErrChanged
	case standsIn:
		err = os.Rename(draft, path)
	default:
		if err := overwrite(path, after); err != nil {
			return fmt.Errorf("%w; the mended text is in %s", err, draft)
		}
	}
	os.Remove(draft)
	return err
}

// writable returns the state of a file that may be written. A rename would not ask.
func writable(path string) (fs.FileInfo, error) {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrPermission) {
		return nil, ErrReadOnly
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return file.Stat()
}

// writeDraft writes a new file in a folder, and reports whether it can take the place of another with nothing lost.
func writeDraft(folder string, text []byte, other fs.FileInfo) (path string, standsIn bool, err error) {
	draft, err := os.CreateTemp(folder, ".llvet-*")
	if err != nil {
		return "", false, err
	}
	_, err = draft.Write(text)
	standsIn = takeIdentity(draft, other)
	err = cmp.Or(err, draft.Chmod(other.Mode()), draft.Sync(), draft.Close())
	if err != nil {
		os.Remove(draft.Name())
	}
	return draft.Name(), standsIn, err
}

func overwrite(path string, text []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	if err == nil {
		err = cmp.Or(file.Truncate(int64(len(text))), file.Sync())
	}
	return cmp.Or(err, file.Close())
}
