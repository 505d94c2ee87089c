package tests

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/runtime/printer"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/gosource"
)

var rebuildEvery = flag.Int("rebuild-every", 3, "rebuild only one in so many of the specs' examples")

// TestProgramsRebuildTheExamples prints examples as Go, and runs the programs as the functions of one.
// Each must give the text of its example, and fail just if that is not valid.
func TestProgramsRebuildTheExamples(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles Go")
	}
	t.Parallel()
	const separator, refusal = "\x00", "; refused\n"
	folder, count := t.TempDir(), 0
	var files, calls, wanted []string
	write := func(name, text string) {
		files = append(files, filepath.Join(folder, name+".go"))
		if err := os.WriteFile(files[len(files)-1], []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for example, r := range newestExamples() {
		if count++; count%*rebuildEvery != 0 {
			continue
		}
		m, report := loadOne(t, example, r)
		if !m.IsComplete() || len(m.UseOrders) > 0 || m.HasSummary {
			continue
		}
		var program, text strings.Builder
		if err := gosource.Write(&program, m, ""); err != nil {
			t.Fatalf("%v\n%s", err, example)
		}
		if err := printer.Module(&text, m, ""); err != nil {
			t.Fatal(err)
		}
		isValid := report.Verdict == verify.Valid
		if isValid != (verify.String(t.Context(), "", text.String(), verify.Options{Release: r}).Verdict == verify.Valid) {
			// Its fault is in a spelling that the printer does not keep.
			continue
		}
		if !isValid {
			text.WriteString(refusal)
		}
		name := fmt.Sprint("example", count)
		write(name, strings.NewReplacer("func main(", "func "+name+"(", "bigInt(", name+"Int(", "log.Fatal(err)", "refuse(log.Default())").Replace(program.String()))
		calls, wanted = append(calls, fmt.Sprintf("%s(); fmt.Print(%q)", name, separator)), append(wanted, text.String())
	}
	write("main", fmt.Sprintf("package main\nimport (\"fmt\"; \"log\")\nfunc refuse(*log.Logger) { fmt.Print(%q) }\nfunc main() { %s }", refusal, strings.Join(calls, "\n")))
	command := exec.Command("go", append([]string{"run", "-gcflags=-N -l", "-ldflags=-w"}, files...)...)
	out, err := command.CombinedOutput()
	got := strings.Split(string(out), separator)
	if err != nil || len(got) != len(wanted)+1 {
		t.Fatalf("%v\n%s", err, got[len(got)-1])
	}
	for i, want := range wanted {
		if diff := cmp.Diff(want, got[i]); diff != "" {
			t.Errorf("%s\n%s", want, diff)
		}
	}
}
