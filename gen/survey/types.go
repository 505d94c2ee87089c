package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/llvet/llvet/gen/internal/model"
)

// valueType is a scalar or a vector.
type valueType struct {
	// scalar is written as in the suffix of an intrinsic: i32, f32, p1.
	scalar   string
	lanes    int
	scalable bool
}

var (
	typeSuffix    = regexp.MustCompile(`^(nx)?(?:v(\d+))?(.*)$`)
	floatKeywords = map[string]string{"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double", "f80": "x86_fp80", "f128": "fp128", "ppcf128": "ppc_fp128"}
)

// typesNamed reads suffixes such as v4i32, with spaces between.
func typesNamed(suffixes string) (types []valueType) {
	for suffix := range strings.FieldsSeq(suffixes) {
		parts := typeSuffix.FindStringSubmatch(suffix)
		lanes, _ := strconv.Atoi(parts[2])
		types = append(types, valueType{parts[3], lanes, parts[1] != ""})
	}
	return types
}

func (t valueType) suffix() string {
	switch {
	case t.scalable:
		return fmt.Sprintf("nxv%d%s", t.lanes, t.scalar)
	case t.lanes > 0:
		return fmt.Sprintf("v%d%s", t.lanes, t.scalar)
	}
	return t.scalar
}

func (t valueType) String() string {
	scalar := t.scalar
	if t.is("float") {
		scalar = floatKeywords[scalar]
	} else if t.is("pointer") {
		scalar = "ptr addrspace(" + scalar[1:] + ")"
	}
	switch {
	case t.scalable:
		return fmt.Sprintf("<vscale x %d x %s>", t.lanes, scalar)
	case t.lanes > 0:
		return fmt.Sprintf("<%d x %s>", t.lanes, scalar)
	}
	return scalar
}

// is reports whether the type is of one of model.PatternClasses.
func (t valueType) is(class string) bool {
	switch class {
	case "int":
		return model.IntegerWord.MatchString(t.scalar)
	case "float":
		return floatKeywords[t.scalar] != ""
	case "pointer":
		return strings.HasPrefix(t.scalar, "p") && !t.is("float")
	}
	return (class == "vector") == (t.lanes > 0)
}

// bits returns the width of the scalar.
func (t valueType) bits() int {
	bits, _ := strconv.Atoi(firstNumber.FindString(t.scalar))
	return bits
}

// withBits changes the width of the scalar.
func (t valueType) withBits(bits int) valueType {
	t.scalar = t.scalar[:1] + strconv.Itoa(bits)
	return t
}

// overloads lists the overloaded types among some patterns, in the order of their numbers.
func overloads(patterns []model.Pattern) (found []model.Pattern) {
	for _, p := range patterns {
		if p.Word == "any" {
			found = append(found, p)
		} else {
			found = append(found, overloads(p.Operands)...)
		}
	}
	return found
}

// binder writes the types of a signature's patterns, in order.
type binder struct {
	chosen []valueType
	next   int
}

func (b *binder) text(p model.Pattern) string {
	switch p.Word {
	case "immarg":
		return b.text(p.Operands[0])
	case "target":
		return fmt.Sprintf("target(%q)", p.Operands[0].Word)
	case "struct":
		var members []string
		for _, member := range p.Operands {
			members = append(members, b.text(member))
		}
		return "{" + strings.Join(members, ", ") + "}"
	}
	return b.value(p).String()
}

// value gives a pattern that it does not know its own word, which makes the module invalid.
func (b *binder) value(p model.Pattern) valueType {
	number := func(i int) int {
		n, _ := strconv.Atoi(p.Operands[i].Word)
		return n
	}
	var t valueType
	if slices.Contains([]string{"same", "lane", "wider", "narrower", "ints", "part", "split", "lanes"}, p.Word) {
		t = b.chosen[number(0)]
	}
	switch p.Word {
	case "any":
		b.next++
		return b.chosen[b.next-1]
	case "same":
		return t
	case "lane":
		return valueType{scalar: t.scalar}
	case "wider":
		return t.withBits(t.bits() * 2)
	case "narrower":
		return t.withBits(t.bits() / 2)
	case "ints":
		return valueType{fmt.Sprint("i", t.bits()), t.lanes, t.scalable}
	case "part":
		return valueType{t.scalar, t.lanes / number(1), t.scalable}
	case "split":
		return valueType{t.withBits(t.bits() / number(1)).scalar, t.lanes * number(1), t.scalable}
	case "lanes":
		return valueType{b.value(p.Operands[1]).scalar, t.lanes, t.scalable}
	case "vec", "nxvec":
		return valueType{b.value(p.Operands[1]).scalar, number(0), p.Word == "nxvec"}
	case "ptr":
		if p.Operands == nil {
			return valueType{scalar: "p0"}
		}
		return valueType{scalar: "p" + p.Operands[0].Word}
	}
	return valueType{scalar: p.Word}
}
