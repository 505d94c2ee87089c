package text

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

func (p *parser) stringConstant(t ir.Type) ir.ValueID {
	v := ir.ValueData{Kind: ir.StringValue, Type: t.ID, Pos: p.Pos()}
	v.SetEscaped()
	if p.Next() != token.String {
		p.Expect(token.String)
		return 0
	}
	v.Name = ir.Str{Offset: uint32(p.Start + 1), Len: uint32(p.End - p.Start - 2)}
	length, element := uint64(ir.UnescapedLen(p.M.Text(v.Name))), t.Element()
	if p.Next() == token.Bad && p.Start == p.Previous {
		finding := p.Failf(rule.StrayText, ir.Pos(p.Previous-1), "this quote ends the string early")
		finding.Help = `write a quote inside a string as \22`
		p.guessInnerQuotes(finding, p.Previous-1)
	}
	if t.Exists() && !(t.IsArray() && t.Len() == length && element.Bits() == 8 && (element.IsInt() || element.IsByte())) {
		finding := p.Errorf(rule.ConstantType, v.Pos, "this string has %s, but its type is %v", diag.Count(length, "byte"), t)
		finding.Help = stringHelp(t, p.M.Text(v.Name))
		p.guessString(finding, t, v.Pos, v.Name)
		return 0
	}
	return p.M.AddValue(v)
}

// stringHelp says how to make a string, still escaped, suit its type.
func stringHelp(t ir.Type, text string) string {
	length := uint64(ir.UnescapedLen(text))
	if t.IsPointer() {
		return "put the string into a global, and use its address"
	}
	if mended := withoutCEscapes(text); uint64(ir.UnescapedLen(mended)) == t.Len() {
		return `LLVM knows no escapes of C, only a backslash and two hexadecimal digits: write c"` + diag.Clip(mended) + `"`
	}
	if length+1 == t.Len() && !strings.HasSuffix(text, `\00`) {
		return diag.Format(`end the string with \00, or write [%d x i8]`, length)
	}
	return diag.Format("write [%d x i8]", length)
}

// escape matches an escape of LLVM, or else one of C.
var escape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\\(\\|[[:xdigit:]]{2}|x[[:xdigit:]]{2}|[0abfnrtv'])`)
})

// withoutCEscapes writes the escapes of C in a string, such as \n, as LLVM does.
func withoutCEscapes(text string) string {
	return escape().ReplaceAllStringFunc(text, func(written string) string {
		if ir.UnescapedLen(written) == 1 {
			return written
		}
		// Go has all of them but \0, for which it gives 0 too.
		c, _, _, _ := strconv.UnquoteChar(written, '\'')
		return fmt.Sprintf(`\%02X`, c)
	})
}
