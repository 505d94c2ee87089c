// Package fix mends a text by applying the fixes that its findings carry. docs/fix.md has the method.
package fix

import (
	"math"

	"github.com/llvet/llvet/runtime/verify"
)

// A text is checked at most mostChecks times. A large one gets what makes checkedBytes in all, or
// fewestChecks. A finding costs about as much as bytesPerFinding of text.
const mostChecks, fewestChecks, checkedBytes, bytesPerFinding = 1000, 32, 1 << 29, 512

// Using mends a text until nothing more changes, with a check that omits no finding that is to be mended.
// It makes guesses only if asked. It does not write to data, and returns data itself if nothing has changed.
func Using(check func([]byte) verify.Report, data []byte, guesses bool) []byte {
	return mend(check, newDraft(data, check(data)), guesses)
}

// mend is Using for a text that has had its first check.
func mend(check func([]byte) verify.Report, first draft, guesses bool) []byte {
	cost := 1 + len(first.text) + bytesPerFinding*len(first.diagnostics)
	m := mender{check: check, guesses: guesses, checksLeft: min(mostChecks, max(fewestChecks, checkedBytes/cost)), draft: first, refused: map[offerKey]bool{}}
	// What was backed out may help once the rest is mended.
	for m.pass() && len(m.refused) > 0 {
		clear(m.refused)
	}
	return m.draft.text
}

// mender is the work on one text.
type mender struct {
	check      func([]byte) verify.Report
	guesses    bool
	checksLeft int
	// draft is the best text so far.
	draft draft
	// refused holds the fixes that were backed out.
	refused map[offerKey]bool
}

func (m *mender) judge(text []byte) draft {
	m.checksLeft--
	return newDraft(text, m.check(text))
}

// pass tries every fix, and reports whether it kept one. It takes many at a time, and halves a batch that fails.
func (m *mender) pass() (changed bool) {
	most := math.MaxInt32
	for m.checksLeft > 0 {
		batch := m.nextBatch(m.draft.diagnostics, most)
		if batch == nil {
			break
		}
		next := m.judge(edited(m.draft.text, batch))
		kept := next.isMendedBy(batch, m.draft)
		if !kept {
			next, kept = m.followUp(next, len(batch))
		}
		switch {
		case kept:
			m.draft, changed, most = next, true, max(most, 2*len(batch))
		case len(batch) > 1:
			most = len(batch) / 2
		default:
			m.refused[batch[0].key()] = true
		}
	}
	return changed
}

// nextBatch returns safe fixes while there are any, and then guesses.
func (m *mender) nextBatch(diagnostics []verify.Diagnostic, most int) []offer {
	batch := choose(diagnostics, most, func(o offer) bool { return o.Safe && !m.refused[o.key()] })
	if batch == nil && m.guesses {
		return choose(diagnostics, most, func(o offer) bool { return !m.refused[o.key()] })
	}
	return batch
}

// followedSteps is how many times a fix may bring other faults to light before it has to pay off.
const followedSteps = 3

// followUp mends the faults that so many fixes have brought to light, and reports whether each of those has then taken a fault away.
func (m *mender) followUp(next draft, fixes int) (draft, bool) {
	for step := 0; step < followedSteps && m.checksLeft > 0; step++ {
		fresh := next.newSince(m.draft)
		batch := m.nextBatch(fresh, len(fresh))
		if batch == nil {
			break
		}
		next = m.judge(edited(next.text, batch))
		if next.gainOver(m.draft) >= fixes {
			return next, true
		}
	}
	return next, false
}
