package settings

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Patterns is a list of globs, each of which stands for files and for all that is in folders.
type Patterns []string

// Add takes a glob as a user writes it: one without a slash before its end is a name at any depth.
func (p *Patterns) Add(glob string) error {
	switch {
	case glob == "":
		return errors.New("a pattern cannot be empty")
	case strings.HasPrefix(glob, "!"):
		return fmt.Errorf("the pattern %q starts with !, but patterns cannot be negated", glob)
	case !doublestar.ValidatePattern(glob):
		return fmt.Errorf("the pattern %q has a bracket, a brace or a backslash that is not complete", glob)
	}
	if !strings.Contains(strings.TrimSuffix(glob, "/"), "/") && glob != ".." {
		glob = "**/" + glob
	}
	*p = append(*p, strings.TrimPrefix(path.Join(glob, "**"), "/"))
	return nil
}

// Match takes a path that is relative to where the patterns start from, or else absolute.
func (p Patterns) Match(name string) bool {
	name = strings.TrimPrefix(filepath.ToSlash(filepath.Clean(name)), "/")
	return slices.ContainsFunc(p, func(glob string) bool { return doublestar.MatchUnvalidated(glob, name) })
}
