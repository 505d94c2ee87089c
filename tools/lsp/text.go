package lsp

import (
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/llvet/llvet/runtime/source"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/editor"
)

// buffer holds the lines of an open document, each with its LF, CRLF or CR. The last has none, and may be empty.
// A change costs its own lines, so that thousands in one message are cheap in a large file.
type buffer []string

func splitLines(text string) buffer {
	lines := source.AllLines(text)
	split := make(buffer, lines.Count())
	for i := range split {
		split[i] = lines.Text(i + 1)
	}
	return split
}

// apply returns the buffer with a change made.
func (b buffer) apply(c change) buffer {
	if c.Range == nil {
		return splitLines(c.Text)
	}
	first, from := b.find(c.Range.Start)
	last, to := b.find(c.Range.End)
	if last < first || last == first && to < from {
		first, from, last, to = last, to, first, from
	}
	changed := b[first][:from] + c.Text + b[last][to:]
	if first > 0 && strings.HasSuffix(b[first-1], "\r") {
		// An LF may now follow it.
		first--
		changed = b[first] + changed
	}
	lines := splitLines(changed)
	if last < len(b)-1 {
		lines = lines[:len(lines)-1]
	}
	return slices.Replace(b, first, last+1, lines...)
}

// find returns the line of a position, and the offset in it.
func (b buffer) find(p position) (line, offset int) {
	if int(p.Line) >= len(b) {
		return len(b) - 1, len(b[len(b)-1])
	}
	return int(p.Line), offsetIn(b[p.Line], p.Character)
}

// offsetIn returns that of a character of a line, or of the line's end if it has too few.
func offsetIn(line string, character uint32) int {
	line = strings.TrimRight(line, "\r\n")
	units := 0
	for offset, r := range line {
		if units >= int(character) {
			return offset
		}
		units += utf16.RuneLen(r)
	}
	return len(line)
}

// text is the content of a buffer at one moment.
type text struct {
	content string
	lines   *source.Lines
}

func newText(content string) text { return text{content, source.AllLines(content)} }

func (b buffer) text() text { return newText(strings.Join(b, "")) }

// line and start count from 0, as the protocol does.
func (t text) line(index int) string { return t.lines.Text(index + 1) }

func (t text) start(index int) int { return t.lines.Start(index + 1) }

// mapper turns offsets into positions and back, for one goroutine. It goes on from
// its last answer, so that the many tokens of a long line take linear time.
type mapper struct {
	text
	last       position
	lastOffset int
}

func (m *mapper) offset(p position) int {
	return m.start(int(p.Line)) + offsetIn(m.line(int(p.Line)), p.Character)
}

func (m *mapper) span(r textRange) editor.Span {
	start := m.offset(r.Start)
	return editor.Span{Start: start, End: max(start, m.offset(r.End))}
}

func (m *mapper) position(offset int) position {
	offset = min(offset, len(m.content))
	for offset > 0 && offset < len(m.content) && !utf8.RuneStart(m.content[offset]) {
		offset--
	}
	line, _ := m.lines.Position(offset)
	line--
	if line != int(m.last.Line) || offset < m.lastOffset {
		m.last, m.lastOffset = position{Line: uint32(line)}, m.start(line)
	}
	for _, r := range m.content[m.lastOffset:offset] {
		m.last.Character += uint32(utf16.RuneLen(r))
	}
	m.lastOffset = offset
	return m.last
}

func (m *mapper) rangeOf(span editor.Span) textRange {
	return textRange{m.position(span.Start), m.position(span.End)}
}

// spanOfFinding turns a finding's line and columns into offsets. One without a place is at the start.
func (m *mapper) spanOfFinding(span verify.Span) editor.Span {
	if span.Line < 1 || span.Line > m.lines.Count() {
		return editor.Span{}
	}
	start := m.lines.Start(span.Line) + max(span.Column, 1) - 1
	return editor.Span{Start: start, End: start + max(span.EndColumn-span.Column, 0)}
}

func (m *mapper) edits(edits []verify.Edit) []textEdit {
	all := make([]textEdit, len(edits))
	for i, edit := range edits {
		all[i] = textEdit{m.rangeOf(editor.Span{Start: edit.Start, End: edit.End}), edit.Text}
	}
	return all
}
