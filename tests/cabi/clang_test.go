// Package cabi_test holds runtime/cabi, and the C calls of runtime/builder, to a real clang.
package cabi_test

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/form"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/cabi"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tests/internal/csample"
)

var triples = []string{
	"x86_64-linux-gnu", "x86_64-pc-windows-msvc", "x86_64-w64-mingw32", "aarch64-linux-gnu",
	"arm64-apple-macosx", "riscv64-linux-gnu", "wasm32", "wasm32-unknown-emscripten",
	"x86_64-linux-musl", "aarch64-linux-musl", "riscv64-linux-musl", "x86_64-unknown-freebsd", "x86_64-apple-macosx",
}

// settings reads LLVET_CLANG, which names the program of clang 22, and LLVET_SEED, which may ask for other signatures.
func settings(t *testing.T) (clang string, seed uint64) {
	clang = os.Getenv("LLVET_CLANG")
	if clang == "" {
		t.Skip("LLVET_CLANG is not set")
	}
	seed, _ = strconv.ParseUint(os.Getenv("LLVET_SEED"), 10, 64)
	return clang, seed
}

func TestAgreesWithClang(t *testing.T) {
	clang, seed := settings(t)
	for i, triple := range triples {
		t.Run(triple, func(t *testing.T) { compare(t, clang, triple, csample.Calls(seed<<8+uint64(i), 1000)) })
	}
}

func compare(t *testing.T, clang, triple string, calls []csample.Call) {
	abi, known := cabi.For(triple)
	if !known {
		t.Fatal("no ABI")
	}
	m := compile(t, clang, triple, program(abi, calls))
	types := ir.NewModule(m.Release())
	types.Layout = ir.ParseLayout(m.DataLayout())
	differing := 0
	for i, call := range calls {
		name := fmt.Sprint("f", i)
		plan, err := abi.Lower(types, call.Signature, call.Extra...)
		if err != nil {
			t.Fatal(err)
		}
		got, want := planned(plan), compiled(m, name)
		if got == want {
			continue
		}
		if differing++; differing <= 3 {
			t.Errorf("%sllvet: %s\nclang: %s", call.Declare(name), got, want)
		}
	}
	t.Logf("%d of %d agree", len(calls)-differing, len(calls))
}

// program makes each call, and has clang check the layout of each argument.
func program(abi *cabi.ABI, calls []csample.Call) string {
	var text strings.Builder
	for i, call := range calls {
		name := fmt.Sprint("f", i)
		text.WriteString(call.Declare(name) + call.Caller(name))
		for j, arg := range slices.Concat(call.Params, call.Extra) {
			alias := fmt.Sprintf("%s_%d", name, j)
			fmt.Fprintf(&text, "_Static_assert(sizeof(%s) == %d && _Alignof(%[1]s) == %[3]d", alias, abi.Size(arg), abi.Align(arg))
			if arg.Kind() == cabi.StructKind {
				last := len(arg.Members()) - 1
				fmt.Fprintf(&text, " && __builtin_offsetof(%s, f%d) == %d", alias, last, abi.Offset(arg, last))
			}
			text.WriteString(", \"layout\");\n")
		}
	}
	return text.String()
}

func compile(t *testing.T, clang, triple, source string) *module.Module {
	command := exec.Command(clang, "-target", triple, "-S", "-emit-llvm", "-O0", "-w", "-x", "c", "-o", "-", "-")
	command.Stdin = strings.NewReader(source)
	command.Stderr = t.Output()
	text, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	m, err := module.Load(t.Context(), "calls.ll", text, verify.Options{Release: release.V22})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// planned spells a declaration and a call as llvet would make them.
func planned(plan cabi.Lowered) string {
	result := cabi.Part{Type: plan.Type.Result()}
	if plan.Result.How == cabi.Direct {
		result = plan.Result.Parts[0]
	}
	args := plan.Arguments()
	params := slices.Clone(args[:plan.Type.Count()])
	for i := range params {
		params[i].Type = plan.Type.Member(i)
	}
	return signature(result, params, plan.Type.IsVariadic()) + "; " + signature(result, args, false)
}

// compiled spells the declaration and the call that clang made.
func compiled(m *module.Module, name string) string {
	callee := m.Function(name)
	var params []cabi.Part
	for i, param := range callee.ValueType().Members() {
		params = append(params, part(param, callee.ParamAttributes(i)))
	}
	text := signature(part(callee.ValueType().Result(), callee.ReturnAttributes()), params, callee.ValueType().IsVariadic())
	for inst := range m.Function("call_" + name).Instructions() {
		call, isCall := form.AsCall(inst.Value)
		if !isCall || call.Function() != callee {
			continue
		}
		var args []cabi.Part
		for i, arg := range call.Args() {
			args = append(args, part(arg.Type(), call.ArgAttributes(i)))
		}
		text += "; " + signature(part(call.Type(), call.ReturnAttributes()), args, false)
	}
	return text
}

// part keeps the attributes that bear on how a value is passed.
func part(t module.Type, attributes module.Attributes) cabi.Part {
	p := cabi.Part{Type: handle.Type(t).IR()}
	for _, kind := range []attr.Kind{attr.Signext, attr.Zeroext, attr.Inreg, attr.Byval, attr.Sret, attr.Align, attr.Alignstack} {
		if a, found := attributes.Get(kind); found {
			p.Attributes = append(p.Attributes, cabi.Attribute{Kind: kind, Type: handle.Type(a.Type).IR(), Bytes: a.Number})
		}
	}
	return p
}

func signature(result cabi.Part, params []cabi.Part, variadic bool) string {
	var words []string
	for _, param := range params {
		words = append(words, spellPart(param))
	}
	if variadic {
		words = append(words, "...")
	}
	return spellPart(result) + " (" + strings.Join(words, ", ") + ")"
}

func spellPart(p cabi.Part) string {
	text := literal(p.Type)
	for _, a := range p.Attributes {
		text += " " + a.Kind.String()
		if a.Type.Exists() {
			text += "(" + literal(a.Type) + ")"
		}
		if a.Bytes != 0 {
			text += fmt.Sprint(" ", a.Bytes)
		}
	}
	return text
}

// literal spells a type with the bodies of its structs in place of their names.
func literal(t ir.Type) string {
	switch t.Kind() {
	case typekind.Array:
		return fmt.Sprintf("[%d x %s]", t.Len(), literal(t.Element()))
	case typekind.Struct:
		var fields []string
		for _, field := range t.Members() {
			fields = append(fields, literal(field))
		}
		if t.IsPacked() {
			return "<{" + strings.Join(fields, ", ") + "}>"
		}
		return "{" + strings.Join(fields, ", ") + "}"
	}
	return t.String()
}
