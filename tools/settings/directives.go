package settings

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/parts"
)

// prefix is what follows the semicolon of a directive, after any blanks.
const prefix = program + ":"

// The directives that hold for one line.
const (
	ignore = "ignore"
	expect = "expect"
)

const blanks = " \t"

// directive is what follows the prefix, up to the next semicolon or the end of the line.
type directive struct {
	// place is what has not been taken yet.
	place
	// leading says that no code comes before it.
	leading bool
}

// take returns the next word, which is empty at the end.
func (d *directive) take(separators string) place {
	d.start = d.end - len(strings.TrimLeft(d.word(), blanks))
	taken := d.place
	if length := strings.IndexAny(d.word(), separators); length >= 0 {
		taken.end = taken.start + length
	}
	d.start = taken.end
	return taken
}

// takeList returns words that commas join. There is at least one, which may be empty.
func (d *directive) takeList() []place {
	var list []place
	for {
		list = append(list, d.take(blanks+","))
		rest, goesOn := strings.CutPrefix(strings.TrimLeft(d.word(), blanks), ",")
		if !goesOn {
			return list
		}
		d.start = d.end - len(rest)
	}
}

// hasCode reports whether a line is more than blanks and a comment.
func hasCode(line string) bool {
	rest := strings.TrimLeft(strings.TrimPrefix(line, byteOrderMark), blanks)
	return rest != "" && rest[0] != ';'
}

// commentStart returns the offset of a line's first semicolon outside quotes, or -1.
func commentStart(line string) int {
	quoted := false
	for i := range len(line) {
		quoted = quoted != (line[i] == '"')
		if line[i] == ';' && !quoted {
			return i
		}
	}
	return -1
}

// comment is a stretch of a line from a semicolon to the next.
type comment struct {
	place
	// isDirective says that it starts with the prefix.
	isDirective bool
	// isAside says that it follows other words on a line without code, and isCommentedOut that those are only blanks.
	isAside, isCommentedOut bool
}

// commentsOn yields the comments of a line that are not empty.
func commentsOn(line parts.Line) iter.Seq[comment] {
	return func(yield func(comment) bool) {
		end, alone := commentStart(line.Text), !hasCode(line.Text)
		if end < 0 {
			return
		}
		var c comment
		for piece := range strings.SplitSeq(line.Text[end+1:], ";") {
			end += len(";") + len(piece)
			words := strings.TrimLeft(piece, blanks)
			c.place, c.isDirective = place{line.Number, line.Text, end - len(words), end}, strings.HasPrefix(words, prefix)
			if words != "" && !yield(c) {
				return
			}
			if alone && piece != "" && !c.isDirective && !c.isAside {
				c.isAside, c.isCommentedOut = true, words == ""
			}
		}
	}
}

// directivesOn returns the directives of a line. One that is all comment has them only at its start,
// so that commenting out a line of code takes its directives along.
func directivesOn(line parts.Line, leading bool) (found []directive) {
	if !strings.Contains(line.Text, prefix) {
		return nil
	}
	for c := range commentsOn(line) {
		if c.isDirective && !c.isAside {
			c.start += len(prefix)
			found = append(found, directive{c.place, leading})
		}
	}
	return found
}

// leadingSettings reads the settings in the comments that a text starts with.
func (known rules) leadingSettings(text string) (layer Layer, faults []verify.Diagnostic) {
	// A line of code may be very long, as in bitcode.
	start := strings.TrimLeft(strings.TrimPrefix(text, byteOrderMark), "\r\n"+blanks)
	if start == "" || !strings.Contains(";"+foreignComments, start[:1]) {
		return layer, nil
	}
	var seen []string
	for line := range parts.Lines(text) {
		if hasCode(line.Text) {
			break
		}
		faults = append(faults, known.lookalikesOn(line, true)...)
		for _, d := range directivesOn(line, true) {
			key := d.take(blanks)
			switch word := key.word(); {
			case word == ignore || word == expect:
			case !slices.Contains(keys, word):
				faults = append(faults, key.fault(unknownDirective(word)))
			case slices.Contains(seen, word) && !takesList(word):
				faults = append(faults, key.fault(fmt.Errorf("%s is set twice", word)))
			default:
				seen = append(seen, word)
				faults = append(faults, known.readSetting(&layer, key, d)...)
			}
		}
		if len(faults) >= mostFaults {
			break
		}
	}
	return layer, append(faults, known.foreignLookalikes(text)...)
}

func unknownDirective(word string) error {
	if slices.Contains(fileKeys, word) {
		return fmt.Errorf("%s is a key of %s only", word, FileName)
	}
	return unknownWord("directive", word, append([]string{ignore, expect}, keys...))
}

func (known rules) readSetting(layer *Layer, key place, d directive) (faults []verify.Diagnostic) {
	var values []place
	if takesList(key.word()) {
		values = d.takeList()
	} else {
		values = append(values, d.take(blanks))
	}
	for _, value := range values {
		text := strings.Clone(value.word())
		if text == "" && !isSwitch(key.word()) {
			return append(faults, key.fault(fmt.Errorf("%s needs a value", key.word())))
		}
		if text == "" {
			text = "true"
		}
		if err := layer.set(known, key.word(), text); err != nil {
			faults = append(faults, value.fault(err))
		}
	}
	if rest := d.take(blanks); rest.word() != "" && faults == nil {
		faults = append(faults, rest.fault(errors.New("a setting ends with its value; put commas between rules, and a semicolon before a remark")))
	}
	return faults
}

// mark is one rule of an ignore or an expect.
type mark struct {
	place
	expects bool
	// target is the line that it holds for, or 0 if no code follows it.
	target int
}

// marks is what the directives say of single lines.
type marks struct {
	list   []mark
	faults []verify.Diagnostic
	// linesBefore counts the lines of a file before the part that the marks are in.
	linesBefore int
}

func (m marks) any() bool { return m.list != nil || m.faults != nil }

// lineDirectives reads every ignore and expect of a text.
func (known rules) lineDirectives(text string) (m marks) {
	leading, placed := true, 0
	for line := range parts.Lines(text) {
		code := hasCode(line.Text)
		leading = leading && !code
		if !leading && len(m.faults) < mostFaults {
			m.faults = append(m.faults, known.lookalikesOn(line, false)...)
		}
		for _, d := range directivesOn(line, leading) {
			m.read(known, d)
		}
		for ; code && placed < len(m.list); placed++ {
			m.list[placed].target = line.Number
		}
	}
	return m
}

func (m *marks) read(known rules, d directive) {
	key := d.take(blanks)
	switch word := key.word(); {
	case len(m.faults) >= mostFaults:
	case word == ignore || word == expect:
		for _, rule := range d.takeList() {
			if rule.word() == "" {
				m.faults = append(m.faults, key.fault(fmt.Errorf("%s needs the id of a rule", word)))
			} else if err := known.mayExpect(rule.word()); err != nil {
				m.faults = append(m.faults, rule.fault(err))
			} else {
				m.list = append(m.list, mark{place: rule, expects: word == expect})
			}
		}
		if known.namesOnlyRules(d.word()) {
			m.faults = append(m.faults, d.take(blanks).fault(errors.New("this would be read as the reason; put commas between rules")))
		}
	case d.leading:
		// leadingSettings has read it.
	case slices.Contains(keys, word):
		m.faults = append(m.faults, key.fault(fmt.Errorf("%s holds for the whole file, so it belongs in the comments before the first line of code", word)))
	default:
		m.faults = append(m.faults, key.fault(unknownDirective(word)))
	}
}

// namesOnlyRules reports whether a reason is no more than the ids of rules.
func (known rules) namesOnlyRules(reason string) (found bool) {
	for word := range strings.FieldsFuncSeq(reason, func(r rune) bool { return strings.ContainsRune(blanks+",|&+/", r) }) {
		if word != "and" && known.owner(word) == nil {
			return false
		}
		found = found || word != "and"
	}
	return found
}

// headerSize is within how many bytes bitcode and every container of it has a NUL.
const headerSize = 128

// isText tells text from bitcode and its containers, whose strings may look like directives.
func isText(data string) bool {
	return !strings.HasPrefix(data, "!<arch>") && !strings.Contains(data[:min(len(data), headerSize)], "\x00")
}
