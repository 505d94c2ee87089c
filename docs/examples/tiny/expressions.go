package main

import (
	"slices"
	"strconv"
	"text/scanner"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/runtime/builder"
)

// expression builds one that has a value. A struct is a copy, which later assignments leave alone.
func (g *generator) expression(e expression) value {
	switch e.kind {
	case literalExpression:
		return g.literal(e.token)
	case callExpression:
		result := g.call(e)
		if result.typ == g.nothing {
			return g.mistake(e.token, "%v returns nothing", e.token)
		}
		return result
	case negateExpression:
		operand := g.number(e.operands[0])
		g.at(e.token)
		if operand.typ == g.float {
			return value{g.b.FNeg(operand).Value, g.float}
		}
		return value{g.b.Sub(g.b.Zero(g.integer.layout), operand).Value, g.integer}
	case binaryExpression:
		return g.binary(e)
	}
	place := g.address(e)
	g.at(e.token)
	if place.typ.isStruct() {
		return g.copyOf(place)
	}
	return value{g.b.Load(place.typ.layout, place).Value, place.typ}
}

// mistake reports one, and returns a value to go on with.
func (g *generator) mistake(at token, format string, args ...any) value {
	g.fail(at.at, format, args...)
	return value{typ: g.integer}
}

func (g *generator) typed(e expression, want *typ) value {
	got := g.expression(e)
	if got.typ != want {
		return g.mistake(e.token, "expected %s, found %s", want.name, got.typ.name)
	}
	return got
}

func (g *generator) number(e expression) value {
	got := g.expression(e)
	if got.typ.isStruct() {
		return g.mistake(e.token, "expected a number, found %s", got.typ.name)
	}
	return got
}

func (g *generator) literal(t token) value {
	if whole, err := strconv.ParseInt(t.text, 0, 32); err == nil {
		return value{g.b.Int(g.integer.layout, whole), g.integer}
	}
	if number, err := strconv.ParseFloat(t.text, 64); err == nil && t.kind == scanner.Float {
		return value{g.b.Float(g.float.layout, number), g.float}
	}
	return g.mistake(t, "%v fits neither int nor float", t)
}

// address returns that of a variable or a field.
func (g *generator) address(e expression) value {
	switch e.kind {
	case variableExpression:
		for _, scope := range slices.Backward(g.scopes) {
			if slot, exists := scope[e.token.text]; exists {
				return slot
			}
		}
		return g.mistake(e.token, "there is no variable %v", e.token)
	case fieldExpression:
		whole := g.address(e.operands[0])
		index := slices.Index(whole.typ.fields, e.token.text)
		if index < 0 {
			return g.mistake(e.token, "%s has no field %v", whole.typ.name, e.token)
		}
		g.at(e.token)
		return g.field(whole, index)
	}
	return g.mistake(e.token, "expected a variable or a field of one")
}

func (g *generator) field(whole value, index int) value {
	b, i32 := g.b, g.b.IntType(32)
	address := b.GetElementPtr(whole.typ.layout, whole, b.Int(i32, 0), b.Int(i32, int64(index))).With(op.FlagInbounds)
	return value{address.Value, whole.typ.fieldTypes[index]}
}

func (g *generator) store(stored, address value) {
	if stored.typ.isStruct() {
		stored.Value = g.b.Load(stored.typ.layout, stored).Value
	}
	g.b.Store(stored, address)
}

// copyOf returns the address of a new variable that holds a value.
func (g *generator) copyOf(v value) value {
	slot := value{g.b.Local(v.typ.layout).Value, v.typ}
	g.store(v, slot)
	return slot
}

// call builds that of a function, or makes a struct of its fields.
func (g *generator) call(e expression) value {
	if t := g.types[e.token.text]; t != nil && t.isStruct() {
		made := value{g.b.Local(t.layout).Value, t}
		for i, arg := range g.arguments(e, t.fieldTypes) {
			g.store(arg, g.field(made, i))
		}
		return made
	}
	fn, exists := g.callees[e.token.text]
	if !exists {
		return g.mistake(e.token, "there is no function %v", e.token)
	}
	var args []builder.Operand
	for _, arg := range g.arguments(e, fn.params) {
		args = append(args, arg)
	}
	return value{g.b.CallC(fn.CFunction, args...), fn.result}
}

func (g *generator) arguments(call expression, types []*typ) (args []value) {
	if len(call.operands) != len(types) {
		g.fail(call.token.at, "the number of arguments of %v must be %d", call.token, len(types))
		return nil
	}
	for i, operand := range call.operands {
		args = append(args, g.typed(operand, types[i]))
	}
	g.at(call.token)
	return args
}

var (
	intPredicates   = map[string]enum.IntPredicate{"==": enum.IntEq, "!=": enum.IntNe, "<": enum.IntSlt, "<=": enum.IntSle, ">": enum.IntSgt, ">=": enum.IntSge}
	floatPredicates = map[string]enum.FloatPredicate{"==": enum.FloatOeq, "!=": enum.FloatUne, "<": enum.FloatOlt, "<=": enum.FloatOle, ">": enum.FloatOgt, ">=": enum.FloatOge}
)

func (g *generator) binary(e expression) value {
	type operations = map[string]func(left, right builder.Operand) builder.Op
	b, sign := g.b, e.token.text
	left := g.number(e.operands[0])
	right := g.typed(e.operands[1], left.typ)
	g.at(e.token)
	arithmetic := operations{"+": b.Add, "-": b.Sub, "*": b.Mul, "/": b.SDiv, "%": b.SRem}
	if left.typ == g.float {
		arithmetic = operations{"+": b.FAdd, "-": b.FSub, "*": b.FMul, "/": b.FDiv, "%": b.FRem}
	}
	var truth builder.Op
	switch {
	case arithmetic[sign] != nil:
		return value{arithmetic[sign](left, right).Value, left.typ}
	case left.typ == g.float:
		truth = b.FCmp(floatPredicates[sign], left, right)
	default:
		truth = b.ICmp(intPredicates[sign], left, right)
	}
	return value{b.ZExt(truth, g.integer.layout).Value, g.integer}
}
