package save

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

// oldFile makes a file that holds "old", alone in its folder.
func oldFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "a.ll")
	if err := os.WriteFile(path, []byte("old"), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantAlone(t *testing.T, path, want string) {
	t.Helper()
	text, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(filepath.Dir(path))
	if string(text) != want || len(entries) != 1 {
		t.Errorf("the file holds %q, and its folder %v", text, entries)
	}
}

func TestAFailedWriteLeavesTheFile(t *testing.T) {
	path := oldFile(t)
	err := File(path, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<20))
		return errors.Join(err, io.ErrUnexpectedEOF)
	})
	if !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v", err)
	}
	wantAlone(t, path, "old")
}

func TestReplaceRefusesAChangedFile(t *testing.T) {
	path := oldFile(t)
	if err := Replace(path, []byte("older"), []byte("new")); !errors.Is(err, ErrChanged) {
		t.Errorf("got %v", err)
	}
	wantAlone(t, path, "old")
}

func TestAllNamesGetTheText(t *testing.T) {
	for _, text := range []string{"", "n", "new", "newer"} {
		path, other := oldFile(t), filepath.Join(t.TempDir(), "b.ll")
		if err := os.Link(path, other); err != nil {
			t.Fatal(err)
		}
		if err := Replace(path, []byte("old"), []byte(text)); err != nil {
			t.Error(err)
		}
		wantAlone(t, path, text)
		wantAlone(t, other, text)
	}
}
