package tests

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

var orderedFiles = []string{"testdata/ordered.ll", "testdata/ordered-22.bc"}

// The orders of those files, as llvm-dis -preserve-ll-uselistorder shows them.
var (
	ordersInSum   = []string{"%a [1 2 0]"}
	ordersInCount = []string{"%done [1 0]", "%loop [1 0]", "%next [2 0 1]"}
)

func testFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func loadWhole(t *testing.T, data string) (m *ir.Module) {
	t.Helper()
	err := verify.Read(t.Context(), data, release.V22, func(loaded *ir.Module) error {
		m = loaded
		return nil
	})
	if err != nil || !m.IsComplete() {
		t.Fatalf("the load gives %v and %+v", err, m)
	}
	return m
}

// keptOrders describes those of locals, and counts the others, whose numbers depend on the format.
func keptOrders(m *ir.Module) (ofLocals []string, others int) {
	for _, order := range m.UseOrders {
		if v := m.Value(order.Value); v.IsConstant() {
			others++
		} else {
			ofLocals = append(ofLocals, fmt.Sprint(v, " ", order.Places))
		}
	}
	slices.Sort(ofLocals)
	return ofLocals, others
}

func TestLoadKeepsUseOrders(t *testing.T) {
	for _, path := range orderedFiles {
		m := loadWhole(t, testFile(t, path))
		if got, _ := keptOrders(m); !slices.Equal(got, slices.Concat(ordersInSum, ordersInCount)) {
			t.Errorf("%s has the orders %v", path, got)
		}
		if first := m.UseOrders[0]; first.Value != m.Lookup("g").ID || len(first.Places) != 3 {
			t.Errorf("%s starts with the order %v, not with that of @g", path, first)
		}
	}
}

func TestRepeatedIndicesKeepTheirUsesInOrder(t *testing.T) {
	text := strings.Replace(testFile(t, orderedFiles[0]), "{ 1, 2, 0 }", "{ 1, 1, 1 }", 1)
	if got, _ := keptOrders(loadWhole(t, text)); got[0] != "%a [0 1 2]" {
		t.Errorf("the orders are %v", got)
	}
}

func TestEditsDropTheUseOrdersThatTheyMayBreak(t *testing.T) {
	inSum := func(m *ir.Module, index int) ir.Value { return m.Value(m.Lookup("sum").Body().Insts[index]) }
	for _, c := range []struct {
		name       string
		edit       func(*ir.Module, *ir.Edits)
		want       []string
		wantOthers int
	}{
		{"none", func(*ir.Module, *ir.Edits) {}, slices.Concat(ordersInSum, ordersInCount), 1},
		{"a removal", func(m *ir.Module, e *ir.Edits) { e.Remove(inSum(m, 2)) }, ordersInCount, 0},
		{"one more use", func(m *ir.Module, e *ir.Edits) { e.InsertAfter(inSum(m, 0), m.AddValue(*inSum(m, 0).Data())) }, ordersInCount, 0},
		{"another operand", func(m *ir.Module, e *ir.Edits) { e.SetOperand(inSum(m, 0), 1, inSum(m, 0).Operand(0)) }, ordersInCount, 0},
		{"a replacement by %a", func(m *ir.Module, e *ir.Edits) { e.Replace(inSum(m, 0).Operand(1), inSum(m, 0).Operand(0)) }, ordersInCount, 0},
		{"a replacement of %a", func(m *ir.Module, e *ir.Edits) { e.Replace(inSum(m, 0).Operand(0), inSum(m, 0).Operand(1)) }, ordersInCount, 0},
	} {
		for _, path := range orderedFiles {
			m := loadWhole(t, testFile(t, path))
			edits := m.Edit()
			c.edit(m, edits)
			if err := edits.Commit(); err != nil {
				t.Fatal(err)
			}
			if got, others := keptOrders(m); !slices.Equal(got, c.want) || others != c.wantOthers {
				t.Errorf("after %s, %s has the orders %v and %d others", c.name, path, got, others)
			}
		}
	}
}

func printedFile(t *testing.T, path string) string {
	t.Helper()
	m, err := module.LoadFile(t.Context(), path, verify.Options{Release: release.V22})
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := m.Print(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// The printer moves globals and merges constants, so the numbers of the input would not hold for its text.
func TestPrintLeavesUseOrdersOutAsLLVMDoes(t *testing.T) {
	for _, path := range orderedFiles {
		if text := printedFile(t, path); strings.Contains(text, "uselistorder") || !strings.Contains(text, "define void @count") {
			t.Errorf("%s prints as\n%s", path, text)
		}
	}
}

func TestPrintKeepsRangesOfAnyWidth(t *testing.T) {
	for _, path := range []string{"testdata/wide-range.ll", "testdata/wide-range-22.bc"} {
		text := printedFile(t, path)
		for _, want := range []string{
			"inrange(-18446744073709551617, 18446744073709551616) (", "inrange(-8, 16) (i8, ptr addrspace(1)",
			"inrange(9223372036854775807, 9223372036854775808) (", "inrange(-8, 16) (i8, ptr addrspace(2)",
		} {
			if !strings.Contains(text, want) {
				t.Errorf("%s lacks %q:\n%s", path, want, text)
			}
		}
	}
}
