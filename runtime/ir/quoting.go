package ir

import "strings"

const hexDigits = "0123456789ABCDEF"

func appendEscape(out []byte, c byte) []byte {
	return append(out, '\\', hexDigits[c>>4], hexDigits[c&15])
}

// AppendQuoted spells a string literal. Some releases write a backslash as two, and not by its code.
func AppendQuoted(out []byte, text string, doublesBackslashes bool) []byte {
	out = append(out, '"')
	start := 0
	for i := range len(text) {
		c := text[i]
		if classes[c]&needsEscape == 0 {
			continue
		}
		out = append(out, text[start:i]...)
		if c == '\\' && doublesBackslashes {
			out = append(out, c, c)
		} else {
			out = appendEscape(out, c)
		}
		start = i + 1
	}
	return append(append(out, text[start:]...), '"')
}

// Quote writes a string literal.
func Quote(text string) string { return string(AppendQuoted(nil, text, false)) }

// What a character means for a name or a string that has it.
const (
	quotedByLLVM byte = 1 << iota // LLVM reads the name without quotes, but writes it with them
	needsQuotes
	needsEscape
)

// classes holds those. Mangled names are much of a text, and a table spares them the branches.
var classes = func() (table [256]byte) {
	for i := range table {
		switch c := byte(i); {
		case c == '$':
			table[c] = quotedByLLVM
		case c < ' ' || c > '~' || c == '"' || c == '\\':
			table[c] = needsQuotes | needsEscape
		case c|0x20-'a' >= 26 && !isDigit(c) && c != '_' && c != '.' && c != '-':
			table[c] = needsQuotes
		}
	}
	return table
}()

func isDigit(c byte) bool { return c-'0' < 10 }

// classOf joins the classes of a name's characters.
func classOf(name string) (class byte) {
	if name == "" {
		return needsQuotes
	}
	for ; len(name) >= 4; name = name[4:] {
		class |= classes[name[0]] | classes[name[1]] | classes[name[2]] | classes[name[3]]
	}
	for i := range len(name) {
		class |= classes[name[i]]
	}
	return class
}

// AppendName spells a name without its sigil, in quotes where LLVM writes them.
func AppendName(out []byte, name string, doublesBackslashes bool) []byte {
	if classOf(name) == 0 && !isDigit(name[0]) {
		return append(out, name...)
	}
	return AppendQuoted(out, name, doublesBackslashes)
}

// QuoteName writes a name or a number as it follows % or @ in a message, in quotes if a character needs them.
func QuoteName(name string) string {
	if classOf(name)&needsQuotes == 0 {
		return name
	}
	return Quote(name)
}

// AppendMetadataName spells the name of an attachment or of named metadata, which has escapes and no quotes.
func AppendMetadataName(out []byte, name string) []byte {
	for i, c := range []byte(name) {
		if classes[c]&needsQuotes != 0 || i == 0 && isDigit(c) {
			out = appendEscape(out, c)
		} else {
			out = append(out, c)
		}
	}
	return out
}

// Unescape decodes the inside of a string literal.
func Unescape(text string) string {
	var out []byte
	for {
		before, rest, found := strings.Cut(text, `\`)
		if !found && out == nil {
			return text
		}
		if out = append(out, before...); !found {
			return string(out)
		}
		c, size := escaped(rest)
		out, text = append(out, c), rest[size:]
	}
}

// UnescapedLen returns the length of what Unescape would.
func UnescapedLen(text string) int {
	length := len(text)
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' {
			_, size := escaped(text[i+1:])
			i, length = i+size, length-size
		}
	}
	return length
}

// escaped returns the byte that a backslash stands for, and how much of the text after it that takes.
func escaped(rest string) (c byte, size int) {
	switch {
	case rest != "" && rest[0] == '\\':
		return '\\', 1
	case len(rest) >= 2 && HexDigit(rest[0])|HexDigit(rest[1]) < 16:
		return HexDigit(rest[0])<<4 | HexDigit(rest[1]), 2
	}
	return '\\', 0
}

// HexDigit returns the value of a hexadecimal digit, or 16 for another character.
func HexDigit(c byte) byte {
	switch {
	case c-'0' < 10:
		return c - '0'
	case c|0x20-'a' < 6:
		return c | 0x20 - 'a' + 10
	}
	return 16
}
