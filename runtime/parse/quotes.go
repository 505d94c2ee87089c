package parse

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// This file is about names that need quotes and have none, such as %is?odd. The lexer cuts them into several tokens.

// longestUnquoted is how far the end of such a name is sought.
const longestUnquoted = 1 << 9

// unquoted is such a name.
type unquoted struct {
	// start is the offset of its sigil, and end the one after the name.
	start, end int
	// isSure says that the text can mean nothing else.
	isSure bool
}

func isSigil(c byte) bool { return c == '%' || c == '@' || c == '$' }

// plainEnd returns where the lexer ends the name whose sigil is at an offset.
func plainEnd(src string, start int) int {
	if classes[at(src, start+1)]&digitChar != 0 {
		return skip(src, start+1, digitChar)
	}
	return skip(src, start+1, nameChar)
}

// runEnd returns the first offset from i on that holds white space, a quote, the start of a comment or one of some marks.
func runEnd(src string, i int, marks string) int {
	limit := min(len(src), i+longestUnquoted)
	for i < limit && src[i] > ' ' && src[i] != '"' && src[i] != ';' && strings.IndexByte(marks, src[i]) < 0 {
		i++
	}
	return i
}

// likelyEnd returns where the name whose sigil is at an offset seems to end. The arguments of a template are part of it.
func likelyEnd(src string, start int) int {
	end := runEnd(src, start, "(),=]}<")
	for at(src, end) == '<' {
		end = runEnd(src, templateEnd(src, end), "(),=]}<")
	}
	return end
}

// templateEnd returns the offset after the > that closes a <, or else after the <.
func templateEnd(src string, opening int) int {
	depth := 0
	for i := opening; i < opening+longestUnquoted && at(src, i) >= ' ' && !strings.ContainsRune(`";=%@`, rune(src[i])); i++ {
		switch src[i] {
		case '<':
			depth++
		case '>':
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return opening + 1
}

// definedEnd returns the end of the name whose sigil is at an offset, if it needs quotes and an = follows it, or else 0.
func definedEnd(src string, start int) int {
	for _, end := range []int{likelyEnd(src, start), runEnd(src, start, "=,")} {
		if end > plainEnd(src, start) && strings.HasPrefix(strings.TrimLeft(src[end:], " \t"), "=") {
			return end
		}
	}
	return 0
}

// canOnlyBeName reports whether a text has no look of an array, a call, a label or a pointer, and
// nothing that cannot be seen. Digits with marks may rather be a number with a slip, and that would count.
func canOnlyBeName(name string) bool {
	if strings.ContainsFunc(name, unicode.IsDigit) && !strings.ContainsFunc(name, unicode.IsLetter) {
		return false
	}
	isHidden := func(r rune) bool { return !unicode.IsPrint(r) || r == utf8.RuneError }
	return !strings.ContainsAny(name, `[]{}()\`) && strings.TrimRight(name, ":*+&|^/") == name && !strings.ContainsFunc(name, isHidden)
}

// isOddName reports whether the text has a name, with its sigil, in quotes or as one that can only be defined.
func (p *Parser) isOddName(name string) bool {
	if p.oddNames == nil && !p.Faults.Silent {
		p.oddNames = oddNamesIn(p.Lexer)
	}
	return p.oddNames[name]
}

func oddNamesIn(l Lexer) map[string]bool {
	names := map[string]bool{}
	for l.Seek(0); l.Tok != token.End; l.Next() {
		switch text := l.Text(); {
		case l.Tok == token.Label && !l.Numbered && (text[0] == '"' || classes[text[0]]&digitChar != 0):
			names["%"+strings.Trim(text[:len(text)-1], `"`)] = true
		case !isSigil(text[0]):
		case at(text, 1) == '"':
			names[text[:1]+strings.Trim(text[1:], `"`)] = true
		case l.startsLine():
			if end := definedEnd(l.Source, l.Start); end != 0 && canOnlyBeName(l.Source[l.Start+1:end]) {
				names[l.Source[l.Start:end]] = true
			}
		}
	}
	return names
}

// knownEnd returns the end of the longest odd name that stands at an offset, or 0.
func (p *Parser) knownEnd(start int) int {
	src := p.Source
	for end := max(likelyEnd(src, start), runEnd(src, start, ",")); end > plainEnd(src, start); end-- {
		endsName := at(src, end) <= ' ' || strings.ContainsRune("(),;=[]{}>*", rune(src[end]))
		if endsName && p.isOddName(src[start:end]) {
			return end
		}
	}
	return 0
}

// runsOn reports whether what follows the plain part of the name at an offset cannot rightly follow a name.
func runsOn(src string, start int) bool {
	next := at(src, plainEnd(src, start))
	return next > ' ' && !strings.ContainsRune(`"(),;=[]{}>*!%@`, rune(next))
}

// unquotedAt returns the name whose sigil is at an offset, if it seems to need quotes.
func (p *Parser) unquotedAt(start int) (name unquoted, found bool) {
	src := p.Source
	if next := at(src, plainEnd(src, start)); next <= ' ' || next == ',' || next == '"' {
		return name, false
	}
	if start == p.Statement {
		if end := definedEnd(src, start); end != 0 {
			return unquoted{start, end, canOnlyBeName(src[start+1 : end])}, true
		}
	}
	if end := p.knownEnd(start); end != 0 {
		return unquoted{start, end, true}, true
	}
	end := start + len(strings.TrimRight(src[start:likelyEnd(src, start)], "*"))
	statement := src[p.Statement:]
	inHeader := strings.HasPrefix(statement, token.KwDefine.String()) || strings.HasPrefix(statement, token.KwDeclare.String())
	defines := inHeader && strings.ContainsRune("(,)", rune(at(src, end))) && end > plainEnd(src, start) && canOnlyBeName(src[start+1:end])
	// A label with a sigil is another mistake.
	isLabel := start == p.Statement && src[end-1] == ':'
	return unquoted{start, end, defines}, defines || runsOn(src, start) && !isLabel
}

// unquotedHere returns the name that the token is a part of, if it seems to need quotes.
func (p *Parser) unquotedHere() (name unquoted, found bool) {
	if p.Tok == token.Bad && isSigil(at(p.Source, p.Start)) && p.Start != p.nameEndBefore() {
		return p.unquotedAt(p.Start)
	}
	if p.Start == p.Statement && p.startsLine() || p.Start != p.nameEndBefore() {
		return name, false
	}
	return p.unquotedAt(p.sigilBefore())
}

// sigilBefore returns the offset before the characters of a name that the token follows without a space.
func (p *Parser) sigilBefore() int {
	i := p.Start - 1
	for classes[at(p.Source, i)] != 0 {
		i--
	}
	if next := at(p.Source, i+1); next == '$' && !isSigil(at(p.Source, i)) {
		return i + 1
	}
	return i
}

// nameEndBefore returns where the token before this one ends, if it is a name that this one touches, or else -1.
func (p *Parser) nameEndBefore() int {
	if sigil := p.sigilBefore(); p.Previous == p.Start && isSigil(at(p.Source, sigil)) {
		return plainEnd(p.Source, sigil)
	}
	return -1
}

// InUnquotedName reports whether the token is a part of a name that needs quotes, other than a first part that is a name itself.
func (p *Parser) InUnquotedName() bool {
	_, found := p.unquotedHere()
	return found
}

// AtUnquotedDefinition reports whether a name comes next that needs quotes, and then an =.
func (l *Lexer) AtUnquotedDefinition() bool {
	return isSigil(at(l.Source, l.Start)) && definedEnd(l.Source, l.Start) != 0
}

// refuseUnquoted fails on the name that the token is a part of.
func (p *Parser) refuseUnquoted() *diag.Finding {
	name, _ := p.unquotedHere()
	text, rest := p.Source[name.start+1:name.end], p.Lexer
	finding := p.Failf(rule.StrayText, p.Pos(), "%s", needsQuotes(text))
	finding.Help = "write " + p.Source[name.start:name.start+1] + inQuotes(text)
	if strings.Contains(text, `\`) {
		return finding
	}
	edits := quotesAround(name.start+1, name.end)
	// The rest of the statement goes unread, and may be a table of such names.
	for rest.Seek(name.end); name.isSure && rest.inStatement(); rest.Next() {
		if !isSigil(at(rest.Source, rest.Start)) || !runsOn(rest.Source, rest.Start) {
			continue
		}
		if other, found := p.unquotedAt(rest.Start); found && other.isSure {
			edits = append(edits, quotesAround(other.start+1, other.end)...)
			rest.End = other.end
		}
	}
	finding.Offer(name.isSure, "put the name in quotes", edits...)
	return finding
}

// unquotedLabelEnd returns the offset of the colon of a label that comes next, ends its line and needs quotes, or else 0.
func (l *Lexer) unquotedLabelEnd() int {
	end := runEnd(l.Source, l.Start, "%@([{")
	text, after := l.Source[l.Start:end], at(strings.TrimLeft(l.Source[end:], " \t"), 0)
	if len(text) < 2 || text[len(text)-1] != ':' || after > ' ' && after != ';' || !l.startsLine() {
		return 0
	}
	if strings.Contains(text, "/*") || strings.Contains(text, "//") || l.Tok == token.Label && (at(l.Source, l.End) != ':' || end == l.End+1) {
		return 0
	}
	return end - 1
}

// AtUnquotedLabel reports whether a label comes next that needs quotes.
func (l *Lexer) AtUnquotedLabel() bool { return l.unquotedLabelEnd() != 0 }

// UnquotedLabel reports and reads such a label.
func (p *Parser) UnquotedLabel() ir.Str {
	start, end := p.Start, p.unquotedLabelEnd()
	text := p.Source[start:end]
	// A label may start with a digit.
	finding := p.Errorf(rule.StrayText, p.Pos(), "%s", needsQuotes(strings.TrimLeft(text, "0123456789")))
	finding.Help = "write " + inQuotes(text) + ":"
	if !strings.Contains(text, `\`) {
		finding.Offer(canOnlyBeName(text), "put the name in quotes", quotesAround(start, end)...)
	}
	p.Seek(end + len(":"))
	return ir.Str{Offset: uint32(start), Len: uint32(end - start)}
}

func needsQuotes(name string) string {
	plain := skip(name, 0, nameChar)
	if plain == len(name) {
		return "a name cannot start with a digit unless it is in quotes"
	}
	odd, _ := utf8.DecodeRuneInString(name[plain:])
	return diag.Format("a name cannot hold %q unless it is in quotes", odd)
}

func inQuotes(name string) string { return `"` + diag.Clip(strings.ReplaceAll(name, `\`, `\5C`)) + `"` }

func quotesAround(start, end int) []diag.Edit {
	return []diag.Edit{diag.Insert(start, `"`), diag.Insert(end, `"`)}
}
