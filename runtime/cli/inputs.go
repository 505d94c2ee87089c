package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/report"
	"github.com/llvet/llvet/runtime/verify"
)

const stdinName = "<stdin>"

// source is one thing to check.
type source struct {
	name string
	// reader, unless nil, is read in place of the file of that name.
	reader io.Reader
	link   linkPart
}

// unreadable is the reader of a source that is known to be of no use, so that its check says why.
type unreadable struct{ cause error }

func (u unreadable) Read([]byte) (int, error) { return 0, u.cause }

func (s source) check(ctx context.Context, options verify.Options) verify.Report {
	options = s.link.apply(options)
	if s.reader != nil {
		return verify.Reader(ctx, s.name, s.reader, options)
	}
	return verify.File(ctx, s.name, options)
}

func (s source) compat(ctx context.Context) verify.Compatibility {
	if s.reader != nil {
		return verify.CompatReader(ctx, s.name, s.reader, verify.Options{})
	}
	return verify.CompatFile(ctx, s.name, verify.Options{})
}

// expand replaces each folder by its .ll and .bc files, in order of their names.
// A path that cannot be read stays, so that its check says why.
func (a *app) expand(ctx context.Context, paths []string) (sources []source, err error) {
	if len(paths) == 0 {
		return nil, errors.New("name a file, a folder, or - for standard input; see llvet --help")
	}
	var empty []string
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case path == "-":
			sources = append(sources, source{name: stdinName, reader: a.stdin})
		case err != nil || !info.IsDir():
			sources = append(sources, source{name: path})
		default:
			found := walkFolder(ctx, path, a.warn)
			if len(found) == 0 {
				empty = append(empty, path)
			}
			sources = append(sources, found...)
		}
	}
	if ctx.Err() != nil || len(empty) == 0 {
		return sources, ctx.Err()
	}
	message := empty[0] + " holds no .ll or .bc file"
	if len(empty) > 1 {
		message = diag.Join(empty, "and") + " hold no .ll or .bc file"
	}
	if len(sources) == 0 {
		return nil, errors.New(message)
	}
	a.warn(message)
	return sources, nil
}

// warn says something about the run as a whole.
func (a *app) warn(message string) { fmt.Fprintln(a.stderr, "llvet:", report.Printable(message)) }

// eachInput does work on the files of the paths in parallel, and delivers the results in order.
func eachInput[Result any](ctx context.Context, a *app, paths []string, work func(source) Result, deliver func(Result) error) error {
	sources, err := a.expand(ctx, paths)
	if err != nil {
		return err
	}
	return each(ctx, a, sources, "file", work, deliver)
}
