// Package csample makes random C signatures, and writes them as C.
package csample

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/llvet/llvet/runtime/cabi"
)

// Call is a signature, with the types of the variadic arguments of one call.
type Call struct {
	cabi.Signature
	Extra []cabi.Type
}

var (
	floats  = []cabi.Type{cabi.Float, cabi.Double, cabi.LongDouble}
	scalars = append([]cabi.Type{
		cabi.Bool, cabi.Char, cabi.SChar, cabi.UChar, cabi.Short, cabi.UShort, cabi.Int, cabi.UInt, cabi.Long, cabi.ULong,
		cabi.LongLong, cabi.ULongLong, cabi.Int128, cabi.UInt128, cabi.Pointer,
	}, floats...)
	// A type takes its scalars from one palette, so that small aggregates and those of one class are common.
	palettes = [][]cabi.Type{
		scalars, scalars, floats, {cabi.Float}, {cabi.Double}, {cabi.Float, cabi.Double}, {cabi.Pointer},
		{cabi.Bool, cabi.Char, cabi.Short}, {cabi.Float, cabi.Int, cabi.Char, cabi.Bool},
		{cabi.Double, cabi.Float, cabi.Long, cabi.Short, cabi.Pointer}, {cabi.LongDouble, cabi.Int128, cabi.Double, cabi.Long},
	}
)

type source struct{ *rand.Rand }

// Calls returns random calls, which are the same for the same seed.
func Calls(seed uint64, count int) []Call {
	s := source{rand.New(rand.NewPCG(seed, 0))}
	calls := make([]Call, count)
	for i := range calls {
		call := Call{Signature: cabi.Signature{Result: s.passed(1)[0], Params: s.passed(s.IntN(20))}}
		if s.IntN(10) == 0 {
			call.Result = cabi.Void
		}
		if len(call.Params) > 0 && s.IntN(4) == 0 {
			call.Variadic = true
			call.Extra = s.passed(s.IntN(10))
		}
		calls[i] = call
	}
	return calls
}

// passed returns types that a function can take or return.
func (s source) passed(count int) []cabi.Type {
	types := make([]cabi.Type, count)
	for i := range types {
		types[i] = s.object(palettes[s.IntN(len(palettes))], 0)
	}
	return types
}

func (s source) object(palette []cabi.Type, depth int) cabi.Type {
	if s.IntN(10) < 3+3*depth {
		scalar := palette[s.IntN(len(palette))]
		if slices.Contains(floats, scalar) && s.IntN(8) == 0 {
			return cabi.Complex(scalar)
		}
		return scalar
	}
	members := make([]cabi.Type, 1+s.IntN(3))
	for i := range members {
		members[i] = s.object(palette, depth+1)
		for s.IntN(6) == 0 {
			members[i] = cabi.Array(1+s.IntN(1+s.IntN(5)), members[i])
		}
	}
	if s.IntN(4) == 0 {
		return cabi.Union(members...)
	}
	return cabi.Struct(members...)
}

// Declare returns C that declares a function, after the typedefs NAME_r for its result,
// and NAME_0, NAME_1 and so on for the arguments of the call.
func (c Call) Declare(name string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "typedef %s %s_r;\n", c.Result, name)
	var params []string
	for i, t := range slices.Concat(c.Params, c.Extra) {
		fmt.Fprintf(&text, "typedef %s %s_%d;\n", t, name, i)
		params = append(params, fmt.Sprintf("%s_%d", name, i))
	}
	params = params[:len(c.Params)]
	switch {
	case c.Variadic:
		params = append(params, "...")
	case len(params) == 0:
		params = []string{"void"}
	}
	fmt.Fprintf(&text, "%s_r %s(%s);\n", name, name, strings.Join(params, ", "))
	return text.String()
}

// Caller returns C that defines call_NAME, which makes the call with the external variables NAME_v0, NAME_v1 and so on.
func (c Call) Caller(name string) string {
	var text strings.Builder
	var args []string
	for i := range len(c.Params) + len(c.Extra) {
		args = append(args, fmt.Sprintf("%s_v%d", name, i))
		fmt.Fprintf(&text, "extern %s_%d %s;\n", name, i, args[i])
	}
	fmt.Fprintf(&text, "void call_%s(void) { %s(%s); }\n", name, name, strings.Join(args, ", "))
	return text.String()
}
