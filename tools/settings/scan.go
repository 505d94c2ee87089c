package settings

import (
	"runtime/debug"
	"strings"
	"sync"
)

// scan is the quick search that spares a text without directives the reading by lines.
// It keeps step with a check, so that it maps no page again that the check has given back.
type scan struct {
	text string

	lock sync.Mutex
	// done is the offset up to which it has looked.
	done  int
	found bool
}

func newScan(data string) *scan {
	if !isText(data) {
		return &scan{}
	}
	return &scan{text: data}
}

// upTo reports whether something that looks like a directive starts before an offset.
func (s *scan) upTo(end int) bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	text, at, end := s.text, s.done, min(end, len(s.text))
	for at < end && !s.found {
		distance := strings.IndexByte(text[at:end], ';')
		if distance < 0 {
			break
		}
		at += distance + 1
		for at < len(text) && !isLetter(text[at]) {
			at++
		}
		s.found = strings.EqualFold(text[at:min(at+len(program), len(text))], program)
	}
	s.done = max(s.done, end)
	return s.found
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// ahead searches the part of a large text that has comments, while the check reads the module level
// with one processor. It stops where the metadata seems to start, whose pages a check gives back.
func (s *scan) ahead() {
	// A file that is cut short under us faults, and the check meets the same trouble.
	defer func() { _ = recover() }()
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	for end := scanStep; end < len(s.text) && !s.upTo(end); end += scanStep {
		if strings.Contains(s.text[end-scanStep/64:end], "\n!") {
			return
		}
	}
}

const scanStep = 1 << 18

// marks ends the search, and reads what it has found.
func (s *scan) marks(known rules) marks {
	if !s.upTo(len(s.text)) {
		return marks{}
	}
	return known.lineDirectives(s.text)
}
