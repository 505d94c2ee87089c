package parse

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Quoted returns the token as a message shows it.
func (p *Parser) Quoted() string {
	if p.Tok == token.End {
		return "the end of the file"
	}
	text := p.Text()
	return "`" + diag.Clip(text[:LineEnd(text, 0)]) + "`"
}

// FirstOnLine reports whether a line break stands before the token.
func (p *Parser) FirstOnLine() bool { return p.startsLine() }

func (l *Lexer) startsLine() bool {
	return l.Previous == 0 || LineEnd(l.Source[:l.Start], l.Previous) < l.Start
}

func (p *Parser) expectedToken(kind token.Kind) {
	if kind < token.Equal {
		p.Expected(kind.String())
		return
	}
	finding := p.ExpectedOneOf("`"+kind.String()+"`", kind.String())
	if finding.Rule != rule.Syntax {
		return
	}
	if kind == token.Comma {
		p.mendImpliedType(finding)
	}
	p.guessMissing(finding, kind)
}

// Expected fails because the token is not what must come next.
func (p *Parser) Expected(what string) *diag.Finding { return p.ExpectedOneOf(what, "") }

// ExpectedOneOf is Expected, and helps with the nearest of some words, which have spaces between.
func (p *Parser) ExpectedOneOf(what, words string) *diag.Finding {
	switch {
	case !p.Stopped() && p.InUnquotedName():
		return p.refuseUnquoted()
	case p.Stopped() || p.Reported:
		p.Stop()
		return p.Errorf("", 0, "")
	case p.Tok == token.Bad:
		return p.stray(what)
	case p.Start > p.Statement && (p.FirstOnLine() || p.Tok == token.End):
		// What is missing belongs on the line before.
		next := p.Tok
		finding := p.Failf(rule.Syntax, ir.Pos(p.Previous), "expected %s at the end of this line", what)
		p.guessSurplusComma(finding, next)
		return finding
	}
	next, word := p.Tok, strings.TrimSuffix(p.Text(), ":")
	likely, help := p.likelyWords(word, words)
	if likely != nil {
		help = "did you mean `" + strings.Join(likely, "` or `") + "`?"
	}
	finding := p.Failf(rule.Syntax, p.Pos(), "expected %s, but found %s", what, p.Quoted())
	finding.Help = help
	p.guessWords(finding, word, likely...)
	p.guessSurplusComma(finding, next)
	return finding
}

// slip is a word that stands where one of some others must, which have spaces between.
type slip struct{ word, words string }

// advice is the words that a slip may be for, or else some help.
type advice struct {
	likely []string
	help   string
}

// likelyWords advises on the token. The search is made once for all like slips, and only for the first kinds of them.
func (p *Parser) likelyWords(word, words string) (likely []string, help string) {
	if classes[at(word, 0)]&wordChar == 0 || p.Faults.Silent {
		return nil, ""
	}
	if meant := p.meantWords(word, words); meant != nil {
		return meant, ""
	}
	own, isKnown := p.advised[slip{word, words}]
	if isKnown || !p.Faults.WantsDetail() {
		return own.likely, own.help
	}
	candidates := strings.Fields(words)
	if near := diag.Nearest(word, strings.FieldsSeq(words)); near != "" {
		own.likely = []string{near}
	} else if len(candidates) > 1 && len(candidates) <= 16 {
		own.help = "write " + diag.Join(candidates, "or")
	} else if near := diag.Nearest(word, p.keywords()); near != "" && p.Tok == token.Word {
		own.likely = []string{near}
	}
	if p.advised == nil {
		p.advised = map[slip]advice{}
	}
	p.advised[slip{word, words}] = own
	return own.likely, own.help
}

// meantWords returns the candidates that people mean by a word of another language. Before a type, it keeps the opcodes that suit it.
func (p *Parser) meantWords(word, words string) (meant []string) {
	if token.Meant(word) == "" {
		return nil
	}
	ahead, candidates := p.Lexer, strings.Fields(words)
	for ahead.Next(); ahead.Tok == token.Less || ahead.Tok == token.Integer || ahead.Tok == token.KwX; {
		ahead.Next()
	}
	onFloats, onIntegers := typekind.ForToken(ahead.Tok).IsFloat(), ahead.Tok == token.IntegerType
	l := Lexer{Source: token.Meant(word), Release: p.Release}
	for l.Seek(0); l.Tok != token.End; l.Next() {
		forFloats := op.ForToken(l.Tok).IsOnFloats()
		isUnsuited := forFloats && onIntegers || !forFloats && onFloats
		if slices.Contains(candidates, l.Text()) && !isUnsuited {
			meant = append(meant, l.Text())
		}
	}
	return meant
}

func (p *Parser) keywords() iter.Seq[string] {
	return func(yield func(string) bool) {
		for kind := token.FirstKeyword; kind <= token.LastKeyword; kind++ {
			if p.Release.In(kind.Releases()) && !yield(kind.String()) {
				return
			}
		}
	}
}

// stray fails on text that is no token, and names the likely cause.
func (p *Parser) stray(what string) *diag.Finding {
	rest := p.Source[p.Start:]
	r, size := utf8.DecodeRuneInString(rest)
	message, help := fmt.Sprintf("expected %s, but found %s", what, p.Quoted()), ""
	switch {
	case r == '\'' || r == '“' || r == '”':
		message, help = fmt.Sprintf("%c does not start a string", r), `use straight double quotes: "`
	case strings.HasSuffix(p.Text(), `"`):
		message, help = "this string has no closing quote", `write a quote inside a string as \22`
	case size > 1:
		message = fmt.Sprintf("%#U cannot stand outside a string or a comment", r)
	case r == utf8.RuneError || r < ' ':
		message = fmt.Sprintf("the byte 0x%02X cannot stand outside a string or a comment", rest[0])
	}
	finding := p.Failf(rule.StrayText, p.Pos(), "%s", message)
	finding.Help = help
	return finding
}

// Needs reports the token if the release is not one of those that have it here.
func (p *Parser) Needs(releases release.Set) {
	if !p.Release.In(releases) {
		p.Lacks(p.Pos(), p.Quoted(), releases).Help = token.Advice(strings.TrimPrefix(p.Text(), "#"), p.Release)
	}
}

// Lacks reports something that only other releases have, and goes on.
func (p *Parser) Lacks(at ir.Pos, what string, releases release.Set) *diag.Finding {
	cause := diag.Cause{Kind: diag.LackedSpelling, Name: what}
	if kind := p.Tok; kind >= token.FirstKeyword && at == p.Pos() && p.Release.In(kind.Releases()) {
		what += " in this place"
	}
	finding := p.Errorf(rule.OtherRelease, at, "%s", diag.Lacks(p.Release, what, releases))
	finding.Cause, finding.Needs = cause, releases
	if releases&release.Supported != 0 {
		finding.Note(0, "LLVM "+diag.Releases(releases)+" would take it, and `llvet convert --to "+p.Release.String()+"` rewrites such a module")
	}
	return finding
}

// Repeated reports a flag that may stand only once.
func (p *Parser) Repeated() {
	p.Errorf(rule.Syntax, p.Pos(), "%s is written twice", p.Quoted()).Mend("write it once", diag.Remove(p.Pos(), p.Text()))
}

// Choice reads a keyword of an enum, given the enum's lookup, description and words.
func Choice[T ~uint32](p *Parser, of func(token.Kind) (T, release.Set), what, words string) T {
	value, found := Option(p, of)
	if !found {
		p.ExpectedOneOf(what, words)
	}
	return value
}

// Option reads a keyword of an enum if one comes next.
func Option[T ~uint32](p *Parser, of func(token.Kind) (T, release.Set)) (T, bool) {
	value, releases := of(p.Tok)
	if releases != 0 {
		p.Needs(releases)
		p.Next()
	}
	return value, releases != 0
}

// Comes reports whether a keyword of an enum comes next.
func Comes[T ~uint32](p *Parser, of func(token.Kind) (T, release.Set)) bool {
	_, releases := of(p.Tok)
	return releases != 0
}

// QuotedChoice is Choice for an enum whose words stand in quotes.
func QuotedChoice[T ~uint32](p *Parser, of func(string) (T, release.Set), what, words string) T {
	at := p.Pos()
	value, releases := of(p.M.Text(p.String()))
	if releases == 0 {
		p.Errorf(rule.Syntax, at, "this is not %s", what).Help = "write " + diag.Join(strings.Fields(words), "or")
	}
	return value
}

// Named is Choice for an enum whose words are matched by their text.
func Named[T ~uint32](p *Parser, of func(string) (T, release.Set), what, words string) T {
	value, releases := of(p.Text())
	if releases == 0 {
		p.ExpectedOneOf(what, words)
	}
	p.Needs(releases)
	p.Next()
	return value
}
