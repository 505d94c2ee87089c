package module

import "unsafe"

// Operand is a [Value], or any type that embeds one, as blocks, globals and instructions do.
type Operand interface{ value() Value }

func (v Value) value() Value { return v }

// ValueOf returns the Value in an operand, or the zero Value for nil.
func ValueOf(operand Operand) Value {
	if operand == nil {
		return Value{}
	}
	// A call through an interface would have each operand of a builder copied to the heap. No other package
	// can write this method, and it keeps nothing, so it is safe to hide the operand from escape analysis.
	address := uintptr(unsafe.Pointer(&operand))
	return (**(**Operand)(unsafe.Pointer(&address))).value()
}
