package module_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/form"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

const sample = `%pair = type { i8, double }
$group = comdat any
@table = constant [2 x i16] [i16 -1, i16 7], section "ro", comdat($group)
@text = global [3 x i8] c"a\0A\00"
@wide = global fp128 0xL00000000000000003FFF000000000000

define i32 @count(ptr noundef align 8 %p) #0 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %field = getelementptr %pair, ptr %p, i32 %i, i32 0
  %next = add i32 %i, 1, !note !0
  call void asm "nop", "~{memory}"()
  %more = icmp ult i32 %next, 9
  br i1 %more, label %loop, label %done
done:
  ret i32 %i
}

attributes #0 = { nounwind "target-cpu"="znver4" }
!0 = !{!"step", i32 1}
`

func textOf(m *module.Module, span module.Span) string { return m.Source()[span.Start:span.End] }

func printed(t *testing.T, m *module.Module) string {
	t.Helper()
	var text strings.Builder
	err := m.Print(&text)
	if err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestWhatIsKept(t *testing.T) {
	m := mustLoad(sample)
	fn := m.Function("count")
	blocks, insts := slices.Collect(fn.Blocks()), slices.Collect(fn.Instructions())
	call, _ := form.AsCall(insts[4].Value)
	cpu, _ := fn.Attributes().Lookup("target-cpu")
	align, _ := fn.ParamAttributes(0).Get(attr.Align)
	comdat, _ := m.Global("table").Comdat()
	size, _ := m.Structs()[0].Size()
	for _, c := range []struct{ got, want string }{
		{string(m.Report().Verdict), "valid"},
		{fmt.Sprint(slices.Collect(m.Global("table").Initializer().Elements())), "[i16 -1 i16 7]"},
		{m.Global("table").Section() + " " + comdat, "ro group"},
		{m.Global("text").Initializer().Text(), "a\n\x00"},
		{fmt.Sprint(m.Global("wide").Initializer().Float()), "1"},
		{call.Callee().Text() + " " + call.Callee().Constraints(), "nop ~{memory}"},
		{fmt.Sprint(cpu, " ", align.Number, " ", fn.Attributes().Has(attr.Nounwind)), "znver4 8 true"},
		{fmt.Sprint(len(blocks[1].Predecessors()), " ", blocks[1].Successors()[1].Name()), "2 done"},
		{insts[3].Attachment("note").Operands()[0].Text(), "step"},
		{fmt.Sprint(m.Structs()[0].Name(), " ", size), "pair 16"},
		{textOf(m, insts[3].Span()), "%next = add i32 %i, 1, !note !0"},
		{textOf(m, m.Structs()[0].Span()), "%pair = type { i8, double }"},
		{textOf(m, insts[3].Attachment("note").Span()), `!0 = !{!"step", i32 1}`},
		{textOf(m, blocks[2].Span()), "done:\n  ret i32 %i"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestMentions(t *testing.T) {
	m := mustLoad(sample)
	for name, want := range map[string][]string{
		"%i =":   {"11 defines", "12", "13", "18"},
		"loop:":  {"9", "10 defines", "11", "16"},
		"%pair":  {"1 defines", "12"},
		"$group": {"2 defines", "3"},
		"#0":     {"7", "21 defines"},
		"!0":     {"13", "22 defines"},
	} {
		at, _ := m.MentionAt(strings.Index(sample, name))
		var got []string
		for _, mention := range at.Name.Mentions() {
			line, _ := m.Position(mention.Span.Start)
			got = append(got, fmt.Sprint(line, map[bool]string{true: " defines"}[mention.IsDefinition]))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestModuleOwnsItsMemory(t *testing.T) {
	data := []byte(sample)
	m, err := module.Load(t.Context(), "program.ll", data, verify.Options{Release: release.V22})
	if err != nil {
		t.Fatal(err)
	}
	clear(data)
	if diff := cmp.Diff(printed(t, mustLoad(sample)), printed(t, m)); diff != "" {
		t.Error(diff)
	}
}

func TestLoadStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := module.Load(ctx, "program.ll", []byte(sample), verify.Options{})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// callAll calls each method of a handle that takes no argument, and runs through the sequences that they return.
func callAll(handle reflect.Value) {
	for i := range handle.NumMethod() {
		if handle.Method(i).Type().NumIn() != 0 {
			continue
		}
		for _, result := range handle.Method(i).Call(nil) {
			switch {
			case result.Kind() != reflect.Func:
			case result.Type().CanSeq2():
				for range result.Seq2() {
				}
			default:
				for range result.Seq() {
				}
			}
		}
	}
}

// walk asks a module for all that it has, and returns the number of values that it met.
func walk(m *module.Module) (count int) {
	value := func(v module.Value) {
		count++
		for _, handle := range []reflect.Value{
			reflect.ValueOf(v.AsFunction()), reflect.ValueOf(v.AsBlock()), reflect.ValueOf(v.AsInstruction()), reflect.ValueOf(v.AsGlobal()),
			reflect.ValueOf(v), reflect.ValueOf(v.Type()), reflect.ValueOf(v.Metadata()), reflect.ValueOf(v.Attachment("dbg")),
		} {
			callAll(handle)
		}
	}
	callAll(reflect.ValueOf(m))
	for global := range m.Globals() {
		value(global.Value)
		value(global.Initializer())
		for block := range global.AsFunction().Blocks() {
			value(block.Value)
			for inst := range block.Instructions() {
				value(inst.Value)
				for use := range inst.Operands() {
					value(use.Value)
				}
			}
		}
	}
	for mention := range m.Mentions() {
		callAll(reflect.ValueOf(mention.Name))
	}
	return count
}

func TestZeroHandlesGiveZeros(t *testing.T) {
	for _, handle := range []reflect.Value{
		reflect.ValueOf(module.Function{}), reflect.ValueOf(module.Block{}), reflect.ValueOf(module.Instruction{}),
		reflect.ValueOf(module.Type{}), reflect.ValueOf(module.Metadata{}), reflect.ValueOf(module.Name{}),
	} {
		callAll(handle)
		if handle.MethodByName("Exists").Call(nil)[0].Bool() {
			t.Errorf("the zero %v exists", handle.Type())
		}
	}
}

// TestConcurrentReaders is for the race detector.
func TestConcurrentReaders(t *testing.T) {
	m, want := mustLoad(sample), walk(mustLoad(sample))
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			got, err := walk(m), m.Print(io.Discard)
			if got != want || err != nil {
				t.Errorf("met %d values, not %d: %v", got, want, err)
			}
		})
	}
	readers.Wait()
}

// TestDamagedInput takes each word out of a text, and spoils bytes all over some bitcode.
func TestDamagedInput(t *testing.T) {
	var inputs [][]byte
	words := strings.SplitAfter(sample, " ")
	for i := range words {
		inputs = append(inputs, []byte(strings.Join(slices.Concat(words[:i], words[i+1:]), "")), []byte(strings.Join(words[:i], "")))
	}
	bitcode, err := os.ReadFile("../internal/bitcode/testdata/modern-22.bc")
	if err != nil {
		t.Fatal(err)
	}
	for i := 4; i < len(bitcode); i += 7 {
		damaged := slices.Clone(bitcode)
		damaged[i] ^= 1 << (i % 8)
		inputs = append(inputs, damaged)
	}
	for i, input := range inputs {
		modules, err := module.LoadAll(t.Context(), "damaged", input, verify.Options{Release: release.V22})
		if err != nil {
			t.Errorf("input %d: %v", i, err)
		}
		for _, m := range modules {
			walk(m)
			printed(t, m)
		}
	}
}
