// Package report writes the results of runtime/verify for people and for tools.
package report

import (
	"encoding/json"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/llvet/llvet/runtime/verify"
)

// Writer writes reports one after another. Close must follow the last.
type Writer interface {
	Write(verify.Report) error
	Close() error
}

// each is a Writer that holds nothing back.
type each func(verify.Report) error

func (e each) Write(r verify.Report) error { return e(r) }

func (each) Close() error { return nil }

// JSON returns a Writer of one line of JSON for each report.
func JSON(w io.Writer) Writer {
	return each(func(r verify.Report) error { return newEncoder(w).Encode(r) })
}

func newEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}

// characterColumns counts a diagnostic's columns in characters, which can be done only if its excerpt has the start of the line.
func characterColumns(d verify.Diagnostic) (start, end int, known bool) {
	if len(d.Excerpt.Before) != d.Column-1 {
		return 0, 0, false
	}
	before := d.Excerpt.Before
	if d.Line == 1 {
		// A byte order mark is no character of the text.
		before = strings.TrimPrefix(before, "\uFEFF")
	}
	start = utf8.RuneCountInString(before) + 1
	return start, start + utf8.RuneCountInString(d.Excerpt.Token), true
}

// details returns a diagnostic's message with its evidence and help, one to a line.
func details(d verify.Diagnostic) string {
	text := d.Message
	if d.Member != "" {
		text = d.Member + ": " + text
	}
	for _, note := range d.Evidence() {
		text += "\nnote: " + note
	}
	if d.Help != "" {
		text += "\nhelp: " + d.Help
	}
	return text
}
