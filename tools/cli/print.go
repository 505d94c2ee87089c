package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unsafe"

	"github.com/spf13/cobra"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/report"
)

func (a *app) printCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "print [flags] FILE",
		Short: "Write a module as text, as llvm-dis does",
		Long: `Write a module as text, as its release's llvm-dis does, even if it breaks a rule.

FILE is text, bitcode, an object file or archive that holds bitcode, or - for
standard input. The exit code is 1 if a part of it cannot be read: the rest is
written, though not to the file of -o, and the causes go to standard error.`,
		Example: `  llvet print out.bc
  llvet print --function main libfoo.a`,
		Args: cobra.ExactArgs(1),
	}
	told := a.inputReleaseFlags(command)
	function := command.Flags().String("function", "", "write only the function of this `name`")
	output := outputFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if namesBitcode(*output) {
			return errors.New("print writes text; for bitcode, use convert")
		}
		ctx := command.Context()
		content, err := a.readWhole(ctx, args[0])
		if err != nil {
			return err
		}
		a.tuneCollectorForLoad(len(content))
		job := printJob{name: displayName(args[0]), data: unsafe.String(unsafe.SliceData(content), len(content)), function: strings.TrimPrefix(*function, "@")}
		job.release, err = told(ctx, args[0], job.data)
		if err != nil {
			return err
		}
		err = a.writeOutput(*output, args[0], func(w io.Writer) error { return job.write(ctx, w) })
		if !errors.Is(err, errPartial) {
			return err
		}
		return a.reportUnread(ctx, job)
	}
	return command
}

// printJob is one run of llvet print.
type printJob struct {
	name, data, function string
	release              release.Release
	// faulty says that a part of the input could not be read.
	faulty bool
}

func (j *printJob) write(ctx context.Context, w io.Writer) error {
	written := 0
	err := verify.Read(ctx, j.data, j.release, func(m *ir.Module) error {
		j.faulty = j.faulty || !m.IsComplete()
		fn := j.wanted(m)
		if j.function != "" && !fn.Exists() {
			return nil
		}
		name := j.name
		if m.Member != "" {
			name += "(" + m.Member + ")"
		}
		if written > 0 {
			fmt.Fprintln(w)
		}
		written++
		if j.function == "" {
			return printer.Module(w, m, name)
		}
		if m.Member != "" {
			fmt.Fprintln(w, "; in", report.Printable(name))
		}
		return printer.Function(w, m, fn)
	})
	if err == nil && written == 0 && !j.faulty {
		return fmt.Errorf("%s has no function @%s", j.name, ir.QuoteName(j.function))
	}
	if err == nil && j.faulty {
		return errPartial
	}
	return err
}

// wanted returns the function to print, which may be given by its number. In an archive only a definition counts.
func (j *printJob) wanted(m *ir.Module) ir.Global {
	fn := m.Lookup(j.function).AsFunction()
	if j.function != "" && !fn.Exists() {
		for g := range m.AllGlobals() {
			if g.Name() == "" && g.String() == "@"+j.function {
				fn = g.AsFunction()
			}
		}
	}
	if m.Member != "" && fn.IsDeclaration() {
		return m.Value(0).AsGlobal()
	}
	return fn
}

// reportUnread says why a part of the input could not be read.
func (a *app) reportUnread(ctx context.Context, job printJob) error {
	a.exitAtLeast(exitRefused)
	_, result, err := verify.Load(ctx, job.name, job.data, verify.Options{Release: job.release, MaxDiagnostics: usualMaxErrors})
	if err != nil {
		return err
	}
	result.Diagnostics = slices.DeleteFunc(result.Diagnostics, func(d verify.Diagnostic) bool { return d.Severity != verify.Error })
	writer := report.Text(a.stderr, false)
	return cmp.Or(a.stdout.Flush(), writer.Write(result), writer.Close())
}
