package bitstream

import (
	"math"
	"math/bits"
)

// Field says how an abbreviation holds an operand.
type Field field

// Literal is a field that takes no bits, and holds one number.
func Literal(number uint64) Field { return Field{value: number} }

// Fixed is a field of 1 to 32 bits.
func Fixed(width uint8) Field { return Field{encoding: asFixed, width: width} }

// VBR is a field of as many chunks of a width as its number needs.
func VBR(width uint8) Field { return Field{encoding: asVBR, width: width} }

// Char6 is a field for a letter, a digit, a dot or an underscore.
func Char6() Field { return Field{encoding: asChar6} }

// Blob is a field for all the characters of a record, as bytes that start at a word.
func Blob() Field { return Field{encoding: asBlob} }

// char6Codes holds one more than the code of each character that has one.
var char6Codes = func() (codes [256]uint8) {
	for code, character := range char6Alphabet {
		codes[character] = uint8(code + 1)
	}
	return codes
}()

func (f *Field) holds(value uint64) bool {
	switch f.encoding {
	case asLiteral:
		return value == f.value
	case asFixed:
		return value>>(f.width&63) == 0
	case asChar6:
		return value <= math.MaxUint8 && char6Codes[value] != 0
	}
	return f.encoding == asVBR
}

// Abbreviation is a short way to write some records of a code.
type Abbreviation struct {
	Code    uint32
	Scalars []Field
	// Rest, unless it is the zero Field, holds each of any number of further operands, or is a Blob.
	Rest Field
}

func (a *Abbreviation) fits(operands []uint64, text string) bool {
	extra := len(operands) - len(a.Scalars)
	if extra < 0 || a.Rest.encoding == asLiteral && extra+len(text) > 0 {
		return false
	}
	for i := range a.Scalars {
		if !a.Scalars[i].holds(operands[i]) {
			return false
		}
	}
	for _, operand := range operands[len(a.Scalars):] {
		if !a.Rest.holds(operand) {
			return false
		}
	}
	for i := 0; i < len(text) && a.Rest.encoding != asBlob; i++ {
		if !a.Rest.holds(uint64(text[i])) {
			return false
		}
	}
	return true
}

// numbered is an abbreviation with its ID.
type numbered struct {
	Abbreviation
	id uint64
}

// Scheme holds the abbreviations of one kind of block.
type Scheme struct {
	block uint32
	// width is that of the IDs.
	width    uint
	all      []Abbreviation
	byCode   [][]*numbered
	isShared bool
}

// NewScheme returns the scheme of a block.
func NewScheme(block uint32, all []Abbreviation) *Scheme {
	s := &Scheme{block: block, width: uint(bits.Len(uint(idFirst + len(all) - 1))), all: all}
	for i, a := range all {
		s.byCode = append(s.byCode, make([][]*numbered, max(int(a.Code)+1-len(s.byCode), 0))...)
		s.byCode[a.Code] = append(s.byCode[a.Code], &numbered{a, uint64(idFirst + i)})
	}
	return s
}

func (s *Scheme) forCode(code uint32) []*numbered {
	if s == nil || int(code) >= len(s.byCode) {
		return nil
	}
	return s.byCode[code]
}
