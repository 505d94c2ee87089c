package pack

import (
	"fmt"
	"strings"

	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Signature is what a pack says that a function takes and returns.
type Signature struct {
	Params   []Param
	Variadic bool
	Result   *Class
}

// Param is a parameter of a Signature.
type Param struct {
	Name  string
	Class *Class
}

// Class is a set of types, which may depend on the module's target.
type Class struct {
	Has func(*ir.Module, ir.Type) bool
	// Called describes the set, as in "a pointer" or "i64".
	Called func(*ir.Module) string
}

// Mismatch is how a call differs from a Signature.
type Mismatch struct {
	At      ir.Pos
	Message string
}

// Pos returns where the argument at fault stands, or 0 for the call as a whole.
func (f Mismatch) Pos() ir.Pos { return f.At }

// Mismatch returns the first way in which a call differs from the signature of the function
// called name, or nothing. A call may discard the result by being void.
func (s *Signature) Mismatch(name string, call view.Call) []Mismatch {
	m, args, result := call.Module(), call.Args(), call.Signature().Result()
	found := func(at ir.Pos, format string, args ...any) []Mismatch {
		return []Mismatch{{at, fmt.Sprintf(format, args...)}}
	}
	if count := args.Len(); count < len(s.Params) {
		return found(0, "this call of %s passes %s, and lacks %s", name, diag.Count(count, "argument"), diag.Join(s.names()[count:], "and"))
	} else if count > len(s.Params) && !s.Variadic {
		return found(args.At(len(s.Params)).Pos(), "%s takes %s, but this call passes %d", name, diag.Count(len(s.Params), "argument"), count)
	}
	for i, param := range s.Params {
		if arg := args.At(i); !param.Class.Has(m, arg.Type()) {
			return found(arg.Pos(), "the parameter `%s` of %s is %s, but this call passes %v", param.Name, name, param.Class.Called(m), arg.Type())
		}
	}
	if !result.IsVoid() && !s.Result.Has(m, result) {
		return found(0, "%s returns %s, but this call expects %v", name, s.Result.Called(m), result)
	}
	return nil
}

func (s *Signature) names() (names []string) {
	for _, param := range s.Params {
		names = append(names, "`"+param.Name+"`")
	}
	return names
}

// Spell lists the parameters, with their types in a module.
func (s *Signature) Spell(m *ir.Module) string {
	var params []string
	for _, param := range s.Params {
		params = append(params, param.Name+": "+param.Class.Called(m))
	}
	if s.Variadic {
		params = append(params, "...")
	}
	return "(" + strings.Join(params, ", ") + ")"
}
