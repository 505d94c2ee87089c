package builder

import (
	"math/big"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
)

// integer tells two small constants apart.
type integer struct {
	t      module.Type
	number int64
}

// scalar returns a type for a constant, and whether that is of the kind which it needs.
func (b *Builder) scalar(of module.Type, what string, suits func(ir.Type) bool) (ir.Type, bool) {
	t := b.c.Type(of)
	if t.Exists() && !suits(t) {
		b.c.Fault(rule.ConstantType, "%s cannot have type %v", what, t)
	}
	return t, suits(t)
}

// plain adds a value that has no parts.
func (b *Builder) plain(kind ir.ValueKind, t ir.Type) module.Value {
	return b.c.ValueHandle(build.Plain(kind, t, b.c.At).ID)
}

func isInteger(t ir.Type) bool { return t.IsInt() || t.IsByte() }

// Int returns an integer constant. The number must fit the type, with a sign or without.
func (b *Builder) Int(of module.Type, number int64) module.Value {
	key := integer{of, number}
	if id, known := b.integers[key]; known {
		return b.c.ValueHandle(id)
	}
	b.c.Enter()
	t, suits := b.scalar(of, "an integer", isInteger)
	if !suits {
		return b.plain(ir.UndefValue, t)
	}
	id := b.c.M.AddInt(t.ID, b.c.At, uint64(number), number < 0)
	const mostShared = 1 << 12
	if bits := t.Bits(); bits > 0 && bits < 64 && number>>bits != 0 && number>>(bits-1) != -1 {
		b.c.Fault(rule.NumberRange, "%d does not fit %v", number, t)
	} else if len(b.integers) < mostShared {
		b.integers[key] = id
	}
	return b.c.ValueHandle(id)
}

// BigInt is Int for a number of any size.
func (b *Builder) BigInt(of module.Type, number *big.Int) module.Value {
	b.c.Enter()
	t, suits := b.scalar(of, "an integer", isInteger)
	if number == nil || suits && number.BitLen() > int(t.Bits()) {
		b.c.Fault(rule.NumberRange, "the number is missing, or does not fit %v", t)
	}
	if !suits || number == nil {
		return b.plain(ir.UndefValue, t)
	}
	return b.c.ValueHandle(build.Integer(t, b.c.At, number).ID)
}

// Bool returns true or false, of type i1.
func (b *Builder) Bool(truth bool) module.Value {
	if truth {
		return b.Int(b.IntType(1), 1)
	}
	return b.Int(b.IntType(1), 0)
}

// Float returns the constant of a floating-point type that is nearest to a number.
func (b *Builder) Float(of module.Type, number float64) module.Value {
	b.c.Enter()
	t, suits := b.scalar(of, "a floating-point number", ir.Type.IsFloat)
	if !suits {
		return b.plain(ir.UndefValue, t)
	}
	return b.c.ValueHandle(b.c.M.AddFloat(t.ID, b.c.At, number))
}

// FloatBits returns the floating-point constant that a bitcast would make of an integer with these upper and lower 64 bits.
func (b *Builder) FloatBits(of module.Type, high, low uint64) module.Value {
	b.c.Enter()
	t, suits := b.scalar(of, "a floating-point number", ir.Type.IsFloat)
	if !suits {
		return b.plain(ir.UndefValue, t)
	}
	return b.c.ValueHandle(b.c.M.AddFloatBits(t.ID, b.c.At, low, high))
}

// Zero returns the constant of any type that is all zeros: 0, null, none or zeroinitializer.
func (b *Builder) Zero(t module.Type) module.Value {
	b.c.Enter()
	return b.c.ValueHandle(build.Zero(b.c.Type(t), b.c.At).ID)
}

// Undef returns undef.
func (b *Builder) Undef(t module.Type) module.Value {
	b.c.Enter()
	return b.plain(ir.UndefValue, b.c.Type(t))
}

// Poison returns poison.
func (b *Builder) Poison(t module.Type) module.Value {
	b.c.Enter()
	return b.plain(ir.PoisonValue, b.c.Type(t))
}

// Bytes returns an array of i8, written c"...". It adds no NUL: see [Builder.CString].
func (b *Builder) Bytes(text string) module.Value {
	b.c.Enter()
	t := b.c.M.IntType(8).Array(uint64(len(text)))
	return b.c.ValueHandle(b.c.M.AddValue(ir.ValueData{Kind: ir.StringValue, Type: t.ID, Pos: b.c.At, Name: b.c.Text(text)}))
}

// Aggregate returns a constant struct, array or vector.
func (b *Builder) Aggregate(of module.Type, parts ...Operand) module.Value {
	b.c.Enter()
	t, uses := b.c.Type(of), b.c.Uses(parts)
	isSound := build.PartCount(t) == uint64(len(uses)) && (t.IsAggregate() || t.IsFixedVector())
	for i, use := range uses {
		isSound = isSound && b.c.M.Used(use).Type() == build.PartType(t, i)
	}
	if !isSound {
		// Parts that are all zeros would otherwise become one constant, and leave the rules nothing to see.
		return b.c.ValueHandle(b.c.M.AddUser(ir.ValueData{Kind: ir.AggregateValue, Type: t.ID, Pos: b.c.At}, uses...))
	}
	return b.c.ValueHandle(b.c.M.AddAggregate(t.ID, b.c.At, uses))
}

// Ints is Aggregate for an array or a vector of integers.
func (b *Builder) Ints(t module.Type, numbers ...int64) module.Value {
	defer b.c.Pin()()
	parts := make([]Operand, len(numbers))
	for i, number := range numbers {
		parts[i] = b.Int(t.Element(), number)
	}
	return b.Aggregate(t, parts...)
}

// Splat returns a vector, fixed or scalable, with one constant in every lane.
func (b *Builder) Splat(vector module.Type, lane Operand) module.Value {
	b.c.Enter()
	t, own := b.c.Type(vector), b.c.Needed(lane)
	if t.Lane() != own.Type() {
		b.c.Fault(rule.ConstantType, "%v is no vector of %v", t, own.Type())
	}
	return b.c.ValueHandle(build.Splat(t, b.c.At, b.c.Use(own)).ID)
}

// BlockAddress returns that of a block.
func (b *Builder) BlockAddress(block module.Block) module.Value {
	b.c.Enter()
	return b.c.ValueHandle(b.c.BlockAddress(b.c.Needed(block)).ID)
}

// DSOLocalEquivalent returns that of a function.
func (b *Builder) DSOLocalEquivalent(function Operand) module.Value {
	b.c.Enter()
	return b.wrapper(ir.EquivalentValue, function)
}

// NoCFI returns no_cfi of a function.
func (b *Builder) NoCFI(function Operand) module.Value {
	b.c.Enter()
	return b.wrapper(ir.NoCFIValue, function)
}

// PtrAuth returns a signed pointer. The discriminators, and what else the release has, may follow the key.
func (b *Builder) PtrAuth(pointer, key Operand, more ...Operand) module.Value {
	b.c.Enter()
	return b.wrapper(ir.PtrAuthValue, append([]Operand{pointer, key}, more...)...)
}

// wrapper adds a constant with the type of its first operand.
func (b *Builder) wrapper(kind ir.ValueKind, operands ...Operand) module.Value {
	uses := b.c.Uses(operands)
	if wrapped := b.c.M.Used(uses[0]); kind != ir.PtrAuthValue && wrapped.Exists() && !wrapped.IsGlobal() {
		b.c.Fault(rule.ConstantType, "`%s` needs a global, and %v is none", kind.Keyword(), wrapped)
	}
	return b.c.ValueHandle(b.c.M.AddUser(ir.ValueData{Kind: kind, Type: b.c.M.Used(uses[0]).Type().ID, Pos: b.c.At}, uses...))
}

// Later returns what stands for a value that is used before it is made. A phi needs none: see [making.Op.AddIncoming].
func (b *Builder) Later(t module.Type) module.Value {
	b.c.Enter()
	return b.plain(ir.ForwardValue, b.c.Type(t))
}

// Resolve says which value [Builder.Later] stood for.
func (b *Builder) Resolve(later module.Value, value Operand) {
	b.c.Enter()
	if own := b.c.Needed(later); own.Kind() == ir.ForwardValue {
		b.c.Replace(own, b.c.Needed(value))
	} else if own.Exists() {
		b.c.Fault(rule.OperandType, "%v stands for no later value", own)
	}
}
