package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/report"
	"github.com/llvet/llvet/runtime/verify"
)

// usualMaxErrors is how many findings of a file are shown.
const usualMaxErrors = 50

func (a *app) checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check [flags] PATH...",
		Short: "Check modules (the default command)",
		Long: `llvet gives LLVM's own verdict on modules of LLVM IR, with every fault at the line to change.

A PATH is a file of text or bitcode, an object file or archive that holds bitcode,
a folder (its .ll and .bc files, recursively), or - for standard input.

The exit code is 0 if LLVM accepts every module, 1 if it refuses one, and 2 if
one could not be checked or the call is wrong.`,
		Example: `  llvet out.ll
  llvet --llvm 15 --strict build/
  clang -S -emit-llvm -o - main.c | llvet -
  llvet --format sarif tests/ > llvet.sarif`,
		Args: cobra.ArbitraryArgs,
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveDefault
		},
	}
	options, flags := verify.Options{Packs: a.packs}, command.Flags()
	chosen := releaseFlag(command, release.Supported)
	format := flags.String("format", "text", "the output's `format`: text, json, sarif or github")
	complete(command, "format", "text", "json", "sarif", "github")
	links := flags.Bool("link", false, "also check the modules against each other, as the parts of one program")
	strict := flags.Bool("strict", false, "exit 1 on warnings too")
	flags.StringSliceVar(&options.Disable, "disable", nil, "leave out the warnings of a `rule` or a pack; may be repeated")
	flags.StringVar(&options.CPU, "cpu", "", "the `CPU` of the functions that name none, as for llc -mcpu")
	flags.StringVar(&options.Features, "features", "", "the `features` of the functions that name none, as for llc -mattr")
	flags.IntVar(&options.MaxDiagnostics, "max-errors", usualMaxErrors, "show at most `N` findings a file; 0 shows all")
	command.RunE = func(command *cobra.Command, paths []string) (err error) {
		options.Release, err = chosen()
		if err != nil {
			return err
		}
		options.TryOtherRelease = !command.Flags().Changed("llvm") && os.Getenv(releaseVariable) == ""
		writer, err := a.writer(*format, options)
		err = errors.Join(err, checkOptions(options))
		if err != nil {
			return err
		}
		return a.check(command.Context(), paths, options, writer, *strict, *format == "text", *links)
	}
	return command
}

func (a *app) writer(format string, options verify.Options) (report.Writer, error) {
	switch format {
	case "text":
		return report.Text(a.stdout, a.colour()), nil
	case "json":
		return report.JSON(a.stdout), nil
	case "sarif":
		return report.SARIF(a.stdout, version(), options.AllPacks()), nil
	case "github":
		return report.GitHub(a.stdout), nil
	}
	return nil, fmt.Errorf("unknown format %q; choose text, json, sarif or github", format)
}

func checkOptions(options verify.Options) error {
	if options.MaxDiagnostics < 0 {
		return errors.New("--max-errors cannot be negative")
	}
	for _, id := range options.Disable {
		packs := options.AllPacks()
		if slices.ContainsFunc(packs[1:], func(p *pack.Pack) bool { return p.Name == id }) {
			continue
		}
		if owner, _, err := findRule(packs, id); err != nil && id != packs[0].Name {
			return err
		} else if owner == packs[0] || owner == nil {
			return fmt.Errorf("--disable takes only the warnings of packs, and %s decides LLVM's verdict", id)
		}
	}
	return nil
}

func (a *app) check(ctx context.Context, paths []string, options verify.Options, writer report.Writer, strict, showsCount, links bool) error {
	var files, faulty, errs, warnings, omitted int
	checkOne := func(s source) verify.Report { return s.check(ctx, options) }
	sources, err := a.expand(ctx, paths)
	if err == nil && links {
		sources, err = a.linkSources(ctx, sources, checkOne)
	}
	if err != nil {
		return err
	}
	err = each(ctx, a, sources, "file", checkOne, func(r verify.Report) error {
		switch {
		case r.Verdict == verify.Unchecked:
			a.exitAtLeast(exitTrouble)
		case r.Verdict == verify.Invalid, strict && len(r.Diagnostics) > 0:
			a.exitAtLeast(exitRefused)
		}
		for _, d := range r.Diagnostics {
			if d.Severity == verify.Error {
				errs++
			} else {
				warnings++
			}
		}
		files++
		if len(r.Diagnostics) > 0 {
			faulty++
		}
		omitted += r.Omitted
		return writer.Write(r)
	})
	if err != nil {
		return err
	}
	err = errors.Join(writer.Close(), a.stdout.Flush())
	if err != nil || !showsCount || faulty == 0 {
		return err
	}
	fmt.Fprintln(a.stderr, closingCount(errs, warnings, omitted, faulty, files))
	return nil
}

func closingCount(errs, warnings, omitted, faulty, files int) string {
	var parts []string
	if errs > 0 {
		parts = append(parts, diag.Count(errs, "error"))
	}
	if warnings > 0 {
		parts = append(parts, diag.Count(warnings, "warning"))
	}
	if omitted > 0 {
		parts = append(parts, fmt.Sprint(omitted, " more"))
	}
	if files == 1 {
		return diag.Join(parts, "and")
	}
	return fmt.Sprintf("%s in %d of %d files", diag.Join(parts, "and"), faulty, files)
}
