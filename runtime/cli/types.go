package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/internal/container"
	"github.com/llvet/llvet/runtime/internal/typelist"
	"github.com/llvet/llvet/runtime/report"
	"github.com/llvet/llvet/runtime/verify"
)

func (a *app) typesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "types [flags] FILE",
		Short: "List the type table of a bitcode file, from LLVM 2.9 on",
		Long: `List the type table of a bitcode file, from LLVM 2.9 on.

Each line has a type's id, a tab and the type, and for a named struct another tab
and the name. Inside other types a struct is written as % and its id. In a file of
several modules, a line that starts with ; stands before each table.

Without --llvm, a table is listed if the newest release reads it, or the first
that had its format. The exit code is 1 for a faulty table.`,
		Example: "  llvet types old.bc",
		Args:    cobra.ExactArgs(1),
	}
	chosen := releaseFlag(command, release.All)
	command.Flag("llvm").Usage = "read the table as this `release` of LLVM does, such as 3.0 or 18"
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		var r release.Release
		if command.Flags().Changed("llvm") {
			if r, err = chosen(); err != nil {
				return err
			}
		}
		data, err := a.readWhole(args[0])
		if err != nil {
			return err
		}
		name := args[0]
		if name == "-" {
			name = stdinName
		}
		parts := container.Open(data)
		if strings.HasPrefix(data, bitstream.Magic) {
			parts = []container.Part{{Bitcode: data}}
		} else if parts == nil {
			return fmt.Errorf("%s is not bitcode, and only bitcode has a type table", name)
		}
		for _, part := range parts {
			a.listTypes(name, part, len(parts) > 1, r)
		}
		return nil
	}
	return command
}

func (a *app) readWhole(path string) (string, error) {
	input := a.stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
		input = file
	}
	var data strings.Builder
	size, err := io.Copy(&data, io.LimitReader(input, verify.MaxSize+1))
	if size > verify.MaxSize {
		return "", fmt.Errorf("%s is 2 GiB or larger, which is llvet's limit", path)
	}
	return data.String(), err
}

func (a *app) listTypes(file string, part container.Part, several bool, r release.Release) {
	if part.Name != "" {
		file += "(" + part.Name + ")"
	}
	modules, err := [][]typelist.Row(nil), part.Err
	if err == nil {
		modules, err = typelist.List([]byte(part.Bitcode), r)
	}
	for i, rows := range modules {
		if several || len(modules) > 1 {
			fmt.Fprintf(a.stdout, "; %s, module %d\n", report.Printable(file), i+1)
		}
		for id, row := range rows {
			if fmt.Fprintf(a.stdout, "%d\t%s", id, row.Type); row.Name != "" {
				fmt.Fprintf(a.stdout, "\t%s", report.Printable(row.Name))
			}
			fmt.Fprintln(a.stdout)
		}
	}
	if err == nil {
		return
	}
	fmt.Fprintln(a.stderr, report.Printable(file+": error: "+err.Error()))
	if a.exitAtLeast(exitRefused); errors.Is(err, typelist.ErrTooLong) || part.Err != nil && !errors.Is(err, container.ErrWrapper) {
		a.exitAtLeast(exitTrouble)
	}
}
