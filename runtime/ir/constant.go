package ir

import (
	"strings"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/internal/floats"
)

// What an IntValue says of its bits above the low 64.
const (
	upperZeros = iota
	upperOnes
	upperSpelt // Name is the literal
)

// SetWide stores 64 bits in two words.
func SetWide(words []uint32, bits uint64) { words[0], words[1] = uint32(bits), uint32(bits>>32) }

func wide(words []uint32) uint64 { return uint64(words[0]) | uint64(words[1])<<32 }

// AddInt adds an integer or byte constant, cut to the width of its type. Above
// 64 bits it is filled with ones if negative is set.
func (m *Module) AddInt(t TypeID, at Pos, bits uint64, negative bool) ValueID {
	var upper uint32
	if width := m.Type(t).Bits(); width < 64 {
		bits &= 1<<width - 1
	} else if width > 64 && negative {
		upper = upperOnes
	}
	id, d := m.NewValue(IntValue, t, at)
	SetWide(d.Imm[:], bits)
	*d.upperBits() = upper
	return id
}

// AddLongInt adds a constant that may not fit 64 bits, given its low ones and its
// literal: decimal, u0x... or s0x.... The literal is read only if a rule needs it.
func (m *Module) AddLongInt(t TypeID, at Pos, low uint64, literal Str) ValueID {
	id := m.AddInt(t, at, low, false)
	if d := m.Value(id).Data(); m.Type(t).Bits() > 64 {
		*d.upperBits(), d.Name = upperSpelt, literal
	}
	return id
}

// AddFloat adds the floating-point constant that is nearest to a float64.
func (m *Module) AddFloat(t TypeID, at Pos, value float64) ValueID {
	bits := floats.FromDouble(m.Type(t).Kind(), value)
	return m.AddFloatBits(t, at, bits.Low, bits.High)
}

// AddFloatBits adds a floating-point constant, given what FloatBits returns.
func (m *Module) AddFloatBits(t TypeID, at Pos, low, high uint64) ValueID {
	id, d := m.NewValue(FloatValue, t, at)
	SetWide(d.Imm[:], low)
	SetWide(d.Imm[2:], high)
	return id
}

// IsInt reports whether the value is a scalar integer constant.
func (v Value) IsInt() bool {
	return v.Kind() == IntValue || v.Kind() == ZeroValue && v.Type().IsInt()
}

// IsFloat reports whether the value is a scalar floating-point constant.
func (v Value) IsFloat() bool {
	return v.Kind() == FloatValue || v.Kind() == ZeroValue && v.Type().IsFloat()
}

// IsUndef reports whether the value is undef or poison.
func (v Value) IsUndef() bool { return v.Kind() == UndefValue || v.Kind() == PoisonValue }

// Uint returns the low 64 bits of an integer constant, or 0.
func (v Value) Uint() uint64 {
	if d := v.Data(); d.Kind == IntValue {
		return d.lowBits()
	}
	return 0
}

// Int returns the low 64 bits of an integer constant with their sign, or 0.
func (v Value) Int() int64 {
	spare := 64 - min(v.Type().Bits(), 64)
	return int64(v.Uint()<<spare) >> spare
}

// Float returns the float64 nearest to a floating-point constant, or 0.
func (v Value) Float() float64 {
	low, high := v.FloatBits()
	return floats.Bits{Low: low, High: high}.Double(v.Type().Kind())
}

// FloatBits returns the bits of a floating-point constant, as a bitcast to an integer would.
func (v Value) FloatBits() (low, high uint64) {
	if d := v.Data(); d.Kind == FloatValue {
		return wide(d.Imm[:]), wide(d.Imm[2:])
	}
	return 0, 0
}

// IsNull reports whether the value is a constant that is all zeros.
func (v Value) IsNull() bool {
	switch d := v.Data(); d.Kind {
	case NullValue, NoneValue, ZeroValue:
		return true
	case FloatValue:
		return wide(d.Imm[:])|wide(d.Imm[2:]) == 0
	case IntValue:
		return d.lowBits() == 0 && (*d.upperBits() == upperZeros || !v.isPlainDecimal() && v.SignedBig().Sign() == 0)
	case StringValue:
		return strings.Trim(v.Text(), "\x00") == ""
	}
	return false
}

// Element returns a part of a constant struct, array or vector. For
// zeroinitializer, undef and poison it adds that part to the module.
func (v Value) Element(i int) Value {
	switch kind, t := v.Kind(), v.Type(); kind {
	case AggregateValue:
		return v.Operand(i)
	case SplatValue:
		return v.Operand(0)
	case ZeroValue, UndefValue, PoisonValue:
		part := t.Element()
		if t.IsStruct() {
			part = t.Member(i)
		}
		if part.Exists() {
			return v.m.Value(v.m.AddValue(ValueData{Kind: kind, Type: part.ID, Pos: v.Pos()}))
		}
	}
	return v.none()
}

// Splat returns what every lane of a constant vector holds, and a scalar itself.
func (v Value) Splat() Value {
	if !v.Type().IsVector() {
		return v
	}
	first := v.Element(0)
	for _, lane := range v.Operands().All() {
		if !lane.Same(first) {
			return v.none()
		}
	}
	return first
}

// Same reports whether LLVM would hold both as one value, as it does equal constants.
func (v Value) Same(other Value) bool {
	var seen map[[2]ValueID]bool
	for pending := [][2]ValueID{{v.ID, other.ID}}; len(pending) > 0; {
		pair := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		a, b := v.m.Value(pair[0]), v.m.Value(pair[1])
		switch {
		case a.Is(b) || seen[pair]:
		case a.Type() != b.Type():
			return false
		case a.Kind() == StringValue && b.Kind() == AggregateValue || a.Kind() == AggregateValue && b.Kind() == StringValue:
			if !a.listsBytes(b.Text()) && !b.listsBytes(a.Text()) {
				return false
			}
		case !a.sameHead(b):
			return false
		case a.Kind() >= AggregateValue:
			if seen == nil {
				seen = map[[2]ValueID]bool{}
			}
			seen[pair] = true
			for i := range max(a.Operands().Len(), b.Operands().Len()) {
				pending = append(pending, [2]ValueID{a.part(i).ID, b.part(i).ID})
			}
		}
	}
	return true
}

// listsBytes reports whether the value is an array of just those bytes.
func (v Value) listsBytes(text string) bool {
	if v.Kind() != AggregateValue || v.Operands().Len() != len(text) {
		return false
	}
	for i, element := range v.Operands().All() {
		if !element.IsInt() || element.Uint() != uint64(text[i]) {
			return false
		}
	}
	return true
}

func (v Value) part(i int) Value {
	if v.Kind() == SplatValue {
		i = 0
	}
	return v.Operand(i)
}

// sameHead compares two values of one type, but for their operands.
func (v Value) sameHead(other Value) bool {
	a, b := v.Data(), other.Data()
	isVector := func(d *ValueData) bool { return d.Kind == AggregateValue || d.Kind == SplatValue }
	switch {
	case v.IsNull() || other.IsNull():
		return v.IsNull() && other.IsNull()
	case isVector(a) && isVector(b):
		return true
	case a.Kind != b.Kind || a.Kind < IntValue && a.Kind != MetadataValue && a.Kind != AsmValue:
		return false
	case a.Kind == IntValue:
		return v.Uint() == other.Uint() && (v.Type().Bits() <= 64 || v.SignedBig().Cmp(other.SignedBig()) == 0)
	case a.Kind == MetadataValue:
		return v.Metadata().Same(other.Metadata())
	case a.Kind == ExprValue && (a.Op == op.ExtractValue || a.Op == op.InsertValue):
		return a.Op == b.Op
	}
	return a.Op == b.Op && a.Flags.WithImplied() == b.Flags.WithImplied() && a.Imm == b.Imm && a.Count == b.Count && v.Text() == other.Text() &&
		(a.Name.Len != 0 || a.Name == b.Name || a.Kind != BlockAddressValue)
}

// AddAggregate adds a constant struct, array or vector. Like LLVM, it makes one
// of nothing but zeros, undefs or poisons into that.
func (m *Module) AddAggregate(t TypeID, at Pos, parts []Use) ValueID {
	kind := ZeroValue
	for i, part := range parts {
		own := AggregateValue
		if v := m.Used(part); v.IsNull() {
			own = ZeroValue
		} else if v.IsUndef() {
			own = v.Kind()
		}
		if own == AggregateValue || i > 0 && own != kind {
			return m.AddUser(ValueData{Kind: AggregateValue, Type: t, Pos: at}, parts...)
		}
		kind = own
	}
	return m.AddValue(ValueData{Kind: kind, Type: t, Pos: at})
}

// StripCasts returns the pointer under bitcasts, address space casts and
// getelementptrs whose indices are all zero.
func (v Value) StripCasts() Value {
	return v.strip(func(gep Value) bool {
		return !gep.List(1, 0, 1).Find(func(index Value) bool { return !index.IsNull() }).Exists()
	})
}

// StripInBounds returns the pointer under casts and inbounds getelementptrs.
func (v Value) StripInBounds() Value {
	return v.strip(func(gep Value) bool { return gep.Has(op.FlagInbounds) })
}

// StripOffsets returns the pointer under casts and all getelementptrs.
func (v Value) StripOffsets() Value { return v.strip(func(Value) bool { return true }) }

// longestStrip ends a walk round instructions that use each other in unreachable code.
const longestStrip = 1000

func (v Value) strip(through func(gep Value) bool) Value {
	for range longestStrip {
		code := v.Op()
		if code != op.BitCast && code != op.AddrSpaceCast && (code != op.GetElementPtr || !through(v)) || v.Operand(0).Type().Kind() != typekind.Pointer {
			break
		}
		v = Value{m: v.m, ID: v.Operand(0).ID, use: v.use}
	}
	return v
}

// IsNumber reports whether the value is one integer, byte or floating-point number.
func (v Value) IsNumber() bool {
	return v.Kind() == IntValue || v.IsFloat() || v.Kind() == ZeroValue && (v.Type().IsInt() || v.Type().IsByte())
}
