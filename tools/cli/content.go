package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"unsafe"

	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/input"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/settings"
)

var errBug = errors.New("llvet has a bug, which this file shows")

// withContent does some work on a source's bytes, which it must not keep. After an error, what it has made is void.
func (s source) withContent(ctx context.Context, work func(settings.Input)) (err error) {
	var file input.File
	if s.reader != nil {
		file.Data, err = input.Read(ctx, s.reader)
	} else {
		file, err = input.Open(ctx, s.name)
	}
	if err != nil {
		return err
	}
	defer file.Close()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", errBug, cause)
		}
		if file.Changed() {
			err = input.ErrChanged
		}
	}()
	// A mapped file that is cut short under us faults.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	work(settings.Input{Path: s.path(), Data: unsafe.String(unsafe.SliceData(file.Data), len(file.Data)), Spent: file.Evict})
	return nil
}

// failure is the report on a source for which withContent has failed.
func failure(ctx context.Context, name string, options verify.Options, err error) verify.Report {
	report := verify.Reader(ctx, name, unreadable{err}, options)
	if errors.Is(err, errBug) {
		report.Diagnostics[0].Rule = diag.RuleInternal
	}
	return report
}
