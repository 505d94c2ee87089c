package recorded

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
)

// kind is a type to try an operation with: a number, a vector of them, or a struct of two.
type kind struct {
	// name is that of a floating-point type, and fraction how many bits follow its exponent.
	name                  string
	bits, fraction, lanes int
	fields                []kind
}

var (
	half     = kind{name: "half", bits: 16, fraction: 10}
	single   = kind{name: "float", bits: 32, fraction: 23}
	double   = kind{name: "double", bits: 64, fraction: 52}
	pointer  = kind{name: "ptr", bits: 64}
	floats   = []kind{half, single, double, single.vector(3)}
	integers = []kind{integer(1), integer(2), integer(7), integer(8), integer(33), integer(64), integer(128), integer(7).vector(3), integer(16).vector(2)}
)

func integer(bits int) kind { return kind{bits: bits} }

func (k kind) vector(lanes int) kind {
	k.lanes = lanes
	return k
}

func (k kind) String() string {
	switch {
	case k.fields != nil:
		return fmt.Sprintf("{ %v, %v }", k.fields[0], k.fields[1])
	case k.lanes != 0:
		return fmt.Sprintf("<%d x %v>", k.lanes, k.vector(0))
	case k.name != "":
		return k.name
	}
	return fmt.Sprint("i", k.bits)
}

// operand is a type with the values to try.
type operand struct {
	kind
	values []string
}

// of makes an operand of some numbers. Those of a vector start at each in turn.
func (k kind) of(numbers ...string) operand {
	if k.lanes == 0 {
		return operand{k, numbers}
	}
	o := operand{kind: k}
	for i := range numbers {
		var lanes []string
		for lane := range k.lanes {
			lanes = append(lanes, fmt.Sprint(k.vector(0), " ", numbers[(i+3*lane)%len(numbers)]))
		}
		o.values = append(o.values, "<"+strings.Join(lanes, ", ")+">")
	}
	return o
}

func power(exponent int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(exponent)) }

// edges returns the boundary values of a kind.
func (k kind) edges() operand {
	if k.name != "" {
		return k.of(slices.Concat(k.finite(), k.endless())...)
	}
	sign := power(k.bits - 1)
	var numbers []string
	for _, base := range []*big.Int{new(big.Int), sign, big.NewInt(int64(k.bits))} {
		for step := range int64(3) {
			number := new(big.Int).Add(base, big.NewInt(step-1))
			numbers = append(numbers, number.Mod(number, power(k.bits)).String())
		}
	}
	slices.Sort(numbers)
	return k.of(slices.Compact(numbers)...)
}

// shifts returns amounts that are less than the width.
func (k kind) shifts() operand { return k.of("0", fmt.Sprint(k.bits/2), fmt.Sprint(k.bits-1)) }

func (k kind) withBits(bits *big.Int) string {
	return fmt.Sprintf("bitcast (i%d %v to %s)", k.bits, bits, k.name)
}

// finite returns numbers near the ends of the narrow integers, and the least denormal and normal ones.
func (k kind) finite() []string {
	return append(strings.Fields("0.0 -0.0 0.5 -0.5 -1.0 1.5 2.5 -2.5 127.5 128.0 -129.0 255.5 32768.0"), k.withBits(big.NewInt(1)), k.withBits(power(k.fraction)))
}

// endless returns the greatest number, both infinities, and a NaN of each sign.
func (k kind) endless() (numbers []string) {
	infinity := new(big.Int).Sub(power(k.bits-1), power(k.fraction))
	for _, bits := range []*big.Int{infinity, new(big.Int).Add(infinity, power(k.fraction-1))} {
		numbers = append(numbers, k.withBits(bits), k.withBits(new(big.Int).Add(bits, power(k.bits-1))))
	}
	return append(numbers, k.withBits(new(big.Int).Sub(infinity, big.NewInt(1))))
}

// show writes instructions that print a value. Unless it is exact, all NaNs come out alike.
func (k kind) show(code *strings.Builder, value string, isExact bool) {
	line := func(format string) {
		code.WriteString(strings.NewReplacer("$v", value, "$t", k.String(), "$i", integer(k.bits).String()).Replace(format) + "\n")
	}
	switch {
	case k.fields != nil:
		for i, field := range k.fields {
			line(fmt.Sprintf("$v.%d = extractvalue $t $v, %[1]d", i))
			field.show(code, fmt.Sprint(value, ".", i), isExact)
		}
	case k.lanes != 0:
		for i := range k.lanes {
			line(fmt.Sprintf("$v.%d = extractelement $t $v, i32 %[1]d", i))
			k.vector(0).show(code, fmt.Sprint(value, ".", i), isExact)
		}
	case k.name == pointer.name:
		line("$v.i = ptrtoint $t $v to $i")
		integer(k.bits).show(code, value+".i", isExact)
	case k.name != "":
		line("$v.b = bitcast $t $v to $i\n$v.n = fcmp " + map[bool]string{false: "uno", true: "false"}[isExact] + " $t $v, $v\n$v.i = select i1 $v.n, $i -1, $i $v.b")
		integer(k.bits).show(code, value+".i", isExact)
	default:
		line("$v.w = zext $i $v to i192\n$v.s = lshr i192 $v.w, 64\n$v.h = trunc i192 $v.s to i64\n$v.l = trunc i192 $v.w to i64")
		line("call i32 (ptr, ...) @printf(ptr @format, i64 $v.h, i64 $v.l)")
	}
}
