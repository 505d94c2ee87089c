package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/llvet/llvet/runtime/report"
	"github.com/llvet/llvet/runtime/verify"
)

func (a *app) compatCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "compat [flags] PATH...",
		Short: "Tell which releases accept each file, and what stops the others",
		Long: `Tell which releases accept each file, and what stops the others.

The exit code is 0 if some release accepts each file, 1 if none accepts one of
them, and 2 if one could not be checked.`,
		Example: "  llvet compat out.ll",
	}
	format := command.Flags().String("format", "text", "the output's `format`: text or json")
	complete(command, "format", "text", "json")
	command.RunE = func(command *cobra.Command, paths []string) error {
		if *format != "text" && *format != "json" {
			return fmt.Errorf("unknown format %q; choose text or json", *format)
		}
		ctx := command.Context()
		ask := func(s source) verify.Compatibility { return s.compat(ctx) }
		return eachInput(ctx, a, paths, ask, func(c verify.Compatibility) error {
			for _, refusal := range c.Refused {
				if refusal.Verdict == verify.Unchecked {
					a.exitAtLeast(exitTrouble)
				} else if len(c.Accepted) == 0 {
					a.exitAtLeast(exitRefused)
				}
			}
			if *format == "json" {
				return report.CompatJSON(a.stdout, c)
			}
			return report.CompatText(a.stdout, c, a.colour())
		})
	}
	return command
}
