package bitcode

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/runtime/ir"
)

// wordOf returns the word of the module in which a block starts, given the offset after its ID.
func (f *file) wordOf(offset uint64) uint64 { return (offset - f.base) / 32 }

// bodyOf returns the body of a function, or nil.
func (f *file) bodyOf(fn ir.Value) *body {
	if i, found := slices.BinarySearchFunc(f.bodies, fn.ID, func(b body, id ir.ValueID) int { return cmp.Compare(b.function, id) }); found {
		return &f.bodies[i]
	}
	return nil
}

// symbol reads where a function's body is and, in a file without a string table, the name of a global.
func (r *moduleReader) symbol() {
	var number, word uint64
	var name ir.Str
	switch {
	case r.Code == records.SymtabFunction:
		number, word, name = records.ReadSymtabFunction(r.Decoder)
	case r.HasStrtab:
		return
	case r.Code == records.SymtabValue:
		number, name = records.ReadSymtabValue(r.Decoder)
	default:
		r.Fail("only a function has blocks")
	}
	v := r.valueToName(number, name)
	if b := r.bodyOf(v); word != 0 && b != nil && b.offset != 0 && r.wordOf(b.offset) != word {
		r.Failf("the body of %v is not at word %d", v, word)
	}
	if v.IsGlobal() && !r.HasStrtab {
		v.Data().Name, v.AsGlobal().Header().Name = name, r.M.Text(name)
	}
}

// symbol reads the name of a local.
func (r *bodyReader) symbol() {
	number, name := records.ReadSymtabValue(r.Decoder)
	if r.Code != records.SymtabLabel {
		if v := r.valueToName(number, name); v.IsArgument() || v.IsInstruction() {
			v.Data().Name = name
		}
	} else if number < r.Blocks {
		r.M.Value(r.FirstBlock + ir.ValueID(number)).Data().Name = name
	} else {
		r.Failf("it names block %d, which is not declared", number)
	}
}

// valueToName returns the value that a symbol table names.
func (r *reader) valueToName(number uint64, name ir.Str) ir.Value {
	if number >= uint64(len(r.Values)) {
		r.Failf("it names value %d, which is not defined", number)
		return r.M.Value(0)
	}
	if strings.IndexByte(r.M.Text(name), 0) >= 0 {
		r.Fail("a name cannot hold a zero byte")
	}
	return r.M.Value(r.Values[number])
}

// nextNumber returns the offset of a local's name or, if it has none, the number that it would have in text.
func (r *bodyReader) nextNumber(name ir.Str) uint32 {
	if name.Len != 0 {
		return name.Offset
	}
	r.nextUnnamed++
	return r.nextUnnamed - 1
}
