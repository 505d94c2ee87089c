package module_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

func instructionsOf(m *module.Module, function string) []module.Instruction {
	return slices.Collect(m.Function(function).Instructions())
}

func TestAnEditThatBreaksARuleGetsTheFinding(t *testing.T) {
	m := mustLoad(program)
	main := instructionsOf(m, "main")
	edits := m.Edit()
	_, file, line, _ := runtime.Caller(0)
	edits.MoveBefore(main[1], main[0])
	if m.Report().Verdict != verify.Valid || instructionsOf(m, "main")[0] != main[0] {
		t.Fatal("the edit shows before its commit")
	}
	if err := edits.Commit(t.Context()); err != nil {
		t.Fatal(err)
	}
	report := m.Report()
	if report.Verdict != verify.Invalid || len(report.Diagnostics) != 1 {
		t.Fatalf("%+v", report)
	}
	d := report.Diagnostics[0]
	got := fmt.Sprint(d.Rule, " ", d.Line, " ", d.Function, " ", d.Instruction, " ", d.Caller)
	if want := fmt.Sprintf("dominance 10 main %%b = call i32 @putchar(i32 %%a) %s:%d", file, line+1); got != want {
		t.Errorf("got %s, want %s", got, want)
	}

	edits.MoveBefore(main[0], main[1])
	if err := edits.Commit(t.Context()); err != nil || m.Report().Verdict != verify.Valid || printed(t, m) != printed(t, mustLoad(program)) {
		t.Errorf("moving it back gives %v, %+v", err, m.Report())
	}
}

func TestHandlesOutliveEdits(t *testing.T) {
	m := mustLoad(program)
	twice, edits := instructionsOf(m, "twice"), m.Edit()
	n := m.Function("twice").Args()[0]
	edits.ReplaceUses(twice[0].Value, n)
	edits.Remove(twice[0])
	if err := edits.Commit(t.Context()); err != nil || m.Report().Verdict != verify.Valid {
		t.Fatal(err, m.Report())
	}
	if twice[0].Block().Exists() || twice[0].Parent().Exists() || twice[0].Name() != "sum" {
		t.Errorf("the removed instruction is %v, in %v", twice[0], twice[0].Block())
	}
	if uses := slices.Collect(n.Uses()); len(uses) != 1 || uses[0].User != twice[1].Value || uses[0].Span != (module.Span{}) {
		t.Errorf("the uses of %%n are %v", uses)
	}
}

func TestWrongEditsChangeNothing(t *testing.T) {
	other := instructionsOf(mustLoad(program), "main")
	for want, edit := range map[error]func(e *module.Edits, main []module.Instruction){
		module.ErrForeign: func(e *module.Edits, main []module.Instruction) { e.SetOperand(main[1], 1, other[0].Value) },
		ir.ErrNoOperand:   func(e *module.Edits, main []module.Instruction) { e.SetOperand(main[1], 2, main[0].Value) },
		ir.ErrPlacedTwice: func(e *module.Edits, main []module.Instruction) {
			e.MoveBefore(main[0], main[1])
			e.MoveBefore(main[0], main[2])
		},
	} {
		m := mustLoad(program)
		edits := m.Edit()
		edits.Remove(instructionsOf(m, "twice")[0])
		edit(edits, instructionsOf(m, "main"))
		if err := edits.Commit(t.Context()); !errors.Is(err, want) || printed(t, m) != printed(t, mustLoad(program)) {
			t.Errorf("want %v and no change, got %v\n%s", want, err, printed(t, m))
		}
	}
}

// After any edits the check answers, and what it accepts is read back from its text.
func TestRandomEdits(t *testing.T) {
	random, accepted := rand.New(rand.NewPCG(1, 2)), 0
	for range 500 {
		m := mustLoad(sample + program)
		var insts []module.Instruction
		var values []module.Value
		for fn := range m.Functions() {
			insts, values = slices.AppendSeq(insts, fn.Instructions()), append(values, fn.Value)
		}
		for _, inst := range insts {
			values = append(values, inst.Value)
			for use := range inst.Operands() {
				values = append(values, use.Value)
			}
		}
		inst := func() module.Instruction { return insts[random.IntN(len(insts))] }
		value := func() module.Value { return values[random.IntN(len(values))] }
		for range 1 + random.IntN(2) {
			edits := m.Edit()
			[]func(){
				func() { edits.Remove(inst()) },
				func() { edits.MoveBefore(inst(), inst()) },
				func() { edits.SetOperand(inst(), random.IntN(2), value()) },
				func() { edits.ReplaceUses(value(), value()) },
			}[random.IntN(4)]()
			// An edit may be wrong in itself, and then changes nothing.
			_ = edits.Commit(t.Context())
		}
		report := m.Report()
		if report.Verdict == verify.Valid {
			accepted++
			report = verify.String(t.Context(), "", printed(t, m), verify.Options{Release: release.V22})
		}
		if report.Verdict == verify.Unchecked || report.Verdict != m.Report().Verdict {
			t.Fatalf("%+v\n%s", report, printed(t, m))
		}
	}
	if accepted == 0 {
		t.Error("no edit left a valid module")
	}
}

// polled counts how often it is asked whether it has ended, which the parser does every so many statements.
type polled struct {
	context.Context
	count atomic.Int64
}

func (p *polled) Err() error {
	p.count.Add(1)
	return nil
}

func TestALoadParsesOnce(t *testing.T) {
	text := "define void @f() {\n" + strings.Repeat("  fence seq_cst\n", 100_000) + "  ret void\n}\n"
	check, load := &polled{Context: t.Context()}, &polled{Context: t.Context()}
	verify.String(check, "", text, verify.Options{})
	if _, err := module.Load(load, "", []byte(text), verify.Options{}); err != nil {
		t.Fatal(err)
	}
	if once, got := check.count.Load(), load.count.Load(); got < once/2 || got > once*3/2 {
		t.Errorf("a check asks %d times, and a load %d", once, got)
	}
}
