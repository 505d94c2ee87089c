package fix

import (
	"cmp"
	"slices"

	"github.com/llvet/llvet/runtime/verify"
)

// offer is a fix, with the diagnostic that it is for.
type offer struct {
	*verify.Fix
	of *verify.Diagnostic
}

type offerKey struct {
	fault   faultKey
	message string
}

func (o offer) key() offerKey { return offerKey{keyOf(o.of), o.Message} }

// addsBeside reports whether two fixes of one kind only add different texts at one place, as declarations of two functions do.
func (o offer) addsBeside(other offer) bool {
	own, others := o.Edits[0], other.Edits[0]
	isAdded := len(o.Edits) == 1 && len(other.Edits) == 1 && own.Start == own.End && others.Start == others.End
	return isAdded && own.Start == others.Start && o.Message == other.Message && own.Text != others.Text
}

// choose takes the first wanted fix of each diagnostic, up to a count. A fix that begins before the
// end of the one before it waits for the next check, so no two touch the same text.
func choose(diagnostics []verify.Diagnostic, most int, wanted func(offer) bool) (batch []offer) {
	var offers []offer
	for i := range diagnostics {
		d := &diagnostics[i]
		for j := range d.Fixes {
			if o := (offer{&d.Fixes[j], d}); wanted(o) {
				offers = append(offers, o)
				break
			}
		}
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return cmp.Compare(a.Edits[0].Start, b.Edits[0].Start) })
	end := -1
	for _, o := range offers {
		if (o.Edits[0].Start > end || batch != nil && o.addsBeside(batch[len(batch)-1])) && len(batch) < most {
			batch, end = append(batch, o), o.Edits[len(o.Edits)-1].End
		}
	}
	return batch
}

// edited returns a copy of a text with the edits of a batch made.
func edited(text []byte, batch []offer) []byte {
	var edits []verify.Edit
	for _, o := range batch {
		edits = append(edits, o.Edits...)
	}
	return verify.Edited(text, edits)
}
