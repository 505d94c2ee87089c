package source

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/runtime/parse"
)

// Lines turns the offsets of a text into lines, which end in LF, CRLF or CR. It counts only as far as it is
// asked, so one that many goroutines share must come from AllLines.
type Lines struct {
	text string
	// starts holds the offset of each line so far, and the last of those ends at end.
	starts []uint32
	end    int
}

// NewLines returns those of a text.
func NewLines(text string) *Lines { return &Lines{text: text, starts: []uint32{0}, end: -1} }

// AllLines returns those of a text, counted to its end.
func AllLines(text string) *Lines {
	lines := NewLines(text)
	lines.countTo(len(text))
	return lines
}

func (l *Lines) countTo(offset int) {
	if l.end < 0 {
		l.end = parse.LineEnd(l.text, 0)
	}
	for l.end < min(offset, len(l.text)) {
		next := l.end + 1
		if strings.HasPrefix(l.text[l.end:], "\r\n") {
			next++
		}
		l.starts, l.end = append(l.starts, uint32(next)), parse.LineEnd(l.text, next)
	}
}

// Position returns the line and the column of an offset. Both count from 1, the column in bytes.
func (l *Lines) Position(offset int) (line, column int) {
	l.countTo(offset)
	line, _ = slices.BinarySearch(l.starts, uint32(offset)+1)
	return line, offset - l.Start(line) + 1
}

// Count returns how many lines have been counted. The last of a text has no line break, and may be empty.
func (l *Lines) Count() int { return len(l.starts) }

// Start returns the offset of a line that has been counted or, for any later one, the length of the text.
func (l *Lines) Start(line int) int {
	if line > len(l.starts) {
		return len(l.text)
	}
	return int(l.starts[line-1])
}

// Text returns a line with its line break, of lines that are counted to their end.
func (l *Lines) Text(line int) string { return l.text[l.Start(line):l.Start(line+1)] }
