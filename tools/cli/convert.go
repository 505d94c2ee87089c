package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"unsafe"

	"github.com/spf13/cobra"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/convert"
	"github.com/llvet/llvet/tools/report"
)

func (a *app) convertCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "convert --to N [flags] FILE",
		Short: "Rewrite a module for another release",
		Long: `Write a module as text that release N of LLVM accepts, with the same meaning.
FILE is text, bitcode, or - for standard input. Hints that N lacks are dropped,
and counted on standard error. The exit code is 1, and nothing is written, if the
input is invalid or N cannot say a part of it.`,
		Example: `  llvet convert --to 7 -o kernel7.ll kernel.ll
  llvet convert --to 22 --llvm 11 old.bc`,
		Args: cobra.ExactArgs(1),
	}
	wanted := command.Flags().String("to", "", "the `release` of LLVM to write for")
	told := a.inputReleaseFlags(command)
	output := outputFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		to, known := release.Parse(*wanted)
		if *wanted == "" {
			return errors.New("name the release to write for, as in --to 14")
		}
		if !known || !to.In(release.Supported) {
			return fmt.Errorf("--to takes a release from %v to %v, not %q", release.Oldest, release.Newest, *wanted)
		}
		ctx := command.Context()
		a.tuneCollector(1)
		content, err := a.readWhole(ctx, args[0])
		if err != nil {
			return err
		}
		from, err := told(ctx, args[0], unsafe.String(unsafe.SliceData(content), len(content)))
		if err != nil {
			return err
		}
		result, err := convert.To(ctx, to, displayName(args[0]), content, verify.Options{Release: from, MaxDiagnostics: usualMaxErrors})
		if err != nil {
			return err
		}
		if result.Text == nil {
			return a.reportRefusal(result.Report)
		}
		err = a.writeOutput(*output, args[0], func(w io.Writer) error {
			_, err := w.Write(result.Text)
			return err
		})
		if err != nil {
			return err
		}
		return a.reportDropped(result.Dropped)
	}
	return command
}

func (a *app) reportRefusal(refusal verify.Report) error {
	a.exitAtLeast(exitRefused)
	if refusal.Verdict == verify.Unchecked {
		a.exitAtLeast(exitTrouble)
	}
	writer := report.Text(a.stderr, false)
	return cmp.Or(writer.Write(refusal), writer.Close())
}

func (a *app) reportDropped(counts map[string]int) error {
	err := a.stdout.Flush()
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(a.stderr, "dropped: %s (%d)\n", report.Printable(name), counts[name])
	}
	return err
}
