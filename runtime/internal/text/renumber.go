package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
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
}

// mendNumbers gives the first finding on the numbers of a body, all of which has been read, the fix that counts them anew.
func (p *parser) mendNumbers(b body, findings []diag.Finding) {
	first := slices.IndexFunc(findings, func(f diag.Finding) bool { return f.Rule == rule.Numbering })
	if first < 0 || !b.complete || p.Faults.Silent || p.mayNameBlocksElsewhere() {
		return
	}
	holders, known := p.holders()
	if !known {
		return
	}
	edits, safe := p.renumbered(b.start, holders)
	if edits != nil {
		// Code after a terminator may rather lack its label, or be there by mistake.
		findings[first].Offer(safe && !p.fn.tookNumberSilently, "number the values anew", edits...)
	}
}

// mayNameBlocksElsewhere reports whether a %N may be a block of another function than the one that it stands in.
func (p *parser) mayNameBlocksElsewhere() bool {
	return p.hasBlockAddresses() || p.ordersBlockUses
}

// holders lists what has a number in the body, by that number and then in file order. It fails if a fault leaves that open.
func (p *parser) holders() (byNumber map[uint64][]holder, known bool) {
	m := p.M
	byNumber = map[uint64][]holder{}
	var values []ir.Value
	for _, id := range slices.Concat(m.Body.Args, m.Body.Blocks, m.Body.Insts) {
		values = append(values, m.Value(id))
	}
	slices.SortStableFunc(values, func(a, b ir.Value) int { return cmp.Compare(a.Pos(), b.Pos()) })
	var nextRead, nextDue uint64
	for i, v := range values {
		l := p.Lexer
		l.Seek(int(v.Pos()))
		h := holder{at: v.Pos(), from: int(v.Pos()), read: nextRead, due: nextDue, isBlock: v.IsBlock(), isArgument: v.IsArgument()}
		isName := h.isBlock && l.Tok == token.Label && m.Has(release.NumberedLabels) || v.IsInstruction() && l.Tok == token.Local
		h.written = isName && l.Numbered
		switch {
		case !v.Type().Exists(), h.written && (l.Long || v.Type().IsVoid()):
			return nil, false
		case v.Text() != "" || v.Type().IsVoid():
			continue
		case h.isArgument:
			h.read = uint64(v.Data().Name.Offset)
			h.due = h.read
		case h.written:
			h.read = l.Number
		}
		if v.IsInstruction() && i+1 < len(values) {
			h.from = int(values[i+1].Pos())
		}
		byNumber[h.read] = append(byNumber[h.read], h)
		nextRead, nextDue = h.read+1, h.due+1
	}
	return byNumber, true
}

// renumbered returns the edits that give each holder its due number, and whether each use can mean only one of them.
// It returns none if a number has no holder, as another value would take its uses.
func (p *parser) renumbered(start int, holders map[uint64][]holder) (edits []diag.Edit, safe bool) {
	l, before, safe := p.Lexer, token.End, true
	for l.Seek(start); l.Start < p.Start; l.Next() {
		previous := before
		before = l.Tok
		isLabel := l.Tok == token.Label && p.M.Has(release.NumberedLabels)
		if l.Tok != token.Local && !isLabel || !l.Numbered {
			continue
		}
		candidates := holders[l.Number]
		if len(candidates) == 0 || len(candidates) > mostSharing || l.Long || p.types[numberedTypeMark+strconv.FormatUint(l.Number, 10)] != nil {
			return nil, false
		}
		ahead := l
		ahead.Next()
		// The block of a phi's entry stands between a comma and a bracket.
		wantsBlock := previous == token.KwLabel || previous == token.Comma && ahead.Tok == token.RightBracket
		meant, isSure := meantHolder(candidates, l.Start, wantsBlock)
		safe = safe && isSure
		if meant.due != meant.read {
			digits := strings.Trim(l.Text(), "%:")
			from := l.Start + strings.Index(l.Text(), digits)
			edits = append(edits, diag.Splice(from, from+len(digits), strconv.FormatUint(meant.due, 10)))
		}
	}
	return edits, safe
}

// mostSharing is how many values may have one number in a body that is numbered anew.
const mostSharing = 16

// meantHolder chooses among those of one number for the token at an offset.
func meantHolder(candidates []holder, at int, wantsBlock bool) (meant holder, isSure bool) {
	var fitting []holder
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
	hasRival := slices.ContainsFunc(fitting, func(h holder) bool {
		return h != meant && (h.written || h.isArgument || h.isBlock || h.at > meant.at)
	})
	if len(fitting) > 1 {
		return meant, meant.written && !hasRival
	}
	return meant, meant.written || meant.due == meant.read
}
