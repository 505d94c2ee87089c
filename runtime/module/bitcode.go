package module

import (
	"cmp"
	"context"
	"io"

	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/verify"
)

// WriteBitcode writes the module as bitcode of its release, as that release's llvm-as does.
//
// It writes nothing unless the module's verdict is valid and that bitcode can hold all of it. The error is then a [verify.ReportError].
// A summary for link-time optimization is left out, and so is debug info in a module without the flag "Debug Info Version".
func (m *Module) WriteBitcode(ctx context.Context, w io.Writer) error {
	report := m.Report()
	own := m.loaded().Copy()
	options := verify.Options{Release: own.Release}
	if m.handle().IsFragment() {
		report = verify.String(ctx, report.File, own.Source, options)
	}
	if err := report.Err(); err != nil {
		return err
	}
	if !view.KeepsDebugInfo(own) {
		build.StripDebugInfo(own)
	}
	result, err := verify.Assemble(ctx, own, options)
	if err != nil || result.Refusals != nil {
		return cmp.Or(err, verify.Explain(ctx, report.File, own, result.Refusals, options).Err())
	}
	_, err = w.Write(result.Bitcode)
	return err
}
