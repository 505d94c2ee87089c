// Package language tells the text of LLVM IR, however faulty, from that of other languages.
package language

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/parse"
)

// HasIR reports whether any line of a text holds what only LLVM IR has.
func HasIR(text string) bool {
	for text != "" {
		end := parse.LineEnd(text, 0)
		if isStatement(kindsOf(text[:end])) {
			return true
		}
		text = text[min(end+1, len(text)):]
	}
	return false
}

// StartsAsIR reports whether the first line of a text, other than IR's comments, holds what only LLVM IR has.
func StartsAsIR(text string) bool {
	l := parse.Lexer{Source: strings.TrimPrefix(text, "\ufeff"), Release: release.Oldest}
	l.Seek(0)
	kinds := kindsOf(l.Source[l.Start:parse.LineEnd(l.Source, l.Start)])
	return isStatement(kinds) && l.Tok != token.Bad
}

// mostTokens is how many tokens of a line are looked at.
const mostTokens = 64

// kindsOf returns the kinds of the first tokens of a line, without the strange characters before them.
func kindsOf(line string) (kinds []token.Kind) {
	l := parse.Lexer{Source: line, Release: release.Newest}
	for l.Seek(0); l.Tok != token.End && len(kinds) < mostTokens; l.Next() {
		switch first := line[l.Start]; {
		case l.Tok != token.Bad:
			kinds = append(kinds, l.Tok)
		case first == '@':
			kinds = append(kinds, token.Global)
		case first == '%':
			kinds = append(kinds, token.Local)
		case kinds != nil || first < 0x80:
			kinds = append(kinds, l.Tok)
		}
	}
	return kinds
}

func isStatement(kinds []token.Kind) bool {
	if len(kinds) < 2 {
		return false
	}
	first, second := kinds[0], kinds[1]
	defined := after(kinds, token.Equal)
	switch first {
	case token.KwTarget:
		return second == token.KwTriple || second == token.KwDatalayout
	case token.KwSourceFilename:
		return slices.Contains(defined, token.String)
	case token.KwModule:
		return second == token.KwAsm
	case token.KwAttributes:
		return second == token.Group
	case token.Global:
		return slices.ContainsFunc(defined, func(kind token.Kind) bool { return isType(kind) || kind == token.KwGlobal || kind == token.KwConstant })
	case token.Local:
		return startsWith(defined, token.KwType)
	case token.Comdat:
		return startsWith(defined, token.KwComdat)
	case token.MetadataNumber, token.MetadataName:
		isNode := first == token.MetadataNumber && startsWith(defined, token.MetadataName)
		return isNode || startsWith(defined, token.Bang) || startsWith(defined, token.KwDistinct) || startsWith(defined, token.KwMetadata)
	case token.KwDefine, token.KwDeclare:
		return slices.Contains(after(kinds, token.Global), token.LeftParen)
	}
	// The header of a function may have any slip, and its body still return.
	return op.ForToken(first) == op.Ret && isType(second)
}

func isType(kind token.Kind) bool {
	return kind == token.IntegerType || kind == token.KwPtr || typekind.ForToken(kind) != typekind.None
}

func startsWith(kinds []token.Kind, first token.Kind) bool {
	return len(kinds) > 0 && kinds[0] == first
}

// after returns what follows the first token of a kind.
func after(kinds []token.Kind, kind token.Kind) []token.Kind {
	if i := slices.Index(kinds, kind); i >= 0 {
		return kinds[i+1:]
	}
	return nil
}
