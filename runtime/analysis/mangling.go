package analysis

import (
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/ir"
)

// LongestName is where the suffixes of a name are cut short, which LLVM then mends.
const LongestName = 1 << 12

// AppendSuffix adds the spelling of a type, such as v4f32, to a name.
func AppendSuffix(name []byte, t ir.Type) []byte {
	if !t.Exists() || len(name) > LongestName {
		return name
	}
	counted := func(letters string, number uint64, inner ir.Type) []byte {
		return AppendSuffix(strconv.AppendUint(append(name, letters...), number, 10), inner)
	}
	switch kind := t.Kind(); {
	case t.IsPointer():
		return counted("p", uint64(t.Space()), t.Pointee())
	case t.IsArray():
		return counted("a", t.Len(), t.Element())
	case t.IsFixedVector():
		return counted("v", t.Len(), t.Element())
	case t.IsScalableVector():
		return counted("nxv", t.Len(), t.Element())
	case t.IsIdentified():
		return append(name, "s_"+t.Name()+"s"...)
	case t.IsStruct():
		return append(appendMembers(append(name, "sl_"...), t), 's')
	case t.IsFunction():
		name = appendMembers(AppendSuffix(append(name, "f_"...), t.Result()), t)
		if t.IsVariadic() {
			name = append(name, "vararg"...)
		}
		return append(name, 'f')
	case kind == typekind.Target:
		name = append(name, "t"+t.Name()...)
		for _, member := range t.Members() {
			name = AppendSuffix(append(name, '_'), member)
		}
		for _, number := range t.Ints() {
			name = strconv.AppendUint(append(name, '_'), uint64(number), 10)
		}
		return append(name, 't')
	case t.IsVoid():
		return append(name, "isVoid"...)
	case kind == typekind.Bfloat:
		return append(name, "bf16"...)
	case kind == typekind.PpcFp128:
		return append(name, "ppcf128"...)
	case t.IsFloat():
		return counted("f", uint64(t.Bits()), t.Element())
	}
	return append(name, strings.ReplaceAll(t.String(), "_", "")...)
}

func appendMembers(name []byte, t ir.Type) []byte {
	for _, member := range t.Members() {
		if len(name) > LongestName {
			break
		}
		name = AppendSuffix(name, member)
	}
	return name
}

// TypeSuffix spells a type as in the name of an overloaded intrinsic, such as v4f32.
func TypeSuffix(t ir.Type) string { return string(AppendSuffix(nil, t)) }

// MangledName returns the name of an intrinsic with the type suffixes that its type calls for.
func MangledName(fn ir.Global) string {
	return mangled(fn.Intrinsic(), fn.Header().Signature, fn.ValueType())
}
