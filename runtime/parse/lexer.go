package parse

import (
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/token"
)

// Lexer reads tokens one at a time.
type Lexer struct {
	Source  string
	Release release.Release
	Tok     token.Kind
	// Start and End bound the token, and Previous is the End of the one before.
	Start, End, Previous int
	// Number holds the low 64 bits of an integer, the width of an integer type, or
	// the number of a name that is Numbered.
	Number uint64
	// Numbered marks a name such as %1, Negative an integer with a sign, and Long
	// a number that Number may not hold exactly.
	Numbered, Negative, Long bool
}

const (
	wordChar = 1 << iota // may be in a keyword
	nameChar             // may be in a name or a label
	digitChar
)

// classes holds the classes of each character below 128, in a constant so that nothing builds it.
const classes = "" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x00\x00\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00\x00\x02\x02\x00\x07\x07\x07\x07\x07\x07\x07\x07\x07\x07\x00\x00\x00\x00\x00\x00" +
	"\x00\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x00\x00\x00\x00\x03" +
	"\x00\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x00\x00\x00\x00\x00" +
	noClass + noClass + noClass + noClass

const noClass = "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"

// skip returns the first offset from i on whose character is not of the class.
func skip(src string, i int, class byte) int {
	for uint(i) < uint(len(src)) && classes[src[i]]&class != 0 {
		i++
	}
	return i
}

// at returns a character, or 0 past the end.
func at(src string, i int) byte {
	if uint(i) < uint(len(src)) {
		return src[i]
	}
	return 0
}

// Seek reads the token at or after an offset.
func (l *Lexer) Seek(offset int) {
	l.Tok, l.End = token.End, offset
	l.Next()
}

// Text returns the token as it is written.
func (l *Lexer) Text() string { return l.Source[l.Start:l.End] }

// Next reads the next token, unless the current one is Stop, and returns its kind.
func (l *Lexer) Next() token.Kind {
	if l.Tok == token.Stop {
		return token.Stop
	}
	src, i := l.Source, l.End
	l.Previous = i
	for ; uint(i) < uint(len(src)); i++ {
		c := src[i]
		if c == ' ' {
			continue
		}
		l.Start = i
		switch c {
		case '\n', '\t', '\r', 0:
			continue
		case ';':
			i = LineEnd(src, i) - 1
			continue
		case '/':
			if length := l.blockComment(); length > 0 {
				i += length - 1
				continue
			}
			l.Tok, l.End = token.Bad, i+1
		case ',':
			l.Tok, l.End = token.Comma, i+1
		case '%':
			l.name(token.Local)
		case '@':
			l.name(token.Global)
		case '!':
			l.metadata()
		case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '-', '+':
			l.number()
		case '"':
			if l.quoted(token.String, i); l.Tok == token.String && at(src, l.End) == ':' {
				l.Tok, l.Numbered = token.Label, false
				l.End++
			}
		case '#', '^', '$', '.':
			l.rare(c)
		default:
			if classes[c]&wordChar != 0 {
				l.word()
			} else {
				l.Tok, l.End = token.Punctuation(c), i+1
			}
		}
		return l.Tok
	}
	l.Tok, l.Start, l.End = token.End, len(src), len(src)
	return token.End
}

// LineEnd returns the offset of the first line break from i on, or the length of the text.
func LineEnd(src string, i int) int {
	for ; i < len(src); i++ {
		if c := src[i]; c == '\n' || c == '\r' {
			break
		}
	}
	return i
}

// blockComment returns the length of the comment at Start, or 0.
func (l *Lexer) blockComment() int {
	if rest, opens := strings.CutPrefix(l.Source[l.Start:], "/*"); opens && l.Release.In(release.BlockComments) {
		if end := strings.Index(rest, "*/"); end >= 0 {
			return end + len("/**/")
		}
	}
	return 0
}

// label reads a label, if the name characters from i on end in a colon.
func (l *Lexer) label(i int) bool {
	if i = skip(l.Source, i, nameChar); at(l.Source, i) != ':' {
		return false
	}
	l.Tok, l.End, l.Numbered = token.Label, i+1, false
	return true
}

func (l *Lexer) word() {
	src, start := l.Source, l.Start
	end := skip(src, start+1, wordChar)
	if c := at(src, end); (c == ':' || classes[c] != 0) && l.label(end) {
		return
	}
	l.End = end
	if classes[at(src, start+1)]&digitChar != 0 && l.numberedWord() {
		return
	}
	word := src[start:end]
	var head, tail uint64
	if start+16 <= len(src) {
		head, tail = load64(src[start:start+8]), load64(src[start+8:start+16])
	} else {
		padded := word + noClass
		head, tail = load64(padded[:8]), load64(padded[8:16])
	}
	if bits := 8 * uint(len(word)); bits < 64 {
		head, tail = head&(1<<bits-1), 0
	} else if bits < 128 {
		tail &= 1<<((bits-64)&63) - 1
	}
	if l.Tok = token.Lookup(word, head, tail); l.Tok == token.Word && strings.HasPrefix(word, "cc") && classes[at(word, 2)]&digitChar != 0 {
		l.Tok, l.End = token.KwCc, start+2
	}
}

func load64(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 | uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// numberedWord reads a word whose second character is a digit: i32, b8, u0x1F or f0x3C00.
func (l *Lexer) numberedWord() bool {
	switch word := l.Text(); word[0] {
	case 'i':
		l.Tok, l.End = token.IntegerType, l.decimal(l.Start+1)
	case 'b':
		l.Tok, l.End = token.ByteType, l.decimal(l.Start+1)
	case 'u', 's', 'f':
		if len(word) < 4 || word[1:3] != "0x" || skipHex(word, 3) != len(word) {
			return false
		}
		if l.Tok = token.Float; word[0] != 'f' {
			l.hexInteger()
		}
	default:
		return false
	}
	return true
}

// name reads what follows a sigil.
func (l *Lexer) name(kind token.Kind) {
	src, i := l.Source, l.Start+1
	l.Tok, l.Numbered = kind, false
	switch c := at(src, i); {
	case classes[c]&digitChar != 0:
		l.End, l.Numbered = l.decimal(i), true
	case classes[c] != 0:
		l.End = skip(src, i+1, nameChar)
	case c == '"':
		l.quoted(kind, i)
	default:
		l.Tok, l.End = token.Bad, i
	}
}

// quoted reads up to the quote that closes the one at i.
func (l *Lexer) quoted(kind token.Kind, i int) {
	l.Tok, l.End = kind, i+2+strings.IndexByte(l.Source[i+1:], '"')
	if l.End == i+1 || classes[at(l.Source, l.End)]&wordChar != 0 && l.runsAway() {
		l.Tok, l.End = token.Bad, i+1
	}
}

// runsAway reports whether a string lacks its closing quote, and has ended at the
// opening one of a later line. The unknown word behind it makes the file invalid anyway.
func (l *Lexer) runsAway() bool {
	ahead := *l
	return strings.Contains(l.Text(), "\n") && ahead.Next() == token.Word
}

func (l *Lexer) metadata() {
	src, i := l.Source, l.Start+1
	if classes[at(src, i)]&digitChar != 0 {
		l.Tok, l.End = token.MetadataNumber, l.decimal(i)
		return
	}
	for i = skip(src, i, nameChar); at(src, i) == '\\'; {
		i = skip(src, i+1, nameChar)
	}
	if l.Tok, l.End = token.MetadataName, i; i == l.Start+1 {
		l.Tok = token.Bang
	}
}

func (l *Lexer) rare(c byte) {
	i := l.Start
	numbered := classes[at(l.Source, i+1)]&digitChar != 0
	switch {
	case c == '#' && numbered:
		l.Tok, l.End = token.Group, l.decimal(i+1)
	case c == '^' && numbered:
		l.Tok, l.End = token.Summary, l.decimal(i+1)
	case (c == '$' || c == '.') && l.label(i):
	case c == '$' && !numbered:
		l.name(token.Comdat)
	case strings.HasPrefix(l.Source[i:], "..."):
		l.Tok, l.End = token.Ellipsis, i+3
	default:
		l.Tok, l.End = token.Punctuation(c), i+1
	}
}
