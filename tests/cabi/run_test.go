package cabi_test

import (
	"bytes"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/builder"
	"github.com/llvet/llvet/runtime/cabi"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/tests/internal/csample"
)

//go:embed testdata/values.c
var valuesC string

// A trial is a call, whose arguments and then its result are the values from the index first on.
type trial struct {
	csample.Call
	name  string
	first int
}

func (t trial) args() []cabi.Type { return slices.Concat(t.Params, t.Extra) }

func (t trial) result() int { return t.first + len(t.args()) }

// trials returns random calls, without those that the builder refuses as lossy.
func trials(t *testing.T, triple string, seed uint64, count int) (all []trial) {
	abi, _ := cabi.For(triple)
	types, next := ir.NewModule(release.Newest), 0
	for i, call := range csample.Calls(seed, count) {
		plan, err := abi.Lower(types, call.Signature, call.Extra...)
		if err != nil {
			t.Fatal(err)
		}
		if !plan.Result.Lossy && !slices.ContainsFunc(plan.Args, func(p cabi.Passing) bool { return p.Lossy }) {
			all = append(all, trial{call, fmt.Sprint("f", i), next})
			next = all[len(all)-1].result() + 1
		}
	}
	return all
}

func TestBuiltCallsRun(t *testing.T) {
	clang, seed := settings(t)
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the programs are for x86-64 Linux")
	}
	const triple = "x86_64-linux-gnu"
	abi, _ := cabi.For(triple)
	all := trials(t, triple, seed, 400)
	source, checks := partner(abi, all)
	built, other := build(t, triple, all), save(t, "partner.c", []byte(source))
	for _, level := range []string{"-O0", "-O2"} {
		t.Run(level, func(t *testing.T) {
			t.Parallel()
			program := filepath.Join(t.TempDir(), "calls")
			run(t, clang, level, "-w", "-o", program, built, other)
			if got, want := run(t, program), fmt.Sprintln(checks, "are right"); got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
			t.Logf("%d signatures, %d values", len(all), checks)
		})
	}
}

func TestBuiltCallsCompile(t *testing.T) {
	clang, seed := settings(t)
	for i, triple := range triples {
		t.Run(triple, func(t *testing.T) {
			t.Parallel()
			built := build(t, triple, trials(t, triple, seed<<8+uint64(i), 100))
			run(t, clang, "-target", triple, "-w", "-c", "-o", built+".o", built)
		})
	}
}

func run(t *testing.T, program string, args ...string) string {
	output, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, output)
	}
	return string(output)
}

func save(t *testing.T, name string, data []byte) (path string) {
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// build saves a module in which call_NAME calls clang's NAME, and built_NAME is for clang to call.
func build(t *testing.T, triple string, all []trial) (path string) {
	b := values{builder.New("built.ll", builder.Options{Triple: triple})}
	for i, trial := range all {
		caller := b.CFunction("call_"+trial.name, cabi.Signature{Result: cabi.Void})
		b.DefineC(caller)
		var args []builder.Operand
		for j, arg := range trial.args() {
			args = append(args, builder.CArg(arg, b.fetch(trial.first+j, arg)))
		}
		callee := b.CFunction(trial.name, trial.Signature)
		if i%2 == 0 {
			callee = b.CPointer(trial.Signature, b.Freeze(callee))
		}
		b.check(trial.result(), trial.Result, b.CallC(callee, args...))
		b.ReturnC(caller, nil)

		own := b.CFunction("built_"+trial.name, trial.Signature)
		for j, param := range b.DefineC(own) {
			b.check(trial.first+j, trial.Params[j], param)
		}
		b.ReturnC(own, b.fetch(trial.result(), trial.Result))
	}
	m, result, err := convert.Module(t.Context(), b.Module(), release.V22)
	if err != nil || m == nil {
		t.Fatal(err, result.Report)
	}
	var text bytes.Buffer
	if err := m.Print(&text); err != nil {
		t.Fatal(err)
	}
	return save(t, "built.ll", text.Bytes())
}

// values builds calls of the functions of values.c.
type values struct{ *builder.Builder }

func (b values) fetch(index int, t cabi.Type) module.Value {
	if t == cabi.Void {
		return module.Value{}
	}
	fetch := b.CFunction("fetch", cabi.Signature{Result: cabi.Pointer, Params: []cabi.Type{cabi.Int}})
	memory := b.CallC(fetch, b.Int(b.IntType(32), int64(index)))
	switch {
	case t == cabi.Bool:
		return b.Trunc(b.Load(b.CType(t), memory), b.IntType(1)).Value
	case t.Kind() == cabi.ScalarKind:
		return b.Load(b.CType(t), memory).Value
	}
	return memory
}

func (b values) check(index int, t cabi.Type, value module.Value) {
	if t == cabi.Void {
		return
	}
	if t == cabi.Bool {
		value = b.ZExt(value, b.CType(t)).Value
	}
	if t.Kind() == cabi.ScalarKind {
		slot := b.Local(b.CType(t))
		b.Store(value, slot)
		value = slot.Value
	}
	check := b.CFunction("check", cabi.Signature{Result: cabi.Void, Params: []cabi.Type{cabi.Int, cabi.Pointer}})
	b.CallC(check, b.Int(b.IntType(32), int64(index)), value)
}

// partner returns the C program that the built module is linked with, and how many values the two check.
func partner(abi *cabi.ABI, all []trial) (source string, checks int) {
	var table, code, main strings.Builder
	random := rand.New(rand.NewPCG(1, 0))
	for _, t := range all {
		for j, of := range append(t.args(), t.Result) {
			data, mask := make([]byte, abi.Size(of)), make([]byte, abi.Size(of))
			for i := range data {
				data[i] = byte(random.Uint32())
			}
			markScalars(abi, of, data, mask)
			fmt.Fprintf(&table, "{\"%s_%d\", %d, %s, %s},\n", t.name, j, len(data), quote(data), quote(mask))
		}
		code.WriteString(t.Declare(t.name) + t.callee() + t.caller())
		fmt.Fprintf(&main, "call_%s(); drive_%[1]s();\n", t.name)
		checks += len(t.args()) + len(t.Params)
		if t.Result != cabi.Void {
			checks += 2
		}
	}
	return fmt.Sprintf("%sconst struct value values[] = {\n%s};\n%svoid call_all(void) {\n%s}\n", valuesC, &table, &code, &main), checks
}

// markScalars sets the mask of each byte that a scalar has, in any member of a union too, and makes each Bool and float valid.
func markScalars(abi *cabi.ABI, t cabi.Type, data, mask []byte) {
	const x87Bytes, exponentBit = 10, 0x40
	members, size := t.Members(), abi.Size(t)
	for i := range max(t.Len(), len(members)) {
		offset := abi.Offset(t, i)
		markScalars(abi, members[i%len(members)], data[offset:], mask[offset:])
	}
	switch t {
	case cabi.Bool:
		data[0] &= 1
	case cabi.Float:
		data[size-1] &^= exponentBit
	case cabi.LongDouble:
		size = x87Bytes
	}
	if t.Kind() == cabi.ScalarKind {
		copy(mask, bytes.Repeat([]byte{1}, int(size)))
	}
}

func quote(data []byte) string {
	var text strings.Builder
	for _, b := range data {
		fmt.Fprintf(&text, `\%o`, b)
	}
	return `"` + text.String() + `"`
}

// callee returns C that defines NAME.
func (t trial) callee() string {
	var params []string
	var body strings.Builder
	for j := range t.Params {
		params = append(params, fmt.Sprintf("%s_%d p%[2]d", t.name, j))
		fmt.Fprintf(&body, "check(%d, &p%d);\n", t.first+j, j)
	}
	if t.Variadic {
		params = append(params, "...")
		fmt.Fprintf(&body, "va_list rest; va_start(rest, p%d);\n", len(t.Params)-1)
	}
	for i, extra := range t.Extra {
		j := len(t.Params) + i
		switch extra {
		case cabi.Bool, cabi.Char, cabi.SChar, cabi.UChar, cabi.Short, cabi.UShort:
			fmt.Fprintf(&body, "PROMOTED(%d, %v, int);\n", t.first+j, extra)
		case cabi.Float:
			fmt.Fprintf(&body, "PROMOTED(%d, float, double);\n", t.first+j)
		default:
			fmt.Fprintf(&body, "VARIADIC(%d, %s_%d);\n", t.first+j, t.name, j)
		}
	}
	if t.Result != cabi.Void {
		fmt.Fprintf(&body, "return *(%s_r *)fetch(%d);\n", t.name, t.result())
	}
	return fmt.Sprintf("%s_r %[1]s(%s) {\n%s}\n", t.name, strings.Join(params, ", "), &body)
}

// caller returns C that defines drive_NAME, which calls built_NAME.
func (t trial) caller() string {
	var args []string
	for j := range t.args() {
		args = append(args, fmt.Sprintf("*(%s_%d *)fetch(%d)", t.name, j, t.first+j))
	}
	body := fmt.Sprintf("built_%s(%s);", t.name, strings.Join(args, ", "))
	if t.Result != cabi.Void {
		body = fmt.Sprintf("%s_r result = %s check(%d, &result);", t.name, body, t.result())
	}
	return fmt.Sprintf("void call_%s(void);\n__typeof__(%[1]s) built_%[1]s;\nvoid drive_%[1]s(void) { %s }\n", t.name, body)
}
