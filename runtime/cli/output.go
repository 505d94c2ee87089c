package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
)

func outputFlag(command *cobra.Command) *string {
	return command.Flags().StringP("output", "o", "-", "write to this `file`, and not to standard output")
}

// displayName returns what a command calls its input.
func displayName(path string) string {
	if path == "-" {
		return stdinName
	}
	return path
}

// writeOutput gives a function the output of -o. A file appears whole or not at all, and is never the input.
func (a *app) writeOutput(path, inputPath string, write func(io.Writer) error) error {
	if path == "-" {
		return write(a.stdout)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := os.FileMode(0o644)
	if existing, err := os.Stat(path); err == nil {
		if input, err := os.Stat(inputPath); err == nil && os.SameFile(existing, input) {
			return fmt.Errorf("-o names the input, %s, which would be lost", inputPath)
		}
		if !existing.Mode().IsRegular() {
			return writeDevice(path, write)
		}
		mode = existing.Mode().Perm()
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".llvet-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	if err := cmp.Or(writeBuffered(draft, write), draft.Chmod(mode), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

func writeDevice(path string, write func(io.Writer) error) error {
	device, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(writeBuffered(device, write), device.Close())
}

func writeBuffered(file *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriter(file)
	return cmp.Or(write(buffered), buffered.Flush())
}
