package recorded

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/verify"
)

// expansion is an operation to try with each combination of its operands. Those in fixed follow them, and are the same for all.
type expansion struct {
	name     string
	result   kind
	operands []operand
	fixed    string
}

func expansions() (all []expansion) {
	add := func(names string, result kind, fixed string, operands ...operand) {
		for name := range strings.FieldsSeq(names) {
			all = append(all, expansion{name, result, operands, fixed})
		}
	}
	for _, k := range integers {
		edges, flag := k.edges(), integer(1).vector(k.lanes)
		add("smax smin umax umin uadd.sat usub.sat sadd.sat ssub.sat", k, "", edges, edges)
		add("scmp ucmp", integer(2).vector(k.lanes), "", edges, edges)
		add("abs", k, ", i1 false", edges)
		add("fshl fshr", k, "", operand{k, edges.values[len(edges.values)/2:]}, operand{k, edges.values[:2]}, edges)
		add("ushl.sat sshl.sat", k, "", edges, k.shifts())
		if k.bits > 2 && k.bits <= 64 {
			add("umul.fix smul.fix", k, ", i32 2", k.of("0", "4", "8", "12"), k.of("0", "1", "5", "19"))
			add("smul.fix", k, ", i32 1", k.of("-2", "6"), k.of("-5", "3"))
		}
		if k.lanes != 0 {
			add("uadd.with.overflow usub.with.overflow sadd.with.overflow ssub.with.overflow umul.with.overflow smul.with.overflow", kind{fields: []kind{k, flag}}, "", edges, edges)
			add("vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor", k.vector(0), "", edges)
			add("vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin", k.vector(0), "", edges)
		}
		add("freeze", k, "", edges)
	}
	for _, k := range floats {
		edges := k.edges()
		for _, bits := range []int{1, 8, 16, 33, 64} {
			add("fptosi.sat fptoui.sat", integer(bits).vector(k.lanes), "", edges)
		}
		add("lrint llrint", integer(64).vector(k.lanes), "", k.of(k.finite()...))
		add("minimum maximum minimumnum maximumnum", k, "", edges, edges)
		add("fneg freeze", k, "", edges)
		for _, classes := range []int{0x155, 0x2aa, 0x0cc, 0x0f0, 0x300} {
			add("is.fpclass", integer(1).vector(k.lanes), fmt.Sprint(", i32 ", classes), edges)
		}
		if k.lanes == 0 {
			add("lround llround", integer(64), "", k.of(k.finite()...))
		}
	}
	lanes := single.vector(3).of("1.0", "16777216.0", "-2.0", "0.5", single.endless()[2])
	add("vector.reduce.fadd vector.reduce.fmul", single, "", single.of(single.finite()...), lanes)
	add("vector.reduce.fmax vector.reduce.fmin vector.reduce.fmaximum vector.reduce.fminimum", single, "", lanes)
	add("tan asin acos atan sinh cosh tanh exp10", half, "", half.of("0.0", "0.5", "-1.0"))
	add("ldexp", single, "", single.of("1.5", "-0.0"), integer(32).of("-140", "3", "200"))
	add("ptrmask", pointer, "", pointer.of("null", "inttoptr (i64 4099 to ptr)", "inttoptr (i64 -1 to ptr)"), integer(64).of("0", "-1", "-16", "255"))
	return all
}

func (e expansion) title() string {
	return strings.NewReplacer(" ", "", ",", "_").Replace(fmt.Sprint(e.name, ".", e.result, ".", e.operands[0].kind, e.fixed))
}

// program prints the result for each combination twice: as the code generator computes it, and as the optimizer folds it.
func (e expansion) program() string {
	var params []string
	calls := []string{""}
	for i, o := range e.operands {
		params = append(params, fmt.Sprint(o.kind, " %a", i))
		var longer []string
		for _, call := range calls {
			for _, value := range o.values {
				longer = append(longer, strings.TrimPrefix(fmt.Sprint(call, ", ", o.kind, " ", value), ", "))
			}
		}
		calls = longer
	}
	list := strings.Join(params, ", ")
	var body, code strings.Builder
	if e.name == "fneg" || e.name == "freeze" {
		fmt.Fprintf(&body, "%%r = %s %s\n", e.name, list)
	} else {
		fmt.Fprintf(&body, "%%r = call %v @llvm.%s(%s%s)\n", e.result, e.name, list, e.fixed)
	}
	e.result.show(&body, "%r", e.name == "fneg")
	code.WriteString("@format = constant [11 x i8] c\"%llx:%llx\\0A\\00\"\ndeclare i32 @printf(ptr, ...)\n")
	fmt.Fprintf(&code, "define void @computed(%s) noinline {\n%sret void\n}\n", list, &body)
	fmt.Fprintf(&code, "define void @folded(%s) alwaysinline {\n%sret void\n}\n", list, &body)
	code.WriteString("define i32 @main() {\n")
	for _, call := range calls {
		fmt.Fprintf(&code, "call void @computed(%s)\ncall void @folded(%[1]s)\n", call)
	}
	return code.String() + "ret i32 0\n}\n"
}

func TestEachExpansionIsTried(t *testing.T) {
	all := expansions()
	for _, entry := range fallbacks.Operations {
		names := entry.Names
		if names == nil {
			names = []string{entry.Op.String()}
		}
		for _, name := range names {
			if entry.IR+entry.Reduce != "" && entry.Loses == "" && !slices.ContainsFunc(all, func(e expansion) bool { return e.name == name }) {
				t.Errorf("the expansion of %s has no case", name)
			}
		}
	}
}

const outputsFile = "outputs.tsv"

// outputs holds a digest of what each program printed, by a digest of its release and its text.
type outputs struct {
	sync.Mutex
	recorded, used map[string]string
}

// of looks a program up. While the recording is renewed, real LLVM runs one that it lacks.
func (o *outputs) of(t *testing.T, r release.Release, program string) string {
	key := digest(r.String(), program)
	output := o.recorded[key]
	if output == "" && *llvms == "" {
		t.Fatalf("what this program prints under LLVM %v is not recorded: %s", r, howToRenew)
	}
	if output == "" {
		output = digest(runProgram(t, r, program))
	}
	o.Lock()
	defer o.Unlock()
	o.used[key] = output
	return output
}

// runProgram needs an x86-64 processor that converts halves.
func runProgram(t *testing.T, r release.Release, program string) string {
	data := []byte(program)
	for _, args := range [][]string{{"opt", "-O2"}, {"lli", "-mattr=+f16c"}} {
		var complaint bytes.Buffer
		command := exec.CommandContext(t.Context(), filepath.Join(prefixOf(r), "bin", args[0]), args[1:]...)
		command.Stdin, command.Stderr = bytes.NewReader(data), &complaint
		var err error
		if data, err = command.Output(); err != nil || len(data) == 0 {
			t.Fatalf("%s of LLVM %v: %v\n%.300s", args[0], r, err, &complaint)
		}
	}
	t.Logf("LLVM %v prints %q", r, strings.Fields(string(data)))
	return string(data)
}

// TestExpansions compares what LLVM 22 makes of an operation with what older releases make of its expansion.
func TestExpansions(t *testing.T) {
	o := outputs{recorded: map[string]string{}, used: map[string]string{}}
	for line := range strings.Lines(readText(t, outputsFile)) {
		key, output, _ := strings.Cut(strings.TrimSpace(line), "\t")
		o.recorded[key] = output
	}
	t.Run("of", func(t *testing.T) {
		for _, e := range expansions() {
			t.Run(e.title(), func(t *testing.T) {
				t.Parallel()
				e.compare(t, &o)
			})
		}
	})
	if *llvms == "" {
		return
	}
	var text strings.Builder
	for _, key := range slices.Sorted(maps.Keys(o.used)) {
		text.WriteString(key + "\t" + o.used[key] + "\n")
	}
	if err := os.WriteFile("testdata/"+outputsFile, []byte(text.String()), 0o666); err != nil {
		t.Fatal(err)
	}
}

func (e expansion) compare(t *testing.T, o *outputs) {
	source := e.program()
	want := o.of(t, release.V22, source)
	for _, r := range []release.Release{release.Oldest, release.V11} {
		result, err := convert.To(t.Context(), r, "case.ll", []byte(source), verify.Options{Release: release.V22})
		if err != nil || result.Text == nil {
			t.Fatalf("not converted for LLVM %v: %v %v", r, err, result.Report.Diagnostics)
		}
		isKept := bytes.Contains(result.Text, []byte("@llvm."+e.name)) || bytes.Contains(result.Text, []byte("= "+e.name+" "))
		switch {
		case isKept && r == release.Oldest:
			t.Error("not expanded")
		case !isKept && o.of(t, r, string(result.Text)) != want:
			t.Errorf("under LLVM %v the expansion gives other results", r)
		}
	}
}
