package parse

import (
	"math/bits"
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
	// escaped marks a metadata name with a backslash.
	escaped bool
	// unclosed counts the bytes at the end in which no block comment is known to close.
	unclosed int
}

// Seek reads the token at or after an offset.
func (l *Lexer) Seek(offset int) {
	if len(l.Source) < windowSize {
		l.Source += "        "[len(l.Source):]
	}
	l.Tok, l.End = token.End, offset
	l.Next()
}

// Text returns the token as it is written.
func (l *Lexer) Text() string { return l.Source[l.Start:l.End] }

// lookahead is how far Next may read from where it is.
const lookahead = 2 + 2*windowSize

// Next reads the next token, unless the current one is Stop, and returns its kind.
// It reads the commonest tokens itself, a window at a time, and leaves the others to anyToken.
func (l *Lexer) Next() token.Kind {
	if l.Tok == token.Stop {
		return token.Stop
	}
	i := l.End
	l.Previous = i
	for i < len(l.Source)-lookahead {
		chars := load(l.Source, i)
		if byte(chars) == ' ' {
			i++
			chars = load(l.Source, i)
		}
		l.Start = i
		if byte(chars) < 'a' {
			switch byte(chars) {
			case ',':
				l.Tok, l.End = token.Comma, i+1
				return token.Comma
			case '(', ')', '=', '[', ']':
				l.Tok, l.End = token.Punctuation(byte(chars)), i+1
				return l.Tok
			case ';':
				i = LineEnd(l.Source, i)
				continue
			case '@':
				l.name(token.Global)
				return l.Tok
			case '%':
				chars := load(l.Source, i+1)
				count := leading(digits(chars))
				if uint(count-1) >= windowSize-1 {
					l.name(token.Local)
					return l.Tok
				}
				l.Tok, l.End, l.Number, l.Long, l.Numbered = token.Local, i+1+count, number(chars, count), false, true
				return token.Local
			case '!':
				chars := load(l.Source, i+1)
				if count := leading(digits(chars)); uint(count-1) < windowSize-1 {
					l.Tok, l.End, l.Number, l.Long = token.MetadataNumber, i+1+count, number(chars, count), false
					return token.MetadataNumber
				}
				// Such as !dbg or !DILocation, with a space or a bracket behind it.
				count := leading(letters(chars))
				if count == windowSize {
					count += leading(letters(load(l.Source, i+1+windowSize)))
				}
				if after := peek(l.Source, i+1+count); count > 0 && (after == ' ' || after == '(') {
					l.Tok, l.End, l.escaped = token.MetadataName, i+1+count, false
					return token.MetadataName
				}
				l.metadata()
				return l.Tok
			case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
				count := leading(digits(chars))
				if after := peek(l.Source, i+count); after == ':' {
					l.Tok, l.End, l.Number, l.Long, l.Numbered = token.Label, i+count+1, number(chars, count), false, true
					return token.Label
				} else if after >= '-' || after == '$' {
					return l.anyToken(i)
				}
				l.Number = chars & 15
				if count > 1 {
					l.Number = number(chars, count)
				}
				l.Tok, l.End, l.Long, l.Negative = token.Integer, i+count, false, false
				return token.Integer
			default:
				if byte(chars) != '\n' && byte(chars) != ' ' {
					return l.anyToken(i)
				}
				for ; chars == ' '*eachByte && i < len(l.Source)-lookahead; chars = load(l.Source, i) {
					i += windowSize
				}
				if byte(chars) == '\n' || byte(chars) == ' ' {
					i += 1 + bits.TrailingZeros64(chars>>8^' '*eachByte)>>3
				}
				continue
			}
		}
		var known *token.Known
		if stops := delimiters(chars | 0x40); stops != 0 {
			l.End = i + bits.TrailingZeros64(stops)>>3
			known = token.Short(chars&before(stops), 0)
		} else if tail := load(l.Source, i+windowSize); delimiters(tail) != 0 {
			l.End = i + windowSize + bits.TrailingZeros64(delimiters(tail))>>3
			known = token.Short(chars, tail&before(delimiters(tail)))
		}
		if known == nil || peek(l.Source, l.End) == '$' {
			break
		}
		l.Tok, l.Number, l.Numbered, l.Negative, l.Long, l.escaped = known.Kind, uint64(known.Width), false, false, false, false
		return known.Kind
	}
	return l.anyToken(i)
}

// anyToken reads the token at or after i.
func (l *Lexer) anyToken(i int) token.Kind {
	src := l.Source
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
		case '%':
			l.name(token.Local)
		case '@':
			l.name(token.Global)
		case '!':
			l.metadata()
		case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '-', '+':
			l.number()
		case '"':
			l.quoted(token.String, i)
			if l.Tok == token.String && at(src, l.End) == ':' {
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

// blockComment returns the length of the comment at Start, or 0.
func (l *Lexer) blockComment() int {
	if rest, opens := strings.CutPrefix(l.Source[l.Start:], "/*"); opens && l.Release.In(release.BlockComments) && l.Start < len(l.Source)-l.unclosed {
		// LLVM takes the character after each star with it, and so misses the end of /** a **/.
		for i := 0; i+1 < len(rest); i++ {
			if rest[i] != '*' {
				continue
			}
			i++
			if rest[i] == '/' {
				return len("/*") + i + 1
			}
		}
		l.unclosed = len(l.Source) - l.Start
	}
	return 0
}

// label reads a label, if the name characters from i on end in a colon.
func (l *Lexer) label(i int) bool {
	i = nameEnd(l.Source, i)
	if at(l.Source, i) != ':' {
		return false
	}
	l.Tok, l.End, l.Numbered = token.Label, i+1, false
	return true
}

func (l *Lexer) word() {
	src, start := l.Source, l.Start
	head, tail := window(src, start), uint64(0)
	length := leading(wordChars(head))
	if length < windowSize {
		head &= 1<<(8*length&63) - 1
	} else {
		tail = window(src, start+windowSize)
		if more := leading(wordChars(tail)); more < windowSize {
			tail &= 1<<(8*more&63) - 1
			length += more
		} else {
			length = skip(src, start+2*windowSize, wordChar) - start
		}
	}
	end := start + length
	switch c := at(src, end); {
	case c == ':':
		l.Tok, l.End, l.Numbered = token.Label, end+1, false
		return
	case classes[c] != 0 && l.label(end):
		return
	}
	l.End = end
	if byte(head>>8)-'0' < 10 && l.numberedWord() {
		return
	}
	word := src[start:end]
	l.Tok = token.Lookup(word, head, tail)
	if l.Tok == token.Word && strings.HasPrefix(word, "cc") && classes[at(word, 2)]&digitChar != 0 {
		l.Tok, l.End = token.KwCc, start+2
	}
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
		l.Tok = token.Float
		if word[0] != 'f' {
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
		l.End = nameEnd(src, i)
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
	for i, l.escaped = nameEnd(src, i), false; at(src, i) == '\\'; {
		i, l.escaped = nameEnd(src, i+1), true
	}
	l.Tok, l.End = token.MetadataName, i
	if i == l.Start+1 {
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
