package save

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
)

// target is what a path leads to.
type target struct {
	path string
	// info is nil if there is no file yet.
	info fs.FileInfo
	// isDescriptor says that the path names a descriptor of this process. Opening such a path
	// anew would lose the descriptor's offset, and the shell's >>.
	isDescriptor bool
	descriptor   int
}

// find follows symbolic links, even to a file that does not exist yet.
func find(path string) (target, error) {
	// This also refuses a loop of links.
	info, err := os.Stat(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return target{}, err
	}
	for {
		folder, name := filepath.Split(path)
		if number, err := strconv.Atoi(name); err == nil && holdsDescriptors(folder) {
			return target{path: path, isDescriptor: true, descriptor: number}, nil
		}
		next, err := os.Readlink(path)
		if err != nil {
			return target{path: path, info: info}, nil
		}
		path = next
		if !filepath.IsAbs(next) {
			// filepath.Join would cancel a .. against a folder that is a link.
			path = folder + next
		}
	}
}

func holdsDescriptors(folder string) bool {
	own, ownErr := filepath.EvalSymlinks("/dev/fd")
	real, err := filepath.EvalSymlinks(folder)
	return cmp.Or(ownErr, err) == nil && real == own
}

func (t target) isStream() bool { return t.isDescriptor || t.info != nil && !t.info.Mode().IsRegular() }

// open opens what exists for writing, and leaves its content.
func (t target) open() (*os.File, error) {
	if t.isDescriptor {
		return duplicate(t.descriptor, t.path)
	}
	return os.OpenFile(t.path, os.O_WRONLY, 0)
}

// checkWritable refuses a file that is read-only. A rename would not ask, and root may open any file.
func (t target) checkWritable() error {
	if t.info == nil {
		return nil
	}
	if t.info.Mode()&0o222 == 0 {
		return ErrReadOnly
	}
	file, err := t.open()
	if errors.Is(err, fs.ErrPermission) {
		return ErrReadOnly
	}
	if err != nil {
		return err
	}
	return file.Close()
}
