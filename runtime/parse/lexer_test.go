package parse

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/token"
)

// meaning spells what a parser may ask of the token.
func meaning(l *Lexer) string {
	text := fmt.Sprint(l.Tok, l.Start, l.End, l.Previous)
	switch l.Tok {
	case token.Integer:
		return fmt.Sprint(text, l.Number, l.Long, l.Negative)
	case token.IntegerType, token.MetadataNumber:
		return fmt.Sprint(text, l.Number, l.Long)
	case token.MetadataName:
		return fmt.Sprint(text, l.escaped)
	case token.Local, token.Global, token.Label:
		if l.Numbered {
			return fmt.Sprint(text, l.Number, l.Long)
		}
	}
	return text
}

func TestCommonTokensReadAsAnyOther(t *testing.T) {
	pieces := strings.Split(` |  |        |,|(|)|[|]|=|%|@|!|#|$|.|-|+|:|;|"|\|_|*|0|7|42|1234567|12345678|x|c|i|i8|i32|ptr|align|line|dbg|`+
		"DILocation|getelementptr|dereferenceable|dereferenceable_or_null|\n|\n  |\r|\t|\x00|\xc3\xa9", "|")
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 200, 400).Draw(t, "pieces"), "")
		quick := Lexer{Source: source, Release: release.Newest, Tok: token.Comma}
		for plain := quick; quick.Tok != token.End; {
			quick.Next()
			plain.Previous = plain.End
			if plain.anyToken(plain.End); meaning(&quick) != meaning(&plain) {
				t.Fatalf("%q is %s, but without the shortcuts %s", plain.Text(), meaning(&quick), meaning(&plain))
			}
		}
	})
}
