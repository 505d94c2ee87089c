package builder

import (
	"strings"

	"github.com/llvet/llvet/generated/libc"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/cabi"
	"github.com/llvet/llvet/runtime/ir"
)

// Libc declares a function of C's library that spec/c-functions.yaml describes, with the target's int, long and size_t.
// Whether the target's library has it is left to the linker. [Builder.CFunction] declares any other.
func (b *Builder) Libc(name string) CFunction {
	defer b.c.Pin()()
	entry := libc.Lookup(name)
	if entry == nil || !isExact(name, entry) {
		b.c.Fault(rule.UndefinedName, "llvet does not know the C signature of @%s: CFunction declares it with one of yours", ir.QuoteName(name))
		return CFunction{isRefused: true}
	}
	abi := b.abi()
	if abi == nil {
		return CFunction{signature: cabi.Signature{Params: make([]cabi.Type, len(entry.Params))}, isRefused: true}
	}
	signature := cabi.Signature{Result: libcType(abi, entry.Result), Variadic: entry.Variadic}
	for _, param := range entry.Params {
		signature.Params = append(signature.Params, libcType(abi, param.Kind))
	}
	return b.CFunction(name, signature)
}

// isExact reports whether an entry has the whole signature of a C function. Those that return twice or
// throw have none, an intrinsic has only its first parameters, and a C++ name fixes the widths of its own.
func isExact(name string, entry *libc.Function) bool {
	return !entry.Has(libc.Twice|libc.Throws) && !strings.HasPrefix(name, "llvm.") && !strings.HasPrefix(name, "_Z")
}

// libcType returns the zero Type for a kind that it does not know. The table does not tell an
// unsigned int or long from a signed one, and each ABI passes the two alike.
func libcType(abi *cabi.ABI, kind libc.Kind) cabi.Type {
	switch kind {
	case libc.Void:
		return cabi.Void
	case libc.Char, libc.Int:
		return cabi.Int
	case libc.Long:
		return cabi.Long
	case libc.I64:
		return cabi.LongLong
	case libc.Size, libc.Length:
		return sizeType(abi)
	case libc.Float:
		return cabi.Float
	case libc.Double:
		return cabi.Double
	case libc.Ptr, libc.Source, libc.Target, libc.String, libc.Format, libc.Pattern:
		return cabi.Pointer
	}
	return cabi.Type{}
}

// sizeType returns size_t.
func sizeType(abi *cabi.ABI) cabi.Type {
	if abi.Size(cabi.ULong) == abi.Size(cabi.Pointer) {
		return cabi.ULong
	}
	return cabi.ULongLong
}
