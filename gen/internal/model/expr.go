package model

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"strings"
)

// OneLine returns a Go expression of a spec without its line breaks, and the comments that they end.
func OneLine(text Text) string {
	code, _ := splitComments(text.Value)
	return strings.TrimSpace(strings.ReplaceAll(code, "\n", " "))
}

// checkExpr reports a syntax error in a Go expression. An absent one passes.
func checkExpr(l *loader, text Text) {
	if text.Line == 0 {
		return
	}
	checkComments(l, text)
	var faults scanner.ErrorList
	if _, err := parser.ParseExpr(OneLine(text)); errors.As(err, &faults) {
		l.Errorf(text.Pos, "bad expression %q: %s", OneLine(text), faults[0].Msg)
	}
}

// Negation returns the opposite of a condition, without a double "!".
func Negation(text Text) Text {
	source := OneLine(text)
	parsed, _ := parser.ParseExpr(source)
	if _, isUnary := parsed.(*ast.UnaryExpr); isUnary && source[0] == '!' {
		return Text{Pos: text.Pos, Value: source[1:]}
	}
	return Text{Pos: text.Pos, Value: "!(" + source + ")"}
}

// Signature splits "name(parameters) result" into the name and a Go function type.
func Signature(text Text) (name string, funcType Text) {
	name, rest, _ := strings.Cut(text.Value, "(")
	return strings.TrimSpace(name), Text{Pos: text.Pos, Value: "func(" + rest}
}

func checkSignature(l *loader, text Text) {
	name, funcType := Signature(text)
	parsed, _ := parser.ParseExpr(funcType.Value)
	if _, isFunc := parsed.(*ast.FuncType); !isFunc || !identifier.MatchString(name) {
		l.Errorf(text.Pos, "expected \"name(parameters) result\", not %q", text.Value)
	}
}

// Template splits a message into a format for fmt and the Go expressions that
// stand in braces. Doubled braces stand for themselves.
func Template(text Text) (format string, args []Text, ok bool) {
	var out strings.Builder
	rest := strings.TrimSpace(text.Value)
	for rest != "" {
		size := 1
		switch {
		case strings.HasPrefix(rest, "{{"), strings.HasPrefix(rest, "}}"):
			out.WriteByte(rest[0])
			size = 2
		case rest[0] == '{':
			if size = exprEnd(rest); size == 0 {
				return "", nil, false
			}
			args = append(args, Text{Pos: text.Pos, Value: rest[1 : size-1]})
			out.WriteString("%v")
		case rest[0] == '%':
			out.WriteString("%%")
		default:
			out.WriteByte(rest[0])
		}
		rest = rest[size:]
	}
	return out.String(), args, true
}

// exprEnd returns the length of the shortest "{expression}" that text starts with, or 0.
func exprEnd(text string) int {
	for i := range len(text) {
		if text[i] == '}' {
			if _, err := parser.ParseExpr(text[1:i]); err == nil {
				return i + 1
			}
		}
	}
	return 0
}

func checkTemplate(l *loader, text Text) {
	if _, _, ok := Template(text); !ok {
		l.Errorf(text.Pos, "bad expression in braces in %q; write {{ for a brace", text.Value)
	}
}
