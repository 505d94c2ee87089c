package ir

import (
	"fmt"
	"strconv"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/floats"
)

// spelt is more than a message shows of anything.
const spelt = 200

// head returns the start of a text, a little past a length, so that a long name costs each message no more than a short one.
func head(text string, length int) string {
	if len(text) <= length {
		return text
	}
	return text[:max(length, 0)+1]
}

// AppendNumber spells a float, or an integer of up to 64 bits, from its type and its bits.
func AppendNumber(out []byte, t Type, low, high uint64) []byte {
	switch spare := 64 - min(t.Bits(), 64); {
	case t.IsFloat():
		return floats.Bits{Low: low, High: high}.Append(out, t.Kind(), t.m.Has(release.FloatLiterals))
	case !t.IsIntOf(1):
		return strconv.AppendInt(out, int64(low<<spare)>>spare, 10)
	case low == 0:
		return append(out, token.KwFalse.String()...)
	default:
		return append(out, token.KwTrue.String()...)
	}
}

// Keyword returns the word that is, or that starts, a constant of this kind, or "".
func (k ValueKind) Keyword() string {
	if int(k) >= len(valueKeywords) || valueKeywords[k] == 0 {
		return ""
	}
	return valueKeywords[k].String()
}

var valueKeywords = [...]token.Kind{
	AsmValue: token.KwAsm, NullValue: token.KwNull, NoneValue: token.KwNone, UndefValue: token.KwUndef, PoisonValue: token.KwPoison,
	ZeroValue: token.KwZeroinitializer, StringValue: token.KwC, SplatValue: token.KwSplat, BlockAddressValue: token.KwBlockaddress,
	EquivalentValue: token.KwDsoLocalEquivalent, NoCFIValue: token.KwNoCfi, PtrAuthValue: token.KwPtrauth,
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
		if v.Type().Bits() > 64 {
			return diag.Clip(v.Literal())
		}
		return string(AppendNumber(nil, v.Type(), v.Uint(), 0))
	case FloatValue:
		low, high := v.FloatBits()
		return string(AppendNumber(nil, v.Type(), low, high))
	case StringValue:
		return d.Kind.Keyword() + diag.Clip(Quote(head(v.Text(), spelt)))
	case BundleValue:
		return diag.Clip(Quote(head(v.Text(), spelt)))
	case MetadataValue:
		return v.Metadata().String()
	case ExprValue:
		return d.Op.String() + " (...)"
	case SplatValue, PtrAuthValue:
		return d.Kind.Keyword() + " (...)"
	case BlockAddressValue:
		return d.Kind.Keyword() + "(...)"
	case AggregateValue:
		return "{...}"
	case DataValue:
		return "[...]"
	case RecordValue:
		return "the debug record"
	}
	return v.Kind().Keyword()
}

func (v Value) label() string {
	if name := v.Data().Name; name.Len == 0 {
		return fmt.Sprint(name.Offset)
	}
	return diag.Clip(QuoteName(head(v.Text(), spelt)))
}

// Typed writes a value as an operand, with its type.
func (v Value) Typed() string { return v.Type().String() + " " + v.String() }
