package text

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
)

// holder is an argument, a block or a result that has a number.
type holder struct {
	at ir.Pos
	// from is where its uses may start to mean it, if another has its number too.
	from int
	// read is the number that it has in the text, and due the one that it should have.
	read, due uint64
	// written says that the text states its number.
	written, isBlock, isArgument bool
	// isDoubtful says that the next number which the text states does not count on from this one, so
	// that the author may have known it by another.
	isDoubtful bool
}

// numbering is what has a number in a body.
type numbering struct {
	// holders lists them by the number that they have in the text, and then in file order.
	holders map[uint64][]*holder
	// voids holds the numbers that instructions without a result are given, by their positions.
	voids map[ir.Pos]uint64
}

// mendNumbers gives the first finding on the numbers of a body, all of which has been read, the fix that counts them anew.
// That takes the numbers from instructions without a result too.
func (p *parser) mendNumbers(b body, findings []diag.Finding) {
	if !b.complete || p.Faults.Silent || p.mayNameBlocksElsewhere() {
		return
	}
	isOutOfOrder := slices.ContainsFunc(findings, func(f diag.Finding) bool { return f.Rule == rule.Numbering })
	numbers, known := p.numbering(!isOutOfOrder && p.M.Has(release.LocalNumberGaps))
	first := slices.IndexFunc(findings, func(f diag.Finding) bool {
		_, isVoid := numbers.voids[f.Pos]
		return f.Rule == rule.Numbering || f.Rule == rule.NamedVoid && isVoid
	})
	if !known || first < 0 {
		return
	}
	edits, safe := p.renumbered(b.start, numbers)
	says := "number the values anew"
	if len(numbers.voids) > 0 {
		says = pack.Pick(len(edits) == len(numbers.voids), "remove the name", "remove the name, and "+says)
	}
	if edits != nil {
		// Code after a terminator may rather lack its label, or be there by mistake.
		findings[first].Offer(safe && !p.fn.tookNumberSilently, says, edits...)
	}
}

// mayNameBlocksElsewhere reports whether a %N may be a block of another function than the one that it stands in.
func (p *parser) mayNameBlocksElsewhere() bool {
	return p.hasBlockAddresses() || p.ordersBlockUses
}

// numbering fails if a fault leaves open what has a number. With keepsGaps, the numbers that the text states stay if they can.
func (p *parser) numbering(keepsGaps bool) (n numbering, known bool) {
	m := p.M
	n = numbering{holders: map[uint64][]*holder{}, voids: map[ir.Pos]uint64{}}
	var values []ir.Value
	for _, id := range slices.Concat(m.Body.Args, m.Body.Blocks, m.Body.Insts) {
		values = append(values, m.Value(id))
	}
	slices.SortStableFunc(values, func(a, b ir.Value) int { return cmp.Compare(a.Pos(), b.Pos()) })
	var nextRead, nextDue uint64
	// counted lists what has taken its number silently since the last that the text states.
	var counted []*holder
	for i, v := range values {
		l := p.Lexer
		l.Seek(int(v.Pos()))
		h := &holder{at: v.Pos(), from: int(v.Pos()), read: nextRead, due: nextDue, isBlock: v.IsBlock(), isArgument: v.IsArgument()}
		isName := h.isBlock && l.Tok == token.Label && m.Has(release.NumberedLabels) || v.IsInstruction() && l.Tok == token.Local
		h.written = isName && l.Numbered
		if h.written {
			for _, earlier := range counted {
				earlier.isDoubtful = l.Number != nextRead
			}
			counted = counted[:0]
		}
		switch {
		case !v.Type().Exists(), h.written && (l.Long || l.Number > math.MaxUint32):
			return n, false
		case h.written && v.Type().IsVoid():
			n.voids[h.at], nextRead = l.Number, l.Number+1
			continue
		case v.Text() != "" || v.Type().IsVoid():
			continue
		case h.isArgument:
			h.read = uint64(v.Data().Name.Offset)
			h.due = h.read
		case h.written:
			h.read = l.Number
			h.due = pack.Pick(keepsGaps, max(h.read, h.due), h.due)
		case !h.isBlock || v.Index() > 0:
			counted = append(counted, h)
		}
		if v.IsInstruction() && i+1 < len(values) {
			h.from = int(values[i+1].Pos())
		}
		n.holders[h.read] = append(n.holders[h.read], h)
		nextRead, nextDue = h.read+1, h.due+1
	}
	return n, true
}

// renumbered returns the edits that give each holder its due number, and whether each use can mean only one of them.
// It returns none if a number has no holder, as another value would take its uses.
func (p *parser) renumbered(start int, n numbering) (edits []diag.Edit, safe bool) {
	isOfVoid := map[uint64]bool{}
	for _, number := range n.voids {
		isOfVoid[number] = true
	}
	l, before, safe := p.Lexer, token.End, true
	for l.Seek(start); l.Start < p.Start; l.Next() {
		previous := before
		before = l.Tok
		isLabel := l.Tok == token.Label && p.M.Has(release.NumberedLabels)
		if l.Tok != token.Local && !isLabel || !l.Numbered {
			continue
		}
		if _, namesVoid := n.voids[ir.Pos(l.Start)]; namesVoid {
			edits = append(edits, diag.Remove(ir.Pos(l.Start), l.Text()+" ="))
			continue
		}
		candidates := n.holders[l.Number]
		if len(candidates) == 0 || len(candidates) > mostSharing || l.Long || p.mayBeType(l.Number) {
			return nil, false
		}
		ahead := l
		ahead.Next()
		// The block of a phi's entry stands between a comma and a bracket.
		wantsBlock := previous == token.KwLabel || previous == token.Comma && ahead.Tok == token.RightBracket
		meant, isSure := meantHolder(candidates, l.Start, wantsBlock)
		mayMeanVoid := isOfVoid[l.Number] && !wantsBlock && (!meant.written || l.Start < int(meant.at))
		safe = safe && isSure && !mayMeanVoid
		if meant.due != meant.read {
			digits := strings.Trim(l.Text(), "%:")
			from := l.Start + strings.Index(l.Text(), digits)
			edits = append(edits, diag.Splice(from, from+len(digits), strconv.FormatUint(meant.due, 10)))
		}
	}
	return edits, safe
}

// mayBeType reports whether a type has a number, or the body has used it as one.
func (p *parser) mayBeType(number uint64) bool {
	digits := strconv.FormatUint(number, 10)
	return p.types[numberedTypeMark+digits] != nil || p.reported[missingType("%"+digits)]
}

// mostSharing is how many values may have one number in a body that is numbered anew.
const mostSharing = 16

// meantHolder chooses among those of one number for the token at an offset.
func meantHolder(candidates []*holder, at int, wantsBlock bool) (meant *holder, isSure bool) {
	var fitting []*holder
	for _, h := range candidates {
		if h.written && int(h.at) == at {
			return h, true
		}
		if h.isBlock == wantsBlock {
			fitting = append(fitting, h)
		}
	}
	if fitting == nil {
		return candidates[0], false
	}
	meant = fitting[0]
	for _, h := range fitting {
		if h.from <= at {
			meant = h
		}
	}
	// Nobody names a result that was left without a number, once a later one is written with that number.
	hasRival := slices.ContainsFunc(fitting, func(h *holder) bool {
		return h != meant && (h.written || h.isArgument || h.isBlock || h.at > meant.at)
	})
	if len(fitting) > 1 {
		return meant, meant.written && !hasRival
	}
	return meant, meant.written || meant.due == meant.read && !meant.isDoubtful
}
