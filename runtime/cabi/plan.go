package cabi

import (
	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/runtime/ir"
)

// Signature is the type of a C function.
type Signature struct {
	Result   Type
	Params   []Type
	Variadic bool
}

// Lowered is the plan of a function, or of one call of it.
type Lowered struct {
	// Type is that of the LLVM function. It has no parameters for variadic arguments.
	Type   ir.Type
	Result Passing
	// Args has an entry for each parameter, and then for each variadic argument.
	Args []Passing
}

// How is a way in which a C value travels.
type How uint8

const (
	// Ignored is a void result, which has no parts.
	Ignored How = iota
	// Direct is a scalar that is its own one part.
	Direct
	// Coerced goes through a temporary: the sender stores the value and loads each part from its
	// offset, and the receiver does the reverse. A part that is an i1 is a Bool, and so an i8 in
	// memory. A result of several parts is a struct of them.
	Coerced
	// Indirect is a pointer to a copy that the caller makes, and the callee may change.
	Indirect
	// Byval is a pointer to the value, which the call itself copies.
	Byval
	// Sret is a result that the callee stores through the first LLVM parameter. The function returns void.
	Sret
)

// Passing says how a result or an argument travels.
type Passing struct {
	How How
	// Type is the C type that travels. If Promoted, the caller must first convert its variadic argument to it.
	Type     Type
	Promoted bool
	// Parts are the LLVM values. Those of an argument, and that of Sret, are the LLVM arguments
	// from the index First on. For any other result First is -1.
	Parts []Part
	First int
	// Size and Align are those of memory that can hold the value and all its parts, which may reach beyond the C object.
	Size, Align uint64
	// Lossy says that some bytes of the value are in no part. Clang, and so this plan, passes a lone
	// float where one member of a union has a float and padding, whatever the others keep there.
	Lossy bool
}

// Part is one LLVM value.
type Part struct {
	Type ir.Type
	// Offset is the byte of the C object at which a coerced part starts.
	Offset uint64
	// Attributes belong on the declaration, the definition and each call.
	Attributes []Attribute
}

// Attribute is signext or zeroext, byval or sret with a Type, or align or alignstack with Bytes.
type Attribute struct {
	Kind  attr.Kind
	Type  ir.Type
	Bytes uint64
}

// Arguments returns the LLVM arguments of a call in order, the variadic ones too.
func (l Lowered) Arguments() (all []Part) {
	if l.Result.How == Sret {
		all = append(all, l.Result.Parts...)
	}
	for _, arg := range l.Args {
		all = append(all, arg.Parts...)
	}
	return all
}
