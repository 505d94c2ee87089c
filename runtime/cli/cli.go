// Package cli is the llvet command. A program that calls Main with its own rule
// packs is an llvet with those rules added.
package cli

import (
	"context"
	"io"

	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/tools/cli"
)

// Main runs the command on the process's arguments, and exits.
func Main(packs ...*pack.Pack) { cli.Main(packs...) }

// Run runs the command and returns its exit code.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer, packs ...*pack.Pack) int {
	return cli.Run(ctx, args, stdin, stdout, stderr, packs...)
}
