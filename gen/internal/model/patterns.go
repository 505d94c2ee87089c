package model

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Pattern is a type in an intrinsic's signature: a word with its operands, as in vec(4,i32).
type Pattern struct {
	Word     string
	Operands []Pattern
}

// PatternForm is a word of the notation. Each letter of an item of Operands stands for
// one operand: r for the number of an overloaded type, n for a number, w for a
// word and t for a type.
type PatternForm struct {
	Word, Name string
	Operands   []string
	Doc        string
}

// PatternForms lists the words other than the keywords of types, iN and immarg.
var PatternForms = []PatternForm{
	{"vec", "Vector", []string{"nt"}, "a vector of Number times its part"},
	{"nxvec", "ScalableVector", []string{"nt"}, "a vector of vscale times Number times its part"},
	{"ptr", "Pointer", []string{"", "n", "nt"}, "a pointer in address space Number, to its part or else to i8"},
	{"struct", "Struct", nil, "a struct of its parts"},
	{"target", "Target", []string{"w"}, "the target type of that Name"},
	{"...", "Variadic", []string{""}, "any further arguments"},
	{"any", "Any", []string{"", "w", "ww"}, "an overloaded type of that Class"},
	{"same", "Same", []string{"r"}, "overloaded type Ref"},
	{"wider", "Wider", []string{"r"}, "Ref with elements of twice the width"},
	{"narrower", "Narrower", []string{"r"}, "Ref with elements of half the width"},
	{"part", "Part", []string{"rn"}, "one of Number equal parts of the vector Ref"},
	{"split", "Split", []string{"rn"}, "the vector Ref with each element cut into Number"},
	{"lanes", "Lanes", []string{"rt"}, "its part, in a vector as long as Ref if that is one"},
	{"lane", "Lane", []string{"r"}, "the element of the vector Ref"},
	{"ints", "Ints", []string{"r"}, "the vector Ref with integers as its elements"},
	{"to", "To", []string{"r"}, "a pointer to Ref, in any address space"},
	{"tolane", "ToLane", []string{"r"}, "a pointer to an element of the vector Ref, in any address space"},
	{"tolanes", "ToLanes", []string{"r"}, "a vector of pointers, one to each element of the vector Ref"},
}

// PatternClasses lists the words that narrow "any".
var PatternClasses = []string{"int", "float", "pointer", "scalar", "vector"}

// MostOverloads bounds the overloaded types of one signature.
const MostOverloads = 16

var (
	patternToken = regexp.MustCompile(`[\w.-]+|\S`)
	number       = regexp.MustCompile(`^-?\d+$`)
	// IntegerWord matches the name of an integer type.
	IntegerWord = regexp.MustCompile(`^i[1-9]\d*$`)
)

// FormOf returns the form of a word, if the notation has one.
func FormOf(word string) (PatternForm, bool) {
	if i := slices.IndexFunc(PatternForms, func(f PatternForm) bool { return f.Word == word }); i >= 0 {
		return PatternForms[i], true
	}
	return PatternForm{}, false
}

// Letters returns what each of count operands is.
func (f PatternForm) Letters(count int) (string, bool) {
	if f.Operands == nil {
		return strings.Repeat("t", count), true
	}
	if i := slices.IndexFunc(f.Operands, func(letters string) bool { return len(letters) == count }); i >= 0 {
		return f.Operands[i], true
	}
	return "", false
}

func (p Pattern) String() string {
	if p.Operands == nil {
		return p.Word
	}
	var operands []string
	for _, operand := range p.Operands {
		operands = append(operands, operand.String())
	}
	return p.Word + "(" + strings.Join(operands, ",") + ")"
}

// signatureParser reads "result <- parameter parameter ...".
type signatureParser struct {
	spec               *Spec
	tokens             []string
	overloads, highest int
	fault              error
}

// parseSignature returns the result, and then the parameters.
func (s *Spec) parseSignature(text string) ([]Pattern, error) {
	result, params, found := strings.Cut(text, "<-")
	p := signatureParser{spec: s, tokens: patternToken.FindAllString(result+" "+params, -1), highest: -1}
	var patterns []Pattern
	for len(p.tokens) > 0 && p.fault == nil {
		patterns = append(patterns, p.pattern())
		p.check(patterns[len(patterns)-1])
	}
	switch {
	case !found || strings.TrimSpace(result) == "":
		p.failf("a signature is a result, <- and the parameters")
	case p.highest >= p.overloads || p.overloads > MostOverloads:
		p.failf("the signature has %d overloaded types; it may have up to %d, and refer to them by numbers from 0", p.overloads, MostOverloads)
	}
	return patterns, p.fault
}

func (p *signatureParser) failf(format string, args ...any) {
	if p.fault == nil {
		p.fault = fmt.Errorf(format, args...)
	}
}

func (p *signatureParser) take(token string) bool {
	if len(p.tokens) == 0 || p.tokens[0] != token {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *signatureParser) pattern() (pattern Pattern) {
	if len(p.tokens) == 0 {
		p.failf("the signature ends too early")
		return pattern
	}
	pattern.Word, p.tokens = p.tokens[0], p.tokens[1:]
	if p.take("(") {
		for more := true; more; more = p.take(",") {
			pattern.Operands = append(pattern.Operands, p.pattern())
		}
		if !p.take(")") {
			p.failf("the operands of %s lack their )", pattern.Word)
		}
	}
	return pattern
}

func (p *signatureParser) check(pattern Pattern) {
	form, known := FormOf(pattern.Word)
	switch {
	case pattern.Word == "immarg":
		form.Operands = []string{"t", "tnn"}
	case pattern.Word == "any":
		p.overloads++
	case IntegerWord.MatchString(pattern.Word) || p.spec.KindByKeyword(pattern.Word) != nil:
		form.Operands = []string{""}
	case !known:
		p.failf("unknown type %q", pattern.Word)
	}
	letters, fits := form.Letters(len(pattern.Operands))
	if !fits {
		p.failf("%s has the wrong number of operands", pattern)
	}
	for i, letter := range letters {
		switch operand := pattern.Operands[i]; {
		case letter == 't':
			p.check(operand)
		case letter != 'w' && !number.MatchString(operand.Word), pattern.Word == "any" && !slices.Contains(PatternClasses, operand.Word):
			p.failf("%s cannot stand in %s", operand, pattern)
		case letter == 'r':
			var ref int
			fmt.Sscan(operand.Word, &ref)
			p.highest = max(p.highest, ref)
		}
	}
}

// Overloaded reports whether the pattern is or holds an overloaded type.
func (p Pattern) Overloaded() bool {
	return p.Word == "any" || slices.ContainsFunc(p.Operands, Pattern.Overloaded)
}
