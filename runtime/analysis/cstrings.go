package analysis

import (
	"iter"
	"strings"

	"github.com/llvet/llvet/generated/libc"
	"github.com/llvet/llvet/runtime/ir"
)

// StringArgument is a constant that a function of C reads up to a NUL.
type StringArgument struct {
	ir.Value
	Variable ir.Global
	// Text is what comes before the NUL, and Ends says that there is one.
	Text string
	Ends bool
	// Index is that of the argument.
	Index int
	Kind  libc.Kind
}

// longestString bounds the spelling of the strings that are read, since many calls may share one.
const longestString = 2048

// Strings yields the arguments of a call that are strings and point into a constant array of characters.
func (s *BodySurvey) Strings(call LibraryCall) iter.Seq[StringArgument] {
	return func(yield func(StringArgument) bool) {
		for i, param := range call.Known.Params {
			if !isString(param.Kind) {
				continue
			}
			at := s.locate(call.Arg(i))
			variable := s.m.Value(at.base).AsGlobal()
			held := variable.Initializer()
			if !variable.Header().Constant || held.Kind() != ir.StringValue || held.Data().Name.Len > longestString {
				continue
			}
			all := held.Text()
			if at.offset < 0 || at.offset >= int64(len(all)) {
				continue
			}
			text, _, ends := strings.Cut(all[at.offset:], "\x00")
			if !yield(StringArgument{call.Arg(i), variable, text, ends, i, param.Kind}) {
				return
			}
		}
	}
}

// StrayBackslash returns the first backslash in the spelling of a string constant that starts
// no escape of LLVM, with the character after it. It returns "" if there is none.
func StrayBackslash(constant ir.Value) string {
	d := constant.Data()
	if d.Kind != ir.StringValue || d.Imm[0] != 1 {
		return ""
	}
	text := constant.Module().Text(d.Name)
	// Each escape is shorter once it is read, so the lengths mostly show that all backslashes start one.
	if uint64(len(text)-2*strings.Count(text, `\`)) == constant.Type().Len() && !strings.Contains(text, `\\`) {
		return ""
	}
	for i := 0; i+1 < len(text); i++ {
		switch {
		case text[i] != '\\':
		case text[i+1] == '\\':
			i++
		case i+2 >= len(text) || ir.UnescapedLen(text[i:i+3]) != 1:
			return text[i : i+2]
		}
	}
	return ""
}

// Conversion is a part of a format that takes an argument.
type Conversion struct {
	// Text is all of it, such as %5ld, and Length its letters for the size, such as l.
	Text, Length string
	// Verb is the last letter, or * for a width or a precision that is passed.
	Verb byte
	// Index counts the arguments after the format.
	Index int
}

// Conversions yields those of a format or a pattern, up to the first that standard C lacks.
func (a StringArgument) Conversions() iter.Seq[Conversion] {
	return func(yield func(Conversion) bool) {
		index := 0
		for rest := a.Text; a.Kind != libc.String; {
			start := strings.IndexByte(rest, '%')
			if start < 0 {
				return
			}
			afterWidth := strings.TrimLeft(rest[start+1:], "-+ #'0123456789.*")
			afterLength := strings.TrimLeft(afterWidth, "hljztL")
			if afterLength == "" || !strings.Contains("%diouxXcspneEfFgGaA", afterLength[:1]) {
				return
			}
			text, verb := rest[start:len(rest)-len(afterLength)+1], afterLength[0]
			rest = afterLength[1:]
			stars := strings.Count(text, "*")
			// In a pattern, a star drops the value.
			if verb == '%' || a.Kind == libc.Pattern && stars > 0 {
				continue
			}
			for range stars {
				if !yield(Conversion{Text: text, Verb: '*', Index: index}) {
					return
				}
				index++
			}
			if !yield(Conversion{text, afterWidth[:len(afterWidth)-len(afterLength)], verb, index}) {
				return
			}
			index++
		}
	}
}
