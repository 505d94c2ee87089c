package gosource

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// longestRepeated is how long the text of a constant may be before its second use gives it a variable.
const longestRepeated = 200

// value writes an operand.
func (w *writer) value(v ir.Value) string {
	if known := w.values[v.ID]; known != nil {
		return known.use()
	}
	switch text := w.constants[v.ID]; {
	case !v.Exists():
		return "nil"
	case v.IsInstruction():
		return w.standIn(v)
	case len(text) > longestRepeated:
		shared := w.names.newOuter("constant")
		w.values[v.ID], w.nodeLines = shared, append(w.nodeLines, line{shared, text})
		return shared.use()
	case text != "":
		return text
	}
	text := w.constant(v)
	if v.Operands().Len() > 0 {
		w.constants[v.ID] = text
	}
	return text
}

func (w *writer) valuesOf(operands ir.Operands) (all []string) {
	for _, v := range operands.All() {
		all = append(all, w.value(v))
	}
	return all
}

func (w *writer) constant(v ir.Value) string {
	switch t := v.Type(); v.Kind() {
	case ir.IntValue:
		return w.integer(t, v.SignedBig())
	case ir.FloatValue:
		low, high := v.FloatBits()
		return w.float(t, low, high)
	case ir.UndefValue:
		return call("b.Undef", w.typeOf(t))
	case ir.PoisonValue:
		return call("b.Poison", w.typeOf(t))
	case ir.StringValue:
		return call("b.Bytes", strconv.Quote(v.Text()))
	case ir.DataValue:
		return w.data(v)
	case ir.AggregateValue:
		return w.aggregate(v)
	case ir.SplatValue:
		return call("b.Splat", w.typeOf(t), w.value(v.Operand(0)))
	case ir.ExprValue:
		return w.operation("b.Const.", v)
	case ir.BlockAddressValue:
		return call("b.BlockAddress", w.block(v.AddressedBlock()))
	case ir.EquivalentValue:
		return call("b.DSOLocalEquivalent", w.value(v.Operand(0)))
	case ir.NoCFIValue:
		return call("b.NoCFI", w.value(v.Operand(0)))
	case ir.PtrAuthValue:
		return call("b.PtrAuth", w.valuesOf(v.Operands())...)
	case ir.MetadataValue:
		return call("b.AsOperand", w.metadata(v.Metadata()))
	case ir.AsmValue:
		return w.asm(v.Asm())
	default:
		return call("b.Zero", w.typeOf(t))
	}
}

func (w *writer) integer(t ir.Type, number *big.Int) string {
	switch {
	case t.IsIntOf(1):
		return call("b.Bool", strconv.FormatBool(number.Sign() != 0))
	case number.IsInt64():
		return call("b.Int", w.typeOf(t), number.String())
	}
	return call("b.BigInt", w.typeOf(t), w.bigInt(number))
}

func (w *writer) bigInt(number *big.Int) string {
	w.imports["math/big"] = true
	if number.IsInt64() {
		return call("big.NewInt", number.String())
	}
	w.needsBigInt = true
	return fmt.Sprintf(`bigInt("%#x")`, number)
}

// float writes one in decimal where a constant of Go can say it exactly.
func (w *writer) float(t ir.Type, low, high uint64) string {
	number, width := math.NaN(), int(t.Bits())
	switch t.Kind() {
	case typekind.Double:
		number = math.Float64frombits(low)
	case typekind.Float:
		number = float64(math.Float32frombits(uint32(low)))
	}
	if math.IsNaN(number) || math.IsInf(number, 0) || number == 0 && low != 0 {
		return fmt.Sprintf("b.FloatBits(%s, %#x, %#x)", w.typeOf(t), high, low)
	}
	// The builder rounds twice for a float, so its shortest digits serve only if that gives the same.
	digits := strconv.FormatFloat(number, 'g', -1, width)
	if read, _ := strconv.ParseFloat(digits, 64); width == 32 && float64(float32(read)) != number {
		digits = strconv.FormatFloat(number, 'g', -1, 64)
	}
	return call("b.Float", w.typeOf(t), digits)
}

func (w *writer) data(array ir.Value) string {
	t, element := array.Type(), array.Type().Element()
	if element.IsIntOf(8) {
		return call("b.Bytes", strconv.Quote(array.Text()))
	}
	var parts []string
	for i := range int(t.Len()) {
		if bits, unused := build.DataAt(array, i), 64-element.Bits(); element.IsFloat() {
			parts = append(parts, w.float(element, bits, 0))
		} else {
			parts = append(parts, fmt.Sprint(int64(bits<<unused)>>unused))
		}
	}
	if element.IsFloat() {
		return call("b.Aggregate", w.typeOf(t), list(parts))
	}
	return call("b.Ints", w.typeOf(t), strings.Join(parts, ", "))
}

func (w *writer) aggregate(v ir.Value) string {
	t := v.Type()
	isOther := func(part ir.Value) bool { return !part.IsInt() || part.Type().Bits() > 64 }
	if t.IsStruct() || v.Operands().Find(isOther).Exists() {
		return call("b.Aggregate", list(append([]string{w.typeOf(t)}, w.valuesOf(v.Operands())...)))
	}
	args := []string{w.typeOf(t)}
	for _, part := range v.Operands().All() {
		args = append(args, fmt.Sprint(part.Int()))
	}
	return call("b.Ints", args...)
}

func (w *writer) asm(asm ir.Asm) string {
	fields := []string{"Text: " + strconv.Quote(w.m.Text(asm.Text)), "Constraints: " + strconv.Quote(w.m.Text(asm.Constraints))}
	names := [...]string{"SideEffect", "AlignStack", "IntelDialect", "Unwinds"}
	for i, isSet := range [...]bool{asm.SideEffect, asm.AlignStack, asm.IntelDialect, asm.Unwinds} {
		if isSet {
			fields = append(fields, names[i]+": true")
		}
	}
	return call("b.Asm", w.typeOf(w.m.Type(asm.Signature)), "builder.Asm{"+list(fields)+"}")
}
