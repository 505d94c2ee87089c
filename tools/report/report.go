// Package report writes the results of runtime/verify for people and for tools.
package report

import (
	"encoding/json"
	"fmt"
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

// omittedText says how many findings a report leaves out.
func omittedText(r verify.Report) string {
	return fmt.Sprintf("and %d more; --max-errors 0 shows all", r.Omitted)
}

// acceptedText points to the other release that accepts a file.
func acceptedText(r verify.Report) string {
	return fmt.Sprintf("this is valid as it is for LLVM %s; if that is your release, pass --llvm %[1]s", r.AcceptedBy)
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

// evidence returns the notes of a diagnostic, with those that its other fields stand for.
func evidence(d verify.Diagnostic) (notes []verify.Note) {
	if d.Line == 0 && d.Function != "" {
		place := "in @" + d.Function
		if d.Block != "" {
			place += ", block %" + d.Block
		}
		if d.Instruction != "" {
			place += ": " + d.Instruction
		}
		notes = append(notes, verify.Note{Message: place})
	}
	notes = append(notes, d.Notes...)
	if d.Source != "" {
		notes = append(notes, verify.Note{Message: "the front end made this from " + d.Source})
	}
	return notes
}

// details returns a diagnostic's message with its evidence and help, one to a line.
func details(d verify.Diagnostic) string {
	text := d.Message
	if d.Member != "" {
		text = d.Member + ": " + text
	}
	for _, note := range evidence(d) {
		text += "\nnote: " + noteText(note)
	}
	if d.Help != "" {
		text += "\nhelp: " + d.Help
	}
	return text
}
