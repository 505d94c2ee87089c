// Package verify gives LLVM's verdict on a module, for any release that llvet
// knows. Its functions are safe for concurrent use.
package verify

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"unsafe"

	"github.com/llvet/llvet/generated/packs"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/bitcode"
	"github.com/llvet/llvet/runtime/internal/engine"
	"github.com/llvet/llvet/runtime/internal/text"
	"github.com/llvet/llvet/runtime/pack"
)

// MaxSize is the size in bytes of the largest input that llvet checks.
const MaxSize = 1<<31 - 1

// mostWorkers is where the part of a check that is not parallel takes over, so that more would add memory and little speed.
const mostWorkers = 8

// Options say how to check. The zero value checks for the newest release, with
// the built-in packs, and reports every finding.
type Options struct {
	// Release is the release of LLVM whose verdict is wanted.
	Release release.Release
	// Packs run besides the built-in ones.
	Packs []*pack.Pack
	// Disable lists ids of rules and names of packs whose warnings are not wanted.
	// It never hides what decides the verdict.
	Disable []string
	// MaxDiagnostics, unless 0, limits the diagnostics of a report.
	MaxDiagnostics int
	// Workers limits the goroutines that check one module. 0 means one for each processor, up to eight.
	Workers int

	spent func(end int)
}

// Bytes checks text or bitcode. The name is only for the report.
func Bytes(ctx context.Context, name string, data []byte, options Options) Report {
	return String(ctx, name, unsafe.String(unsafe.SliceData(data), len(data)), options)
}

// String is Bytes for a string.
func String(ctx context.Context, name, data string, options Options) Report {
	if options.Release == 0 {
		options.Release = release.Newest
	}
	var faults diag.List
	located := false
	switch {
	case !options.Release.In(release.Supported):
		faults.Add(diag.RuleLimit, diag.Unchecked, 0, fmt.Sprintf("llvet checks modules for LLVM %v to %v, not %v", release.Oldest, release.Newest, options.Release))
	case len(data) > MaxSize:
		faults.Add(diag.RuleLimit, diag.Unchecked, 0, errTooLarge.Error())
	default:
		if parts := openContainer(data, &faults); parts != nil {
			return checkParts(ctx, name, parts, options)
		}
		located = check(ctx, data, options, &faults)
	}
	if err := ctx.Err(); err != nil {
		return failure(name, options, err)
	}
	if !located {
		data = ""
	}
	return newReport(name, data, located, faults.Findings, options)
}

// check reports whether the positions of the findings are in text.
func check(ctx context.Context, data string, options Options, faults *diag.List) (located bool) {
	defer engine.Recover(faults)
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	run := engine.Options{Packs: options.enabledPacks(), Workers: options.Workers, Spent: options.spent}
	if run.Workers <= 0 {
		run.Workers = min(runtime.GOMAXPROCS(0), mostWorkers)
	}
	if strings.HasPrefix(data, bitstream.Magic) {
		faults.Findings = bitcode.Check(ctx, data, options.Release, run)
		return false
	}
	if foreign(data, faults) {
		return false
	}
	faults.Findings = text.Check(ctx, data, options.Release, run)
	return true
}

// File checks a file.
func File(ctx context.Context, path string, options Options) Report {
	in, err := load(path)
	if err != nil {
		return failure(path, options, err)
	}
	defer in.close()
	options.spent = in.evict
	return Bytes(ctx, path, in.data, options)
}

// Reader checks all that a reader has.
func Reader(ctx context.Context, name string, r io.Reader, options Options) Report {
	data, err := readAll(r)
	if err != nil {
		return failure(name, options, err)
	}
	return Bytes(ctx, name, data, options)
}

var errTooLarge = errors.New("the input is 2 GiB or larger, which is llvet's limit")

func readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if len(data) > MaxSize {
		return nil, errTooLarge
	}
	return data, err
}

// failure is the report on an input that could not be checked.
func failure(name string, options Options, err error) Report {
	finding := diag.Finding{Rule: diag.RuleUnreadable, Class: diag.Unchecked, Message: err.Error()}
	if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
		finding.Message = pathErr.Err.Error()
	} else if errors.Is(err, errTooLarge) {
		finding.Rule = diag.RuleLimit
	}
	if options.Release == 0 {
		options.Release = release.Newest
	}
	return newReport(name, "", false, []diag.Finding{finding}, options)
}

// AllPacks returns LLVM's own rules, the built-in packs and those of the options.
func (o Options) AllPacks() []*pack.Pack { return append(packs.Builtin(), o.Packs...) }

func (o Options) enabledPacks() []*pack.Pack {
	all := o.AllPacks()
	enabled := all[:1]
	for _, p := range all[1:] {
		if !slices.Contains(o.Disable, p.Name) {
			enabled = append(enabled, p)
		}
	}
	return enabled
}
