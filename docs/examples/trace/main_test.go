package main

import (
	"slices"
	"testing"

	"github.com/llvet/llvet/generated/form"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

func TestTrace(t *testing.T) {
	m, err := module.LoadFile(t.Context(), "sample/pair.ll", verify.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := trace(m); err != nil || len(m.Report().Diagnostics) > 0 {
		t.Fatal(err, m.Report())
	}
	for name, line := range map[string]uint32{"described": 7, "plain": 0} {
		first := slices.Collect(m.Function(name).Instructions())[0]
		call, isCall := form.AsCall(first.Value)
		if !isCall || call.Callee().Name() != "puts" || call.Args()[0].AsGlobal().Initializer().Text() != "enter "+name+"\x00" {
			t.Errorf("@%s starts with %v", name, first)
		}
		if location, _ := form.AsDILocation(first.Attachment("dbg")); location.Line() != line {
			t.Errorf("the call in @%s is on line %d, not %d", name, location.Line(), line)
		}
	}
	if calls := m.Function("puts").Users(); len(calls) != 2 {
		t.Errorf("the calls are %v", calls)
	}
}
