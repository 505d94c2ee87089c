package analysis

import (
	"fmt"
	"strings"

	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Misfit says how a type departs from the signature of a function's intrinsic.
func Misfit(fn ir.Global, t ir.Type) string {
	b := bind(fn.Header().Signature, t)
	place := b.firstMisfit()
	switch types := b.describeAll(); {
	case t.Count() != b.fixed-1 && (place < 0 || !b.enoughParams()):
		return diag.Format("takes %s, not %d", diag.Count(b.fixed-1, "argument"), t.Count())
	case place < 0 && t.IsVariadic():
		return "is not variadic"
	case place < 0:
		return "is variadic, so its type ends in `...`"
	case place == 0:
		return diag.Format("returns %s, not %v", types[0], t.Result())
	default:
		return diag.Format("takes %s as argument %d, not %v", types[place], place, b.actual(place))
	}
}

// Declaration writes the declaration of a function's intrinsic that is nearest to a type.
func Declaration(fn ir.Global, t ir.Type) string {
	b := bind(fn.Header().Signature, t)
	types := b.describeAll()
	if types == nil {
		return ""
	}
	name := mangled(fn.Intrinsic(), fn.Header().Signature, t)
	return fmt.Sprintf("declare %s @%s(%s)", types[0], ir.QuoteName(name), strings.Join(types[1:], ", "))
}

// guess takes each overloaded type that is absent from a parameter that has to be the same.
func (b *binding) guess() {
	for i := range b.fixed {
		if p := b.patterns.At(i); p.Form == intrinsic.Same && b.overloads[p.Ref] == 0 && inClass(b.actual(i), b.classes[p.Ref]) {
			b.overloads[p.Ref] = b.actual(i).ID
		}
	}
}

// describeAll writes for the result and each parameter its type if that suits, and otherwise what would.
func (b *binding) describeAll() (types []string) {
	b.guess()
	overloads := 0
	var describe func(p intrinsic.Pattern, t ir.Type) string
	describe = func(p intrinsic.Pattern, t ir.Type) string {
		var parts []string
		for i := range p.Parts.Len() {
			parts = append(parts, describe(p.Parts.At(i), t.Member(i)))
		}
		if p.Form == intrinsic.Any {
			p = intrinsic.Pattern{Form: intrinsic.Same, Ref: uint8(overloads)}
			overloads++
		}
		switch expected := b.expected(p); {
		case p.Form == intrinsic.Variadic:
			return "..."
		case b.suits(p, t):
			return t.String()
		case expected.Exists():
			return expected.String()
		case p.Form == intrinsic.Struct:
			return "{ " + strings.Join(parts, ", ") + " }"
		case p.Form == intrinsic.Same:
			return describeClass(b.classes[p.Ref])
		case p.Form == intrinsic.Lanes:
			return "<" + parts[0] + " for each element>"
		}
		return "<a type that follows from the overloaded one>"
	}
	for i := range b.patterns.Len() {
		types = append(types, describe(b.patterns.At(i), b.actual(i)))
	}
	return types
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
	return name + diag.Clip(Suffixes(signature, function))
}

// Suffixes returns those that a type gives to the name of an intrinsic, or "" if it does not tell them all.
func Suffixes(signature intrinsic.Signature, function ir.Type) string {
	b, suffixes, known, overloads := bind(signature, function), "", true, 0
	b.guess()
	var add func(p intrinsic.Pattern, t ir.Type)
	add = func(p intrinsic.Pattern, t ir.Type) {
		if p.Form == intrinsic.Any {
			t = t.Module().Type(b.overloads[overloads])
			overloads++
		}
		if p.Form == intrinsic.Any || p.Form == intrinsic.ToLanes {
			suffixes, known = suffixes+"."+TypeSuffix(t), known && b.suits(p, t)
		}
		for i := range p.Parts.Len() {
			add(p.Parts.At(i), t.Member(i))
		}
	}
	for i := range b.fixed {
		add(b.patterns.At(i), b.actual(i))
	}
	if !known {
		return ""
	}
	return suffixes
}
