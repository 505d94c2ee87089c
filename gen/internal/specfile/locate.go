package specfile

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sources holds the content of spec files, by the names that positions give them.
type Sources map[string]string

// isSolid reports whether a character is one that YAML's ways to quote and fold a value neither add nor take away.
func isSolid(c rune) bool { return !unicode.IsSpace(c) && !strings.ContainsRune(`"'\`, c) }

func solid(text string) string {
	return strings.Map(func(c rune) rune {
		if isSolid(c) {
			return c
		}
		return -1
	}, text)
}

// From returns the rest of a text from an offset on.
func (t Text) From(offset int) Text {
	t.skipped += utf8.RuneCountInString(solid(t.Value[:offset]))
	t.Value = t.Value[offset:]
	return t
}

// Locate spells where a text starts, as "file:line:column". If the file does not have the
// text there, as for one that the generator has made, it gives the line of the whole value.
func (s Sources) Locate(t Text) string {
	lines := strings.SplitAfter(strings.TrimPrefix(s[t.File], "\ufeff"), "\n")
	if t.column == 0 || t.Line > len(lines) {
		return t.Pos.String()
	}
	rest := []rune(strings.Join(lines[t.Line-1:], ""))
	line, column, skipped := t.Line, 1, 0
	for i, c := range rest {
		if isSolid(c) && (line > t.Line || column >= t.column) {
			if skipped == t.skipped && strings.HasPrefix(solid(string(rest[i:])), solid(t.Value)) {
				if strings.HasPrefix(t.Value, `"`) {
					column--
				}
				return fmt.Sprintf("%s:%d:%d", t.File, line, column)
			}
			skipped++
		}
		column++
		if c == '\n' {
			line, column = line+1, 1
		}
	}
	return t.Pos.String()
}
