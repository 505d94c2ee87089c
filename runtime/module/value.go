package module

import (
	"iter"
	"math/big"
	"strings"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/internal/floats"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
	"github.com/llvet/llvet/runtime/source"
)

// Value is anything that can be an operand: a global, an argument, a block, an instruction or a constant.
type Value handle.Value

// Kind says what a [Value] is.
type Kind uint8

// The kinds of value. Those from KindFunction on are constants.
const (
	KindAbsent    Kind = iota // the zero Value
	KindUndefined             // what a faulty module uses and does not define
	KindArgument
	KindBlock
	KindInstruction
	KindDebugRecord // such as #dbg_value
	KindBundle      // an operand bundle of a call
	KindMetadata    // metadata as an operand
	KindAsm         // inline assembly

	KindFunction
	KindVariable
	KindAlias
	KindIFunc

	KindInteger
	KindFloat
	KindNull
	KindNone
	KindUndef
	KindPoison
	KindZero      // a struct, an array or a vector that is all zeros
	KindString    // an array of bytes, as in c"text"
	KindAggregate // any other struct, array or vector
	KindExpression
	KindBlockAddress
	KindDSOLocalEquivalent
	KindNoCFI
	KindPtrAuth
)

var kinds = [...]Kind{
	ir.ForwardValue: KindUndefined, ir.ArgumentValue: KindArgument, ir.BlockValue: KindBlock, ir.InstructionValue: KindInstruction,
	ir.RecordValue: KindDebugRecord, ir.BundleValue: KindBundle, ir.MetadataValue: KindMetadata, ir.AsmValue: KindAsm,
	ir.FunctionValue: KindFunction, ir.VariableValue: KindVariable, ir.AliasValue: KindAlias, ir.IFuncValue: KindIFunc,
	ir.IntValue: KindInteger, ir.FloatValue: KindFloat, ir.NullValue: KindNull, ir.NoneValue: KindNone, ir.UndefValue: KindUndef,
	ir.PoisonValue: KindPoison, ir.ZeroValue: KindZero, ir.StringValue: KindString, ir.DataValue: KindAggregate,
	ir.AggregateValue: KindAggregate, ir.SplatValue: KindAggregate, ir.ExprValue: KindExpression, ir.BlockAddressValue: KindBlockAddress,
	ir.EquivalentValue: KindDSOLocalEquivalent, ir.NoCFIValue: KindNoCFI, ir.PtrAuthValue: KindPtrAuth,
}

func (v Value) ir() ir.Value { return handle.Value(v).IR() }

func (v Value) loaded() *source.Index { return handle.Value(v).Module().Loaded() }

func (v Value) other(id ir.ValueID) Value { return v.Module().value(id) }

// element returns the bits of a number in an array that bitcode holds packed.
func (v Value) element() (bits uint64, isElement bool) {
	index := handle.Value(v).ElementIndex()
	if index < 0 {
		return 0, false
	}
	return build.DataAt(v.ir(), index), true
}

// Exists reports whether the value is not the zero Value.
func (v Value) Exists() bool { return v != Value{} }

// Module returns the module that holds the value.
func (v Value) Module() *Module { return (*Module)(handle.Value(v).Module()) }

// Kind returns what the value is.
func (v Value) Kind() Kind {
	own, t := v.ir(), v.Type().ir()
	_, isElement := v.element()
	switch isScalar := isElement || own.Kind() == ir.ZeroValue; {
	case isScalar && t.IsFloat():
		return KindFloat
	case isScalar && (t.IsInt() || t.IsByte()):
		return KindInteger
	case isScalar && t.IsPointer():
		return KindNull
	case own.Kind() == ir.UndefValue && own.IsBroken():
		return KindUndefined
	}
	return kinds[own.Kind()]
}

// IsConstant reports whether the value is a constant, as globals are.
func (v Value) IsConstant() bool { return v.Kind() >= KindFunction }

// Type returns the value's type. That of a global is a pointer.
func (v Value) Type() Type {
	t := v.ir().Type()
	if _, isElement := v.element(); isElement {
		t = t.Element()
	}
	return Type(handle.Value(v).Module().Type(t.ID))
}

// Name returns that of a global, an argument, a block or an instruction, without its @ or %. It is "" for one that has only a number.
func (v Value) Name() string {
	if own := v.ir(); own.IsGlobal() || own.Kind() <= ir.InstructionValue {
		return own.Text()
	}
	return ""
}

// Ref spells the value as an operand, as in %sum, @0 or 42. A long constant is cut short.
func (v Value) Ref() string {
	if _, isElement := v.element(); isElement {
		_, number, _ := strings.Cut(v.String(), " ")
		return number
	}
	return printer.Operand(v.ir(), longestString)
}

// longestString bounds the results of String methods.
const longestString = 1 << 16

// String spells an instruction, the header of a global, or any other value with its type. That is one
// line, with attributes and attachments in place of their numbers, and cut short after 64 KiB.
func (v Value) String() string {
	if bits, isElement := v.element(); isElement {
		return printer.Number(v.Type().ir(), bits)
	}
	return printer.Value(v.ir(), longestString, true)
}

// Op returns the opcode of an instruction, a constant expression or a debug record.
func (v Value) Op() op.Code { return v.ir().Op() }

// Flags returns those of an instruction or a constant expression, such as op.FlagNsw.
func (v Value) Flags() op.Flags { return v.ir().Flags() }

// Use is a place where a value is an operand.
type Use struct {
	// Value is used by User, which is an instruction, a constant or a global.
	Value, User Value
	// Span is the operand's text, without its type.
	Span Span
}

func (v Value) use(operand ir.Use) Use {
	return Use{v.other(operand.Value), v, spanOf(v.loaded().UseSpan(operand))}
}

// Operands yields what an instruction, a constant or a global uses. Of a call that is first the callee, then any
// targets of an invoke, the arguments and the bundles. A phi has each value before its block.
func (v Value) Operands() iter.Seq[Use] {
	return func(yield func(Use) bool) {
		for _, operand := range v.ir().UseList() {
			if operand.Value != 0 && !yield(v.use(operand)) {
				return
			}
		}
	}
}

// Uses yields the places where the value is an operand. A call uses the values in its bundles. Metadata uses nothing.
//
// Equal constants may be separate values, each with its own uses.
func (v Value) Uses() iter.Seq[Use] {
	return func(yield func(Use) bool) {
		if _, isElement := v.element(); isElement {
			return
		}
		m := v.loaded()
		for _, use := range v.Module().handle().Users().Of(v.ir().ID) {
			if !yield(v.other(use.User).use(*m.Uses.At(use.Slot))) {
				return
			}
		}
	}
}

// Int returns an integer constant with its sign, or nil for any other value.
func (v Value) Int() *big.Int {
	if v.Kind() != KindInteger {
		return nil
	}
	if bits, isElement := v.element(); isElement {
		spare := 64 - v.Type().Bits()
		return big.NewInt(int64(bits<<spare) >> spare)
	}
	return v.ir().SignedBig()
}

// FloatBits returns the bits of a floating-point constant, as a bitcast to an integer would, or nil for any other value.
func (v Value) FloatBits() *big.Int {
	if v.Kind() != KindFloat {
		return nil
	}
	return v.floatBits().Int()
}

func (v Value) floatBits() floats.Bits {
	if bits, isElement := v.element(); isElement {
		return floats.Bits{Low: bits}
	}
	low, high := v.ir().FloatBits()
	return floats.Bits{Low: low, High: high}
}

// Float returns the float64 that is nearest to a floating-point constant.
func (v Value) Float() float64 { return v.floatBits().Double(v.Type().Kind()) }

// Text returns the bytes of a string constant, the tag of a bundle, or the code of inline assembly.
func (v Value) Text() string {
	switch own := v.ir(); own.Kind() {
	case ir.StringValue, ir.BundleValue:
		return own.Text()
	case ir.AsmValue:
		return own.Module().Text(own.Asm().Text)
	}
	return ""
}

// Constraints returns those of inline assembly.
func (v Value) Constraints() string { return v.loaded().Module.Text(v.ir().Asm().Constraints) }

// Elements yields the fields, the elements or the lanes of a [KindAggregate]. Of a scalable vector it yields the least number of lanes.
func (v Value) Elements() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if v.Kind() != KindAggregate {
			return
		}
		own := v.ir()
		for i := range int(build.PartCount(own.Type())) {
			element := Value(handle.Value(v).Element(i))
			if own.Kind() != ir.DataValue {
				element = v.other(own.Element(i).ID)
			}
			if !yield(element) {
				return
			}
		}
	}
}

// AddressedBlock returns the block of a blockaddress.
func (v Value) AddressedBlock() Block {
	if v.Kind() != KindBlockAddress {
		return Block{}
	}
	return Block{v.other(v.ir().AddressedBlock().ID)}
}

// StripCasts returns the pointer under any bitcasts, address space casts and getelementptrs that do not move it.
func (v Value) StripCasts() Value {
	if v.Op() == op.None {
		return v
	}
	return v.other(v.ir().StripCasts().ID)
}

// Metadata returns what a [KindMetadata] stands for.
func (v Value) Metadata() Metadata { return v.metadata(v.ir().Metadata().ID) }

func (v Value) metadata(id ir.MetadataID) Metadata {
	return Metadata(handle.Value(v).Module().Metadata(id))
}

// Attachments yields the metadata that is attached to an instruction or a global, with its name, such as "dbg".
func (v Value) Attachments() iter.Seq2[string, Metadata] {
	return func(yield func(string, Metadata) bool) {
		for _, a := range v.ir().Attachments() {
			if !yield(a.Name, v.metadata(a.Node)) {
				return
			}
		}
	}
}

// Attachment returns the first attachment of a name.
func (v Value) Attachment(name string) Metadata { return v.metadata(v.ir().Attachment(name).Node) }

// Span returns the text that defines the value. That of a function or a block has all its instructions.
func (v Value) Span() Span { return spanOf(v.loaded().ValueSpan(v.ir())) }

// as returns the value if a condition holds.
func (v Value) as(holds bool) Value {
	if !holds {
		return Value{}
	}
	return v
}

// AsGlobal returns the value if it is a variable, a function, an alias or an ifunc.
func (v Value) AsGlobal() Global { return Global{v.as(v.ir().IsGlobal())} }

// AsFunction returns the value if it is a function.
func (v Value) AsFunction() Function { return Function{Global{v.as(v.Kind() == KindFunction)}} }

// AsBlock returns the value if it is a block.
func (v Value) AsBlock() Block { return Block{v.as(v.Kind() == KindBlock)} }

// AsInstruction returns the value if it is an instruction.
func (v Value) AsInstruction() Instruction { return Instruction{v.as(v.Kind() == KindInstruction)} }

// Parent returns the function that holds an argument, a block, an instruction or a debug record.
func (v Value) Parent() Function { return v.other(v.ir().EnclosingFunction().ID).AsFunction() }
