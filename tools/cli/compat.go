package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"unsafe"

	"github.com/spf13/cobra"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/report"
	"github.com/llvet/llvet/tools/settings"
)

func (a *app) compatCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "compat [flags] PATH...",
		Short: "Tell which releases accept each file, and what stops the others",
		Long: `Tell which releases accept each file, and what stops the others.
"llvet convert --to N" rewrites a file for a release that refuses it.

The exit code is 0 if some release accepts each file, 1 if none accepts one of
them, and 2 if one could not be checked.`,
		Example: "  llvet compat out.ll\n  llvet compat --blockers 11 out.ll",
	}
	format := command.Flags().String("format", "text", "the output's `format`: text or json")
	complete(command, "format", "text", "json")
	blocked := command.Flags().String("blockers", "", "also list every kind of error for one `release`, with a count")
	complete(command, "blockers", releaseNames(release.Supported)...)
	choose := a.choiceFlags(command)
	command.RunE = func(command *cobra.Command, paths []string) error {
		if *format != "text" && *format != "json" {
			return fmt.Errorf("unknown format %q; choose text or json", *format)
		}
		wanted, _ := release.Parse(*blocked)
		if command.Flags().Changed("blockers") && !wanted.In(release.Supported) {
			return fmt.Errorf("--blockers names the unknown release %q; choose one from %v to %v", *blocked, release.Oldest, release.Newest)
		}
		// Every release is asked, so what LLVET_LLVM names does not matter.
		if _, err := choose(settings.Run{Packs: a.packs, Flags: settings.Layer{LLVM: new(settings.Auto)}}); err != nil {
			return err
		}
		ctx := command.Context()
		ask := func(s source) compatibility { return s.compat(ctx, wanted) }
		return eachInput(ctx, a, paths, ask, func(c compatibility) error {
			for _, refusal := range c.Refused {
				if refusal.Verdict == verify.Unchecked {
					a.exitAtLeast(exitTrouble)
				} else if len(c.Accepted) == 0 {
					a.exitAtLeast(exitRefused)
				}
			}
			return a.writeCompat(c, *format)
		})
	}
	return command
}

// compatibility is what compat says of a file.
type compatibility struct {
	verify.Compatibility
	Blockers *blockers `json:"blockers,omitempty"`
}

// largeInput is the size from which a check takes much longer than a collection.
const largeInput = 1 << 19

// compat lists the blockers of a release too, unless that is 0.
func (s source) compat(ctx context.Context, blocked release.Release) (c compatibility) {
	err := s.withContent(ctx, func(in settings.Input) {
		// Each release reads the pages again, so none is given back.
		data, options := in.Data, verify.Options{}
		if len(data) >= largeInput {
			// Left to itself, the collector lets the memory of several checks pile up.
			options.BetweenChecks = runtime.GC
		}
		c.Compatibility = verify.Compat(ctx, s.name, unsafe.Slice(unsafe.StringData(data), len(data)), options)
		if blocked != 0 {
			c.Blockers = findBlockers(ctx, data, blocked)
		}
	})
	if err != nil {
		return compatibility{Compatibility: verify.CompatReader(ctx, s.name, unreadable{err}, verify.Options{})}
	}
	return c
}

func (a *app) writeCompat(c compatibility, format string) error {
	if format == "json" {
		encoder := json.NewEncoder(a.stdout)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(c)
	}
	err := report.CompatText(a.stdout, c.Compatibility, a.colour())
	if c.Blockers != nil {
		c.Blockers.write(a.stdout)
	}
	return err
}
