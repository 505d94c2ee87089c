package editor

import (
	"slices"
	"sort"
	"strings"

	"github.com/llvet/llvet/generated/glossary"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/syntax"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/parse"
)

var kindOfClass = [...]Kind{
	glossary.Keyword: Keyword, glossary.Record: Keyword, glossary.Type: Type, glossary.Modifier: Modifier,
	glossary.Node: Type, glossary.Attachment: Field, glossary.Field: Field, glossary.Member: Member,
}

// sensesOf returns the meanings of a word, the commonest first.
func sensesOf(word string) []glossary.Sense {
	all := glossary.All()
	first := sort.Search(len(all), func(i int) bool { return all[i].Word >= word })
	end := sort.Search(len(all), func(i int) bool { return all[i].Word > word })
	return all[first:end]
}

// explain says what the word at a lexer means.
func (f *File) explain(l parse.Lexer) Hover {
	h := Hover{Span: tokenSpan(l)}
	if l.Tok == token.IntegerType {
		h.Prose = []string{"An integer of " + diag.Count(l.Number, "bit") + ", which each operation takes as signed or as unsigned."}
	}
	before := f.context(l.Start)
	for _, sense := range likeliest(sensesOf(l.Text()), before) {
		h.Prose = append(h.Prose, explainSense(sense, f.m.Release))
		if code := op.ForToken(l.Tok); code.String() == sense.Word && (sense.Class == glossary.Keyword || sense.Class == glossary.Record) {
			h.Code = []string{syntax.Usage(code)}
		}
	}
	return h
}

// surroundings is what stands before a word in its statement.
type surroundings struct {
	// opener is the token before the innermost bracket that is open, such as !DIFile or memory.
	opener string
	// opcode is the statement's, if that has come.
	opcode op.Code
}

// longestContext bounds the search for the bracket that a line is inside.
const longestContext = 1 << 12

// context looks at the lines before an offset too, since the fields of a node may fill several.
func (f *File) context(offset int) (s surroundings) {
	var openers []string
	previous, line := "", f.lineStart(offset)
	for l := f.lexer(f.lineStart(max(0, offset-longestContext))); l.Tok != token.End && l.Start < offset; l.Next() {
		switch {
		case l.Tok == token.LeftParen:
			openers = append(openers, previous)
		case l.Tok == token.RightParen && len(openers) > 0:
			openers = openers[:len(openers)-1]
		case l.Start >= line && s.opcode == op.None && op.ForToken(l.Tok).String() == l.Text():
			s.opcode = op.ForToken(l.Tok)
		}
		previous = l.Text()
	}
	if len(openers) > 0 {
		s.opener = openers[len(openers)-1]
	}
	return s
}

// likeliest leaves out the senses that a word cannot have where it stands.
func likeliest(senses []glossary.Sense, before surroundings) []glossary.Sense {
	isMember := func(s glossary.Sense) bool { return s.Class == glossary.Member }
	if len(senses) < 2 && !slices.ContainsFunc(senses, func(s glossary.Sense) bool { return s.Node != "" }) {
		return senses
	}
	opener := sensesOf(before.opener)
	inArgument := len(opener) > 0 && opener[0].Class == glossary.Modifier && opener[0].Sample != "" && slices.ContainsFunc(senses, isMember)
	isOpcode := len(senses) > 0 && senses[0].Class == glossary.Keyword && strings.Contains(" "+op.Words+" ", " "+senses[0].Word+" ")
	switch {
	case inArgument:
		return slices.DeleteFunc(slices.Clone(senses), func(s glossary.Sense) bool { return !isMember(s) })
	case isOpcode && before.opcode == op.AtomicRMW:
		return senses[1:2]
	case isOpcode:
		return senses[:1]
	}
	return slices.DeleteFunc(slices.Clone(senses), func(s glossary.Sense) bool { return isMember(s) || s.Node != "" && s.Node != before.opener })
}

// explainSense writes a sense's sentence, and a list of the places where it may stand.
func explainSense(sense glossary.Sense, r release.Release) string {
	var lines []string
	if sense.Says != "" {
		lines = append(lines, sense.Says, "")
	}
	for _, place := range sense.Places {
		lines = append(lines, "- "+place.Where+": LLVM "+diag.Releases(place.Releases))
	}
	if !has(r, sense) {
		lines = append(lines, "", "This file is read as LLVM "+r.String()+", which does not have it.")
	}
	return strings.Join(lines, "\n")
}

// has reports whether a release has a sense in any place.
func has(r release.Release, sense glossary.Sense) bool {
	return slices.ContainsFunc(sense.Places, func(p glossary.Place) bool { return r.In(p.Releases) })
}
