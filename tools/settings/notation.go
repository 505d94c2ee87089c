package settings

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

const (
	howToList = "write each pattern as an item of its own, as in [a, b]"
	howToPart = "part folders with /, on every system"
)

// notationError says that a pattern is written in a notation that llvet does not read.
type notationError struct {
	pattern pattern
	// name is a path that it is meant for.
	name string
}

func (e *notationError) Error() string {
	written, advice := e.pattern.written, howToList
	switch {
	case looksRegular(written):
		advice = "write a glob, such as *.ll, and not a regular expression"
	case strings.Trim(written, litter) != written && !strings.Contains(written, ","):
		advice = "take the blanks or quotes off its ends"
	case withSlashes(written) != written:
		advice = howToPart
	case e.pattern.at == nil:
		advice = "repeat the flag for each pattern"
	case strings.HasPrefix(written, "/") && !strings.ContainsAny(written, separators):
		advice = "start from the folder of the settings file"
	}
	return fmt.Sprintf("the pattern `%s` matches nothing, but seems meant for %s; %s", written, e.name, advice)
}

// separators is what parts the items of a list in one string.
const separators = ",; "

// litter is what sticks to a pattern that is pasted from a page: blanks, no-break spaces and quotes of any kind.
const litter = " \u00a0\u200b\"'‘’“”"

// otherReading returns what matches the paths that a pattern would stand for in another notation, or nil if it has no sign of one.
func otherReading(written, folder string, isWhole bool) func(name string) bool {
	if looksRegular(written) {
		if expression, err := regexp.Compile(written); err == nil {
			return expression.MatchString
		}
	}
	var globs []string
	for _, item := range itemsOf(withSlashes(written), isWhole) {
		item = strings.TrimPrefix(strings.Trim(item, litter), "-")
		if inside, isAbsolute := strings.CutPrefix(item, filepath.ToSlash(folder)+"/"); isAbsolute {
			item = "./" + inside
		}
		if item != "" && item != written && doublestar.ValidatePattern(item) {
			globs = append(globs, globOf(item))
		}
	}
	if globs == nil {
		return nil
	}
	return func(name string) bool {
		return slices.ContainsFunc(globs, func(glob string) bool { return doublestar.MatchUnvalidated(glob, name) })
	}
}

func looksRegular(written string) bool {
	return strings.HasPrefix(written, "^") || strings.HasSuffix(written, "$") || strings.Contains(written, "|") ||
		strings.Contains(written, `.*\.`) || strings.HasSuffix(written, "/.*") && !strings.Contains(written, "**")
}

// withSlashes takes each backslash that may end the name of a folder for a slash.
func withSlashes(written string) string {
	changed := []byte(written)
	for i := 1; i+1 < len(changed); i++ {
		if changed[i] == '\\' && written[i-1] != '/' && !strings.Contains(separators+"[]", written[i+1:i+2]) {
			changed[i] = '/'
		}
	}
	return string(changed)
}

// itemsOf cuts a pattern at the separators that are neither escaped nor in brackets. It drops the blanks after a comma in braces.
func itemsOf(written string, isWhole bool) (items []string) {
	var item []byte
	depth := 0
	for i := 0; i < len(written); i++ {
		switch c := written[i]; {
		case c == '\\' && i+1 < len(written):
			item = append(item, written[i:i+2]...)
			i++
		case c == '{' || c == '[':
			item = append(item, c)
			depth++
		case c == '}' || c == ']':
			item = append(item, c)
			depth--
		case depth > 0 && c == ' ' && item[len(item)-1] == ',':
		case depth <= 0 && strings.IndexByte(separators, c) >= 0 && (c != ' ' || !isWhole):
			items, item = append(items, string(item)), nil
		default:
			item = append(item, c)
		}
	}
	return append(items, string(item))
}
