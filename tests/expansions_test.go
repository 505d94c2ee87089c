package tests

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/verify"
)

func typed(t, values string) (operands []string) {
	for value := range strings.SplitSeq(values, "; ") {
		operands = append(operands, t+" "+value)
	}
	return operands
}

// The boundary values of each kind of operand.
var (
	edgeBytes  = typed("i8", "0; 1; 2; 7; 8; 9; 64; 127; -128; -127; -2; -1")
	edgeOdd    = typed("i7", "0; 1; 6; 7; 8; 63; -64; -1")
	edgeShifts = typed("i8", "0; 1; 6; 7")
	edgePairs  = typed("<2 x i8>", "<i8 0, i8 1>; <i8 127, i8 -128>; <i8 -1, i8 127>; <i8 -128, i8 -1>; <i8 16, i8 -16>; <i8 8, i8 9>")
	edgeFinite = typed("float", "0.0; -0.0; 0.5; -0.5; 1.5; 2.5; -2.5; 127.0; 127.5; 128.0; -128.0; -129.0; 255.0; 255.5; 256.0; 0x36A0000000000000; 0xB6A0000000000000; 0x3810000000000000")
	edgeFloats = slices.Concat(edgeFinite, typed("float", "0x7FF0000000000000; 0xFFF0000000000000; 0x7FF8000000000000; 0x47EFFFFFE0000000"))
	edgeLanes  = typed("<3 x float>", "<float 1.0, float -2.0, float 0.5>; <float 0x7FF8000000000000, float 1.0, float 3.0>; <float 16777216.0, float 1.0, float 1.0>")
)

// expansion is a call to try with each combination of operands. Those in fixed follow them, and are the same for all.
type expansion struct {
	names, result string
	operands      [][]string
	fixed         string
}

func expansions() []expansion {
	all := []expansion{
		{"smax smin umax umin uadd.sat usub.sat sadd.sat ssub.sat", "i8", [][]string{edgeBytes, edgeBytes}, ""},
		{"smax umin sadd.sat ssub.sat", "<2 x i8>", [][]string{edgePairs, edgePairs}, ""},
		{"scmp ucmp", "i2", [][]string{edgeBytes, edgeBytes}, ""},
		{"abs", "i8", [][]string{edgeBytes}, ", i1 false"},
		{"fshl fshr", "i8", [][]string{edgeBytes[6:], edgeBytes[6:], edgeBytes}, ""},
		{"fshl fshr", "i7", [][]string{edgeOdd[4:], edgeOdd[4:], edgeOdd}, ""},
		{"ushl.sat sshl.sat", "i8", [][]string{edgeBytes, edgeShifts}, ""},
		{"uadd.with.overflow usub.with.overflow sadd.with.overflow ssub.with.overflow umul.with.overflow smul.with.overflow", "{ <2 x i8>, <2 x i1> }", [][]string{edgePairs, edgePairs}, ""},
		{"umul.fix", "i8", [][]string{edgeBytes, edgeBytes[:6]}, ", i32 4"},
		{"smul.fix", "i8", [][]string{edgeBytes, slices.Concat(edgeBytes[:6], edgeBytes[10:])}, ", i32 4"},
		{"ptrmask", "ptr", [][]string{typed("ptr", "null; inttoptr (i64 4099 to ptr); inttoptr (i64 -1 to ptr)"), typed("i64", "0; -1; -16; 255")}, ""},
		{"fptosi.sat fptoui.sat", "i8", [][]string{edgeFloats}, ""},
		{"fptosi.sat fptoui.sat", "i64", [][]string{edgeFloats}, ""},
		{"lround llround lrint llrint", "i64", [][]string{edgeFinite}, ""},
		{"minimum maximum minimumnum maximumnum", "float", [][]string{edgeFloats, edgeFloats}, ""},
		{"vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor", "i8", [][]string{edgePairs}, ""},
		{"vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin", "i8", [][]string{edgePairs}, ""},
		{"vector.reduce.fadd vector.reduce.fmul", "float", [][]string{edgeFinite[:5], edgeLanes}, ""},
		{"vector.reduce.fmax vector.reduce.fmin vector.reduce.fmaximum vector.reduce.fminimum", "float", [][]string{edgeLanes}, ""},
		{"fneg", "float", [][]string{edgeFloats}, ""},
	}
	for bit := range 10 {
		all = append(all, expansion{"is.fpclass", "i1", [][]string{append(typed("float", "0x7FF4000000000000"), edgeFloats...)}, fmt.Sprint(", i32 ", 1<<bit)})
	}
	return all
}

// widenings make the i64 %w of a result %r. All NaNs come out alike.
var widenings = map[string]string{
	"i64":      "%w = or i64 %r, 0",
	"ptr":      "%w = ptrtoint ptr %r to i64",
	"float":    "%n = fcmp uno float %r, %r\n%b = bitcast float %r to i32\n%s = select i1 %n, i32 -1, i32 %b\n%w = zext i32 %s to i64",
	"<2 x i8>": "%b = bitcast <2 x i8> %r to i16\n%w = zext i16 %b to i64",
	"{ <2 x i8>, <2 x i1> }": `%v = extractvalue { <2 x i8>, <2 x i1> } %r, 0
		%o = extractvalue { <2 x i8>, <2 x i1> } %r, 1
		%z = zext <2 x i1> %o to <2 x i8>
		%j = shufflevector <2 x i8> %v, <2 x i8> %z, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
		%b = bitcast <4 x i8> %j to i32
		%w = zext i32 %b to i64`,
}

// program prints the result of the call for each combination.
func (e expansion) program(name string) string {
	var params []string
	calls := []string{""}
	for i, operands := range e.operands {
		t, _, isVector := strings.Cut(operands[0], "> ")
		if isVector {
			t += ">"
		} else {
			t, _, _ = strings.Cut(t, " ")
		}
		params = append(params, fmt.Sprint(t, " %a", i))
		var longer []string
		for _, call := range calls {
			for _, operand := range operands {
				longer = append(longer, strings.TrimPrefix(call+", "+operand, ", "))
			}
		}
		calls = longer
	}
	list := strings.Join(params, ", ")
	operation := "call " + e.result + " @llvm." + name + "(" + list + e.fixed + ")"
	if name == "fneg" {
		operation = "fneg " + list
	}
	widening, listed := widenings[e.result]
	if !listed {
		widening = "%w = zext " + e.result + " %r to i64"
	}
	return `@format = constant [6 x i8] c"%llx\0A\00"
		declare i32 @printf(ptr, ...)
		define void @try(` + list + ") noinline {\n%r = " + operation + "\n" + widening + `
		call i32 (ptr, ...) @printf(ptr @format, i64 %w)
		ret void
		}
		define i32 @main() {
		call void @try(` + strings.Join(calls, ")\ncall void @try(") + ")\nret i32 0\n}\n"
}

func TestEachExpansionIsTried(t *testing.T) {
	var tried []string
	for _, e := range expansions() {
		tried = append(tried, strings.Fields(e.names)...)
	}
	for _, entry := range fallbacks.Operations {
		names := entry.Names
		if names == nil {
			names = []string{entry.Op.String()}
		}
		for _, name := range names {
			if entry.IR+entry.Reduce != "" && entry.Loses == "" && !slices.Contains(tried, name) {
				t.Errorf("the expansion of %s has no case", name)
			}
		}
	}
}

// TestExpansions converts each for the oldest release. If LLVET_LLI names the lli of LLVM 22, that runs both forms.
func TestExpansions(t *testing.T) {
	lli := os.Getenv("LLVET_LLI")
	run := func(t *testing.T, text string) []string {
		command := exec.CommandContext(t.Context(), lli, "-O0")
		command.Stdin = strings.NewReader(text)
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return strings.Fields(string(out))
	}
	for _, e := range expansions() {
		for name := range strings.FieldsSeq(e.names) {
			t.Run(name, func(t *testing.T) {
				source := e.program(name)
				result, err := convert.To(t.Context(), release.Oldest, name, []byte(source), verify.Options{Release: release.V22})
				if err != nil || result.Text == nil || strings.Contains(string(result.Text), "@llvm."+name) {
					t.Fatalf("not expanded: %v %v", err, result.Report.Diagnostics)
				}
				if lli == "" {
					return
				}
				want, got := run(t, source), run(t, string(result.Text))
				if len(want) == 0 || len(got) != len(want) {
					t.Fatalf("%d results, and LLVM has %d", len(got), len(want))
				}
				for i := range want {
					if got[i] != want[i] {
						t.Errorf("combination %d gives %s, and LLVM %s", i, got[i], want[i])
					}
				}
			})
		}
	}
}
