package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/llvet/llvet/tools/save"
)

// outputPath is the value of -o.
type outputPath string

func (o *outputPath) String() string { return string(*o) }

func (o *outputPath) Type() string { return "string" }

func (o *outputPath) Set(path string) error {
	if path == "" {
		return errors.New("name a file, or - for standard output")
	}
	*o = outputPath(path)
	return nil
}

func namesBitcode(path string) bool { return strings.EqualFold(filepath.Ext(path), ".bc") }

func outputFlag(command *cobra.Command) *string {
	path := "-"
	command.Flags().VarP((*outputPath)(&path), "output", "o", "write to this `file`, and not to standard output")
	return &path
}

// displayName returns what a command calls its input.
func displayName(path string) string {
	if path == "-" {
		return stdinName
	}
	return path
}

// errPartial is for a writer to return if its text has gaps. A stream has got that text by then, but no file takes it.
var errPartial = errors.New("a part of the input cannot be read")

// writeOutput gives a function the output of -o. A file appears whole or not at all, and is never the input.
func (a *app) writeOutput(path, inputPath string, write func(io.Writer) error) error {
	if path == "-" {
		return write(a.stdout)
	}
	if existing, err := os.Stat(path); err == nil && existing.Mode().IsRegular() && a.isInput(existing, inputPath) {
		return fmt.Errorf("-o names the input, %s, which would be lost", displayName(inputPath))
	}
	var failure error
	err := save.File(path, func(w io.Writer) error {
		failure = write(w)
		return failure
	})
	if errors.Is(err, errPartial) && !save.IsStream(path) {
		a.warn(fmt.Sprintf("%s is not written, as %v; standard output would get the rest", path, err))
	}
	// The writer's own faults are not about the file.
	if _, isOfFile := errors.AsType[*fs.PathError](failure); err == nil || failure != nil && !isOfFile {
		return err
	}
	return fmt.Errorf("cannot write %s: %w", path, save.Cause(err))
}

func (a *app) isInput(file fs.FileInfo, inputPath string) bool {
	input, err := os.Stat(inputPath)
	if inputPath == "-" {
		stdin, isFile := a.stdin.(*os.File)
		if !isFile {
			return false
		}
		input, err = stdin.Stat()
	}
	return err == nil && os.SameFile(file, input)
}
