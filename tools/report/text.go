package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/verify"
)

// The ANSI styles.
const (
	bold   = "1"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
	cyan   = "1;36"
)

// palette paints text, if it is true.
type palette bool

func (p palette) paint(style, text string) string {
	if !p {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// Text returns a Writer of messages with the line at fault under each. It writes nothing for a clean file.
func Text(w io.Writer, colour bool) Writer {
	return each(func(r verify.Report) error {
		var out strings.Builder
		for _, d := range r.Diagnostics {
			palette(colour).diagnostic(&out, r.File, d)
		}
		if r.Omitted > 0 {
			fmt.Fprintf(&out, "%s: %s\n", Printable(r.File), omittedText(r))
		}
		if r.Verdict == verify.DebugInfoDropped {
			fmt.Fprintf(&out, "%s: LLVM %s accepts this, but throws its debug info away\n", Printable(r.File), r.LLVM)
		}
		if r.AcceptedBy != "" {
			fmt.Fprintf(&out, "%s: %s\n", Printable(r.File), palette(colour).paint(bold, acceptedText(r)))
		}
		_, err := io.WriteString(w, out.String())
		return err
	})
}

func (p palette) diagnostic(out *strings.Builder, file string, d verify.Diagnostic) {
	style := yellow
	if d.Severity == verify.Error {
		style = red
	}
	if d.Member != "" {
		file += "(" + d.Member + ")"
	}
	if d.Line != 0 {
		file += fmt.Sprintf(":%d:%d", d.Line, d.Column)
	}
	fmt.Fprintf(out, "%s %s %s [%s]\n", p.paint(bold, Printable(file)+":"), p.paint(style, string(d.Severity)+":"), p.paint(bold, Printable(d.Message)), d.Rule)
	if d.Line != 0 {
		before, token := Printable(d.Excerpt.Before), Printable(d.Excerpt.Token)
		number := fmt.Sprintf("%5d", d.Line)
		fmt.Fprintf(out, "%s | %s\n", number, strings.TrimRight(before+token+Printable(d.Excerpt.After), " "))
		fmt.Fprintf(out, "%*s | %*s%s\n", len(number), "", columns(before), "", p.paint(green, "^"+strings.Repeat("~", max(columns(token)-1, 0))))
	}
	for _, note := range evidence(d) {
		fmt.Fprintf(out, "  %s %s\n", p.paint(cyan, "note:"), Printable(noteText(note)))
	}
	if d.Help != "" {
		fmt.Fprintf(out, "  %s %s\n", p.paint(cyan, "help:"), Printable(d.Help))
	}
	if len(d.Fixes) > 0 {
		p.fix(out, d.Fixes[0])
	}
}

// fix writes what a fix does, and the lines that it gives.
func (p palette) fix(out *strings.Builder, fix verify.Fix) {
	label := "fix:"
	if !fix.Safe {
		label = "guess:"
	}
	fmt.Fprintf(out, "  %s %s\n", p.paint(green, label), Printable(fix.Message))
	for _, line := range fix.Preview {
		fmt.Fprintf(out, "%s | %s\n", p.paint(green, "    +"), strings.TrimRight(Printable(line), " "))
	}
}

// noteText says where a note is: in place of its last word if that is "here".
func noteText(note verify.Note) string {
	if note.Line == 0 {
		return note.Message
	}
	if text, found := strings.CutSuffix(note.Message, " here"); found {
		return text + " on line " + strconv.Itoa(note.Line)
	}
	return note.Message + " (line " + strconv.Itoa(note.Line) + ")"
}

// Printable makes text from a user's file safe for a terminal: a tab becomes
// spaces, and what does not print becomes an escape.
func Printable(text string) string {
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == '\t':
			out.WriteString("    ")
		case size == 1 && (r == utf8.RuneError || !unicode.IsPrint(r)):
			fmt.Fprintf(&out, `\x%02X`, text[0])
		case !unicode.IsPrint(r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
		text = text[size:]
	}
	return out.String()
}

// columns returns how wide printable text is on a terminal.
func columns(text string) (count int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			count += 2
		default:
			count++
		}
	}
	return count
}

// CompatText writes the releases that accept a file, and what stops each run of the others.
func CompatText(w io.Writer, c verify.Compatibility, colour bool) error {
	var out strings.Builder
	p := palette(colour)
	if len(c.Refused) == 1 && c.Refused[0].Verdict == verify.Unchecked && len(c.Accepted) == 0 {
		p.diagnostic(&out, c.File, c.Refused[0].First)
		c.Refused = nil
	} else {
		fmt.Fprintf(&out, "%s accepted by %s\n", p.paint(bold, Printable(c.File)+":"), spans(c.Accepted))
	}
	if c.DebugInfoDropped != nil {
		fmt.Fprintf(&out, "  %s the debug info is thrown away\n", p.paint(yellow, spans(c.DebugInfoDropped)+":"))
	}
	for _, refusal := range c.Refused {
		text := refusal.First.Message
		if refusal.First.Line != 0 {
			text = fmt.Sprintf("line %d: %s", refusal.First.Line, text)
		}
		if refusal.First.Help != "" {
			text += "; " + refusal.First.Help
		}
		fmt.Fprintf(&out, "  %s %s [%s]\n", p.paint(red, spans(refusal.Releases)+":"), Printable(text), refusal.First.Rule)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func spans(names []string) string {
	var set release.Set
	for _, name := range names {
		r, _ := release.Parse(name)
		set |= 1 << r
	}
	if set == 0 {
		return "no release"
	}
	return "LLVM " + diag.Releases(set)
}
