package printer_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/engine"
	"github.com/llvet/llvet/runtime/internal/printer"
	"github.com/llvet/llvet/runtime/internal/text"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
)

// printed returns the instructions of a body as the printer spells them.
func printed(t *testing.T, body string) (lines []string) {
	spy := &pack.Pack{Instruction: func(_ *diag.List, _ *ir.Module, inst ir.Value) { lines = append(lines, printer.Instruction(inst)) }}
	source := "declare i32 @log(ptr, ...)\ndefine i32 @f(i32 %i, ptr %p, <2 x float> %v) {\nb:\n" + body + "\n}"
	if findings := text.Check(t.Context(), source, release.Newest, engine.Options{Packs: []*pack.Pack{spy}, Workers: 1}); findings != nil {
		t.Fatal(findings)
	}
	return lines
}

func TestInstructionsArePrintedAsTheyWereWritten(t *testing.T) {
	want := strings.Split(`%sum = add nuw nsw i32 %i, -1
%0 = icmp slt i32 %sum, 7
%phi = phi i32 [ 1, %b ], [ %i, %b ]
%slot = alloca [2 x i8], i32 %i, align 4, addrspace(1)
%at = getelementptr inbounds { i8, i32 }, ptr %p, i64 0, i32 1
%got = load atomic volatile i32, ptr %at acquire, align 4
store ptr null, ptr %p
%pair = cmpxchg weak ptr %p, i32 0, i32 1 acq_rel monotonic, align 4
%old = extractvalue { i32, i1 } %pair, 0
%wide = fpext <2 x float> %v to <2 x double>
%n = tail call fastcc i32 (ptr, ...) @log(ptr %p, i1 true) [ "deopt"(i32 1), "other"() ]
%pad = landingpad ptr cleanup catch ptr null
%cs = catchswitch within none [ label %b ] unwind to caller
invoke void %p() to label %b unwind label %b
callbr void %p(i32 1) to label %b [ label %b, label %b ]
switch i32 %i, label %b [ i32 1, label %b i32 2, label %b ]
br i1 %0, label %b, label %b
br label %b
ret void
ret i32 %i`, "\n")
	var body strings.Builder
	for i, line := range want {
		if body.WriteString(line + "\n"); i >= 12 && i+1 < len(want) {
			body.WriteString("b" + strings.Repeat("b", i) + ":\n")
		}
	}
	if diff := cmp.Diff(want, printed(t, body.String())); diff != "" {
		t.Error(diff)
	}
}

func TestALongInstructionIsClipped(t *testing.T) {
	got := printed(t, "call void %p("+strings.Repeat("i32 %i, ", 1000)+"i32 0)\nret i32 0")[0]
	if len(got) > 500 || !strings.HasSuffix(got, " ...") {
		t.Errorf("got %d bytes: %s", len(got), got)
	}
}
