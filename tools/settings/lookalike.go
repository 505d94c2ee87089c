package settings

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/parts"
)

// program is the word that a directive starts with.
const program = "llvet"

// lookalike is a comment taken apart as a directive, whatever its case and its punctuation.
type lookalike struct {
	name, joint, key, value string
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

// cutRun cuts a text before the first character that ends a run.
func cutRun(text string, ends func(rune) bool) (run, rest string) {
	if end := strings.IndexFunc(text, ends); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

func readLookalike(comment string) (l lookalike) {
	before, comment := cutRun(comment, unicode.IsLetter)
	if strings.ContainsAny(before, "`'\"") {
		// What is quoted is only spoken of.
		return l
	}
	l.name, comment = cutRun(comment, notLetter)
	l.joint, comment = cutRun(comment, unicode.IsLetter)
	l.key, comment = cutRun(comment, notLetter)
	l.key = strings.ToLower(l.key)
	l.value = strings.TrimSpace(strings.TrimLeft(strings.TrimSuffix(strings.TrimSpace(comment), "*/"), blanks+":="))
	return l
}

// resemblesProgram allows for case and for one slip of the hand.
func resemblesProgram(name string) bool {
	return name == program || diag.Nearest(name, slices.Values([]string{program})) != ""
}

// isMeant tells a directive that is spelled wrongly from prose about llvet. With the colon or a hyphen after
// the name, a key is evidence enough. Otherwise the value must fit it, and only leading comments may misspell the name.
func (known rules) isMeant(l lookalike, leading bool) bool {
	isKey := l.key == ignore || l.key == expect || l.key == "exclude" || slices.Contains(keys, l.key)
	if !strings.EqualFold(l.name, program) {
		return isKey && leading && resemblesProgram(l.name) && known.fits(l)
	}
	return isKey && (l.joint == "-" || strings.TrimSpace(l.joint) == ":" || known.fits(l))
}

// fits reports whether the value is one for the key.
func (known rules) fits(l lookalike) bool {
	if l.key == ignore || l.key == expect || takesList(l.key) {
		first, _ := cutRun(l.value, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
		return known.owner(first) != nil || known.packNamed(first) != nil
	}
	if l.value == "" {
		return isSwitch(l.key)
	}
	return len(strings.Fields(l.value)) == 1 && new(Layer).set(known, l.key, l.value) == nil
}

// fault takes the place of the comment.
func (l lookalike) fault(at place) verify.Diagnostic {
	d := at.fault(fmt.Errorf("this looks like a directive, but one starts its comment with `; %s`", prefix))
	d.Help = fmt.Sprintf("write `%s`, or reword the comment", strings.TrimSpace("; "+prefix+" "+l.key+" "+diag.Clip(l.value)))
	return d
}

// lookalikesOn returns the faults of the comments on a line that are meant as directives, and would not be read as such.
// Code that is commented out takes them along, as it does directives, but a remark does not hide a setting.
func (known rules) lookalikesOn(line parts.Line, leading bool) (faults []verify.Diagnostic) {
	for c := range commentsOn(line) {
		l := readLookalike(c.word())
		switch {
		case len(faults) >= mostFaults:
		case c.isDirective && !c.isAside:
		case c.isAside && (!leading || c.isCommentedOut || !slices.Contains(keys, l.key) || !known.fits(l)):
		case known.isMeant(l, leading):
			faults = append(faults, l.fault(c.place))
		}
	}
	return faults
}

// foreignComments is how the comments of other languages start: those of C, of machine IR and of shell scripts.
const foreignComments = "/*#"

// foreignLookalikes returns the faults of what is meant as a directive in such comments, at the start of a text.
func (known rules) foreignLookalikes(text string) (faults []verify.Diagnostic) {
	for line := range parts.Lines(text) {
		if !hasCode(line.Text) {
			continue
		}
		if strings.IndexAny(strings.TrimLeft(line.Text, blanks), foreignComments) != 0 || len(faults) >= mostFaults {
			break
		}
		if l := readLookalike(line.Text); known.isMeant(l, true) {
			faults = append(faults, l.fault(place{line: line.Number, text: line.Text, end: len(line.Text)}))
		}
	}
	return faults
}
