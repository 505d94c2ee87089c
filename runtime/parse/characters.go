package parse

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unsafe"
)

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

// IsNameByte reports whether a name without quotes may hold a character.
func IsNameByte(c byte) bool { return classes[c]&nameChar != 0 }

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

// A loop over the characters of a token ends in a branch that the processor cannot
// predict, so the common tokens are classified a window of eight at a time. The
// result has the top bit of each byte set where the character is of the class.
const (
	windowSize = 8
	eachByte   = 0x0101010101010101
	topBits    = 0x80 * eachByte
)

// window returns the characters from i on, and zeros past the end. The text is at least a window long.
func window(src string, i int) uint64 {
	if last := len(src) - windowSize; i > last {
		return load(src, last) >> (8 * uint(i-last))
	}
	return load(src, i)
}

// load is window where the caller has checked the bounds.
func load(src string, i int) uint64 {
	return binary.LittleEndian.Uint64((*[windowSize]byte)(unsafe.Add(unsafe.Pointer(unsafe.StringData(src)), i))[:])
}

// peek is at where the caller has checked the bounds.
func peek(src string, i int) byte {
	return *(*byte)(unsafe.Add(unsafe.Pointer(unsafe.StringData(src)), i))
}

// between classifies ASCII. What a larger byte carries into its successors is harmless, as it ends the token.
func between(chars, least, most uint64) uint64 {
	return (chars + (0x80-least)*eachByte) &^ (chars + (0x7f-most)*eachByte)
}

func digits(chars uint64) uint64 { return between(chars, '0', '9') }

// delimiters is right up to the first character below '-'. Of those, only '$' can be in a name.
func delimiters(chars uint64) uint64 { return below(chars, '-') }

// below is right up to the first character that is less than a bound.
func below(chars, bound uint64) uint64 { return (chars - bound*eachByte) &^ chars & topBits }

// before returns the mask of the characters before the first of a class.
func before(class uint64) uint64 { return (class ^ (class - 1)) >> 8 }

// number returns the value of the digits, at least one, that a window starts with.
func number(chars uint64, count int) uint64 {
	// Neighbouring digits are joined into numbers of two, four and eight.
	joined := chars << (-8 * count & 63) & (0x0f * eachByte)
	joined = joined * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	joined = joined * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return joined * (10000<<32 + 1) >> 32
}

func letters(chars uint64) uint64 { return between(chars|0x20*eachByte, 'a', 'z') }

func wordChars(chars uint64) uint64 {
	return letters(chars) | between(chars, '0', '9') | between(chars, '_', '_')
}

// leading counts the characters at the start of a window that are of the class.
func leading(class uint64) int { return bits.TrailingZeros64(^class&topBits) >> 3 }

// nameEnd returns the first offset from i on whose character cannot be in a name.
func nameEnd(src string, i int) int {
	for {
		count := leading(wordChars(window(src, i)))
		i += count
		if count < windowSize {
			if !IsNameByte(at(src, i)) {
				return i
			}
			i++
		}
	}
}

// LineStart returns the offset after the last line break before i, or 0.
func LineStart(src string, i int) int { return strings.LastIndexAny(src[:i], "\r\n") + 1 }

// LineEnd returns the offset of the first line break from i on, or the length of the text.
func LineEnd(src string, i int) int {
	for i+windowSize <= len(src) && between(load(src, i)&^topBits, '\n', '\r')&topBits == 0 {
		i += windowSize
	}
	for i < len(src) && src[i] != '\n' && src[i] != '\r' {
		i++
	}
	return i
}
