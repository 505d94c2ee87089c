package builder_test

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/attrs"
	"github.com/llvet/llvet/generated/di"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/builder"
	"github.com/llvet/llvet/runtime/cabi"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

var misuses = flag.Int("misuses", 3000, "how many programs of random calls to run")

// monkey calls methods at random, with what earlier calls have returned.
type monkey struct {
	*rand.Rand
	pool []reflect.Value
	log  []string
}

func (m *monkey) keep(v reflect.Value) {
	if v.Kind() == reflect.Struct || v.Type() == reflect.TypeFor[*builder.Debug]() {
		m.pool = append(m.pool, v)
	}
}

func (m *monkey) make(t reflect.Type, depth int) reflect.Value {
	var fitting []reflect.Value
	for _, v := range m.pool {
		if v.Type().AssignableTo(t) {
			fitting = append(fitting, v)
		} else if t == reflect.TypeFor[module.Value]() && v.Type().Implements(reflect.TypeFor[builder.Operand]()) {
			fitting = append(fitting, reflect.ValueOf(module.ValueOf(v.Interface().(builder.Operand))))
		}
	}
	v := reflect.New(t).Elem()
	switch number := []int64{0, 0, 1, 1, 2, 3, 4, 8, 32, 64, -1, 1 << 20}[m.IntN(12)]; {
	case t == reflect.TypeFor[builder.Fields]() && depth == 0:
		nodes := []builder.Fields{builder.Tuple{}, di.Location{}, di.Subprogram{}, di.CompositeType{}, di.Subrange{}, di.File{}}
		v.Set(m.make(reflect.TypeOf(nodes[m.IntN(len(nodes))]), 1))
	case len(fitting) > 0 && m.IntN(12) > 0:
		v.Set(fitting[m.IntN(len(fitting))])
	case v.CanInt():
		v.SetInt(number)
	case v.CanUint():
		v.SetUint(uint64(number))
	case v.Kind() == reflect.Bool:
		v.SetBool(number%2 == 0)
	case v.Kind() == reflect.String:
		v.SetString([]string{"", "f", "x", "1", "dbg", "llvm.smax", "a\x00b", "puts"}[m.IntN(8)])
	case v.Kind() == reflect.Slice:
		for range m.IntN(3) {
			v = reflect.Append(v, m.make(t.Elem(), depth+1))
		}
	case v.Kind() == reflect.Struct && depth < 2:
		for i := range v.NumField() {
			if v.Field(i).CanSet() && m.IntN(4) == 0 {
				v.Field(i).Set(m.make(t.Field(i).Type, depth+1))
			}
		}
	}
	return v
}

func (m *monkey) call(receiver reflect.Value) {
	index := m.IntN(receiver.NumMethod())
	method, name := receiver.Method(index), receiver.Type().Method(index).Name
	var args []reflect.Value
	for in := range method.Type().Ins() {
		args = append(args, m.make(in, 0))
	}
	m.log = append(m.log, fmt.Sprint(receiver.Type(), ".", name, args))
	invoke := method.Call
	if method.Type().IsVariadic() {
		invoke = method.CallSlice
	}
	for _, result := range invoke(args) {
		m.keep(result)
	}
}

// TestRandomCalls holds the builder to its promises: no call panics, and what it finds valid is valid as text and as bitcode.
func TestRandomCalls(t *testing.T) {
	valid, failures := 0, 0
	for seed := 0; seed < *misuses; seed++ {
		m := &monkey{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
		isValid, err := m.run(t)
		if err != nil {
			failures++
			t.Errorf("seed %d: %v\nafter\n%s", seed, err, strings.Join(m.log, "\n"))
		}
		if isValid {
			valid++
		}
	}
	if valid < *misuses/20 && failures == 0 {
		t.Errorf("only %d modules are valid", valid)
	}
}

func (m *monkey) run(t *testing.T) (isValid bool, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	r := []release.Release{release.Newest, release.V22, release.V14, release.V5}[m.IntN(4)]
	b := start(builder.Options{Release: r, Triple: "x86_64-unknown-linux-gnu"})
	pointer := b.PointerTo(b.i32, 0)
	slot := b.Alloca(b.i32)
	load := b.Load(b.i32, slot)
	call := b.Call(b.f, load)
	b.Before(b.RetVoid())
	m.pool = []reflect.Value{
		reflect.ValueOf(b.f), reflect.ValueOf(b.Block()), reflect.ValueOf(slot), reflect.ValueOf(load), reflect.ValueOf(call), reflect.ValueOf(b.Int(b.i32, 1)),
		reflect.ValueOf(b.Variable("v", b.i32)), reflect.ValueOf(b.i32), reflect.ValueOf(pointer), reflect.ValueOf(b.f.AsGlobal().ValueType()),
		reflect.ValueOf(b.Tuple()), reflect.ValueOf(attrs.Nounwind), reflect.ValueOf(attrs.Align(8)), reflect.ValueOf(attrs.Byval(b.i32)), reflect.ValueOf(cabi.Int),
	}
	for range 1 + m.IntN(8) {
		receiver := []reflect.Value{reflect.ValueOf(b.Builder), reflect.ValueOf(b.Builder), reflect.ValueOf(b.Const), m.pool[m.IntN(len(m.pool))], m.pool[len(m.pool)-1]}[m.IntN(5)]
		if receiver.NumMethod() > 0 {
			m.call(receiver)
		}
	}
	built := b.Module()
	var text strings.Builder
	printed := built.Print(&text)
	if report := built.Report(); report.Verdict == verify.Unchecked {
		return false, report.Err()
	} else if report.Verdict != verify.Valid {
		return false, nil
	}
	if err := verify.String(t.Context(), "", text.String(), verify.Options{Release: r}).Err(); err != nil || printed != nil {
		return true, fmt.Errorf("as text: %v %v", printed, err)
	}
	// Bitcode cannot hold all that text can.
	if err := built.WriteBitcode(t.Context(), io.Discard); err != nil && !strings.Contains(err.Error(), "cannot hold this") {
		return true, err
	}
	return true, nil
}
