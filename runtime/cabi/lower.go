package cabi

import (
	"errors"
	"fmt"
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/ccall"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
)

// role is the place of a value in a call.
type role uint8

const (
	result role = iota
	parameter
	variadic
)

// lowering is the state of one call of Lower.
type lowering struct {
	*ABI
	m *ir.Module
	// integers and floats count the registers that are left, for the strategies that ask.
	integers, floats uint64
}

// Lower plans a function, with types that it makes in m. To plan a call of a variadic
// function, give the types of the further arguments too.
func (a *ABI) Lower(m *ir.Module, signature Signature, extra ...Type) (Lowered, error) {
	if m == nil {
		return Lowered{}, errors.New("there is no module to make types in")
	}
	if err := a.checkCall(signature, extra); err != nil {
		return Lowered{}, err
	}
	l := &lowering{a, m, a.table.IntegerRegisters, a.table.FloatRegisters}
	plan := Lowered{Result: l.pass(signature.Result, result)}
	// The registers of a result are not taken from the arguments, but its address is.
	l.integers, l.floats = a.table.IntegerRegisters, a.table.FloatRegisters
	plan.Result.First = -1
	var params []ir.TypeID
	if plan.Result.How == Sret {
		plan.Result.First = 0
		params = typesOf(plan.Result.Parts)
		l.take(1, 0)
	}
	for _, t := range signature.Params {
		arg := l.pass(t, parameter)
		arg.First = len(params)
		params = append(params, typesOf(arg.Parts)...)
		plan.Args = append(plan.Args, arg)
	}
	plan.Type = l.returned(plan.Result).Function(params, signature.Variadic)
	next := len(params)
	for _, t := range extra {
		arg := l.pass(promote(t), variadic)
		arg.Promoted = arg.Type != t
		arg.First = next
		next += len(arg.Parts)
		plan.Args = append(plan.Args, arg)
	}
	return plan, nil
}

func (a *ABI) checkCall(signature Signature, extra []Type) error {
	if len(extra) > 0 && !signature.Variadic {
		return errors.New("only a variadic function takes further arguments")
	}
	// Any ABI that is sound has an int.
	if err := a.Check(Int); err != nil {
		return err
	}
	if err := a.checkPassed(signature.Result); err != nil && signature.Result != Void {
		return fmt.Errorf("result: %w", err)
	}
	for i, t := range slices.Concat(signature.Params, extra) {
		if err := a.checkPassed(t); err != nil {
			return fmt.Errorf("argument %d: %w", i+1, err)
		}
	}
	return nil
}

func (a *ABI) checkPassed(t Type) error {
	if t.kind == ArrayKind {
		return errors.New("an array cannot be passed: use a Pointer, or put it in a Struct")
	}
	return a.Check(t)
}

func promote(t Type) Type {
	if t.kind != ScalarKind {
		return t
	}
	return scalar(t.scalar.Promoted())
}

func typesOf(parts []Part) (types []ir.TypeID) {
	for _, part := range parts {
		types = append(types, part.Type.ID)
	}
	return types
}

// returned gives the result type of the LLVM function.
func (l *lowering) returned(p Passing) ir.Type {
	switch {
	case p.How == Ignored || p.How == Sret:
		return l.m.Primitive(typekind.Void)
	case len(p.Parts) == 1:
		return p.Parts[0].Type
	}
	return l.m.StructType(false, typesOf(p.Parts))
}

func (l *lowering) pass(t Type, as role) Passing {
	if t == Void {
		return Passing{How: Ignored, Type: t}
	}
	if as == result && l.layout(t).VectorResult {
		return l.coerced(t, Part{Type: integer(l.m, l.word()).Vector(uint32(l.Size(t)/l.word()), false)})
	}
	switch l.table.Strategy {
	case ccall.Eightbytes:
		return l.byEightbytes(t, as)
	case ccall.HomogeneousFloats:
		return l.byHomogeneousFloats(t, as)
	case ccall.FlattenedPair:
		return l.byFlattenedPair(t, as)
	case ccall.SingleElement:
		return l.bySingleElement(t, as)
	default:
		return l.byPowerOfTwo(t, as)
	}
}

// take uses up registers if all of them are left, and reports whether they were.
func (l *lowering) take(integers, floats uint64) bool {
	if integers > l.integers || floats > l.floats {
		return false
	}
	l.integers -= integers
	l.floats -= floats
	return true
}

func (l *lowering) direct(t Type) Passing {
	part := Part{Type: l.value(l.m, t)}
	switch layout := l.layout(t); {
	case layout.Signext:
		part.Attributes = []Attribute{{Kind: attr.Signext}}
	case layout.Zeroext:
		part.Attributes = []Attribute{{Kind: attr.Zeroext}}
	}
	return Passing{How: Direct, Type: t, Parts: []Part{part}, Size: l.Size(t), Align: l.Align(t)}
}

func (l *lowering) coerced(t Type, parts ...Part) Passing {
	return Passing{How: Coerced, Type: t, Parts: parts, Size: ir.RoundUp(l.Size(t), l.word()), Align: max(l.Align(t), l.word())}
}

// byAddress leaves a value in memory.
func (l *lowering) byAddress(t Type, as role) Passing {
	memory := l.InMemory(l.m, t)
	p := Passing{How: Indirect, Type: t, Parts: []Part{{Type: memory.PointerIn(0)}}, Size: l.Size(t), Align: l.Align(t)}
	switch {
	case as == result:
		p.How = Sret
		p.Parts[0].Attributes = []Attribute{{Kind: attr.Sret, Type: memory}, {Kind: attr.Align, Bytes: p.Align}}
	case l.table.ByvalAlign != 0:
		p.How = Byval
		p.Align = max(p.Align, l.table.ByvalAlign)
		p.Parts[0].Attributes = []Attribute{{Kind: attr.Byval, Type: memory}, {Kind: attr.Align, Bytes: p.Align}}
	}
	return p
}

// asInteger passes an aggregate as an integer of just its size.
func (l *lowering) asInteger(t Type) Passing {
	return l.coerced(t, Part{Type: integer(l.m, l.Size(t))})
}

// asWords passes a small aggregate as one word, as an array of them, or as one integer if it is aligned beyond a word.
func (l *lowering) asWords(t Type, word ir.Type) Passing {
	switch {
	case l.Align(t) > l.word():
		return l.asInteger(t)
	case l.Size(t) > l.word():
		return l.coerced(t, Part{Type: word.Array(l.words(t))})
	}
	return l.coerced(t, Part{Type: word})
}

// words counts those that a type fills or starts.
func (l *lowering) words(t Type) uint64 { return ir.RoundUp(l.Size(t), l.word()) / l.word() }
