package parts

import (
	"strings"
)

// banner is a line such as "; *** IR Dump After GVNPass on f ***".
type banner struct {
	// name is "" if no dump follows, as after a pass that has changed nothing.
	name string
	// end is the offset in the line of what follows. The old pass manager may go on there with the dump.
	end int
	// machine says that machine code follows.
	machine bool
}

const bannerStart = "*** IR "

func readBanner(line string) (b banner, found bool) {
	rest := strings.TrimPrefix(line, byteOrderMark)
	if strings.HasPrefix(rest, "; ") || strings.HasPrefix(rest, "# ") {
		rest = rest[len("; "):]
	}
	title, isBanner := strings.CutPrefix(strings.TrimLeft(rest, blanks), bannerStart)
	if !isBanner {
		return b, false
	}
	title, after, _ := strings.Cut(title, " ***")
	b.end, b.machine = len(line)-len(after), strings.HasPrefix(line, "#")
	title, isDump := strings.CutPrefix(title, "Dump ")
	for _, ending := range []string{" omitted because no change", " filtered out", " (invalidated)", " ignored"} {
		isDump = isDump && !strings.HasSuffix(title, ending)
	}
	if !isDump || title == "" {
		return b, true
	}
	b.name = strings.ToLower(title[:1]) + title[1:]
	if title == "At Start" || title == "At Start:" {
		b.name = "at the start"
	}
	if strings.HasPrefix(after, " (") {
		b.name, b.end = b.name+after, len(line)
	}
	return b, true
}

// topLevelWords are how the lines start that LLVM prints outside a body, if not with a name.
var topLevelWords = []string{"define ", "declare ", "attributes #", "target ", "source_filename ", "module asm ", "uselistorder"}

func isTopLevel(line string) bool {
	if line != "" && strings.Contains("@%!$^", line[:1]) {
		return strings.Contains(line, " = ")
	}
	for _, word := range topLevelWords {
		if strings.HasPrefix(line, word) {
			return true
		}
	}
	return false
}

// logReader takes a log apart. A dump runs from its banner up to the first line outside a body that is not IR.
type logReader struct {
	text  string
	split Split
	dump  Part
	// open says that lines may still join the dump. The others say what it has had.
	open, hasCode, hasOther, inBody bool
	// sure is the offset up to which the dump is whole, wherever it may be cut off.
	sure int
	// lastBanner is the number of that line.
	lastBanner int
}

func findLog(text string) Split {
	if !strings.Contains(text, bannerStart) {
		return Split{}
	}
	r := logReader{text: text}
	if m := findMargin(text); m != "" {
		r.text, r.split.margins = m.strip(text)
	}
	for line := range Lines(r.text) {
		b, isBanner := readBanner(line.Text)
		switch {
		case isBanner:
			r.banner(line, b)
		case r.split.Kind == Plain && !r.open && isTopLevel(line.Text) && !isInstruction(line.Text):
			// The log has lost its start, or is a module with a banner among its comments.
			r.start(Part{Name: "without a banner", Heading: line.Number, Start: line.Start, Line: line.Number})
			r.line(line)
		case line.startsModule() && (r.hasCode || !r.open), r.inBody && line.startsFunction():
			r.close(line.Start)
			r.start(Part{Name: "without a banner", Heading: line.Number, Start: line.Start, Line: line.Number})
			r.line(line)
		case r.open:
			r.line(line)
		}
	}
	r.close(len(r.text))
	if r.split.Kind == Plain {
		return Split{}
	}
	if last := len(r.split.Parts) - 1; last >= 0 && r.split.Parts[last].Heading >= r.lastBanner {
		r.split.Parts[last].IsLast = true
	}
	return r.split
}

// isInstruction tells one that has lost its indentation from the definition of a type.
func isInstruction(line string) bool {
	return strings.HasPrefix(line, "%") && !strings.Contains(line, " = type ")
}

func (r *logReader) start(dump Part) {
	r.dump, r.open = dump, true
	r.dump.Fragment = true
}

func (r *logReader) banner(line Line, b banner) {
	r.close(line.Start)
	r.lastBanner = line.Number
	if r.split.Kind == Plain {
		r.split.Kind, r.split.Sign = Log, line
	}
	switch {
	case b.name == "":
	case b.machine:
		r.split.Parts = append(r.split.Parts, partAfter(line, b.name))
	default:
		r.start(Part{Name: b.name, Heading: line.Number, Start: line.Start + b.end, Line: line.Number, Indent: b.end})
		line.Text, line.Start = line.Text[b.end:], line.Start+b.end
		r.line(line)
	}
}

func (r *logReader) line(line Line) {
	switch {
	case r.inBody:
		r.inBody = line.content() != "}"
		if !r.inBody {
			r.sure = line.Next
		}
	case line.startsModule():
		r.dump.Fragment = false
	case !line.hasCode():
	case isTopLevel(line.Text):
		r.hasCode, r.inBody = true, strings.HasPrefix(line.Text, "define ") && !strings.HasSuffix(line.content(), "}")
		if !r.dump.HasAllGlobals {
			r.sure = line.Start
		}
		r.dump.HasAllGlobals = r.dump.HasAllGlobals || strings.HasPrefix(line.Text, "attributes #") || line.Text[0] == '!'
	case r.hasCode:
		r.close(line.Start)
	default:
		r.hasOther = r.hasOther || !strings.HasPrefix(line.Text, "Printing <null>")
		r.dump.Start, r.dump.Line, r.dump.Indent = line.Next, line.Number+1, 0
	}
}

// close ends the open dump, if there is one.
func (r *logReader) close(end int) {
	if r.hasCode {
		r.dump.Text = r.text[r.dump.Start:end]
		r.dump.Unclosed, r.dump.Sure = r.inBody, r.sure-r.dump.Start
	}
	if r.hasCode || r.hasOther {
		r.split.Parts = append(r.split.Parts, r.dump)
	}
	r.open, r.hasCode, r.hasOther, r.inBody = false, false, false, false
}
