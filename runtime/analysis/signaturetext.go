package analysis

import (
	"fmt"
	"strings"

	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Misfit says how a type departs from the signature of a function's intrinsic.
func Misfit(fn ir.Global, t ir.Type) string {
	b := bind(fn.Header().Signature, t)
	switch place := b.firstMisfit(); {
	case t.Count() != b.fixed-1 && (place < 0 || !b.enoughParams()):
		return diag.Format("takes %s, not %d", diag.Count(b.fixed-1, "argument"), t.Count())
	case place < 0 && t.IsVariadic():
		return "is not variadic"
	case place < 0:
		return "is variadic, so its type ends in `...`"
	case place == 0:
		return diag.Format("returns %s, not %v", b.describe(b.patterns.At(0), t.Result()), t.Result())
	default:
		return diag.Format("takes %s as argument %d, not %v", b.describe(b.patterns.At(place), b.actual(place)), place, b.actual(place))
	}
}

// Declaration writes the declaration of a function's intrinsic that is nearest to a type.
func Declaration(fn ir.Global, t ir.Type) string {
	b := bind(fn.Header().Signature, t)
	var types []string
	for i := range b.patterns.Len() {
		types = append(types, b.describe(b.patterns.At(i), b.actual(i)))
	}
	if types == nil {
		return ""
	}
	name := mangled(fn.Intrinsic(), fn.Header().Signature, t)
	return fmt.Sprintf("declare %s @%s(%s)", types[0], ir.QuoteName(name), strings.Join(types[1:], ", "))
}

// describe writes t if it suits a pattern, and otherwise what would.
func (b *binding) describe(p intrinsic.Pattern, t ir.Type) string {
	switch expected := b.expected(p); {
	case p.Form == intrinsic.Variadic:
		return "..."
	case b.suits(p, t):
		return t.String()
	case expected.Exists():
		return expected.String()
	case p.Form == intrinsic.Struct:
		var parts []string
		for i := range p.Parts.Len() {
			parts = append(parts, b.describe(p.Parts.At(i), t.Member(i)))
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	case p.Form == intrinsic.Any:
		return describeClass(p.Class)
	}
	for place, ref := 0, int(p.Ref); place < b.fixed && p.Form == intrinsic.Same; place++ {
		if other := b.patterns.At(place); other.Form == intrinsic.Any {
			if ref--; ref < 0 {
				return describeClass(other.Class)
			}
		}
	}
	return "<a type that follows from the overloaded one>"
}

func describeClass(class intrinsic.Class) string {
	words := "<any"
	for _, word := range []struct {
		class intrinsic.Class
		text  string
	}{{intrinsic.IsScalar, " scalar"}, {intrinsic.IsInt, " integer"}, {intrinsic.IsFloat, " floating-point"}, {intrinsic.IsPointer, " pointer"}, {intrinsic.IsVector, " vector"}} {
		if class&word.class != 0 {
			words += word.text
		}
	}
	return words + " type>"
}

// mangled returns an intrinsic's name with a suffix for each overloaded type, or with none if one is unknown.
func mangled(name string, signature intrinsic.Signature, function ir.Type) string {
	b, suffixes, known := bind(signature, function), "", true
	var add func(p intrinsic.Pattern, t ir.Type)
	add = func(p intrinsic.Pattern, t ir.Type) {
		if p.Form == intrinsic.Any || p.Form == intrinsic.ToLanes {
			suffixes, known = suffixes+"."+suffix(t, 0), known && b.suits(p, t)
		}
		for i := range p.Parts.Len() {
			add(p.Parts.At(i), t.Member(i))
		}
	}
	for i := range b.fixed {
		add(b.patterns.At(i), b.actual(i))
	}
	if !known {
		return name
	}
	return name + diag.Clip(suffixes)
}

// deepestSuffix bounds the work on a type that nests deeply. LLVM mends a suffix that is wrong.
const deepestSuffix = 4

func suffix(t ir.Type, depth int) string {
	if depth++; !t.Exists() || depth > deepestSuffix {
		return ""
	}
	members := func() (text string) {
		for i := 0; i < min(t.Count(), 16); i++ {
			text += suffix(t.Member(i), depth)
		}
		return text
	}
	switch kind := t.Kind(); {
	case kind == typekind.Pointer:
		return fmt.Sprint("p", t.Space(), suffix(t.Pointee(), depth))
	case kind == typekind.Array:
		return fmt.Sprint("a", t.Len(), suffix(t.Element(), depth))
	case kind == typekind.Vector:
		return fmt.Sprint("v", t.Len(), suffix(t.Element(), depth))
	case kind == typekind.ScalableVector:
		return fmt.Sprint("nxv", t.Len(), suffix(t.Element(), depth))
	case t.IsIdentified():
		return "s_" + t.Name() + "s"
	case kind == typekind.Struct:
		return "sl_" + members() + "s"
	case kind == typekind.Function:
		return "f_" + suffix(t.Result(), depth) + members() + "f"
	case kind == typekind.Target:
		return "t" + t.Name() + "t"
	case kind == typekind.Void:
		return "isVoid"
	case kind == typekind.Bfloat:
		return "bf16"
	case kind == typekind.PpcFp128:
		return "ppcf128"
	case kind.IsFloat():
		return fmt.Sprint("f", t.Bits())
	}
	return strings.ReplaceAll(t.String(), "_", "")
}
