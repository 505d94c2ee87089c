package bitcode

import (
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
)

// These are the upgrades of what no llvm-as from 5 on can write. The others are tested in package upgrade.

func (c written) load(t *testing.T) (m *ir.Module, findings []diag.Finding) {
	options := llvmRules()
	options.Keep = func(loaded *ir.Module) { m = loaded }
	findings = Check(t.Context(), c.stream(), release.V22, options)
	return m, findings
}

func TestAnOldCmpxchgGivesTheOldValue(t *testing.T) {
	m, findings := written{body: []record{oneBlock, {records.FunctionCmpxchgOld, 1, 2, 2, 0, 6, 1}, {records.FunctionRet, 3}}}.load(t)
	if len(findings) > 0 || m.IsEdited {
		t.Fatalf("edited: %v, findings: %+v", m.IsEdited, findings)
	}
	var got []string
	for b := range m.Bodies() {
		for _, id := range b.Insts {
			got = append(got, printer.Value(m.Value(id), 100, false))
		}
	}
	want := []string{"%3 = cmpxchg ptr %0, i32 %1, i32 %1 seq_cst seq_cst", "%4 = extractvalue { i32, i1 } %3, 0", "ret i32 %4"}
	if !slices.Equal(got, want) {
		t.Errorf("want %q, got %q", want, got)
	}
}

func TestAnOldDerefComesLast(t *testing.T) {
	const deref, plus, fragment = uint64(enum.DW_OP_deref), uint64(enum.DW_OP_plus), uint64(enum.DW_OP_LLVM_fragment)
	want := []uint64{uint64(enum.DW_OP_plus_uconst), 4, deref, fragment, 0, 8}
	if got := upgradeExpression(1, []uint64{deref, plus, 4, fragment, 0, 8}); !slices.Equal(got, want) {
		t.Errorf("want %v, got %v", want, got)
	}
}

func TestExpansionHasALimit(t *testing.T) {
	const depth, uses, udiv = 2000, 1000, 3
	c := written{constants: []record{{records.ConstantsSettype, i32}, {records.ConstantsCast, ptrToInt, functionPointer, 0}}, body: []record{oneBlock}}
	for i := range uint64(depth) {
		c.constants = append(c.constants, record{records.ConstantsBinop, udiv, 1 + i, 1})
	}
	for range uses {
		c.body = append(c.body, record{records.FunctionBinop, 1 + depth, 1, 0})
	}
	c.body = append(c.body, record{records.FunctionRet, 1})
	m, findings := c.load(t)
	if m.IsComplete() || len(findings) != 1 || findings[0].Rule != diag.RuleLimit || !strings.Contains(findings[0].Message, "constant expressions") {
		t.Errorf("want the limit, got %+v", findings)
	}
}

func TestAnOldVariableGetsADistinctExpression(t *testing.T) {
	// The record is of version 0, and names the global, which is metadata 0.
	variable := record{records.MetadataGlobalVariable, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0}
	m, _ := written{globals: []record{{records.ModuleVariable, i32Pointer, 0, 0, 0, 0, 0}}, metadata: []record{{records.MetadataValue, i32Pointer, 0}, variable}}.load(t)
	if globals := slices.Collect(m.AllGlobals()); len(globals) != 1 || !globals[0].Attached("dbg").IsDistinct() || !globals[0].Attached("dbg").Is(mdkind.DIGlobalVariableExpression) {
		t.Errorf("the global lacks it: %+v", m.Faults)
	}
}
