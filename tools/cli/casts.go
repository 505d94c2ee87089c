package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/llvet/llvet/generated/casts"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
	"github.com/llvet/llvet/tools/report"
)

func (a *app) castsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "casts [flags] FROM TO",
		Short: "List the casts that are legal between two types",
		Long: `List the opcodes of the casts that are legal between two types, one to a line.
--llvm also takes 3.4 and 3.4svn.

If there is none, the cause goes to standard error and the exit code is 1.`,
		Example: "  llvet casts i32 float\n  llvet casts --layout p1:32:32 'ptr addrspace(1)' i32",
		Args:    cobra.ExactArgs(2), ValidArgsFunction: cobra.NoFileCompletions,
	}
	chosen := releaseFlag(command, casts.Releases)
	layoutText := command.Flags().String("layout", "", "the data layout `string`, which gives the widths of pointers")
	command.RunE = func(_ *cobra.Command, args []string) error {
		r, err := chosen()
		if err != nil {
			return err
		}
		var types [2]ir.Type
		layout := ir.ParseLayout(*layoutText)
		for i, text := range args {
			types[i], err = parseType(text, r, layout)
			if err != nil {
				return err
			}
		}
		from, to := types[0].Shape(), types[1].Shape()
		legal := casts.Between(from, to, r, layout)
		for _, code := range legal {
			fmt.Fprintln(a.stdout, code)
		}
		if legal == nil {
			fmt.Fprintln(a.stderr, report.Printable(fmt.Sprintf("LLVM %v has no cast from %v to %v: %s", r, types[0], types[1], casts.Help(from, to, r, layout))))
			a.exitAtLeast(exitRefused)
		}
		return nil
	}
	return command
}

func parseType(text string, r release.Release, layout *ir.Layout) (ir.Type, error) {
	m, faults := ir.NewModule(r), diag.List{}
	m.Source, m.Layout = text, layout
	p := parse.New(m, &faults)
	t := p.Type()
	if p.Tok != token.End {
		p.Expected("the end of the type")
	}
	if len(faults.Findings) > 0 {
		return ir.Type{}, fmt.Errorf("%q is not a type: %w", diag.Clip(text), &faults.Findings[0])
	}
	return m.Type(t), nil
}
