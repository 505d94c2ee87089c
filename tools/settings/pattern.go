package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"
)

// Patterns is a list of globs, each of which stands for files and for all that is in folders.
type Patterns struct {
	// Folder is where they start from.
	Folder string
	list   []pattern
}

type pattern struct {
	written, glob string
	// at finds its place in a settings file. It is nil for a flag.
	at func() place
	// otherwise, unless nil, matches what it would mean in another notation.
	otherwise func(name string) bool
	// hasMatch looks whether the glob matches anything in the folder.
	hasMatch func() bool
}

// Add takes a glob as a user writes it: one without a slash before its end is a name at any depth.
func (p *Patterns) Add(written string) error { return p.add(written, nil, false) }

// add is Add for a pattern that has a place. In one that is whole, a blank is surely part of a name.
func (p *Patterns) add(written string, at func() place, isWhole bool) error {
	switch {
	case written == "":
		return errors.New("a pattern cannot be empty")
	case strings.HasPrefix(written, "!"):
		return fmt.Errorf("the pattern %q starts with !, but patterns cannot be negated", written)
	case strings.Contains(written, "\n"):
		return fmt.Errorf("the pattern %q has a line break; %s", written, howToList)
	case strings.ContainsFunc(written, unicode.IsControl):
		return fmt.Errorf("the pattern %q has a control character; %s", written, howToPart)
	case !doublestar.ValidatePattern(written):
		return fmt.Errorf("the pattern %q has a bracket, a brace or a backslash that is not complete", written)
	}
	folder, glob := p.Folder, globOf(written)
	p.list = append(p.list, pattern{
		written: written, glob: glob, at: at, otherwise: otherReading(written, folder, isWhole),
		hasMatch: sync.OnceValue(func() bool { return matchesIn(folder, glob) }),
	})
	return nil
}

func globOf(written string) string {
	if !strings.Contains(strings.TrimSuffix(written, "/"), "/") && written != ".." {
		written = "**/" + written
	}
	return strings.TrimPrefix(path.Join(written, "**"), "/")
}

func matchesIn(folder, glob string) (found bool) {
	// The walk fails only where it is told to stop.
	_ = doublestar.GlobWalk(os.DirFS(folder), strings.TrimSuffix(glob, "/**"), func(string, fs.DirEntry) error {
		found = true
		return fs.SkipAll
	}, doublestar.WithNoFollow())
	return found
}

// IsEmpty reports whether there is no pattern.
func (p Patterns) IsEmpty() bool { return p.list == nil }

// Match takes a path that is relative to the folder, or else absolute. It fails where a pattern would be passed over:
// it matches nothing in the folder, but would match the path if it were read as a list, a path of Windows or a regular expression.
func (p Patterns) Match(name string) (bool, error) {
	name = strings.TrimPrefix(filepath.ToSlash(filepath.Clean(name)), "/")
	if slices.ContainsFunc(p.list, func(one pattern) bool { return doublestar.MatchUnvalidated(one.glob, name) }) {
		return true, nil
	}
	for _, one := range p.list {
		if one.otherwise != nil && one.otherwise(name) && !one.hasMatch() {
			return false, &notationError{pattern: one, name: name}
		}
	}
	return false, nil
}
