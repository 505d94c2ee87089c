package model

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"strings"
	"unicode"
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
	whole := strings.TrimRightFunc(text.Value, unicode.IsSpace)
	rest := strings.TrimSpace(whole)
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
			arg := text.From(len(whole) - len(rest) + 1)
			arg.Value = rest[1 : size-1]
			args = append(args, arg)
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

// RewriteTemplate lets a function change each expression of a message.
func RewriteTemplate(text *Text, rewrite func(expr *Text)) {
	format, exprs, _ := Template(*text)
	var parts []any
	isChanged := false
	for _, expr := range exprs {
		before := expr.Value
		rewrite(&expr)
		parts = append(parts, "{"+expr.Value+"}")
		isChanged = isChanged || expr.Value != before
	}
	if isChanged {
		text.Value = fmt.Sprintf(doubledBraces.Replace(format), parts...)
	}
}

var doubledBraces = strings.NewReplacer("{", "{{", "}", "}}")

// BareNames maps what an expression may write without its package to the name of that
// package: the values of enums, and the kinds and classes of metadata.
func (s *Spec) BareNames() map[string]string {
	names := map[string]string{"Pick": "pack", "MDNull": "mdkind", "AnyNode": "mdkind"}
	for _, enum := range s.Enums {
		for _, value := range enum.Values {
			names[value.Value.Name] = "enum"
		}
	}
	for _, name := range s.MetadataKindNames() {
		names[name] = "mdkind"
	}
	for _, class := range s.Metadata.Classes {
		names[class.Key.Value] = "mdkind"
	}
	return names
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
