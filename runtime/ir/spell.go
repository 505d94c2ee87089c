package ir

import (
	"fmt"
	"strings"

	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/diag"
)

// String spells the type, clipped to fit a message.
func (t Type) String() string { return diag.Clip(t.Spell(spelt)) }

// spelt is more than a message shows of anything.
const spelt = 200

// head returns the start of a text, a little past a length, so that a long name costs each message no more than a short one.
func head(text string, length int) string {
	if len(text) <= length {
		return text
	}
	return text[:length+1]
}

// Spell writes the type as the text format does, and gives up some way past a length.
func (t Type) Spell(limit int) string {
	s := speller{limit: limit}
	s.write(t, 0)
	return s.String()
}

type speller struct {
	strings.Builder
	limit int
}

func (s *speller) write(t Type, depth int) {
	if s.Len() > s.limit || depth > s.limit {
		return
	}
	depth++
	switch d := t.data(); {
	case d.identified:
		s.WriteString("%" + QuoteName(head(t.Name(), s.limit)))
	case d.Kind == typekind.Array:
		fmt.Fprintf(s, "[%d x ", d.length)
		s.write(t.Element(), depth)
		s.WriteByte(']')
	case t.IsVector():
		if s.WriteByte('<'); t.IsScalableVector() {
			s.WriteString("vscale x ")
		}
		fmt.Fprintf(s, "%d x ", d.length)
		s.write(t.Element(), depth)
		s.WriteByte('>')
	case t.Pointee().Exists():
		if s.write(t.Pointee(), depth); d.Space != 0 {
			fmt.Fprintf(s, " addrspace(%d)", d.Space)
		}
		s.WriteByte('*')
	case d.Kind == typekind.Function:
		s.write(t.Result(), depth)
		s.WriteString(" (")
		if s.members(t, "", depth); d.variadic && t.Count() > 0 {
			s.WriteString(", ")
		}
		if d.variadic {
			s.WriteString("...")
		}
		s.WriteByte(')')
	case d.Kind == typekind.Struct:
		s.literalStruct(t, depth)
	case d.Kind == typekind.Target:
		fmt.Fprintf(s, "target(%q", head(t.Name(), s.limit))
		s.members(t, ", ", depth)
		for _, number := range t.Ints() {
			fmt.Fprint(s, ", ", number)
		}
		s.WriteByte(')')
	default:
		s.WriteString(d.Shape.String())
	}
}

func (s *speller) literalStruct(t Type, depth int) {
	left, right := "{", "}"
	if t.IsPacked() {
		left, right = "<{", "}>"
	}
	s.WriteString(left)
	if s.members(t, " ", depth); t.Count() > 0 {
		s.WriteByte(' ')
	}
	s.WriteString(right)
}

func (s *speller) members(t Type, separator string, depth int) {
	for _, member := range t.Members() {
		if s.Len() > s.limit {
			return
		}
		s.WriteString(separator)
		s.write(member, depth)
		separator = ", "
	}
}

// QuoteName writes a name as it follows % or @, in quotes if it needs them.
func QuoteName(name string) string {
	const plain = "-$._0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if name != "" && strings.Trim(name, plain) == "" {
		return name
	}
	return Quote(name)
}

// Quote writes a string literal.
func Quote(text string) string {
	out := []byte{'"'}
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			out = fmt.Appendf(out, `\%02X`, c)
		} else {
			out = append(out, c)
		}
	}
	return string(append(out, '"'))
}

// Unescape decodes the inside of a string literal.
func Unescape(text string) string {
	var out []byte
	for {
		before, rest, found := strings.Cut(text, `\`)
		if !found && out == nil {
			return text
		}
		if out = append(out, before...); !found {
			return string(out)
		}
		c, size := escaped(rest)
		out, text = append(out, c), rest[size:]
	}
}

// UnescapedLen returns the length of what Unescape would.
func UnescapedLen(text string) int {
	length := len(text)
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' {
			_, size := escaped(text[i+1:])
			i, length = i+size, length-size
		}
	}
	return length
}

// escaped returns the byte that a backslash stands for, and how much of the text after it that takes.
func escaped(rest string) (c byte, size int) {
	switch {
	case rest != "" && rest[0] == '\\':
		return '\\', 1
	case len(rest) >= 2 && HexDigit(rest[0])|HexDigit(rest[1]) < 16:
		return HexDigit(rest[0])<<4 | HexDigit(rest[1]), 2
	}
	return '\\', 0
}

// HexDigit returns the value of a hexadecimal digit, or 16 for another character.
func HexDigit(c byte) byte {
	switch {
	case c-'0' < 10:
		return c - '0'
	case c|0x20-'a' < 6:
		return c | 0x20 - 'a' + 10
	}
	return 16
}

// String writes a value as an operand, without its type. Constants with parts are abridged.
func (v Value) String() string {
	switch d := v.Data(); d.Kind {
	case NoValue:
		return "nothing"
	case ForwardValue, ArgumentValue, BlockValue, InstructionValue:
		if d.Name.Len == 0 && v.Type().IsVoid() {
			return "the " + d.Op.String()
		}
		return "%" + v.label()
	case FunctionValue, VariableValue, AliasValue, IFuncValue:
		if name := v.AsGlobal().Name(); name != "" {
			return "@" + diag.Clip(QuoteName(head(name, spelt)))
		}
		return "@" + v.label()
	case IntValue:
		if v.Type().IsIntOf(1) {
			return fmt.Sprint(v.Uint() != 0)
		}
		return diag.Clip(v.Literal())
	case FloatValue:
		return fmt.Sprintf("%e", v.Float())
	case StringValue:
		return "c" + diag.Clip(Quote(head(v.Text(), spelt)))
	case BundleValue:
		return diag.Clip(Quote(head(v.Text(), spelt)))
	case MetadataValue:
		return v.Metadata().String()
	case ExprValue:
		return d.Op.String() + " (...)"
	}
	return valueWords[v.Kind()]
}

var valueWords = [...]string{
	AsmValue: "asm", NullValue: "null", NoneValue: "none", UndefValue: "undef", PoisonValue: "poison", ZeroValue: "zeroinitializer",
	AggregateValue: "{...}", SplatValue: "splat (...)", DataValue: "[...]", BlockAddressValue: "blockaddress(...)",
	EquivalentValue: "dso_local_equivalent", NoCFIValue: "no_cfi", PtrAuthValue: "ptrauth (...)", RecordValue: "the debug record",
}

func (v Value) label() string {
	if name := v.Data().Name; name.Len == 0 {
		return fmt.Sprint(name.Offset)
	}
	return diag.Clip(QuoteName(head(v.Text(), spelt)))
}

// Typed writes a value as an operand, with its type.
func (v Value) Typed() string { return v.Type().String() + " " + v.String() }
