package main

import (
	"fmt"
	"strings"
	"text/scanner"
)

// token is a word, a number, a string or a sign of the source.
type token struct {
	// kind is one of package scanner, such as scanner.Ident, or the first character of a sign.
	kind rune
	text string
	at   scanner.Position
}

func (t token) String() string {
	if t.kind == scanner.EOF {
		return "the end of the file"
	}
	return "`" + t.text + "`"
}

// firstError keeps the first mistake in a source. Later ones mostly follow from it.
type firstError struct{ err error }

func (f *firstError) fail(at scanner.Position, format string, args ...any) {
	if f.err == nil {
		f.err = fmt.Errorf("%v: %s", at, fmt.Sprintf(format, args...))
	}
}

// lex splits a source into tokens, of which the last is scanner.EOF. Numbers, strings and comments are Go's.
func lex(name, source string) ([]token, error) {
	var first firstError
	var s scanner.Scanner
	s.Init(strings.NewReader(source))
	s.Filename = name
	s.Error = func(s *scanner.Scanner, message string) { first.fail(s.Pos(), "%s", message) }
	var tokens []token
	for {
		next := token{kind: s.Scan()}
		next.text, next.at = s.TokenText(), s.Position
		if strings.ContainsRune("<>=!", next.kind) && s.Peek() == '=' {
			next.text += string(s.Next())
		}
		tokens = append(tokens, next)
		if next.kind == scanner.EOF {
			return tokens, first.err
		}
	}
}
