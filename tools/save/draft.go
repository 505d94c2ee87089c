package save

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand"
	"os"
	"path/filepath"
	"sync"
)

// draft is a temporary file that holds the new text until all of it is written.
type draft struct {
	target target
	// isBeside says that the file is in the target's folder.
	isBeside     bool
	stopWatching func()

	// lock makes an interrupt wait while the file is made, or the target changed.
	lock sync.Mutex
	file *os.File
	// isDiscarded says that the file is closed, and isNeeded that it holds the only whole copy of the text.
	isDiscarded, isNeeded bool
}

// startDraft makes the draft of a target that may be written. A call of end must follow.
func startDraft(t target) (*draft, error) {
	if err := t.checkWritable(); err != nil {
		return nil, err
	}
	d := &draft{target: t}
	d.lock.Lock()
	d.stopWatching = onInterrupt(d.discard)
	err := d.create()
	d.isDiscarded = err != nil
	d.lock.Unlock()
	if err != nil {
		d.stopWatching()
		return nil, err
	}
	return d, nil
}

func (d *draft) create() (err error) {
	// The umask decides the mode of a new file. The text for an old one is private until it gets that one's mode.
	mode := fs.FileMode(0o666)
	if d.target.info != nil {
		mode = 0o600
	}
	folder, _ := filepath.Split(d.target.path)
	d.file, err = os.OpenFile(fmt.Sprintf("%s.llvet-%x", folder, rand.Uint64()), os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	d.isBeside = err == nil
	if d.target.info != nil && errors.Is(err, fs.ErrPermission) {
		d.file, err = os.CreateTemp("", "llvet-*")
	}
	return err
}

func (d *draft) end() {
	d.discard()
	d.stopWatching()
}

func (d *draft) discard() {
	d.lock.Lock()
	defer d.lock.Unlock()
	if d.isDiscarded {
		return
	}
	d.isDiscarded = true
	d.file.Close()
	if !d.isNeeded {
		os.Remove(d.file.Name())
	}
}

// commit puts the draft in the target's place at once or, if that would part the target from its
// other names or its owner, copies it in.
func (d *draft) commit() error {
	d.lock.Lock()
	defer d.lock.Unlock()
	if d.isDiscarded {
		return ErrInterrupted
	}
	old := d.target.info
	standsIn := old == nil || d.isBeside && takeOwner(d.file, old) && d.file.Chmod(old.Mode()) == nil
	if err := cmp.Or(d.file.Sync(), d.file.Close()); err != nil {
		return err
	}
	if standsIn {
		// No rename can replace a file that is mounted on its own, as into a container.
		if err := os.Rename(d.file.Name(), d.target.path); err == nil || old == nil {
			return errors.Unwrap(err)
		}
	}
	return d.copyIn()
}

// copyIn overwrites the target. It writes what lies past the old end first, so that a full disk costs none of the old text.
func (d *draft) copyIn() error {
	text, err := os.Open(d.file.Name())
	if err != nil {
		return err
	}
	defer text.Close()
	file, err := d.target.open()
	if err != nil {
		return err
	}
	defer file.Close()
	size, err := text.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	oldSize, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	copyPart := func(start, end int64) error {
		_, err := io.Copy(io.NewOffsetWriter(file, start), io.NewSectionReader(text, start, end-start))
		return err
	}
	shared := min(size, oldSize)
	if err := copyPart(shared, size); err != nil {
		return cmp.Or(file.Truncate(oldSize), err)
	}
	if err := cmp.Or(copyPart(0, shared), file.Truncate(size), file.Sync()); err != nil {
		d.isNeeded = true
		return fmt.Errorf("%w; the new text is in %s", Cause(err), text.Name())
	}
	return nil
}
